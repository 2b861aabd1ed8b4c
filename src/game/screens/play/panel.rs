//! The panel beside a level.

use bevy::prelude::*;

use super::advisor::Advisor;
use super::homing::Homing;
use super::race;
use super::session::Session;
use crate::game::base::{Art, Awake, Campaign, Caption, GameSystems, Screen};
use crate::game::controls::Control;
use crate::game::screens::advice::Advice;
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::{DANGER, MINT};
use crate::game::ui::{
    self, Layer, Ui, Widget, column, command_list, goal, or_dash, section, shorten,
};
use crate::game::view::{Depth, Mark, Marks, Overlays, RobotRoute, centre};
use crate::rules::{Command, Outcome, Staying};
use crate::sim::{Actors, History, Pathfinder, Status};
use crate::storage::{Progress, Settings};
use crate::words::count;

/// A race has no use for the last.
const CONTROLS: [Control; 7] = [
    Control::Undo,
    Control::Redo,
    Control::Hint,
    Control::Autoplay,
    Control::Restart,
    Control::Menu,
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
    mut caption: ResMut<Caption>,
) {
    overlays.route = !session.is_race();
    caption.0 =
        format!("{}, turn {}, {}", shorten(name(&session), 60), status.turn, status.outcome.name());
}

fn name(session: &Session) -> &str {
    session.level.name.as_deref().unwrap_or("Untitled")
}

/// The most pressing thing to say, in the place of the level's tip. It never blocks input.
fn footer(
    (session, advisor, settings): (Res<Session>, Res<Advisor>, Res<Settings>),
    (status, homing): (Res<Status>, Res<Homing>),
    keypad: KeypadPanel,
    mut awake: ResMut<Awake>,
) -> Option<Widget> {
    let asked: bool = session.wants_hint || session.autoplay;
    let offer = |words: &str, control: Control, name: &str| {
        ui::note(words).outline(DANGER).child(ui::named_control(&keypad.bindings, control, name))
    };
    let tip = || {
        session
            .level
            .tip
            .as_deref()
            .or(session.is_race().then_some(race::HELP))
            .map(|tip| ui::note(shorten(tip, 150)))
    };
    Some(match advisor.advice() {
        Some(&Advice::DeadEnd { rewind_to: Some(turn) })
            if status.outcome.is_lost() && turn + 1 < status.turn && settings.dead_end_notice =>
        {
            offer(
                "The win was gone before this.",
                Control::Rewind,
                &format!("Rewind to turn {turn}"),
            )
        }
        _ if status.outcome != Outcome::Playing => return tip(),
        _ if keypad.forecast.every_move_loses() && status.turn > 0 => {
            offer("Every move loses.", Control::Undo, "Undo")
        }
        Some(&Advice::DeadEnd { rewind_to })
            if asked || settings.dead_end_notice || keypad.forecast.every_move_loses() =>
        {
            match rewind_to {
                Some(turn) => offer(
                    "No win is left from here.",
                    Control::Rewind,
                    &format!("Rewind to turn {turn}"),
                ),
                None if status.turn == 0 => ui::note("This level cannot be won.").outline(DANGER),
                None => offer("No win is left from here.", Control::Restart, "Restart"),
            }
        }
        None if asked => {
            awake.wake_in(0.1);
            ui::note(format!("Thinking: {} positions so far", advisor.progress()))
        }
        Some(Advice::Unknown) if asked => {
            ui::note("This position is too large to solve, so there is no hint.")
        }
        Some(Advice::Win(_)) if session.autoplay => {
            ui::note("Autoplay. Any move key takes over.").outline(MINT)
        }
        Some(Advice::Win(keys)) if asked && !keys.is_empty() => {
            let length: String = if session.is_race() {
                String::new()
            } else {
                format!(" It wins in {}.", count(keys.len(), "turn"))
            };
            ui::note(format!("Press {}.{length}", keys[0].digit())).outline(MINT)
        }
        _ if homing.staying == Some(Staying::Fails) && homing.is_in_the_way => {
            ui::note("You are in the robot's way. Step off its trace.").outline(DANGER)
        }
        _ if homing.drives(&advisor) && !session.homing => {
            ui::note("All clear. Make any move, and the robot drives home.")
        }
        Some(_)
            if homing.staying.is_some()
                && !homing.drives(&advisor)
                && session.level.tip.is_none() =>
        {
            ui::note("All clear. Now bring the robot home.")
        }
        _ => return keypad.preview_note().or_else(tip),
    })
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
    let kind: String = match session.key.as_deref().map(|key| campaign.index_of(key)) {
        _ if session.is_race() => "Race the robot".into(),
        Some(Some(index)) => format!("Level {}", index + 1),
        Some(None) if session.id().is_some() => "Generated level".into(),
        Some(None) => "Level".into(),
        None => "Trial from the editor".into(),
    };
    let best: Option<u32> = session.key.as_ref().and_then(|key| progress.record(key).best);
    let turn: &str = if session.is_race() { "Commands" } else { "Turn" };
    let stats: Widget = ui::stats([
        (turn, status.turn.to_string()),
        ("Par", or_dash(session.par)),
        ("Best", or_dash(best)),
    ]);
    let mut panel: Widget = ui::panel(&kind, name(&session)).child(stats);

    if session.is_race() {
        let given: Vec<Command> = race::commands(&history.orders()[..status.turn]);
        panel = panel
            .child(section("Your commands", command_list(&given, given.len().checked_sub(1), 4)));
        panel = panel.child(keypad.words(&CONTROLS[..6], race::word));
    } else {
        let robot_goal = actors.robot().map(|robot| match pathfinder.commands_left(robot) {
            Some(0) => goal(true, "Robot docked and shielded".into()),
            Some(left) => {
                goal(false, format!("Robot to its dock: {}", count(left as usize, "command")))
            }
            None if pathfinder.is_searching() => goal(false, "The robot is searching".into()),
            None => goal(false, "The robot has no route".into()),
        });
        panel = panel
            .child(column(8.0).child(ui::crazies_goal(actors.crazies_left())).children(robot_goal));
        panel = panel.children(
            actors
                .robot()
                .map(|_| section("Robot autopilot", command_list(&route.commands, Some(0), 3))),
        );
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
