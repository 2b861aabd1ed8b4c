//! Puts the events that every win of a level has into words, as the level's first hint.

use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{EventSet, TurnEvent};

/// The most events that a hint names. More would be hard to keep in mind.
pub(crate) const MAX_IDEA_EVENTS: usize = 3;

/// Every event with its clause, the most telling first. How the robot is steered comes first, and
/// then what a player is least likely to think of.
const CLAUSES: [(TurnEvent, MessageId); TurnEvent::ALL.len()] = [
    (TurnEvent::Call, tr!("idea-call")),
    (TurnEvent::Detour, tr!("idea-detour")),
    (TurnEvent::HoldCrazy, tr!("idea-hold-crazy")),
    (TurnEvent::HoldCrate, tr!("idea-hold-crate")),
    (TurnEvent::HoldRobot, tr!("idea-hold-robot")),
    (TurnEvent::Gate, tr!("idea-gate")),
    (TurnEvent::Crush, tr!("idea-crush")),
    (TurnEvent::Shield, tr!("idea-shield")),
    (TurnEvent::Wreck, tr!("idea-wreck")),
    (TurnEvent::Collision, tr!("idea-collision")),
    (TurnEvent::Block, tr!("idea-block")),
    (TurnEvent::Prop, tr!("idea-prop")),
    (TurnEvent::Wake, tr!("idea-wake")),
    (TurnEvent::Ram, tr!("idea-ram")),
    (TurnEvent::Push, tr!("idea-push")),
    (TurnEvent::HoldPlayer, tr!("idea-hold-player")),
];

/// One sentence which says that every win has the most telling of these events, or `None` if there
/// is no event.
pub(crate) fn idea_from_events(always: EventSet) -> Option<LocalizedText> {
    let mut clauses = CLAUSES
        .into_iter()
        .filter(|&(event, _)| always.contains(event))
        .map(|(_, clause)| clause)
        .take(MAX_IDEA_EVENTS);
    let first = clauses.next()?;
    Some(match (clauses.next(), clauses.next()) {
        (Some(second), Some(third)) => tr!("idea-of-three-events", first, second, third),
        (Some(second), None) => tr!("idea-of-two-events", first, second),
        (None, _) => tr!("idea-of-one-event", first),
    })
}
