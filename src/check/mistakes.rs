//! The mistakes that solutions often have.

use crate::localization::{MessageId, tr};

/// A mistake that solutions often have. [`Mistake::explanation`] says what each one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    CostsInPlainQueue,
    FirstArrival,
    SeenByCell,
    CostByCell,
    JumpsWalls,
    StopsAtSeen,
    AnyFacing,
    HalfTurnCostsOne,
    NumbersAsCompass,
    GoesAnyLength,
    OneByOne,
    OnlyPairs,
    OneSurvives,
    CrowdSpares,
    TramplesCrazy,
    CountsFromZero,
    StaySkipsChase,
    StopsWhenCleared,
    SmallLeastDistance,
    SmallInfinity,
    IgnoresInput,
}

use Mistake::*;

impl Mistake {
    pub(crate) const ALL: [Self; 21] = [
        CostsInPlainQueue,
        FirstArrival,
        SeenByCell,
        CostByCell,
        JumpsWalls,
        StopsAtSeen,
        AnyFacing,
        HalfTurnCostsOne,
        NumbersAsCompass,
        GoesAnyLength,
        OneByOne,
        OnlyPairs,
        OneSurvives,
        CrowdSpares,
        TramplesCrazy,
        CountsFromZero,
        StaySkipsChase,
        StopsWhenCleared,
        SmallLeastDistance,
        SmallInfinity,
        IgnoresInput,
    ];

    /// The name in the output of `check --json` and on the command line. It never changes.
    pub(crate) fn name(self) -> &'static str {
        self.words().0
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mistake| mistake.name() == name)
    }

    /// What a student is told.
    pub(crate) fn explanation(self) -> MessageId {
        self.words().1
    }

    fn words(self) -> (&'static str, MessageId) {
        match self {
            CostsInPlainQueue => ("half-turn-in-queue", tr!("mistake-half-turn-in-queue")),
            FirstArrival => ("first-arrival", tr!("mistake-first-arrival")),
            SeenByCell => ("seen-by-cell", tr!("mistake-seen-by-cell")),
            CostByCell => ("cost-by-cell", tr!("mistake-cost-by-cell")),
            JumpsWalls => ("jumps-walls", tr!("mistake-jumps-walls")),
            StopsAtSeen => ("stops-at-seen", tr!("mistake-stops-at-seen")),
            AnyFacing => ("any-facing", tr!("mistake-any-facing")),
            HalfTurnCostsOne => ("half-turn-costs-one", tr!("mistake-half-turn-costs-one")),
            NumbersAsCompass => ("numbers-as-compass", tr!("mistake-numbers-as-compass")),
            GoesAnyLength => ("goes-any-length", tr!("mistake-goes-any-length")),
            OneByOne => ("one-by-one", tr!("mistake-one-by-one")),
            OnlyPairs => ("only-pairs", tr!("mistake-only-pairs")),
            OneSurvives => ("one-survives", tr!("mistake-one-survives")),
            CrowdSpares => ("crowd-spares", tr!("mistake-crowd-spares")),
            TramplesCrazy => ("tramples-crazy", tr!("mistake-tramples-crazy")),
            CountsFromZero => ("counts-from-zero", tr!("mistake-counts-from-zero")),
            StaySkipsChase => ("stay-skips-chase", tr!("mistake-stay-skips-chase")),
            StopsWhenCleared => ("stops-when-cleared", tr!("mistake-stops-when-cleared")),
            SmallLeastDistance => ("small-least-distance", tr!("mistake-small-least-distance")),
            SmallInfinity => ("small-infinity", tr!("mistake-small-infinity")),
            IgnoresInput => ("ignores-input", tr!("mistake-ignores-input")),
        }
    }
}
