//! Overlays on the board that show where each key leads. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::forecast::{MoveForecast, MoveOutcome};
use super::keypad::{HintedKey, warning_sign};
use super::queue::is_steering;
use crate::game::art::Art;
use crate::game::frame::GameSystems;
use crate::game::ui::theme::{BACKGROUND, DANGER, INFO, SUCCESS};
use crate::game::ui::{Layer, Ui, label};
use crate::game::view::{
    BoardViewport, Depth, Overlay, Overlays, SLEEP_COLOUR, centre, turn_is_shown,
};
use crate::rules::Keypad;
use crate::sim::Actors;
use crate::storage::Settings;

/// The smallest cell, in the units of the widgets, that has room for its key's digit.
const MIN_CELL_FOR_DIGIT: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_moves.run_if(is_steering).run_if(turn_is_shown).in_set(GameSystems::Describe),
    );
}

fn mark_moves(
    actors: Actors,
    forecast: Res<MoveForecast>,
    hint: Res<HintedKey>,
    settings: Res<Settings>,
    viewport: Res<BoardViewport>,
    scale: Res<UiScale>,
    mut overlays: ResMut<Overlays>,
    mut ui: ResMut<Ui>,
) {
    let Some(player) = actors.player() else { return };
    for key in Keypad::ALL.into_iter().filter(|&key| forecast.of(key) != MoveOutcome::Refused) {
        let at = centre(key.step_from(player));
        if forecast.wakes(key) {
            let corner = at + 0.33;
            overlays.push(Overlay::new(Art::Dot, corner, 0.34, Depth::Over).tinted(SLEEP_COLOUR));
            overlays.push(Overlay::new(Art::Alarm, corner, 0.24, Depth::Effect).tinted(BACKGROUND));
        }
        if hint.0 == Some(key) {
            overlays.push(Overlay::new(Art::Target, at, 1.05, Depth::Over).tinted(SUCCESS));
        }
        if settings.mark_losing_moves
            && let Some((art, tint)) = warning_sign(forecast.of(key))
        {
            if forecast.pushes(key) {
                // Stripes would hide the crate, so it gets a frame and a badge.
                overlays.push(Overlay::new(Art::Frame, at, 1.02, Depth::Warning).tinted(DANGER));
                overlays.push(Overlay::new(Art::Danger, at + 0.3, 0.42, Depth::Over));
            } else {
                overlays.push(Overlay::new(art, at, 0.96, Depth::Warning).tinted(tint));
            }
        } else if key != Keypad::Stay {
            overlays.push(
                Overlay::new(Art::Frame, at, 0.98, Depth::Floor).tinted(INFO.with_alpha(0.36)),
            );
            if viewport.cell_size() >= MIN_CELL_FOR_DIGIT * scale.0 {
                let corner = viewport.to_window(at + Vec2::new(-0.35, 0.4)) / scale.0;
                ui.show(Layer::Board, label(key.digit(), 12.0).colour(INFO).at(corner));
            }
        }
    }
}
