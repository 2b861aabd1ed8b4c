//! Levels for tests: drawn by hand, or at random from a fixed seed.

pub(crate) mod oracle;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::formats::read_text;
use crate::rules::{
    Board, Cell, Facing, Keypad, Kind, Level, Lookahead, Outcome, Piece, Pieces, Pose, Position,
};
use crate::search::{Budget, Solution, Solver};
use crate::sim::{Order, Simulation};

/// A level from the rows of its map and any further lines of its file.
pub(crate) fn level(rows: &[&str], keys: &str) -> Level {
    let text = format!("format = 1\n{keys}\nmap = '''\n{}\n'''", rows.join("\n"));
    read_text("test", &text).unwrap_or_else(|error| panic!("{error}")).level
}

/// The `robot` and `dock` lines of a level file.
pub(crate) fn trip(robot: (i16, i16, &str), dock: (i16, i16, &str)) -> String {
    let line = |key, (row, col, facing)| {
        format!("{key} = {{ row = {row}, col = {col}, facing = '{facing}' }}\n")
    };
    line("robot", robot) + &line("dock", dock)
}

pub(crate) fn keys(digits: &str) -> Vec<Keypad> {
    digits.chars().map(|digit| Keypad::from_digit(digit).unwrap()).collect()
}

/// Plain crazy Arduinos, sorted, one to a cell.
pub(crate) fn crazies_on(cells: impl IntoIterator<Item = Cell>) -> Pieces {
    let cells: std::collections::BTreeSet<_> = cells.into_iter().collect();
    cells.into_iter().map(|cell| Piece::new(Kind::Crazy, cell)).collect()
}

pub(crate) fn crazies_of(position: &Position) -> Vec<Cell> {
    position.pieces.crazies().iter().map(|piece| piece.cell).collect()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8972), failure_persistence: None, ..Config::default() }
}

pub(crate) fn any_keys(most: usize) -> impl Strategy<Value = Vec<Keypad>> {
    prop::collection::vec(prop::sample::select(&Keypad::ALL[..]), 0..=most)
}

/// What a random level holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deal {
    Contest8972,
    Contest1726,
    Escort,
    Wrecks,
}

pub(crate) fn any_level(
    kinds: &'static [Deal],
    side: i16,
    crazies: usize,
) -> impl Strategy<Value = Level> {
    let shape =
        (prop::sample::select(kinds), 1..=side, 2..=side, 0..35_usize, 0..=crazies, 0..16_usize);
    shape.prop_flat_map(|(kind, rows, cols, wall_percent, crazies, facings)| {
        let cells: Vec<Cell> = Board::open(rows, cols).cells().collect();
        (Just(cells).prop_shuffle(), any::<prop::sample::Index>()).prop_map(
            move |(mut cells, dock)| {
                let mut level = Level::on(Board::open(rows, cols));
                if kind != Deal::Contest8972 {
                    for wall in cells.split_off((cells.len() * (100 - wall_percent) / 100).max(2)) {
                        level.board.set_wall(wall, true);
                    }
                }
                if matches!(kind, Deal::Contest1726 | Deal::Escort) {
                    level.dock = Some(Pose::new(*dock.get(&cells), Facing::ALL[facings / 4]));
                    level.start.robot =
                        cells.pop().map(|cell| Pose::new(cell, Facing::ALL[facings % 4]));
                }
                if kind != Deal::Contest1726 {
                    level.start.player = cells.pop();
                    level.start.pieces =
                        crazies_on(cells.split_off(cells.len().saturating_sub(crazies)));
                }
                if kind == Deal::Wrecks {
                    level.wreck_rule = true;
                    if let Some(cell) = cells.pop().filter(|_| facings > 7) {
                        level.start.pieces.insert(Piece::new(Kind::Wreck, cell));
                    }
                }
                level
            },
        )
    })
}

pub(crate) fn solve(level: &Level) -> Solution {
    let distances = level.distances();
    Solver { rules: Lookahead::of(level, distances.as_ref()), budget: Budget::DEFAULT }
        .solve(&level.start)
}

pub(crate) fn wins_through_the_ecs(level: &Level, keys: &[Keypad]) -> bool {
    let mut game = Simulation::new(level);
    keys.iter().all(|&key| game.play(Order::Step(key)).is_ok())
        && game.status().outcome == Outcome::Won
}
