//! A level: a board, who starts where, and what to call it.

use super::{Board, Cell, Circuit, Distances, Kind, Pose, Position};
use crate::words::{Named, Words, say};

/// The most rows, and the most columns.
pub(crate) const MAX_SIDE: i16 = 2048;
pub(crate) const MAX_CRAZIES: usize = 1_000_000;
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// The most gates, buttons and crates together. Every turn looks at each.
pub(crate) const MAX_FIXTURES: usize = 1000;

/// The most rows and columns with a robot and gates or crates, since it may search again in any turn.
const MAX_SIDE_REROUTED: i16 = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
    /// A line of advice, shown beside the board.
    pub(crate) tip: Option<String>,
    /// What its win comes down to, in one sentence: the first hint.
    pub(crate) idea: Option<String>,
    /// The fewest turns that win, as the level's file claims it.
    pub(crate) par: Option<u32>,
    pub(crate) board: Board,
    pub(crate) circuit: Circuit,
    pub(crate) start: Position,
    pub(crate) dock: Option<Pose>,
    pub(crate) wreck_rule: bool,
    pub(crate) push_wrecks: bool,
}

/// Why a level cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoDock,
    NoRobot,
    NobodyToChase,
    PartsWithoutPlayer,
    Nobody,
    WrecksAndRobot,
    WrecksWithoutRule,
    PushingWithoutRule,
    RobotOnActor(Cell),
    RobotOnGate(Cell),
    TooManyCrazies,
    TooManyFixtures,
    TooLargeToReroute,
}

impl Named for Flaw {
    fn words(&self) -> Words {
        match self {
            Self::NoDock => say!("flaw-robot-needs-dock").into(),
            Self::NoRobot => say!("flaw-dock-needs-robot").into(),
            Self::NobodyToChase => say!("flaw-crazy-arduinos-need").into(),
            Self::PartsWithoutPlayer => say!("flaw-gates-buttons-crates").into(),
            Self::Nobody => say!("flaw-level-needs-player").into(),
            Self::WrecksAndRobot => say!("flaw-level-with-wreck").into(),
            Self::WrecksWithoutRule => say!("flaw-wrecks-on-map").into(),
            Self::PushingWithoutRule => say!("flaw-pushing-wrecks-needs").into(),
            Self::RobotOnActor(cell) => say!("flaw-robot-starts-on", cell),
            Self::RobotOnGate(cell) => say!("flaw-robot-starts-on-gate", cell),
            Self::TooManyCrazies => say!("flaw-there-are-more").into(),
            Self::TooManyFixtures => say!("flaw-there-are-more-than").into(),
            Self::TooLargeToReroute => say!("flaw-with-robot-gates").into(),
        }
    }
}

impl Level {
    /// A nameless level with nobody on it yet.
    pub(crate) fn on(board: Board) -> Self {
        Self {
            name: None,
            author: None,
            tip: None,
            idea: None,
            par: None,
            board,
            circuit: Circuit::default(),
            start: Position::default(),
            dock: None,
            wreck_rule: false,
            push_wrecks: false,
        }
    }

    /// The level's robot alone, among its walls.
    pub(crate) fn robot_alone(&self) -> Self {
        let start = Position { robot: self.start.robot, ..Position::default() };
        Self { start, circuit: Circuit::default(), ..self.clone() }
    }

    /// The board and its rules alone, without a word or a par.
    pub(crate) fn bare(&self) -> Self {
        Self { name: None, author: None, tip: None, idea: None, par: None, ..self.clone() }
    }

    /// Searches the robot's routes with every gate open and no crate, if there is a dock.
    pub(crate) fn distances(&self) -> Option<Distances> {
        self.dock.map(|dock| Distances::search(&self.board, dock))
    }

    pub(crate) fn has(&self, kind: Kind) -> bool {
        self.start.pieces.cells(kind).next().is_some()
    }

    /// Whether it has a piece, a fixture or a rule that the first format of the level file lacks.
    pub(crate) fn has_parts(&self) -> bool {
        self.push_wrecks
            || !self.circuit.fixtures().is_empty()
            || self.start.pieces.iter().any(|piece| piece.kind.traits().is_part)
    }

    /// Whether it has gates or crates.
    pub(crate) fn has_blocks(&self) -> bool {
        self.circuit.has_gates() || self.start.blocks().next().is_some()
    }

    pub(crate) fn can_push(&self, kind: Kind) -> bool {
        kind.traits().blocks || (self.push_wrecks && kind == Kind::Wreck)
    }

    /// For each fixture, whether it is closed when the pieces stand as in `position`.
    pub(crate) fn closed(&self, position: &Position) -> Vec<bool> {
        let mut closed = Vec::new();
        if !self.circuit.fixtures().is_empty() {
            self.circuit.settle(position.occupants(), &mut closed);
        }
        closed
    }

    pub(crate) fn flaw(&self) -> Option<Flaw> {
        let Position { player, robot, pieces } = &self.start;
        let [robot, dock] = [*robot, self.dock].map(|pose| pose.map(|pose| pose.cell));
        let fixtures = self.circuit.fixtures().len() + self.start.blocks().count();
        let is_gate = |&cell: &Cell| self.circuit.on(cell).is_some_and(|found| found.is_gate());
        let is_taken = |&cell: &Cell| *player == Some(cell) || pieces.kind_on(cell).is_some();
        let is_large = self.board.rows().max(self.board.cols()) > MAX_SIDE_REROUTED;
        let flaws = [
            (robot.is_some() && dock.is_none()).then_some(Flaw::NoDock),
            (robot.is_none() && dock.is_some()).then_some(Flaw::NoRobot),
            (player.is_none() && self.start.crazies_left() > 0).then_some(Flaw::NobodyToChase),
            (player.is_none() && fixtures > 0).then_some(Flaw::PartsWithoutPlayer),
            (player.is_none() && robot.is_none()).then_some(Flaw::Nobody),
            (self.wreck_rule && robot.is_some()).then_some(Flaw::WrecksAndRobot),
            (!self.wreck_rule && pieces.obstacles().iter().any(|piece| piece.kind == Kind::Wreck))
                .then_some(Flaw::WrecksWithoutRule),
            (self.push_wrecks && !self.wreck_rule).then_some(Flaw::PushingWithoutRule),
            robot.filter(is_taken).map(Flaw::RobotOnActor),
            robot.filter(is_gate).map(Flaw::RobotOnGate),
            (self.start.crazies_left() > MAX_CRAZIES).then_some(Flaw::TooManyCrazies),
            (fixtures > MAX_FIXTURES).then_some(Flaw::TooManyFixtures),
            (is_large && robot.is_some() && self.has_blocks()).then_some(Flaw::TooLargeToReroute),
        ];
        flaws.into_iter().flatten().next()
    }
}
