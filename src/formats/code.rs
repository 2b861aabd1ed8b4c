//! A level in one line, as in `CRAZY1-56-MNRGC...`: the version, the number of characters that follow,
//! and the level in base 32, which has no character that a chat program would change.
//!
//! The bytes are [`Packed`] in postcard's format, deflated, and then their CRC-32.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

use super::document::Parsed;
use super::error::Fault;
use super::grid::{Axis, Layout, floor_cell, read_rows, side};
use super::inputs::Inputs;
use super::level_file::LEGEND_2;
use super::options::ReadOptions;
use super::scan::Span;
use super::write::write_map;
use crate::rules::{Facing, Level, Pose};
use crate::words::say;

const NAME: &str = "CRAZY";
const VERSION: u64 = 1;

/// More than a level at every limit takes.
const MOST_BYTES: usize = 4 << 20;

/// A change to this is a new [`VERSION`].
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
    fn of(level: &Level) -> Self {
        let map = write_map(level, &level.start).replace('\n', "").into_bytes();
        let bits =
            |cells: &[u8]| cells.iter().rfold(0, |byte, &cell| byte << 1 | u8::from(cell == b'#'));
        let mut last = 0;
        let glyphs = (0..).zip(&map).filter(|(_, glyph)| !b".#".contains(glyph));
        let pose = |pose: Pose| {
            let (row, col) = pose.cell.ordinal();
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

    /// By way of a map, so that it meets every check that a file does.
    fn unpack(self) -> Result<Level, Fault> {
        let size =
            (side(0, self.rows.into(), Axis::Rows)?, side(0, self.cols.into(), Axis::Columns)?);
        let cells = usize::from(self.rows) * usize::from(self.cols);
        let glyph = |at: usize| {
            Some(if self.walls.get(at / 8)? >> (at % 8) & 1 == 1 { b'#' } else { b'.' })
        };
        let mut map: Vec<u8> = (0..cells).map(glyph).collect::<Option<_>>().ok_or_else(damaged)?;
        let mut at: usize = 0;
        for (gap, glyph) in self.glyphs {
            at = at.saturating_add(gap as usize);
            *map.get_mut(at).ok_or_else(damaged)? = glyph;
        }
        let map = String::from_utf8(map.chunks(self.cols.into()).collect::<Vec<_>>().join(&b'\n'));
        let mut level = read_rows(
            &mut Span::from(&map.map_err(|_| damaged())?, 0),
            size,
            &LEGEND_2,
            Layout::RowPerLine,
        )?;
        let [robot, dock] = self.poses.map(|pose| {
            let (row, col, facing) = pose?;
            let cell = floor_cell(
                &level.board,
                say!("error-robot-or-its"),
                (0, row.into()),
                (0, col.into()),
            );
            Some(cell.map(|cell| Pose::new(cell, Facing::ALL[usize::from(facing % 4)])))
        });
        (level.start.robot, level.dock) = (robot.transpose()?, dock.transpose()?);
        let Self { wreck_rule, push_wrecks, par, words: [name, author, tip, idea], .. } = self;
        let level = Level { name, author, tip, idea, par, wreck_rule, push_wrecks, ..level };
        level.flaw().map_or(Ok(level), |flaw| Err(Fault::new(0, &flaw, say!("error-level-can-be"))))
    }
}

fn damaged() -> Fault {
    Fault::new(0, say!("error-level-code-damaged"), say!("error-whole-line-as"))
}

pub(crate) fn write_code(level: &Level) -> String {
    wrap(&postcard::to_allocvec(&Packed::of(level)).expect("all lengths are known"))
}

pub(super) fn wrap(packed: &[u8]) -> String {
    let mut bytes = compress_to_vec(packed, 9);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let body = BASE32_NOPAD.encode(&bytes);
    format!("{NAME}{VERSION}-{}-{body}", body.len())
}

/// A code's first characters: where it begins, its version, its length, and the text from its body on.
fn openings(text: &str) -> impl Iterator<Item = (usize, u64, u64, Span<'_>)> {
    let names = text.as_bytes().windows(NAME.len()).enumerate();
    names.filter(|(_, name)| name.eq_ignore_ascii_case(NAME.as_bytes())).filter_map(|(at, _)| {
        let mut rest = Span::from(text, at + NAME.len());
        let mut number = || {
            let (end, dash) = rest.head().symbols().find(|(_, c)| !c.is_ascii_digit())?;
            let digits = rest.take_until(end);
            // Some programs turn a hyphen into a longer dash.
            let after = rest.head().symbols().nth(1).map_or(rest.end(), |(at, _)| at);
            rest.take_until(after);
            digits.number().filter(|_| !digits.text.is_empty() && "-‐‑–—−".contains(dash))
        };
        let (version, length) = (number()?, number()?);
        Some((at, version, length, rest))
    })
}

pub(crate) fn has_code(text: &str) -> bool {
    openings(text).next().is_some()
}

pub(super) fn find_codes(text: &str, _: ReadOptions, inputs: &mut Inputs) {
    for (at, version, length, body) in openings(text) {
        inputs.add(at, || read(version, length, body).map_err(|fault| fault.moved_to(|_| at)));
        if inputs.is_full() {
            break;
        }
    }
}

fn read(version: u64, length: u64, body: Span) -> Result<Parsed, Fault> {
    if version > VERSION {
        let cause = say!("error-level-code-needs");
        return Err(Fault::new(0, cause, format!("`{NAME}{VERSION}`")));
    }
    // A mail program may have wrapped the line, and quoted each part.
    let symbols = body.symbols().map(|(_, c)| c.to_ascii_uppercase()).filter(|&c| c != '>');
    let body: String =
        symbols.take_while(char::is_ascii_alphanumeric).take(length as usize).collect();
    let bytes = BASE32_NOPAD.decode(body.as_bytes()).map_err(|_| damaged())?;
    let checked = bytes.split_last_chunk().filter(|(deflated, sum)| {
        version == VERSION && crc32fast::hash(deflated).to_le_bytes() == **sum
    });
    let packed = decompress_to_vec_with_limit(checked.ok_or_else(damaged)?.0, MOST_BYTES).map_err(
        |error| match error.status {
            TINFLStatus::HasMoreOutput => {
                Fault::new(0, say!("error-level-code-unpacks"), say!("error-smaller-level"))
            }
            _ => damaged(),
        },
    )?;
    postcard::from_bytes::<Packed>(&packed).map_err(|_| damaged())?.unpack().map(Parsed::from)
}
