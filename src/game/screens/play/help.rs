//! Gives the help that the player asked for: a step of a hint, whether a win is left, or a rewind
//! to the last turn that had one. An attempt counts as aided only once the help has told something.

use bevy::prelude::*;

use super::background_solver::BackgroundSolver;
use super::session::{HelpRequest, PlaySession};
use super::turns::GoToTurn;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::steering::{HintedKey, LevelRules};
use crate::game::ui::theme::SUCCESS;
use crate::game::ui::{SpokenLine, Topic};
use crate::game::view::{Depth, Overlay, Overlays, centre};
use crate::localization::{MessageId, tr};
use crate::rules::{Cell, DestroyedBy, Incident, Keypad, Lookahead, Phase, Position};
use crate::search::Advice;
use crate::sim::{Actors, is_settled};

pub(super) fn plugin(app: &mut App) {
    app.init_per_screen::<NextEventHint>().add_systems(
        Update,
        (
            give_help
                .run_if(is_settled)
                .after(super::turns::queue_automatic_move)
                .in_set(GameSystems::Act),
            mark_hinted_cell.in_set(GameSystems::Describe),
        )
            .in_set(OnScreen(Screen::Play)),
    );
}

/// The first thing that happens on the way to a shortest win. It is set only while a hint shows it.
#[derive(Resource, Default)]
pub(super) struct NextEventHint(pub(super) Option<HintedEvent>);

/// Something that will happen on the board, and where.
#[derive(Clone, Copy)]
pub(super) struct HintedEvent {
    pub(super) description: MessageId,
    pub(super) cell: Cell,
}

fn give_help(
    mut session: ResMut<PlaySession>,
    solver: Res<BackgroundSolver>,
    actors: Actors,
    rules: LevelRules,
    mut hint: ResMut<HintedKey>,
    mut next_event: ResMut<NextEventHint>,
    mut commands: Commands,
) {
    hint.0 = None;
    next_event.0 = None;
    let advice = solver.advice().filter(|&advice| *advice != Advice::Unknown);
    session.aided |= match (session.help_request, advice) {
        (Some(HelpRequest::Idea), _) if session.level.idea.is_some() => true,
        (help_request, advice) => (help_request.is_some() || session.autoplay) && advice.is_some(),
    };
    match (session.help_request, advice) {
        (help_request, Some(Advice::Win(keys)))
            if session.autoplay || help_request == Some(HelpRequest::Key) =>
        {
            hint.0 = keys.first().copied()
        }
        (Some(HelpRequest::Idea | HelpRequest::Cell), Some(Advice::Win(keys))) => {
            next_event.0 = first_event(rules.lookahead(), actors.position(), keys)
        }
        (Some(HelpRequest::Rewind), Some(&Advice::DeadEnd { rewind_to: Some(turn) })) => {
            commands.trigger(GoToTurn(turn))
        }
        _ => {}
    }
}

/// Plays `keys` ahead until something happens that is worth a hint. If nothing does, the hint
/// points at the cell of the first step.
fn first_event(
    mut rules: Lookahead,
    mut position: Position,
    keys: &[Keypad],
) -> Option<HintedEvent> {
    let first_step = keys.first()?.step_from(position.player?);
    for &key in keys {
        let (next, report) = rules.report(&position, key).ok()?;
        if let Some(event) = report
            .incidents
            .iter()
            .find_map(|&(phase, incident)| describe_incident(phase, incident))
        {
            return Some(event);
        }
        position = next;
    }
    Some(HintedEvent { description: tr!("hint-next-docking"), cell: first_step })
}

/// Puts an incident into words, unless it is too ordinary for a hint.
fn describe_incident(phase: Phase, incident: Incident) -> Option<HintedEvent> {
    let (description, cell) = match incident {
        Incident::Moved { to, .. } if phase == Phase::Step => (tr!("hint-next-push"), to),
        Incident::Woke(cell) => (tr!("hint-next-waking"), cell),
        Incident::Switched { cell, fixture, engaged: true } if !fixture.is_gate() => {
            (tr!("hint-next-button"), cell)
        }
        Incident::Destroyed { piece, destroyed_by } => {
            let words = match destroyed_by {
                DestroyedBy::Ram => tr!("hint-next-ram"),
                DestroyedBy::Shield => tr!("hint-next-shield"),
                DestroyedBy::Collision => tr!("hint-next-collision"),
                DestroyedBy::Wreck => tr!("hint-next-wreck"),
                DestroyedBy::Crush => tr!("hint-next-crush"),
                DestroyedBy::Gate => tr!("hint-next-gate"),
            };
            (words, piece.cell)
        }
        _ => return None,
    };
    Some(HintedEvent { description, cell })
}

fn mark_hinted_cell(
    session: Res<PlaySession>,
    next_event: Res<NextEventHint>,
    mut overlays: ResMut<Overlays>,
    mut spoken: SpokenLine,
) {
    let event = next_event.0.filter(|_| session.help_request == Some(HelpRequest::Cell));
    spoken.update(Topic::Mark, event.map(|event| tr!("spoken-ring", cell = event.cell)).as_ref());
    if let Some(HintedEvent { cell, .. }) = event {
        overlays.push(Overlay::new(Art::Ring, centre(cell), 1.1, Depth::Effect).tinted(SUCCESS));
        overlays.push(
            Overlay::new(Art::Bulb, centre(cell) + 0.36, 0.42, Depth::Effect).tinted(SUCCESS),
        );
    }
}
