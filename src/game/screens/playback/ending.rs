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
            Outcome::Won => say!("ending-won-after", turns),
            _ if level.start.player.is_none() => say!("ending-commands-end-before").into(),
            _ if is_contest_input => say!("ending-moves-end-with", left),
            _ => say!("ending-moves-end-with-left", left),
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
        _ if from == scene => say!("ending-on-move-player", turns, scene),
        (Outcome::Caught, 1) => say!("ending-on-move-crazy", turns, from, scene),
        (_, 1) => say!("ending-on-move-crazy-arduino", turns, from, scene),
        (Outcome::Caught, _) => say!("ending-on-move-crazy-arduinos", turns, culprits, scene),
        _ => say!("ending-on-move-crazy-arduinos-reached", turns, culprits, scene),
    };
    cause.and(is_contest_input.then(|| say!("ending-so-answer-kraj", turns)))
}
