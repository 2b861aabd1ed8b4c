//! `rate` and `audit`: the figures that say how hard a level is, and how good.

use std::io::{self, Write};

use serde::Serialize;

use super::failure::Failure;
use super::progress::ProgressLine;
use crate::formats::Document;
use crate::rules::Keypad;
use crate::search::{self, Budget, Cook, Unrated};
use crate::task::ProgressCallback;

/// Prints the rating as a line of JSON, or `unwinnable` or `unknown`.
pub(super) fn rate(
    document: &Document,
    budget: Budget,
    out: &mut impl Write,
) -> Result<(), Failure> {
    require_player(document, "rate")?;
    let rated =
        with_progress("Rating", |on_progress| search::rate(&document.level, budget, on_progress));
    print_figures(&rated, out)
}

/// Prints the audit as a line of JSON, or `unwinnable` or `unknown`. Each win that gets round the
/// level's crux is named on standard error.
pub(super) fn audit(
    document: &Document,
    budget: Budget,
    out: &mut impl Write,
) -> Result<(), Failure> {
    require_player(document, "audit")?;
    let audited = with_progress("Auditing", |on_progress| {
        search::audit(&document.level, budget, on_progress)
    });
    print_figures(&audited, out)?;
    out.flush()?;
    for Cook { lacks, keys } in audited.iter().flat_map(|audit| &audit.cooks) {
        let event = lacks.name();
        let win = if keys.is_empty() { "no move at all".into() } else { Keypad::digits(keys) };
        let _ = writeln!(
            io::stderr(),
            "crazy-arduino: the crux has `{event}`, but this wins without it: {win}"
        );
    }
    Ok(())
}

fn require_player(document: &Document, verb: &str) -> Result<(), Failure> {
    if document.level.start.player.is_some() {
        return Ok(());
    }
    Err(document
        .refused_whole(&format!("there is no player, so there is nothing to {verb}"))
        .into())
}

/// Does `work`, and shows on a terminal how many positions it has met.
fn with_progress<T>(activity: &str, work: impl FnOnce(ProgressCallback) -> T) -> T {
    let line = ProgressLine::default();
    work(&|positions| line.show(|| format!("{activity}: {positions} positions")))
}

fn print_figures(
    figures: &Result<impl Serialize, Unrated>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match figures {
        Ok(figures) => {
            serde_json::to_writer(&mut *out, figures).map_err(io::Error::from)?;
            Ok(writeln!(out)?)
        }
        Err(Unrated::Unwinnable) => Ok(writeln!(out, "unwinnable")?),
        Err(Unrated::Unknown) => {
            writeln!(out, "unknown")?;
            Err(Failure::OutOfBudget)
        }
    }
}
