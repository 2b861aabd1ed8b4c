//! The commands that open the window. Their input is read first, so that a bad file is refused in
//! the terminal like anywhere else.

use std::path::{Path, PathBuf};

use super::args::CliCommand;
use super::failure::Failure;
use super::input::{load, read};
use super::pupil::watch;
use crate::formats::{Contents, ReadError, read_contents};
use crate::game::{self, Launch, LaunchError, LevelWithOrigin, OpenArcade, OpenWatch};
use crate::search::{fresh_seed, generate};

/// Opens the window for a command, or without one for the file that a file manager has passed.
pub(super) fn open(task: Option<CliCommand>, file: Option<PathBuf>) -> Result<(), Failure> {
    game::prepare_process();
    let launch = match task {
        Some(
            CliCommand::Play { file: None, reading, .. }
            | CliCommand::Watch { file: None, reading, .. },
        ) if reading.is_given() => {
            return Err(Failure::Usage("--from, --to and --case need a FILE".into()));
        }
        Some(CliCommand::Play { file: Some(file), record, reading, .. }) => {
            if let Some(record) = &record
                && is_same_file(&file, record)
            {
                let cause = format!(
                    "--record {} would overwrite this file; name another",
                    record.display()
                );
                return Err(ReadError::whole(&file.display().to_string(), cause).into());
            }
            let (name, bytes) = load(&file)?;
            match read_contents(&name, &bytes, reading.options_choosing_poses())? {
                Contents::Pack(pack) if record.is_none() => Launch::Pack(pack),
                contents => {
                    let level = contents.into_input(&name)?.into_named_level();
                    Launch::Play { level: Some(LevelWithOrigin::from_file(level)), record }
                }
            }
        }
        Some(CliCommand::Play { id, record, .. }) => {
            let level = id.map(|id| LevelWithOrigin::generated(id.clone(), generate(&id)));
            Launch::Play { level, record }
        }
        Some(CliCommand::Watch { file: Some(file), reading, pupil, .. }) => {
            Launch::Watch(watch(read(&file, reading.options_choosing_poses())?, &pupil)?)
        }
        Some(CliCommand::Watch { tour, .. }) => Launch::Watch(OpenWatch::FirstMaze { tour }),
        Some(CliCommand::Arcade { seed, game, autoplay, .. }) => {
            let open = OpenArcade::new_run(game, seed.unwrap_or_else(fresh_seed), false);
            Launch::Arcade(if autoplay { open.with_autoplay() } else { open })
        }
        // Nobody reads the terminal of a file manager, so the window reads this file and shows any error.
        _ => file.map_or(Launch::Title, Launch::File),
    };
    game::run(launch).map_err(|error| match error {
        LaunchError::Record(error) => error.into(),
        LaunchError::Window(advice) => Failure::Other(advice),
    })
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
