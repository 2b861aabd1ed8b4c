//! Carries out one queued control each tick, and queues the moves of autoplay and the drive home.

use bevy::prelude::*;

use super::background_solver::BackgroundSolver;
use super::drive_home::DriveHome;
use super::session::{Attempt, HelpRequest, PlaySession};
use crate::game::audio::{Sound, SoundQueue};
use crate::game::controls::Control;
use crate::game::events::AnyEvent;
use crate::game::frame::{GameSystems, OnScreen, Redraw, Screen};
use crate::game::screens::steering::{
    ControlCause, ControlQueue, MoveForecast, MoveOutcome, QueuedControl,
};
use crate::game::ui::{Dialog, MenuStack, OpenPage, Toast};
use crate::game::view::TurnPlayback;
use crate::localization::{MessageId, tr};
use crate::rules::{Keypad, Outcome};
use crate::search::Advice;
use crate::sim::{GameStatus, History, NextOrder, Order, SeekToTurn, is_settled};

/// The fewest seconds between the turns of autoplay and of the drive home.
const AUTO_MOVE_SECONDS: f64 = 0.36;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_to_turn).add_observer(accept_help);
    app.add_systems(
        FixedPreUpdate,
        apply_next_control.in_set(OnScreen(Screen::Play)).run_if(is_settled),
    );
    app.add_systems(
        Update,
        queue_automatic_move
            .in_set(GameSystems::Act)
            .in_set(OnScreen(Screen::Play))
            .run_if(is_settled),
    );
}

fn apply_next_control(
    mut queue: ResMut<ControlQueue>,
    mut session: ResMut<PlaySession>,
    status: Res<GameStatus>,
    history: Res<History>,
    forecast: Res<MoveForecast>,
    mut next: ResMut<NextOrder>,
    mut commands: Commands,
) {
    let Some(QueuedControl { control, cause }) = queue.pop_front() else { return };
    let is_playing = status.outcome == Outcome::Playing;
    let asks_for_help = match control {
        Control::Hint | Control::Ask | Control::Autoplay => is_playing,
        Control::Rewind => status.outcome != Outcome::Won,
        _ => false,
    };
    match control {
        Control::Move(key) if is_playing => {
            if cause != ControlCause::Game {
                session.autoplay = false;
            }
            match order_for_move(&session, key, cause, forecast.of(key)) {
                Ok(order) => {
                    next.0 = order;
                    session.may_drive_home |= order.is_some();
                }
                Err(reason) => commands.trigger(Toast::refusal(reason)),
            }
        }
        Control::Undo if status.turn > 0 => commands.trigger(GoToTurn(status.turn - 1)),
        Control::Undo => {
            if let Some(attempt) = session.before_restarts.pop() {
                let turn = attempt.turn;
                let aided = attempt.aided || session.aided;
                session.load_attempt(Attempt { aided, ..attempt }, &mut commands);
                commands.trigger(GoToTurn(turn));
            }
        }
        Control::Redo => {
            if let Some(&order) = history.orders().get(status.turn) {
                next.0 = Some(order);
                session.may_drive_home = history.orders().len() == status.turn + 1;
            }
        }
        Control::Restart => restart(&mut session, &history, &status, &mut commands),
        _ if asks_for_help && session.must_confirm_help() => {
            let dialog = Dialog::new(tr!("play-confirm-help-title"), tr!("play-confirm-help-text"))
                .choice(tr!("play-confirm-help-accept"), AcceptLevelHelp(control))
                .choice(tr!("play-confirm-help-decline"), AnyEvent::nothing());
            queue.clear();
            commands.trigger(OpenPage::new(dialog));
        }
        Control::Rewind if status.outcome != Outcome::Won => {
            session.help_request = Some(HelpRequest::Rewind)
        }
        Control::Ask if is_playing => session.help_request = Some(HelpRequest::Verdict),
        Control::Hint if is_playing => session.ask_for_hint(),
        Control::Autoplay if is_playing => session.autoplay = !session.autoplay,
        _ => {}
    }
}

/// The player has agreed to give up the record in order to use this control.
#[derive(Event, Clone)]
struct AcceptLevelHelp(Control);

fn accept_help(
    help: On<AcceptLevelHelp>,
    mut session: ResMut<PlaySession>,
    mut queue: ResMut<ControlQueue>,
) {
    session.accepts_help = true;
    queue.push_back(QueuedControl { control: help.0, cause: ControlCause::Press });
}

/// Goes back to the start, and keeps the attempt so that undo can bring it back.
fn restart(
    session: &mut PlaySession,
    history: &History,
    status: &GameStatus,
    commands: &mut Commands,
) {
    if status.turn > 0 {
        let attempt =
            Attempt { orders: history.orders().to_vec(), turn: status.turn, aided: session.aided };
        session.before_restarts.push(attempt);
    }
    // After help the history is dropped, or redo would play the aided moves in an unaided attempt.
    if session.aided {
        session.load_attempt(Attempt::default(), commands);
    } else {
        commands.trigger(GoToTurn(0));
    }
}

/// The order that a key gives, `None` if the key is ignored, or the reason for refusing it. A held
/// key stops before a losing move, and is silently ignored where it cannot move.
fn order_for_move(
    session: &PlaySession,
    key: Keypad,
    cause: ControlCause,
    outcome: MoveOutcome,
) -> Result<Option<Order>, MessageId> {
    match (session.order(key), cause, outcome) {
        (Some(Order::Step(_)), ControlCause::Hold, MoveOutcome::Loses(_)) => {
            Err(tr!("advice-repeat-stopped"))
        }
        (Some(Order::Step(_)), ControlCause::Hold, MoveOutcome::Refused) => Ok(None),
        (None, ..) => Err(tr!("race-wrong-key")),
        (order, ..) => Ok(order),
    }
}

/// Jumps to a turn of the attempt, and stops all help and automatic moves.
#[derive(Event)]
pub(super) struct GoToTurn(pub(super) usize);

fn go_to_turn(
    turn: On<GoToTurn>,
    mut session: ResMut<PlaySession>,
    mut sounds: ResMut<SoundQueue>,
    mut commands: Commands,
) {
    session.autoplay = false;
    session.may_drive_home = false;
    session.help_request = None;
    commands.queue(SeekToTurn(turn.0));
    sounds.play(Sound::Undo);
}

/// Queues the next move of autoplay or of the drive home when it is due.
pub(super) fn queue_automatic_move(
    mut session: ResMut<PlaySession>,
    mut queue: ResMut<ControlQueue>,
    solver: Res<BackgroundSolver>,
    menus: Res<MenuStack>,
    time: Res<Time<Real>>,
    status: Res<GameStatus>,
    drive_home: Res<DriveHome>,
    playback: TurnPlayback,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    if status.is_changed() {
        session.next_auto_move_at = now + AUTO_MOVE_SECONDS;
    }
    if status.outcome != Outcome::Playing || menus.is_open() || !queue.is_empty() {
        return;
    }
    let key = match solver.advice() {
        Some(Advice::Win(keys)) if session.autoplay => keys.first().copied(),
        _ => (session.may_drive_home && drive_home.should_drive(&solver)).then_some(Keypad::Stay),
    };
    let Some(key) = key else { return };
    redraw.request();
    if now >= session.next_auto_move_at && playback.is_over() {
        session.aided |= session.autoplay;
        queue.push_back(QueuedControl { control: Control::Move(key), cause: ControlCause::Game });
    }
}
