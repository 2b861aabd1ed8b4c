//! Chooses what the bubble says: a lesson, a line of the story, a warning or a hint.

use bevy::prelude::*;

use super::background_solver::BackgroundSolver;
use super::drive_home::DriveHome;
use super::help::{HintedEvent, NextEventHint};
use super::session::{HelpRequest, PlaySession};
use crate::game::controls::Control;
use crate::game::frame::{GameSystems, OnScreen, Redraw, Screen};
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::shorten_user_text;
use crate::game::view::{Bubble, Speech, TurnPlayback};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Keypad, Outcome, StayingOutcome};
use crate::search::Advice;
use crate::sim::GameStatus;
use crate::storage::Settings;

/// How many turns the player spends in a dead end before the game says so unasked, unless the level
/// teaches a rule. With a prompt notice, trying keys until none appears would win every level.
const DEAD_END_NOTICE_DELAY: usize = 10;

/// The most characters of a level's tip or idea that the bubble shows.
const MAX_TEXT_LENGTH: usize = 170;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        most_urgent_speech.pipe(speak).in_set(GameSystems::Preview).in_set(OnScreen(Screen::Play)),
    );
}

/// Bad news waits until the turn that brought it has been shown.
fn speak(
    In(speech): In<Option<Speech>>,
    status: Res<GameStatus>,
    playback: TurnPlayback,
    mut bubble: ResMut<Bubble>,
) {
    let gives_away_turn = status.outcome != Outcome::Playing
        || speech.as_ref().is_some_and(|speech| speech.offer.is_some());
    if playback.is_over() || !gives_away_turn {
        bubble.speech = speech;
    }
}

fn line(words: impl Into<LocalizedText>) -> Speech {
    Speech {
        words: shorten_user_text(words, MAX_TEXT_LENGTH),
        is_hint: false,
        offer: None,
        cell: None,
    }
}

fn hint(words: impl Into<LocalizedText>) -> Speech {
    Speech { is_hint: true, ..line(words) }
}

/// A line with a button called `name` for `control`.
fn offer(words: MessageId, control: Control, name: MessageId) -> Speech {
    Speech { offer: Some((control, name)), ..line(words) }
}

/// The arms of the `match` are in order of urgency.
fn most_urgent_speech(
    session: Res<PlaySession>,
    solver: Res<BackgroundSolver>,
    settings: Res<Settings>,
    status: Res<GameStatus>,
    drive_home: Res<DriveHome>,
    next_event: Res<NextEventHint>,
    keypad: KeypadPanel,
    mut redraw: ResMut<Redraw>,
) -> Option<Speech> {
    let wants_help = session.help_request.is_some() || session.autoplay;
    let idea = session.texts.idea.as_ref().filter(|_| session.knows_idea).map(hint);
    let lesson = session.lesson().map(line);
    let story = session.texts.story.as_ref().filter(|_| status.turn == 0).map(line);
    let announces_dead_end = |rewind_to: Option<usize>| {
        settings.dead_end_notice
            && rewind_to
                .is_none_or(|turn| session.teaches() || status.turn > turn + DEAD_END_NOTICE_DELAY)
    };
    Some(match solver.advice() {
        Some(&Advice::DeadEnd { rewind_to: Some(turn) })
            if status.outcome.is_lost()
                && turn + 1 < status.turn
                && announces_dead_end(Some(turn)) =>
        {
            offer(tr!("advice-win-lost-earlier"), Control::Rewind, tr!("advice-rewind-button"))
        }
        _ if status.outcome != Outcome::Playing => {
            return session
                .level
                .dock
                .filter(|_| !session.is_race())
                .map(|_| line(last_words(&session, &status)));
        }
        _ if session.help_request == Some(HelpRequest::Idea) && idea.is_some() => return idea,
        _ if keypad.forecast.every_move_loses() && status.turn > 0 && !wants_help => {
            offer(tr!("advice-every-move-loses"), Control::Undo, tr!("common-undo"))
        }
        Some(&Advice::DeadEnd { rewind_to })
            if wants_help
                || announces_dead_end(rewind_to)
                || keypad.forecast.every_move_loses() =>
        {
            match rewind_to {
                Some(_) => {
                    offer(tr!("advice-no-win-left"), Control::Rewind, tr!("advice-rewind-button"))
                }
                None if status.turn == 0 => line(tr!("advice-unwinnable-level")),
                None => offer(tr!("advice-no-win-left"), Control::Restart, tr!("common-restart")),
            }
        }
        None if wants_help => {
            redraw.request_in(0.1);
            hint(tr!("hint-thinking", positions = solver.progress()))
        }
        Some(Advice::Unknown) if wants_help => hint(tr!("hint-too-large")),
        Some(Advice::Win(keys)) if wants_help && !keys.is_empty() => {
            let words =
                help_words(&session, keys, next_event.0, keypad.bindings.label(Control::Hint));
            Speech { cell: next_event.0.map(|event| event.cell), ..hint(words) }
        }
        _ if drive_home.outcome_of_staying == Some(StayingOutcome::Fails)
            && drive_home.is_in_the_way =>
        {
            line(tr!("advice-blocking-robot"))
        }
        _ if drive_home.should_drive(&solver) && !session.may_drive_home => {
            line(tr!("advice-move-to-drive-home"))
        }
        Some(_)
            if drive_home.outcome_of_staying.is_some()
                && !drive_home.should_drive(&solver)
                && lesson.is_none()
                && idea.is_none() =>
        {
            line(tr!("advice-bring-robot-home"))
        }
        _ => return keypad.preview_words().map(hint).or(idea).or(lesson).or(story),
    })
}

/// The help that was asked for, in a position that `keys` win. `again` names the key of the hint.
fn help_words(
    session: &PlaySession,
    keys: &[Keypad],
    next_event: Option<HintedEvent>,
    again: String,
) -> LocalizedText {
    let next = LocalizedText::list(next_event.map(|event| event.description), "");
    match session.help_request {
        _ if session.autoplay => tr!("advice-autoplay-running").into(),
        Some(HelpRequest::Idea) => next.and(Some(tr!("hint-again-for-place", again))),
        Some(HelpRequest::Cell) => next.and(Some(tr!("hint-again-for-key", again))),
        Some(HelpRequest::Key) if session.is_race() => tr!("hint-key", key = keys[0].digit()),
        Some(HelpRequest::Key) => {
            tr!("hint-key-and-turns", key = keys[0].digit(), turns = keys.len())
        }
        _ => tr!("advice-still-winnable").into(),
    }
}

/// What the robot says when the game is over. The number of turns picks one of the lines that fit.
fn last_words(session: &PlaySession, status: &GameStatus) -> MessageId {
    let is_in_par = session.par.is_some_and(|par| status.turn <= par as usize);
    let lines: &[_] = match status.outcome {
        Outcome::Caught => &[tr!("robot-caught-1"), tr!("robot-caught-2")],
        Outcome::Wrecked => &[tr!("robot-wrecked-1"), tr!("robot-wrecked-2")],
        _ if is_in_par => &[
            tr!("robot-in-par-1"),
            tr!("robot-in-par-2"),
            tr!("robot-in-par-3"),
            tr!("robot-in-par-4"),
            tr!("robot-in-par-5"),
        ],
        // Without a par it is not known that there is a quicker way.
        _ if session.par.is_none() => &[tr!("robot-won-1")],
        _ => &[tr!("robot-won-1"), tr!("robot-won-2"), tr!("robot-won-3")],
    };
    lines[status.turn % lines.len()]
}
