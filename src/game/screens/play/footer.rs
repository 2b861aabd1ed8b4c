//! The most pressing thing to say, at the foot of the panel. It never blocks input.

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

/// The turns in a dead position before the game says so unasked, unless the level teaches. Any sooner,
/// and trying keys until it keeps quiet would win every level.
const PATIENCE: usize = 10;

pub(super) fn footer(
    session: Res<PlaySession>,
    solver: Res<BackgroundSolver>,
    settings: Res<Settings>,
    status: Res<Status>,
    homing: Res<DriveHome>,
    clue: Res<NextEventHint>,
    keypad: KeypadPanel,

    mut redraw: ResMut<Redraw>,
) -> Option<Widget> {
    let offer = |words: Phrase, control: Control, name: Phrase| {
        note(words).outline(DANGER).child(named_control(&keypad.bindings, control, name))
    };
    let is_asked = session.help_request.is_some() || session.autoplay;
    let is_playing = status.outcome == Outcome::Playing;
    let LevelTexts { tip, idea, .. } = session.texts.clone();
    let idea = idea.filter(|_| session.knows_idea).map(|idea| note(brief(idea, 170)));
    let tip = tip
        .or(session.is_race().then(|| super::race::HELP.into()))
        .map(|tip| note(brief(tip, 170)));
    let is_noticed = |rewind_to: Option<usize>| {
        settings.dead_end_notice
            && rewind_to.is_none_or(|turn| session.teaches() || status.turn > turn + PATIENCE)
    };
    Some(match solver.advice() {
        Some(&Advice::DeadEnd { rewind_to: Some(turn) })
            if status.outcome.is_lost() && turn + 1 < status.turn && is_noticed(Some(turn)) =>
        {
            offer(say!("play-win-was-gone"), Control::Rewind, say!("play-rewind-as-help"))
        }
        _ if !is_playing => return idea.or(tip),
        _ if session.help_request == Some(HelpRequest::Idea) && idea.is_some() => {
            return idea.map(|idea| idea.outline(SUCCESS));
        }
        _ if keypad.forecast.every_move_loses() && status.turn > 0 && !is_asked => {
            offer(say!("play-every-move-loses"), Control::Undo, say!("common-undo"))
        }
        Some(&Advice::DeadEnd { rewind_to })
            if is_asked || is_noticed(rewind_to) || keypad.forecast.every_move_loses() =>
        {
            match rewind_to {
                Some(_) => {
                    offer(say!("play-no-win-left"), Control::Rewind, say!("play-rewind-as-help"))
                }
                None if status.turn == 0 => note(say!("play-level-cannot-be")).outline(DANGER),
                None => offer(say!("play-no-win-left"), Control::Restart, say!("common-restart")),
            }
        }
        None if is_asked => {
            redraw.request_in(0.1);
            note(say!("play-thinking-so-far", positions = solver.progress()))
        }
        Some(Advice::Unknown) if is_asked => note(say!("play-position-too-large")),
        Some(Advice::Win(keys)) if is_asked && !keys.is_empty() => {
            let (again, next) = (
                keypad.bindings.label(Control::Hint),
                Words::list(clue.0.map(|(words, _)| words), ""),
            );
            let words = match session.help_request {
                _ if session.autoplay => say!("common-autoplay-any-move").into(),
                Some(HelpRequest::Idea) => next.and(Some(say!("play-again-shows-where", again))),
                Some(HelpRequest::Cell) => next.and(Some(say!("play-ring-shows-where", again))),
                Some(HelpRequest::Key) if session.is_race() => {
                    say!("common-press", key = keys[0].digit())
                }
                Some(HelpRequest::Key) => {
                    say!("play-press-wins", key = keys[0].digit(), turns = keys.len())
                }
                _ => say!("play-you-can-still").into(),
            };
            note(words).outline(SUCCESS)
        }
        _ if homing.staying == Some(Staying::Fails) && homing.is_in_the_way => {
            note(say!("play-you-are-robot")).outline(DANGER)
        }
        _ if homing.drives(&solver) && !session.homing => note(say!("play-all-clear-make")),
        Some(_)
            if homing.staying.is_some()
                && !homing.drives(&solver)
                && tip.is_none()
                && idea.is_none() =>
        {
            note(say!("play-all-clear-now"))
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
