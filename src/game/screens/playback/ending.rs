//! Why a replay ends as it does.

use crate::formats::Problem;
use crate::game::flow::RunThrough;
use crate::rules::{Level, Loss, Outcome};
use crate::words::count;

pub(super) fn explain(played: &RunThrough, level: &Level) -> String {
    let is_input = Problem::Chase.obstacles(level).is_empty();
    let turns = played.history.orders().len();
    let Some(Loss { outcome, scene }) = played.last_turn.loss() else {
        return match played.last_turn.outcome {
            Outcome::Won => format!("Won, after {}.", count(turns, "move")),
            _ if level.start.player.is_none() => "The commands end before the dock.".into(),
            _ if !is_input => {
                format!("The moves end with {} left.", count(played.crazies_left, "crazy Arduino"))
            }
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
    if is_input {
        format!("kraj {turns}: on move {turns} {cause}")
    } else {
        format!("On move {turns} {cause}")
    }
}
