//! Mazes drawn with posts and thin walls. Every post, wall and room becomes one cell.
//!
//! ```text
//! o---o---o
//! | S     |
//! o---o---o
//! ```

use super::error::Fault;
use super::scan::Span;
use crate::words::say;

fn is_post(symbol: char) -> bool {
    matches!(symbol, 'o' | 'O' | '+')
}

pub(super) fn is_posts(line: Span) -> bool {
    line.first_symbol().is_some_and(|(_, first)| is_post(first)) && line.text.contains('-')
}

/// From a drawing's characters by column, each with its offset, to its cells: `#`, a mark or a space.
pub(super) fn cells(drawing: &[Vec<(usize, char)>]) -> Result<Vec<Vec<(usize, char)>>, Fault> {
    let posts_of = |line: &[(usize, char)]| -> Vec<usize> {
        (0..line.len()).filter(|&column| is_post(line[column].1)).collect()
    };
    let posts = posts_of(&drawing[0]);
    let mut rows = Vec::new();
    for (index, line) in drawing.iter().enumerate() {
        let (start, has_posts) = (line.first().map_or(0, |&(at, _)| at), index % 2 == 0);
        let is_misplaced = |&(column, &(_, symbol)): &(usize, &(usize, char))| {
            let on_post = posts.binary_search(&column).is_ok();
            match symbol {
                ' ' => false,
                '|' => has_posts || !on_post,
                '-' => !has_posts || on_post || Some(&column) > posts.last(),
                _ if is_post(symbol) => !has_posts || !on_post,
                _ => on_post || has_posts || Some(&column) > posts.last(),
            }
        };
        if let Some((_, &(at, symbol))) = line.iter().enumerate().find(is_misplaced) {
            let expected = say!("error-lines-posts-rooms");
            return Err(Fault::new(at, say!("error-out-line", symbol), expected));
        }
        let shown = |from: usize, to: usize| {
            let found = line.iter().take(to).skip(from).find(|&&(_, symbol)| symbol != ' ');
            found
                .map_or((start, ' '), |&(at, c)| (at, if matches!(c, '-' | '|') { '#' } else { c }))
        };
        let at_post = |post: usize| if has_posts { (start, '#') } else { shown(post, post + 1) };
        let rest =
            posts.windows(2).flat_map(|pair| [shown(pair[0] + 1, pair[1]), at_post(pair[1])]);
        rows.push(posts.first().map(|&first| at_post(first)).into_iter().chain(rest).collect());
    }
    Ok(rows)
}
