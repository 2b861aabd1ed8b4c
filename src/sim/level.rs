//! The resources that describe the level on the board, apart from its actors.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{Board, Level, PartsState};

pub(super) fn plugin(app: &mut App) {
    // These stand in until a level is loaded.
    let board = Board::open(1, 1);
    app.insert_resource(LoadedLevel(Level::empty(board.clone()).into()));
    app.insert_resource(Terrain(board));
    app.init_resource::<LevelParts>();
}

/// The level as it was loaded, for its rules and its circuit. Where everyone stands now is not
/// here.
#[derive(Resource, Deref)]
pub(crate) struct LoadedLevel(pub(super) Arc<Level>);

/// The level's floor and walls. Loading a level with the same walls does not mark this as changed,
/// so what is worked out from them can be kept.
#[derive(Resource, PartialEq, Deref)]
pub(crate) struct Terrain(pub(super) Board);

/// The present state of the buttons, gates and crates. It is `None` in a level without parts.
#[derive(Resource, Default)]
pub(super) struct LevelParts(pub(super) Option<PartsState>);

/// A run condition for the systems that only a level with parts needs.
pub(super) fn has_parts(parts: Res<LevelParts>) -> bool {
    parts.0.is_some()
}
