//! Bytes to text, in the encodings that editors and shells save.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::words::{Phrase, say};

/// The text in the first encoding that reads it, with every line end a `\n`. A byte order mark
/// overrides the encoding, and encoding_rs gives the name EUC-KR to all of CP949.
pub(super) fn to_text(bytes: Vec<u8>) -> Result<String, Phrase> {
    let text = [UTF_8, EUC_KR, UTF_16LE, UTF_16BE].into_iter().find_map(|encoding| {
        let (text, _, is_malformed) = encoding.decode(&bytes);
        (!is_malformed && is_text(&text, encoding)).then_some(text)
    });
    let text = text.ok_or(if bytes.contains(&0) {
        say!("error-binary-file-not")
    } else {
        say!("error-not-text-utf")
    })?;
    let has_other_ends = text.contains('\r')
        || (!text.is_ascii() && text.contains(['\u{85}', '\u{2028}', '\u{2029}']));
    Ok(if has_other_ends {
        text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
    } else if matches!(text, Cow::Borrowed(whole) if whole.len() == bytes.len()) {
        // Megabytes of a map are not worth copying.
        String::from_utf8(bytes).unwrap_or_default()
    } else {
        text.into_owned()
    })
}

/// Nearly any bytes are well-formed UTF-16, so without its mark it must come out mostly as ASCII.
fn is_text(text: &str, encoding: &'static Encoding) -> bool {
    let head = || text.chars().take(512);
    head().filter(|&c| c == '\0').count() <= 2
        && (encoding.is_ascii_compatible()
            || head().filter(char::is_ascii).count() * 2 > head().count())
}
