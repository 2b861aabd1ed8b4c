//! A level in one line, as in `CRAZY1-56-MNRGC...`: the version, the number of characters that follow,
//! and the level in base 32, which has no character that a chat program would change.
//!
//! The bytes are [`Packed`] in postcard's format, deflated, and then their CRC-32.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use regex::regex;
use serde::{Deserialize, Serialize};

use super::error::ParseError;
use super::grid::{check_side, floor_cell};
use super::level_file::parse_level_map;
use super::span::Span;
use super::write::write_map;
use crate::localization::tr;
use crate::rules::{Facing, Level, Pose};

const NAME: &str = "CRAZY";
const VERSION: u64 = 1;

/// More than a level at every limit takes.
const MAX_BYTES: usize = 4 << 20;

/// A level as a code holds it. Any change to the fields or to their order needs a new [`VERSION`].
#[derive(Serialize, Deserialize)]
struct Packed {
    rows: u16,
    cols: u16,
    /// A bit for each cell, by row, from the lowest of each byte.
    walls: Vec<u8>,
    /// For every other glyph of the map, the cells since the last one.
    glyphs: Vec<(u32, u8)>,
    /// The robot and the dock: row and column from 1, and the facing clockwise from north.
    poses: [Option<(u16, u16, u8)>; 2],
    wreck_rule: bool,
    push_wrecks: bool,
    par: Option<u32>,
    /// Name, author, tip and idea.
    words: [Option<String>; 4],
}

impl Packed {
    fn new(level: &Level) -> Self {
        let map = write_map(level, &level.start).replace('\n', "").into_bytes();
        let bits =
            |cells: &[u8]| cells.iter().rfold(0, |byte, &cell| byte << 1 | u8::from(cell == b'#'));
        let mut last = 0;
        let glyphs = (0..).zip(&map).filter(|(_, glyph)| !b".#".contains(glyph));
        let pose = |pose: Pose| {
            let (row, col) = pose.cell.one_based();
            (row as u16, col as u16, pose.facing as u8)
        };
        Self {
            rows: level.board.rows() as u16,
            cols: level.board.cols() as u16,
            walls: map.chunks(8).map(bits).collect(),
            glyphs: glyphs
                .map(|(at, &glyph)| (at - std::mem::replace(&mut last, at), glyph))
                .collect(),
            poses: [level.start.robot, level.dock].map(|found| found.map(pose)),
            wreck_rule: level.wreck_rule,
            push_wrecks: level.push_wrecks,
            par: level.par,
            words: [&level.name, &level.author, &level.tip, &level.idea].map(Clone::clone),
        }
    }

    /// It goes by way of a map, so that it meets every check that a file does.
    fn unpack(self) -> Result<Level, ParseError> {
        let rows = check_side((0, self.rows.into()))? as usize;
        let cols = check_side((0, self.cols.into()))? as usize;
        let glyph = |at: usize| {
            Some(if self.walls.get(at / 8)? >> (at % 8) & 1 == 1 { b'#' } else { b'.' })
        };
        let mut map =
            (0..rows * cols).map(glyph).collect::<Option<Vec<_>>>().ok_or_else(damaged)?;
        let mut at = 0_usize;
        for (gap, glyph) in self.glyphs {
            at = at.saturating_add(gap as usize);
            *map.get_mut(at).ok_or_else(damaged)? = glyph;
        }
        let map = map.chunks(cols).collect::<Vec<_>>().join(&b'\n');
        let mut level = parse_level_map(Span::new(&String::from_utf8_lossy(&map)))?;
        let pose = |who, (row, col, facing): (u16, u16, u8)| {
            let cell = floor_cell(&level.board, who, (0, row.into()), (0, col.into()))?;
            Ok(Pose::new(cell, Facing::ALL[usize::from(facing % 4)]))
        };
        let [robot, dock] = self.poses;
        level.start.robot = robot.map(|robot| pose(tr!("actor-robot"), robot)).transpose()?;
        level.dock = dock.map(|dock| pose(tr!("actor-dock"), dock)).transpose()?;
        let Self { wreck_rule, push_wrecks, par, words: [name, author, tip, idea], .. } = self;
        let level = Level { name, author, tip, idea, par, wreck_rule, push_wrecks, ..level };
        let Some(flaw) = level.flaw() else { return Ok(level) };
        Err(ParseError::new(0, &flaw, tr!("expected-playable-level")))
    }
}

fn damaged() -> ParseError {
    ParseError::new(0, tr!("error-code-damaged"), tr!("expected-whole-code"))
}

pub(crate) fn write_code(level: &Level) -> String {
    encode(&postcard::to_allocvec(&Packed::new(level)).expect("all lengths are known"))
}

pub(super) fn encode(packed: &[u8]) -> String {
    let mut bytes = compress_to_vec(packed, 9);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let body = BASE32_NOPAD.encode(&bytes);
    format!("{NAME}{VERSION}-{}-{body}", body.len())
}

/// The codes in a text, each from its start to the text's end. A code's length and checksum say
/// exactly where it ends, so it can stand in any text.
pub(super) fn codes_in(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    // Some programs turn a hyphen into a longer dash.
    let openings = || regex!(r"(?i)crazy[0-9]+[\p{Dash}][0-9]+[\p{Dash}]").find_iter(text.text);
    let may_have_code = memchr::memchr2(b'Z', b'z', text.as_bytes()).is_some();
    may_have_code
        .then(openings)
        .into_iter()
        .flatten()
        .map(move |found| text.after(text.start + found.start()))
}

pub(crate) fn has_code(text: &str) -> bool {
    codes_in(Span::new(text)).next().is_some()
}

/// Parses one of [`codes_in`].
pub(super) fn parse_code(code: Span) -> Result<Level, ParseError> {
    decode(&code).and_then(Packed::unpack).map_err(|error| error.moved_to(|_| code.start))
}

fn decode(code: &str) -> Result<Packed, ParseError> {
    let mut parts = regex!(r"\p{Dash}").splitn(code, 3);
    let mut number = || parts.next()?.trim_start_matches(char::is_alphabetic).parse::<u64>().ok();
    let (version, length) = number().zip(number()).ok_or_else(damaged)?;
    if version > VERSION {
        return Err(ParseError::new(0, tr!("error-newer-code"), format!("`{NAME}{VERSION}`")));
    }
    // A mail program may have wrapped the line, and quoted each part.
    let symbols =
        Span::new(parts.next().unwrap_or_default()).symbols().map(|(_, c)| c.to_ascii_uppercase());
    let body: String = symbols.filter(|&c| c != '>').take(length as usize).collect();
    let bytes = BASE32_NOPAD.decode(body.as_bytes()).map_err(|_| damaged())?;
    let (deflated, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if version != VERSION || crc32fast::hash(deflated).to_le_bytes() != *checksum {
        return Err(damaged());
    }
    match decompress_to_vec_with_limit(deflated, MAX_BYTES) {
        Ok(packed) => postcard::from_bytes(&packed).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(ParseError::new(0, tr!("error-code-too-large"), tr!("expected-smaller-level")))
        }
        Err(_) => Err(damaged()),
    }
}
