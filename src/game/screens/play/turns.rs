//! Turns intents into orders, one each tick, and makes the moves that play themselves.

use bevy::prelude::*;

use super::advisor::Advisor;
use super::homing::Homing;
use super::session::{Attempt, Session, Wish};
use crate::game::base::{Awake, Cues, GameSystems, Screen, Sound};
use crate::game::controls::Control;
use crate::game::screens::advice::Advice;
use crate::game::screens::steering::{Cause, Forecast, Intent, Intents, Prospect};
use crate::game::ui::{Menus, Toast};
use crate::rules::{Keypad, Outcome};
use crate::sim::{History, NextOrder, Order, Seek, Status, is_settled};
use crate::words::{Phrase, say};

/// Seconds between the turns of autoplay and of the drive home.
const PACE: f64 = 0.36;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_to_turn);
    app.add_systems(
        FixedPreUpdate,
        take_intent.run_if(in_state(Screen::Play).and_then(is_settled)),
    );
    app.add_systems(
        Update,
        play_by_itself
            .in_set(GameSystems::React)
            .run_if(in_state(Screen::Play).and_then(is_settled)),
    );
}

fn take_intent(
    mut intents: ResMut<Intents>,
    mut session: ResMut<Session>,
    (status, history): (Res<Status>, Res<History>),
    forecast: Res<Forecast>,
    mut next: ResMut<NextOrder>,
    mut commands: Commands,
) {
    let Some(Intent { control, cause }) = intents.pop_front() else { return };
    let is_playing = status.outcome == Outcome::Playing;
    match control {
        Control::Move(key) if is_playing => {
            session.autoplay &= cause == Cause::Game;
            match admit(&session, key, cause, forecast.of(key)) {
                Ok(order) => (next.0, session.homing) = (order, session.homing || order.is_some()),
                Err(why) => commands.trigger(Toast::refusal(why)),
            }
        }
        Control::Undo if status.turn > 0 => commands.trigger(GoToTurn(status.turn - 1)),
        Control::Undo => {
            if let Some(attempt) = session.before_restarts.pop() {
                let (turn, aided) = (attempt.turn, attempt.aided || session.aided);
                session.take_up(Attempt { aided, ..attempt }, &mut commands);
                commands.trigger(GoToTurn(turn));
            }
        }
        Control::Redo => {
            if let Some(&order) = history.orders().get(status.turn) {
                (next.0, session.homing) = (Some(order), history.orders().len() == status.turn + 1);
            }
        }
        Control::Restart => {
            let (orders, aided) = (history.orders().to_vec(), session.aided);
            session.before_restarts.extend((status.turn > 0).then_some(Attempt {
                orders,
                turn: status.turn,
                aided,
            }));
            // A restart can be redone. But one after help is a clean start, which a redo would spoil.
            if aided {
                session.take_up(Attempt::default(), &mut commands);
            } else {
                commands.trigger(GoToTurn(0));
            }
        }
        Control::Rewind if status.outcome != Outcome::Won => session.wish = Some(Wish::Rewind),
        Control::Ask if is_playing => session.wish = Some(Wish::Verdict),
        Control::Hint if is_playing => session.ask_for_hint(),
        Control::Autoplay if is_playing => session.autoplay ^= true,
        _ => {}
    }
}

/// The order for a key, nothing, or the reason why not.
fn admit(
    session: &Session,
    key: Keypad,
    cause: Cause,
    prospect: Prospect,
) -> Result<Option<Order>, Phrase> {
    match (session.order(key), cause, prospect) {
        (Some(Order::Step(_)), Cause::Hold, Prospect::Loses(_)) => {
            Err(say!("play-stopped-next-step"))
        }
        (Some(Order::Step(_)), Cause::Hold, Prospect::Refused) => Ok(None),
        (None, ..) => Err(say!("play-robot-takes-1")),
        (order, ..) => Ok(order),
    }
}

#[derive(Event)]
pub(super) struct GoToTurn(pub(super) usize);

fn go_to_turn(
    turn: On<GoToTurn>,
    mut session: ResMut<Session>,
    mut cues: ResMut<Cues>,
    mut commands: Commands,
) {
    (session.autoplay, session.homing, session.wish) = (false, false, None);
    commands.queue(Seek(turn.0));
    cues.play(Sound::Undo);
}

fn play_by_itself(
    mut session: ResMut<Session>,
    mut intents: ResMut<Intents>,
    (advisor, menus, time): (Res<Advisor>, Res<Menus>, Res<Time<Real>>),
    (status, homing): (Res<Status>, Res<Homing>),
    mut awake: ResMut<Awake>,
) {
    let now: f64 = time.elapsed_secs_f64();
    if status.is_changed() {
        session.due = now + PACE;
    }
    if status.outcome != Outcome::Playing || menus.is_open() || !intents.is_empty() {
        return;
    }
    let key = match advisor.advice() {
        Some(Advice::Win(keys)) if session.autoplay => keys.first().copied(),
        _ => (session.homing && homing.drives(&advisor)).then_some(Keypad::Stay),
    };
    let Some(key) = key else { return };
    awake.stay();
    if now >= session.due {
        session.aided |= session.autoplay;
        intents.push_back(Intent { control: Control::Move(key), cause: Cause::Game });
    }
}
