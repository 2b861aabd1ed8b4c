//! The keypad on the screen.

use accesskit::Role;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::forecast::{MoveForecast, MoveOutcome};
use super::queue::KeyPreview;
use crate::game::art::Art;
use crate::game::controls::{Control, KeyBindings, UseControl, keypad_control};
use crate::game::frame::{PerScreen, Screen};
use crate::game::ui::theme::{
    ACCENT, BACKGROUND, CONTROL, DANGER, DIM_TEXT, SUCCESS, SURFACE, TEXT, UiColor,
};
use crate::game::ui::{
    Widget, WidgetState, column, control_button, grid, image, label, row, section, shorten,
};
use crate::rules::{Keypad, Outcome};
use crate::storage::Settings;
use crate::words::{Phrase, Words, say};

const KEY_SIDE: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<HintedKey>();
}

/// The key that a hint marks. The screen sets it every frame.
#[derive(Resource, Default)]
pub(crate) struct HintedKey(pub(crate) Option<Keypad>);

/// What marks a move that loses: stripes if the player is caught, and a broken robot if it is wrecked.
pub(super) fn warning_sign(prospect: MoveOutcome) -> Option<(Art, UiColor)> {
    match prospect {
        MoveOutcome::Loses(Outcome::Wrecked) => Some((Art::Broken, ACCENT.with_alpha(0.5))),
        MoveOutcome::Loses(_) => Some((Art::Hatch, DANGER.with_alpha(0.42))),
        MoveOutcome::Refused | MoveOutcome::Safe => None,
    }
}

#[derive(SystemParam)]
pub(crate) struct KeypadPanel<'w> {
    pub(crate) bindings: Res<'w, KeyBindings>,
    pub(crate) forecast: Res<'w, MoveForecast>,
    hint: Res<'w, HintedKey>,
    preview: Res<'w, KeyPreview>,
    screen: Res<'w, State<Screen>>,
    settings: Res<'w, Settings>,
}

impl KeypadPanel<'_> {
    /// The nine moves, with `controls` beside them.
    pub(crate) fn moves(&self, controls: &[Control]) -> Widget {
        self.beside(controls, |key| {
            let prospect: MoveOutcome = self.forecast.of(key);
            let sign = warning_sign(prospect).filter(|_| self.settings.mark_losing_moves);
            let stripes = sign
                .map(|(art, tint)| image(art, KEY_SIDE).ink(tint.with_alpha(0.3)).at(Vec2::ZERO));
            let is_enabled = prospect != MoveOutcome::Refused;
            let state = if is_enabled { WidgetState::None } else { WidgetState::Disabled };
            self.key(key, label(key.digit(), 20.0), "", is_enabled, stripes)
                .state(state)
                .previews(key)
        })
    }

    /// Says how the keys preview, while they do.
    pub(crate) fn preview_words(&self) -> Option<Words> {
        let switch =
            if *self.screen == Screen::Arcade { Control::ArcadePreview } else { Control::Preview };
        let end = self.bindings.label(switch);
        let words = say!("keypad-key-shows-its", end);
        self.preview.is_on.then_some(words)
    }

    /// A keypad whose keys carry words. Those without one do nothing.
    pub(crate) fn words(
        &self,
        controls: &[Control],
        word: impl Fn(Keypad) -> Option<Phrase>,
    ) -> Widget {
        self.beside(controls, |key| match word(key) {
            Some(word) => self
                .key(key, label(word, 13.0), &format!("{} · ", key.digit()), true, None)
                .role(Role::Button, word),
            None => row(0.0).height(KEY_SIDE).fill(SURFACE.with_alpha(0.4), 8.0),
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
            (true, _) => (SUCCESS, BACKGROUND, BACKGROUND),
            (_, true) => (CONTROL, TEXT, TEXT.with_alpha(0.7)),
            _ => (SURFACE, DIM_TEXT.with_alpha(0.4), DIM_TEXT.with_alpha(0.4)),
        };
        let control = keypad_control(**self.screen, key);
        let name = shorten(&(prefix.to_owned() + &self.bindings.label(control)), 7);
        let cap: Widget = column(1.0).centred().height(KEY_SIDE).fill(fill, 8.0).children(under);
        let cap = if self.preview.key == Some(key) { cap.outline(ACCENT) } else { cap };
        cap.child(face.bold().ink(ink))
            .child(label(name, 11.0).ink(small))
            .keyed(control)
            .pressable(control.label(), UseControl(control))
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
