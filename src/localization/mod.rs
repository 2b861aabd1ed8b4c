//! Localisation: text that is put into a language only when it is shown.
//!
//! Code writes `tr!("won-in", turns = 3)`, and the sentence itself is in the Fluent files of
//! `assets/languages`. Widgets and errors carry the resulting [`LocalizedText`], so a change of language
//! changes everything that is on the screen.

mod language;
mod system;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use language::Language;
pub(crate) use system::system_languages;
pub(crate) use text::{LocalizedText, MessageId, ToLocalizedText, count, tr};
