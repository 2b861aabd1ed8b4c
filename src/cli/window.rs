//! The commands that open the window. Their input is read first, so that a bad file is refused in
//! the terminal like anywhere else.

use std::path::{Path, PathBuf};

use super::args::Task;
use super::failure::Failure;
use super::input::read;
use crate::formats::ReadError;
use crate::game::{self, Launch, Opening};
use crate::search::fresh_seed;

pub(super) fn open(task: Option<Task>, file: Option<PathBuf>) -> Result<(), Failure> {
    game::mend_environment();
    let mut record: Option<PathBuf> = None;
    let opening: Opening = match task {
        Some(Task::Play { file: None, reading, .. } | Task::Watch { file: None, reading, .. })
            if reading.is_given() =>
        {
            return Err(Failure::Usage("--from, --to and --case need a FILE".into()));
        }
        Some(Task::Play { file, id, record: out, reading }) => {
            if let Some((file, out)) =
                file.as_deref().zip(out.as_deref()).filter(|(file, out)| is_same_file(file, out))
            {
                let cause: String =
                    format!("--record {} would overwrite this file; name another", out.display());
                return Err(ReadError::whole(&file.display().to_string(), cause).into());
            }
            record = out;
            match (file, id) {
                (Some(file), _) => Opening::play(read(&file, reading.options(true))?).afresh(),
                (None, Some(id)) => Opening::generated(&id).afresh(),
                (None, None) => Opening::Campaign,
            }
        }
        Some(Task::Watch { file: Some(file), reading, .. }) => {
            Opening::watch(read(&file, reading.options(true))?)?
        }
        Some(Task::Watch { tour: true, .. }) => Opening::Tour,
        Some(Task::Watch { .. }) => Opening::BuiltInMaze,
        Some(Task::Arcade { seed, game, autoplay, .. }) => {
            Opening::Arcade { game, seed: seed.unwrap_or_else(fresh_seed), rush: false, autoplay }
        }
        // Nobody reads the terminal of a file manager, so the window shows what is wrong with this one.
        _ => file.map_or(Opening::Title, Opening::File),
    };
    game::run(Launch { opening, record }).map_err(Failure::Other)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
