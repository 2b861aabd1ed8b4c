//! An oracle for `audit`, which follows each definition to the letter on the naive game.

use std::collections::{BTreeSet, HashMap};

use super::naive::NaiveGame;

/// A key that is not refused and does not lose at once.
struct NaiveTurn {
    digit: char,
    /// The index of the position after it, or `None` if it wins.
    to: Option<usize>,
    events: BTreeSet<&'static str>,
}

/// The turns from each position that can be reached. The start is the first.
pub(crate) struct NaiveAudit(Vec<Vec<NaiveTurn>>);

impl NaiveAudit {
    /// Explores a game that is not won.
    pub(crate) fn new(start: NaiveGame) -> Self {
        let key = |game: &NaiveGame| (game.player, game.robot, game.pieces.clone());
        let mut indices = HashMap::from([(key(&start), 0)]);
        let mut games = vec![start];
        let mut all_turns = Vec::new();
        while let Some(game) = games.get(all_turns.len()).cloned() {
            let mut turns = Vec::new();
            for digit in '1'..='9' {
                let mut next = game.clone();
                let to = match next.play(digit) {
                    Some("Won") => None,
                    Some("Playing") => Some(*indices.entry(key(&next)).or_insert_with(|| {
                        games.push(next.clone());
                        games.len() - 1
                    })),
                    _ => continue,
                };
                turns.push(NaiveTurn { digit, to, events: next.events });
            }
            all_turns.push(turns);
        }
        Self(all_turns)
    }

    pub(crate) fn positions(&self) -> usize {
        self.0.len()
    }

    /// The fewest turns that win from a position with none of the `avoided` events.
    pub(crate) fn turns_to_win(&self, from: usize, avoided: &[&str]) -> Option<usize> {
        let mut reached = BTreeSet::from([from]);
        for count in 1.. {
            let before = reached.clone();
            for turn in before.iter().flat_map(|&index| &self.0[index]) {
                match turn.to {
                    _ if avoided.iter().any(|event| turn.events.contains(event)) => {}
                    Some(to) => drop(reached.insert(to)),
                    None => return Some(count),
                }
            }
            if reached == before {
                break;
            }
        }
        None
    }

    /// The pressure and the tightrope, if there is a win.
    pub(crate) fn pressure_and_tightrope(&self) -> Option<(usize, usize)> {
        let par = self.turns_to_win(0, &[])?;
        let indices = 0..self.positions();
        let winnable: Vec<_> =
            indices.map(|index| self.turns_to_win(index, &[]).is_some()).collect();
        let keeps_win = |turn: &&NaiveTurn| turn.to.is_none_or(|to| winnable[to]);
        let is_under_pressure = |mut index: usize| {
            for _ in 0..self.positions() {
                match self.0[index].iter().filter(keeps_win).find(|turn| turn.digit == '5') {
                    None => return true,
                    Some(NaiveTurn { to: None, .. }) => return false,
                    Some(NaiveTurn { to: Some(to), .. }) => index = *to,
                }
            }
            false
        };
        let is_tightrope = |index: usize| {
            self.0[index].len() > 1 && self.0[index].iter().filter(keeps_win).count() == 1
        };
        Some((self.fewest(par, is_under_pressure)?, self.fewest(par, is_tightrope)?))
    }

    /// Of the wins within `par` turns, the fewest turns that begin where `counts` is true.
    fn fewest(&self, par: usize, counts: impl Fn(usize) -> bool) -> Option<usize> {
        // After each pass this holds the answer for each position, with one more turn allowed.
        let mut fewest = vec![None; self.positions()];
        for _ in 0..par {
            let with_one_more_turn = |(index, turns): (usize, &Vec<NaiveTurn>)| {
                let later =
                    turns.iter().filter_map(|turn| turn.to.map_or(Some(0), |to| fewest[to]));
                Some(later.min()? + usize::from(counts(index)))
            };
            fewest = self.0.iter().enumerate().map(with_one_more_turn).collect();
        }
        fewest[0]
    }
}
