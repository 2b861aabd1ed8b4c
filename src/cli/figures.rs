//! `rate` and `audit`: the figures that say how hard a level is, and how good.

use std::io::{self, Write};

use serde::Serialize;

use super::args::SearchArgs;
use super::failure::Failure;
use super::input::read_level_or_pack;
use super::progress::ProgressLine;
use crate::formats::{Contents, PackFile, ReadError};
use crate::localization::count;
use crate::rules::{Keypad, Level};
use crate::search::{self, Cook, Unrated};
use crate::task::ProgressCallback;

/// Prints the rating of a level, or of each level of a pack.
pub(super) fn rate(args: &SearchArgs, out: &mut impl Write) -> Result<(), Failure> {
    for_each_level(args, "rate", out, |level, place, out| {
        let rated =
            with_progress("Rating", |on_progress| search::rate(level, args.budget(), on_progress));
        print_figures(&rated, place, out)
    })
}

/// Prints the audit of a level, or of each level of a pack. Each win that gets round a level's crux
/// is named on standard error.
pub(super) fn audit(args: &SearchArgs, out: &mut impl Write) -> Result<(), Failure> {
    for_each_level(args, "audit", out, |level, place, out| {
        let audited = with_progress("Auditing", |on_progress| {
            search::audit(level, args.budget(), on_progress)
        });
        print_figures(&audited, place, out)?;
        for Cook { lacks, keys } in audited.iter().flat_map(|audit| &audit.cooks) {
            let event = lacks.name();
            let win = if keys.is_empty() { "no move at all".into() } else { Keypad::digits(keys) };
            warn(place, format_args!("the crux has `{event}`, but this wins without it: {win}"));
        }
        Ok(())
    })
}

/// Which level of a pack a line is about.
#[derive(Clone, Copy, Serialize)]
struct PlaceInPack<'a> {
    /// The number that `--case` takes.
    case: usize,
    name: Option<&'a str>,
}

/// A line of JSON: the place of its level, if that is in a pack, and then the figures.
#[derive(Serialize)]
struct FiguresLine<'a, T> {
    #[serde(flatten)]
    place: Option<PlaceInPack<'a>>,
    #[serde(flatten)]
    figures: &'a T,
}

/// Reads the input, and lets `print` answer for each of its levels that has a player.
fn for_each_level<W: Write>(
    args: &SearchArgs,
    verb: &str,
    out: &mut W,
    print: impl Fn(&Level, Option<PlaceInPack>, &mut W) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (name, contents) = read_level_or_pack(&args.input)?;
    let answer = |level: &Level, place: Option<PlaceInPack>, out: &mut W| {
        if level.start.player.is_some() {
            return print(level, place, out);
        }
        let cause = format!("there is no player, so there is nothing to {verb}");
        Err(ReadError::whole(&name, cause).into())
    };
    match contents {
        Contents::Input(document) => answer(&document.level, None, out),
        Contents::Pack(pack) => answer_pack(&name, &pack, out, answer),
    }
}

/// Prints one line for each level, whatever happens to the others. The worst end is the command's.
fn answer_pack<W: Write>(
    name: &str,
    pack: &PackFile,
    out: &mut W,
    answer: impl Fn(&Level, Option<PlaceInPack>, &mut W) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut refused = 0;
    let mut end = Ok(());
    for (entry, case) in pack.entries.iter().zip(1..) {
        let level = entry.level.as_deref();
        let place =
            Some(PlaceInPack { case, name: level.ok().and_then(|level| level.name.as_deref()) });
        let level = level.map_err(|error| error.clone().into());
        match level.and_then(|level| answer(level, place, out)) {
            Err(Failure::BadInput(error)) => {
                refused += 1;
                writeln!(out, "refused")?;
                out.flush()?;
                warn(place, error);
            }
            Err(Failure::OutOfBudget) => end = Err(Failure::OutOfBudget),
            other => other?,
        }
    }
    let cause = match (refused, pack.entries.len()) {
        (_, 0) => "the pack has no levels".into(),
        (0, _) => return end,
        (_, levels) => format!("refused {refused} of the pack's {}", count(levels, "level")),
    };
    Err(ReadError::whole(name, cause).into())
}

fn warn(place: Option<PlaceInPack>, message: impl std::fmt::Display) {
    let level = place.map(|place| format!("level {}: ", place.case)).unwrap_or_default();
    let _ = writeln!(io::stderr(), "crazy-arduino: {level}{message}");
}

/// Does `work`, and shows on a terminal how many positions it has met.
fn with_progress<T>(activity: &str, work: impl FnOnce(ProgressCallback) -> T) -> T {
    let line = ProgressLine::default();
    work(&|positions| line.show(|| format!("{activity}: {positions} positions")))
}

/// Prints a line of JSON, or `unwinnable` or `unknown`.
fn print_figures(
    figures: &Result<impl Serialize, Unrated>,
    place: Option<PlaceInPack>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let line = match figures {
        Ok(figures) => {
            serde_json::to_string(&FiguresLine { place, figures }).map_err(io::Error::from)?
        }
        Err(Unrated::Unwinnable) => "unwinnable".into(),
        Err(Unrated::Unknown) => "unknown".into(),
    };
    writeln!(out, "{line}")?;
    out.flush()?;
    if matches!(figures, Err(Unrated::Unknown)) { Err(Failure::OutOfBudget) } else { Ok(()) }
}
