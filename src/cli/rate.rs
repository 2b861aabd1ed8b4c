//! `rate`: the figures that say how hard a level is, and which of its parts it needs.

use std::io::Write;

use super::failure::Failure;
use super::progress::ProgressLine;
use crate::formats::Document;
use crate::search::{self, Budget, Unrated};

/// Prints the rating as a line of JSON, or `unwinnable` or `unknown`.
pub(super) fn rate(
    document: &Document,
    budget: Budget,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if document.level.start.player.is_none() {
        return Err(document
            .refused_whole("there is no player, so there is nothing to rate")
            .into());
    }
    let line = ProgressLine::default();
    let rated = search::rate(&document.level, budget, &|positions| {
        line.show(|| format!("Rating: {positions} positions"))
    });
    drop(line);
    match rated {
        Ok(rating) => {
            serde_json::to_writer(&mut *out, &rating).map_err(std::io::Error::from)?;
            Ok(writeln!(out)?)
        }
        Err(Unrated::Unwinnable) => Ok(writeln!(out, "unwinnable")?),
        Err(Unrated::Unknown) => {
            writeln!(out, "unknown")?;
            Err(Failure::OutOfBudget)
        }
    }
}
