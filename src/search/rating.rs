//! Rates a level: its par, foresight and waiting, the parts that it needs, and the pieces that it
//! does not need.

use serde::Serialize;

use super::foresight::foresight;
use super::graph::{Graph, OutOfBudget};
use super::shortest_wins::shortest_wins;
use super::solver::{Budget, Solution, Solver};
use crate::localization::{MessageId, tr};
use crate::rules::{Cell, Fixture, Kind, Level, Lookahead, Piece, Siding, Wire};
use crate::task::ProgressCallback;

/// The figures that `rate` prints. Each is a property of the level, whichever shortest win a solver
/// happens to find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Rating {
    /// The fewest turns that win.
    pub(crate) par: u32,
    /// How many turns ahead one must think, from 1 to 9.
    pub(crate) foresight: u32,
    /// The most turns of staying, with no crazy Arduino left, that end a shortest win.
    pub(crate) waiting: u32,
    /// The sorts of part without which the level would be another puzzle, or none at all.
    pub(crate) needs: Vec<Need>,
    /// How many sequences of keys win in par. The count stops at `u64::MAX`.
    #[serde(skip)]
    pub(crate) shortest_wins: u64,
}

/// Why a level has no rating, or no audit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unrated {
    Unwinnable,
    /// The budget ran out, or the work was called off.
    Unknown,
}

impl From<OutOfBudget> for Unrated {
    fn from(_: OutOfBudget) -> Self {
        Self::Unknown
    }
}

/// A sort of part that a level may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Need {
    /// The level cannot be won if no button works a gate.
    Gates,
    /// The level cannot be won if no crate can be pushed.
    Crates,
    /// The level has another par, or no win, if its fast crazy Arduinos are plain ones.
    Fast,
    /// The level has another par, or no win, if its sleepers are plain crazy Arduinos.
    Sleepers,
    /// The level cannot be won if the robot is never called.
    Siding,
}

impl Need {
    const ALL: [Self; 5] = [Self::Gates, Self::Crates, Self::Fast, Self::Sleepers, Self::Siding];

    /// The name that the window shows, in the player's language.
    pub(crate) fn label(self) -> MessageId {
        match self {
            Self::Gates => tr!("need-gates"),
            Self::Crates => tr!("need-crates"),
            Self::Fast => tr!("need-fast-ones"),
            Self::Sleepers => tr!("need-sleepers"),
            Self::Siding => tr!("need-siding"),
        }
    }

    /// Each sort of part that `level` has, with a copy of the level in which that sort is disabled.
    pub(super) fn with_each_disabled(level: &Level) -> impl Iterator<Item = (Self, Level)> {
        Self::ALL.into_iter().filter_map(|need| Some((need, need.disable_in(level)?)))
    }

    /// A copy of `level` with this sort of part disabled, or `None` if it has no such part.
    fn disable_in(self, level: &Level) -> Option<Level> {
        match self {
            Self::Gates => level.circuit.has_gates().then(|| with_gates_at_rest(level)),
            Self::Crates => level.has(Kind::Crate).then(|| with_crates_as_walls(level)),
            Self::Fast => level.has(Kind::Fast).then(|| with_plain_instead_of(Kind::Fast, level)),
            Self::Sleepers => {
                level.has(Kind::Sleeper).then(|| with_plain_instead_of(Kind::Sleeper, level))
            }
            // The siding stays, because it still shields a robot that passes through its pose.
            Self::Siding => level.siding.map(|siding| Level {
                siding: Some(Siding { wire: Wire::UNCONNECTED, ..siding }),
                ..level.clone()
            }),
        }
    }

    /// Whether a change of par shows this need. If not, only the loss of every win does.
    pub(super) fn is_shown_by_another_par(self) -> bool {
        matches!(self, Self::Fast | Self::Sleepers)
    }

    /// Whether a level needs this sort of part, given its par and its par with the sort disabled.
    pub(super) fn is_shown_by(self, par: u32, disabled_par: Option<u32>) -> bool {
        disabled_par.is_none_or(|other| self.is_shown_by_another_par() && other != par)
    }
}

/// The level without its gates, each of which becomes what it is while no button is held. Only the
/// buttons that call the robot stay.
fn with_gates_at_rest(level: &Level) -> Level {
    let mut copy = level.clone();
    for &(cell, fixture) in level.circuit.fixtures() {
        copy.board.set_wall(cell, matches!(fixture, Fixture::Gate(_)));
    }
    copy.circuit.retain(|_, fixture| Some(fixture) == level.siding_wire().map(Fixture::Button));
    copy
}

/// The level with a wall for each crate.
fn with_crates_as_walls(level: &Level) -> Level {
    let mut copy = level.clone();
    level.start.crates().for_each(|cell| fix_crate(&mut copy, cell));
    copy
}

/// Makes a wall of the crate on `cell`. A crate on a button stays inside its wall, where nobody can
/// push it, and goes on holding the button.
pub(super) fn fix_crate(level: &mut Level, cell: Cell) {
    level.board.set_wall(cell, true);
    if level.circuit.fixture_on(cell).is_none() {
        level.start.pieces.retain(|piece| piece.cell != cell);
    }
}

/// The level with a plain crazy Arduino in the place of each piece of this kind.
fn with_plain_instead_of(kind: Kind, level: &Level) -> Level {
    let plain = |&piece: &Piece| {
        if piece.kind == kind { Piece::new(Kind::Crazy, piece.cell) } else { piece }
    };
    let mut copy = level.clone();
    copy.start.pieces = level.start.pieces.iter().map(plain).collect();
    copy
}

/// Calls `work` with a new graph of `level`, which has a player.
pub(super) fn with_graph<T>(
    level: &Level,
    budget: Budget,
    on_progress: ProgressCallback,
    work: impl FnOnce(&mut Graph) -> T,
) -> T {
    let open = level.distances();
    work(&mut Graph::new(Lookahead::new(level, open.as_ref()), budget, on_progress))
}

/// The level's par by the solver, or `None` if it is unwinnable.
fn par_of(
    level: &Level,
    budget: Budget,
    on_progress: ProgressCallback,
) -> Result<Option<u32>, OutOfBudget> {
    let open = level.distances();
    let mut solver = Solver::new(level, open.as_ref(), budget);
    match solver.solve_reporting(&level.start, |progress| on_progress(progress.positions)) {
        Solution::Win(keys) => Ok(Some(keys.len() as u32)),
        Solution::Unwinnable => Ok(None),
        Solution::Unknown => Err(OutOfBudget),
    }
}

/// Rates a level that has a player. That takes several searches, and each may use all of `budget`.
pub(crate) fn rate(
    level: &Level,
    budget: Budget,
    on_progress: ProgressCallback,
) -> Result<Rating, Unrated> {
    let par = par_of(level, budget, on_progress)?.ok_or(Unrated::Unwinnable)?;
    let (wins, foresight) = with_graph(level, budget, on_progress, |graph| {
        let wins = shortest_wins(graph, par)?.ok_or(Unrated::Unknown)?;
        Ok::<_, Unrated>((wins, foresight(graph, par, u32::MAX)?))
    })?;
    let mut needs = Vec::new();
    for (need, disabled) in Need::with_each_disabled(level) {
        if need.is_shown_by(par, par_of(&disabled, budget, on_progress)?) {
            needs.push(need);
        }
    }
    Ok(Rating { par, foresight, waiting: wins.waiting, needs, shortest_wins: wins.count })
}

/// A copy of the level without each piece, button and gate in turn, then one without the siding,
/// and last one without the robot and its goals. Each comes with the cell of what was removed.
pub(super) fn with_each_thing_removed(level: &Level) -> impl Iterator<Item = (Cell, Level)> {
    let without_piece = level.start.pieces.iter().map(|&piece| {
        let mut reduced = level.clone();
        reduced.start.pieces.retain(|&other| other != piece);
        (piece.cell, reduced)
    });
    let without_fixture = level.circuit.fixtures().iter().map(|&(cell, _)| {
        let mut reduced = level.clone();
        reduced.circuit.retain(|other, _| other != cell);
        (cell, reduced)
    });
    let without_siding = level
        .siding
        .into_iter()
        .map(|siding| (siding.pose.cell, Level { siding: None, ..level.clone() }));
    let without_robot = level.start.robot.into_iter().map(|robot| {
        let mut reduced = Level { dock: None, siding: None, ..level.clone() };
        reduced.start.robot = None;
        (robot.cell, reduced)
    });
    without_piece.chain(without_fixture).chain(without_siding).chain(without_robot)
}

/// Whether `level` has exactly this par and this foresight.
pub(super) fn has_par_and_foresight(
    level: &Level,
    par: u32,
    wanted_foresight: u32,
    budget: Budget,
    on_progress: ProgressCallback,
) -> Result<bool, OutOfBudget> {
    with_graph(level, budget, on_progress, |graph| {
        let has_par = shortest_wins(graph, par)?.is_some_and(|wins| wins.par == par);
        Ok(has_par && foresight(graph, par, wanted_foresight)? == wanted_foresight)
    })
}

/// The cells of the things that could be removed without changing the level's par or foresight. A
/// thing counts as needed if the budget is too small to tell.
pub(crate) fn needless(
    level: &Level,
    rating: &Rating,
    budget: Budget,
    on_progress: ProgressCallback,
) -> Vec<Cell> {
    let rates_the_same = |reduced: &Level| {
        has_par_and_foresight(reduced, rating.par, rating.foresight, budget, on_progress)
            == Ok(true)
    };
    with_each_thing_removed(level)
        .take_while(|_| on_progress(0).is_continue())
        .filter(|(_, reduced)| rates_the_same(reduced))
        .map(|(cell, _)| cell)
        .collect()
}
