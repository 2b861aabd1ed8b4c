//! The robot: its pose, its commands, and how it chooses among them.

use std::fmt;

use super::{Board, Cell, Keypad};
use crate::words::{Phrase, say};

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

    /// Facing the other way. A route from one pose to another is one back between their reverses.
    pub(crate) fn reversed(self) -> Self {
        Self::new(self.cell, self.facing.left().left())
    }

    /// The cell `steps` straight ahead.
    pub(crate) fn ahead(self, steps: i16) -> Cell {
        let (rows, cols) = [(-1, 0), (0, 1), (1, 0), (0, -1)][self.facing as usize];
        self.cell.offset(rows * steps, cols * steps)
    }
}

/// What the robot does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Go3,
    Go2,
    Go1,
    Left,
    Right,
    Wait,
}

impl Command {
    /// The commands that change the pose, in the order in which the robot prefers them.
    pub(crate) const PREFERRED: [Self; 5] =
        [Self::Go3, Self::Go2, Self::Go1, Self::Left, Self::Right];

    /// The keys with which a person gives the commands, in a race and in its file.
    const KEYS: [(Keypad, Self); 5] = [
        (Keypad::DownLeft, Self::Go1),
        (Keypad::Down, Self::Go2),
        (Keypad::DownRight, Self::Go3),
        (Keypad::Left, Self::Left),
        (Keypad::Right, Self::Right),
    ];

    pub(crate) fn from_key(key: Keypad) -> Option<Self> {
        Self::KEYS.into_iter().find_map(|(its, command)| (its == key).then_some(command))
    }

    pub(crate) fn key(self) -> Option<Keypad> {
        Self::KEYS.into_iter().find_map(|(key, command)| (command == self).then_some(key))
    }

    pub(crate) fn length(self) -> i16 {
        match self {
            Self::Go3 => 3,
            Self::Go2 => 2,
            Self::Go1 => 1,
            Self::Left | Self::Right | Self::Wait => 0,
        }
    }

    pub(crate) fn label(self) -> Phrase {
        [
            say!("command-go-3"),
            say!("command-go-2"),
            say!("command-go-1"),
            say!("command-left"),
            say!("command-right"),
            say!("command-wait"),
        ][self as usize]
    }

    /// The cells that the robot crosses or stops on. It rams whatever is there.
    pub(crate) fn path(self, from: Pose) -> impl Iterator<Item = Cell> {
        (1..self.length() + 1).map(move |steps| from.ahead(steps))
    }

    /// The cells of [`Command::path`] as an area, unless there are none.
    #[inline]
    pub(crate) fn swath(self, from: Pose) -> Option<Swath> {
        let (first, last) = (from.ahead(1), from.ahead(self.length()));
        (self.length() > 0).then(|| Swath(first.min(last), first.max(last)))
    }

    pub(crate) fn crosses(self, from: Pose, cell: Cell) -> bool {
        self.swath(from).is_some_and(|swath| swath.contains(cell))
    }

    /// Whether the command keeps clear of walls and of the board's edge.
    pub(crate) fn fits(self, board: &Board, from: Pose) -> bool {
        self.path(from).all(|cell| board.is_floor(cell))
    }

    pub(crate) fn apply(self, from: Pose) -> Pose {
        let facing: Facing = match self {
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

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A straight line of cells, from its top left end to the other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swath(Cell, Cell);

impl Swath {
    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.0.row..=self.1.row).contains(&cell.row)
            && (self.0.col..=self.1.col).contains(&cell.col)
    }
}

/// The commands that bring the robot one command nearer to its dock from some pose.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Choices(pub(super) [bool; 5]);

impl Choices {
    /// The first of them that keeps clear of the player.
    pub(crate) fn pick(self, from: Pose, player: Option<Cell>) -> Command {
        let is_clear = |command: Command| player.is_none_or(|cell| !command.crosses(from, cell));
        Command::PREFERRED
            .into_iter()
            .find(|&command| self.0[command as usize] && is_clear(command))
            .unwrap_or(Command::Wait)
    }
}
