//! A simulation for problem 8972 as students write it, with one mistake or none.

use rustc_hash::FxHashMap;

use super::case::Case;
use super::mistakes::Mistake::{self, *};
use crate::formats::write_map;
use crate::rules::turn::chase_step;
use crate::rules::{Cell, Keypad, Kind, Piece, Position};

/// What a solution that tries all eight steps takes as the least distance before it has tried any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LeastDistance {
    pub(super) start: i16,
    /// Where a crazy Arduino goes if no step beats that. With `None` it stays.
    pub(super) fallback: Option<Cell>,
}

/// What the simulation prints.
pub(super) fn simulate(
    case: &Case,
    mistake: Option<Mistake>,
    least: Option<LeastDistance>,
) -> String {
    let makes = |other: Mistake| mistake == Some(other);
    let mut player = case.level.start.player.expect("an input of 8972 has a player");
    let mut crazies: Vec<_> = case.level.start.pieces.cells(Kind::Crazy).collect();
    for (done, &key) in case.moves.iter().enumerate() {
        if (makes(StopsWhenCleared) && done > 0 && crazies.is_empty())
            || (makes(StaySkipsChase) && key == Keypad::Stay)
        {
            continue;
        }
        player = key.step_from(player);
        crazies.retain(|&cell| !makes(TramplesCrazy) || cell != player);
        let mut arrivals: FxHashMap<Cell, usize> = FxHashMap::default();
        for (index, &cell) in crazies.iter().enumerate() {
            let to = chase_step(&case.level.board, cell, player);
            let distance = (to.row - player.row).abs() + (to.col - player.col).abs();
            let unbeaten = least.filter(|least| distance >= least.start);
            let to = unbeaten.map_or(to, |least| least.fallback.unwrap_or(cell));
            let meets_unmoved = makes(OneByOne) && crazies[index + 1..].binary_search(&to).is_ok();
            *arrivals.entry(to).or_default() += 1 + usize::from(meets_unmoved);
        }
        if arrivals.get(&player).is_some_and(|&count| count == 1 || !makes(CrowdSpares)) {
            return format!("kraj {}\n", done + usize::from(!makes(CountsFromZero)));
        }
        let survives =
            |count: usize| count == 1 || makes(OneSurvives) || (makes(OnlyPairs) && count % 2 == 1);
        crazies = arrivals
            .into_iter()
            .filter(|&(_, count)| survives(count))
            .map(|(cell, _)| cell)
            .collect();
        crazies.sort_unstable();
    }
    let pieces = crazies.into_iter().map(|cell| Piece::new(Kind::Crazy, cell)).collect();
    write_map(&case.level, &Position { player: Some(player), robot: None, pieces })
}
