//! What a screen asks of the view, and the order in which the view works.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::frame::GameSystems;
use crate::rules::Cell;
use crate::search::Lesson;

pub(super) fn plugin(app: &mut App) {
    use ViewSystems::*;
    app.init_resource::<ViewOptions>();
    app.configure_sets(
        Update,
        (StartTurn, MoveSprites, MoveCamera, StartEffects).chain().in_set(GameSystems::Animate),
    );
    app.add_systems(Update, reset.in_set(GameSystems::Observe));
}

/// The parts of [`GameSystems::Animate`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ViewSystems {
    StartTurn,
    MoveSprites,
    MoveCamera,
    /// This comes last, because effects start only on the cells that are in view.
    StartEffects,
}

/// What the screen wants on the board this frame, besides the actors. It is set in
/// [`GameSystems::React`].
#[derive(Resource, Default)]
pub(crate) struct ViewOptions {
    pub(crate) route: bool,
    /// A preview shows another route, so this one fades.
    pub(crate) route_is_doubted: bool,
    pub(crate) search: Option<SearchView>,
    /// The search to show in place of the robot's own, and its step.
    pub(crate) lesson: Option<(Arc<Lesson>, usize)>,
    /// The board takes the panel's room too.
    pub(crate) is_wide: bool,
    /// What the screen keeps for itself above and below the board, in the units of the widgets.
    pub(crate) bars: (f32, f32),
    /// Cells are large enough to read, whatever the size of the board.
    pub(crate) close_up: bool,
    /// The board is scenery, and makes no sound.
    pub(crate) backdrop: bool,
    /// A large board is shown whole, instead of the part around the actor.
    pub(crate) overview: bool,
    /// The view follows this cell instead of an actor.
    pub(crate) cursor: Option<Cell>,
}

fn reset(mut view_options: ResMut<ViewOptions>) {
    *view_options = ViewOptions::default();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SearchView {
    /// The poses up to `wave` commands from the dock, of `last` in all.
    Spreading { wave: u32, last: u32 },
    /// All of them, faintly.
    Finished { last: u32 },
    /// The cells that a robot without a route can reach.
    Reach,
}

impl SearchView {
    pub(super) fn numbers(self, is_lesson: bool) -> Vec4 {
        let numbers = match self {
            Self::Spreading { wave, last } => Vec4::new(1.0, wave as f32, last as f32, 0.0),
            Self::Finished { last } => Vec4::new(2.0, last as f32, last as f32, 0.0),
            Self::Reach => Vec4::new(3.0, 0.0, 0.0, 0.0),
        };
        numbers.with_w(is_lesson.into())
    }
}
