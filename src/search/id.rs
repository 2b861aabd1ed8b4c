//! The IDs of generated levels, which read `MODE-DIFFICULTY-SEED`.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::localization::{MessageId, tr};

/// The sort of level that a generator makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelMode {
    /// Crazy Arduinos chase the player on a board with no walls and no robot, as in the contest
    /// problem Baekjoon 8972.
    Classic,
    /// The player must destroy the crazy Arduinos, and the robot must reach its dock.
    Escort,
    /// Only a robot and its dock among walls, as in the contest problem Baekjoon 1726.
    Maze,
    /// Like `Escort`, with gates or crates.
    Circuit,
    /// A drawn room with any of the parts, in which the robot must be steered into a ram.
    Puzzle,
}

impl LevelMode {
    pub(crate) const ALL: [Self; 5] =
        [Self::Classic, Self::Escort, Self::Maze, Self::Circuit, Self::Puzzle];

    /// The name that the window shows, in the player's language.
    pub(crate) fn label(self) -> MessageId {
        match self {
            Self::Classic => tr!("mode-classic"),
            Self::Escort => tr!("mode-escort"),
            Self::Maze => tr!("mode-maze"),
            Self::Circuit => tr!("mode-circuit"),
            Self::Puzzle => tr!("mode-puzzle"),
        }
    }

    /// The word in an ID.
    pub(crate) fn name(self) -> &'static str {
        ["classic", "escort", "maze", "circuit", "puzzle"][self as usize]
    }
}

/// How hard a generated level is. Each mode has its own measure for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name that the window shows, in the player's language.
    pub(crate) fn label(self) -> MessageId {
        [tr!("difficulty-easy"), tr!("difficulty-medium"), tr!("difficulty-hard")][self as usize]
    }

    /// The word in an ID.
    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// The name of one generated level. It gives the same level in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelId {
    pub(crate) mode: LevelMode,
    pub(crate) difficulty: Difficulty,
    pub(crate) seed: String,
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.mode.name(), self.difficulty.name(), self.seed)
    }
}

impl FromStr for LevelId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [mode, difficulty, seed] = text.trim().splitn(3, '-').collect::<Vec<&str>>()[..] else {
            return Err("an ID is MODE-DIFFICULTY-SEED, as in escort-easy-42");
        };
        if seed.is_empty() {
            return Err("the seed is missing: any text will do, as in escort-easy-42");
        }
        Ok(Self {
            mode: LevelMode::ALL
                .into_iter()
                .find(|known| known.name().eq_ignore_ascii_case(mode))
                .ok_or("the mode is classic, escort, maze, circuit or puzzle")?,
            difficulty: Difficulty::ALL
                .into_iter()
                .find(|known| known.name().eq_ignore_ascii_case(difficulty))
                .ok_or("the difficulty is easy, medium or hard")?,
            // Systems differ in how they encode Hangul and accents, and one text must be one seed.
            seed: seed.nfc().collect(),
        })
    }
}
