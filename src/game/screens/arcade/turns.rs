//! Plays a run's turns: the player's own, and those that the clock plays for them.

use bevy::prelude::*;

use super::state::Arcade;
use crate::arcade::Action;
use crate::game::controls::Control;
use crate::game::events::{AnyEvent, EventSender};
use crate::game::frame::{GameSystems, OnScreen, Redraw, Screen};
use crate::game::screens::steering::{
    ControlCause, ControlQueue, MoveForecast, MoveOutcome, QueuedControl,
};
use crate::game::ui::{Dialog, MenuStack, OpenPage, Toast};
use crate::game::view::TurnAnimation;
use crate::localization::{MessageId, tr};
use crate::rules::{Keypad, Outcome};
use crate::sim::{Actors, GameStatus, LoadLevel, NextOrder, TurnPlayed};
use crate::storage::Settings;
use crate::task::Task;

const LAST_STAND_TURN_SECONDS: f32 = 0.09;
const AUTOPLAY_TURN_SECONDS: f32 = 0.2;
/// The share of such a turn's time that its animation may take.
const ANIMATED_SHARE: f32 = 0.7;
const SECONDS_BETWEEN_WAVES: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPreUpdate,
        (run_clock.run_if(clock_runs), take_turn).chain().in_set(OnScreen(Screen::Arcade)),
    );
    app.add_systems(FixedPostUpdate, record_turn.in_set(OnScreen(Screen::Arcade)));
    app.add_systems(
        Update,
        (update_plan, clock_runs.pipe(keep_clock_awake))
            .chain()
            .in_set(GameSystems::Act)
            .in_set(OnScreen(Screen::Arcade)),
    );
    app.add_observer(accept_help.run_if(in_state(Screen::Arcade)));
}

/// Whether the game is waiting for the clock and not for the player.
fn clock_runs(
    arcade: Option<Res<Arcade>>,
    status: Res<GameStatus>,
    menus: Res<MenuStack>,
    window: Single<&Window>,
) -> bool {
    let Some(arcade) = arcade else { return false };
    let by_itself =
        arcade.autoplay || arcade.is_in_last_stand(&status) || status.outcome == Outcome::Won;
    !menus.is_open() && !status.outcome.is_lost() && (by_itself || (arcade.rush && window.focused))
}

fn run_clock(mut arcade: ResMut<Arcade>, time: Res<Time>) {
    if arcade.clock_was_running {
        arcade.seconds_since_turn += time.delta_secs();
    }
}

/// The clock advances on fixed ticks, which run only while frames keep coming.
fn keep_clock_awake(In(runs): In<bool>, mut arcade: ResMut<Arcade>, mut redraw: ResMut<Redraw>) {
    arcade.clock_was_running = runs;
    if runs {
        redraw.request();
    }
}

/// Decides what this tick plays, from the next queued control or else from the clock.
fn take_turn(
    mut arcade: ResMut<Arcade>,
    mut queue: ResMut<ControlQueue>,
    status: Res<GameStatus>,
    forecast: Res<MoveForecast>,
    settings: Res<Settings>,
    actors: Actors,
    mut next: ResMut<NextOrder>,
    mut animation: ResMut<TurnAnimation>,
    mut commands: Commands,
) {
    let queued = queue.pop_front();
    let player_takes_over = queued.is_some_and(|queued| {
        matches!(
            queued.control,
            Control::Move(_) | Control::Teleport | Control::RiskyTeleport | Control::LastStand
        )
    });
    if player_takes_over {
        arcade.autoplay = false;
    }
    arcade.pending_action = match (status.outcome, queued) {
        // Keys meant for the old wave must not fall into the new one.
        (Outcome::Won, _) if arcade.seconds_since_turn >= SECONDS_BETWEEN_WAVES => {
            arcade.seconds_since_turn = 0.0;
            arcade.wave = arcade.run.wave().into();
            arcade.wave_number = arcade.run.waves_cleared + 1;
            arcade.planning = None;
            commands.queue(LoadLevel(arcade.wave.clone(), Vec::new()));
            return;
        }
        (Outcome::Playing, _) if arcade.is_in_last_stand(&status) => {
            (arcade.seconds_since_turn >= LAST_STAND_TURN_SECONDS).then_some(Action::Stand)
        }
        (
            Outcome::Playing,
            Some(QueuedControl { control: control @ (Control::Hint | Control::Autoplay), .. }),
        ) if !arcade.aided => {
            let text = tr!("arcade-confirm-help-text");
            let dialog = Dialog::new(tr!("arcade-confirm-help-title"), text)
                .choice(tr!("arcade-confirm-help-decline"), AnyEvent::nothing())
                .choice(control.label(), AcceptHelp(control));
            queue.clear();
            commands.trigger(OpenPage::new(dialog));
            return;
        }
        (Outcome::Playing, Some(queued)) => {
            action_for_control(&mut arcade, queued, &forecast, &settings).unwrap_or_else(|reason| {
                commands.trigger(Toast::refusal(reason));
                None
            })
        }
        (Outcome::Playing, None) if arcade.autoplay => {
            if arcade.seconds_since_turn >= AUTOPLAY_TURN_SECONDS {
                arcade.plan.front().copied()
            } else {
                None
            }
        }
        (Outcome::Playing, None) if arcade.rush => {
            let is_time_up = arcade.seconds_since_turn >= arcade.rush_seconds();
            is_time_up.then_some(Action::Step(Keypad::Stay))
        }
        _ => None,
    };
    next.0 = arcade.pending_action.and_then(|action| arcade.run.order(action, &actors.position()));
    // A turn that the clock plays is shown to its end before the next, so that its points are counted.
    animation.max_seconds = match arcade.pending_action {
        Some(Action::Stand) => Some(LAST_STAND_TURN_SECONDS * ANIMATED_SHARE),
        Some(_) if arcade.autoplay => Some(AUTOPLAY_TURN_SECONDS * ANIMATED_SHARE),
        _ => animation.max_seconds,
    };
    // A safe teleport gives no order when no cell is safe.
    if arcade.pending_action.is_some() && next.0.is_none() {
        arcade.pending_action = None;
        commands.trigger(Toast::refusal(tr!("arcade-no-safe-cell")));
    }
}

/// The action that a control plays, `None` if it plays no turn, or the reason for refusing it. The
/// controls for a hint and for autoplay take effect here.
fn action_for_control(
    arcade: &mut Arcade,
    QueuedControl { control, cause }: QueuedControl,
    forecast: &MoveForecast,
    settings: &Settings,
) -> Result<Option<Action>, MessageId> {
    match control {
        Control::Move(key) => match forecast.of(key) {
            MoveOutcome::Loses(_) if cause == ControlCause::Hold || settings.move_guard => {
                return Err(tr!("arcade-guard-move"));
            }
            MoveOutcome::Refused if cause == ControlCause::Hold => {}
            _ => return Ok(Some(Action::Step(key))),
        },
        Control::Teleport if arcade.run.safe_teleports > 0 => {
            return Ok(Some(Action::SafeTeleport));
        }
        Control::Teleport | Control::RiskyTeleport => return Ok(Some(Action::Teleport)),
        Control::LastStand
            if settings.move_guard && forecast.of(Keypad::Stay) != MoveOutcome::Safe =>
        {
            return Err(tr!("arcade-guard-last-stand"));
        }
        Control::LastStand => return Ok(Some(Action::Stand)),
        Control::Hint => arcade.wants_hint = true,
        Control::Autoplay => arcade.autoplay = !arcade.autoplay,
        Control::Undo | Control::Redo | Control::Restart => {
            return Err(tr!("arcade-no-undo"));
        }
        _ => {}
    }
    Ok(None)
}

/// The player has agreed to give up the high score in order to use this control.
#[derive(Event, Clone)]
struct AcceptHelp(Control);

fn accept_help(help: On<AcceptHelp>, mut arcade: ResMut<Arcade>, mut queue: ResMut<ControlQueue>) {
    arcade.aided = true;
    queue.push_back(QueuedControl { control: help.0, cause: ControlCause::Press });
}

/// Has the autoplayer make a plan on another thread whenever a hint or autoplay needs one.
fn update_plan(
    mut arcade: ResMut<Arcade>,
    status: Res<GameStatus>,
    actors: Actors,
    sender: Res<EventSender>,
) {
    if let Some(plan) = arcade.planning.as_ref().and_then(Task::result).cloned() {
        arcade.plan = plan.into();
        arcade.planning = None;
    }
    let is_wanted = (arcade.wants_hint || arcade.autoplay) && status.outcome == Outcome::Playing;
    if is_wanted && arcade.plan.is_empty() && arcade.planning.is_none() {
        let variant = arcade.run.variant;
        let safe_teleports = arcade.run.safe_teleports;
        let position = actors.position();
        let sender = sender.clone();
        arcade.planning = Some(Task::spawn(
            move |on_progress| crate::arcade::plan(variant, &position, safe_teleports, on_progress),
            move || sender.wake(),
        ));
    }
}

/// Adds the turn that was just played to the run. A plan that the turn did not follow is dropped.
fn record_turn(mut arcade: ResMut<Arcade>, mut turns: MessageReader<TurnPlayed>) {
    let Some((action, report)) = arcade.pending_action.take().zip(turns.read().last()) else {
        return;
    };
    arcade.run.record_turn(action, report);
    arcade.has_player_moved |= !arcade.autoplay;
    if arcade.plan.pop_front() != Some(action) {
        arcade.plan.clear();
        arcade.planning = None;
    }
    arcade.seconds_since_turn = 0.0;
    arcade.wants_hint = false;
}
