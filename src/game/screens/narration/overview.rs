//! Describes the board as it stands.

use super::places::{place, walls};
use super::scene::BoardScene;
use super::things::BoardThing;
use crate::localization::{LocalizedText, tr};

/// So many pieces, buttons and gates are listed: the nearest. The look mode reaches the others.
const MAX_LISTED: usize = 24;

/// The size and the goal, every thing, the walls and the robot's route.
pub(super) fn whole_board(scene: &BoardScene) -> Vec<LocalizedText> {
    let level = &scene.level;
    let crazies = scene.actors.crazies_left();
    let goal = match (scene.actors.player(), level.dock) {
        (None, _) => tr!("spoken-goal-race").into(),
        (_, None) => tr!("spoken-goal-destroy", crazies),
        _ if crazies == 0 => tr!("spoken-goal-dock").into(),
        _ => tr!("spoken-goal-destroy-and-dock", crazies),
    };
    let mut sentences =
        vec![tr!("spoken-size", rows = level.board.rows(), columns = level.board.cols()), goal];
    sentences.extend(level.par.map(|par| tr!("result-par", par)));
    sentences.extend(level.wreck_rule.then(|| tr!("spoken-wreck-rule").into()));
    sentences.extend(level.push_wrecks.then(|| tr!("spoken-loose-wrecks").into()));
    sentences.extend(list_things(scene, |_| true));
    sentences.push(walls(&level.board));
    sentences.extend(scene.trip().map(|trip| trip.words()));
    sentences
}

/// Only what a turn can change, for when the game has jumped to another turn.
pub(super) fn changing_things(scene: &BoardScene) -> Vec<LocalizedText> {
    let can_change = |thing| match thing {
        BoardThing::Player | BoardThing::Robot(_) | BoardThing::Piece(_) => true,
        BoardThing::Fixture { fixture, .. } => fixture.is_gate(),
        BoardThing::Dock(_) | BoardThing::Siding(_) => false,
    };
    let mut sentences = list_things(scene, can_change);
    sentences.extend(scene.trip().map(|trip| trip.words()));
    sentences
}

/// A sentence for each thing: kind by kind, and the nearest of a kind first.
fn list_things(scene: &BoardScene, is_wanted: impl Fn(BoardThing) -> bool) -> Vec<LocalizedText> {
    let origin = scene.origin();
    let (mut listed, single): (Vec<_>, Vec<_>) = scene
        .things()
        .filter(|&(_, thing)| is_wanted(thing))
        .partition(|(_, thing)| matches!(thing, BoardThing::Piece(_) | BoardThing::Fixture { .. }));
    let left_out = listed.len().saturating_sub(MAX_LISTED);
    if left_out > 0 {
        listed.select_nth_unstable_by_key(MAX_LISTED, |&(cell, _)| (cell.steps_to(origin), cell));
        listed.truncate(MAX_LISTED);
    }
    listed.extend(single);
    listed.sort_by_key(|&(cell, thing)| (thing.rank(), cell.steps_to(origin), cell));
    let sentences = listed
        .into_iter()
        .map(|(cell, thing)| tr!("spoken-thing", name = thing.name(), place = place(cell, origin)));
    sentences.chain((left_out > 0).then(|| tr!("spoken-more-things", count = left_out))).collect()
}
