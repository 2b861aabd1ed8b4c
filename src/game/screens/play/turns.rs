//! Turns intents into orders, one each tick, and makes the moves that play themselves.

use bevy::prelude::*;

use super::advisor::Advisor;
use super::{Session, begin};
use crate::game::GameSystems;
use crate::game::audio::{Cues, Sound};
use crate::game::input::Control;
use crate::game::menus::Menus;
use crate::game::platform::Awake;
use crate::game::screens::Screen;
use crate::game::screens::advice::Advice;
use crate::game::screens::steering::{Cause, Forecast, Intent, Intents, Prospect, refuse};
use crate::rules::{Command, Keypad, Level, Outcome};
use crate::sim::{self, Cast, History, NextOrder, Order, Pathfinder, Status, Terrain};

/// Seconds between the turns of autoplay and of the drive home.
const PACE: f64 = 0.36;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedPreUpdate, take_intent.run_if(in_state(Screen::Play)));
    app.add_systems(
        Update,
        play_by_itself.in_set(GameSystems::React).run_if(in_state(Screen::Play)),
    );
}

fn take_intent(world: &mut World) {
    let Some(Intent { control, cause }) = world.resource_mut::<Intents>().pop_front() else {
        return;
    };
    let status: Status = *world.resource();
    let is_playing: bool = status.outcome == Outcome::Playing;
    match control {
        Control::Move(key) if is_playing => step(world, key, cause),
        Control::Undo if status.turn > 0 => go_back(world, status.turn - 1),
        Control::Redo => {
            let orders: &[Order] = world.resource::<History>().orders();
            if let Some(&order) = orders.get(status.turn) {
                let is_last: bool = orders.len() == status.turn + 1;
                world.resource_mut::<Session>().homing = is_last;
                world.resource_mut::<NextOrder>().0 = Some(order);
            }
        }
        Control::Restart => restart(world),
        Control::Rewind => {
            if let Some(&Advice::DeadEnd { rewind_to: Some(turn) }) =
                world.resource::<Advisor>().advice()
            {
                go_back(world, turn);
            }
        }
        Control::Hint if is_playing => world.resource_mut::<Session>().wants_hint = true,
        Control::Autoplay if is_playing => world.resource_mut::<Session>().autoplay ^= true,
        _ => {}
    }
}

fn step(world: &mut World, key: Keypad, cause: Cause) {
    let prospect: Prospect = world.resource::<Forecast>().of(key);
    let mut session = world.resource_mut::<Session>();
    session.autoplay &= cause == Cause::Game;
    match (session.order(key), cause, prospect) {
        (Some(Order::Step(_)), Cause::Hold, Prospect::Loses) => {
            refuse(world, "Stopped: the next step would lose.")
        }
        (Some(Order::Step(_)), Cause::Hold, Prospect::Refused) => {}
        (Some(order), ..) => {
            session.homing = true;
            world.resource_mut::<NextOrder>().0 = Some(order);
        }
        (None, ..) => refuse(world, "The robot takes 1, 2 and 3 to go, and 4 and 6 to turn."),
    }
}

fn go_back(world: &mut World, turn: usize) {
    let mut session = world.resource_mut::<Session>();
    (session.autoplay, session.homing) = (false, false);
    sim::seek(world, turn);
    world.resource_mut::<Cues>().play(Sound::Undo);
}

/// A restart can be redone. But one after help is a clean start, which a redo would spoil.
fn restart(world: &mut World) {
    let session: &Session = world.resource();
    if session.aided {
        let (level, key) = (Level::clone(&session.level), session.key.clone());
        let waiting: Intents = std::mem::take(&mut world.resource_mut::<Intents>());
        begin(world, level, key);
        world.insert_resource(waiting);
    } else {
        go_back(world, 0);
    }
}

/// Whether only the player's standing on its route keeps the robot from driving on.
pub(super) fn blocks_robot(cast: &Cast, pathfinder: &Pathfinder, terrain: &Terrain) -> bool {
    cast.robot().is_some_and(|robot| {
        pathfinder.command(terrain, robot, cast.player()) == Command::Wait
            && pathfinder.command(terrain, robot, None) != Command::Wait
    })
}

fn play_by_itself(
    mut session: ResMut<Session>,
    mut intents: ResMut<Intents>,
    (advisor, menus, time): (Res<Advisor>, Res<Menus>, Res<Time<Real>>),
    (status, pathfinder, terrain): (Res<Status>, Res<Pathfinder>, Res<Terrain>),
    cast: Cast,
    mut due: Local<f64>,
    mut awake: ResMut<Awake>,
) {
    let now: f64 = time.elapsed_secs_f64();
    if status.is_changed() {
        *due = now + PACE;
    }
    if status.outcome != Outcome::Playing || menus.top().is_some() || !intents.is_empty() {
        return;
    }
    // The drive home stops short of a `wait`, so a player in the way loses no turn by it.
    let robot_can_move: bool = cast
        .robot()
        .is_some_and(|robot| pathfinder.command(&terrain, robot, cast.player()) != Command::Wait);
    let key: Option<Keypad> = match advisor.advice() {
        Some(Advice::Win(keys)) if session.autoplay => keys.first().copied(),
        _ => (session.homing && !session.is_race() && cast.crazies().len() == 0 && robot_can_move)
            .then_some(Keypad::Stay),
    };
    let Some(key) = key else { return };
    awake.stay();
    if now >= *due {
        session.aided |= session.autoplay;
        intents.push_back(Intent { control: Control::Move(key), cause: Cause::Game });
    }
}
