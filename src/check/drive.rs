//! Lets the commands that a student's program printed drive the robot.

use std::time::Duration;

use super::program::{ProgramEnd, ProgramRun};
use crate::formats::printable;
use crate::localization::{LocalizedText, tr};
use crate::rules::{Board, Distances, Pose, RobotCommand};

/// The most characters of a wrong word that are quoted.
const MAX_WORD: usize = 20;

/// Why a program's drive ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DriveEnd {
    /// The commands ran out, with the robot in the dock's pose.
    Docked,
    /// They ran out anywhere else.
    Short,
    /// This command would cross a wall or leave the board.
    Wall(RobotCommand),
    NoCommand {
        word: String,
        line: usize,
    },
    /// The program says that there is no route, as `solve` does.
    Unwinnable,
}

/// The drive that a program's output stands for.
pub(crate) struct ProgramDrive {
    /// The commands that the robot can carry out.
    pub(crate) commands: Vec<RobotCommand>,
    /// Where those leave it.
    pub(crate) last: Pose,
    pub(crate) end: DriveEnd,
    /// The commands of a shortest route, if there is one.
    pub(crate) fewest: Option<u32>,
    dock: Pose,
    /// Says that the program crashed or was stopped, if it was.
    failure: Option<LocalizedText>,
}

impl ProgramDrive {
    /// Reads commands in the words of `solve`. White space or commas part them, in either case.
    pub(crate) fn new(
        board: &Board,
        [robot, dock]: [Pose; 2],
        run: &ProgramRun,
        time_limit: Duration,
    ) -> Self {
        let failure = match run.ending {
            ProgramEnd::Exited(status) if status.success() => None,
            ProgramEnd::Exited(status) => Some(tr!("drive-crashed", status = status.to_string())),
            ProgramEnd::Flooded => Some(tr!("drive-flooded").into()),
            ProgramEnd::TimedOut => {
                Some(tr!("drive-too-slow", seconds = time_limit.as_secs_f64().to_string()))
            }
        };
        // A program that was stopped may have been cut off in the middle of a line.
        let output = match run.ending {
            ProgramEnd::Exited(_) => &run.output,
            _ => run.output.rsplit_once('\n').map_or(&run.output[..], |(whole, _)| whole),
        };
        let (mut commands, mut last) = (Vec::new(), robot);
        let mut end = None;
        for (line, word) in words_of(output) {
            let is_meant = |command: &RobotCommand| word.eq_ignore_ascii_case(command.name());
            end = Some(match RobotCommand::PREFERRED.into_iter().find(is_meant) {
                Some(command) if command.fits(board, last) => {
                    commands.push(command);
                    last = command.apply(last);
                    continue;
                }
                Some(command) => DriveEnd::Wall(command),
                None if commands.is_empty() && word.eq_ignore_ascii_case("unwinnable") => {
                    DriveEnd::Unwinnable
                }
                None => {
                    let word = printable(&word.chars().take(MAX_WORD).collect::<String>());
                    DriveEnd::NoCommand { word, line }
                }
            });
            break;
        }
        let end = end.unwrap_or(if last == dock { DriveEnd::Docked } else { DriveEnd::Short });
        let fewest = Distances::search(board, dock).get(robot);
        Self { commands, last, end, fewest, dock, failure }
    }

    /// Whether the program did what `solve` does: it gave a shortest route, or said there is none.
    pub(crate) fn is_right(&self) -> bool {
        self.failure.is_none()
            && match self.end {
                DriveEnd::Docked => self.fewest == Some(self.commands.len() as u32),
                DriveEnd::Unwinnable => self.fewest.is_none(),
                _ => false,
            }
    }

    /// Says how the drive ends, and where.
    pub(crate) fn verdict(&self) -> LocalizedText {
        let (commands, pose) = (self.commands.len(), self.last);
        let end = match (&self.end, self.fewest) {
            (DriveEnd::Docked, Some(fewest)) if commands > fewest as usize => {
                tr!("drive-too-long", commands, fewest)
            }
            (DriveEnd::Docked, _) => tr!("autopilot-docked", commands),
            (DriveEnd::Short, _) if commands == 0 => tr!("drive-no-commands").into(),
            (DriveEnd::Short, _) if pose.cell == self.dock.cell => {
                tr!("drive-wrong-facing", pose, dock = self.dock)
            }
            (DriveEnd::Short, _) => tr!("drive-short", pose),
            (DriveEnd::Wall(command), _) => {
                tr!("drive-into-wall", number = commands + 1, command = command.name(), pose)
            }
            (DriveEnd::NoCommand { word, line }, _) => {
                let is_count = commands == 0 && word.parse::<i64>().is_ok();
                let advice =
                    if is_count { tr!("drive-print-commands") } else { tr!("drive-words") };
                tr!("drive-no-command", word, line).and(Some(advice))
            }
            (DriveEnd::Unwinnable, None) => tr!("drive-rightly-unwinnable").into(),
            (DriveEnd::Unwinnable, Some(fewest)) => tr!("drive-wrongly-unwinnable", fewest),
        };
        LocalizedText::list(self.failure.clone().into_iter().chain([end]), " ")
    }
}

/// Each word with the number of its line. `go` and what follows it on the line are one word.
fn words_of(output: &str) -> impl Iterator<Item = (usize, String)> {
    (1..).zip(output.trim_start_matches('\u{feff}').lines()).flat_map(|(number, line)| {
        let mut words =
            line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        std::iter::from_fn(move || {
            let word = words.next()?;
            let length = if word.eq_ignore_ascii_case("go") { words.next() } else { None };
            Some((number, length.map_or(word.to_owned(), |length| format!("{word} {length}"))))
        })
    })
}

#[cfg(test)]
mod tests {
    use std::process::ExitStatus;

    use super::*;
    use crate::testing::{level, trip};

    fn drive_ending(output: &str, ending: ProgramEnd) -> ProgramDrive {
        let hall = level(&["...#", "...."], &trip((1, 1, "east"), (2, 3, "south")));
        let errors = String::new();
        let run = ProgramRun { ending, output: output.into(), errors, has_read_input: true };
        let poses = [hall.start.robot.unwrap(), hall.dock.unwrap()];
        ProgramDrive::new(&hall.board, poses, &run, Duration::from_secs(2))
    }

    #[test]
    fn each_way_to_end_is_told_with_its_place() {
        for (output, commands, words) in [
            ("go 2\r\nright\r\ngo 1\r\n", 3, "the fewest there are"),
            ("Go 2, RIGHT go 1", 3, "the fewest there are"),
            ("go 1\ngo 1\nright\ngo 1", 4, "after 4 commands, but 3 are enough"),
            ("go 1\ngo 2", 1, "Command 2, `go 2`, hits a wall or the edge from row 1, column 2"),
            ("left\ngo 1", 1, "from row 1, column 1, facing north"),
            ("go 1\n\ngo 4", 1, "`go 4` on line 3 is no command"),
            ("go\n1", 0, "`go` on line 1"),
            ("wait", 0, "`wait` on line 1"),
            ("3", 0, "not their number"),
            ("\x1b[2J", 0, r"`\u{1b}[2J`"),
            ("go 2", 1, "short of the dock, at row 1, column 3"),
            ("go 2 right go 1 left", 4, "facing east, but the dock"),
            ("", 0, "no command"),
            ("unwinnable", 0, "a route of 3"),
        ] {
            let drive = drive_ending(output, ProgramEnd::Exited(ExitStatus::default()));
            let verdict = drive.verdict().english();
            assert!(drive.commands.len() == commands && verdict.contains(words), "{verdict}");
            assert_eq!(drive.is_right(), words.contains("fewest"), "{output}");
        }
    }

    #[test]
    fn a_program_that_was_stopped_drives_as_far_as_its_whole_lines_go_and_is_never_right() {
        let drive = drive_ending("go 2\nright\ngo 1\nle", ProgramEnd::TimedOut);
        assert!(drive.end == DriveEnd::Docked && !drive.is_right());
        assert!(drive.verdict().english().starts_with("The program was stopped after 2 s."));
    }
}
