//! Helpers for tests: levels that are drawn by hand or dealt from a fixed seed, and the oracles.

pub(crate) mod naive;
pub(crate) mod naive_audit;
pub(crate) mod oracle;

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::formats::parse_level_file;
use crate::rules::{
    Board, Cell, Facing, Fixture, Keypad, Kind, Level, Outcome, Piece, Pieces, Pose, Position,
    Siding, Wire,
};
use crate::search::{Budget, Dice, Solution, Solver};
use crate::sim::{Order, Simulation};

/// Copies all that is in the folder `from` into the folder `to`.
pub(crate) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// A level from the rows of its map and any further lines of its file.
pub(crate) fn level(rows: &[&str], keys: &str) -> Level {
    let text = format!("format = 3\n{keys}\nmap = '''\n{}\n'''", rows.join("\n"));
    parse_level_file("test", &text).unwrap_or_else(|error| panic!("{error}")).level
}

/// The `robot` and `dock` lines of a level file.
pub(crate) fn trip(robot: (i16, i16, &str), dock: (i16, i16, &str)) -> String {
    let line = |key, (row, col, facing)| {
        format!("{key} = {{ row = {row}, col = {col}, facing = '{facing}' }}\n")
    };
    line("robot", robot) + &line("dock", dock)
}

/// The `siding` line of a level file.
pub(crate) fn siding((row, col, facing): (i16, i16, &str), button: u8) -> String {
    format!("siding = {{ row = {row}, col = {col}, facing = '{facing}', button = {button} }}\n")
}

/// The keys of a line of digits.
pub(crate) fn keys(digits: &str) -> Vec<Keypad> {
    digits.chars().map(|digit| Keypad::from_digit(digit).unwrap()).collect()
}

/// Plain crazy Arduinos, sorted, one to a cell.
pub(crate) fn crazies_on(cells: impl IntoIterator<Item = Cell>) -> Pieces {
    let cells: std::collections::BTreeSet<_> = cells.into_iter().collect();
    cells.into_iter().map(|cell| Piece::new(Kind::Crazy, cell)).collect()
}

/// The cells of the crazy Arduinos of every kind.
pub(crate) fn crazies_of(position: &Position) -> Vec<Cell> {
    position.pieces.crazies().iter().map(|piece| piece.cell).collect()
}

/// The configuration of a property test that tries the same cases in every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8972), failure_persistence: None, ..Config::default() }
}

/// Up to `most` random keys.
pub(crate) fn any_keys(most: usize) -> impl Strategy<Value = Vec<Keypad>> {
    prop::collection::vec(prop::sample::select(&Keypad::ALL[..]), 0..=most)
}

/// What a random level holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RandomLevel {
    /// A player and plain crazy Arduinos, with no walls.
    Contest8972,
    /// A robot among walls, with no player.
    Contest1726,
    /// A player, plain crazy Arduinos and a robot, among walls.
    Escort,
    /// A player and plain crazy Arduinos among walls, under the wreck rule.
    Wrecks,
    /// Like `Escort`, with parts.
    Circuit,
    /// Like `Wrecks`, with parts.
    Scrapyard,
    /// Like `Circuit`, with a siding if there is room for one.
    Siding,
}

/// Puts a part on each of `cells`, for as long as there are symbols.
fn add_parts(level: &mut Level, cells: Vec<Cell>, symbols: &[u8]) {
    for (cell, &symbol) in cells.into_iter().zip(symbols) {
        match Fixture::from_glyph(symbol) {
            Some(fixture) => level.circuit.insert(cell, fixture),
            None => level.start.pieces.insert(Piece::new(Kind::from_glyph(symbol).unwrap(), cell)),
        }
    }
}

/// Puts a button under some of the pieces, and perhaps under the player and the robot.
fn add_buttons_underneath(level: &mut Level, dice: &mut Dice) {
    let Position { player, robot, pieces } = &level.start;
    let pieces = pieces.iter().map(|piece| piece.cell);
    for cell in pieces.chain(*player).chain(robot.map(|robot| robot.cell)) {
        if dice.pick(&[true, false, false, false, false, false]) == Some(true) {
            level.circuit.insert(cell, Fixture::Button(dice.pick(&Wire::ALL).unwrap()));
        }
    }
}

/// Puts a siding on any cell that may have one. It is wired to one of the level's buttons, if there
/// is any. One robot in four then starts on its dock, if that is free.
fn add_siding(level: &mut Level, dice: &mut Dice) -> Option<()> {
    let dock = level.dock?;
    let has_no_gate = |cell| !level.circuit.fixture_on(cell).is_some_and(Fixture::is_gate);
    let fits = |&cell: &Cell| level.board.is_floor(cell) && cell != dock.cell && has_no_gate(cell);
    let cell = dice.pick(&level.board.cells().filter(fits).collect::<Vec<_>>())?;
    let buttons = level.circuit.fixtures().iter().filter(|(_, fixture)| !fixture.is_gate());
    let wires: Vec<_> = buttons.map(|(_, button)| button.wire()).collect();
    let wire = if wires.is_empty() { Wire::ALL[0] } else { dice.pick(&wires)? };
    let is_dock_free = has_no_gate(dock.cell) && !level.start.is_taken(dock.cell);
    level.siding = Some(Siding { pose: Pose::new(cell, dice.pick(&Facing::ALL)?), wire });
    if is_dock_free && dice.pick(&[true, false, false, false])? {
        level.start.robot = Some(dock);
    }
    Some(())
}

impl RandomLevel {
    /// Every sort that has a player and goes beyond the rules of problem 8972.
    pub(crate) const BEYOND_CONTESTS: &[Self] =
        &[Self::Escort, Self::Wrecks, Self::Circuit, Self::Scrapyard, Self::Siding];

    fn has_robot(self) -> bool {
        matches!(self, Self::Contest1726 | Self::Escort | Self::Circuit | Self::Siding)
    }

    fn has_parts(self) -> bool {
        matches!(self, Self::Circuit | Self::Scrapyard | Self::Siding)
    }
}

/// A random level of one of `kinds`, with at most `side` rows and columns and at most `crazies`
/// plain crazy Arduinos.
pub(crate) fn any_level(
    kinds: &'static [RandomLevel],
    side: i16,
    crazies: usize,
) -> impl Strategy<Value = Level> {
    let shape =
        (prop::sample::select(kinds), 1..=side, 2..=side, 0..35_usize, 0..=crazies, 0..16_usize);
    shape.prop_flat_map(|(kind, rows, cols, wall_percent, crazies, facings)| {
        let cells: Vec<Cell> = Board::open(rows, cols).cells().collect();
        let parts = prop::collection::vec(
            prop::sample::select(&b"111223AABCXXYZOOOFS"[..]),
            1..=2 * crazies.max(1),
        );
        (Just(cells).prop_shuffle(), any::<prop::sample::Index>(), parts, any::<u32>()).prop_map(
            move |(mut cells, dock, parts, seed)| {
                let mut level = Level::empty(Board::open(rows, cols));
                // The cells are shuffled, and each thing takes its own from the end of the list.
                if kind != RandomLevel::Contest8972 {
                    for wall in cells.split_off((cells.len() * (100 - wall_percent) / 100).max(2)) {
                        level.board.set_wall(wall, true);
                    }
                }
                if kind.has_robot() {
                    level.dock = Some(Pose::new(*dock.get(&cells), Facing::ALL[facings / 4]));
                    level.start.robot =
                        cells.pop().map(|cell| Pose::new(cell, Facing::ALL[facings % 4]));
                }
                if kind != RandomLevel::Contest1726 {
                    level.start.player = cells.pop();
                    let crazies = if kind.has_parts() { crazies / 2 } else { crazies };
                    level.start.pieces =
                        crazies_on(cells.split_off(cells.len().saturating_sub(crazies)));
                }
                if matches!(kind, RandomLevel::Wrecks | RandomLevel::Scrapyard) {
                    level.push_wrecks = kind == RandomLevel::Scrapyard && facings % 2 == 1;
                    level.wreck_rule = true;
                    if let Some(cell) = cells.pop()
                        && facings > 7
                    {
                        level.start.pieces.insert(Piece::new(Kind::Wreck, cell));
                    }
                }
                let mut dice = Dice::new(&seed.to_string());
                if kind.has_parts() {
                    add_parts(&mut level, cells, &parts);
                    add_buttons_underneath(&mut level, &mut dice);
                }
                if kind == RandomLevel::Siding {
                    add_siding(&mut level, &mut dice);
                }
                level
            },
        )
    })
}

/// The solver's answer for the level's start.
pub(crate) fn solve(level: &Level) -> Solution {
    let distances = level.distances();
    Solver::new(level, distances.as_ref(), Budget::DEFAULT).solve(&level.start)
}

/// Whether the systems accept every key and end in a win.
pub(crate) fn wins_through_the_ecs(level: &Level, keys: &[Keypad]) -> bool {
    let mut game = Simulation::new(level);
    keys.iter().all(|&key| game.play(Order::Step(key)).is_ok())
        && game.status().outcome == Outcome::Won
}
