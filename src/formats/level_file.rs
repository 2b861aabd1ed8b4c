//! The game's own format: a level, or with `moves` a replay, in TOML.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::document::Parsed;
use super::error::Fault;
use super::grid::{Axis, Layout, Legend, floor_cell, read_moves, read_rows, side};
use super::scan::{Span, is_invisible, plain};
use crate::rules::{Board, Command, Facing, Flaw, Level, MAX_SIDE, Pose};
use crate::words::{Phrase, Words, say};

/// The newest version. A level that needs nothing of it is still written as 1, so that any release opens it.
pub(super) const FORMAT: i64 = 2;
pub(super) const KEYS: [&str; 12] = [
    "format",
    "name",
    "author",
    "tip",
    "idea",
    "par",
    "robot",
    "dock",
    "moves",
    "wrecks",
    "push_wrecks",
    "map",
];

/// The TOML parser needs far more memory for syntax than for strings, and a level has little syntax.
const MAX_SYNTAX: usize = 1 << 18;

const LEGEND_1: Legend = Legend {
    expected: say!("error-i-r-or"),
    walls: b"#",
    floors: b".",
    actors: b"IR*",
    later: b"FSO123ABCXYZ",
};
pub(super) const LEGEND_2: Legend = Legend {
    expected: say!("error-one-ir-piece"),
    actors: b"IR*FSO123ABCXYZ",
    later: b"",
    ..LEGEND_1
};

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: i64,
    name: Option<String>,
    author: Option<Spanned<String>>,
    tip: Option<String>,
    idea: Option<Spanned<String>>,
    par: Option<u32>,
    robot: Option<Spanned<PoseTable>>,
    dock: Option<Spanned<PoseTable>>,
    moves: Option<Spanned<String>>,
    wrecks: Option<Spanned<bool>>,
    push_wrecks: Option<Spanned<bool>>,
    map: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PoseTable {
    row: Spanned<i64>,
    col: Spanned<i64>,
    facing: Spanned<String>,
}

/// The `body` of `text` with what pasting did to the syntax undone. Strings stay as they are. With it
/// comes, for each place where the two fall out of step, the offset in either.
fn plain_toml(text: &str, body: Range<usize>) -> Result<(String, Vec<(usize, usize)>), Fault> {
    let (mut out, mut steps) = (String::new(), vec![(0, body.start)]);
    let mut rest: &str = &text[body.clone()];
    let mut syntax: usize = 0;
    while let Some(c) = rest.chars().next() {
        let verbatim: usize = match c {
            '"' | '\'' => string_length(rest),
            '#' => rest.find('\n').unwrap_or(rest.len()),
            _ => 0,
        };
        if verbatim > 0 {
            out.push_str(&rest[..verbatim]);
        } else if !is_invisible(c) {
            out.push(plain(c));
        }
        syntax += 1;
        if syntax > MAX_SYNTAX {
            return Err(Fault::new(
                body.end - rest.len(),
                say!("error-far-more-than"),
                say!("error-few-keys-map"),
            ));
        }
        rest = &rest[verbatim.max(c.len_utf8())..];
        steps.extend(
            (c.len_utf8() > 1 || is_invisible(c)).then_some((out.len(), body.end - rest.len())),
        );
    }
    Ok((out, steps))
}

/// The bytes of the TOML string that `text` begins with. An unclosed one takes the rest.
fn string_length(text: &str) -> usize {
    let bytes: &[u8] = text.as_bytes();
    let quote: u8 = bytes[0];
    let marks: &[u8] = &bytes[..if bytes.starts_with(&[quote; 3]) { 3 } else { 1 }];
    let mut at: usize = marks.len();
    while at < bytes.len() {
        if bytes[at] == quote && bytes[at..].starts_with(marks) {
            // A multi-line string may end in up to two quotes of its own.
            let extra = bytes[at + marks.len()..]
                .iter()
                .take(marks.len() - 1)
                .take_while(|&&byte| byte == quote);
            return at + marks.len() + extra.count();
        }
        if bytes[at] == b'\n' && marks.len() == 1 {
            return at;
        }
        at += if bytes[at] == b'\\' && quote == b'"' { 2 } else { 1 };
    }
    bytes.len()
}

/// A level as [`super::write_level`] wrote it, even one that cannot be played yet.
pub(crate) fn read_draft(text: &str) -> Option<Level> {
    read_level(text, &parse(text).ok()?).ok()
}

pub(super) fn read(text: &str, body: Range<usize>) -> Result<Parsed, Fault> {
    let (plain, steps) = plain_toml(text, body)?;
    let in_text = |at: usize| {
        let (here, there) = steps[steps.partition_point(|&(here, _)| here <= at) - 1];
        there + at - here
    };
    let parsed = read_plain(&plain).map_err(|fault| fault.moved_to(in_text))?;
    Ok(Parsed { moves_at: in_text(parsed.moves_at), ..parsed })
}

fn read_plain(text: &str) -> Result<Parsed, Fault> {
    let top: usize = text.len() - text.trim_start().len();
    match parse::<Version>(text)?.format {
        Some(format) if (1..=FORMAT).contains(format.get_ref()) => {}
        Some(format) if *format.get_ref() > FORMAT => {
            let cause = say!("error-format-needs-newer", format = format.get_ref());
            return Err(Fault::new(format.span().start, cause, say!("error-format-1-or")));
        }
        Some(format) => {
            return Err(Fault::new(
                format.span().start,
                say!("error-there-no-format", format = format.get_ref()),
                say!("error-format-1-or"),
            ));
        }
        None => {
            return Err(Fault::new(top, say!("error-key-format-missing"), say!("error-format-1")));
        }
    }
    let file: File = parse(text)?;
    let level = read_level(text, &file)?;
    check_actors(&level, &file)?;

    let moves = file
        .moves
        .as_ref()
        .map(|moves| within(text, moves, read_moves))
        .transpose()?
        .unwrap_or_default();
    let moves_at: usize = file.moves.map_or(0, |moves| moves.span().start);
    if !moves.is_empty() && level.start.player.is_none() {
        if file.format == 1 {
            let expected = say!("error-i-on-map");
            return Err(Fault::new(moves_at, say!("error-there-are-moves"), expected));
        }
        if let Some(index) = moves.iter().position(|&key| Command::from_key(key).is_none()) {
            let cause = say!("error-move-no-command", number = index + 1);
            return Err(Fault::new(moves_at, cause, say!("error-1-2-or")));
        }
    }
    Ok(Parsed { moves, moves_at, level_format: Some(file.format), ..level.into() })
}

fn read_level(text: &str, file: &File) -> Result<Level, Fault> {
    let mut level = within(text, &file.map, |map| {
        read_map(map, if file.format == 1 { &LEGEND_1 } else { &LEGEND_2 })
    })?;
    let pose = |table: &Option<Spanned<PoseTable>>, who| {
        table.as_ref().map(|table| read_pose(table.get_ref(), &level.board, who)).transpose()
    };
    (level.start.robot, level.dock) =
        (pose(&file.robot, say!("error-robot"))?, pose(&file.dock, say!("error-dock"))?);
    level.wreck_rule = file.wrecks.as_ref().is_some_and(|rule| *rule.get_ref());
    let newer = [
        ("author", place(&file.author)),
        ("idea", place(&file.idea)),
        ("push_wrecks", place(&file.push_wrecks)),
    ];
    if let (1, Some((key, Some(at)))) =
        (file.format, newer.into_iter().find(|(_, at)| at.is_some()))
    {
        let cause = say!("error-not-key-format", key);
        return Err(Fault::new(at, cause, say!("error-format-2-at-top")));
    }
    let words = |key: &Option<Spanned<String>>| key.clone().map(Spanned::into_inner);
    Ok(Level {
        name: file.name.clone(),
        author: words(&file.author),
        tip: file.tip.clone(),
        idea: words(&file.idea),
        par: file.par,
        push_wrecks: file.push_wrecks.as_ref().is_some_and(|rule| *rule.get_ref()),
        ..level
    })
}

fn place<T>(key: &Option<Spanned<T>>) -> Option<usize> {
    key.as_ref().map(|value| value.span().start)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    toml::from_str(text).map_err(|error: toml::de::Error| {
        let at: usize = error.span().map_or(0, |span| span.start);
        let (cause, expected) = error.message().rsplit_once(", expected ").unzip();
        let cause = cause.unwrap_or(error.message());
        let cause =
            match (cause.strip_prefix("unknown field "), cause.strip_prefix("missing field ")) {
                (Some(key), _) => say!("error-not-key", key),
                (_, Some(key)) => say!("error-key-missing", key),
                _ => cause.into(),
            };
        let expected: Words = match expected {
            Some("i64" | "u32") => say!("error-whole-number").into(),
            Some(other) => other.into(),
            None => say!("error-key-value-toml").into(),
        };
        Fault::new(at, cause, expected)
    })
}

/// Runs `read` on a string's value, and places its fault in the file.
fn within<T>(
    text: &str,
    string: &Spanned<String>,
    read: impl FnOnce(Span) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let (value, span): (&str, Range<usize>) = (string.get_ref(), string.span());
    read(Span::from(value, 0)).map_err(|fault| {
        // A value written with escapes is not in the file as such: then its start must do.
        let offset: Option<usize> = text.get(span.clone()).and_then(|raw| raw.find(value));
        fault.moved_to(|at| span.start + offset.map_or(0, |offset| offset + at))
    })
}

fn read_map(mut map: Span, legend: &Legend) -> Result<Level, Fault> {
    let mut lines: Span = map;
    let first: Span = lines
        .next_line()
        .ok_or_else(|| Fault::new(0, say!("error-board-has-no"), say!("error-rows-map")))?;
    let rows: usize = 1 + std::iter::from_fn(|| lines.next_line()).take(MAX_SIDE as usize).count();
    let size = (
        side(0, rows as u64, Axis::Rows)?,
        side(first.start, first.symbols().count() as u64, Axis::Columns)?,
    );
    read_rows(&mut map, size, legend, Layout::RowPerLine)
}

fn read_pose(table: &PoseTable, board: &Board, who: Phrase) -> Result<Pose, Fault> {
    let number = |value: &Spanned<i64>| (value.span().start, *value.get_ref());
    let cell = floor_cell(board, who, number(&table.row), number(&table.col))?;
    let name: String = Span::from(table.facing.get_ref(), 0).word();
    let facing: Facing = Facing::from_name(&name).ok_or_else(|| {
        Fault::new(
            table.facing.span().start,
            say!("error-not-facing", name),
            say!("error-north-east-south"),
        )
    })?;
    Ok(Pose::new(cell, facing))
}

fn check_actors(level: &Level, file: &File) -> Result<(), Fault> {
    use Flaw::*;
    let Some(flaw) = level.flaw() else { return Ok(()) };
    let (at, expected) = match flaw {
        NoDock | NoRobot => {
            (place(&file.robot).or(place(&file.dock)), say!("error-both-robot-dock"))
        }
        NobodyToChase | PartsWithoutPlayer | Nobody => (None, say!("error-i-on-map-too")),
        WrecksAndRobot | WrecksWithoutRule => (place(&file.wrecks), say!("error-wrecks-true-no")),
        PushingWithoutRule => (place(&file.push_wrecks), say!("error-wrecks-true-too")),
        RobotOnActor(_) => (place(&file.robot), say!("error-free-cell")),
        RobotOnGate(_) => (place(&file.robot), say!("error-floor-or-button")),
        TooManyCrazies | TooManyFixtures | TooLargeToReroute => (None, say!("error-smaller-map")),
    };
    Err(Fault::new(at.unwrap_or(file.map.span().start), &flaw, expected))
}
