//! Moves along the timeline, and brings the board to where it points.

use bevy::prelude::*;

use super::state::{Playback, Programme, Stage};
use crate::game::base::{Awake, GameSystems, PerScreen, Screen};
use crate::game::ui::Menus;
use crate::game::view::{Beat, Overlays, SearchView};
use crate::sim::{Actors, History, Load, NextOrder, Order, Pathfinder, Seek, Status};

/// Any faster, and a view that follows the robot would be a blur.
const FASTEST_FOLLOWED: f32 = 16.0;

/// The steps that pass between one programme's end and the next one's start.
const REST: f32 = 5.0;

/// Turns that were never played before are caught up with over several frames.
const NEW_TURNS_PER_FRAME: usize = 5000;

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Playback>(Screen::Title).remove_on_exit::<Playback>(Screen::Watch);
    app.add_systems(
        Update,
        (
            (advance, load, plan, follow).chain().in_set(GameSystems::Prepare),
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
        playback.next_maze(*screen == Screen::Title);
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
    commands.queue(Load(playback.level.clone(), Vec::new()));
    playback.stage = match &playback.programme {
        Programme::Autopilot { .. } => Stage::Planning,
        Programme::Replay { reels, index, .. } => {
            commands.insert_resource(reels[*index].history.clone());
            Stage::Ready
        }
    };
    awake.stay();
}

/// Lays the search and the route along the timeline.
fn plan(mut playback: ResMut<Playback>, pathfinder: Res<Pathfinder>, mut history: ResMut<History>) {
    let robot = playback.level.start.robot.filter(|_| playback.stage == Stage::Planning);
    let Some((distances, robot)) = pathfinder.distances().zip(robot) else { return };
    let route: Vec<_> =
        distances.route(&playback.level.board, robot).map(|(command, _)| command).collect();
    history.extend(std::iter::repeat_n(Order::Autopilot, route.len()));
    playback.lay_timeline(distances.farthest() as usize + 1, route);
}

fn follow(
    (playback, history, status): (Res<Playback>, Res<History>, Res<Status>),
    mut next: ResMut<NextOrder>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let wanted =
        playback.at.saturating_sub(playback.waves).min(history.known_turns() + NEW_TURNS_PER_FRAME);
    // A single step forward goes through the fixed timestep like any turn, and so it glides.
    next.0 = history.orders().get(status.turn).copied().filter(|_| wanted == status.turn + 1);
    if wanted != status.turn {
        awake.stay();
        if next.0.is_none() {
            commands.queue(Seek(wanted));
        }
    }
}

fn set_overlays(
    playback: Res<Playback>,
    screen: Res<State<Screen>>,
    pathfinder: Res<Pathfinder>,
    actors: Actors,
    mut overlays: ResMut<Overlays>,
) {
    let is_searching = playback.at < playback.waves;
    overlays.backdrop = *screen == Screen::Title;
    overlays.route = !is_searching;
    overlays.overview = is_searching || playback.speed() > FASTEST_FOLLOWED;
    if let Programme::Autopilot { .. } = playback.programme {
        let last = playback.waves.saturating_sub(1) as u32;
        overlays.search =
            Some(match actors.robot().and_then(|robot| pathfinder.commands_left(robot)) {
                _ if is_searching => SearchView::Spreading { wave: playback.at as u32, last },
                Some(_) => SearchView::Finished { last },
                None => SearchView::Reach,
            });
    }
}
