//! A search for problem 1726 with a plain queue, as students write it. Each choice that they make
//! differently, rightly or wrongly, is a field of [`SearchRecipe`].

use std::collections::VecDeque;

use crate::formats::FACINGS;
use crate::rules::{Board, Facing, Pose};

/// The cost of a state that has not been reached.
const UNSEEN: u32 = u32::MAX;

/// A state in the queue, with the commands that the search has counted up to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct QueueEntry {
    pub(crate) pose: Pose,
    pub(crate) cost: u32,
}

/// How a search turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turning {
    /// To the left and to the right, which is correct.
    Quarters,
    /// To each other facing, at a cost of 1.
    AnyForOne,
    /// To the facings whose numbers are one more and one less.
    ByNumber,
    /// To each other facing, at a cost of 2 for the opposite one.
    HalfForTwo,
    /// A turn and a drive are one step, at the cost of both.
    WithDrive,
}

/// How a search drives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Driving {
    /// Up to three cells and up to the first wall, which is correct.
    UpToWall,
    OverWalls,
    UpToSeen,
    AnyLength,
}

/// The order in which a search tries the facings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TurnOrder {
    /// The same order, whichever way the robot faces.
    Fixed([Facing; 4]),
    /// By so many quarter turns to the right.
    Relative([usize; 4]),
}

/// What a search keeps, to decide whether a state goes into the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchMemory {
    /// Whether the state was seen, which is correct.
    SeenState,
    /// The state's cost. It is queued again if it gets cheaper.
    StateCost,
    SeenCell,
    CellCost,
    /// The cell's cost. A state is also queued at an equal cost.
    CellCostOrEqual,
}

/// When a search ends, and with which answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchEnd {
    /// At the dock's pose, which is correct.
    AtPose,
    /// On the dock's cell, whatever the facing.
    AtCell,
    /// On the dock's cell, with the turns to its facing added.
    AtCellAndTurns,
    /// When the queue is empty, with the least of the answers of `AtCellAndTurns`.
    Least { leaves_dock: bool },
}

/// One way to write the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchRecipe {
    pub(super) turning: Turning,
    pub(super) driving: Driving,
    pub(super) order: TurnOrder,
    /// Whether turns are queued before drives.
    pub(super) turns_first: bool,
    pub(super) memory: SearchMemory,
    /// Whether a state's cost is read from the table when it is taken, and not from the queue.
    pub(super) rereads_cost: bool,
    pub(super) end: SearchEnd,
    /// No state is queued at this cost or more.
    pub(super) infinity: u32,
}

/// The quarter turns from one facing to another.
fn turns_between(from: Facing, to: Facing) -> u32 {
    [0, 1, 2, 1][(4 + to as usize - from as usize) % 4]
}

impl SearchRecipe {
    /// The breadth-first search that solves the problem.
    pub(crate) const CORRECT: Self = Self {
        turning: Turning::Quarters,
        driving: Driving::UpToWall,
        order: TurnOrder::Fixed(FACINGS),
        turns_first: false,
        memory: SearchMemory::SeenState,
        rereads_cost: false,
        end: SearchEnd::AtPose,
        infinity: UNSEEN,
    };

    /// Searches, and returns the answer if it finds one. `on_step` gets each state that is taken
    /// from the queue, with those that it adds.
    pub(crate) fn run(
        &self,
        board: &Board,
        robot: Pose,
        dock: Pose,
        mut on_step: impl FnMut(QueueEntry, &[QueueEntry]),
    ) -> Option<u32> {
        let costs = vec![[UNSEEN; 4]; board.rows() as usize * board.cols() as usize];
        let mut search = PlainSearch { recipe: self, board, costs, added: Vec::new() };
        search.offer(robot, 0, self.memory);
        let mut queue: VecDeque<_> = search.added.drain(..).collect();
        let mut least = None;
        while let Some(mut taken) = queue.pop_front() {
            if self.rereads_cost {
                taken.cost = search.known_cost(taken.pose, self.memory);
            }
            let answer = self.answer_at(taken, dock);
            least = least.into_iter().chain(answer).min();
            if answer.is_none() || self.end == (SearchEnd::Least { leaves_dock: true }) {
                search.expand(taken);
            }
            on_step(taken, &search.added);
            if answer.is_some() && !matches!(self.end, SearchEnd::Least { .. }) {
                break;
            }
            queue.extend(search.added.drain(..));
        }
        least
    }

    /// The answer, if the search takes this state for the goal.
    fn answer_at(&self, QueueEntry { pose, cost }: QueueEntry, dock: Pose) -> Option<u32> {
        match self.end {
            _ if pose.cell != dock.cell => None,
            SearchEnd::AtPose => (pose == dock).then_some(cost),
            SearchEnd::AtCell => Some(cost),
            _ => Some(cost + turns_between(pose.facing, dock.facing)),
        }
    }
}

/// A search that is under way.
struct PlainSearch<'a> {
    recipe: &'a SearchRecipe,
    board: &'a Board,
    /// The cost of each cell's four states.
    costs: Vec<[u32; 4]>,
    /// What the present step adds to the queue.
    added: Vec<QueueEntry>,
}

impl PlainSearch<'_> {
    fn known_cost(&self, pose: Pose, memory: SearchMemory) -> u32 {
        let costs = self.costs[self.board.index(pose.cell)];
        match memory {
            SearchMemory::SeenState | SearchMemory::StateCost => costs[pose.facing as usize],
            _ => costs[0].min(costs[1]).min(costs[2]).min(costs[3]),
        }
    }

    /// Queues a state if `memory` lets it in, and returns whether it did.
    fn offer(&mut self, pose: Pose, cost: u32, memory: SearchMemory) -> bool {
        let known = self.known_cost(pose, memory);
        let own = &mut self.costs[self.board.index(pose.cell)][pose.facing as usize];
        let is_let_in = cost < self.recipe.infinity
            && match memory {
                SearchMemory::SeenState | SearchMemory::SeenCell => known == UNSEEN,
                SearchMemory::StateCost | SearchMemory::CellCost => cost < known,
                // The same state at the same cost again would only repeat its work.
                SearchMemory::CellCostOrEqual => cost <= known && cost < *own,
            };
        if is_let_in {
            *own = cost;
            self.added.push(QueueEntry { pose, cost });
        }
        is_let_in
    }

    /// Offers every state that one step leads to.
    fn expand(&mut self, QueueEntry { pose, cost }: QueueEntry) {
        let facings = match self.recipe.order {
            TurnOrder::Fixed(facings) => facings,
            TurnOrder::Relative(turns) => {
                turns.map(|turns| Facing::ALL[(pose.facing as usize + turns) % 4])
            }
        };
        if self.recipe.turning == Turning::WithDrive {
            for facing in facings {
                self.drive(Pose::new(pose.cell, facing), cost + turns_between(pose.facing, facing));
            }
        } else if self.recipe.turns_first {
            self.turn(pose, cost, facings);
            self.drive(pose, cost);
        } else {
            self.drive(pose, cost);
            self.turn(pose, cost, facings);
        }
    }

    fn drive(&mut self, from: Pose, cost: u32) {
        let SearchRecipe { driving, memory, .. } = *self.recipe;
        for steps in 1..=if driving == Driving::AnyLength { i16::MAX } else { 3 } {
            let to = Pose::new(from.ahead(steps), from.facing);
            let goes_on = if self.board.is_floor(to.cell) {
                self.offer(to, cost + 1, memory) || driving != Driving::UpToSeen
            } else {
                driving == Driving::OverWalls
            };
            if !goes_on {
                break;
            }
        }
    }

    fn turn(&mut self, from: Pose, cost: u32, facings: [Facing; 4]) {
        let number = |facing| FACINGS.iter().take_while(|&&other| other != facing).count();
        // A turn stays on its cell, so a search that goes by cells must judge it by its state.
        let memory = match self.recipe.memory {
            SearchMemory::SeenState | SearchMemory::SeenCell => SearchMemory::SeenState,
            _ => SearchMemory::StateCost,
        };
        for facing in facings {
            let price = match (self.recipe.turning, turns_between(from.facing, facing)) {
                (_, 0) | (Turning::Quarters, 2) => continue,
                (Turning::ByNumber, _) if number(facing) % 2 == number(from.facing) % 2 => continue,
                (Turning::HalfForTwo, quarters) => quarters,
                _ => 1,
            };
            self.offer(Pose::new(from.cell, facing), cost + price, memory);
        }
    }
}
