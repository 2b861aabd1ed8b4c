//! Text that waits for its language.
//!
//! Code says `say!("won-in", turns = 3)`, and the sentence is in `assets/languages`. It is put into a
//! language only where it is shown, so a change of language changes all that is on the screen.

mod language;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use language::Language;
pub(crate) use text::{Named, Phrase, Words, count, say};
