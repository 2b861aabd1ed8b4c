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
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Keypad, Outcome};
use crate::storage::Settings;

const KEY_SIDE: f32 = 52.0;

/// This many buttons fit beside the keypad. The others go below it.
const BUTTONS_BESIDE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<HintedKey>();
}

/// The key that a hint marks. The screen sets it every frame.
#[derive(Resource, Default)]
pub(crate) struct HintedKey(pub(crate) Option<Keypad>);

/// What marks a move that loses: stripes if the player is caught, and a broken robot if it is wrecked.
pub(super) fn warning_sign(outcome: MoveOutcome) -> Option<(Art, UiColor)> {
    match outcome {
        MoveOutcome::Loses(Outcome::Wrecked) => Some((Art::Broken, ACCENT.with_alpha(0.5))),
        MoveOutcome::Loses(_) => Some((Art::Hatch, DANGER.with_alpha(0.42))),
        MoveOutcome::Refused | MoveOutcome::Safe => None,
    }
}

/// The system parameter that builds the keypad's widget.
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
    /// The nine moves.
    pub(crate) fn moves(&self) -> Widget {
        self.layout(&[], |key| {
            let outcome = self.forecast.of(key);
            let sign = if self.settings.mark_losing_moves { warning_sign(outcome) } else { None };
            let stripes = sign.map(|(art, tint)| {
                // Stripes cover the key. The picture of the robot would garble its digit, and is small.
                if art == Art::Hatch {
                    image(art, KEY_SIDE).colour(tint.with_alpha(0.2)).at(Vec2::ZERO)
                } else {
                    image(art, 18.0).colour(tint.with_alpha(1.0)).at(Vec2::ONE)
                }
            });
            let is_enabled = outcome != MoveOutcome::Refused;
            let state = if is_enabled { WidgetState::None } else { WidgetState::Disabled };
            self.key_cap(key, label(key.digit(), 20.0), "", is_enabled, stripes)
                .state(state)
                .previews(key)
        })
    }

    /// The note that explains the keyboard's preview mode, while that mode is on.
    pub(crate) fn preview_words(&self) -> Option<LocalizedText> {
        let switch =
            if *self.screen == Screen::Arcade { Control::ArcadePreview } else { Control::Preview };
        let end = self.bindings.label(switch);
        let words = tr!("keypad-preview-explanation", end);
        self.preview.is_on.then_some(words)
    }

    /// A keypad with a word on each key, and `controls` beside it. A key without a word is blank.
    pub(crate) fn words(
        &self,
        controls: &[Control],
        word: impl Fn(Keypad) -> Option<MessageId>,
    ) -> Widget {
        self.layout(controls, |key| match word(key) {
            Some(word) => self
                .key_cap(key, label(word, 13.0), &format!("{} · ", key.digit()), true, None)
                .role(Role::Button, word),
            None => row(0.0).height(KEY_SIDE).fill(SURFACE.with_alpha(0.4), 8.0),
        })
    }

    /// One key: its `face`, and below that `prefix` and the name of the key that it is bound to.
    fn key_cap(
        &self,
        key: Keypad,
        face: Widget,
        prefix: &str,
        is_enabled: bool,
        background: Option<Widget>,
    ) -> Widget {
        let (fill, ink, binding_ink) = match (self.hint.0 == Some(key), is_enabled) {
            (true, _) => (SUCCESS, BACKGROUND, BACKGROUND),
            (_, true) => (CONTROL, TEXT, TEXT.with_alpha(0.7)),
            _ => (SURFACE, DIM_TEXT.with_alpha(0.4), DIM_TEXT.with_alpha(0.4)),
        };
        let control = keypad_control(**self.screen, key);
        let name = shorten(&(prefix.to_owned() + &self.bindings.label(control)), 7);
        let cap = column(1.0).centred().height(KEY_SIDE).fill(fill, 8.0).children(background);
        let cap = if self.preview.key == Some(key) { cap.outline(ACCENT) } else { cap };
        cap.child(face.bold().colour(ink))
            .child(label(name, 11.0).colour(binding_ink))
            .keyed(control)
            .pressable(control.label(), UseControl(control))
    }

    /// Lays out the nine widgets that `key` makes, with a button for each of `controls`.
    fn layout(&self, controls: &[Control], key: impl Fn(Keypad) -> Widget) -> Widget {
        let keys = grid(3, 6.0, Keypad::AS_LAID_OUT.map(key)).width(KEY_SIDE * 3.0 + 12.0);
        let buttons = |controls: &[Control]| {
            controls
                .iter()
                .map(|&control| control_button(&self.bindings, control))
                .collect::<Vec<_>>()
        };
        let (beside, below) = controls.split_at(controls.len().min(BUTTONS_BESIDE));
        let below = (!below.is_empty()).then(|| {
            row(10.0)
                .style(|node| {
                    node.flex_wrap = FlexWrap::Wrap;
                    node.row_gap = px(3);
                })
                .children(buttons(below))
        });
        section(
            tr!("keypad-label"),
            row(16.0)
                .child(keys)
                .children((!beside.is_empty()).then(|| column(3.5).children(buttons(beside)))),
        )
        .children(below)
    }
}
