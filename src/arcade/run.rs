//! One run of Arcade: its waves, its teleports and its score. Its seed and its actions decide it
//! all.

use super::action::Action;
use super::variant::{MAX_SAFE_TELEPORTS, Variant};
use crate::rules::{
    Cell, DestroyedBy, Keypad, Kind, Level, Lookahead, Outcome, Piece, Position, Report,
};
use crate::search::Dice;
use crate::sim::{Order, Simulation};

/// The score for a plain crazy Arduino. A fast one counts twice, and so does one that is crushed.
const POINTS: u32 = 10;

/// The record of a run so far. Where everyone stands in the current wave is in the ECS, not here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) variant: Variant,
    pub(crate) seed: String,
    /// Every turn that was played, in all waves.
    pub(crate) actions: Vec<Action>,
    pub(crate) waves_cleared: u32,
    pub(crate) score: u32,
    /// How many safe teleports the player holds.
    pub(crate) safe_teleports: u32,
    /// The worth of the crazy Arduinos that were destroyed in last stands, as far as it is not paid
    /// out. It buys safe teleports. In a variant without those, it is added to the score when a
    /// wave is cleared.
    pub(super) credit: u32,
}

/// What a crazy Arduino counts for: 1 if it is plain, and 2 if it is fast.
pub(super) fn worth(kind: Kind) -> u32 {
    kind.properties().steps.into()
}

impl Run {
    pub(crate) fn new(variant: Variant, seed: &str) -> Self {
        let safe_teleports = variant.rules().first_teleports;
        Self {
            variant,
            seed: seed.to_owned(),
            actions: Vec::new(),
            waves_cleared: 0,
            score: 0,
            safe_teleports,
            credit: 0,
        }
    }

    /// Deals the first wave that is not cleared yet, as a level.
    pub(crate) fn wave(&self) -> Level {
        let number = self.waves_cleared + 1;
        let mut dice = Dice::new(&format!("wave {number} of {}", self.seed));
        let mut level = self.variant.empty_level();
        let middle = Cell::new(level.board.rows() / 2, level.board.cols() / 2);
        let player = (self.variant != Variant::Bsd).then_some(middle);
        for kind in self.variant.crazies_of_wave(number) {
            // None may be able to reach the middle in one turn, so that staying is safe at first.
            let is_far = |cell: Cell| {
                player.is_none_or(|player| cell.steps_to(player) > kind.properties().steps.into())
            };
            let cell = dice.cell(&level.board, |cell| is_far(cell) && !level.start.is_taken(cell));
            level.start.pieces.insert(Piece::new(kind, cell));
        }
        level.start.player =
            player.or_else(|| Some(dice.cell(&level.board, |cell| !level.start.is_taken(cell))));
        level
    }

    /// The order that plays `action` as the run's next turn. It is `None` for a safe teleport if
    /// the player holds none, or if no cell is safe.
    pub(crate) fn order(&self, action: Action, position: &Position) -> Option<Order> {
        let dice = || Dice::new(&format!("turn {} of {}", self.actions.len(), self.seed));
        match action {
            Action::Step(key) => Some(Order::Step(key)),
            Action::Stand => Some(Order::Step(Keypad::Stay)),
            Action::Teleport => Some(Order::Teleport(
                dice().cell(&self.variant.empty_level().board, |cell| !position.is_taken(cell)),
            )),
            Action::SafeTeleport if self.safe_teleports == 0 => None,
            Action::SafeTeleport => {
                safe_cell(&self.variant.empty_level(), position, &mut dice()).map(Order::Teleport)
            }
        }
    }

    /// Adds a turn that was played to the record: its action, its score and the teleports that it
    /// earns.
    pub(crate) fn record_turn(&mut self, action: Action, report: &Report) {
        let rules = self.variant.rules();
        let is_won = report.outcome == Outcome::Won;
        self.actions.push(action);
        self.waves_cleared += u32::from(is_won);
        for (_, piece, destroyed_by) in report.destroyed() {
            let factor = if destroyed_by == DestroyedBy::Crush { 2 } else { 1 };
            self.score += POINTS * worth(piece.kind) * factor;
            if action == Action::Stand {
                self.credit += worth(piece.kind);
            }
        }
        match rules.price {
            Some(price) => {
                let gained = self.credit / price + if is_won { rules.free_teleports } else { 0 };
                let held = self.safe_teleports - u32::from(action == Action::SafeTeleport) + gained;
                self.safe_teleports = held.min(MAX_SAFE_TELEPORTS);
                self.credit %= price;
            }
            None if is_won => self.score += std::mem::take(&mut self.credit),
            None => {}
        }
    }

    /// Plays `action` in `game`, after dealing the next wave if the last one is cleared. It returns
    /// `None`, and records nothing, if the action is refused or the run is over.
    pub(crate) fn play(&mut self, game: &mut Simulation, action: Action) -> Option<Outcome> {
        match game.status().outcome {
            Outcome::Playing => {}
            Outcome::Won => game.load(&self.wave()),
            Outcome::Caught | Outcome::Wrecked => return None,
        }
        let order = self.order(action, &game.position())?;
        let report = game.report(order).ok()?;
        self.record_turn(action, &report);
        Some(report.outcome)
    }

    /// Plays a stored run again from the symbols of its actions. Returns the run, and each of its
    /// waves with the orders that were played in it.
    pub(crate) fn replay(
        variant: Variant,
        seed: &str,
        symbols: &str,
    ) -> (Self, Vec<(Level, Vec<Order>)>) {
        let mut run = Self::new(variant, seed);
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

/// A random free cell on which the player lives through the turn, if there is one.
pub(super) fn safe_cell(empty_level: &Level, position: &Position, dice: &mut Dice) -> Option<Cell> {
    let mut cells: Vec<_> = empty_level.board.cells().collect();
    dice.shuffle(&mut cells);
    let mut lookahead = Lookahead::new(empty_level, None);
    let mut landed = position.clone();
    let mut next = Position::default();
    cells.into_iter().filter(|&cell| !position.is_taken(cell)).find(|&cell| {
        landed.player = Some(cell);
        lookahead.play(&landed, Keypad::Stay, &mut next).is_ok_and(|outcome| !outcome.is_lost())
    })
}
