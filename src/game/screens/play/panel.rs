//! The panel beside a level.

use bevy::prelude::*;

use super::footer::footer;
use super::session::PlaySession;
use super::sharing::Sharing;
use crate::game::art::Art;
use crate::game::controls::Control;
use crate::game::frame::{GameSystems, OnScreen, Screen, WindowSubtitle};
use crate::game::levels::{Daily, LevelOrigin, Packs};
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::DANGER;
use crate::game::ui::{
    Layer, Ui, Widget, column, command_list, crazies_goal, goal, or_dash, section,
    shorten_user_text, side_panel, spacer, stat_boxes,
};
use crate::game::view::{Depth, Overlay, Overlays, RobotRoute, ViewOptions, centre};
use crate::localization::{LocalizedText, tr};
use crate::rules::{Goal, Outcome};
use crate::sim::{Actors, GameStatus, History, Pathfinder};
use crate::storage::Progress;

/// The buttons beside the keypad.
const CONTROLS: [Control; 9] = [
    Control::Undo,
    Control::Redo,
    Control::Restart,
    Control::Hint,
    Control::Autoplay,
    Control::Menu,
    Control::Ask,
    Control::Rewind,
    Control::Preview,
];
/// A race has only this many of [`CONTROLS`], from the first on.
const RACE_CONTROLS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_view_options_and_subtitle.in_set(GameSystems::React),
            (footer.pipe(describe_panel), mark_race_mistake).in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Play)),
    );
}

fn set_view_options_and_subtitle(
    session: Res<PlaySession>,
    status: Res<GameStatus>,
    mut view_options: ResMut<ViewOptions>,
    mut subtitle: ResMut<WindowSubtitle>,
) {
    view_options.shows_route = !session.is_race();
    subtitle.0 = Some(tr!(
        "play-window-title",
        name = shorten_user_text(level_name(&session), 60),
        turn = status.turn,
        outcome = status.outcome.label()
    ));
}

fn level_name(session: &PlaySession) -> LocalizedText {
    session.daily().map_or_else(|| session.texts.name.clone(), Daily::day)
}

/// The line above the level's name, which says where the level is from.
fn origin_line(session: &PlaySession, packs: &Packs) -> LocalizedText {
    if session.is_race() {
        return tr!("common-race-robot").into();
    }
    if let Some((pack, level)) = packs.find(&session.origin) {
        return if level.is_optional {
            tr!("play-origin-world-optional", world = pack.name, number = level.number)
        } else {
            tr!("play-origin-world", world = pack.name, number = level.number)
        };
    }
    match (&session.origin, &session.level.author) {
        _ if let Some(daily) = session.daily() => {
            tr!("play-origin-daily", difficulty = daily.difficulty().label())
        }
        (LevelOrigin::Generated(_), _) => tr!("play-origin-generated").into(),
        (LevelOrigin::Draft, _) => tr!("play-origin-editor").into(),
        (_, Some(author)) => tr!("play-author", author = shorten_user_text(author, 24)),
        (_, None) => tr!("play-origin-other").into(),
    }
}

fn describe_panel(
    In(footer): In<Option<Widget>>,
    session: Res<PlaySession>,
    packs: Res<Packs>,
    progress: Res<Progress>,
    status: Res<GameStatus>,
    history: Res<History>,
    pathfinder: Res<Pathfinder>,
    route: Res<RobotRoute>,
    actors: Actors,
    keypad: KeypadPanel,
    sharing: Sharing,
    mut ui: ResMut<Ui>,
) {
    let best = session.record_key.as_ref().and_then(|key| progress.record(key).best);
    let turn = if session.is_race() { tr!("counter-commands") } else { tr!("counter-turn") };
    let stats = stat_boxes([
        (turn, status.turn.to_string()),
        (tr!("play-par"), or_dash(session.par)),
        (tr!("counter-best"), or_dash(best)),
    ]);
    let mut panel = side_panel(origin_line(&session, &packs), level_name(&session))
        .style(|node| node.row_gap = px(12))
        .children(sharing.keep_button())
        .child(stats);

    if session.is_race() {
        let given_commands = super::race::commands(&history.orders()[..status.turn]);
        panel = panel.child(section(
            tr!("play-your-commands"),
            command_list(&given_commands, given_commands.len().checked_sub(1), 4),
        ));
        panel = panel.child(keypad.words(&CONTROLS[..RACE_CONTROLS], super::race::key_label));
    } else {
        let is_called = pathfinder.goal() == Goal::Siding;
        let robot_goal = actors.robot().map(|robot| match pathfinder.commands_left(robot) {
            Some(0) if is_called => goal(false, tr!("goal-robot-on-siding").into()),
            Some(left) if is_called => goal(false, tr!("goal-robot-commands-to-siding", left)),
            Some(0) => goal(true, tr!("goal-robot-docked").into()),
            Some(left) => goal(false, tr!("goal-robot-commands-left", left)),
            None if pathfinder.is_searching() => goal(false, tr!("busy-robot-searching").into()),
            None => goal(false, tr!("goal-robot-no-route").into()),
        });
        panel = panel
            .child(column(8.0).child(crazies_goal(actors.crazies_left())).children(robot_goal));
        if actors.robot().is_some() {
            panel = panel.child(section(
                tr!("play-robot-commands"),
                command_list(&route.commands, Some(0), 2),
            ));
        }
        panel = panel.child(keypad.moves(&CONTROLS));
    }
    ui.show(Layer::Panel, panel.child(spacer()).children(footer));
}

/// After a race, marks the cell where the player first wasted a command.
fn mark_race_mistake(
    session: Res<PlaySession>,
    status: Res<GameStatus>,
    history: Res<History>,
    pathfinder: Res<Pathfinder>,
    mut overlays: ResMut<Overlays>,
) {
    if !session.is_race() || status.outcome != Outcome::Won {
        return;
    }
    let Some(distances) = pathfinder.distances() else { return };
    if let Some(mistake) =
        super::race::first_mistake(&session.level, distances, &history.orders()[..status.turn])
    {
        overlays.push(
            Overlay::new(Art::Target, centre(mistake.from.cell), 1.0, Depth::Over).tinted(DANGER),
        );
    }
}
