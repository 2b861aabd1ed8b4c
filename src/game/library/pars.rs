//! Finds the pars that the files of My levels leave out, so that their levels can earn stars.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;

use super::worlds::learn_par;
use crate::game::events::EventSender;
use crate::game::levels::Packs;
use crate::game::saving::{SaveWriter, Saves};
use crate::rules::Level;
use crate::search::{Budget, Solution, Solver};
use crate::storage::{FoundPars, Stored, board_key};
use crate::task::{ProgressCallback, Task};

/// Nobody has asked for these searches, so each gets a small part of the solver's usual memory.
const BUDGET: Budget = Budget { positions: 500_000, bytes: 64 << 20 };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ParSearch>().add_observer(find_pars).add_observer(note_par);
}

/// Solves those of these levels whose par is not known, in the background.
#[derive(Event, Clone)]
pub(super) struct FindPars(pub(super) Vec<Arc<Level>>);

/// The solver has finished with one board.
#[derive(Event, Clone)]
struct ParSearched {
    board_key: String,
    par: Option<u32>,
}

/// The search that is running, and the boards on which one has failed since the game started.
#[derive(Resource, Default)]
struct ParSearch {
    task: Option<Task<()>>,
    failed: HashSet<String>,
}

fn find_pars(
    request: On<FindPars>,
    mut search: ResMut<ParSearch>,
    found: Res<FoundPars>,
    sender: Res<EventSender>,
) {
    let mut seen = search.failed.clone();
    let levels = request.0.iter().filter(|level| level.par.is_none());
    let wanted: Vec<_> = levels
        .map(|level| (board_key(level), level.clone()))
        .filter(|(key, _)| !found.pars.contains_key(key) && seen.insert(key.clone()))
        .collect();
    let sender = sender.clone();
    let is_needed = !wanted.is_empty();
    let work = move |on_progress: ProgressCallback| {
        for (board_key, level) in wanted {
            let par = solve(&level, on_progress);
            on_progress(0).continue_value()?;
            sender.send(ParSearched { board_key, par });
        }
        Some(())
    };
    search.task = is_needed.then(|| Task::spawn(work, || {}));
}

fn solve(level: &Level, on_progress: ProgressCallback) -> Option<u32> {
    let distances = level.distances();
    if level.start.player.is_none() {
        return distances?.get(level.start.robot?);
    }
    let mut solver = Solver::new(level, distances.as_ref(), BUDGET);
    match solver.solve_reporting(&level.start, |progress| on_progress(progress.positions)) {
        Solution::Win(keys) => Some(keys.len() as u32),
        Solution::Unwinnable | Solution::Unknown => None,
    }
}

fn note_par(
    searched: On<ParSearched>,
    mut search: ResMut<ParSearch>,
    mut found: ResMut<FoundPars>,
    mut packs: ResMut<Packs>,
    saves: Res<Saves>,
    writer: Res<SaveWriter>,
) {
    let ParSearched { board_key, par } = searched.clone();
    let Some(par) = par else {
        search.failed.insert(board_key);
        return;
    };
    learn_par(&mut packs, &board_key, par);
    found.pars.insert(board_key, par);
    let (found, folder) = (found.clone(), saves.folder.clone());
    writer.queue(folder.0.join(FoundPars::FILE), move |notices| found.save(&folder, notices));
}
