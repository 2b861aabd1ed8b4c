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
    app.add_systems(Update, reset_view_options.in_set(GameSystems::Observe));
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

/// What the screen wants on the board in this frame, besides the actors. It is reset in every
/// frame, and screens set it in [`GameSystems::React`].
#[derive(Resource, Default)]
pub(crate) struct ViewOptions {
    /// Whether the robot's route is drawn.
    pub(crate) shows_route: bool,
    /// A preview shows another route, so this one fades.
    pub(crate) is_route_faded: bool,
    /// How the robot's search is drawn, if it is.
    pub(crate) search: Option<SearchView>,
    /// A step-by-step search to show in place of the robot's own, and the step that it is at.
    pub(crate) lesson: Option<(Arc<Lesson>, usize)>,
    /// Whether the board also takes the room of the side panel.
    pub(crate) is_full_width: bool,
    /// The room at the right that such a board leaves free all the same, in UI units.
    pub(crate) side_width: f32,
    /// The heights of the screen's bars above and below the board, in UI units.
    pub(crate) top_bar_height: f32,
    pub(crate) bottom_bar_height: f32,
    /// Cells are at least this large, in UI units, even if the view must then follow an actor.
    pub(crate) least_cell_size: f32,
    /// A new board is shown whole all the same, until the player asks for that size.
    pub(crate) starts_fitted: bool,
    /// The scenery shows through the floor, for a board that would hide all of it.
    pub(crate) has_glass_floor: bool,
    /// A small picture of the whole board lies in a corner, while the view shows only a part.
    pub(crate) has_minimap: bool,
    /// On small cells, the pieces are drawn a little larger than those.
    pub(crate) has_large_pieces: bool,
    /// The robot's bubble is left out, because a card needs its place.
    pub(crate) hides_bubble: bool,
    /// The board is scenery, and makes no sound.
    pub(crate) is_backdrop: bool,
    /// A large board is shown whole, instead of the part around the actor.
    pub(crate) shows_whole_board: bool,
    /// The view follows this cell instead of an actor.
    pub(crate) followed_cell: Option<Cell>,
}

fn reset_view_options(mut view_options: ResMut<ViewOptions>) {
    *view_options = ViewOptions::default();
}

/// How the robot's breadth-first search is drawn on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SearchView {
    /// The poses up to `wave` commands from the dock. The farthest pose is `last` commands away.
    Spreading { wave: u32, last: u32 },
    /// Every pose that the search reached, faintly.
    Finished { last: u32 },
    /// The cells that a robot without a route can reach.
    Reach,
}

impl SearchView {
    /// The `search` variable of `search.wgsl`: the mode, the wave that has been reached, the last
    /// wave, and whether it is a lesson.
    pub(super) fn shader_parameters(self, is_lesson: bool) -> Vec4 {
        let parameters = match self {
            Self::Spreading { wave, last } => Vec4::new(1.0, wave as f32, last as f32, 0.0),
            Self::Finished { last } => Vec4::new(2.0, last as f32, last as f32, 0.0),
            Self::Reach => Vec4::new(3.0, 0.0, 0.0, 0.0),
        };
        parameters.with_w(is_lesson.into())
    }
}
