//! The robot: its pose, its commands, and how it chooses among them.

use std::fmt;

use super::{Board, Cell, Keypad};
use crate::localization::{LocalizedText, MessageId, ToLocalizedText, tr};

/// The four ways to face, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The name in files and in the output of commands.
    pub(crate) fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Reads a name or its first letter, in any case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|facing| {
            name.eq_ignore_ascii_case(facing.name())
                || name.eq_ignore_ascii_case(&facing.name()[..1])
        })
    }
}

/// A cell and a facing: one state of the robot's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pose {
    pub(crate) cell: Cell,
    pub(crate) facing: Facing,
}

impl Pose {
    pub(crate) const fn new(cell: Cell, facing: Facing) -> Self {
        Self { cell, facing }
    }

    /// The same cell, facing the other way. A route from A to B, driven backwards, is a route from
    /// B reversed to A reversed.
    pub(crate) fn reversed(self) -> Self {
        Self::new(self.cell, self.facing.left().left())
    }

    /// The cell `steps` straight ahead.
    #[inline]
    pub(crate) fn ahead(self, steps: i16) -> Cell {
        let (rows, cols) = [(-1, 0), (0, 1), (1, 0), (0, -1)][self.facing as usize];
        self.cell.offset(rows * steps, cols * steps)
    }
}

impl ToLocalizedText for Pose {
    fn to_text(&self) -> LocalizedText {
        let facings = [tr!("pose-north"), tr!("pose-east"), tr!("pose-south"), tr!("pose-west")];
        tr!("pose", cell = self.cell, facing = facings[self.facing as usize])
    }
}

/// What the robot does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RobotCommand {
    Go3,
    Go2,
    Go1,
    Left,
    Right,
    Wait,
}

impl RobotCommand {
    /// The commands that change the pose, in the order in which the robot prefers them.
    pub(crate) const PREFERRED: [Self; 5] =
        [Self::Go3, Self::Go2, Self::Go1, Self::Left, Self::Right];

    /// The keys with which a person drives the robot, in a level without a player.
    const KEYS: [(Keypad, Self); 5] = [
        (Keypad::DownLeft, Self::Go1),
        (Keypad::Down, Self::Go2),
        (Keypad::DownRight, Self::Go3),
        (Keypad::Left, Self::Left),
        (Keypad::Right, Self::Right),
    ];

    /// The command that a key gives when a person drives the robot.
    pub(crate) fn from_key(key: Keypad) -> Option<Self> {
        Self::KEYS.into_iter().find_map(|(its_key, command)| (its_key == key).then_some(command))
    }

    /// The inverse of [`RobotCommand::from_key`].
    pub(crate) fn key(self) -> Option<Keypad> {
        Self::KEYS.into_iter().find_map(|(key, command)| (command == self).then_some(key))
    }

    /// How many cells the robot moves.
    pub(crate) fn length(self) -> i16 {
        match self {
            Self::Go3 => 3,
            Self::Go2 => 2,
            Self::Go1 => 1,
            Self::Left | Self::Right | Self::Wait => 0,
        }
    }

    /// The name that the window shows, in the player's language.
    pub(crate) fn label(self) -> MessageId {
        [
            tr!("command-go-3"),
            tr!("command-go-2"),
            tr!("command-go-1"),
            tr!("command-left"),
            tr!("command-right"),
            tr!("command-wait"),
        ][self as usize]
    }

    /// The cells that the robot crosses or stops on. It rams whatever is there.
    pub(crate) fn path(self, from: Pose) -> impl Iterator<Item = Cell> {
        (1..self.length() + 1).map(move |steps| from.ahead(steps))
    }

    /// The cells of [`RobotCommand::path`] in a form that is quick to test, or `None` if there are none.
    #[inline]
    pub(crate) fn line(self, from: Pose) -> Option<CellLine> {
        let first = from.ahead(1);
        let last = from.ahead(self.length());
        (self.length() > 0).then(|| CellLine(first.min(last), first.max(last)))
    }

    /// Whether the robot enters or crosses `cell`.
    pub(crate) fn crosses(self, from: Pose, cell: Cell) -> bool {
        self.line(from).is_some_and(|line| line.contains(cell))
    }

    /// Whether the command keeps clear of walls and of the board's edge.
    pub(crate) fn fits(self, board: &Board, from: Pose) -> bool {
        self.path(from).all(|cell| board.is_floor(cell))
    }

    /// The pose after the command, whatever is in the way.
    pub(crate) fn apply(self, from: Pose) -> Pose {
        let facing = match self {
            Self::Left => from.facing.left(),
            Self::Right => from.facing.right(),
            _ => from.facing,
        };
        Pose::new(from.ahead(self.length()), facing)
    }

    pub(crate) fn name(self) -> &'static str {
        ["go 3", "go 2", "go 1", "left", "right", "wait"][self as usize]
    }
}

impl fmt::Display for RobotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A horizontal or vertical line of cells, given by its top left end and its other end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellLine(Cell, Cell);

impl CellLine {
    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.0.row..=self.1.row).contains(&cell.row)
            && (self.0.col..=self.1.col).contains(&cell.col)
    }
}

/// The commands that bring the robot one command nearer to its goal from some pose. There is a flag
/// for each of [`RobotCommand::PREFERRED`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BestCommands(pub(super) [bool; 5]);

impl BestCommands {
    /// Just this command, for a robot that a person drives.
    pub(crate) fn only(command: RobotCommand) -> Self {
        Self(RobotCommand::PREFERRED.map(|other| other == command))
    }

    /// The first of these commands that keeps clear of the player, or `wait` if none does.
    #[inline]
    pub(crate) fn pick(self, from: Pose, player: Option<Cell>) -> RobotCommand {
        let is_clear =
            |command: RobotCommand| player.is_none_or(|cell| !command.crosses(from, cell));
        RobotCommand::PREFERRED
            .into_iter()
            .find(|&command| self.0[command as usize] && is_clear(command))
            .unwrap_or(RobotCommand::Wait)
    }
}
