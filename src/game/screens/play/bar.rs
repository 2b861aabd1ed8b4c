//! The bar above a level, and the keypad beside it.

use accesskit::Role;
use bevy::prelude::*;

use super::session::PlaySession;
use super::sharing::Sharing;
use crate::game::art::Art;
use crate::game::controls::{Control, KeyBindings};
use crate::game::frame::{GameSystems, OnScreen, Screen, WindowSubtitle};
use crate::game::levels::{LevelOrigin, Packs, Series};
use crate::game::screens::result::RESULT_HEIGHT;
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::{BACKGROUND, SUCCESS};
use crate::game::ui::{
    Insets, Layer, Ui, Widget, bar_button, column, command_list, heading, image, label, or_dash,
    row, section, shorten_user_text, spacer,
};
use crate::game::view::{BUBBLE_STRIP_HEIGHT, Bubble, RobotRoute, TurnPlayback, ViewOptions};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Goal, Outcome, Pose};
use crate::sim::{Actors, GameStatus, History, Pathfinder};
use crate::storage::{Progress, Settings};

/// The first levels of the campaign show the keypad whatever the setting is.
const LEVELS_WITH_KEYPAD: usize = 3;
/// The room that the keypad takes from the board, in UI units.
const KEYPAD_WIDTH: f32 = 216.0;
/// With the board's margin, this leaves room for the card of the result.
const HEIGHT: f32 = RESULT_HEIGHT - 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_view_options.in_set(GameSystems::React),
            (describe_bar, describe_keypad, set_subtitle).in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Play)),
    );
}

fn set_view_options(
    session: Res<PlaySession>,
    packs: Res<Packs>,
    settings: Res<Settings>,
    bubble: Res<Bubble>,
    mut view_options: ResMut<ViewOptions>,
) {
    let mut first_levels = packs.levels(Series::Campaign).take(LEVELS_WITH_KEYPAD);
    let is_early = first_levels.any(|level| Some(&level.record_key) == session.record_key.as_ref());
    if settings.show_keypad || is_early || session.is_race() {
        view_options.side_width = KEYPAD_WIDTH;
    }
    // What is said while the player plans gets a place where it hides nothing.
    if session.lesson().is_some() || session.texts.story.is_some() || bubble.needs_strip {
        view_options.bottom_bar_height = BUBBLE_STRIP_HEIGHT;
    }
    view_options.is_full_width = true;
    view_options.top_bar_height = HEIGHT;

    view_options.shows_route = !session.is_race();
}

fn set_subtitle(
    session: Res<PlaySession>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    mut subtitle: ResMut<WindowSubtitle>,
) {
    subtitle.0 = Some(tr!(
        "play-window-title",
        name = shorten_user_text(&session.texts.name, 60),
        turn = status.turn,
        outcome = playback.shown_outcome(&status).label()
    ));
}

/// The line above the level's name, which says where the level is from.
fn origin_line(session: &PlaySession, packs: &Packs) -> LocalizedText {
    if session.is_race() {
        return tr!("common-race-robot").into();
    }
    if let Some((pack, level)) = packs.find(&session.origin) {
        return if level.is_optional {
            tr!(
                "play-origin-world-optional",
                world = shorten_user_text(&pack.name, 20),
                number = level.number
            )
        } else {
            tr!(
                "play-origin-world",
                world = shorten_user_text(&pack.name, 20),
                number = level.number
            )
        };
    }
    match (&session.origin, &session.level.author) {
        _ if let Some(daily) = session.daily() => {
            tr!("play-origin-daily", difficulty = daily.difficulty().label())
        }
        (LevelOrigin::Generated(id), _) => {
            tr!("play-origin-generated", difficulty = id.difficulty.label())
        }
        (LevelOrigin::Draft, _) => tr!("play-origin-editor").into(),
        (_, Some(author)) => tr!("play-author", author = shorten_user_text(author, 24)),
        (_, None) => tr!("play-origin-other").into(),
    }
}

/// A goal of the level beside its picture, or beside a tick if it is done.
fn goal_line(art: Art, is_done: bool, words: LocalizedText) -> Widget {
    let mark = if is_done { image(Art::Check, 20.0).colour(SUCCESS) } else { image(art, 20.0) };
    row(7.0).child(mark).child(label(words, 14.0))
}

/// Whether the robot's goal is met, and how it stands.
fn robot_goal(robot: Pose, pathfinder: &Pathfinder) -> (bool, LocalizedText) {
    let is_called = pathfinder.goal() == Goal::Siding;
    let left = pathfinder.commands_left(robot);
    let words = match left {
        Some(0) if is_called => tr!("goal-robot-on-siding").into(),
        Some(left) if is_called => tr!("goal-robot-commands-to-siding", left),
        Some(0) => tr!("goal-robot-docked").into(),
        Some(left) => tr!("goal-robot-commands-left", left),
        None if pathfinder.is_searching() => tr!("busy-robot-searching").into(),
        None => tr!("goal-robot-no-route").into(),
    };
    (left == Some(0) && !is_called, words)
}

fn describe_bar(
    session: Res<PlaySession>,
    packs: Res<Packs>,
    status: Res<GameStatus>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    playback: TurnPlayback,
    progress: Res<Progress>,
    bindings: Res<KeyBindings>,
    insets: Res<Insets>,
    sharing: Sharing,
    mut shown_robot_goal: Local<Option<(bool, LocalizedText)>>,
    mut ui: ResMut<Ui>,
) {
    let name = shorten_user_text(&session.texts.name, 30);
    let title = column(0.0)
        .style(|node| node.max_width = px(270))
        .child(heading(origin_line(&session, &packs)))
        .child(label(&name, 25.0).bold().heading_role());

    if playback.is_over() {
        *shown_robot_goal = actors.robot().map(|robot| robot_goal(robot, &pathfinder));
    }
    let mut goals = column(4.0);
    if !session.is_race() {
        let left = actors.crazies_left() + playback.pieces_yet_to_burst();
        let words = if left == 0 {
            tr!("goal-crazies-cleared").into()
        } else {
            tr!("goal-crazies-left", left)
        };
        let wreck_rule = session
            .level
            .wreck_rule
            .then(|| goal_line(Art::Wreck, false, tr!("goal-wreck-rule").into()));
        goals = goals
            .child(goal_line(Art::Angry, left == 0, words))
            .children(
                shown_robot_goal
                    .clone()
                    .map(|(is_done, words)| goal_line(Art::Robot, is_done, words)),
            )
            .children(wreck_rule);
    }

    let figure = |name: MessageId, value: String| {
        column(0.0).centred().child(heading(name)).child(label(value, 23.0).bold())
    };
    let turn = if session.is_race() { tr!("counter-commands") } else { tr!("counter-turn") };
    let par = if session.is_race() { tr!("race-par") } else { tr!("play-par") };
    let best = session
        .record_key
        .as_ref()
        .and_then(|key| progress.record(key).best)
        .filter(|_| status.outcome != Outcome::Won);
    let figures = row(14.0)
        .children([figure(turn, status.turn.to_string()), figure(par, or_dash(session.par))])
        .children(best.map(|best| figure(tr!("counter-best"), best.to_string())));
    let buttons = [Control::Undo, Control::Hint, Control::Menu]
        .map(|control| bar_button(&bindings, control, control.label()));
    // The scenery is dark up here, so the bar needs a background only over the board.
    let background = if insets.covers_board { BACKGROUND } else { Color::NONE.into() };
    let bar = row(16.0)
        .stretched()
        .height(HEIGHT)
        .pad(22.0, 0.0)
        .fill(background, 0.0)
        .blocks_pointer()
        .keyed("bar")
        .role(Role::Region, name)
        .child(title)
        .children(sharing.keep_button())
        .children([spacer(), goals, spacer(), figures, row(8.0).pad(6.0, 0.0).children(buttons)]);
    ui.show(Layer::Bar, bar);
}

/// The keypad. A race adds the commands that were given, and the setting those that are to come.
fn describe_keypad(
    session: Res<PlaySession>,
    view_options: Res<ViewOptions>,
    settings: Res<Settings>,
    status: Res<GameStatus>,
    history: Res<History>,
    route: Res<RobotRoute>,
    keypad: KeypadPanel,
    mut ui: ResMut<Ui>,
) {
    if view_options.side_width == 0.0 {
        return;
    }
    let (keys, commands) = if session.is_race() {
        let given = super::race::commands(&history.orders()[..status.turn]);
        let list =
            section(tr!("play-your-commands"), command_list(&given, given.len().checked_sub(1), 4));
        (keypad.words(&[], super::race::key_label), Some(list))
    } else {
        let shows_commands = settings.show_keypad && !route.commands.is_empty();
        let list =
            || section(tr!("play-robot-commands"), command_list(&route.commands, Some(0), 2));
        (keypad.moves(), shows_commands.then(list))
    };
    let plate = column(14.0)
        .width(KEYPAD_WIDTH - 24.0)
        .pad(12.0, 12.0)
        .fill(BACKGROUND, 12.0)
        .blocks_pointer();
    let plate = plate.children(commands).child(keys).style(|node| {
        node.position_type = PositionType::Absolute;
        node.right = px(18);
        node.bottom = px(18);
    });
    ui.show(Layer::Bar, plate);
}
