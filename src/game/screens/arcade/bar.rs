//! The slim bar above Arcade, and what it adds to the pause menu.

use bevy::prelude::*;

use super::state::Arcade;
use crate::arcade::Action;
use crate::game::controls::Control;
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::{GameSystems, OnScreen, Screen, WindowSubtitle};
use crate::game::navigation::OpenWatch;
use crate::game::screens::replay_file::replay_file;
use crate::game::screens::steering::{HintedKey, KeypadPanel};
use crate::game::ui::theme::{ACCENT, BACKGROUND, DANGER, DIM_TEXT, INFO, SUCCESS, TEXT, UiColor};
use crate::game::ui::{
    AddPage, Layer, Ui, Widget, column, control_item, grid, heading, item, label, named_control,
    or_dash, progress_bar, row, shorten, spacer,
};
use crate::game::view::ViewOptions;
use crate::rules::Outcome;
use crate::sim::{Actors, History, Status};
use crate::words::{Phrase, Words, say};

/// It leaves 21 pixels to each of 30 rows in a window 720 high.
const HEIGHT: f32 = 54.0;

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Arcade, pause_items);
    app.add_observer(copy_wave.run_if(in_state(Screen::Arcade)));
    app.add_systems(
        Update,
        ((mark_hint, make_room).in_set(GameSystems::React), describe.in_set(GameSystems::Describe))
            .in_set(OnScreen(Screen::Arcade)),
    );
}

fn make_room(mut view_options: ResMut<ViewOptions>) {
    (view_options.is_wide, view_options.bars) = (true, (HEIGHT, 0.0));
}

fn mark_hint(game: Res<Arcade>, mut hint: ResMut<HintedKey>) {
    hint.0 = match game.plan.front() {
        Some(&Action::Step(key)) if game.wants_hint => Some(key),
        _ => None,
    };
}

/// The most pressing thing to say, and its colour.
fn message(
    game: &Arcade,
    status: &Status,
    keypad: &KeypadPanel,
    is_focused: bool,
) -> (Words, UiColor) {
    match game.plan.front().filter(|_| game.wants_hint) {
        _ if game.autoplay && !status.outcome.is_lost() => {
            (say!("common-autoplay-any-move").into(), SUCCESS)
        }
        Some(Action::Step(key)) => (say!("common-press", key = key.digit()), SUCCESS),
        Some(Action::Stand) => (say!("arcade-last-stand-clears").into(), SUCCESS),
        Some(Action::Teleport) if game.run.safe_teleports > 0 => {
            (say!("arcade-no-cell-safe").into(), SUCCESS)
        }
        Some(_) => (say!("arcade-best-moment-teleport").into(), SUCCESS),
        None if game.wants_hint => (say!("arcade-thinking").into(), SUCCESS),
        _ if keypad.forecast.every_move_loses() => (say!("arcade-no-move-safe").into(), DANGER),
        _ if game.rush && !is_focused => (say!("arcade-paused").into(), ACCENT),
        _ if let Some(words) = keypad.preview_words() => (words, ACCENT),
        _ => {
            let (name, seed) = (game.run.variant.terms().name, shorten(&game.run.seed, 20));
            (
                if game.rush {
                    say!("arcade-rush-seed", name, seed)
                } else {
                    say!("arcade-seed", name, seed)
                },
                DIM_TEXT,
            )
        }
    }
}

fn describe(
    game: Res<Arcade>,
    status: Res<Status>,
    window: Single<&Window>,
    actors: Actors,
    keypad: KeypadPanel,
    mut subtitle: ResMut<WindowSubtitle>,
    mut ui: ResMut<Ui>,
) {
    let (run, wave) =
        (&game.run, game.run.waves_cleared + u32::from(status.outcome != Outcome::Won));
    subtitle.0 = Some(say!(
        "arcade-arcade-wave-turn",
        wave,
        turn = status.turn,
        score = run.score,
        outcome = status.outcome.label()
    ));
    let has_safe_teleports = run.variant.terms().price.is_some();
    let (best, shine) =
        if game.is_new_best() { (Some(run.score), ACCENT) } else { (game.former_best, TEXT) };
    let figure = |(name, value, ink): (Phrase, String, UiColor)| {
        column(0.0)
            .style(|node| node.min_width = px(48))
            .child(heading(name))
            .child(label(value, 23.0).bold().ink(ink))
    };
    let figures = [
        (say!("common-wave"), wave.to_string(), TEXT),
        (say!("arcade-score"), run.score.to_string(), shine),
        (say!("common-best"), or_dash(best), shine),
        (say!("arcade-left"), actors.crazies_left().to_string(), DANGER),
    ];
    let held = has_safe_teleports.then(|| {
        (
            say!("arcade-safe"),
            run.safe_teleports.to_string(),
            if run.safe_teleports > 0 { INFO } else { DIM_TEXT },
        )
    });
    let controls = [
        Some((
            Control::Teleport,
            if run.safe_teleports > 0 {
                say!("arcade-safe-teleport")
            } else {
                say!("common-teleport")
            },
        )),
        has_safe_teleports.then_some((Control::RiskyTeleport, say!("arcade-risky"))),
        Some((Control::LastStand, say!("common-last-stand"))),
        Some((Control::Hint, say!("common-hint"))),
        Some((Control::Menu, say!("common-menu"))),
    ];
    let controls = row(12.0).children(
        controls
            .into_iter()
            .flatten()
            .map(|(control, name)| named_control(&keypad.bindings, control, name)),
    );
    let (words, ink) = message(&game, &status, &keypad, window.focused);
    let right = column(2.0)
        .style(|node| node.align_items = AlignItems::End)
        .child(controls)
        .child(label(words, 13.0).ink(ink));
    let line = row(16.0)
        .height(HEIGHT - 6.0)
        .children(figures.into_iter().chain(held).map(figure))
        .child(spacer())
        .child(right);
    let clock = game.rush.then(|| progress_bar(1.0 - game.clock / game.patience()).height(5.0));
    let bar = column(0.0)
        .height(HEIGHT)
        .pad(16.0, 0.0)
        .fill(BACKGROUND, 0.0)
        .style(|node| node.width = percent(100))
        .solid();
    ui.show(Layer::Bar, bar.child(line).children(clock));
}

fn pause_items(game: Res<Arcade>) -> Vec<Widget> {
    let controls = [Control::Hint, Control::Autoplay, Control::ArcadePreview].map(control_item);
    vec![grid(
        2,
        6.0,
        controls.into_iter().chain([item(say!("arcade-replay-run"), OpenWatch::Run(game.saved()))]),
    )]
}

fn copy_wave(_: On<CopyGame>, game: Res<Arcade>, history: Res<History>, mut commands: Commands) {
    commands.trigger(CopyText::game(replay_file(&game.wave, history.orders())));
}
