//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::formats::{Trip, parse_pose};
use crate::rules::Pose;
use crate::search::{Budget, LevelId};

const EXAMPLES: &str = "\
Examples:
  crazy-arduino                            Open the game
  crazy-arduino play --id escort-easy-42   Play a generated level
  crazy-arduino judge input.txt            Answer a Baekjoon 8972 or 1726 input
  crazy-arduino watch input.txt            Step through it in the window
  crazy-arduino generate maze-hard-7 | crazy-arduino solve
  crazy-arduino generate circuit-hard-7 | crazy-arduino rate

Exit status: 0 for any answer, 2 for bad input or usage, 3 for `unknown`, 1 for anything else.
CRAZY_ARDUINO_DATA_DIR overrides the folder for saves and settings.";

/// A keypad puzzle game: outwit crazy Arduinos while a robot drives home by breadth-first search
#[derive(Parser, Debug)]
#[command(name = "crazy-arduino", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Task>,
}

#[derive(Subcommand, Debug)]
pub(super) enum Task {
    /// Play a level from its start
    Play {
        /// A level file, contest input or map [default: the next level of the campaign]
        file: Option<PathBuf>,
        /// Play the generated level MODE-DIFFICULTY-SEED
        #[arg(long, conflicts_with = "file")]
        id: Option<LevelId>,
        /// Keep OUT up to date as a level file with the moves so far
        #[arg(long, value_name = "OUT")]
        record: Option<PathBuf>,
    },
    /// Watch the robot's autopilot, or replay a file's moves
    Watch {
        /// A level file, contest input or map [default: a built-in maze]
        file: Option<PathBuf>,
        #[command(flatten)]
        poses: Poses,
    },
    /// Play endless waves for a high score
    Arcade {
        /// Any text: it decides every wave and teleport [default: from the clock]
        #[arg(long, value_name = "TEXT")]
        seed: Option<String>,
        /// Let the autoplayer play
        #[arg(long)]
        autoplay: bool,
        /// Autoplay N games without a window, and print a line of JSON for each
        #[arg(long, value_name = "N", requires = "autoplay")]
        games: Option<usize>,
    },
    /// Print the contest's answer: the final map, `kraj N`, or the fewest commands
    Judge(Input),
    /// Print the start and every turn as a line of JSON
    Trace(Input),
    /// Print a shortest win, `unwinnable` or `unknown`
    Solve(Search),
    /// Print a level's par, foresight, waiting and the parts that it needs, as a line of JSON
    Rate(Search),
    /// Print the level file for an ID
    Generate {
        /// MODE-DIFFICULTY-SEED: classic, escort, maze or circuit; easy, medium or hard; any text
        id: LevelId,
    },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Manpage,
}

#[derive(Args, Debug)]
pub(super) struct Input {
    /// 8972 or 1726 input, a level file or a Moving AI map [default: standard input]
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) poses: Poses,
}

#[derive(Args, Debug)]
pub(super) struct Search {
    #[command(flatten)]
    pub(super) input: Input,
    /// Give up after N positions [default: as many as fit in under 1 GiB]
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,
}

impl Search {
    pub(super) fn budget(&self) -> Budget {
        self.max_states.map_or(Budget::DEFAULT, Budget::states)
    }
}

#[derive(Args, Debug)]
pub(super) struct Poses {
    /// The robot's pose on a Moving AI map, as in 1,1,east
    #[arg(long, value_name = "ROW,COL,FACING", value_parser = parse_pose)]
    from: Option<Pose>,
    /// The dock's pose on a Moving AI map
    #[arg(long, value_name = "ROW,COL,FACING", value_parser = parse_pose)]
    to: Option<Pose>,
}

impl Poses {
    pub(super) fn trip(&self, choose_missing: bool) -> Trip {
        Trip { from: self.from, to: self.to, choose_missing }
    }
}
