//! What each format's finder returns.

use std::ops::Range;

use crate::formats::document::Document;
use crate::formats::error::ParseError;

/// A text of more inputs is not searched further.
pub(super) const MAX_INPUTS: usize = 10_000;

/// One input in a text. The costly part of reading it waits until it is the one that is wanted.
pub(super) struct FoundInput<'a> {
    pub(super) range: Range<usize>,
    /// False if it is damaged, and might as well be something else that only begins like an input.
    pub(super) is_certain: bool,
    /// Whether `--from` and `--to` apply to it.
    pub(super) takes_poses: bool,
    pub(super) parse: Box<dyn FnOnce() -> Result<Document, ParseError> + 'a>,
}

impl<'a> FoundInput<'a> {
    pub(super) fn new(
        range: Range<usize>,
        parse: impl FnOnce() -> Result<Document, ParseError> + 'a,
    ) -> Self {
        Self { range, is_certain: true, takes_poses: false, parse: Box::new(parse) }
    }
}
