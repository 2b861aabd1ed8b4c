//! The game's own format: a level, or with `moves` a replay, in TOML.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::document::Document;
use super::error::{ParseError, ReadError};
use super::grid::{
    Layout, Legend, add_button, check_side, floor_cell, parse_moves, parse_rows, wire_of,
};
use super::span::Span;
use crate::localization::{MessageId, tr};
use crate::rules::{Board, EventSet, Facing, Flaw, Level, MAX_SIDE, Pose, Siding, TurnEvent};

/// The version that is written. Every version up to it is read, with the same keys and symbols.
pub(super) const FORMAT: i64 = 3;

/// The keys of [`LevelTable`], and `format`.
const KEYS: &str = "format, name, author, tip, idea, par, crux, solution, robot, dock, siding, \
    buttons, moves, wrecks, push_wrecks, map";

/// The TOML parser needs far more memory for syntax than for strings, and a level has little syntax.
const MAX_TOKENS: usize = 1 << 18;

const LEGEND: Legend =
    Legend { cells: ".#RI*FSO123ABCXYZ", walls: b"#", expected: tr!("expected-level-cell") };

/// One level's keys, as TOML gives them.
#[derive(Deserialize)]
struct LevelTable {
    name: Option<String>,
    author: Option<String>,
    tip: Option<String>,
    idea: Option<String>,
    par: Option<u32>,
    #[serde(default)]
    crux: Vec<Spanned<String>>,
    solution: Option<Spanned<String>>,
    robot: Option<Spanned<PoseTable>>,
    dock: Option<Spanned<PoseTable>>,
    siding: Option<Spanned<SidingTable>>,
    #[serde(default)]
    buttons: Vec<ButtonTable>,
    moves: Option<Spanned<String>>,
    wrecks: Option<Spanned<bool>>,
    push_wrecks: Option<Spanned<bool>>,
    map: Spanned<String>,
}

/// The value of `robot` or `dock`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PoseTable {
    row: Spanned<i64>,
    col: Spanned<i64>,
    facing: Spanned<String>,
}

/// The value of `siding`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct SidingTable {
    row: Spanned<i64>,
    col: Spanned<i64>,
    facing: Spanned<String>,
    button: Spanned<i64>,
}

/// One entry of `buttons`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ButtonTable {
    row: Spanned<i64>,
    col: Spanned<i64>,
    number: Spanned<i64>,
}

pub(super) fn is_key(word: &str) -> bool {
    KEYS.split(", ").any(|key| key == word)
}

/// Parses a text that is one level file and nothing else. `name` is what errors call it.
pub(crate) fn parse_level_file(name: &str, text: &str) -> Result<Document, ReadError> {
    let document = parse_playable(text).map_err(|error| error.locate(name, text))?;
    Ok(Document { name: name.into(), text: text.into(), ..document })
}

/// Like [`parse_level_file`], for a level that need not be playable yet. Any moves are left out.
pub(crate) fn parse_draft(name: &str, text: &str) -> Result<Level, ReadError> {
    parse_table(text).and_then(|table| table.level(text)).map_err(|error| error.locate(name, text))
}

/// Parses a whole level file, whose level can be played.
pub(super) fn parse_playable(text: &str) -> Result<Document, ParseError> {
    let table = parse_table(text)?;
    let level = table.level(text)?;
    if let Some(flaw) = level.flaw() {
        return Err(table.explain(flaw));
    }
    let moves = table.moves.as_ref().map(|moves| locate_value(text, moves));
    Document::with_moves(level, moves.unwrap_or(Span::new("")))
}

fn parse_table(text: &str) -> Result<LevelTable, ParseError> {
    if let Some(token) = toml_parser::Source::new(text).lex().nth(MAX_TOKENS) {
        let cause = tr!("error-too-much-toml");
        return Err(ParseError::new(token.span().start(), cause, tr!("expected-keys-and-map")));
    }
    let invalid = |error: toml::de::Error| {
        let at = error.span().map_or(0, |span| span.start);
        ParseError::new(at, error.message(), tr!("expected-toml"))
    };
    let missing = |key| ParseError::new(0, tr!("error-key-missing", key), tr!("expected-toml"));
    let table = DeTable::parse(text).map_err(invalid)?;

    // The format comes first, because a newer file may have any keys.
    let value = table.get_ref().get("format").ok_or_else(|| missing("format"))?;
    let format = i64::deserialize(toml::de::ValueDeserializer::from(value.clone()));
    let format = format.map_err(invalid)?;
    if !(1..=FORMAT).contains(&format) {
        let cause = match format {
            ..=0 => tr!("error-unknown-format", format),
            _ => tr!("error-newer-format", format),
        };
        let expected = tr!("expected-number-up-to", limit = FORMAT);
        return Err(ParseError::new(value.span().start, cause, expected));
    }
    if let Some(key) = table.get_ref().keys().find(|key| !is_key(key.get_ref())) {
        let cause = tr!("error-unknown-key", key = key.get_ref().to_string());
        let expected = tr!("expected-key", keys = KEYS);
        return Err(ParseError::new(key.span().start, cause, expected));
    }
    table.get_ref().get("map").ok_or_else(|| missing("map"))?;
    LevelTable::deserialize(Deserializer::from(table)).map_err(invalid)
}

impl LevelTable {
    fn level(&self, text: &str) -> Result<Level, ParseError> {
        let mut level = parse_level_map(locate_value(text, &self.map))?;
        for ButtonTable { row, col, number } in &self.buttons {
            add_button(&mut level, [row, col, number].map(with_offset))?;
        }
        let siding = self.siding.as_ref().map(|table| table.get_ref().siding(&level.board));
        let pose = |table: &Option<Spanned<PoseTable>>, who| {
            table.as_ref().map(|table| table.get_ref().pose(&level.board, who)).transpose()
        };
        level.start.robot = pose(&self.robot, tr!("actor-robot"))?;
        let is_on = |rule: &Option<Spanned<bool>>| rule.as_ref().is_some_and(|on| *on.get_ref());
        let solution = self.solution.as_ref().map(|keys| parse_moves(locate_value(text, keys)));
        Ok(Level {
            name: self.name.clone(),
            author: self.author.clone(),
            tip: self.tip.clone(),
            idea: self.idea.clone(),
            par: self.par,
            crux: self.crux.iter().map(parse_event).collect::<Result<_, _>>()?,
            solution: solution.transpose()?.unwrap_or_default().0,
            dock: pose(&self.dock, tr!("actor-dock"))?,
            siding: siding.transpose()?,
            wreck_rule: is_on(&self.wrecks),
            push_wrecks: is_on(&self.push_wrecks),
            ..level
        })
    }

    /// Places a flaw at the key that causes it, or else at the map.
    fn explain(&self, flaw: Flaw) -> ParseError {
        use Flaw::*;
        let robot = self.robot.as_ref().or(self.dock.as_ref()).map(Spanned::span);
        let siding = self.siding.as_ref().map(Spanned::span);
        let rule = |key: &Option<Spanned<bool>>| key.as_ref().map(Spanned::span);
        let (place, expected) = match flaw {
            NoDock | NoRobot => (robot, tr!("expected-robot-and-dock")),
            SidingWithoutRobot => (siding, tr!("expected-robot-for-siding")),
            SidingWithoutPlayer => (siding, tr!("expected-one-player")),
            SidingOnDock(_) => (siding, tr!("expected-cell-off-dock")),
            SidingOnGate(_) => (siding, tr!("expected-floor-or-button")),
            NobodyToChase | PartsWithoutPlayer | Nobody => (None, tr!("expected-one-player")),
            WrecksAndRobot | WrecksWithoutRule => (rule(&self.wrecks), tr!("expected-no-robot")),
            PushingWithoutRule => (rule(&self.push_wrecks), tr!("expected-wreck-rule")),
            RobotOnActor(_) => (robot, tr!("expected-free-cell")),
            RobotOnGate(_) => (robot, tr!("expected-floor-or-button")),
            TooManyCrazies | TooManyFixtures | TooLargeToReroute => {
                (None, tr!("expected-smaller-level"))
            }
        };
        ParseError::new(place.unwrap_or(self.map.span()).start, &flaw, expected)
    }
}

impl PoseTable {
    fn pose(&self, board: &Board, who: MessageId) -> Result<Pose, ParseError> {
        let cell = floor_cell(board, who, with_offset(&self.row), with_offset(&self.col))?;
        let (at, name) = (self.facing.span().start, self.facing.get_ref().trim());
        let unknown =
            || ParseError::new(at, tr!("error-not-a-facing", name), tr!("expected-facing"));
        Ok(Pose::new(cell, Facing::from_name(name).ok_or_else(unknown)?))
    }
}

impl SidingTable {
    fn siding(&self, board: &Board) -> Result<Siding, ParseError> {
        let Self { row, col, facing, button } = self.clone();
        let pose = PoseTable { row, col, facing }.pose(board, tr!("actor-siding"))?;
        Ok(Siding { pose, wire: wire_of(with_offset(&button))? })
    }
}

fn with_offset(number: &Spanned<i64>) -> (usize, i64) {
    (number.span().start, *number.get_ref())
}

fn parse_event(value: &Spanned<String>) -> Result<TurnEvent, ParseError> {
    let name = value.get_ref().trim();
    TurnEvent::from_name(name).ok_or_else(|| {
        let expected = tr!("expected-event", events = EventSet::ALL.names().join(", "));
        ParseError::new(value.span().start, tr!("error-not-an-event", name), expected)
    })
}

/// A string's value at its place in the file. If it is written with escapes, that place is only near.
fn locate_value<'a>(text: &str, string: &'a Spanned<String>) -> Span<'a> {
    let written = &text[string.span()];
    let is_multi_line = written.starts_with("\"\"\"") || written.starts_with("'''");
    let quotes = if is_multi_line { 3 + usize::from(written[3..].starts_with('\n')) } else { 1 };
    Span { text: string.get_ref(), start: string.span().start + quotes }
}

/// Parses the rows of a map, which are all as long as the first.
pub(super) fn parse_level_map(mut map: Span) -> Result<Level, ParseError> {
    let rows = check_side((map.start, map.lines().take(MAX_SIDE as usize + 1).count()))?;
    let first = map.lines().next().unwrap_or(map);
    let cols = check_side((first.start, first.symbols().count()))?;
    let level = parse_rows(&mut map, (rows, cols), &LEGEND, Layout::RowPerLine)?;
    let Some((at, symbol)) = map.symbols().next() else { return Ok(level) };
    Err(ParseError::new(at, tr!("error-not-a-cell", symbol), LEGEND.expected))
}
