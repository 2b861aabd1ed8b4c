//! Reads the arguments, runs the command, and turns its end into an exit status.

mod args;
mod autoplay;
mod check;
mod distances;
mod excerpts;
mod explanation;
mod failure;
mod figures;
mod input;
mod interruption;
mod judge;
mod progress;
#[cfg(feature = "window")]
mod pupil;
mod solution;
mod solve;
mod suite;
#[cfg(feature = "window")]
mod window;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::{formats, search};
use args::{Arguments, CliCommand, GenerateTarget};
use failure::{Failure, allow_closed_pipe};
use input::{read_input, read_without_moves};

/// Runs the command on this process's command line, and returns its exit status.
pub(crate) fn run() -> ExitCode {
    let Arguments { command, file } = Arguments::parse();
    // A word that names no file is most likely a mistyped command, so it is reported as one.
    if let Some(file) = file.as_ref().filter(|file| !file.exists()) {
        let cause = format!(
            "`{}` is neither a command nor a file",
            formats::printable(&file.to_string_lossy())
        );
        Arguments::command().error(ErrorKind::InvalidSubcommand, cause).exit();
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let done = run_command(command, file, &mut out);
    let done = match done {
        Err(Failure::Output(error)) => allow_closed_pipe(Err(error)).map_err(Failure::from),
        done => done,
    };
    let failure = match allow_closed_pipe(out.flush()).map_err(Failure::from).and(done) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::SolutionFails) => return ExitCode::from(4),
        Err(failure) => failure,
    };
    // Unlike `eprintln!`, this does not panic when standard error is closed too.
    let _ = writeln!(io::stderr(), "crazy-arduino: {failure}");
    ExitCode::from(match failure {
        Failure::BadInput(_) | Failure::Usage(_) => 2,
        Failure::Interrupted(signal) => 128 + signal,
        Failure::OutOfBudget => 3,
        _ => 1,
    })
}

/// Without a command it opens the window, with `file` if there is one.
#[cfg_attr(not(feature = "window"), allow(unused_variables))]
fn run_command(
    command: Option<CliCommand>,
    file: Option<PathBuf>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match command {
        Some(CliCommand::Judge(input)) => judge::judge(&read_input(&input)?, out),
        Some(CliCommand::Check(options)) => check::check(&options, out),
        Some(CliCommand::Distances { input, to_dock }) => {
            distances::distances(&read_input(&input)?, to_dock, out)
        }
        Some(CliCommand::Trace(input)) => judge::trace(&read_input(&input)?, out),
        Some(CliCommand::Solve { search, without }) => {
            let level = read_without_moves(&search.input)?.level;
            solve::solve(&level, without.into_iter().collect(), search.budget(), out)
        }
        Some(CliCommand::Rate(search)) => figures::rate(&search, out),
        Some(CliCommand::Audit(search)) => figures::audit(&search, out),
        Some(CliCommand::Generate { subject, seed, suite: Some(folder) }) => match subject {
            GenerateTarget::Input(problem) => suite::write_suite(problem, seed, &folder, out),
            GenerateTarget::Level(_) => Err(Failure::Usage("--suite is for 8972 and 1726".into())),
        },
        Some(CliCommand::Generate { subject: GenerateTarget::Input(problem), seed, .. }) => {
            let mut dice = search::Dice::new(&seed.unwrap_or_else(search::fresh_seed));
            Ok(out.write_all(crate::check::random_case(problem, &mut dice).input().as_bytes())?)
        }
        Some(CliCommand::Generate { seed: Some(_), .. }) => {
            Err(Failure::Usage("--seed is for 8972 and 1726; a level's ID ends in its seed".into()))
        }
        Some(CliCommand::Generate { subject: GenerateTarget::Level(id), .. }) => {
            Ok(out.write_all(formats::write_level(&search::generate(&id), None).as_bytes())?)
        }
        Some(CliCommand::Arcade { seed, game, games: Some(games), waves, .. }) => {
            autoplay::play_games(game, seed, games, waves, out)
        }
        Some(CliCommand::Completions { shell }) => {
            // `generate` panics if it cannot write, so it writes to memory.
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "crazy-arduino", &mut script);
            Ok(out.write_all(&script)?)
        }
        Some(CliCommand::Manpage) => write_manpage(out),
        #[cfg(feature = "window")]
        command => window::open(command, file),
        #[cfg(not(feature = "window"))]
        _ => Err(Failure::Other(
            "this build has no window; build it with the `window` feature".into(),
        )),
    }
}

/// Writes the manual as one page, with a section for each command.
fn write_manpage(out: &mut impl Write) -> Result<(), Failure> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    let verbatim = |text: String| format!(".nf\n{}\n.fi\n", text.trim_end().replace('-', "\\-"));
    for command in program.get_subcommands() {
        let help = command.clone().render_help().to_string();
        write!(out, ".SH {}\n{}", command.get_name().to_uppercase(), verbatim(help))?;
    }
    let notes = program.get_after_help().map(ToString::to_string).unwrap_or_default();
    Ok(write!(out, ".SH NOTES\n{}", verbatim(notes))?)
}
