//! Why a replay ends as it does.

use crate::formats::Problem;
use crate::game::navigation::ReplayResult;
use crate::rules::{Level, Loss, Outcome};
use crate::words::{Words, say};

/// Says how the replay ends and, for a loss, who caused it. For a level that is valid input for the
/// contest problem, it also gives the contest's answer.
pub(super) fn explain_ending(played: &ReplayResult, level: &Level) -> Words {
    let is_contest_input = Problem::Chase.obstacles(level).is_empty();
    let turns = played.history.orders().len();
    let left = played.crazies_left;
    let Some(Loss { outcome, scene }) = played.last_turn.loss() else {
        return match played.last_turn.outcome {
            Outcome::Won => say!("replay-end-won", turns),
            _ if level.start.player.is_none() => say!("replay-end-not-docked").into(),
            _ if is_contest_input => say!("replay-end-answer-is-map", left),
            _ => say!("replay-end-crazies-left", left),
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
        _ if from == scene => say!("replay-end-stepped-on-crazy", turns, scene),
        (Outcome::Caught, 1) => say!("replay-end-caught-by-one", turns, from, scene),
        (_, 1) => say!("replay-end-wrecked-by-one", turns, from, scene),
        (Outcome::Caught, _) => say!("replay-end-caught-by-several", turns, culprits, scene),
        _ => say!("replay-end-wrecked-by-several", turns, culprits, scene),
    };
    cause.and(is_contest_input.then(|| say!("replay-end-answer-is-kraj", turns)))
}
