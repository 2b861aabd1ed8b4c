//! A level in one line, as in `CRAZY2-56-MNRGC...`: the version, the number of characters that follow,
//! and the level in base 32, which has no character that a chat program would change.
//!
//! The bytes are [`Packed`] in postcard's format, deflated, and then their CRC-32. In a solution's
//! code the digits of the moves follow the level.
//!
//! A pack's code begins with `CRAZYPACK1`, and its bytes are the text of the pack's file.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use regex::{Regex, regex};
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::error::ParseError;
use super::grid::{add_button, check_side, floor_cell, wire_of};
use super::level_file::parse_level_map;
use super::pack_file::{PackFile, write_pack};
use super::span::Span;
use super::write::write_map;
use crate::localization::tr;
use crate::rules::{Cell, EventSet, Facing, Keypad, Level, Pose, Siding};

const NAME: &str = "CRAZY";
const VERSION: u64 = 2;
const PACK_NAME: &str = "CRAZYPACK";
const PACK_VERSION: u64 = 1;

/// More than a level at every limit takes.
const MAX_BYTES: usize = 4 << 20;

/// A row and a column from 1, and then a pose's facing clockwise from north or a button's number.
type PackedCell = (u16, u16, u8);

/// A level as a code holds it. Any change to the fields or to their order needs a new [`VERSION`].
#[derive(Serialize, Deserialize)]
struct Packed {
    rows: u16,
    cols: u16,
    /// A bit for each cell, by row, from the lowest of each byte.
    walls: Vec<u8>,
    /// For every other glyph of the map, the cells since the last one.
    glyphs: Vec<(u32, u8)>,
    /// The robot and the dock.
    poses: [Option<PackedCell>; 2],
    wreck_rule: bool,
    push_wrecks: bool,
    par: Option<u32>,
    /// Name, author, tip and idea.
    words: [Option<String>; 4],
    /// The siding, and the number of its button.
    siding: Option<(PackedCell, u8)>,
    /// The row, the column and the number of each button that starts under a piece or the player.
    buttons: Vec<PackedCell>,
    /// The crux, as [`EventSet::bits`] gives it.
    crux: u16,
}

/// A code of version 1 ends before the siding. These bytes say that it has none of what follows.
const NO_SIDING_BUTTONS_OR_CRUX: [u8; 3] = [0; 3];

fn pack_cell(cell: Cell, value: u8) -> PackedCell {
    let (row, col) = cell.one_based();
    (row as u16, col as u16, value)
}

impl Packed {
    fn pack(level: &Level) -> Self {
        let pose = |pose: Pose| pack_cell(pose.cell, pose.facing as u8);
        let map = write_map(level, &level.start).replace('\n', "").into_bytes();
        let bits =
            |cells: &[u8]| cells.iter().rfold(0, |byte, &cell| byte << 1 | u8::from(cell == b'#'));
        let mut last = 0;
        let glyphs = (0..).zip(&map).filter(|(_, glyph)| !b".#".contains(glyph));
        let buttons = level.hidden_buttons().map(|(cell, wire)| pack_cell(cell, wire.number()));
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
            siding: level.siding.map(|siding| (pose(siding.pose), siding.wire.number())),
            buttons: buttons.collect(),
            crux: level.crux.bits(),
        }
    }

    /// It goes by way of a map, so that it meets every check that a file does.
    fn unpack(self) -> Result<Level, ParseError> {
        let rows = check_side((0, self.rows))? as usize;
        let cols = check_side((0, self.cols))? as usize;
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
        let pose = |who, (row, col, facing): PackedCell| {
            let cell = floor_cell(&level.board, who, (0, row.into()), (0, col.into()))?;
            Ok(Pose::new(cell, Facing::ALL[usize::from(facing % 4)]))
        };
        let [robot, dock] = self.poses;
        level.start.robot = robot.map(|robot| pose(tr!("actor-robot"), robot)).transpose()?;
        level.dock = dock.map(|dock| pose(tr!("actor-dock"), dock)).transpose()?;
        if let Some((siding, number)) = self.siding {
            let pose = pose(tr!("actor-siding"), siding)?;
            level.siding = Some(Siding { pose, wire: wire_of((0, number.into()))? });
        }
        for (row, col, number) in self.buttons {
            add_button(&mut level, [(0, row.into()), (0, col.into()), (0, number.into())])?;
        }
        level.crux = EventSet::from_bits(self.crux);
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
    write_solution_code(level, &[])
}

/// The code of a level together with moves, which makes it a replay.
pub(crate) fn write_solution_code(level: &Level, moves: &[Keypad]) -> String {
    let packed = postcard::to_allocvec(&Packed::pack(level)).expect("all lengths are known");
    encode(&[packed, Keypad::digits(moves).into()].concat())
}

pub(crate) fn write_pack_code(pack: &PackFile) -> String {
    encode_as(PACK_NAME, PACK_VERSION, write_pack(pack).as_bytes())
}

pub(super) fn encode(packed: &[u8]) -> String {
    encode_as(NAME, VERSION, packed)
}

fn encode_as(name: &str, version: u64, packed: &[u8]) -> String {
    let mut bytes = compress_to_vec(packed, 9);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let body = BASE32_NOPAD.encode(&bytes);
    format!("{name}{version}-{}-{body}", body.len())
}

/// The codes in a text, each from its start to the text's end. A code's length and checksum say
/// exactly where it ends, so it can stand in any text.
pub(super) fn codes_in(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    // Some programs turn a hyphen into a longer dash.
    starts_of(text, || regex!(r"(?i)crazy[0-9]+[\p{Dash}][0-9]+[\p{Dash}]"))
}

/// Like [`codes_in`], for the codes of packs.
pub(super) fn pack_codes_in(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    starts_of(text, || regex!(r"(?i)crazypack[0-9]+[\p{Dash}][0-9]+[\p{Dash}]"))
}

fn starts_of(text: Span<'_>, opening: fn() -> &'static Regex) -> impl Iterator<Item = Span<'_>> {
    let may_have_code = memchr::memchr2(b'Z', b'z', text.as_bytes()).is_some();
    let openings = may_have_code.then(|| opening().find_iter(text.text)).into_iter().flatten();
    openings.map(move |found| text.after(text.start + found.start()))
}

/// Whether a text has the code of a level, a solution or a pack.
pub(crate) fn contains_level_code(text: &str) -> bool {
    codes_in(Span::new(text)).chain(pack_codes_in(Span::new(text))).next().is_some()
}

/// Parses one of [`codes_in`].
pub(super) fn parse_code(code: Span) -> Result<Document, ParseError> {
    let parse = || {
        let (version, mut bytes) = decode(&code, NAME, VERSION)?;
        if version == 1 {
            bytes.extend(NO_SIDING_BUTTONS_OR_CRUX);
        }
        // The checksum does not cover the version. A wrong one shows as bytes missing or left over.
        let (packed, digits) =
            postcard::take_from_bytes::<Packed>(&bytes).map_err(|_| damaged())?;
        Document::with_moves(packed.unpack()?, Span::new(&String::from_utf8_lossy(digits)))
            .map_err(|_| damaged())
    };
    Ok(parse().map_err(|error| error.moved_to(|_| code.start))?.moved_to(|_| code.start))
}

/// The text of the file in one of [`pack_codes_in`].
pub(super) fn unpack_pack_code(code: Span) -> Result<String, ParseError> {
    String::from_utf8(decode(&code, PACK_NAME, PACK_VERSION)?.1).map_err(|_| damaged())
}

/// A code's version, which may be up to `newest`, and its bytes.
fn decode(code: &str, name: &str, newest: u64) -> Result<(u64, Vec<u8>), ParseError> {
    let mut parts = regex!(r"\p{Dash}").splitn(code, 3);
    let mut number = || parts.next()?.trim_start_matches(char::is_alphabetic).parse::<u64>().ok();
    let (version, length) = number().zip(number()).ok_or_else(damaged)?;
    if version > newest {
        return Err(ParseError::new(0, tr!("error-newer-code"), format!("`{name}{newest}`")));
    }
    // A mail program may have wrapped the line, and quoted each part.
    let symbols =
        Span::new(parts.next().unwrap_or_default()).symbols().map(|(_, c)| c.to_ascii_uppercase());
    let body: String = symbols.filter(|&c| c != '>').take(length as usize).collect();
    let bytes = BASE32_NOPAD.decode(body.as_bytes()).map_err(|_| damaged())?;
    let (deflated, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if version == 0 || crc32fast::hash(deflated).to_le_bytes() != *checksum {
        return Err(damaged());
    }
    match decompress_to_vec_with_limit(deflated, MAX_BYTES) {
        Ok(bytes) => Ok((version, bytes)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(ParseError::new(0, tr!("error-code-too-large"), tr!("expected-smaller-level")))
        }
        Err(_) => Err(damaged()),
    }
}
