//! Moves along the timeline, and brings the board to where it points.

use bevy::prelude::*;

use super::{Programme, Show, autopilot, replay};
use crate::game::GameSystems;
use crate::game::input::{Control, Pressed};
use crate::game::menus::Menus;
use crate::game::platform::Awake;
use crate::game::screens::Screen;
use crate::game::screens::tools::{Stroke, Tool};
use crate::game::view::{Beat, Overlays, SearchView};
use crate::rules::Keypad;
use crate::sim::{self, Cast, History, NextOrder, Pathfinder, Status};

/// Steps a second.
pub(super) const SPEEDS: [f32; 9] = [1.0, 2.0, 4.0, 8.0, 16.0, 60.0, 250.0, 1000.0, f32::INFINITY];

/// Any faster, and a view that follows the robot would be a blur.
const FASTEST_FOLLOWED: f32 = 16.0;

/// The steps that pass between a show's end and the next one's start.
const REST: f32 = 5.0;

/// Turns that were never played before are caught up with over several frames.
const NEW_TURNS_PER_FRAME: usize = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_keys.run_if(in_state(Screen::Watch)));
    app.add_systems(
        Update,
        (advance, follow, set_overlays)
            .chain()
            .in_set(GameSystems::React)
            .run_if(in_state(Screen::Watch).or_else(in_state(Screen::Title))),
    );
}

pub(super) fn speed_name(speed: usize) -> String {
    if SPEEDS[speed].is_finite() { format!("{} / s", SPEEDS[speed]) } else { "Instant".into() }
}

/// The slowest speed from `least` on at which `steps` take half a minute at most.
pub(super) fn speed_for(steps: usize, least: usize) -> usize {
    (least..SPEEDS.len()).find(|&speed| steps as f32 / SPEEDS[speed] <= 30.0).unwrap_or(least)
}

impl Show {
    pub(super) fn change_speed(&mut self, step: i32) {
        self.speed = self.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1);
    }

    pub(super) fn pause_at(&mut self, at: usize) {
        (self.at, self.playing, self.carry) = (at.min(self.end()), false, 0.0);
    }

    pub(super) fn is_running(&self) -> bool {
        self.playing && (self.at < self.end() || self.has_sequel())
    }

    fn has_sequel(&self) -> bool {
        match &self.programme {
            Programme::Replay { reels, index, .. } => index + 1 < reels.len(),
            // A tour waits at a robot without a route, for whoever walled it in.
            Programme::Autopilot { tour, .. } => {
                *tour && (self.turns > 0 || self.level.start.robot == self.level.dock)
            }
        }
    }
}

/// What each key of the keypad does here.
pub(super) fn word(key: Keypad, show: &Show) -> &'static str {
    match key {
        Keypad::UpLeft => "Start",
        Keypad::Up => "Faster",
        Keypad::UpRight => {
            if show.at < show.waves {
                "Skip"
            } else {
                "End"
            }
        }
        Keypad::Left => "Back",
        Keypad::Stay => {
            if show.is_running() {
                "Pause"
            } else {
                "Play"
            }
        }
        Keypad::Right => "Step",
        Keypad::DownLeft => "−10",
        Keypad::Down => "Slower",
        Keypad::DownRight => "+10",
    }
}

fn obey_keys(pressed: On<Pressed>, mut show: ResMut<Show>) {
    let (at, end) = (show.at, show.end());
    match pressed.control {
        Control::Move(Keypad::Left) | Control::Undo => show.pause_at(at.saturating_sub(1)),
        Control::Move(Keypad::Right) | Control::Redo => show.pause_at(at + 1),
        Control::Move(Keypad::DownLeft) => show.pause_at(at.saturating_sub(10)),
        Control::Move(Keypad::DownRight) => show.pause_at(at + 10),
        Control::Move(Keypad::Up) => show.change_speed(1),
        Control::Move(Keypad::Down) => show.change_speed(-1),
        _ if pressed.held => {}
        Control::Move(Keypad::UpLeft) | Control::Restart => show.at = 0,
        Control::Move(Keypad::UpRight) => show.at = if at < show.waves { show.waves } else { end },
        Control::Move(Keypad::Stay) | Control::Autoplay if show.is_running() => {
            show.playing = false
        }
        Control::Move(Keypad::Stay) | Control::Autoplay => {
            let is_over: bool = at == end && show.turns > 0 && !show.has_sequel();
            (show.playing, show.at) = (true, if is_over { 0 } else { at });
        }
        _ => {}
    }
}

fn advance(world: &mut World) {
    let is_paused: bool =
        Screen::of(world) == Screen::Watch && world.resource::<Menus>().top().is_some();
    // The frame after a sleep is long, and must not skip a step.
    let seconds: f32 = world.resource::<Time<Real>>().delta_secs().min(0.15);
    let mut show = world.resource_mut::<Show>();
    let is_held: bool = matches!(
        show.programme,
        Programme::Autopilot {
            stroke: Some(Stroke::Hold(Tool::Robot) | Stroke::Put(Tool::Robot)),
            ..
        }
    );
    if is_paused || is_held || !show.is_running() {
        return;
    }
    let speed: f32 = SPEEDS[show.speed];
    show.carry = (show.carry + seconds.max(1e-6) * speed).min(1e9);
    if show.at < show.end() {
        show.at = (show.at + show.carry as usize).min(show.end());
        show.carry = show.carry.fract();
    } else if show.carry >= REST {
        if show.is_touring() { autopilot::next_maze(world) } else { replay::change_reel(world, 1) }
    }
    world.resource_mut::<Beat>().hurry = Some(speed.recip());
    world.resource_mut::<Awake>().stay();
}

fn follow(world: &mut World) {
    let (show, history): (&Show, &History) = (world.resource(), world.resource());
    let wanted: usize =
        show.at.saturating_sub(show.waves).min(history.known_turns() + NEW_TURNS_PER_FRAME);
    let now: usize = world.resource::<Status>().turn;
    // A single step forward goes through the fixed timestep like any turn, and so it glides.
    let step = history.orders().get(now).copied().filter(|_| wanted == now + 1);
    world.resource_mut::<NextOrder>().0 = step;
    if wanted != now {
        world.resource_mut::<Awake>().stay();
        if step.is_none() {
            sim::seek(world, wanted);
        }
    }
}

fn set_overlays(
    show: Res<Show>,
    screen: Res<State<Screen>>,
    pathfinder: Res<Pathfinder>,
    cast: Cast,
    mut overlays: ResMut<Overlays>,
) {
    overlays.backdrop = *screen.get() == Screen::Title;
    overlays.route = show.at >= show.waves;
    overlays.overview = show.at < show.waves || SPEEDS[show.speed] > FASTEST_FOLLOWED;
    if let Programme::Autopilot { .. } = show.programme {
        let last: u32 = show.waves.saturating_sub(1) as u32;
        overlays.search =
            Some(match cast.robot().and_then(|robot| pathfinder.commands_left(robot)) {
                _ if show.at < show.waves => SearchView::Spreading { wave: show.at as u32, last },
                Some(_) => SearchView::Finished { last },
                None => SearchView::Reach,
            });
    }
}
