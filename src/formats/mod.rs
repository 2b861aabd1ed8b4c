//! Text to levels and back. Every command and the window read through [`read()`].

mod contest;
mod decode;
mod document;
mod envelope;
mod error;
mod grid;
mod level_file;
mod moving_ai;
mod read;
mod scan;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use document::Document;
pub(crate) use error::ReadError;
pub(crate) use level_file::read_draft;
pub(crate) use moving_ai::{Trip, parse_pose};
pub(crate) use read::{read, read_file, read_stream, read_text};
pub(crate) use write::{Problem, write_contest, write_level, write_map};
