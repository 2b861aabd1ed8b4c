//! `generate --suite`: writes the inputs and the answers that a judge needs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::check::test_suite;
use crate::formats::{Problem, printable};

/// Writes all the files or none.
pub(super) fn write_suite(
    problem: Problem,
    seed: Option<String>,
    folder: &Path,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let shown = |path: &Path| printable(&path.to_string_lossy());
    let suite = test_suite(problem, seed.as_deref().unwrap_or("suite"));
    let mut files = Vec::new();
    for (number, case) in (1..).zip(&suite) {
        files.push((folder.join(format!("{number:02}.in")), case.input()));
        files.push((folder.join(format!("{number:02}.out")), case.answer()));
    }
    if folder.exists() && !folder.is_dir() {
        return Err(Failure::Usage(format!("{} is not a folder", shown(folder))));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::Usage(format!(
            "{} exists already, so nothing was written; name another folder",
            shown(path)
        )));
    }
    let mut created = Vec::new();
    if let Err(error) = write_files(folder, files, &mut created) {
        for path in created {
            let _ = fs::remove_file(path);
        }
        return Err(Failure::Other(format!("cannot write into {}: {error}", shown(folder))));
    }
    let (pairs, problem, folder) = (suite.len(), problem.number(), shown(folder));
    Ok(writeln!(
        out,
        "Wrote {pairs} inputs of problem {problem}, with their answers, into {folder}."
    )?)
}

/// Writes new files, and notes each in `created` as soon as it exists.
fn write_files(
    folder: &Path,
    files: Vec<(PathBuf, String)>,
    created: &mut Vec<PathBuf>,
) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (path, text) in files {
        let mut file = File::create_new(&path)?;
        created.push(path);
        file.write_all(text.as_bytes())?;
    }
    Ok(())
}
