//! What the benchmarks and the fuzz target may call. This is no API, and may change at any time.

use std::sync::Arc;

use crate::formats::{self, ReadOptions};
use crate::localization::LocalizedText;
use crate::rules::{Keypad, Level};
use crate::search::{self, Budget, Dice, Solution, Solver};
use crate::sim::{Order, Simulation};
use crate::task::IGNORE_PROGRESS;

/// A level whose searches can be timed.
pub struct BenchLevel(Level);

impl BenchLevel {
    /// Reads a level in any format. Panics on bad input.
    pub fn read(text: &str) -> Self {
        Self(formats::read_text("benchmark", text).expect("a benchmark's input is valid").level)
    }

    /// Generates the level of an ID. Panics on a bad ID.
    pub fn generate(id: &str) -> Self {
        Self(search::generate(&id.parse().expect("a benchmark's ID is valid")))
    }

    /// Searches from the dock, and walks the robot's route. Returns the number of its commands.
    pub fn plan(&self) -> usize {
        let distances = self.0.distances();
        distances
            .zip(self.0.start.robot)
            .map_or(0, |(distances, robot)| distances.route(robot).count())
    }

    /// Does the work of a hint at the start. Returns the length of the win, if one is found.
    pub fn solve(&self) -> Option<usize> {
        let distances = self.0.distances();
        match Solver::new(&self.0, distances.as_ref(), Budget::DEFAULT).solve(&self.0.start) {
            Solution::Win(keys) => Some(keys.len()),
            Solution::Unwinnable | Solution::Unknown => None,
        }
    }

    /// Closures that each do the work of one hint. Their positions lie a third, a half and two
    /// thirds of the way along a shortest win, and then one key further, for each key that does not
    /// lose at once.
    pub fn hints_in_mid_game(&self) -> Vec<impl FnOnce() + '_> {
        let distances = Arc::new(self.0.distances());
        let mut solver = Solver::new(&self.0, distances.as_ref().as_ref(), Budget::DEFAULT);
        let Solution::Win(win) = solver.solve(&self.0.start) else { return Vec::new() };
        let lines = [2, 3, 4].into_iter().flat_map(|sixths| {
            Keypad::ALL.map(|key| [&win[..win.len() * sixths / 6], &[key]].concat())
        });
        let goes_on = |keys: &Vec<Keypad>| {
            let mut game = Simulation::new(&self.0);
            keys.iter().all(|&key| {
                game.play(Order::Step(key)).is_ok_and(|status| !status.outcome.is_lost())
            })
        };
        let hint = |keys: Vec<Keypad>| {
            let distances = distances.clone();
            move || {
                drop(search::advise(&self.0, distances.as_ref().as_ref(), &keys, IGNORE_PROGRESS))
            }
        };
        lines.filter(goes_on).map(hint).collect()
    }

    /// Lets the solver search until it has met so many positions. Returns whether there were that
    /// many.
    pub fn search(&self, positions: usize) -> bool {
        let distances = self.0.distances();
        Solver::new(&self.0, distances.as_ref(), Budget::positions(positions)).solve(&self.0.start)
            == Solution::Unknown
    }

    /// Audits a level that can be won, and returns how many positions it has.
    pub fn audit(&self) -> usize {
        let audit = search::audit(&self.0, Budget::DEFAULT, IGNORE_PROGRESS);
        audit.expect("a benchmark's level can be won").positions
    }

    /// The share of `games` that a random player wins.
    pub fn random_win_rate(&self, games: usize) -> f64 {
        search::random_wins(
            &self.0,
            self.0.distances().as_ref(),
            games,
            &mut Dice::new("benchmark"),
        ) as f64
            / games as f64
    }

    /// A game in which the player has stayed for `turns` turns.
    pub fn after_staying(&self, turns: usize) -> BenchGame {
        let mut game = BenchGame(Simulation::with_history(&self.0));
        (0..turns).for_each(|_| game.stay());
        game
    }
}

/// A game with a history, whose turns and jumps can be timed.
pub struct BenchGame(Simulation);

impl BenchGame {
    /// Plays one turn in which the player stays.
    pub fn stay(&mut self) {
        self.0.play(Order::Step(Keypad::Stay)).expect("staying is never refused");
    }

    /// Jumps to a turn of the history.
    pub fn seek(&mut self, turn: usize) {
        self.0.seek(turn);
    }
}

/// Reads any bytes, and panics unless they give an error that is safe to print, or a level that
/// reads back the same once it is written.
pub fn check_reader(bytes: &[u8]) {
    match formats::read("input", bytes.to_vec(), ReadOptions::CHOOSING_POSES) {
        Err(error) => {
            assert!(
                format!("{error}{}", LocalizedText::from(&error).english())
                    .chars()
                    .all(|c| c == '\n' || !c.is_control())
            )
        }
        Ok(document) => {
            let written = formats::write_level(&document.level, Some(&document.moves));
            let again =
                formats::parse_level_file("output", &written).expect("a written level can be read");
            assert_eq!((again.level, again.moves), (document.level, document.moves));
        }
    }
}
