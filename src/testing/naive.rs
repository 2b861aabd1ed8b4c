//! An oracle for the whole game, parts included. It is slow and plain, and takes nothing from
//! `rules` but the level that it starts from.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use crate::rules::{Cell, Level, Piece, Pose};

/// A cell, or a step from one cell to another, as a row and a column.
pub(crate) type RowCol = (i16, i16);

/// The robot's cell, and the step that `go 1` takes from it.
pub(crate) type NaivePose = (RowCol, RowCol);

/// A game in progress. Its methods are the steps of a turn.
#[derive(Clone, Debug, Default)]
pub(crate) struct NaiveGame {
    /// Every cell but the walls: `.`, or the symbol of its button or gate.
    floor: BTreeMap<RowCol, char>,
    dock: Option<NaivePose>,
    /// The siding, and the symbol of its button.
    siding: Option<(NaivePose, char)>,
    wreck_rule: bool,
    push_wrecks: bool,
    pub(crate) player: RowCol,
    pub(crate) robot: Option<NaivePose>,
    /// Each piece's cell and its symbol in a map.
    pub(crate) pieces: Vec<(RowCol, char)>,
    /// The cells of the gates that are shut.
    pub(crate) shut: Vec<RowCol>,
    /// Whether the siding's button was held when the gates last moved.
    pub(crate) is_called: bool,
    /// The names of the events of the last turn.
    pub(crate) events: BTreeSet<&'static str>,
}

pub(crate) fn row_col(cell: Cell) -> RowCol {
    (cell.row, cell.col)
}

pub(crate) fn naive_pose(pose: Pose) -> NaivePose {
    (row_col(pose.cell), [(-1, 0), (0, 1), (1, 0), (0, -1)][pose.facing as usize])
}

/// The cell and the symbol of each piece, sorted.
pub(crate) fn naive_pieces(pieces: &[Piece]) -> Vec<(RowCol, char)> {
    let symbol = |piece: &Piece| (row_col(piece.cell), char::from(piece.kind.properties().glyph));
    let mut symbols: Vec<_> = pieces.iter().map(symbol).collect();
    symbols.sort_unstable();
    symbols
}

fn plus(cell: RowCol, step: RowCol) -> RowCol {
    (cell.0 + step.0, cell.1 + step.1)
}

fn is_crazy(symbol: char) -> bool {
    "RFS".contains(symbol)
}

impl NaiveGame {
    /// The start of a level that has a player.
    pub(crate) fn new(level: &Level) -> Self {
        let symbol =
            |cell| level.circuit.fixture_on(cell).map_or('.', |found| found.glyph().into());
        let floor = level.board.cells().filter(|&cell| level.board.is_floor(cell));
        let mut game = Self {
            floor: floor.map(|cell| (row_col(cell), symbol(cell))).collect(),
            dock: level.dock.map(naive_pose),
            siding: level
                .siding
                .map(|siding| (naive_pose(siding.pose), char::from(b'0' + siding.wire.number()))),
            wreck_rule: level.wreck_rule,
            push_wrecks: level.push_wrecks,
            player: row_col(level.start.player.unwrap()),
            robot: level.start.robot.map(naive_pose),
            pieces: naive_pieces(&level.start.pieces),
            ..Self::default()
        };
        game.move_gates();
        game
    }

    /// Whether a piece with one of these symbols is on `cell`.
    fn has(&self, cell: RowCol, symbols: &str) -> bool {
        self.pieces.iter().any(|&(at, symbol)| at == cell && symbols.contains(symbol))
    }

    fn has_robot(&self, cell: RowCol) -> bool {
        self.robot.is_some_and(|robot| robot.0 == cell)
    }

    /// Whether the robot and the crazy Arduinos can enter `cell`.
    fn is_open(&self, cell: RowCol) -> bool {
        self.floor.contains_key(&cell) && !self.shut.contains(&cell) && !self.has(cell, "O")
    }

    /// Destroys the crazy Arduinos on `cell`. If there are any, that is an `event`.
    fn destroy(&mut self, cell: RowCol, event: &'static str) {
        if self.has(cell, "RFS") {
            self.events.insert(event);
        }
        self.pieces.retain(|&(at, symbol)| at != cell || !is_crazy(symbol));
    }

    /// Plays a turn. Returns the name of its outcome, or `None` if the key is refused.
    pub(crate) fn play(&mut self, digit: char) -> Option<&'static str> {
        let number = digit as i16 - '1' as i16;
        self.events.clear();
        self.step((1 - number / 3, number % 3 - 1))?;
        self.drive();
        for (at, symbol) in &mut self.pieces {
            let is_near = (at.0 - self.player.0).abs() <= 2 && (at.1 - self.player.1).abs() <= 2;
            if *symbol == 'S' && is_near {
                *symbol = 'R';
                self.events.insert("wake");
            }
        }
        for movers in ["RF", "F"] {
            let chased =
                |&(at, symbol)| (if movers.contains(symbol) { self.chase(at) } else { at }, symbol);
            self.pieces = self.pieces.iter().map(chased).collect();
            if let lost @ Some(_) = self.collide() {
                return lost;
            }
        }
        self.move_gates();
        self.note_holders();
        self.pieces.sort_unstable();
        Some(if self.is_won() { "Won" } else { "Playing" })
    }

    pub(crate) fn is_won(&self) -> bool {
        self.robot == self.dock && !self.pieces.iter().any(|&(_, symbol)| is_crazy(symbol))
    }

    /// Moves the player, or returns `None` if the step is refused.
    fn step(&mut self, step: RowCol) -> Option<()> {
        let to = plus(self.player, step);
        let beyond = plus(plus(self.player, step), step);
        let is_free = |cell| self.is_open(cell) && !self.has(cell, "*") && !self.has_robot(cell);
        if self.has(to, if self.push_wrecks { "O*" } else { "O" }) {
            is_free(beyond).then_some(())?;
            self.destroy(beyond, "crush");
            self.events.insert("push");
            self.pieces.iter_mut().find(|(at, _)| *at == to)?.0 = beyond;
        } else if !is_free(to) {
            return None;
        }
        self.player = to;
        Some(())
    }

    /// Where each possible command ends, in the robot's order of choice, with the cells that it
    /// enters.
    fn commands(&self, (at, ahead): NaivePose) -> Vec<(NaivePose, Vec<RowCol>)> {
        let cells = (1..=3).map(|count| plus(at, (count * ahead.0, count * ahead.1)));
        let cells: Vec<RowCol> = cells.take_while(|&cell| self.is_open(cell)).collect();
        let goes = (0..cells.len()).rev().map(|last| ((cells[last], ahead), cells[..=last].into()));
        let turns = [(-ahead.1, ahead.0), (ahead.1, -ahead.0)].map(|to| ((at, to), Vec::new()));
        goes.chain(turns).collect()
    }

    fn commands_to_goal(&self, from: NaivePose) -> Option<usize> {
        let goal = if self.is_called { self.siding?.0 } else { self.dock? };
        let mut counts = HashMap::from([(from, 0)]);
        let mut queue = VecDeque::from([from]);
        while let Some(pose) = queue.pop_front()
            && !counts.contains_key(&goal)
        {
            for (next, _) in self.commands(pose) {
                if !counts.contains_key(&next) {
                    counts.insert(next, counts[&pose] + 1);
                    queue.push_back(next);
                }
            }
        }
        counts.get(&goal).copied()
    }

    /// The command that the robot would run with the player on this cell, or `None` for `wait`.
    fn choose(&self, player: Option<RowCol>) -> Option<(NaivePose, Vec<RowCol>)> {
        let fewer = self.commands_to_goal(self.robot?)?.checked_sub(1)?;
        self.commands(self.robot?).into_iter().find(|(to, cells)| {
            player.is_none_or(|player| !cells.contains(&player))
                && self.commands_to_goal(*to) == Some(fewer)
        })
    }

    /// Runs the robot's command.
    fn drive(&mut self) {
        let command = self.choose(Some(self.player));
        if command != self.choose(None) {
            self.events.insert("block");
        }
        let Some((to, cells)) = command.clone() else { return };
        let cleared = Self { shut: Vec::new(), pieces: Vec::new(), ..self.clone() };
        if command != cleared.choose(None) {
            self.events.insert("detour");
        }
        if self.is_called {
            self.events.insert("call");
        }
        cells.into_iter().for_each(|cell| self.destroy(cell, "ram"));
        self.robot = Some(to);
    }

    fn chase(&self, from: RowCol) -> RowCol {
        let gap = (self.player.0 - from.0, self.player.1 - from.1);
        let down = gap.0.signum();
        let right = gap.1.signum();
        let mut tries = vec![(down, right), (down, 0), (0, right)];
        if gap.1.abs() > gap.0.abs() {
            tries.swap(1, 2);
        }
        let steps = tries.into_iter().filter(|&step| step != (0, 0));
        steps.map(|step| plus(from, step)).find(|&to| self.is_open(to)).unwrap_or(from)
    }

    /// Returns the name of the loss, if the game is lost.
    fn collide(&mut self) -> Option<&'static str> {
        if self.has(self.player, "RFS") {
            return Some("Caught");
        }
        let shields = [self.dock, self.siding.map(|(pose, _)| pose)];
        match self.robot {
            Some((at, _)) if shields.contains(&self.robot) => self.destroy(at, "shield"),
            Some((at, _)) if self.has(at, "RFS") => return Some("Wrecked"),
            _ => {}
        }
        for (cell, _) in self.pieces.clone() {
            if self.pieces.iter().filter(|&&(at, _)| at == cell).count() > 1 {
                self.destroy(cell, if self.has(cell, "*") { "wreck" } else { "collision" });
                if self.wreck_rule && !self.has(cell, "*") {
                    self.pieces.push((cell, '*'));
                }
            }
        }
        None
    }

    fn move_gates(&mut self) {
        let props = |cell| self.player == cell || self.has_robot(cell) || self.has(cell, "O*");
        let is_held = |button: u8| {
            let mut all = self.floor.iter().filter(|&(_, &symbol)| symbol == char::from(button));
            all.any(|(&cell, _)| props(cell) || self.has(cell, "RFS"))
        };
        let shuts = |symbol: u8| match symbol {
            b'A'..=b'C' => !is_held(symbol - b'A' + b'1'),
            b'X'..=b'Z' => is_held(symbol - b'X' + b'1'),
            _ => false,
        };
        let gates = self.floor.iter().filter(|&(&at, &symbol)| shuts(symbol as u8) && !props(at));
        let shut = gates.map(|(&at, _)| at).collect();
        let is_propped = self.floor.iter().any(|(&at, &symbol)| shuts(symbol as u8) && props(at));
        self.is_called = self.siding.is_some_and(|(_, button)| is_held(button as u8));
        self.shut = shut;
        self.shut.clone().into_iter().for_each(|cell| self.destroy(cell, "gate"));
        if is_propped {
            self.events.insert("prop");
        }
    }

    fn note_holders(&mut self) {
        for (&cell, _) in self.floor.iter().filter(|(_, symbol)| symbol.is_ascii_digit()) {
            let holders = [
                ("hold-player", self.player == cell),
                ("hold-robot", self.has_robot(cell)),
                ("hold-crazy", self.has(cell, "RFS")),
                ("hold-crate", self.has(cell, "O*")),
            ];
            self.events.extend(holders.iter().filter(|holder| holder.1).map(|holder| holder.0));
        }
    }
}
