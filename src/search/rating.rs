//! Rates a level: its par, foresight and waiting, the parts that it needs, and the pieces that it does not.

use serde::Serialize;

use super::foresight::foresight;
use super::graph::Graph;
use super::solver::{Budget, Solution, Solver};
use super::wins::shortest_wins;
use crate::rules::{Cell, Fixture, Kind, Level, Lookahead, Piece};
use crate::task::Pulse;
use crate::words::{Phrase, say};

/// Each figure is a property of the level, whichever shortest win a solver finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Rating {
    pub(crate) par: u32,
    pub(crate) foresight: u32,
    pub(crate) waiting: u32,
    pub(crate) needs: Vec<Need>,
    /// How many sequences of keys win in par. It saturates.
    #[serde(skip)]
    pub(crate) shortest_wins: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unrated {
    Unwinnable,
    /// The budget ran out, or the work was called off.
    Unknown,
}

/// A sort of part that a level may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Need {
    Gates,
    Crates,
    Fast,
    Sleepers,
}

impl From<Need> for &str {
    fn from(need: Need) -> Self {
        ["gates", "crates", "fast", "sleepers"][need as usize]
    }
}

impl Need {
    pub(crate) fn label(self) -> Phrase {
        [say!("need-gates"), say!("need-crates"), say!("need-fast-ones"), say!("need-sleepers")]
            [self as usize]
    }

    const ALL: [Self; 4] = [Self::Gates, Self::Crates, Self::Fast, Self::Sleepers];

    /// Each sort that `level` has, with the level as it would be without that sort's power.
    pub(super) fn trials(level: &Level) -> impl Iterator<Item = (Self, Level)> {
        Self::ALL.into_iter().filter_map(|need| Some((need, need.disarm(level)?)))
    }

    fn disarm(self, level: &Level) -> Option<Level> {
        let kind = match self {
            Self::Gates => {
                let mut bare = level.circuit.has_gates().then(|| level.clone())?;
                // With no button held, each gate stays for good as it is at rest.
                for (cell, fixture) in std::mem::take(&mut bare.circuit).fixtures() {
                    bare.board.set_wall(*cell, matches!(fixture, Fixture::Gate(_)));
                }
                return Some(bare);
            }
            Self::Crates => Kind::Crate,
            Self::Fast => Kind::Fast,
            Self::Sleepers => Kind::Sleeper,
        };
        let mut bare = level.has(kind).then(|| level.clone())?;
        if self == Self::Crates {
            level.start.blocks().for_each(|cell| bare.board.set_wall(cell, true));
            bare.start.pieces.retain(|piece| piece.kind != kind);
        } else {
            let plain = |&piece: &Piece| {
                if piece.kind == kind { Piece::new(Kind::Crazy, piece.cell) } else { piece }
            };
            bare.start.pieces = level.start.pieces.iter().map(plain).collect();
        }
        Some(bare)
    }

    /// Whether a level of `par` needs this, if disarmed it has the par `bare`, or none.
    pub(super) fn is_shown_by(self, par: u32, bare: Option<u32>) -> bool {
        match self {
            Self::Gates | Self::Crates => bare.is_none(),
            Self::Fast | Self::Sleepers => bare != Some(par),
        }
    }
}

/// Hands `work` the graph of a level that has a player.
pub(super) fn with_graph<T>(
    level: &Level,
    budget: Budget,
    pulse: Pulse,
    work: impl FnOnce(&mut Graph) -> T,
) -> T {
    let open = level.distances();
    work(&mut Graph::new(Lookahead::of(level, open.as_ref()), budget, pulse))
}

fn par_of(level: &Level, budget: Budget, pulse: Pulse) -> Result<Option<u32>, Unrated> {
    let open = level.distances();
    let mut solver = Solver { rules: Lookahead::of(level, open.as_ref()), budget };
    match solver.solve_reporting(&level.start, |progress| pulse(progress.states)) {
        Solution::Win(keys) => Ok(Some(keys.len() as u32)),
        Solution::Unwinnable => Ok(None),
        Solution::Unknown => Err(Unrated::Unknown),
    }
}

/// Rates a level that has a player. `budget` holds for each of its searches.
pub(crate) fn rate(level: &Level, budget: Budget, pulse: Pulse) -> Result<Rating, Unrated> {
    let par = par_of(level, budget, pulse)?.ok_or(Unrated::Unwinnable)?;
    let figures =
        |graph: &mut Graph| Some((shortest_wins(graph, par)??, foresight(graph, par, u32::MAX)?));
    let (wins, foresight) = with_graph(level, budget, pulse, figures).ok_or(Unrated::Unknown)?;
    let mut needs = Vec::new();
    for (need, bare) in Need::trials(level) {
        needs.extend(need.is_shown_by(par, par_of(&bare, budget, pulse)?).then_some(need));
    }
    Ok(Rating { par, foresight, waiting: wins.waiting, needs, shortest_wins: wins.count })
}

/// The level without each piece, button and gate in turn, and without the robot and its dock.
pub(super) fn with_one_less(level: &Level) -> impl Iterator<Item = (Cell, Level)> {
    let pieces = level.start.pieces.iter().map(|piece| piece.cell);
    let fixtures = level.circuit.fixtures().iter().map(|&(cell, _)| cell);
    let without = |cell: Cell| {
        let mut less = level.clone();
        less.start.pieces.retain(|piece| piece.cell != cell);
        less.circuit.retain(|other, _| other != cell);
        (cell, less)
    };
    let without_robot = level.start.robot.into_iter().map(|robot| {
        let mut less = Level { dock: None, ..level.clone() };
        less.start.robot = None;
        (robot.cell, less)
    });
    pieces.chain(fixtures).map(without).chain(without_robot)
}

/// Whether `level` has this par and this foresight. `None` if the budget runs out.
pub(super) fn has_figures(
    level: &Level,
    (par, wanted): (u32, u32),
    budget: Budget,
    pulse: Pulse,
) -> Option<bool> {
    with_graph(level, budget, pulse, |graph| {
        let has_par = shortest_wins(graph, par)?.is_some_and(|wins| wins.par == par);
        Some(has_par && foresight(graph, par, wanted)? == wanted)
    })
}

/// The cells of what could be taken away without changing the level's par or foresight. What is too
/// hard to tell counts as needed.
pub(crate) fn needless(level: &Level, rating: &Rating, budget: Budget, pulse: Pulse) -> Vec<Cell> {
    let is_alike = |less: &Level| {
        has_figures(less, (rating.par, rating.foresight), budget, pulse) == Some(true)
    };
    let trials = with_one_less(level).take_while(|_| pulse(0).is_continue());
    trials.filter(|(_, less)| is_alike(less)).map(|(cell, _)| cell).collect()
}
