//! What each format's finder returns.

use std::ops::Range;

use crate::formats::document::Document;
use crate::formats::error::ParseError;
use crate::formats::span::Span;

/// A text of more inputs is not searched further.
pub(super) const MAX_INPUTS: usize = 10_000;

/// What lies around an input, as far as the inputs beside it.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) text: Span<'a>,
    pub(super) before: Span<'a>,
    pub(super) after: Span<'a>,
    /// Whether another input follows.
    pub(super) has_next: bool,
}

/// One input in a text. The costly part of reading it waits until it is the one that is wanted.
pub(super) struct FoundInput<'a> {
    pub(super) range: Range<usize>,
    /// False if it is damaged, and might as well be something else that only begins like an input.
    pub(super) is_certain: bool,
    /// Whether `--from` and `--to` apply to it.
    pub(super) takes_poses: bool,
    pub(super) parse: Box<dyn FnOnce(Surroundings) -> Result<Document, ParseError> + 'a>,
}

impl<'a> FoundInput<'a> {
    pub(super) fn new(
        range: Range<usize>,
        parse: impl FnOnce(Surroundings) -> Result<Document, ParseError> + 'a,
    ) -> Self {
        Self { range, is_certain: true, takes_poses: false, parse: Box::new(parse) }
    }
}
