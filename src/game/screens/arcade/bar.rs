//! The slim bar above Arcade, and what it adds to the pause menu.

use accesskit::Role;
use bevy::prelude::*;

use super::points::ShownScore;
use super::state::Arcade;
use crate::arcade::Action;
use crate::game::art::{Art, Device, Picture};
use crate::game::controls::Control;
use crate::game::files::{CopyGame, CopyText};
use crate::game::frame::{GameSystems, OnScreen, Screen, WindowSubtitle};
use crate::game::levels::Theme;
use crate::game::navigation::{HelpMenu, OpenWatch};
use crate::game::screens::narration::UnattendedTurns;
use crate::game::screens::replay_file::replay_file;
use crate::game::screens::steering::{HintedKey, KeypadPanel};
use crate::game::ui::theme::{ACCENT, BACKGROUND, DANGER, DIM_TEXT, SUCCESS, UiColor};
use crate::game::ui::{
    AddPage, Layer, Pause, SpokenLine, Topic, Ui, Widget, WidgetState, bar_button, closing_button,
    column, image, label, page_link, picture, progress_bar, row,
};
use crate::game::view::{TurnPlayback, ViewOptions};
use crate::localization::{LocalizedText, tr};
use crate::rules::Outcome;
use crate::sim::{Actors, GameStatus, History};
use crate::storage::Settings;

/// The bar's height. In a window 720 pixels high it leaves 21 pixels for each of a board's 30 rows.
const HEIGHT: f32 = 54.0;
/// The size of a cell while the view follows the player.
const CLOSE_CELL_SIZE: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.add_pause_items::<Pause, _>(Screen::Arcade, pause_items);
    app.add_observer(copy_wave.run_if(in_state(Screen::Arcade)));
    app.add_systems(
        Update,
        (
            (mark_hint, set_view_options, note_unattended_turns).in_set(GameSystems::React),
            describe_bar.in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Arcade)),
    );
}

fn set_view_options(settings: Res<Settings>, mut view_options: ResMut<ViewOptions>) {
    view_options.is_full_width = true;
    view_options.top_bar_height = HEIGHT;
    view_options.has_large_pieces = true;
    view_options.has_minimap = true;
    view_options.has_glass_floor = true;
    view_options.least_cell_size = CLOSE_CELL_SIZE;
    view_options.starts_fitted = settings.arcade_whole_board;
}

fn note_unattended_turns(
    arcade: Res<Arcade>,
    status: Res<GameStatus>,
    mut unattended: ResMut<UnattendedTurns>,
) {
    unattended.0 = arcade.autoplay || arcade.is_in_last_stand(&status);
}

fn mark_hint(arcade: Res<Arcade>, mut hint: ResMut<HintedKey>) {
    hint.0 = match arcade.plan.front() {
        Some(&Action::Step(key)) if arcade.wants_hint => Some(key),
        _ => None,
    };
}

/// The most urgent thing to say, if there is any, and its colour.
fn message(
    arcade: &Arcade,
    status: &GameStatus,
    keypad: &KeypadPanel,
    is_focused: bool,
) -> Option<(LocalizedText, UiColor)> {
    let hinted_action = if arcade.wants_hint { arcade.plan.front() } else { None };
    Some(match hinted_action {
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
        _ if keypad.forecast.every_move_loses() => (
            tr!("arcade-only-teleport-left", key = keypad.bindings.label(Control::Teleport)),
            DANGER,
        ),
        _ if arcade.rush && !is_focused => (tr!("arcade-paused").into(), ACCENT),
        _ if let Some(words) = keypad.preview_words() => (words, ACCENT),
        _ => return None,
    })
}

fn describe_bar(
    arcade: Res<Arcade>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    shown: Res<ShownScore>,
    theme: Res<Theme>,
    window: Single<&Window>,
    actors: Actors,
    keypad: KeypadPanel,
    mut subtitle: ResMut<WindowSubtitle>,
    mut spoken: SpokenLine,
    mut ui: ResMut<Ui>,
) {
    let wave = arcade.wave_number;
    let outcome = playback.shown_outcome(&status);
    subtitle.0 = Some(tr!(
        "arcade-window-title",
        wave,
        turn = status.turn,
        score = shown.points,
        outcome = outcome.label()
    ));

    let message = message(&arcade, &status, &keypad, window.focused);
    spoken.update(Topic::Speech, message.as_ref().map(|(words, _)| words));
    let left = actors.crazies_left() + playback.pieces_yet_to_burst();
    // The two sides are equally wide where there is room, which puts the score in the middle.
    let side = |end| {
        row(14.0).grow().style(|node| (node.min_width, node.justify_content) = (Val::Auto, end))
    };
    let line = row(14.0).height(HEIGHT - 5.0).children([
        side(JustifyContent::Start).child(wave_title(
            &arcade,
            theme.device,
            outcome == Outcome::Won,
        )),
        score(&arcade, shown.points, message),
        side(JustifyContent::End)
            .children([counters(&arcade, left), control_buttons(&arcade, &keypad)]),
    ]);
    let time_left = arcade
        .rush
        .then(|| progress_bar(1.0 - arcade.seconds_since_turn / arcade.rush_seconds()).height(5.0));
    let bar = column(0.0)
        .height(HEIGHT)
        .centred()
        .style(|node| node.align_items = AlignItems::Stretch)
        .pad(14.0, 0.0)
        .fill(BACKGROUND, 0.0)
        .style(|node| node.width = percent(100))
        .blocks_pointer();
    ui.show(Layer::Bar, bar.child(line).children(time_left));
}

/// The wave's number beside its device, which wakes when the wave is cleared.
fn wave_title(arcade: &Arcade, device: Device, is_cleared: bool) -> Widget {
    let name = arcade.run.variant.label();
    let game = if arcade.rush { tr!("arcade-run-caption-rush", name) } else { name.into() };
    let device = if is_cleared { Picture::Awake(device, 1) } else { Picture::Asleep(device) };
    let words = [
        label(game, 12.0).dim(),
        label(tr!("arcade-wave", wave = arcade.wave_number), 22.0).bold(),
    ];
    row(8.0)
        .child(picture(device).size(46.0, 46.0).state(WidgetState::Decorative))
        .child(column(0.0).children(words))
}

/// The score, and below it the `message`, or else the score to beat.
fn score(arcade: &Arcade, points: u32, message: Option<(LocalizedText, UiColor)>) -> Widget {
    let best = match arcade.previous_best {
        _ if arcade.is_new_best(points) => (tr!("arcade-sign-new-best").into(), ACCENT),
        Some(best) => (tr!("arcade-score-to-beat", best), DIM_TEXT),
        None => (tr!("arcade-counter-score").into(), DIM_TEXT),
    };
    let (words, ink) = message.unwrap_or(best);
    let figure = label(points.to_string(), 26.0).bold().colour(ACCENT);
    // The words have a row of their own, so that long ones shrink without the score.
    let caption = row(0.0).centred().style(|node| node.width = percent(100));
    column(0.0)
        .grow()
        .style(|node| (node.flex_grow, node.flex_basis) = (0.0, px(300)))
        .centred()
        .children([
            figure.keyed("score").role(Role::Label, tr!("arcade-sign-points", points)),
            caption.child(label(words, 13.0).colour(ink)),
        ])
}

/// Whether this variant of Arcade has safe teleports at all.
fn has_safe_teleports(arcade: &Arcade) -> bool {
    arcade.run.variant.rules().price.is_some()
}

/// The crazy Arduinos that are left, and the safe teleports, each beside its picture.
fn counters(arcade: &Arcade, left: usize) -> Widget {
    let counter = |art: Art, count: String, meaning: LocalizedText| {
        let figure = label(count, 22.0).bold().keyed("count").role(Role::Label, meaning);
        row(4.0)
            .style(|node| node.min_width = px(62))
            .children([image(art, 28.0).state(WidgetState::Decorative), figure])
    };
    let held = arcade.run.safe_teleports;
    let teleports =
        || counter(Art::Teleport, held.to_string(), tr!("arcade-safe-teleports-held", held));
    row(8.0)
        .child(counter(Art::Angry, left.to_string(), tr!("goal-crazies-left", left)))
        .children(has_safe_teleports(arcade).then(teleports))
}

/// The buttons at the right of the bar. Without a safe teleport, the ordinary one is the risky one.
fn control_buttons(arcade: &Arcade, keypad: &KeypadPanel) -> Widget {
    let mut buttons = if arcade.run.safe_teleports > 0 {
        vec![
            (Control::RiskyTeleport, tr!("arcade-risky-teleport")),
            (Control::Teleport, tr!("arcade-safe-teleport")),
        ]
    } else {
        vec![(Control::Teleport, tr!("common-teleport"))]
    };
    buttons.extend([
        (Control::LastStand, tr!("common-last-stand")),
        (Control::Menu, tr!("common-menu")),
    ]);
    let button = |(control, name)| bar_button(&keypad.bindings, control, name);
    row(10.0).children(buttons.into_iter().map(button))
}

fn pause_items(arcade: Res<Arcade>) -> Vec<Widget> {
    let help = HelpMenu(&[
        Control::Hint,
        Control::Autoplay,
        Control::ArcadePreview,
        Control::Look,
        Control::Fit,
    ]);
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
