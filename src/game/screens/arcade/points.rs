//! Counts a turn's points once the turn has been shown, and lets them float from where they were won.

use bevy::prelude::*;

use super::state::Arcade;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Redraw, Screen};
use crate::game::ui::theme::ACCENT;
use crate::game::ui::{Layer, Ui, WidgetState, label};
use crate::game::view::{BoardViewport, TurnPlayback, ViewSystems, centre, centred_on};
use crate::rules::Cell;
use crate::sim::Actors;
use crate::storage::Settings;

const FLOAT_SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<ShownScore>().add_systems(
        Update,
        (count_points.in_set(ViewSystems::StartEffects), draw_gain.in_set(GameSystems::Describe))
            .in_set(OnScreen(Screen::Arcade)),
    );
}

/// The score that the screen tells.
#[derive(Resource, Default)]
pub(super) struct ShownScore {
    pub(super) points: u32,
    last_gain: Option<Gain>,
}

/// Points that have just been counted.
struct Gain {
    points: u32,
    cell: Cell,
    /// In seconds of `Time<Real>`.
    time: f32,
}

fn count_points(
    arcade: Res<Arcade>,
    playback: TurnPlayback,
    time: Res<Time<Real>>,
    mut shown: ResMut<ShownScore>,
) {
    if playback.is_over() && shown.points != arcade.run.score {
        let points = arcade.run.score.saturating_sub(shown.points);
        let gain = |cell| Gain { points, cell, time: time.elapsed_secs() };
        *shown =
            ShownScore { points: arcade.run.score, last_gain: playback.last_blast().map(gain) };
    }
}

fn draw_gain(
    shown: Res<ShownScore>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    actors: Actors,
    mut ui: ResMut<Ui>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(gain) = &shown.last_gain else { return };
    let life = (time.elapsed_secs() - gain.time) / FLOAT_SECONDS;
    let has_room = viewport
        .area()
        .inflate(-2.0 * viewport.cell_size())
        .contains(viewport.to_window(centre(gain.cell)));
    if life >= 1.0 || !has_room || settings.reduced_motion {
        return;
    }
    // It moves away from the player, whom it must not cover.
    let away = if actors.player().is_some_and(|player| player.row < gain.cell.row) {
        Vec2::NEG_Y
    } else {
        Vec2::Y
    };
    let at = viewport.to_window(centre(gain.cell) + away * (0.8 + life)) / scale.0;
    let figure = label(format!("+{}", gain.points), 20.0)
        .bold()
        .colour(ACCENT.with_alpha(1.0 - life.powi(3)));
    ui.show(
        Layer::Board,
        centred_on(at, Vec2::new(80.0, 32.0), figure).state(WidgetState::Decorative),
    );
    redraw.request();
}
