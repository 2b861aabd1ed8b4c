//! What Arcade draws on the board: where the player is, where a click leads, and good news.

use bevy::prelude::*;

use super::state::Arcade;
use crate::arcade::Action;
use crate::game::art::{Art, Picture};
use crate::game::audio::{Sound, SoundQueue};
use crate::game::controls::MousePointer;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Redraw, Screen};
use crate::game::levels::Theme;
use crate::game::ui::theme::{ACCENT, BACKGROUND, INFO, SUCCESS, TEXT};
use crate::game::ui::{
    Insets, Layer, Toast, Ui, WidgetState, column, label, over_board, picture, row,
};
use crate::game::view::{BoardViewport, Depth, Overlay, Overlays, TurnPlayback, centre};
use crate::localization::tr;
use crate::rules::{Cell, Keypad, Outcome};
use crate::sim::{Actors, GameStatus, Terrain};
use crate::storage::Settings;

/// The seconds in which a ring closes in on a player who has just arrived.
const RING_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<BestAnnounced>().add_systems(
        Update,
        (mark_arrival, mark_click_direction, announce_good_news)
            .in_set(GameSystems::Describe)
            .in_set(OnScreen(Screen::Arcade)),
    );
}

/// Keeps cross hairs on the player from a teleport or a new wave until the next move, so that they
/// are easy to find.
fn mark_arrival(
    arcade: Res<Arcade>,
    status: Res<GameStatus>,
    terrain: Res<Terrain>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    actors: Actors,
    mut changed_at: Local<f32>,
    mut overlays: ResMut<Overlays>,
    mut redraw: ResMut<Redraw>,
) {
    if status.is_changed() {
        *changed_at = time.elapsed_secs();
    }
    let has_arrived = status.turn == 0
        || matches!(arcade.run.actions.last(), Some(Action::Teleport | Action::SafeTeleport));
    if !has_arrived || status.outcome != Outcome::Playing {
        return;
    }
    let Some(player) = actors.player() else { return };
    let across = (Cell::new(player.row, 0), Cell::new(player.row, terrain.cols() - 1));
    let down = (Cell::new(0, player.col), Cell::new(terrain.rows() - 1, player.col));
    overlays.extend([across, down].map(|(from, to)| {
        Overlay::line(centre(from), centre(to), 1.0, Depth::Floor).tinted(INFO.with_alpha(0.07))
    }));
    let time_left = if settings.reduced_motion {
        0.0
    } else {
        (1.0 - (time.elapsed_secs() - *changed_at) / RING_SECONDS).max(0.0)
    };
    overlays.push(
        Overlay::new(Art::Target, centre(player), 3.6 + 6.0 * time_left * time_left, Depth::Glow)
            .tinted(INFO.with_alpha(0.8 - 0.5 * time_left)),
    );
    if time_left > 0.0 {
        redraw.request();
    }
}

/// While the pointer is far from the player, an arrow shows the step that a click would make.
fn mark_click_direction(
    mouse: Res<MousePointer>,
    status: Res<GameStatus>,
    actors: Actors,
    mut overlays: ResMut<Overlays>,
) {
    let is_far = |&(player, pointed): &(Cell, Cell)| {
        player.steps_to(pointed) > 1 && status.outcome == Outcome::Playing
    };
    if let Some((player, pointed)) = actors.player().zip(mouse.cell).filter(is_far) {
        let to = centre(Keypad::towards(player, pointed).step_from(player));
        overlays.push(
            Overlay::new(Art::Chevron, to, 0.7, Depth::Over)
                .turned(Vec2::Y.angle_to(to - centre(player)))
                .tinted(TEXT),
        );
    }
}

/// Whether this run's new best has been announced.
#[derive(Resource, Default)]
struct BestAnnounced(bool);

/// Announces a new best score once, and shows a sign between two waves.
fn announce_good_news(
    arcade: Res<Arcade>,
    status: Res<GameStatus>,
    viewport: Res<BoardViewport>,
    insets: Res<Insets>,
    actors: Actors,
    playback: TurnPlayback,
    theme: Res<Theme>,
    mut announced: ResMut<BestAnnounced>,
    mut sounds: ResMut<SoundQueue>,
    mut ui: ResMut<Ui>,
    mut commands: Commands,
) {
    if !playback.is_over() {
        return;
    }
    if arcade.is_new_best(arcade.run.score) && !announced.0 {
        announced.0 = true;
        commands.trigger(Toast::news(tr!("arcade-sign-new-best")));
        sounds.play_in(Sound::Win, 0.3);
    }
    if status.outcome == Outcome::Won
        && let Some(player) = actors.player()
    {
        let points = arcade.run.score;
        let score = if arcade.is_new_best(arcade.run.score) {
            tr!("arcade-sign-points-best", points)
        } else {
            tr!("arcade-sign-points", points)
        };
        let words = [
            label(tr!("arcade-sign-wave-cleared", wave = arcade.run.waves_cleared), 40.0)
                .bold()
                .colour(SUCCESS),
            label(score, 20.0).bold().colour(ACCENT),
        ];
        let device = picture(Picture::Awake(theme.device, 1)).size(96.0, 96.0);
        let sign = row(16.0)
            .pad(24.0, 12.0)
            .fill(BACKGROUND, 16.0)
            .outline(SUCCESS)
            .children([device.state(WidgetState::Decorative), column(2.0).children(words)]);
        ui.show(Layer::Bar, over_board(*insets, viewport.is_in_lower_half(player), sign));
    }
}
