//! Moves along the timeline, and brings the board to where it points.

use bevy::prelude::*;

use super::ending::explain;
use super::plan::{Plan, cells_of};
use super::state::{Playback, Programme, Stage};
use crate::game::base::{Awake, GameSystems, PerScreen, Screen};
use crate::game::ui::{Dialog, Menus, Waiting};
use crate::game::view::{Beat, Overlays, SearchView};
use crate::sim::{Actors, History, Load, NextOrder, Order, Pathfinder, Seek, Seeking, Status};
use crate::task::Task;
use crate::words::say;

/// Any faster, and a view that follows the robot would be a blur.
const FASTEST_FOLLOWED: f32 = 16.0;

/// The steps that pass between one programme's end and the next one's start.
const REST: f32 = 5.0;
/// The most cells of a board whose plan is made within the frame.
const PLANNED_AT_ONCE: usize = 64 * 64;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Playback>(Screen::Title).remove_on_exit::<Playback>(Screen::Watch);
    app.add_systems(
        Update,
        (
            (advance, load, plan, finish_reel, follow).chain().in_set(GameSystems::Prepare),
            set_overlays.in_set(GameSystems::React),
        )
            .run_if(resource_exists::<Playback>),
    );
}

fn advance(
    mut playback: ResMut<Playback>,
    (screen, menus, time): (Res<State<Screen>>, Res<Menus>, Res<Time<Real>>),
    mut beat: ResMut<Beat>,
    mut awake: ResMut<Awake>,
) {
    let is_paused = playback.held || (*screen == Screen::Watch && menus.is_open());
    if is_paused || !playback.is_running() || !playback.is_ready() {
        return;
    }
    // The frame after a sleep is long, and must not skip a step.
    let (seconds, speed) = (time.delta_secs().clamp(1e-6, 0.15), playback.speed());
    playback.carry = (playback.carry + seconds * speed).min(1e9);
    if playback.at < playback.end() {
        playback.at = (playback.at + playback.carry as usize).min(playback.end());
        playback.carry = playback.carry.fract();
    } else if playback.carry >= REST && playback.is_touring() {
        playback.next_maze();
    } else if playback.carry >= REST && playback.loops {
        playback.rewind();
    } else if playback.carry >= REST {
        playback.change_reel(1);
    }
    beat.hurry = Some(speed.recip());
    awake.stay();
}

fn load(mut playback: ResMut<Playback>, mut awake: ResMut<Awake>, mut commands: Commands) {
    if playback.stage != Stage::Unloaded {
        return;
    }
    let (orders, stage) = match &playback.programme {
        Programme::Autopilot { .. } => (Vec::new(), Stage::Planning),
        Programme::Replay { reels, index, .. } => (reels[*index].orders.to_vec(), Stage::Ready),
    };
    commands.queue(Load(playback.level.clone(), orders));
    playback.stage = stage;
    awake.stay();
}

/// Lays the search and the route along the timeline.
fn plan(
    mut playback: ResMut<Playback>,
    pathfinder: Res<Pathfinder>,
    mut history: ResMut<History>,
    mut waiting: ResMut<Waiting>,
) {
    let (level, teaching, is_due) =
        (playback.level.clone(), playback.teaching, playback.stage == Stage::Planning);
    let Programme::Autopilot { plan, .. } = &mut playback.programme else { return };
    let Some(distances) = pathfinder.distances().filter(|_| is_due && level.start.robot.is_some())
    else {
        return;
    };
    let task = plan.get_or_insert_with(|| {
        let (distances, is_long) = (distances.clone(), cells_of(&level) > PLANNED_AT_ONCE);
        Task::spawn_if(is_long, move |pulse| Plan::make(&level, &distances, teaching, pulse), || {})
    });
    match task.result().map(|plan| (plan.steps(teaching), plan.commands.len())) {
        Some((waves, turns)) => {
            history.extend(std::iter::repeat_n(Order::Autopilot, turns));
            playback.lay_timeline(waves, turns);
        }
        None => waiting.0 = Some(say!("common-robot-searching").into()),
    }
}

/// Takes over what playing the reel through has found: where it ends and why, and its checkpoints.
fn finish_reel(
    mut playback: ResMut<Playback>,
    mut history: ResMut<History>,
    mut waiting: ResMut<Waiting>,
    mut commands: Commands,
) {
    let Playback { programme, turns, at, .. } = &mut *playback;
    let Programme::Replay { reels, index, ending: ending @ None } = programme else { return };
    let task = &reels[*index].run_through;
    let Some(played) = task.result() else {
        return waiting.0 =
            Some(say!("timeline-checking-moves", done = task.progress(), turns = *turns));
    };
    *history = played.history.clone();
    *turns = history.orders().len();
    (*at, *ending) = ((*at).min(*turns), Some(explain(played, &reels[*index].level)));
    if let Some(error) = &played.refused {
        *ending = Some(say!("timeline-move-refused-so", number = *turns + 1));
        commands.trigger(Dialog::tell(say!("timeline-replay-ends-early"), error));
    }
}

fn follow(
    (playback, history): (Res<Playback>, Res<History>),
    (status, seeking): (Res<Status>, Res<Seeking>),
    mut next: ResMut<NextOrder>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let wanted = if playback.is_ready() { playback.at.saturating_sub(playback.waves) } else { 0 };
    // A single step forward goes through the fixed timestep like any turn, and so it glides.
    let is_step = wanted == status.turn + 1 && seeking.is_none();
    next.0 = history.orders().get(status.turn).copied().filter(|_| is_step);
    if wanted != seeking.unwrap_or(status.turn) {
        awake.stay();
        if !is_step {
            commands.queue(Seek(wanted));
        }
    }
}

fn set_overlays(
    playback: Res<Playback>,
    screen: Res<State<Screen>>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    status: Res<Status>,
    mut overlays: ResMut<Overlays>,
) {
    let is_searching = playback.shows_search();
    overlays.backdrop = *screen == Screen::Title;
    // In a race the robot does not keep to its route.
    let is_race = matches!(&playback.programme, Programme::Replay { reels, .. } if matches!(reels[0].orders.first(), Some(Order::Drive(_))));
    overlays.route = !is_searching && !is_race;
    let is_replay = matches!(playback.programme, Programme::Replay { .. });
    overlays.overview =
        !is_replay || (playback.is_running() && playback.speed() > FASTEST_FOLLOWED);
    (overlays.close_up, overlays.cursor) = (status.scene.is_some(), status.scene);
    if playback.plan().is_some() {
        let last = playback.waves.saturating_sub(1) as u32;
        overlays.search =
            Some(match actors.robot().and_then(|robot| pathfinder.commands_left(robot)) {
                _ if is_searching => SearchView::Spreading { wave: playback.at as u32, last },
                Some(_) => SearchView::Finished { last },
                None => SearchView::Reach,
            });
        overlays.lesson = playback
            .lesson()
            .filter(|_| overlays.search != Some(SearchView::Reach))
            .map(|(lesson, step)| (lesson.clone(), step));
    }
}
