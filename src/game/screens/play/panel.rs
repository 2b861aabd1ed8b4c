//! The panel beside a level.

use bevy::prelude::*;

use super::footer::footer;
use super::race;
use super::session::Session;
use crate::game::base::{Art, Campaign, Caption, Daily, GameSystems, Screen};
use crate::game::controls::Control;

use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::DANGER;
use crate::game::ui::{
    self, Layer, Ui, Widget, brief, column, command_list, goal, or_dash, section,
};
use crate::game::view::{Depth, Mark, Marks, Overlays, RobotRoute, centre};
use crate::rules::{Command, Outcome};
use crate::sim::{Actors, History, Pathfinder, Status};
use crate::storage::Progress;
use crate::words::{Words, say};

/// A race has no use for the last three.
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_overlays.in_set(GameSystems::React),
            (footer.pipe(describe), mark_slip).in_set(GameSystems::Describe),
        )
            .run_if(in_state(Screen::Play)),
    );
}

fn set_overlays(
    session: Res<Session>,
    status: Res<Status>,
    mut overlays: ResMut<Overlays>,
    campaign: Res<Campaign>,
    mut caption: ResMut<Caption>,
) {
    overlays.route = !session.is_race();
    caption.0 = Some(say!(
        "play-turn",
        name = brief(name(&session, &campaign), 60),
        turn = status.turn,
        outcome = status.outcome.label()
    ));
}

fn name(session: &Session, campaign: &Campaign) -> Words {
    session.daily().map_or_else(|| campaign.words_of(&session.level).name, Daily::day)
}

fn kind(session: &Session, campaign: &Campaign) -> Words {
    match (session.stage.map(|index| &campaign[index]), session.daily(), &session.level.author) {
        _ if session.is_race() => say!("common-race-robot").into(),
        (Some(stage), ..) => {
            let (world, number) = (campaign.worlds[stage.world].name(), stage.number);
            if stage.is_optional {
                say!("play-level-optional", world, number)
            } else {
                say!("play-level", world, number)
            }
        }
        (_, Some(daily), _) => say!("play-daily", mode = daily.mode.label()),
        _ if session.id().is_some() => say!("play-generated-level").into(),
        _ if session.key.is_none() => say!("play-trial-from-editor").into(),
        (.., Some(author)) => say!("play-by", author = brief(author, 24)),
        _ => say!("play-level-too").into(),
    }
}

fn describe(
    In(footer): In<Option<Widget>>,
    (session, campaign, progress): (Res<Session>, Res<Campaign>, Res<Progress>),
    (status, history, pathfinder): (Res<Status>, Res<History>, Res<Pathfinder>),
    route: Res<RobotRoute>,
    actors: Actors,
    keypad: KeypadPanel,
    mut ui: ResMut<Ui>,
) {
    let best: Option<u32> = session.key.as_ref().and_then(|key| progress.record(key).best);
    let turn = if session.is_race() { say!("common-commands") } else { say!("common-turn") };
    let stats: Widget = ui::stats([
        (turn, status.turn.to_string()),
        (say!("play-par"), or_dash(session.par)),
        (say!("common-best"), or_dash(best)),
    ]);
    let mut panel: Widget = ui::panel(kind(&session, &campaign), name(&session, &campaign))
        .style(|node| node.row_gap = px(12))
        .child(stats);

    if session.is_race() {
        let given: Vec<Command> = race::commands(&history.orders()[..status.turn]);
        panel = panel.child(section(
            say!("play-your-commands"),
            command_list(&given, given.len().checked_sub(1), 4),
        ));
        panel = panel.child(keypad.words(&CONTROLS[..6], race::word));
    } else {
        let robot_goal = actors.robot().map(|robot| match pathfinder.commands_left(robot) {
            Some(0) => goal(true, say!("play-robot-docked-shielded").into()),
            Some(left) => goal(false, say!("play-robot-its-dock", left)),
            None if pathfinder.is_searching() => goal(false, say!("common-robot-searching").into()),
            None => goal(false, say!("play-robot-has-no").into()),
        });
        panel = panel
            .child(column(8.0).child(ui::crazies_goal(actors.crazies_left())).children(robot_goal));
        panel = panel.children(actors.robot().map(|_| {
            section(say!("play-robot-autopilot"), command_list(&route.commands, Some(0), 2))
        }));
        panel = panel.child(keypad.moves(&CONTROLS));
    }
    ui.show(Layer::Panel, panel.child(ui::spacer()).children(footer));
}

/// After a race, rings the cell where the first command was lost.
fn mark_slip(
    session: Res<Session>,
    status: Res<Status>,
    history: Res<History>,
    pathfinder: Res<Pathfinder>,
    mut marks: ResMut<Marks>,
) {
    let Some(distances) =
        pathfinder.distances().filter(|_| session.is_race() && status.outcome == Outcome::Won)
    else {
        return;
    };
    if let Some(slip) =
        race::first_slip(&session.level, distances, &history.orders()[..status.turn])
    {
        marks.push(Mark::new(Art::Target, centre(slip.from.cell), 1.0, Depth::Over).tinted(DANGER));
    }
}
