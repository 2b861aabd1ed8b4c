//! One run: its waves, its teleports and its score. The seed and the actions decide it all.

use bevy::prelude::World;

use super::plan;
use crate::rules::{Board, Cell, Keypad, Level, Outcome, Position};
use crate::search::Dice;
use crate::sim::{self, Order, Simulation, Status};

pub(super) const ROWS: i16 = 22;
pub(super) const COLS: i16 = 59;
const POINTS: u32 = 10;
const LAST_STAND_BONUS: u32 = 1;

/// What the player does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Keypad),
    Teleport,
    /// One of the turns of a last stand.
    Stand,
}

impl Action {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Step(key) => key.digit(),
            Self::Teleport => 'T',
            Self::Stand => 'S',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'T' => Some(Self::Teleport),
            'S' => Some(Self::Stand),
            _ => Keypad::from_digit(symbol).map(Self::Step),
        }
    }
}

/// The score sheet of a run. The wave itself is in the ECS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) seed: String,
    pub(crate) actions: Vec<Action>,
    pub(crate) waves_cleared: u32,
    pub(crate) score: u32,
}

impl Run {
    pub(crate) fn new(seed: &str) -> Self {
        Self { seed: seed.to_owned(), actions: Vec::new(), waves_cleared: 0, score: 0 }
    }

    /// The start of the first wave that is not cleared.
    pub(crate) fn wave(&self) -> Level {
        let number: u32 = self.waves_cleared + 1;
        let mut dice = Dice::new(&format!("wave {number} of {}", self.seed));
        let mut level = Level {
            name: Some(format!("Wave {number}")),
            wreck_rule: true,
            ..Level::on(Board::open(ROWS, COLS))
        };
        for _ in 0..number.min(4) * 10 {
            let cell: Cell = dice.cell(&level.board, |cell| !level.start.is_taken(cell));
            level.start.crazies.push(cell);
        }
        level.start.crazies.sort_unstable();
        level.start.player = Some(dice.cell(&level.board, |cell| !level.start.is_taken(cell)));
        level
    }

    /// The order that plays `action` as the run's next turn.
    pub(crate) fn order(&self, action: Action, position: &Position) -> Order {
        match action {
            Action::Step(key) => Order::Step(key),
            Action::Stand => Order::Step(Keypad::Stay),
            Action::Teleport => {
                let mut dice = Dice::new(&format!("turn {} of {}", self.actions.len(), self.seed));
                Order::Teleport(
                    dice.cell(&Board::open(ROWS, COLS), |cell| !position.is_taken(cell)),
                )
            }
        }
    }

    /// Enters a turn that was played.
    pub(crate) fn enter(&mut self, action: Action, destroyed: usize, outcome: Outcome) {
        let bonus: u32 = if action == Action::Stand { LAST_STAND_BONUS } else { 0 };
        self.actions.push(action);
        self.score += destroyed as u32 * (POINTS + bonus);
        self.waves_cleared += u32::from(outcome == Outcome::Won);
    }

    /// Plays `action` at once in `world`, after dealing the next wave if the last is cleared.
    /// Returns `None`, and enters nothing, if the action is refused or the run is over.
    pub(crate) fn play_now(&mut self, world: &mut World, action: Action) -> Option<Outcome> {
        match world.resource::<Status>().outcome {
            Outcome::Playing => {}
            Outcome::Won => sim::load(world, &self.wave()),
            Outcome::Caught | Outcome::Wrecked => return None,
        }
        let before: Position = sim::snapshot(world);
        let outcome: Outcome = sim::play_now(world, self.order(action, &before)).ok()?.outcome;
        self.enter(action, before.crazies.len() - sim::snapshot(world).crazies.len(), outcome);
        Some(outcome)
    }
}

/// Lets the autoplayer play a whole run, without a window.
pub(crate) fn autoplay(seed: &str) -> Run {
    let mut run = Run::new(seed);
    let mut game = Simulation::new(&run.wave());
    loop {
        let position: Position =
            if game.status().outcome == Outcome::Won { run.wave().start } else { game.position() };
        for action in plan(&position) {
            if run.play_now(game.world_mut(), action).is_none_or(Outcome::is_lost) {
                return run;
            }
        }
    }
}
