//! Plays a run's turns: the player's, and those that the fixed timestep plays for them.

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
use crate::rules::{Keypad, Outcome};
use crate::sim::{Actors, Load, NextOrder, Status, TurnPlayed};
use crate::storage::Settings;
use crate::task::Task;
use crate::words::{Phrase, say};

/// Seconds between the turns of a last stand, between those of autoplay, and between waves.
const STAND_PACE: f32 = 0.09;
const AUTOPLAY_PACE: f32 = 0.2;
const INTERLUDE: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPreUpdate,
        (run_clock.run_if(clock_runs), take_turn).chain().in_set(OnScreen(Screen::Arcade)),
    );
    app.add_systems(FixedPostUpdate, enter_turn.in_set(OnScreen(Screen::Arcade)));
    app.add_systems(
        Update,
        (think, clock_runs.pipe(keep_clock))
            .chain()
            .in_set(GameSystems::Act)
            .in_set(OnScreen(Screen::Arcade)),
    );
    app.add_observer(accept_help.run_if(in_state(Screen::Arcade)));
}

/// Whether the game is waiting for the clock and not for the player.
fn clock_runs(
    arcade: Option<Res<Arcade>>,
    status: Res<Status>,
    menus: Res<MenuStack>,
    window: Single<&Window>,
) -> bool {
    let Some(arcade) = arcade else { return false };
    let by_itself: bool =
        arcade.autoplay || arcade.is_standing(&status) || status.outcome == Outcome::Won;
    !menus.is_open() && !status.outcome.is_lost() && (by_itself || (arcade.rush && window.focused))
}

fn run_clock(mut arcade: ResMut<Arcade>, time: Res<Time>) {
    if arcade.clock_ran {
        arcade.clock += time.delta_secs();
    }
}

fn keep_clock(In(runs): In<bool>, mut arcade: ResMut<Arcade>, mut redraw: ResMut<Redraw>) {
    arcade.clock_ran = runs;
    if runs {
        redraw.request();
    }
}

fn take_turn(
    mut game: ResMut<Arcade>,
    mut queue: ResMut<ControlQueue>,
    status: Res<Status>,
    forecast: Res<MoveForecast>,
    settings: Res<Settings>,
    actors: Actors,
    mut next: ResMut<NextOrder>,
    mut commands: Commands,
) {
    let intent = queue.pop_front();
    game.autoplay &= !intent.is_some_and(|intent| {
        matches!(
            intent.control,
            Control::Move(_) | Control::Teleport | Control::RiskyTeleport | Control::LastStand
        )
    });
    game.playing = match (status.outcome, intent) {
        // Keys meant for the old wave must not fall into the new one.
        (Outcome::Won, _) if game.clock >= INTERLUDE => {
            (game.clock, game.wave, game.thinking) = (0.0, game.run.wave().into(), None);
            return commands.queue(Load(game.wave.clone(), Vec::new()));
        }
        (Outcome::Playing, _) if game.is_standing(&status) => {
            (game.clock >= STAND_PACE).then_some(Action::Stand)
        }
        (
            Outcome::Playing,
            Some(QueuedControl { control: control @ (Control::Hint | Control::Autoplay), .. }),
        ) if !game.aided => {
            let text = say!("arcade-run-with-hint");
            let dialog = Dialog::new(say!("arcade-give-up-score"), text)
                .choice(say!("arcade-keep-playing"), AnyEvent::nothing())
                .choice(control.label(), AcceptHelp(control));
            queue.clear();
            return commands.trigger(OpenPage::new(dialog));
        }
        (Outcome::Playing, Some(intent)) => chosen(&mut game, intent, &forecast, &settings)
            .unwrap_or_else(|why| {
                commands.trigger(Toast::refusal(why));
                None
            }),
        (Outcome::Playing, None) if game.autoplay => {
            game.plan.front().copied().filter(|_| game.clock >= AUTOPLAY_PACE)
        }
        (Outcome::Playing, None) if game.rush => {
            (game.clock >= game.patience()).then_some(Action::Step(Keypad::Stay))
        }
        _ => None,
    };
    next.0 = game.playing.and_then(|action| game.run.order(action, &actors.position()));
    if game.playing.take_if(|_| next.0.is_none()).is_some() {
        commands.trigger(Toast::refusal(say!("arcade-no-cell-safe-so")));
    }
}

/// The action for an intent, nothing, or the reason why not.
fn chosen(
    game: &mut Arcade,
    QueuedControl { control, cause }: QueuedControl,
    forecast: &MoveForecast,
    settings: &Settings,
) -> Result<Option<Action>, Phrase> {
    match control {
        Control::Move(key) => match forecast.of(key) {
            MoveOutcome::Loses(_) if cause == ControlCause::Hold || settings.move_guard => {
                return Err(say!("arcade-move-would-get"));
            }
            MoveOutcome::Refused if cause == ControlCause::Hold => {}
            _ => return Ok(Some(Action::Step(key))),
        },
        Control::Teleport if game.run.safe_teleports > 0 => return Ok(Some(Action::SafeTeleport)),
        Control::Teleport | Control::RiskyTeleport => return Ok(Some(Action::Teleport)),
        Control::LastStand
            if settings.move_guard && forecast.of(Keypad::Stay) != MoveOutcome::Safe =>
        {
            return Err(say!("arcade-last-stand-would"));
        }
        Control::LastStand => return Ok(Some(Action::Stand)),
        Control::Hint => game.wants_hint = true,
        Control::Autoplay => game.autoplay ^= true,
        Control::Undo | Control::Redo | Control::Restart => {
            return Err(say!("arcade-arcade-has-no"));
        }
        _ => {}
    }
    Ok(None)
}

#[derive(Event, Clone)]
struct AcceptHelp(Control);

fn accept_help(help: On<AcceptHelp>, mut game: ResMut<Arcade>, mut queue: ResMut<ControlQueue>) {
    game.aided = true;
    queue.push_back(QueuedControl { control: help.0, cause: ControlCause::Press });
}

/// Keeps a plan while a hint or autoplay wants one.
fn think(mut game: ResMut<Arcade>, status: Res<Status>, actors: Actors, sender: Res<EventSender>) {
    if let Some(plan) = game.thinking.as_ref().and_then(Task::result).cloned() {
        (game.plan, game.thinking) = (plan.into(), None);
    }
    let is_wanted = (game.wants_hint || game.autoplay) && status.outcome == Outcome::Playing;
    if is_wanted && game.plan.is_empty() && game.thinking.is_none() {
        let (variant, held, position, sender) =
            (game.run.variant, game.run.safe_teleports, actors.position(), sender.clone());
        game.thinking = Some(Task::spawn(
            move |pulse| crate::arcade::plan(variant, &position, held, pulse),
            move || sender.wake(),
        ));
    }
}

fn enter_turn(mut game: ResMut<Arcade>, mut turns: MessageReader<TurnPlayed>) {
    let Some((action, report)) = game.playing.take().zip(turns.read().last()) else { return };
    game.run.enter(action, report);
    game.is_own |= !game.autoplay;
    if game.plan.pop_front() != Some(action) {
        (game.plan, game.thinking) = default();
    }
    (game.clock, game.wants_hint) = (0.0, false);
}
