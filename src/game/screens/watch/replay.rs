//! A game's moves on the timeline, and why it ends as it does.

use bevy::prelude::*;

use super::timeline::speed_for;
use super::{Programme, Show};
use crate::game::screens::Screen;
use crate::game::ui::count;
use crate::rules::{Board, Cell, Command, Level, Outcome, Position, chase_step};
use crate::sim::{self, History, Status};

/// Two turns a second.
const SLOW: usize = 1;

pub(in crate::game) fn start_replay(world: &mut World, reels: Vec<(Level, History)>) {
    let longest: usize = reels.iter().map(|(_, history)| history.orders().len()).max().unwrap_or(0);
    put_on(world, reels, 0, speed_for(longest / 4, SLOW));
    Screen::Watch.enter(world);
}

pub(super) fn change_reel(world: &mut World, step: isize) {
    let mut show = world.resource_mut::<Show>();
    let speed: usize = show.speed;
    if let Programme::Replay { reels, index, .. } = &mut show.programme {
        let index: usize = index.saturating_add_signed(step).min(reels.len() - 1);
        let reels: Vec<(Level, History)> = std::mem::take(reels);
        put_on(world, reels, index, speed);
    }
}

fn put_on(world: &mut World, reels: Vec<(Level, History)>, index: usize, speed: usize) {
    let (level, history) = reels[index].clone();
    let turns: usize = history.orders().len();
    sim::load(world, &level);
    world.insert_resource(history);
    sim::seek(world, turns.saturating_sub(1));
    let before: Position = sim::snapshot(world);
    sim::seek(world, turns);
    let ending: String = explain(&level.board, &before, &sim::snapshot(world), *world.resource());
    sim::seek(world, 0);
    let programme = Programme::Replay { reels, index, ending };
    world.insert_resource(Show {
        level,
        programme,
        waves: 0,
        turns,
        at: 0,
        playing: true,
        speed,
        carry: 0.0,
    });
}

/// Says how the last turn, from `before` to `after`, ended the game.
fn explain(board: &Board, before: &Position, after: &Position, status: Status) -> String {
    let player: Cell = after.player.unwrap_or_default();
    let (victim, scene) = match (status.outcome, after.robot) {
        (Outcome::Caught, _) => ("player", player),
        (Outcome::Wrecked, Some(robot)) => ("robot", robot.cell),
        (Outcome::Won, _) => return format!("Won, after {}.", count(status.turn, "move")),
        _ => {
            return format!(
                "The moves end with {} left, so the answer is this map.",
                count(after.crazies.len(), "crazy Arduino")
            );
        }
    };
    let was_rammed = |cell: Cell| {
        before
            .robot
            .is_some_and(|robot| status.command.unwrap_or(Command::Wait).crosses(robot, cell))
    };
    let culprits: Vec<Cell> = before
        .crazies
        .iter()
        .copied()
        .filter(|&cell| !was_rammed(cell) && chase_step(board, cell, player) == scene)
        .collect();
    let cause: String = match culprits[..] {
        _ if culprits.contains(&scene) => {
            format!("the player stepped onto the crazy Arduino at {scene}.")
        }
        [from] => format!("the crazy Arduino from {from} reached the {victim} at {scene}."),
        _ => format!(
            "{} crazy Arduinos reached the {victim} at {scene}. That comes before their collision.",
            culprits.len()
        ),
    };
    format!("kraj {0}: on move {0} {cause}", status.turn)
}
