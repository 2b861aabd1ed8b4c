//! Audits a level: how much time it leaves to think, and which events no win can get round.

use serde::Serialize;

use super::full_graph::{FullGraph, LOST, STAY, WON, keeps_win};
use super::graph::START;
use super::rating::Unrated;
use super::solver::{Budget, estimate};
use crate::rules::{EventSet, Keypad, Level, Lookahead, TurnEvent};
use crate::task::ProgressCallback;

/// The most pressure that a fair level has.
pub(crate) const MAX_PRESSURE: u32 = 6;
/// The most turns on a tightrope that a fair level has.
pub(crate) const MAX_TIGHTROPE: u32 = 3;

/// The figures that `audit` prints, and the cooks. Each figure is a property of the level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Audit {
    /// The fewest turns that win.
    pub(crate) par: u32,
    /// How many positions can be reached that are neither won nor lost.
    pub(crate) positions: usize,
    /// The fewest turns of a shortest win that begin in a position that is not calm. A position is
    /// calm if staying for ever never loses, and never leaves the positions in which a win remains.
    pub(crate) pressure: u32,
    /// The fewest turns of a shortest win that begin where several keys are neither refused nor
    /// lose at once, and just one of them keeps a win.
    pub(crate) tightrope: u32,
    /// The events that every win has, of any length.
    pub(crate) always: EventSet,
    /// One for each event of the level's crux that is not in `always`.
    #[serde(skip)]
    pub(crate) cooks: Vec<Cook>,
}

impl Audit {
    /// Whether the level leaves enough time to think.
    pub(crate) fn is_fair(&self) -> bool {
        self.unfairness() == 0
    }

    /// By how many turns the pressure and the tightrope exceed those of a fair level.
    pub(super) fn unfairness(&self) -> u32 {
        self.pressure.saturating_sub(MAX_PRESSURE) + self.tightrope.saturating_sub(MAX_TIGHTROPE)
    }
}

/// A win that gets round a level's idea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cook {
    /// The event of the crux that it does without.
    pub(crate) lacks: TurnEvent,
    /// The keys of a shortest such win.
    pub(crate) keys: Vec<Keypad>,
}

/// Audits a level that has a player, by a look at every position that can be reached.
///
/// `on_progress` is told the number of positions now and then, and may call the work off.
pub(crate) fn audit(
    level: &Level,
    budget: Budget,
    on_progress: ProgressCallback,
) -> Result<Audit, Unrated> {
    let open = level.distances();
    let lookahead = Lookahead::new(level, open.as_ref());
    if estimate(&lookahead, &level.start).ok_or(Unrated::Unwinnable)? == 0 {
        // The level is won at its start, by no turn and so with no event.
        let cooks = level.crux.iter().map(|lacks| Cook { lacks, keys: Vec::new() }).collect();
        return Ok(Audit { cooks, ..Audit::default() });
    }
    let graph = FullGraph::explore(lookahead, budget, on_progress)?;
    let check_wanted = || on_progress(graph.len()).continue_value().ok_or(Unrated::Unknown);
    let par = graph.par().ok_or(Unrated::Unwinnable)?;
    let winnable = graph.winnable();
    check_wanted()?;
    let always = graph.events_of_every_win(&winnable);
    let mut cooks = Vec::new();
    for lacks in level.crux.iter().filter(|&event| !always.contains(event)) {
        check_wanted()?;
        let keys = graph.win_without(EventSet::from_iter([lacks])).expect("some win lacks it");
        cooks.push(Cook { lacks, keys });
    }

    let mut calmness =
        Calmness { graph: &graph, winnable: &winnable, known: vec![None; graph.len()] };
    Ok(Audit {
        par,
        positions: graph.len(),
        pressure: fewest_turns_where(&graph, par, &winnable, |id| !calmness.is_calm(id)),
        tightrope: fewest_turns_where(&graph, par, &winnable, |id| {
            is_tightrope(&graph, &winnable, id)
        }),
        always,
        cooks,
    })
}

/// The fewest turns of a shortest win that begin in a position for which `counts` is true.
fn fewest_turns_where(
    graph: &FullGraph,
    par: u32,
    winnable: &[bool],
    mut counts: impl FnMut(usize) -> bool,
) -> u32 {
    // A shortest win reaches each of its positions as soon as can be, so every turn of it leads on
    // to the next layer of the breadth-first search.
    let layer_ends = &graph.reached_within[..par as usize];
    let mut fewest_before = vec![u32::MAX; layer_ends[layer_ends.len() - 1] as usize];
    fewest_before[START as usize] = 0;
    let mut fewest = u32::MAX;
    let mut layer_start = START;
    for &layer_end in layer_ends {
        // Every position on a way to a winnable one is winnable, so each of these has its count.
        for id in (layer_start as usize..layer_end as usize).filter(|&id| winnable[id]) {
            let count = fewest_before[id] + u32::from(counts(id));
            for target in graph.targets[id] {
                if target == WON {
                    fewest = fewest.min(count);
                } else if target >= layer_end
                    && let Some(known) = fewest_before.get_mut(target as usize)
                {
                    *known = count.min(*known);
                }
            }
        }
        layer_start = layer_end;
    }
    fewest
}

/// Whether several keys are neither refused nor lose at once, and just one of them keeps a win.
fn is_tightrope(graph: &FullGraph, winnable: &[bool], id: usize) -> bool {
    let targets = graph.targets[id].iter();
    targets.clone().filter(|&&target| target != LOST).count() > 1
        && targets.filter(|&&target| keeps_win(target, winnable)).count() == 1
}

/// Finds out which positions are calm, and remembers it for all that staying leads through.
struct Calmness<'a> {
    graph: &'a FullGraph,
    winnable: &'a [bool],
    known: Vec<Option<bool>>,
}

impl Calmness<'_> {
    /// Whether the position, in which a win remains, is calm.
    fn is_calm(&mut self, start: usize) -> bool {
        // Positions are taken for calm as they are passed, which is right if staying comes back to
        // one of them.
        let mut id = start;
        let mut passed = 0;
        let is_calm = loop {
            if let Some(is_calm) = self.known[id] {
                break is_calm;
            }
            self.known[id] = Some(true);
            passed += 1;
            match self.graph.targets[id][STAY] {
                WON => break true,
                target if keeps_win(target, self.winnable) => id = target as usize,
                _ => break false,
            }
        };
        if !is_calm {
            let mut id = start;
            for _ in 0..passed {
                self.known[id] = Some(false);
                id = self.graph.targets[id][STAY] as usize;
            }
        }
        is_calm
    }
}
