//! Which buttons are held and which gates are shut, and the board that they and the crates make.

use super::{
    Board, Cell, Circuit, EventSet, Fixture, Goal, Piece, PieceStore, Pose, Position, TurnEvent,
    Wire,
};

/// The state of a level's parts. It all follows from where everyone stands, so it is never saved.
///
/// The parts are what a level can have beyond the rules of the two contests and wrecks: buttons,
/// gates, the siding, crates, fast crazy Arduinos and sleepers. A level without any has no
/// `PartsState`.
#[derive(Clone, Debug)]
pub(crate) struct PartsState {
    /// For each fixture of the circuit, whether it is engaged: a button held, or a gate shut.
    engaged: Vec<bool>,
    /// The bit of each wire that has a button held.
    live_wires: u8,
    /// For each fixture, whether something weighs on it. It is kept only to reuse its memory.
    is_weighed_down: Vec<bool>,
    /// The level's board, with a wall on each of the `blocked` cells.
    board: Board,
    /// The cells of the shut gates and the crates, sorted.
    blocked: Vec<Cell>,
    /// The next value of `blocked` while it is worked out. It is kept only to reuse its memory.
    next_blocked: Vec<Cell>,
    /// Whether a gate or a crate may have moved since `board` was last brought up to date.
    is_board_stale: bool,
    /// Whether this may no longer be the state that [`PartsState::reset_to`] last set.
    needs_reset: bool,
}

impl PartsState {
    /// A state that knows only the level. Call [`PartsState::reset_to`] before it is used.
    pub(crate) fn new(walls: &Board, circuit: &Circuit) -> Self {
        Self {
            engaged: vec![false; circuit.fixtures().len()],
            live_wires: 0,
            is_weighed_down: vec![false; circuit.fixtures().len()],
            board: walls.clone(),
            blocked: Vec::new(),
            next_blocked: Vec::new(),
            is_board_stale: true,
            needs_reset: true,
        }
    }

    /// Sets the buttons and the gates as they are in `position`, and marks the board as stale.
    #[inline]
    pub(crate) fn reset_to(&mut self, circuit: &Circuit, position: &Position) {
        self.is_board_stale = true;
        if !circuit.fixtures().is_empty() {
            let Position { player, robot, pieces } = position;
            self.switch_fixtures(circuit, *player, *robot, pieces, |_, _, _| {});
        }
        self.needs_reset = false;
    }

    /// Whether a fixture or a crate has changed since [`PartsState::reset_to`], or the position
    /// has been forgotten.
    #[inline]
    pub(super) fn needs_reset(&self) -> bool {
        self.needs_reset
    }

    /// Notes that the next turn begins in another position.
    #[inline]
    pub(super) fn forget_position(&mut self) {
        self.needs_reset = true;
    }

    /// Sets the buttons and the gates by who stands where, and calls `on_switch` with each fixture
    /// that changes and whether it is now engaged. Returns the events of who holds a button and of
    /// a gate that is propped.
    ///
    /// Anyone or anything holds a button. All but the crazy Arduinos also prop a gate open.
    #[inline(always)]
    pub(super) fn switch_fixtures(
        &mut self,
        circuit: &Circuit,
        player: Option<Cell>,
        robot: Option<Pose>,
        pieces: &impl PieceStore,
        mut on_switch: impl FnMut(Cell, Fixture, bool),
    ) -> EventSet {
        let mut events = EventSet::EMPTY;
        let mut live_wires = 0;
        let mut stand_on = |cell: Cell, hold: TurnEvent| {
            let Some(index) = circuit.index_of(cell) else { return };
            if let (_, Fixture::Button(wire)) = circuit.fixtures()[index] {
                live_wires |= wire.bit();
                self.is_weighed_down[index] = true;
                events.insert(hold);
            } else {
                self.is_weighed_down[index] |= hold != TurnEvent::HoldCrazy;
            }
        };
        if let Some(player) = player {
            stand_on(player, TurnEvent::HoldPlayer);
        }
        if let Some(robot) = robot {
            stand_on(robot.cell, TurnEvent::HoldRobot);
        }
        pieces.each_obstacle().for_each(|piece| stand_on(piece.cell, TurnEvent::HoldCrate));
        pieces.each_crazy().for_each(|piece| stand_on(piece.cell, TurnEvent::HoldCrazy));
        self.live_wires = live_wires;

        let states = self.engaged.iter_mut().zip(&mut self.is_weighed_down);
        for (&(cell, fixture), (engaged, is_weighed_down)) in circuit.fixtures().iter().zip(states)
        {
            // Taking the flag clears it for the next call.
            let is_weighed_down = std::mem::take(is_weighed_down);
            let mut shuts = |would_shut: bool| {
                if would_shut && is_weighed_down {
                    events.insert(TurnEvent::Prop);
                }
                would_shut && !is_weighed_down
            };
            let now = match fixture {
                Fixture::Button(_) => is_weighed_down,
                Fixture::Gate(wire) => shuts(live_wires & wire.bit() == 0),
                Fixture::InvertedGate(wire) => shuts(live_wires & wire.bit() != 0),
            };
            if std::mem::replace(engaged, now) != now {
                self.is_board_stale |= fixture.is_gate();
                self.needs_reset = true;
                on_switch(cell, fixture, now);
            }
        }
        events
    }

    /// What the robot aims at, if the level's siding is on `siding_wire`. It changes only when the
    /// buttons are read, so the robot answers a call even if the holder has stepped off since.
    #[inline]
    pub(crate) fn goal(&self, siding_wire: Option<Wire>) -> Goal {
        match siding_wire {
            Some(wire) if self.live_wires & wire.bit() != 0 => Goal::Siding,
            _ => Goal::Dock,
        }
    }

    /// Whether `cell` has a button that is held or a gate that is shut.
    pub(crate) fn is_engaged(&self, circuit: &Circuit, cell: Cell) -> bool {
        circuit.index_of(cell).is_some_and(|index| self.engaged[index])
    }

    #[inline]
    pub(super) fn is_shut_gate(&self, circuit: &Circuit, cell: Cell) -> bool {
        let is_shut = |index: usize| self.engaged[index] && circuit.fixtures()[index].1.is_gate();
        circuit.index_of(cell).is_some_and(is_shut)
    }

    /// Notes that a crate has moved.
    #[inline]
    pub(super) fn mark_board_stale(&mut self) {
        self.needs_reset = true;
        self.is_board_stale = true;
    }

    /// Brings [`PartsState::board`] up to date. Returns whether it changed, in which case the robot
    /// needs another search.
    #[inline]
    pub(crate) fn update_board(
        &mut self,
        circuit: &Circuit,
        obstacles: impl Iterator<Item = Piece>,
    ) -> bool {
        if !std::mem::take(&mut self.is_board_stale) {
            return false;
        }
        self.next_blocked.clear();
        for (&(cell, fixture), &engaged) in circuit.fixtures().iter().zip(&self.engaged) {
            if engaged && fixture.is_gate() {
                self.next_blocked.push(cell);
            }
        }
        let crates = obstacles.filter(|piece| piece.kind.properties().blocks);
        self.next_blocked.extend(crates.map(|piece| piece.cell));
        self.next_blocked.sort_unstable_by_key(|cell| cell.pack());
        if self.next_blocked == self.blocked {
            return false;
        }
        self.blocked.iter().for_each(|&cell| self.board.set_wall(cell, false));
        std::mem::swap(&mut self.blocked, &mut self.next_blocked);
        self.blocked.iter().for_each(|&cell| self.board.set_wall(cell, true));
        true
    }

    /// The board as the robot and the crazy Arduinos meet it: shut gates and crates are walls.
    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that are walls on [`PartsState::board`] but not in the level, sorted.
    #[inline]
    pub(crate) fn blocked_cells(&self) -> &[Cell] {
        &self.blocked
    }
}
