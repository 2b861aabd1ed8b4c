//! Why a replay ends as it does.

use crate::formats::Problem;
use crate::game::navigation::ReplayResult;
use crate::localization::{LocalizedText, tr};
use crate::rules::{Level, Loss, Outcome};

/// Says how the replay ends and, for a loss, who caused it. For a level that is valid input for the
/// contest problem, it also gives the contest's answer.
pub(super) fn explain_ending(played: &ReplayResult, level: &Level) -> LocalizedText {
    let is_contest_input = Problem::Chase.obstacles(level).is_empty();
    let turns = played.history.orders().len();
    let left = played.crazies_left;
    let Some(Loss { outcome, cell: scene }) = played.last_turn.loss() else {
        return match played.last_turn.outcome {
            Outcome::Won => tr!("replay-end-won", turns),
            _ if level.start.player.is_none() => tr!("replay-end-not-docked").into(),
            _ if is_contest_input => tr!("replay-end-answer-is-map", left),
            _ => tr!("replay-end-crazies-left", left),
        };
    };
    let culprits = played.last_turn.culprits();
    // A culprit that began the turn on the scene of the loss comes first: the player walked into it.
    let from = culprits
        .iter()
        .map(|track| track.start)
        .min_by_key(|&start| start != scene)
        .unwrap_or(scene);
    let culprits = culprits.len();
    let cause = match (outcome, culprits) {
        _ if from == scene => tr!("replay-end-stepped-on-crazy", turns, scene),
        (Outcome::Caught, 1) => tr!("replay-end-caught-by-one", turns, from, scene),
        (_, 1) => tr!("replay-end-wrecked-by-one", turns, from, scene),
        (Outcome::Caught, _) => tr!("replay-end-caught-by-several", turns, culprits, scene),
        _ => tr!("replay-end-wrecked-by-several", turns, culprits, scene),
    };
    cause.and(is_contest_input.then(|| tr!("replay-end-answer-is-kraj", turns)))
}
