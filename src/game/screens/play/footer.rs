//! The most pressing thing to say, at the foot of the panel. It never blocks input.

use bevy::prelude::*;

use super::advisor::Advisor;
use super::help::Clue;
use super::homing::Homing;
use super::race;
use super::session::{Session, Wish};
use crate::game::base::Awake;
use crate::game::controls::Control;
use crate::game::screens::advice::Advice;
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::{DANGER, GOLD, MINT};
use crate::game::ui::{Widget, named_control, note, shorten};
use crate::rules::{Outcome, Staying};
use crate::sim::Status;
use crate::storage::Settings;
use crate::words::count;

/// The turns in a dead position before the game says so unasked, unless the level teaches. Any sooner,
/// and trying keys until it keeps quiet would win every level.
const PATIENCE: usize = 10;

pub(super) fn footer(
    (session, advisor, settings): (Res<Session>, Res<Advisor>, Res<Settings>),
    (status, homing, clue): (Res<Status>, Res<Homing>, Res<Clue>),
    keypad: KeypadPanel,
    mut awake: ResMut<Awake>,
) -> Option<Widget> {
    let offer = |words: &str, control: Control, name: &str| {
        note(words).outline(DANGER).child(named_control(&keypad.bindings, control, name))
    };
    let is_asked = session.wish.is_some() || session.autoplay;
    let is_playing = status.outcome == Outcome::Playing;
    let idea = session
        .level
        .idea
        .as_deref()
        .filter(|_| session.knows_idea)
        .map(|idea| note(shorten(idea, 170)));
    let tip = session
        .level
        .tip
        .as_deref()
        .or(session.is_race().then_some(race::HELP))
        .map(|tip| note(shorten(tip, 170)));
    let is_noticed = |rewind_to: Option<usize>| {
        settings.dead_end_notice
            && rewind_to.is_none_or(|turn| session.teaches() || status.turn > turn + PATIENCE)
    };
    Some(match advisor.advice() {
        Some(&Advice::DeadEnd { rewind_to: Some(turn) })
            if status.outcome.is_lost() && turn + 1 < status.turn && is_noticed(Some(turn)) =>
        {
            offer("The win was gone before this.", Control::Rewind, "Rewind, as help")
        }
        _ if !is_playing => return idea.or(tip),
        _ if session.wish == Some(Wish::Idea) && idea.is_some() => {
            return idea.map(|idea| idea.outline(MINT));
        }
        _ if keypad.forecast.every_move_loses() && status.turn > 0 && !is_asked => {
            offer("Every move loses.", Control::Undo, "Undo")
        }
        Some(&Advice::DeadEnd { rewind_to })
            if is_asked || is_noticed(rewind_to) || keypad.forecast.every_move_loses() =>
        {
            match rewind_to {
                Some(_) => offer("No win is left from here.", Control::Rewind, "Rewind, as help"),
                None if status.turn == 0 => note("This level cannot be won.").outline(DANGER),
                None => offer("No win is left from here.", Control::Restart, "Restart"),
            }
        }
        None if is_asked => {
            awake.wake_in(0.1);
            note(format!("Thinking: {} positions so far", advisor.progress()))
        }
        Some(Advice::Unknown) if is_asked => {
            note("This position is too large to solve, so there is no hint.")
        }
        Some(Advice::Win(keys)) if is_asked && !keys.is_empty() => {
            let (again, next) =
                (keypad.bindings.label(Control::Hint), clue.0.map_or("", |(words, _)| words));
            let words = match session.wish {
                _ if session.autoplay => "Autoplay. Any move key takes over.".into(),
                Some(Wish::Idea) => format!("Next, {next}. {again} again shows where."),
                Some(Wish::Cell) => format!("At the ring, {next}. {again} again gives the key."),
                Some(Wish::Key) if session.is_race() => format!("Press {}.", keys[0].digit()),
                Some(Wish::Key) => {
                    format!("Press {}. It wins in {}.", keys[0].digit(), count(keys.len(), "turn"))
                }
                _ => "You can still win from here.".into(),
            };
            note(words).outline(MINT)
        }
        _ if homing.staying == Some(Staying::Fails) && homing.is_in_the_way => {
            note("You are in the robot's way. Step off its trace.").outline(DANGER)
        }
        _ if homing.drives(&advisor) && !session.homing => {
            note("All clear. Make any move, and the robot drives home.")
        }
        Some(_)
            if homing.staying.is_some()
                && !homing.drives(&advisor)
                && tip.is_none()
                && idea.is_none() =>
        {
            note("All clear. Now bring the robot home.")
        }
        _ => return keypad.preview_words().map(|words| note(words).outline(GOLD)).or(idea).or(tip),
    })
}
