//! The command line, for clap. Each doc comment on a command or an option is its help text.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::arcade::Variant;
use crate::check::Mistake;
use crate::formats::{Problem, ReadOptions, parse_pose};
use crate::rules::{EventSet, Pose, TurnEvent};
use crate::search::{Budget, LevelId};

/// The text after the list of commands, in the help and in the manual.
const EXAMPLES: &str = "\
Examples:
  crazy-arduino                            Open the game
  crazy-arduino play --id escort-easy-42   Play a generated level
  crazy-arduino judge input.txt            Answer a Baekjoon 8972 or 1726 input
  crazy-arduino check 1726 -- ./main       Find an input that your solution gets wrong
  crazy-arduino watch input.txt            Step through it in the window
  crazy-arduino watch maze.txt -- ./main   Let your program drive the robot
  crazy-arduino generate maze-hard-7 | crazy-arduino solve
  crazy-arduino generate circuit-hard-7 | crazy-arduino rate
  crazy-arduino audit level.toml           See which events every win has
  crazy-arduino solve level.toml --without ram

Exit status: 0 for any answer, 2 for bad input or usage, 3 for `unknown`,
4 if `check` finds a failure, 1 for anything else.
CRAZY_ARDUINO_DATA_DIR overrides the folder for saves and settings.";

/// The seconds that one run of a student's program may take, unless an option says otherwise.
const TIME_LIMIT: &str = "2";

/// A keypad puzzle game: outwit crazy Arduinos while a robot drives home by breadth-first search
#[derive(Parser, Debug)]
#[command(name = "crazy-arduino", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<CliCommand>,
    /// A file to open in the window, as a file manager does: a level is played, and a replay or a maze watched
    pub(super) file: Option<PathBuf>,
}

/// The program's commands.
#[derive(Subcommand, Debug)]
pub(super) enum CliCommand {
    /// Play a level from its start
    Play {
        /// A level file or code, contest input or maze [default: the next level of the campaign]
        file: Option<PathBuf>,
        /// Play the generated level MODE-DIFFICULTY-SEED
        #[arg(long, conflicts_with = "file")]
        id: Option<LevelId>,
        /// Keep OUT up to date as a level file with the moves so far
        #[arg(long, value_name = "OUT")]
        record: Option<PathBuf>,
        #[command(flatten)]
        reading: ReadArgs,
    },
    /// Watch the robot's autopilot, replay a file's moves, or let your program drive the robot
    Watch {
        /// A level file or code, contest input or maze [default: a built-in maze]
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: ReadArgs,
        /// Show maze after maze until a key is pressed
        #[arg(long, conflicts_with = "file")]
        tour: bool,
        #[command(flatten)]
        pupil: PupilArgs,
    },
    /// Play endless waves for a high score
    Arcade {
        /// Any text: it decides every wave and teleport [default: from the clock]
        #[arg(long, value_name = "TEXT")]
        seed: Option<String>,
        /// bsd, safe, overclocked, overclocked-easy or nightmare
        #[arg(long, value_name = "NAME", default_value = "bsd")]
        game: Variant,
        /// Let the autoplayer play
        #[arg(long)]
        autoplay: bool,
        /// Autoplay N games without a window, and print a line of JSON for each
        #[arg(long, value_name = "N", requires = "autoplay")]
        games: Option<usize>,
        /// End each of those games once it has cleared N waves [default: 100, and for bsd no limit]
        #[arg(long, value_name = "N", requires = "games")]
        waves: Option<u32>,
    },
    /// Print the contest's answer: the final map, `kraj N`, or the fewest commands
    Judge(InputArgs),
    /// Test your solution of 8972 or 1726, and show the smallest input that it gets wrong
    Check(CheckArgs),
    /// Print the fewest commands from the robot to every cell, as a table for each facing
    Distances {
        #[command(flatten)]
        input: InputArgs,
        /// Count from each cell to the dock instead
        #[arg(long)]
        to_dock: bool,
    },
    /// Print the start and every turn as a line of JSON
    Trace(InputArgs),
    /// Print a shortest win, `unwinnable` or `unknown`
    Solve {
        #[command(flatten)]
        search: SearchArgs,
        /// Find a win in which EVENT never happens. It may be given several times
        #[arg(long, value_name = "EVENT", value_parser = event_parser(), ignore_case = true)]
        without: Vec<TurnEvent>,
    },
    /// Print a level's par, foresight, waiting and the parts that it needs, as a line of JSON
    Rate(SearchArgs),
    /// Print how much time a level leaves to think, and the events of every win, as a line of JSON for each level
    Audit(SearchArgs),
    /// Print the level file for an ID, or make inputs of 8972 or 1726
    Generate {
        /// MODE-DIFFICULTY-SEED: classic, escort, maze, circuit or puzzle; easy, medium or hard; any text. Or 8972 or 1726
        #[arg(value_name = "ID", value_parser = parse_generate_target)]
        subject: GenerateTarget,
        /// For 8972 and 1726: the same text gives the same input [default: from the clock, and for a suite always the same]
        #[arg(long, value_name = "TEXT")]
        seed: Option<String>,
        /// For 8972 and 1726: write a judge's tests into DIR, as NN.in and NN.out. No file is overwritten
        #[arg(long, value_name = "DIR")]
        suite: Option<PathBuf>,
    },
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Manpage,
}

/// The file that a command reads, and how.
#[derive(Args, Debug)]
pub(super) struct InputArgs {
    /// 8972 or 1726 input, a level file or code, a pack, or a maze [default: standard input]
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) reading: ReadArgs,
}

/// The arguments of the commands that search through a level's positions.
#[derive(Args, Debug)]
pub(super) struct SearchArgs {
    #[command(flatten)]
    pub(super) input: InputArgs,
    /// Give up after N positions [default: as many as fit in under 1 GiB]
    #[arg(long, value_name = "N")]
    max_states: Option<usize>,
}

impl SearchArgs {
    pub(super) fn budget(&self) -> Budget {
        self.max_states.map_or(Budget::DEFAULT, Budget::positions)
    }
}

/// The options that complete a maze, or pick one of several inputs.
#[derive(Args, Debug)]
pub(super) struct ReadArgs {
    /// The robot's pose in a maze or on a Moving AI map, as in 1,1,east
    #[arg(long, value_name = "ROW,COL,FACING", value_parser = parse_pose)]
    from: Option<Pose>,
    /// The dock's pose in a maze or on a Moving AI map
    #[arg(long, value_name = "ROW,COL,FACING", value_parser = parse_pose)]
    to: Option<Pose>,
    /// Which input to read, from 1, if the text holds several or is a pack
    #[arg(long, value_name = "N")]
    case: Option<NonZero<usize>>,
}

impl ReadArgs {
    /// The options that these flags give. A maze that has no start or no dock is refused.
    pub(super) fn options(&self) -> ReadOptions {
        ReadOptions {
            from: self.from,
            to: self.to,
            case: self.case.map(NonZero::get),
            ..ReadOptions::default()
        }
    }

    /// The same, but a maze that has no start or no dock gets one.
    pub(super) fn options_choosing_poses(&self) -> ReadOptions {
        ReadOptions { choose_missing: true, ..self.options() }
    }

    /// Whether any of these options is on the command line.
    pub(super) fn is_given(&self) -> bool {
        self.options().has_poses() || self.case.is_some()
    }
}

/// The options of `watch` that show a student's own work.
#[derive(Args, Debug)]
pub(super) struct PupilArgs {
    /// Open paused, with the search from the robot a state at a time
    #[arg(long, requires = "file")]
    pub(super) explain: bool,
    /// Show your answer beside the right one. Part the rows of a map by spaces
    #[arg(long, value_name = "TEXT", requires = "file", allow_hyphen_values = true)]
    pub(super) answer: Option<String>,
    /// Explain a mistake that `check` knows, and run a search that has it beside the right one
    #[arg(long, value_name = "NAME", requires = "file", value_parser = mistake_parser())]
    pub(super) mistake: Option<Mistake>,
    /// How long your program may take
    #[arg(long, value_name = "SECONDS", default_value = TIME_LIMIT, value_parser = parse_seconds, requires = "command")]
    pub(super) time_limit: Duration,
    /// Your program and its arguments. It reads an input of 1726, and prints commands as `solve` does
    #[arg(last = true, requires = "file", conflicts_with_all = ["explain", "answer", "mistake"])]
    pub(super) command: Vec<OsString>,
}

/// The arguments of `check`.
#[derive(Args, Debug)]
pub(super) struct CheckArgs {
    /// 8972 or 1726
    #[arg(value_parser = parse_problem)]
    pub(super) problem: Problem,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "500")]
    pub(super) runs: NonZero<usize>,
    /// Any text: it decides the inputs
    #[arg(long, value_name = "TEXT", default_value = "check")]
    pub(super) seed: String,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = TIME_LIMIT, value_parser = parse_seconds)]
    pub(super) time_limit: Duration,
    /// Write the input that fails to FILE
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Your program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true)]
    pub(super) command: Vec<OsString>,
}

/// What `generate` makes.
#[derive(Clone, Debug)]
pub(super) enum GenerateTarget {
    Level(LevelId),
    Input(Problem),
}

fn parse_generate_target(text: &str) -> Result<GenerateTarget, String> {
    parse_problem(text).map(GenerateTarget::Input).or_else(|_| {
        text.parse::<LevelId>().map(GenerateTarget::Level).map_err(|error| error.to_string())
    })
}

/// Takes the name of an event. The help and the completions get the names from it too.
fn event_parser() -> impl TypedValueParser<Value = TurnEvent> {
    PossibleValuesParser::new(EventSet::ALL.names())
        .map(|name| TurnEvent::from_name(&name).expect("clap has checked the name"))
}

fn mistake_parser() -> impl TypedValueParser<Value = Mistake> {
    PossibleValuesParser::new(Mistake::ALL.map(Mistake::name))
        .map(|name| Mistake::from_name(&name).expect("clap has checked the name"))
}

fn parse_problem(text: &str) -> Result<Problem, &'static str> {
    [Problem::Chase, Problem::Robot]
        .into_iter()
        .find(|problem| problem.number().to_string() == text)
        .ok_or("the problems are 8972 and 1726")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, as in 2 or 0.5")
}
