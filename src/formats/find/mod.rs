//! Finds the input in a user's text, among titles, prose, its answer, markup and program code.
//!
//! Each format's finder locates a block, hands it to the strict parser, and looks at what borders
//! it. If a neighbouring line could be part of the input and would change the result, the text is
//! refused with that line. A doubt is never settled by what is likelier.

mod answer;
mod contest;
mod input;
mod level_files;
mod maze_borders;
mod maze_readings;
mod maze_rows;
mod mazes;
mod moves;
mod packs;
mod plain_text;

use super::code::{codes_in, parse_code};
use super::document::Document;
use super::error::{ParseError, ReadError};
use super::level_file::parse_playable;
use super::moving_ai::{opens_map, parse_map};
use super::options::ReadOptions;
use super::span::Span;
use crate::localization::{LocalizedText, tr};
use input::{FoundInput, MAX_INPUTS, Surroundings};
pub(super) use packs::{find_each_code, find_pack};
use plain_text::PlainText;

/// Reads the text's one input, or the one that `options` picks. `has_bad_bytes` says that U+FFFD in
/// `text` stands for bytes that did not decode.
pub(super) fn find_input(
    name: &str,
    text: &str,
    has_bad_bytes: bool,
    options: ReadOptions,
) -> Result<Document, ReadError> {
    // A text that is one level file is taken exactly as it is.
    let is_as_given = !has_bad_bytes && !options.has_poses() && options.case.is_none();
    let may_be_level_file = is_as_given && memchr::memchr(b'=', text.as_bytes()).is_some();
    if may_be_level_file && let Ok(document) = parse_playable(text) {
        return Ok(document);
    }
    let plain = PlainText::new(text);
    let locate =
        |error: ParseError| error.moved_to(|at| plain.original_offset(at)).locate(name, text);
    let whole = Span::new(&plain.text);
    let pick = |mut inputs: Vec<FoundInput>| {
        let starts = inputs.iter().map(|input| plain.original_offset(input.range.start));
        let index = choose_case(name, text, starts.collect(), options.case)?;
        let gaps = whole.gaps(inputs.iter().map(|input| input.range.clone()));
        let (before, after, has_next) = (gaps[index], gaps[index + 1], index + 1 < inputs.len());
        let input = inputs.swap_remove(index);
        let around = Surroundings { text: whole, before, after, has_next };
        let document = (input.parse)(around).map_err(locate)?;
        if options.has_poses() && !input.takes_poses {
            return Err(ReadError::whole(name, tr!("error-poses-not-taken")));
        }
        Ok(document.moved_to(|at| plain.original_offset(at)))
    };

    let (mut inputs, damaged): (Vec<_>, Vec<_>) =
        level_files::find(whole, has_bad_bytes).into_iter().partition(|input| input.is_certain);
    search_gaps(whole, &mut inputs, |gap| find_maps(gap, options));
    search_gaps(whole, &mut inputs, |gap| contest::find(gap, options));
    search_gaps(whole, &mut inputs, find_codes);
    if inputs.iter().any(|input| input.is_certain) {
        return pick(inputs);
    }
    // Rows of the other formats look like a maze, and a maze under its size like a damaged input.
    let others = [mazes::find(whole, options), if damaged.is_empty() { inputs } else { damaged }];
    let results = others.into_iter().filter(|inputs| !inputs.is_empty()).map(pick);
    results.reduce(Result::or).unwrap_or_else(|| {
        let error = |cause| ParseError::new(whole.trimmed().start, cause, tr!("expected-input"));
        let error = match contest::explain_near_miss(whole) {
            _ if has_bad_bytes => error(tr!("error-not-utf-8")),
            Some(near_miss) => near_miss,
            None if whole.is_blank() => error(tr!("error-empty")),
            None => error(tr!("error-no-known-format")),
        };
        Err(locate(error.with_formats()))
    })
}

/// Adds what `find` finds outside `inputs`, which stay in the order of the text.
fn search_gaps<'a, Found: IntoIterator<Item = FoundInput<'a>>>(
    text: Span<'a>,
    inputs: &mut Vec<FoundInput<'a>>,
    find: impl Fn(Span<'a>) -> Found,
) {
    let gaps = text.gaps(inputs.iter().map(|input| input.range.clone()));
    inputs.extend(gaps.into_iter().flat_map(find).take(MAX_INPUTS));
    inputs.sort_by_key(|input| input.range.start);
}

/// The index of the input to read, among those that begin at `starts`.
fn choose_case(
    name: &str,
    text: &str,
    starts: Vec<usize>,
    case: Option<usize>,
) -> Result<usize, ReadError> {
    let held = starts.len();
    if let Some(case) = case.or((held == 1).then_some(1))
        && (1..=held).contains(&case)
    {
        return Ok(case - 1);
    }
    let mut line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).peekable();
    let mut line = 1;
    let line_of = |start: usize| {
        line += std::iter::from_fn(|| line_ends.next_if(|&end| end < start)).count();
        line
    };
    let starts: Vec<_> = starts.into_iter().map(line_of).collect();
    let lines = LocalizedText::list(starts.iter().take(10), ", ");
    let cause = match case {
        Some(case) => tr!("error-no-such-case", case, held),
        None if held > 10 => tr!("error-many-inputs", held, lines),
        None => tr!("error-several-inputs", held, lines),
    };
    let mut error = ReadError::whole(name, cause);
    error.input_lines = starts;
    Err(error)
}

fn find_maps(text: Span, options: ReadOptions) -> Vec<FoundInput> {
    let mut inputs = Vec::new();
    let mut rest = text;
    while inputs.len() < MAX_INPUTS
        && let Some(line) = rest.next_line()
    {
        let quote = memchr::memrchr3(b'"', b'\'', b'`', line.as_bytes());
        let start = line.start + quote.map_or(0, |offset| offset + 1);
        if opens_map(line.after(start)) {
            rest = text.after(start);
            let board = parse_map(&mut rest);
            let place_robot = move || options.place_robot(board?, [None; 2], start);
            let input = FoundInput::new(start..rest.start, |_| place_robot().map(Document::new));
            inputs.push(FoundInput { takes_poses: true, ..input });
        }
    }
    inputs
}

fn find_codes(text: Span<'_>) -> impl Iterator<Item = FoundInput<'_>> {
    codes_in(text).map(|code| FoundInput::new(code.start..code.start, move |_| parse_code(code)))
}
