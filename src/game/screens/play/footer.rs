//! The note at the foot of the panel, which says the most urgent thing. It never blocks input.

use bevy::prelude::*;

use super::background_solver::BackgroundSolver;
use super::drive_home::DriveHome;
use super::help::NextEventHint;
use super::session::{HelpRequest, PlaySession};
use crate::game::controls::Control;
use crate::game::frame::Redraw;
use crate::game::levels::LevelTexts;
use crate::game::screens::steering::KeypadPanel;
use crate::game::ui::theme::{ACCENT, DANGER, SUCCESS};
use crate::game::ui::{Widget, brief, named_control, note};
use crate::rules::{Outcome, Staying};
use crate::search::Advice;
use crate::sim::Status;
use crate::storage::Settings;
use crate::words::{Phrase, Words, say};

/// How many turns the player spends in a dead end before the game says so unasked, unless the level
/// teaches a rule. With a prompt notice, trying keys until none appears would win every level.
const DEAD_END_NOTICE_DELAY: usize = 10;

/// The most characters of a level's tip or idea that the note shows.
const MAX_TEXT_LENGTH: usize = 170;

/// Chooses the note. The arms of the `match` are in order of urgency.
pub(super) fn footer(
    session: Res<PlaySession>,
    solver: Res<BackgroundSolver>,
    settings: Res<Settings>,
    status: Res<Status>,
    drive_home: Res<DriveHome>,
    next_event: Res<NextEventHint>,
    keypad: KeypadPanel,
    mut redraw: ResMut<Redraw>,
) -> Option<Widget> {
    let offer = |words: Phrase, control: Control, name: Phrase| {
        note(words).outline(DANGER).child(named_control(&keypad.bindings, control, name))
    };
    let wants_help = session.help_request.is_some() || session.autoplay;
    let is_playing = status.outcome == Outcome::Playing;
    let LevelTexts { tip, idea, .. } = session.texts.clone();
    let text_note = |words: Words| note(brief(words, MAX_TEXT_LENGTH));
    let idea = if session.knows_idea { idea.map(text_note) } else { None };
    let tip = match tip {
        None if session.is_race() => Some(super::race::HELP.into()),
        tip => tip,
    };
    let tip = tip.map(text_note);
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
            offer(say!("advice-win-lost-earlier"), Control::Rewind, say!("advice-rewind-button"))
        }
        _ if !is_playing => return idea.or(tip),
        _ if session.help_request == Some(HelpRequest::Idea) && idea.is_some() => {
            return idea.map(|idea| idea.outline(SUCCESS));
        }
        _ if keypad.forecast.every_move_loses() && status.turn > 0 && !wants_help => {
            offer(say!("advice-every-move-loses"), Control::Undo, say!("common-undo"))
        }
        Some(&Advice::DeadEnd { rewind_to })
            if wants_help
                || announces_dead_end(rewind_to)
                || keypad.forecast.every_move_loses() =>
        {
            match rewind_to {
                Some(_) => {
                    offer(say!("advice-no-win-left"), Control::Rewind, say!("advice-rewind-button"))
                }
                None if status.turn == 0 => note(say!("advice-unwinnable-level")).outline(DANGER),
                None => offer(say!("advice-no-win-left"), Control::Restart, say!("common-restart")),
            }
        }
        None if wants_help => {
            redraw.request_in(0.1);
            note(say!("hint-thinking", positions = solver.progress()))
        }
        Some(Advice::Unknown) if wants_help => note(say!("hint-too-large")),
        Some(Advice::Win(keys)) if wants_help && !keys.is_empty() => {
            let hint_key = keypad.bindings.label(Control::Hint);
            let next = Words::list(next_event.0.map(|event| event.description), "");
            let words = match session.help_request {
                _ if session.autoplay => say!("advice-autoplay-running").into(),
                Some(HelpRequest::Idea) => {
                    next.and(Some(say!("hint-again-for-place", again = hint_key)))
                }
                Some(HelpRequest::Cell) => {
                    next.and(Some(say!("hint-again-for-key", again = hint_key)))
                }
                Some(HelpRequest::Key) if session.is_race() => {
                    say!("hint-key", key = keys[0].digit())
                }
                Some(HelpRequest::Key) => {
                    say!("hint-key-and-turns", key = keys[0].digit(), turns = keys.len())
                }
                _ => say!("advice-still-winnable").into(),
            };
            note(words).outline(SUCCESS)
        }
        _ if drive_home.outcome_of_staying == Some(Staying::Fails) && drive_home.is_in_the_way => {
            note(say!("advice-blocking-robot")).outline(DANGER)
        }
        _ if drive_home.should_drive(&solver) && !session.may_drive_home => {
            note(say!("advice-move-to-drive-home"))
        }
        Some(_)
            if drive_home.outcome_of_staying.is_some()
                && !drive_home.should_drive(&solver)
                && tip.is_none()
                && idea.is_none() =>
        {
            note(say!("advice-bring-robot-home"))
        }
        _ => {
            return keypad
                .preview_words()
                .map(|words| note(words).outline(ACCENT))
                .or(idea)
                .or(tip);
        }
    })
}
