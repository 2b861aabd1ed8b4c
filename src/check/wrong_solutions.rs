//! The known mistakes in their usual forms, as solutions that can be run.
//!
//! What a wrong search prints depends on choices that do not matter to a right one, such as the
//! order in which it tries the turns. So one mistake can have hundreds of forms.

use super::case::Case;
use super::mistakes::Mistake::{self, *};
use super::random_cases::random_case_at;
use super::search_recipe::{Driving, SearchEnd, SearchMemory, SearchRecipe, TurnOrder, Turning};
use super::wrong_chase::{LeastDistance, simulate};
use crate::formats::{FACINGS, Problem};
use crate::rules::{Cell, Distances, Pose};
use crate::search::Dice;

/// One form of one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrongSolution {
    pub(super) mistake: Mistake,
    pub(super) method: WrongMethod,
}

/// How a wrong solution works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WrongMethod {
    Search(SearchRecipe),
    Chase(Option<LeastDistance>),
}

impl WrongSolution {
    /// Every form of every mistake that has a fixed list of forms. The forms of a mistake follow
    /// each other, with the plainest first.
    pub(super) fn all(problem: Problem) -> Vec<Self> {
        let forms = |mistake| {
            let methods: Vec<_> = match problem {
                Problem::Robot => searches(mistake).into_iter().map(WrongMethod::Search).collect(),
                Problem::Chase => chases(mistake).into_iter().map(WrongMethod::Chase).collect(),
            };
            methods.into_iter().map(move |method| Self { mistake, method })
        };
        Mistake::ALL.into_iter().flat_map(forms).collect()
    }

    /// The plainest form of each of those mistakes.
    pub(super) fn plainest(problem: Problem) -> Vec<Self> {
        let mut all = Self::all(problem);
        all.dedup_by_key(|solution| solution.mistake);
        all
    }

    /// What it prints for an input of its problem.
    pub(super) fn answer(&self, case: &Case) -> String {
        match self.method {
            WrongMethod::Chase(least) => simulate(case, Some(self.mistake), least),
            WrongMethod::Search(recipe) => {
                let poses = case.level.start.robot.zip(case.level.dock);
                let search = |(robot, dock)| recipe.run(&case.level.board, robot, dock, |_, _| {});
                format!("{}\n", poses.and_then(search).map_or(-1, i64::from))
            }
        }
    }

    pub(super) fn is_wrong_on(&self, case: &Case) -> bool {
        self.answer(case) != case.answer()
    }

    /// Whether its mistake shows only on a board near the limits.
    pub(super) fn needs_large_board(&self) -> bool {
        matches!(self.method, WrongMethod::Chase(Some(_)))
    }

    /// A random input that is no larger than its mistake needs.
    pub(super) fn random_case(&self, dice: &mut Dice) -> Case {
        let (problem, most) = match self.method {
            _ if self.needs_large_board() => return random_case_at(Problem::Chase, 1.0, dice),
            WrongMethod::Chase(_) => (Problem::Chase, 85),
            WrongMethod::Search(_) => (Problem::Robot, 45),
        };
        random_case_at(problem, f32::from(dice.within(2..=most)) / 100.0, dice)
    }

    /// A random input that it is more likely to get wrong. Some searches fail on only one random
    /// input in a thousand, so the dock goes onto a state that the search takes at a wrong cost.
    pub(super) fn likely_failure(&self, dice: &mut Dice) -> Case {
        let mut case = self.random_case(dice);
        if let (WrongMethod::Search(recipe), Some(robot)) = (self.method, case.level.start.robot) {
            let board = &case.level.board;
            let to_robot = Distances::search(board, robot.reversed());
            let nowhere = Pose::new(Cell::new(-1, -1), robot.facing);
            let mut misjudged = Vec::new();
            recipe.run(board, robot, nowhere, |taken, _| {
                if to_robot.get(taken.pose.reversed()).is_some_and(|right| right != taken.cost) {
                    misjudged.push(taken.pose);
                }
            });
            case.level.dock = dice.pick(&misjudged).or(case.level.dock);
        }
        case
    }
}

/// The forms that a mistake has in problem 8972.
fn chases(mistake: Mistake) -> Vec<Option<LeastDistance>> {
    match mistake {
        OneByOne | OnlyPairs | OneSurvives | CrowdSpares | TramplesCrazy | CountsFromZero
        | StaySkipsChase | StopsWhenCleared => vec![None],
        SmallLeastDistance => {
            let forms = |start| {
                [None, Some(Cell::new(0, 0))]
                    .map(|fallback| Some(LeastDistance { start, fallback }))
            };
            [100, 101, 99].into_iter().flat_map(forms).collect()
        }
        _ => Vec::new(),
    }
}

/// The forms that a mistake has in problem 1726.
pub(super) fn searches(mistake: Mistake) -> Vec<SearchRecipe> {
    use SearchEnd::{AtCell, AtCellAndTurns, Least};
    use SearchMemory::*;

    let correct = SearchRecipe::CORRECT;
    let half = SearchRecipe { turning: Turning::HalfForTwo, ..correct };
    let with_drive = |memory, rereads_cost, end| SearchRecipe {
        turning: Turning::WithDrive,
        memory,
        rereads_cost,
        end,
        ..correct
    };
    let least = Least { leaves_dock: true };
    let shapes = match mistake {
        JumpsWalls => return vec![SearchRecipe { driving: Driving::OverWalls, ..correct }],
        GoesAnyLength => return vec![SearchRecipe { driving: Driving::AnyLength, ..correct }],
        AnyFacing => return vec![SearchRecipe { end: AtCell, ..correct }],
        HalfTurnCostsOne => return vec![SearchRecipe { turning: Turning::AnyForOne, ..correct }],
        NumbersAsCompass => return vec![SearchRecipe { turning: Turning::ByNumber, ..correct }],
        StopsAtSeen => vec![SearchRecipe { driving: Driving::UpToSeen, ..correct }],
        // A search that keeps each state's cost is right if it empties its queue, so those here
        // end at the dock.
        CostsInPlainQueue => vec![
            half,
            SearchRecipe { end: AtCellAndTurns, ..half },
            SearchRecipe { end: least, ..half },
            SearchRecipe { end: Least { leaves_dock: false }, ..half },
            SearchRecipe { memory: StateCost, rereads_cost: true, ..half },
            SearchRecipe { memory: StateCost, rereads_cost: true, end: AtCellAndTurns, ..half },
            with_drive(SeenState, false, least),
            with_drive(StateCost, true, AtCellAndTurns),
        ],
        // With this end any memory gives the same answers, and with this memory any end does. No
        // input tells those programs apart, so they are one mistake.
        FirstArrival => vec![with_drive(SeenCell, false, AtCellAndTurns)],
        SeenByCell => {
            [correct, half].map(|shape| SearchRecipe { memory: SeenCell, ..shape }).into()
        }
        CostByCell => vec![
            with_drive(CellCost, false, least),
            with_drive(CellCost, true, least),
            with_drive(CellCost, true, AtCellAndTurns),
            with_drive(CellCostOrEqual, false, least),
        ],
        _ => Vec::new(),
    };
    shapes.into_iter().flat_map(in_every_order).filter(|form| !is_harmless(form)).collect()
}

/// Whether this is one of the four forms that no input was found to expose. They queue the half
/// turn after everything else.
fn is_harmless(form: &SearchRecipe) -> bool {
    form.turning == Turning::HalfForTwo
        && !form.turns_first
        && matches!(form.order, TurnOrder::Relative([.., 2]))
        && matches!(
            (form.memory, form.end),
            (SearchMemory::StateCost, SearchEnd::AtPose)
                | (_, SearchEnd::Least { leaves_dock: false })
        )
}

/// A search with each order of the facings, and with its turns before and after its drives.
fn in_every_order(shape: SearchRecipe) -> Vec<SearchRecipe> {
    let permutations = (0..256_usize)
        .map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3))
        .filter(|order| (0..4).all(|index| order.contains(&index)));
    let fixed = permutations.clone().map(|order| TurnOrder::Fixed(order.map(|at| FACINGS[at])));
    let relative = permutations.filter(|order| order[0] == 0).map(TurnOrder::Relative);
    let orders = fixed.chain(relative).map(|order| SearchRecipe { order, ..shape });
    let mut forms: Vec<_> = orders.clone().collect();
    if shape.turning != Turning::WithDrive {
        forms.extend(orders.map(|form| SearchRecipe { turns_first: true, ..form }));
    }
    forms
}
