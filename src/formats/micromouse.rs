//! Mazes drawn with posts and thin walls. Every post, wall and room becomes one cell.
//!
//! ```text
//! o---o---o
//! | S     |
//! o---o---o
//! ```

use super::error::ParseError;
use crate::localization::tr;

const POSTS: &str = "oO+";
pub(super) const SYMBOLS: &str = "oO+-|";

/// From a drawing's lines to rows of `#`, marks and spaces. An error's place is its line's index.
pub(super) fn parse_drawing(lines: &[String]) -> Result<Vec<String>, ParseError> {
    let posts: Vec<_> = lines[0].match_indices(|c| POSTS.contains(c)).map(|(at, _)| at).collect();
    let error = |at, cause| ParseError::new(at, cause, tr!("expected-micromouse-lines"));
    let parse_line = |(index, line): (usize, &String)| {
        let has_posts = index % 2 == 0;
        let is_misplaced = |&(column, symbol): &(usize, char)| {
            let is_on_post = posts.binary_search(&column).is_ok();
            let is_between =
                !is_on_post && posts.first() < Some(&column) && Some(&column) < posts.last();
            match symbol {
                ' ' | '\t' => false,
                '|' => has_posts || !is_on_post,
                '-' => !has_posts || !is_between,
                _ if POSTS.contains(symbol) => !has_posts || !is_on_post,
                _ => has_posts || !is_between,
            }
        };
        if let Some((_, symbol)) = line.char_indices().find(is_misplaced) {
            return Err(error(index, tr!("error-out-of-line", symbol)));
        }
        let cell = |from: usize, to: usize| {
            let part = line.get(from..to.min(line.len())).unwrap_or_default();
            part.trim().chars().next().map_or(' ', |c| if SYMBOLS.contains(c) { '#' } else { c })
        };
        let at_post = |post: usize| if has_posts { '#' } else { cell(post, post + 1) };
        let others =
            posts.windows(2).flat_map(|pair| [cell(pair[0] + 1, pair[1]), at_post(pair[1])]);
        Ok(posts.first().map(|&first| at_post(first)).into_iter().chain(others).collect())
    };
    let rows = lines.iter().enumerate().map(parse_line).collect::<Result<Vec<_>, _>>()?;
    if rows.len() % 2 == 0 {
        return Err(error(rows.len() - 1, tr!("error-last-posts-missing").into()));
    }
    Ok(rows)
}
