//! The slim bar above Arcade, and what it adds to the pause menu.

use bevy::prelude::*;

use super::state::Arcade;
use crate::arcade::Action;
use crate::game::controls::Control;
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::{GameSystems, OnScreen, Screen, WindowSubtitle};
use crate::game::navigation::{HelpMenu, OpenWatch};
use crate::game::screens::replay_file::replay_file;
use crate::game::screens::result::RESULT_HEIGHT;
use crate::game::screens::steering::{HintedKey, KeypadPanel};
use crate::game::ui::theme::{ACCENT, BACKGROUND, DANGER, DIM_TEXT, INFO, SUCCESS, TEXT, UiColor};
use crate::game::ui::{
    AddPage, Layer, SpokenLine, Topic, Ui, Widget, closing_button, column, heading, label,
    named_control_button, or_dash, page_link, progress_bar, row, spacer,
};
use crate::game::view::{TurnPlayback, ViewOptions};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::Outcome;
use crate::sim::{Actors, GameStatus, History};

/// The bar's height. In a window 720 pixels high it leaves 21 pixels for each of a board's 30 rows.
const HEIGHT: f32 = 54.0;

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items(Screen::Arcade, pause_items);
    app.add_observer(copy_wave.run_if(in_state(Screen::Arcade)));
    app.add_systems(
        Update,
        (
            (mark_hint, make_room_for_bar).in_set(GameSystems::React),
            describe_bar.in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Arcade)),
    );
}

fn make_room_for_bar(
    status: Res<GameStatus>,
    playback: TurnPlayback,
    mut view_options: ResMut<ViewOptions>,
) {
    let shows_result = status.outcome.is_lost() && !status.is_changed() && playback.is_over();
    view_options.is_full_width = true;
    view_options.top_bar_height = if shows_result { RESULT_HEIGHT } else { HEIGHT };
    view_options.bottom_bar_height = 0.0;
}

fn mark_hint(arcade: Res<Arcade>, mut hint: ResMut<HintedKey>) {
    hint.0 = match arcade.plan.front() {
        Some(&Action::Step(key)) if arcade.wants_hint => Some(key),
        _ => None,
    };
}

/// The most urgent thing to say, and its colour.
fn message(
    arcade: &Arcade,
    status: &GameStatus,
    keypad: &KeypadPanel,
    is_focused: bool,
) -> (LocalizedText, UiColor) {
    let hinted_action = if arcade.wants_hint { arcade.plan.front() } else { None };
    match hinted_action {
        _ if arcade.autoplay && !status.outcome.is_lost() => {
            (tr!("advice-autoplay-running").into(), SUCCESS)
        }
        Some(Action::Step(key)) => (tr!("hint-key", key = key.digit()), SUCCESS),
        Some(Action::Stand) => (tr!("arcade-hint-last-stand").into(), SUCCESS),
        Some(Action::Teleport) if arcade.run.safe_teleports > 0 => {
            (tr!("arcade-hint-risky-teleport").into(), SUCCESS)
        }
        Some(_) => (tr!("arcade-hint-teleport").into(), SUCCESS),
        None if arcade.wants_hint => (tr!("arcade-hint-thinking").into(), SUCCESS),
        _ if keypad.forecast.every_move_loses() => {
            (tr!("arcade-only-teleport-left").into(), DANGER)
        }
        _ if arcade.rush && !is_focused => (tr!("arcade-paused").into(), ACCENT),
        _ if let Some(words) = keypad.preview_words() => (words, ACCENT),
        _ => {
            let name = arcade.run.variant.label();
            (if arcade.rush { tr!("arcade-run-caption-rush", name) } else { name.into() }, DIM_TEXT)
        }
    }
}

fn describe_bar(
    arcade: Res<Arcade>,
    status: Res<GameStatus>,
    window: Single<&Window>,
    actors: Actors,
    keypad: KeypadPanel,
    mut subtitle: ResMut<WindowSubtitle>,
    mut spoken: SpokenLine,
    mut ui: ResMut<Ui>,
) {
    let run = &arcade.run;
    let wave = arcade.run.waves_cleared + u32::from(status.outcome != Outcome::Won);
    subtitle.0 = Some(tr!(
        "arcade-window-title",
        wave,
        turn = status.turn,
        score = run.score,
        outcome = status.outcome.label()
    ));

    let (words, ink) = message(&arcade, &status, &keypad, window.focused);
    spoken.update(Topic::Speech, (ink != DIM_TEXT).then_some(&words));
    let right = column(2.0)
        .style(|node| node.align_items = AlignItems::End)
        .child(control_buttons(&arcade, &keypad))
        .child(label(words, 13.0).colour(ink));
    let line = row(16.0)
        .height(HEIGHT - 6.0)
        .children(figures(&arcade, wave, actors.crazies_left()))
        .child(spacer())
        .child(right);
    let time_left = arcade
        .rush
        .then(|| progress_bar(1.0 - arcade.seconds_since_turn / arcade.rush_seconds()).height(5.0));
    let bar = column(0.0)
        .height(HEIGHT)
        .pad(16.0, 0.0)
        .fill(BACKGROUND, 0.0)
        .style(|node| node.width = percent(100))
        .blocks_pointer();
    ui.show(Layer::Bar, bar.child(line).children(time_left));
}

/// Whether this variant of Arcade has safe teleports at all.
fn has_safe_teleports(arcade: &Arcade) -> bool {
    arcade.run.variant.rules().price.is_some()
}

/// The numbers at the left of the bar, each under its heading.
fn figures(arcade: &Arcade, wave: u32, crazies_left: usize) -> Vec<Widget> {
    let run = &arcade.run;
    let (best, score_ink) =
        if arcade.is_new_best() { (Some(run.score), ACCENT) } else { (arcade.previous_best, TEXT) };
    let figure = |name: MessageId, value: String, ink: UiColor| {
        column(0.0)
            .style(|node| node.min_width = px(48))
            .child(heading(name))
            .child(label(value, 23.0).bold().colour(ink))
    };
    let mut figures = vec![
        figure(tr!("counter-wave"), wave.to_string(), TEXT),
        figure(tr!("arcade-counter-score"), run.score.to_string(), score_ink),
        figure(tr!("counter-best"), or_dash(best), score_ink),
        figure(tr!("arcade-counter-crazies-left"), crazies_left.to_string(), DANGER),
    ];
    if has_safe_teleports(arcade) {
        let ink = if run.safe_teleports > 0 { INFO } else { DIM_TEXT };
        figures.push(figure(
            tr!("arcade-counter-safe-teleports"),
            run.safe_teleports.to_string(),
            ink,
        ));
    }
    figures
}

/// The buttons at the right of the bar.
fn control_buttons(arcade: &Arcade, keypad: &KeypadPanel) -> Widget {
    let button =
        |control: Control, name: MessageId| named_control_button(&keypad.bindings, control, name);
    let teleport = if arcade.run.safe_teleports > 0 {
        tr!("arcade-safe-teleport")
    } else {
        tr!("common-teleport")
    };
    let mut buttons = vec![button(Control::Teleport, teleport)];
    if has_safe_teleports(arcade) {
        buttons.push(button(Control::RiskyTeleport, tr!("arcade-risky-teleport")));
    }
    buttons.extend([
        button(Control::LastStand, tr!("common-last-stand")),
        button(Control::Hint, tr!("common-hint")),
        button(Control::Menu, tr!("common-menu")),
    ]);
    row(12.0).children(buttons)
}

fn pause_items(arcade: Res<Arcade>) -> Vec<Widget> {
    let help = HelpMenu(&[Control::Hint, Control::Autoplay, Control::ArcadePreview, Control::Look]);
    vec![
        page_link(tr!("pause-help"), help),
        closing_button(tr!("arcade-replay-run"), OpenWatch::Run(arcade.to_saved_run())),
        closing_button(
            tr!("arcade-copy-seed"),
            CopyText { news: tr!("arcade-seed-copied"), text: (&arcade.run.seed).into() },
        ),
    ]
}

fn copy_wave(_: On<CopyGame>, arcade: Res<Arcade>, history: Res<History>, mut commands: Commands) {
    commands.trigger(CopyText::game(replay_file(&arcade.wave, history.orders())));
}
