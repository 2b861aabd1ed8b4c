//! Plays a run's turns: the player's, and those that the fixed timestep plays for them.

use bevy::prelude::*;

use super::state::Arcade;
use crate::arcade::{self, Action};
use crate::game::base::Screen;
use crate::game::controls::Control;
use crate::game::screens::steering::{Cause, Forecast, Intent, Intents, Prospect};
use crate::game::ui::{Menus, Toast};
use crate::rules::{Keypad, Outcome};
use crate::sim::{Actors, Load, NextOrder, Status, TurnPlayed};
use crate::storage::Settings;

/// Seconds between the turns of a last stand, between those of autoplay, and between waves.
const STAND_PACE: f32 = 0.09;
const AUTOPLAY_PACE: f32 = 0.2;
const INTERLUDE: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPreUpdate,
        (run_clock.run_if(clock_runs), take_turn).chain().run_if(in_state(Screen::Arcade)),
    );
    app.add_systems(FixedPostUpdate, enter_turn.run_if(in_state(Screen::Arcade)));
}

/// Whether the game is waiting for the clock and not for the player.
pub(super) fn clock_runs(
    arcade: Option<Res<Arcade>>,
    status: Res<Status>,
    menus: Res<Menus>,
    window: Single<&Window>,
) -> bool {
    let Some(arcade) = arcade else { return false };
    let by_itself: bool =
        arcade.autoplay || arcade.is_standing(&status) || status.outcome == Outcome::Won;
    !menus.is_open() && !status.outcome.is_lost() && (by_itself || (arcade.rush && window.focused))
}

fn run_clock(mut arcade: ResMut<Arcade>, time: Res<Time>) {
    arcade.clock += time.delta_secs();
}

fn take_turn(
    mut game: ResMut<Arcade>,
    mut intents: ResMut<Intents>,
    (status, forecast, settings): (Res<Status>, Res<Forecast>, Res<Settings>),
    actors: Actors,
    mut next: ResMut<NextOrder>,
    mut commands: Commands,
) {
    let intent = intents.pop_front();
    game.autoplay &= !intent.is_some_and(|intent| {
        matches!(intent.control, Control::Move(_) | Control::Teleport | Control::LastStand)
    });
    game.playing = match (status.outcome, intent) {
        // Keys meant for the old wave must not fall into the new one.
        (Outcome::Won, _) if game.clock >= INTERLUDE => {
            (game.clock, game.wave) = (0.0, game.run.wave().into());
            return commands.queue(Load(game.wave.clone(), Vec::new()));
        }
        (Outcome::Playing, _) if game.is_standing(&status) => {
            (game.clock >= STAND_PACE).then_some(Action::Stand)
        }
        (Outcome::Playing, Some(intent)) => {
            chosen(&mut game, intent, &forecast, &settings, &actors).unwrap_or_else(|why| {
                commands.trigger(Toast::refusal(why));
                None
            })
        }
        (Outcome::Playing, None) if game.autoplay => {
            (game.clock >= AUTOPLAY_PACE).then(|| advised(&mut game, &actors))
        }
        (Outcome::Playing, None) if game.rush => {
            (game.clock >= game.patience()).then_some(Action::Step(Keypad::Stay))
        }
        _ => None,
    };
    next.0 = game.playing.map(|action| game.run.order(action, &actors.position()));
}

/// The action for an intent, nothing, or the reason why not.
fn chosen(
    game: &mut Arcade,
    Intent { control, cause }: Intent,
    forecast: &Forecast,
    settings: &Settings,
    actors: &Actors,
) -> Result<Option<Action>, &'static str> {
    match control {
        Control::Move(key) => match forecast.of(key) {
            Prospect::Loses(_) if cause == Cause::Hold || settings.move_guard => {
                return Err("That move would get you caught.");
            }
            Prospect::Refused if cause == Cause::Hold => {}
            _ => return Ok(Some(Action::Step(key))),
        },
        Control::Teleport => return Ok(Some(Action::Teleport)),
        Control::LastStand => return Ok(Some(Action::Stand)),
        Control::Hint => {
            advised(game, actors);
            game.wants_hint = true;
        }
        Control::Autoplay => game.autoplay ^= true,
        Control::Undo | Control::Redo | Control::Restart => return Err("Arcade has no way back."),
        _ => {}
    }
    Ok(None)
}

fn advised(game: &mut Arcade, actors: &Actors) -> Action {
    if game.plan.is_empty() {
        game.plan = arcade::plan(&actors.position()).into();
    }
    game.aided = true;
    game.plan.front().copied().unwrap_or(Action::Teleport)
}

fn enter_turn(mut game: ResMut<Arcade>, mut turns: MessageReader<TurnPlayed>) {
    let Some((action, report)) = game.playing.take().zip(turns.read().last()) else { return };
    game.run.enter(action, report);
    game.is_own |= !game.autoplay;
    if game.plan.pop_front() != Some(action) {
        game.plan.clear();
    }
    (game.clock, game.wants_hint) = (0.0, false);
}
