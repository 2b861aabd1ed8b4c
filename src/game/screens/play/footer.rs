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
use crate::game::ui::{Widget, named_control_button, shorten_user_text, text_box};
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Outcome, StayingOutcome};
use crate::search::Advice;
use crate::sim::GameStatus;
use crate::storage::Settings;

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
    status: Res<GameStatus>,
    drive_home: Res<DriveHome>,
    next_event: Res<NextEventHint>,
    keypad: KeypadPanel,
    mut redraw: ResMut<Redraw>,
) -> Option<Widget> {
    let offer = |words: MessageId, control: Control, name: MessageId| {
        text_box(words).outline(DANGER).child(named_control_button(&keypad.bindings, control, name))
    };
    let wants_help = session.help_request.is_some() || session.autoplay;
    let is_playing = status.outcome == Outcome::Playing;
    let LevelTexts { tip, idea, .. } = session.texts.clone();
    let text_note = |words: LocalizedText| text_box(shorten_user_text(words, MAX_TEXT_LENGTH));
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
            offer(tr!("advice-win-lost-earlier"), Control::Rewind, tr!("advice-rewind-button"))
        }
        _ if !is_playing => return idea.or(tip),
        _ if session.help_request == Some(HelpRequest::Idea) && idea.is_some() => {
            return idea.map(|idea| idea.outline(SUCCESS));
        }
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
                None if status.turn == 0 => {
                    text_box(tr!("advice-unwinnable-level")).outline(DANGER)
                }
                None => offer(tr!("advice-no-win-left"), Control::Restart, tr!("common-restart")),
            }
        }
        None if wants_help => {
            redraw.request_in(0.1);
            text_box(tr!("hint-thinking", positions = solver.progress()))
        }
        Some(Advice::Unknown) if wants_help => text_box(tr!("hint-too-large")),
        Some(Advice::Win(keys)) if wants_help && !keys.is_empty() => {
            let hint_key = keypad.bindings.label(Control::Hint);
            let next = LocalizedText::list(next_event.0.map(|event| event.description), "");
            let words = match session.help_request {
                _ if session.autoplay => tr!("advice-autoplay-running").into(),
                Some(HelpRequest::Idea) => {
                    next.and(Some(tr!("hint-again-for-place", again = hint_key)))
                }
                Some(HelpRequest::Cell) => {
                    next.and(Some(tr!("hint-again-for-key", again = hint_key)))
                }
                Some(HelpRequest::Key) if session.is_race() => {
                    tr!("hint-key", key = keys[0].digit())
                }
                Some(HelpRequest::Key) => {
                    tr!("hint-key-and-turns", key = keys[0].digit(), turns = keys.len())
                }
                _ => tr!("advice-still-winnable").into(),
            };
            text_box(words).outline(SUCCESS)
        }
        _ if drive_home.outcome_of_staying == Some(StayingOutcome::Fails)
            && drive_home.is_in_the_way =>
        {
            text_box(tr!("advice-blocking-robot")).outline(DANGER)
        }
        _ if drive_home.should_drive(&solver) && !session.may_drive_home => {
            text_box(tr!("advice-move-to-drive-home"))
        }
        Some(_)
            if drive_home.outcome_of_staying.is_some()
                && !drive_home.should_drive(&solver)
                && tip.is_none()
                && idea.is_none() =>
        {
            text_box(tr!("advice-bring-robot-home"))
        }
        _ => {
            return keypad
                .preview_words()
                .map(|words| text_box(words).outline(ACCENT))
                .or(idea)
                .or(tip);
        }
    })
}
