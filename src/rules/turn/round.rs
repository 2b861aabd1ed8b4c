//! The two rounds of chasing and colliding that a turn can have.

use crate::rules::{Kind, Phase};

/// One chase and the collisions after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Round {
    /// Every crazy Arduino that is awake steps.
    First,
    /// Only the fast ones step.
    Second,
}

impl Round {
    /// Whether a piece of this kind takes a step in this round. A sleeper is a kind with no steps.
    #[inline]
    pub(super) fn moves(self, kind: Kind) -> bool {
        let steps_needed = match self {
            Self::First => 1,
            Self::Second => 2,
        };
        kind.properties().steps >= steps_needed
    }

    #[inline]
    pub(super) fn chase_phase(self) -> Phase {
        match self {
            Self::First => Phase::Chase,
            Self::Second => Phase::ChaseAgain,
        }
    }

    #[inline]
    pub(super) fn collide_phase(self) -> Phase {
        match self {
            Self::First => Phase::Collide,
            Self::Second => Phase::CollideAgain,
        }
    }
}

/// Whether any of these pieces takes a second step. If none does, that round would change nothing.
#[inline(always)]
pub(crate) fn needs_second_round(mut kinds: impl Iterator<Item = Kind>) -> bool {
    kinds.any(|kind| Round::Second.moves(kind))
}
