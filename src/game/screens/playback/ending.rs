//! Why a replay ends as it does.

use crate::game::flow::RunThrough;
use crate::rules::{Loss, Outcome};
use crate::words::count;

pub(super) fn explain(played: &RunThrough) -> String {
    let turns = played.history.orders().len();
    let Some(Loss { outcome, scene }) = played.last_turn.loss() else {
        return match played.last_turn.outcome {
            Outcome::Won => format!("Won, after {}.", count(turns, "move")),
            _ => format!(
                "The moves end with {} left, so the answer is this map.",
                count(played.crazies_left, "crazy Arduino")
            ),
        };
    };
    let victim = if outcome == Outcome::Caught { "player" } else { "robot" };
    let culprits = played.last_turn.culprits();
    let cause = match (culprits.iter().find(|track| track.start == scene), &culprits[..]) {
        (Some(track), _) => {
            format!("the player stepped onto the {} at {scene}.", track.kind.traits().name)
        }
        (_, [track]) => {
            let (name, from) = (track.kind.traits().name, track.start);
            format!("the {name} from {from} reached the {victim} at {scene}.")
        }
        _ => format!(
            "{} crazy Arduinos reached the {victim} at {scene}. That comes before their collision.",
            culprits.len()
        ),
    };
    format!("kraj {turns}: on move {turns} {cause}")
}
