//! The name of each thing that can be on a cell, and what it does.

use super::places::direction;
use crate::localization::{LocalizedText, tr};
use crate::rules::{Facing, Fixture, Kind, Level, Siding};

/// Something on a cell of the floor.
#[derive(Clone, Copy)]
pub(super) enum BoardThing {
    Player,
    Robot(Facing),
    Piece(Kind),
    Dock(Facing),
    Siding(Siding),
    /// It is engaged if it is a held button or a shut gate.
    Fixture {
        fixture: Fixture,
        engaged: bool,
    },
}

impl BoardThing {
    /// Its place in a list of things: first what moves, and last what is built into the floor.
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Player => 0,
            Self::Piece(kind) if kind.properties().is_crazy => 1,
            Self::Robot(_) => 2,
            Self::Piece(_) => 3,
            Self::Dock(_) => 4,
            Self::Siding(_) => 5,
            Self::Fixture { fixture: Fixture::Button(_), .. } => 6,
            Self::Fixture { .. } => 7,
        }
    }

    /// Its name, with its facing or its state.
    pub(super) fn name(self) -> LocalizedText {
        match self {
            Self::Player => tr!("spoken-you").into(),
            Self::Robot(facing) => tr!("spoken-robot", facing = direction(facing)),
            Self::Piece(Kind::Crazy) => tr!("spoken-crazy").into(),
            Self::Piece(Kind::Fast) => tr!("spoken-fast").into(),
            Self::Piece(Kind::Sleeper) => tr!("spoken-sleeper").into(),
            Self::Piece(Kind::Crate) => tr!("piece-crate").into(),
            Self::Piece(Kind::Wreck) => tr!("piece-wreck").into(),
            Self::Dock(facing) => tr!("spoken-dock", facing = direction(facing)),
            Self::Siding(Siding { pose, wire }) => {
                tr!("spoken-siding", wire = wire.number(), facing = direction(pose.facing))
            }
            Self::Fixture { fixture, engaged } => {
                let wire = fixture.wire().number();
                match (fixture.is_gate(), engaged) {
                    (true, true) => tr!("spoken-shut-gate", wire),
                    (true, false) => tr!("spoken-open-gate", wire),
                    (false, true) => tr!("spoken-held-button", wire),
                    (false, false) => tr!("spoken-button", wire),
                }
            }
        }
    }

    /// The rule that it follows in `level`.
    pub(super) fn rule(self, level: &Level) -> LocalizedText {
        match self {
            Self::Player => tr!("look-rule-player").into(),
            Self::Robot(_) => tr!("look-rule-robot").into(),
            Self::Piece(Kind::Crazy) => tr!("look-rule-crazy").into(),
            Self::Piece(Kind::Fast) => tr!("look-rule-fast").into(),
            Self::Piece(Kind::Sleeper) => tr!("look-rule-sleeper").into(),
            Self::Piece(Kind::Crate) => tr!("look-rule-crate").into(),
            Self::Piece(Kind::Wreck) if level.push_wrecks => tr!("look-rule-loose-wreck").into(),
            Self::Piece(Kind::Wreck) => tr!("look-rule-wreck").into(),
            Self::Dock(_) => tr!("look-rule-dock").into(),
            Self::Siding(siding) => tr!("look-rule-siding", wire = siding.wire.number()),
            Self::Fixture { fixture, .. } => {
                let wire = fixture.wire().number();
                match fixture {
                    Fixture::Button(_) => tr!("look-rule-button").into(),
                    Fixture::Gate(_) => tr!("look-rule-gate", wire),
                    Fixture::InvertedGate(_) => tr!("look-rule-inverted-gate", wire),
                }
            }
        }
    }
}
