//! Turns intents into orders, one each tick, and makes the moves that play themselves.

use bevy::prelude::*;

use super::background_solver::BackgroundSolver;
use super::drive_home::DriveHome;
use super::session::{Attempt, HelpRequest, PlaySession};
use crate::game::audio::{Sound, SoundQueue};
use crate::game::controls::Control;
use crate::game::frame::{GameSystems, OnScreen, Redraw, Screen};
use crate::game::screens::steering::{
    ControlCause, ControlQueue, MoveForecast, MoveOutcome, QueuedControl,
};
use crate::game::ui::{MenuStack, Toast};
use crate::rules::{Keypad, Outcome};
use crate::search::Advice;
use crate::sim::{History, NextOrder, Order, Seek, Status, is_settled};
use crate::words::{Phrase, say};

/// Seconds between the turns of autoplay and of the drive home.
const PACE: f64 = 0.36;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_to_turn);
    app.add_systems(FixedPreUpdate, take_intent.in_set(OnScreen(Screen::Play)).run_if(is_settled));
    app.add_systems(
        Update,
        play_by_itself.in_set(GameSystems::Act).in_set(OnScreen(Screen::Play)).run_if(is_settled),
    );
}

fn take_intent(
    mut queue: ResMut<ControlQueue>,
    mut session: ResMut<PlaySession>,
    status: Res<Status>,
    history: Res<History>,
    forecast: Res<MoveForecast>,
    mut next: ResMut<NextOrder>,
    mut commands: Commands,
) {
    let Some(QueuedControl { control, cause }) = queue.pop_front() else { return };
    let is_playing = status.outcome == Outcome::Playing;
    match control {
        Control::Move(key) if is_playing => {
            session.autoplay &= cause == ControlCause::Game;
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
        Control::Rewind if status.outcome != Outcome::Won => {
            session.help_request = Some(HelpRequest::Rewind)
        }
        Control::Ask if is_playing => session.help_request = Some(HelpRequest::Verdict),
        Control::Hint if is_playing => session.ask_for_hint(),
        Control::Autoplay if is_playing => session.autoplay ^= true,
        _ => {}
    }
}

/// The order for a key, nothing, or the reason why not.
fn admit(
    session: &PlaySession,
    key: Keypad,
    cause: ControlCause,
    prospect: MoveOutcome,
) -> Result<Option<Order>, Phrase> {
    match (session.order(key), cause, prospect) {
        (Some(Order::Step(_)), ControlCause::Hold, MoveOutcome::Loses(_)) => {
            Err(say!("play-stopped-next-step"))
        }
        (Some(Order::Step(_)), ControlCause::Hold, MoveOutcome::Refused) => Ok(None),
        (None, ..) => Err(say!("play-robot-takes-1")),
        (order, ..) => Ok(order),
    }
}

#[derive(Event)]
pub(super) struct GoToTurn(pub(super) usize);

fn go_to_turn(
    turn: On<GoToTurn>,
    mut session: ResMut<PlaySession>,
    mut sounds: ResMut<SoundQueue>,
    mut commands: Commands,
) {
    (session.autoplay, session.homing, session.help_request) = (false, false, None);
    commands.queue(Seek(turn.0));
    sounds.play(Sound::Undo);
}

pub(super) fn play_by_itself(
    mut session: ResMut<PlaySession>,
    mut queue: ResMut<ControlQueue>,
    solver: Res<BackgroundSolver>,
    menus: Res<MenuStack>,
    time: Res<Time<Real>>,
    status: Res<Status>,
    homing: Res<DriveHome>,
    mut redraw: ResMut<Redraw>,
) {
    let now: f64 = time.elapsed_secs_f64();
    if status.is_changed() {
        session.due = now + PACE;
    }
    if status.outcome != Outcome::Playing || menus.is_open() || !queue.is_empty() {
        return;
    }
    let key = match solver.advice() {
        Some(Advice::Win(keys)) if session.autoplay => keys.first().copied(),
        _ => (session.homing && homing.drives(&solver)).then_some(Keypad::Stay),
    };
    let Some(key) = key else { return };
    redraw.request();
    if now >= session.due {
        session.aided |= session.autoplay;
        queue.push_back(QueuedControl { control: Control::Move(key), cause: ControlCause::Game });
    }
}
