//! A level: a board, who starts where, and what to call it.

use super::{
    Board, Cell, Circuit, Distances, EventSet, Fixture, Goal, Keypad, Kind, PartsState, Piece,
    PieceStore, Pose, Position, Siding, Wire,
};
use crate::localization::{LocalizedText, ToLocalizedText, tr};

/// The most rows, and the most columns.
pub(crate) const MAX_SIDE: i16 = 2048;
/// The most crazy Arduinos in a level.
pub(crate) const MAX_CRAZIES: usize = 1_000_000;
/// The most moves in a file.
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// The most gates, buttons and crates together. Every turn looks at each.
pub(crate) const MAX_FIXTURES: usize = 1000;

/// The most rows and columns of a level that has a robot and gates, crates or a siding. It is
/// small because the robot may have to search again in any turn.
const MAX_SIDE_REROUTED: i16 = 128;

/// One puzzle: its board, who starts where, its rules and its texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
    /// A line of advice, shown beside the board.
    pub(crate) tip: Option<String>,
    /// The point of its solution, in one sentence. The player gets it as the first hint.
    pub(crate) idea: Option<String>,
    /// The fewest turns that win, as the level's file claims it.
    pub(crate) par: Option<u32>,
    /// The events that its idea is about. Its file claims that every win has them all.
    pub(crate) crux: EventSet,
    /// The keys of the win that its author intends, if one is recorded. They need not win any more.
    pub(crate) solution: Vec<Keypad>,
    pub(crate) board: Board,
    /// Its buttons and gates.
    pub(crate) circuit: Circuit,
    /// Where everyone stands before the first turn.
    pub(crate) start: Position,
    /// The pose that the robot must reach.
    pub(crate) dock: Option<Pose>,
    /// Where the robot drives instead while a button is held.
    pub(crate) siding: Option<Siding>,
    /// Whether a collision leaves a wreck.
    pub(crate) wreck_rule: bool,
    /// Whether the player can push wrecks as crates are pushed.
    pub(crate) push_wrecks: bool,
}

/// Why a level cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// It has a robot but no dock.
    NoDock,
    /// It has a dock but no robot.
    NoRobot,
    SidingWithoutRobot,
    SidingWithoutPlayer,
    /// It has crazy Arduinos but no player.
    NobodyToChase,
    /// It has buttons, gates or crates but no player.
    PartsWithoutPlayer,
    /// It has neither a player nor a robot.
    Nobody,
    /// It has both the wreck rule and a robot.
    WrecksAndRobot,
    /// It has wrecks but not the wreck rule.
    WrecksWithoutRule,
    /// It lets wrecks be pushed but lacks the wreck rule.
    PushingWithoutRule,
    /// The robot starts on the player or on a piece.
    RobotOnActor(Cell),
    RobotOnGate(Cell),
    /// The siding is on the cell of the dock.
    SidingOnDock(Cell),
    SidingOnGate(Cell),
    TooManyCrazies,
    TooManyFixtures,
    /// It is too large for a level with a robot and gates, crates or a siding.
    TooLargeToReroute,
}

impl ToLocalizedText for Flaw {
    fn to_text(&self) -> LocalizedText {
        match self {
            Self::NoDock => tr!("flaw-robot-needs-dock").into(),
            Self::NoRobot => tr!("flaw-dock-needs-robot").into(),
            Self::SidingWithoutRobot => tr!("flaw-siding-needs-robot").into(),
            Self::SidingWithoutPlayer => tr!("flaw-siding-needs-player").into(),
            Self::NobodyToChase => tr!("flaw-crazies-need-player").into(),
            Self::PartsWithoutPlayer => tr!("flaw-parts-need-player").into(),
            Self::Nobody => tr!("flaw-no-player-or-robot").into(),
            Self::WrecksAndRobot => tr!("flaw-wreck-rule-with-robot").into(),
            Self::WrecksWithoutRule => tr!("flaw-wrecks-need-rule").into(),
            Self::PushingWithoutRule => tr!("flaw-pushing-needs-wreck-rule").into(),
            Self::RobotOnActor(cell) => tr!("flaw-robot-on-actor", cell),
            Self::RobotOnGate(cell) => tr!("flaw-robot-on-gate", cell),
            Self::SidingOnDock(cell) => tr!("flaw-siding-on-dock", cell),
            Self::SidingOnGate(cell) => tr!("flaw-siding-on-gate", cell),
            Self::TooManyCrazies => tr!("flaw-too-many-crazies").into(),
            Self::TooManyFixtures => tr!("flaw-too-many-parts").into(),
            Self::TooLargeToReroute => tr!("flaw-too-large-for-parts").into(),
        }
    }
}

impl Level {
    /// A nameless level with nobody on it yet.
    pub(crate) fn empty(board: Board) -> Self {
        Self {
            name: None,
            author: None,
            tip: None,
            idea: None,
            par: None,
            crux: EventSet::EMPTY,
            solution: Vec::new(),
            board,
            circuit: Circuit::default(),
            start: Position::default(),
            dock: None,
            siding: None,
            wreck_rule: false,
            push_wrecks: false,
        }
    }

    /// A copy with only the walls, the robot and its dock.
    pub(crate) fn robot_alone(&self) -> Self {
        let start = Position { robot: self.start.robot, ..Position::default() };
        Self {
            start,
            circuit: Circuit::default(),
            siding: None,
            crux: EventSet::EMPTY,
            solution: Vec::new(),
            ..self.clone()
        }
    }

    /// A copy without the name, the other texts, the par, the crux and the solution.
    pub(crate) fn without_texts(&self) -> Self {
        Self {
            name: None,
            author: None,
            tip: None,
            idea: None,
            par: None,
            crux: EventSet::EMPTY,
            solution: Vec::new(),
            ..self.clone()
        }
    }

    /// Searches the robot's routes to its dock with every gate open and no crate, if there is a dock.
    pub(crate) fn distances(&self) -> Option<Distances> {
        self.dock.map(|dock| Distances::search(&self.board, dock))
    }

    /// Whether it starts with a piece of this kind.
    pub(crate) fn has(&self, kind: Kind) -> bool {
        self.start.pieces.cells(kind).next().is_some()
    }

    /// Whether it has anything beyond the rules of the two contests and wrecks that stay put: a
    /// button, a gate, a siding, a crate, a fast crazy Arduino, a sleeper, or wrecks that can be
    /// pushed.
    pub(crate) fn has_parts(&self) -> bool {
        let is_part = |piece: &Piece| !matches!(piece.kind, Kind::Crazy | Kind::Wreck);
        self.push_wrecks
            || self.siding.is_some()
            || !self.circuit.fixtures().is_empty()
            || self.start.pieces.iter().any(is_part)
    }

    /// Whether it has gates or crates.
    pub(crate) fn has_gates_or_crates(&self) -> bool {
        self.circuit.has_gates() || self.start.crates().next().is_some()
    }

    /// Whether play can change the robot's route: the level has gates, crates or a siding.
    pub(crate) fn can_reroute(&self) -> bool {
        self.siding.is_some() || self.has_gates_or_crates()
    }

    /// The wire of the buttons that call the robot, if there is a siding.
    #[inline]
    pub(crate) fn siding_wire(&self) -> Option<Wire> {
        self.siding.map(|siding| siding.wire)
    }

    /// The pose of the dock or of the siding, if the level has it.
    #[inline]
    pub(crate) fn pose_of(&self, goal: Goal) -> Option<Pose> {
        match goal {
            Goal::Dock => self.dock,
            Goal::Siding => self.siding.map(|siding| siding.pose),
        }
    }

    /// The buttons that start under a piece or the player, which a map cannot show.
    pub(crate) fn hidden_buttons(&self) -> impl Iterator<Item = (Cell, Wire)> {
        self.circuit.fixtures().iter().filter_map(|&(cell, fixture)| {
            let Fixture::Button(wire) = fixture else { return None };
            let is_hidden =
                self.start.player == Some(cell) || self.start.pieces.kind_on(cell).is_some();
            is_hidden.then_some((cell, wire))
        })
    }

    /// Whether the player can push a piece of this kind.
    pub(crate) fn can_push(&self, kind: Kind) -> bool {
        kind.properties().blocks || (self.push_wrecks && kind == Kind::Wreck)
    }

    /// Whether the robot is shielded in this pose, so that whatever lands on it is destroyed. The
    /// dock and the siding both shield it, whichever it aims at.
    #[inline]
    pub(crate) fn shields(&self, robot: Pose) -> bool {
        self.dock == Some(robot) || self.pose_of(Goal::Siding) == Some(robot)
    }

    /// The board as the robot meets it at the start: shut gates and crates are walls.
    pub(crate) fn board_at_start(&self) -> Board {
        let mut parts = PartsState::new(&self.board, &self.circuit);
        parts.reset_to(&self.circuit, &self.start);
        parts.update_board(&self.circuit, self.start.pieces.each_obstacle());
        parts.board().clone()
    }

    /// The first reason for which the level cannot be played, if there is any.
    pub(crate) fn flaw(&self) -> Option<Flaw> {
        let Position { player, robot, pieces } = &self.start;
        let [robot, dock] = [*robot, self.dock].map(|pose| pose.map(|pose| pose.cell));
        let siding = self.siding.map(|siding| siding.pose.cell);
        let fixtures = self.circuit.fixtures().len() + self.start.crates().count();
        let is_gate =
            |&cell: &Cell| self.circuit.fixture_on(cell).is_some_and(|found| found.is_gate());
        let is_taken = |&cell: &Cell| *player == Some(cell) || pieces.kind_on(cell).is_some();
        let is_large = self.board.rows().max(self.board.cols()) > MAX_SIDE_REROUTED;
        let flaws = [
            (robot.is_some() && dock.is_none()).then_some(Flaw::NoDock),
            (robot.is_none() && dock.is_some()).then_some(Flaw::NoRobot),
            (siding.is_some() && robot.is_none()).then_some(Flaw::SidingWithoutRobot),
            (siding.is_some() && player.is_none()).then_some(Flaw::SidingWithoutPlayer),
            (player.is_none() && self.start.crazies_left() > 0).then_some(Flaw::NobodyToChase),
            (player.is_none() && fixtures > 0).then_some(Flaw::PartsWithoutPlayer),
            (player.is_none() && robot.is_none()).then_some(Flaw::Nobody),
            (self.wreck_rule && robot.is_some()).then_some(Flaw::WrecksAndRobot),
            (!self.wreck_rule && pieces.obstacles().iter().any(|piece| piece.kind == Kind::Wreck))
                .then_some(Flaw::WrecksWithoutRule),
            (self.push_wrecks && !self.wreck_rule).then_some(Flaw::PushingWithoutRule),
            robot.filter(is_taken).map(Flaw::RobotOnActor),
            robot.filter(is_gate).map(Flaw::RobotOnGate),
            siding.filter(|&cell| dock == Some(cell)).map(Flaw::SidingOnDock),
            siding.filter(is_gate).map(Flaw::SidingOnGate),
            (self.start.crazies_left() > MAX_CRAZIES).then_some(Flaw::TooManyCrazies),
            (fixtures > MAX_FIXTURES).then_some(Flaw::TooManyFixtures),
            (is_large && robot.is_some() && self.can_reroute()).then_some(Flaw::TooLargeToReroute),
        ];
        flaws.into_iter().flatten().next()
    }
}
