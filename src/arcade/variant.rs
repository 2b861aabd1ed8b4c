//! The kinds of game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Kind, Level};

/// No more safe teleports than this are held.
pub(crate) const MOST_SAFE_TELEPORTS: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Variant {
    #[default]
    Bsd,
    Safe,
    Overclocked,
    OverclockedEasy,
    Nightmare,
}

/// One row of the table of kinds.
pub(crate) struct Terms {
    pub(crate) name: &'static str,
    /// How many more of each come with every wave.
    pub(crate) plain: u32,
    pub(crate) fast: u32,
    pub(crate) push_wrecks: bool,
    /// Safe teleports at the start, and for each wave that is cleared.
    pub(crate) first_teleports: u32,
    pub(crate) free_teleports: u32,
    /// The points from last stands that buy another, if any do.
    pub(crate) price: Option<u32>,
}

impl Variant {
    pub(crate) const ALL: [Self; 5] =
        [Self::Bsd, Self::Safe, Self::Overclocked, Self::OverclockedEasy, Self::Nightmare];

    pub(crate) fn terms(self) -> Terms {
        let (name, plain, fast, push_wrecks, first_teleports, free_teleports, price) = match self {
            Self::Bsd => ("bsd", 10, 0, false, 0, 0, None),
            Self::Safe => ("safe", 10, 0, false, 0, 0, Some(1)),
            Self::Overclocked => ("overclocked", 8, 2, true, 1, 0, Some(1)),
            Self::OverclockedEasy => ("overclocked-easy", 8, 2, true, 2, 1, Some(1)),
            Self::Nightmare => ("nightmare", 2, 8, true, 1, 1, Some(2)),
        };
        Terms { name, plain, fast, push_wrecks, first_teleports, free_teleports, price }
    }

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::Bsd
    }

    /// The board and its rules, with nobody on it.
    pub(super) fn field(self) -> Level {
        let board = if self == Self::Bsd { Board::open(22, 59) } else { Board::open(30, 45) };
        Level { wreck_rule: true, push_wrecks: self.terms().push_wrecks, ..Level::on(board) }
    }

    /// The pieces of a wave. They stop growing at 40 in BSD robots, and else at half of the board.
    pub(super) fn army(self, wave: u32) -> impl Iterator<Item = Kind> {
        let (terms, wave) = (self.terms(), wave.min(if self == Self::Bsd { 4 } else { 67 }));
        [(Kind::Crazy, terms.plain), (Kind::Fast, terms.fast)]
            .into_iter()
            .flat_map(move |(kind, more)| std::iter::repeat_n(kind, (more * wave) as usize))
    }
}

impl FromStr for Variant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found =
            Self::ALL.into_iter().find(|variant| variant.terms().name.eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            format!("the games are {}", Self::ALL.map(|variant| variant.terms().name).join(", "))
        })
    }
}
