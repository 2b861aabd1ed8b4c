//! One run: its waves, its teleports and its score. The seed and the actions decide it all.

use super::action::{Action, COLS, ROWS};
use crate::rules::{Board, Keypad, Kind, Level, Outcome, Piece, Position, Report};
use crate::search::Dice;
use crate::sim::{Order, Simulation};

const POINTS: u32 = 10;
const LAST_STAND_BONUS: u32 = 1;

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
            let cell = dice.cell(&level.board, |cell| !level.start.is_taken(cell));
            level.start.pieces.insert(Piece::new(Kind::Crazy, cell));
        }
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
    pub(crate) fn enter(&mut self, action: Action, report: &Report) {
        let bonus = if action == Action::Stand { LAST_STAND_BONUS } else { 0 };
        self.actions.push(action);
        self.score += report.destroyed().count() as u32 * (POINTS + bonus);
        self.waves_cleared += u32::from(report.outcome == Outcome::Won);
    }

    /// Plays `action` in `game`, after dealing the next wave if the last is cleared. Returns `None`,
    /// and enters nothing, if the action is refused or the run is over.
    pub(crate) fn play(&mut self, game: &mut Simulation, action: Action) -> Option<Outcome> {
        match game.status().outcome {
            Outcome::Playing => {}
            Outcome::Won => game.load(&self.wave()),
            Outcome::Caught | Outcome::Wrecked => return None,
        }
        let order = self.order(action, &game.position());
        let report = game.report(order).ok()?;
        self.enter(action, &report);
        Some(report.outcome)
    }

    /// Plays a run again. Returns it with each of its waves and the orders played there.
    pub(crate) fn replay(seed: &str, symbols: &str) -> (Self, Vec<(Level, Vec<Order>)>) {
        let mut run = Self::new(seed);
        let mut actions = symbols.chars().filter_map(Action::from_symbol).peekable();
        let mut waves = Vec::new();
        let mut outcome = Some(Outcome::Won);
        while outcome == Some(Outcome::Won) && (waves.is_empty() || actions.peek().is_some()) {
            let wave = run.wave();
            let mut game = Simulation::with_history(&wave);
            outcome = actions
                .by_ref()
                .filter_map(|action| run.play(&mut game, action))
                .find(|&outcome| outcome != Outcome::Playing);
            waves.push((wave, game.history().orders().to_vec()));
        }
        (run, waves)
    }
}
