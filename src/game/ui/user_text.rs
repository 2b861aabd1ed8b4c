//! Makes text that a user wrote, such as a level's name, safe to show among the game's own.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::localization::LocalizedText;

/// Makes a user's text one line of at most `width` columns, in the composed form of Unicode that
/// the fonts expect. Hangul and the widest Latin letters take two columns.
pub(crate) fn shorten(words: &str, width: usize) -> String {
    let mut used = 0;
    let mut line = String::new();
    for c in without_direction_marks(words)
        .nfc()
        .map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c })
    {
        used += if "MWmw@%".contains(c) { 2 } else { c.width().unwrap_or(0).max(1) };
        if used > width {
            return line + "…";
        }
        line.push(c);
    }
    line
}

/// Leaves out the invisible characters that change the direction of writing. In a level's name, one
/// of them would reverse the game's own text around that name.
pub(crate) fn without_direction_marks(text: &str) -> String {
    let is_mark = |c| matches!(c, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_mark, "")
}

/// Applies [`shorten`] to each part of `words` that a user wrote, and leaves the game's own text.
pub(crate) fn shorten_user_text(words: impl Into<LocalizedText>, width: usize) -> LocalizedText {
    words.into().map_plain(&|text| shorten(text, width))
}
