//! Takes the draft to the other screens: to be played, to have its solution recorded, and to show a
//! win on the board.

use std::sync::Arc;

use bevy::prelude::*;

use super::analysis::{DraftAnalysis, DraftVerdict, WayRound};
use super::findings::{Evidence, about_part, about_solution, describe_cook};
use super::state::{EditorState, InEditor};
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::levels::{LevelOrigin, LevelWithOrigin};
use crate::game::navigation::{OpenLevel, OpenWatch};
use crate::game::screens::drawing::Draft;
use crate::game::ui::Toast;
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Keypad, Level, Outcome};
use crate::search::Playthrough;
use crate::sim::{GameStatus, History};

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<Trial>(Screen::Play).add_observer(try_draft).add_observer(set_solution);
    app.add_systems(OnEnter(Screen::Editor), confirm_recording);
    app.add_systems(
        Update,
        note_win
            .run_if(resource_exists::<Trial>.and_then(resource_changed::<GameStatus>))
            .in_set(GameSystems::Record)
            .in_set(OnScreen(Screen::Play)),
    );
}

/// Opens the draft on another screen.
#[derive(Event, Clone, Copy)]
pub(super) enum TryDraft {
    Play,
    /// Plays it, and keeps the win as its solution.
    Record,
    /// Shows the recorded solution if that wins, and else a shortest win. A level without a player
    /// goes to the autopilot.
    Watch,
    Show(Evidence),
    /// Shows the robot's search and its drive, with nothing on the board but the walls.
    Autopilot,
}

/// Gives the draft this solution. No keys remove it.
#[derive(Event, Clone)]
pub(super) struct SetSolution(pub(super) Vec<Keypad>);

/// It exists while the author plays a draft that has a player.
#[derive(Resource)]
struct Trial {
    /// Whether a win becomes the draft's solution.
    is_recorded: bool,
}

fn as_draft(level: Level) -> LevelWithOrigin {
    LevelWithOrigin { level: level.into(), origin: LevelOrigin::Draft }
}

fn try_draft(
    request: On<TryDraft>,
    draft: Single<&Draft, With<InEditor>>,
    analysis: DraftAnalysis,
    mut commands: Commands,
) {
    let level = draft.level();
    let has_player = level.start.player.is_some();
    let mut refuse = |why: LocalizedText| commands.trigger(Toast::warning(why));
    match *request {
        _ if let Some(flaw) = level.flaw() => refuse(tr!("editor-cannot-play", flaw)),
        TryDraft::Record if !has_player => refuse(tr!("proof-needs-player").into()),
        TryDraft::Play | TryDraft::Record => {
            commands.trigger(OpenLevel::new(as_draft(analysis.with_par(level))));
            let is_recorded = matches!(*request, TryDraft::Record);
            if has_player {
                commands.insert_resource(Trial { is_recorded });
            }
            if is_recorded {
                commands.trigger(Toast::news(tr!("solution-recording")));
            }
        }
        TryDraft::Watch if !has_player => commands.trigger(TryDraft::Autopilot),
        TryDraft::Watch => match best_evidence(level, &analysis) {
            Ok(evidence) => commands.trigger(TryDraft::Show(evidence)),
            Err(why) => refuse(why.into()),
        },
        TryDraft::Autopilot => commands.trigger(OpenWatch::Maze(as_draft(level.robot_alone()))),
        TryDraft::Show(evidence) => match look_up(evidence, level, &analysis) {
            Some(Showing { level, keys, caption }) => {
                let moves = Keypad::digits(keys);
                commands.trigger(OpenWatch::Record { level: as_draft(level), moves });
                commands.trigger(Toast::news(caption));
            }
            None => refuse(tr!("editor-watch-too-soon").into()),
        },
    }
}

/// What Watch shows, or why there is nothing to show.
fn best_evidence(level: &Arc<Level>, analysis: &DraftAnalysis) -> Result<Evidence, MessageId> {
    let has_solution = !level.solution.is_empty();
    match analysis.verdict(level) {
        _ if has_solution && analysis.solution().is_none_or(Playthrough::is_win) => {
            Ok(Evidence::Solution)
        }
        DraftVerdict::Checking { .. } | DraftVerdict::Winnable { par: 1.. } => {
            Ok(Evidence::ShortestWin)
        }
        _ if has_solution => Ok(Evidence::Solution),
        DraftVerdict::Winnable { .. } => Err(tr!("proof-won-at-start")),
        _ => Err(tr!("editor-no-win-to-watch")),
    }
}

/// A game to replay, and the sentence that says what it shows.
struct Showing<'a> {
    level: Level,
    keys: &'a [Keypad],
    caption: LocalizedText,
}

/// Returns `None` if the work that finds this game is not done.
fn look_up<'a>(
    evidence: Evidence,
    draft: &'a Arc<Level>,
    analysis: &'a DraftAnalysis,
) -> Option<Showing<'a>> {
    if !analysis.is_of(draft) {
        return None;
    }
    let mut level = analysis.with_par(draft);
    let (way, caption) = match evidence {
        Evidence::ShortestWin => {
            (WayRound::Found(analysis.shortest_win()?), tr!("editor-watching-shortest").into())
        }
        Evidence::Solution => {
            let played = &draft.solution[..analysis.solution()?.turns];
            (WayRound::Found(played), about_solution(draft, analysis).into_iter().next()?.words)
        }
        Evidence::WinWithoutEvent(event) => (analysis.way_round(event), describe_cook(event)),
        Evidence::WinWithoutPart(part) => {
            let check = analysis.parts()?.iter().find(|check| check.part == part)?;
            if !check.wins_as_drawn {
                level = Level { par: None, ..part.disabled_in(draft) };
            }
            let remark = (!check.wins_as_drawn).then_some(tr!("part-buttons-removed"));
            ((&check.without).into(), about_part(check).words.and(remark))
        }
    };
    let WayRound::Found(keys) = way else { return None };
    Some(Showing { level, keys, caption })
}

fn set_solution(solution: On<SetSolution>, mut draft: Single<&mut Draft, With<InEditor>>) {
    draft.change(|level| level.solution.clone_from(&solution.0));
}

/// Remembers the author's win, and makes it the solution if that was asked for.
fn note_win(
    trial: Res<Trial>,
    status: Res<GameStatus>,
    history: Res<History>,
    mut state: ResMut<EditorState>,
    mut commands: Commands,
) {
    if status.outcome != Outcome::Won || status.turn == 0 {
        return;
    }
    let orders = &history.orders()[..status.turn];
    state.last_win = orders.iter().filter_map(|order| order.key()).collect();
    if trial.is_recorded {
        commands.trigger(SetSolution(state.last_win.clone()));
        state.has_new_solution = true;
    }
}

/// This waits for the editor, because on the play screen it would cover the result's banner.
fn confirm_recording(mut state: ResMut<EditorState>, mut commands: Commands) {
    if std::mem::take(&mut state.has_new_solution) {
        commands.trigger(Toast::news(tr!("solution-recorded")));
    }
}
