//! The keypad on the screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::forecast::{Forecast, Prospect};
use super::intents::KeyPreview;
use crate::game::base::{Art, PerScreen};
use crate::game::controls::{Bindings, Control, UseControl};
use crate::game::ui::theme::{CARD, DANGER, DIM, GOLD, INK, KEY, MINT, NIGHT};
use crate::game::ui::{Widget, column, control_button, grid, image, label, row, section, shorten};
use crate::rules::{Keypad, Outcome};
use crate::storage::Settings;
use crate::words::{Phrase, Words, say};

const KEY_SIDE: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<Hint>();
}

/// The key that a hint marks. The screen sets it every frame.
#[derive(Resource, Default)]
pub(in crate::game::screens) struct Hint(pub(in crate::game::screens) Option<Keypad>);

/// What marks a move that loses: stripes if the player is caught, and a broken robot if it is wrecked.
pub(super) fn warning_sign(prospect: Prospect) -> Option<(Art, Color)> {
    match prospect {
        Prospect::Loses(Outcome::Wrecked) => Some((Art::Broken, GOLD.with_alpha(0.5))),
        Prospect::Loses(_) => Some((Art::Hatch, DANGER.with_alpha(0.42))),
        Prospect::Refused | Prospect::Safe => None,
    }
}

#[derive(SystemParam)]
pub(in crate::game::screens) struct KeypadPanel<'w> {
    pub(in crate::game::screens) bindings: Res<'w, Bindings>,
    pub(in crate::game::screens) forecast: Res<'w, Forecast>,
    hint: Res<'w, Hint>,
    preview: Res<'w, KeyPreview>,
    settings: Res<'w, Settings>,
}

impl KeypadPanel<'_> {
    /// The nine moves, with `controls` beside them.
    pub(in crate::game::screens) fn moves(&self, controls: &[Control]) -> Widget {
        self.beside(controls, |key| {
            let prospect: Prospect = self.forecast.of(key);
            let sign = warning_sign(prospect).filter(|_| self.settings.mark_losing_moves);
            let stripes = sign
                .map(|(art, tint)| image(art, KEY_SIDE).ink(tint.with_alpha(0.3)).at(Vec2::ZERO));
            self.key(key, label(key.digit(), 20.0), "", prospect != Prospect::Refused, stripes)
                .previews(key)
        })
    }

    /// Says how the keys preview, while they do.
    pub(in crate::game::screens) fn preview_words(&self) -> Option<Words> {
        let end = self.bindings.label(Control::Preview);
        let words = say!("keypad-key-shows-its", end);
        self.preview.is_on.then_some(words)
    }

    /// A keypad whose keys carry words. Those without one do nothing.
    pub(in crate::game::screens) fn words(
        &self,
        controls: &[Control],
        word: impl Fn(Keypad) -> Option<Phrase>,
    ) -> Widget {
        self.beside(controls, |key| match word(key) {
            Some(word) => {
                self.key(key, label(word, 13.0), &format!("{} · ", key.digit()), true, None)
            }
            None => row(0.0).height(KEY_SIDE).fill(CARD.with_alpha(0.4), 8.0),
        })
    }

    fn key(
        &self,
        key: Keypad,
        face: Widget,
        prefix: &str,
        enabled: bool,
        under: Option<Widget>,
    ) -> Widget {
        let (fill, ink, small) = match (self.hint.0 == Some(key), enabled) {
            (true, _) => (MINT, NIGHT, NIGHT),
            (_, true) => (KEY, INK, INK.with_alpha(0.7)),
            _ => (CARD, DIM.with_alpha(0.4), DIM.with_alpha(0.4)),
        };
        let name: String =
            shorten(&(prefix.to_owned() + &self.bindings.label(Control::Move(key))), 7);
        let cap: Widget = column(1.0).centred().height(KEY_SIDE).fill(fill, 8.0).children(under);
        let cap = if self.preview.key == Some(key) { cap.outline(GOLD) } else { cap };
        cap.child(face.bold().ink(ink))
            .child(label(name, 11.0).ink(small))
            .on_press(UseControl(Control::Move(key)))
    }

    fn beside(&self, controls: &[Control], key: impl Fn(Keypad) -> Widget) -> Widget {
        let keys: Widget = grid(3, 6.0, Keypad::AS_LAID_OUT.map(key)).width(KEY_SIDE * 3.0 + 12.0);
        let buttons = |controls: &[Control]| {
            controls
                .iter()
                .map(|&control| control_button(&self.bindings, control))
                .collect::<Vec<_>>()
        };
        let (beside, below) = controls.split_at(controls.len().min(6));
        let below = (!below.is_empty()).then(|| {
            row(10.0)
                .style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(3)))
                .children(buttons(below))
        });
        section(
            say!("keypad-keypad"),
            row(16.0).child(keys).child(column(3.5).children(buttons(beside))),
        )
        .children(below)
    }
}
