//! Handles for the benchmarks and the fuzz target. This is no API, and may change at any time.

use crate::formats::{self, ReadOptions};
use crate::rules::{Distances, Keypad, Level, Lookahead};
use crate::search::{self, Budget, Dice, Solution, Solver};
use crate::sim::{Order, Simulation};

pub struct Subject(Level);

impl Subject {
    /// Panics on bad input.
    pub fn read(text: &str) -> Self {
        Self(formats::read_text("benchmark", text).expect("a benchmark's input is valid").level)
    }

    /// Panics on a bad ID.
    pub fn generate(id: &str) -> Self {
        Self(search::generate(&id.parse().expect("a benchmark's ID is valid")))
    }

    /// Searches from the dock, and walks the robot's route. Returns its commands.
    pub fn plan(&self) -> usize {
        let distances: Option<Distances> = self.0.distances();
        distances
            .zip(self.0.start.robot)
            .map_or(0, |(distances, robot)| distances.route(robot).count())
    }

    /// The work of a hint at the start. Returns the length of the win.
    pub fn solve(&self) -> Option<usize> {
        let distances: Option<Distances> = self.0.distances();
        match (Solver {
            rules: Lookahead::of(&self.0, distances.as_ref()),
            budget: Budget::DEFAULT,
        })
        .solve(&self.0.start)
        {
            Solution::Win(keys) => Some(keys.len()),
            Solution::Unwinnable | Solution::Unknown => None,
        }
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
    pub fn after_staying(&self, turns: usize) -> Game {
        let mut game = Game(Simulation::with_history(&self.0));
        (0..turns).for_each(|_| game.stay());
        game
    }
}

pub struct Game(Simulation);

impl Game {
    pub fn stay(&mut self) {
        self.0.play(Order::Step(Keypad::Stay)).expect("staying is never refused");
    }

    pub fn seek(&mut self, turn: usize) {
        self.0.seek(turn);
    }
}

/// Reads any bytes. An error must be fit to print, and a level must read back as it is written.
pub fn check_reader(bytes: &[u8]) {
    match formats::read("input", bytes.to_vec(), ReadOptions::ANY) {
        Err(error) => {
            assert!(format!("{error}{error:#}").chars().all(|c| c == '\n' || !c.is_control()))
        }
        Ok(document) => {
            let written: String = formats::write_level(&document.level, Some(&document.moves));
            let again =
                formats::read_text("output", &written).expect("a written level can be read");
            assert_eq!((again.level, again.moves), (document.level, document.moves));
        }
    }
}
