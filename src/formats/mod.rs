//! Text to levels and back. Every command and the window read through [`read()`].

mod answer;
mod code;
mod contest;
mod decode;
mod document;
mod error;
mod grid;
mod inputs;
mod keyed;
mod level_file;
mod maze;
mod micromouse;
mod moving_ai;
mod options;
mod pasted;
mod quoting;
mod read;
mod scan;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use code::{has_code, write_code};
pub(crate) use contest::FACINGS;
pub(crate) use document::Document;
pub(crate) use error::{ReadError, printable};
pub(crate) use level_file::read_draft;
pub(crate) use options::{ReadOptions, parse_pose};
pub(crate) use read::{read, read_file, read_stream, read_text};
pub(crate) use write::{Problem, write_contest, write_level, write_map, write_replay};
