//! The variants of Arcade, and the numbers in which they differ.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::localization::{MessageId, tr};
use crate::rules::{Board, Kind, Level};

/// The most safe teleports that a player can hold. Any more that are earned are lost.
pub(crate) const MAX_SAFE_TELEPORTS: u32 = 10;

/// One of Arcade's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Variant {
    /// The rules of BSD robots, which have no safe teleports.
    #[default]
    Bsd,
    /// Plain crazy Arduinos, and safe teleports that last stands earn.
    Safe,
    /// Some crazy Arduinos are fast, and wrecks can be pushed.
    Overclocked,
    /// Like `Overclocked`, with more safe teleports.
    OverclockedEasy,
    /// Most crazy Arduinos are fast, and safe teleports cost twice as much.
    Nightmare,
}

/// The rules of one variant.
pub(crate) struct VariantRules {
    /// Its name on the command line.
    pub(crate) name: &'static str,
    /// How many more plain crazy Arduinos come with each wave.
    pub(crate) plain: u32,
    /// How many more fast ones come with each wave.
    pub(crate) fast: u32,
    pub(crate) push_wrecks: bool,
    /// The safe teleports that a run starts with.
    pub(crate) first_teleports: u32,
    /// The safe teleports that each cleared wave gives.
    pub(crate) free_teleports: u32,
    /// The credit from last stands that buys one safe teleport, or `None` if there are none to buy.
    pub(crate) price: Option<u32>,
}

impl Variant {
    pub(crate) const ALL: [Self; 5] =
        [Self::Bsd, Self::Safe, Self::Overclocked, Self::OverclockedEasy, Self::Nightmare];

    pub(crate) fn rules(self) -> VariantRules {
        let (name, plain, fast, push_wrecks, first_teleports, free_teleports, price) = match self {
            Self::Bsd => ("bsd", 10, 0, false, 0, 0, None),
            Self::Safe => ("safe", 10, 0, false, 0, 0, Some(1)),
            Self::Overclocked => ("overclocked", 8, 2, true, 1, 0, Some(1)),
            Self::OverclockedEasy => ("overclocked-easy", 8, 2, true, 2, 1, Some(1)),
            Self::Nightmare => ("nightmare", 2, 8, true, 1, 1, Some(2)),
        };
        VariantRules { name, plain, fast, push_wrecks, first_teleports, free_teleports, price }
    }

    /// The name that the window shows.
    pub(crate) fn label(self) -> MessageId {
        match self {
            Self::Bsd => tr!("arcade-game-bsd"),
            Self::Safe => tr!("arcade-game-safe"),
            Self::Overclocked => tr!("arcade-game-overclocked"),
            Self::OverclockedEasy => tr!("arcade-game-overclocked-easy"),
            Self::Nightmare => tr!("arcade-game-nightmare"),
        }
    }

    /// It takes a reference, so that serde can use it to leave the default out of a file.
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::Bsd
    }

    /// The board and its rules, with nobody on it.
    pub(super) fn empty_level(self) -> Level {
        let board = if self == Self::Bsd { Board::open(22, 59) } else { Board::open(30, 45) };
        Level { wreck_rule: true, push_wrecks: self.rules().push_wrecks, ..Level::empty(board) }
    }

    /// The crazy Arduinos of a wave, which counts from 1. Their number stops growing at 40 under
    /// the rules of BSD robots, and otherwise when they would fill half of the board.
    pub(super) fn crazies_of_wave(self, wave: u32) -> impl Iterator<Item = Kind> {
        let rules = self.rules();
        let wave = wave.min(if self == Self::Bsd { 4 } else { 67 });
        [(Kind::Crazy, rules.plain), (Kind::Fast, rules.fast)]
            .into_iter()
            .flat_map(move |(kind, more)| std::iter::repeat_n(kind, (more * wave) as usize))
    }
}

impl FromStr for Variant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found =
            Self::ALL.into_iter().find(|variant| variant.rules().name.eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            format!("the games are {}", Self::ALL.map(|variant| variant.rules().name).join(", "))
        })
    }
}
