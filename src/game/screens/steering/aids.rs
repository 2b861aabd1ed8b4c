//! Marks on the board that show where each key leads. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::forecast::{Forecast, Prospect};
use super::intents::is_steering;
use super::keypad::{Hint, warning_sign};
use crate::game::base::{Art, GameSystems};
use crate::game::ui::theme::{MINT, NIGHT, SKY};
use crate::game::ui::{Layer, Ui, label};
use crate::game::view::{Depth, Framing, Mark, Marks, centre};
use crate::rules::Keypad;
use crate::sim::Actors;
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_moves.run_if(is_steering).in_set(GameSystems::Describe));
}

fn mark_moves(
    actors: Actors,
    (forecast, hint, settings): (Res<Forecast>, Res<Hint>, Res<Settings>),
    (framing, scale): (Res<Framing>, Res<UiScale>),
    mut marks: ResMut<Marks>,
    mut ui: ResMut<Ui>,
) {
    let Some(player) = actors.player() else { return };
    for key in Keypad::ALL.into_iter().filter(|&key| forecast.of(key) != Prospect::Refused) {
        let at: Vec2 = centre(key.from(player));
        if hint.0 == Some(key) {
            marks.push(Mark::new(Art::Target, at, 1.05, Depth::Over).tinted(MINT));
        }
        if let Some((art, tint)) =
            warning_sign(forecast.of(key)).filter(|_| settings.mark_losing_moves)
        {
            // A crate is too bright for the sign to show on it.
            let veil = Mark::line(at, at, 0.92, Depth::Veil).tinted(NIGHT.with_alpha(0.75));
            marks.extend(forecast.pushes(key).then_some(veil));
            marks.push(Mark::new(art, at, 0.96, Depth::Warning).tinted(tint));
        } else if key != Keypad::Stay {
            marks.push(Mark::new(Art::Frame, at, 0.98, Depth::Floor).tinted(SKY.with_alpha(0.36)));
            if framing.cell_size() >= 36.0 * scale.0 {
                let corner: Vec2 = framing.to_window(at + Vec2::new(-0.35, 0.4)) / scale.0;
                ui.show(Layer::Board, label(key.digit(), 12.0).ink(SKY).at(corner));
            }
        }
    }
}
