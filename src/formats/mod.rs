//! Text to levels and back.
//!
//! Each format has a strict parser, which takes its input and nothing else. Built-in levels and
//! saves use only [`parse_level_file`] and [`parse_draft`]. A user's text goes through [`read()`],
//! which first lets `find` look for the input among whatever was copied along with it.

mod code;
mod contest;
mod document;
mod error;
mod find;
mod grid;
mod level_file;
mod maze;
mod micromouse;
mod moving_ai;
mod options;
mod pack_file;
mod read;
mod span;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use code::{contains_level_code, write_code, write_pack_code, write_solution_code};
pub(crate) use contest::FACINGS;
pub(crate) use document::Document;
pub(crate) use error::{ReadError, printable};
pub(crate) use level_file::{parse_draft, parse_level_file};
pub(crate) use options::{ReadOptions, parse_pose};
pub(crate) use pack_file::{PackEntry, PackFile, parse_pack, write_pack};
#[cfg(any(test, feature = "internals"))]
pub(crate) use read::read_text;
pub(crate) use read::{
    Contents, file_bytes, read, read_codes, read_contents, read_file, stream_bytes,
};
pub(crate) use write::{Problem, write_contest, write_level, write_map, write_replay};
