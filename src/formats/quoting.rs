//! Takes off the mark that a comment or a quotation puts before every line of an input, and a web page's tags.

use super::moving_ai::opens_map;
use super::pasted::{SAMPLE, share_of_cells, size_on};
use super::scan::Span;

/// The marks become blanks, so every offset and column stays as it is.
pub(super) fn unquote(text: &mut String) {
    blank_tags(text);
    let mut marks = Vec::new();
    let mut rest = Span::from(text, 0);
    while let Some(line) = rest.next_line() {
        let Some(mark) = rest.lines().next().and_then(|next| shared_mark(line, next)) else {
            continue;
        };
        let has_mark = |line: &Span| line.text.trim_start().starts_with(mark);
        let first = Some(line).filter(has_mark);
        for marked in first.into_iter().chain(rest.lines().take_while(has_mark)) {
            let start = marked.end() - marked.text.trim_start().len();
            marks.push(start..start + mark.len());
            rest = Span::from(text, marked.end());
        }
    }
    for range in marks {
        let blank = |c: char| ["", " ", "\u{a0}", "\u{2002}", "\u{a0}\u{a0}"][c.len_utf8()];
        let blanks: String = text[range.clone()].chars().map(blank).collect();
        text.replace_range(range, &blanks);
    }
}

/// What stands before an input's first words on `line`, and begins the next line too.
fn shared_mark<'a>(line: Span<'a>, next: Span<'a>) -> Option<&'a str> {
    let (head, next) = (line.head(), next.text.trim_start());
    // Cells are no mark, and the rows of a large board are not worth reading as words.
    let is_only = |cells: &[u8]| head.text.bytes().all(|byte| cells.contains(&byte));
    if is_only(b"01 ") || is_only(b".IR") {
        return None;
    }
    let is_key = |at: &usize| {
        let rest = Span { text: &head.text[*at..], start: 0 };
        opens_map(rest) || rest.word().starts_with("format=")
    };
    let key = head.text.find(char::is_alphanumeric).filter(is_key);
    let start = key.or_else(|| {
        size_on(line).filter(|&(.., end)| end == line.trimmed_end()).map(|(at, ..)| at - line.start)
    })?;
    let before = head.text[..start].trim();
    // A block comment opens with one mark and goes on with its end: `/*`, and then `*`.
    let mut ends = before.char_indices().map(|(at, _)| &before[at..]);
    let mark = ends.find(|mark| next.starts_with(mark))?;
    let is_mark =
        share_of_cells(Span { text: mark, start: 0 }, SAMPLE) < 1.0 && !mark.contains(['=', '"']);
    // In a level file `#` begins a comment, which is to stay one.
    (is_mark && !(key.is_some() && mark.starts_with('#'))).then_some(mark)
}

/// Not in a level file, whose names may hold any text.
fn blank_tags(text: &mut String) {
    if !text.contains('<') || text.contains("format") {
        return;
    }
    let mut bytes = std::mem::take(text).into_bytes();
    for start in 0..bytes.len() {
        let Some(rest) = bytes[start..].strip_prefix(b"<") else { continue };
        let is_tag = matches!(rest, [b'/', first, ..] | [first, ..] if first.is_ascii_lowercase());
        let inside = rest
            .iter()
            .take(80)
            .take_while(|&&byte| is_tag && (b' '..=b'~').contains(&byte) && byte != b'<');
        if let Some(length) = { inside }.position(|&byte| byte == b'>') {
            bytes[start..start + length + 2].fill(b' ');
        }
    }
    *text = String::from_utf8(bytes).expect("only ASCII was replaced");
}
