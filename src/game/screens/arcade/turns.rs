//! Plays a run's turns: the player's, and those that the fixed timestep plays for them.

use bevy::prelude::*;

use super::Arcade;
use crate::arcade::{self, Action};
use crate::game::input::Control;
use crate::game::menus::Menus;
use crate::game::screens::Screen;
use crate::game::screens::steering::{Cause, Forecast, Intent, Intents, Prospect, refuse};
use crate::rules::{Keypad, Outcome, Position};
use crate::sim::{self, Cast, NextOrder, Status, TurnPlayed};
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
    menus.top().is_none()
        && !status.outcome.is_lost()
        && (by_itself || (arcade.rush && window.focused))
}

fn run_clock(mut arcade: ResMut<Arcade>, time: Res<Time>) {
    arcade.clock += time.delta_secs();
}

fn take_turn(world: &mut World) {
    let intent: Option<Intent> = world.resource_mut::<Intents>().pop_front();
    let status: Status = *world.resource();
    world.resource_scope(|world, mut game: Mut<Arcade>| {
        if intent.is_some_and(|intent| {
            matches!(intent.control, Control::Move(_) | Control::Teleport | Control::LastStand)
        }) {
            game.autoplay = false;
        }
        let action: Option<Action> = match (status.outcome, intent) {
            // Keys meant for the old wave must not fall into the new one.
            (Outcome::Won, _) if game.clock >= INTERLUDE => {
                game.clock = 0.0;
                return sim::load(world, &game.run.wave());
            }
            (Outcome::Playing, _) if game.is_standing(&status) => {
                (game.clock >= STAND_PACE).then_some(Action::Stand)
            }
            (Outcome::Playing, Some(intent)) => chosen(world, &mut game, intent),
            (Outcome::Playing, None) if game.autoplay => {
                (game.clock >= AUTOPLAY_PACE).then(|| advised(world, &mut game))
            }
            (Outcome::Playing, None) if game.rush => {
                (game.clock >= game.patience()).then_some(Action::Step(Keypad::Stay))
            }
            _ => None,
        };
        if let Some(action) = action {
            let position: Position = sim::snapshot(world);
            world.resource_mut::<NextOrder>().0 = Some(game.run.order(action, &position));
            game.playing = Some((action, position.crazies.len()));
        }
    });
}

fn chosen(
    world: &mut World,
    game: &mut Arcade,
    Intent { control, cause }: Intent,
) -> Option<Action> {
    let is_guarded: bool = cause == Cause::Hold || world.resource::<Settings>().move_guard;
    match control {
        Control::Move(key) => match world.resource::<Forecast>().of(key) {
            Prospect::Loses if is_guarded => refuse(world, "That move would get you caught."),
            Prospect::Refused if cause == Cause::Hold => {}
            _ => return Some(Action::Step(key)),
        },
        Control::Teleport => return Some(Action::Teleport),
        Control::LastStand => return Some(Action::Stand),
        Control::Hint => {
            advised(world, game);
            game.wants_hint = true;
        }
        Control::Autoplay => game.autoplay ^= true,
        Control::Undo | Control::Redo | Control::Restart => {
            refuse(world, "Arcade has no way back.")
        }
        _ => {}
    }
    None
}

fn advised(world: &mut World, game: &mut Arcade) -> Action {
    if game.plan.is_empty() {
        game.plan = arcade::plan(&sim::snapshot(world)).into();
    }
    game.aided = true;
    game.plan.front().copied().unwrap_or(Action::Teleport)
}

fn enter_turn(
    mut game: ResMut<Arcade>,
    mut turns: MessageReader<TurnPlayed>,
    status: Res<Status>,
    cast: Cast,
) {
    let was_played: bool = turns.read().count() > 0;
    let Some((action, crazies_before)) = game.playing.take().filter(|_| was_played) else { return };
    game.run.enter(action, crazies_before - cast.crazies().len(), status.outcome);
    if game.plan.pop_front() != Some(action) {
        game.plan.clear();
    }
    (game.clock, game.wants_hint) = (0.0, false);
}
