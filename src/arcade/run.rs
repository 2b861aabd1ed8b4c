//! One run: its waves, its teleports and its score. The seed and the actions decide it all.

use super::action::Action;
use super::variant::{MOST_SAFE_TELEPORTS, Variant};
use crate::rules::{
    Cell, Demise, Keypad, Kind, Level, Lookahead, Outcome, Piece, Position, Report,
};
use crate::search::Dice;
use crate::sim::{Order, Simulation};

/// For each step that the one destroyed takes in a turn.
const POINTS: u32 = 10;

/// The score sheet of a run. The wave itself is in the ECS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) variant: Variant,
    pub(crate) seed: String,
    pub(crate) actions: Vec<Action>,
    pub(crate) waves_cleared: u32,
    pub(crate) score: u32,
    pub(crate) safe_teleports: u32,
    /// Points from last stands that have not been paid out: as a bonus once the wave is cleared, or
    /// where there are safe teleports as one of those.
    pub(super) credit: u32,
}

/// 1 for a plain one and 2 for a fast one.
pub(super) fn worth(kind: Kind) -> u32 {
    kind.traits().steps.into()
}

impl Run {
    pub(crate) fn new(variant: Variant, seed: &str) -> Self {
        let safe_teleports = variant.terms().first_teleports;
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

    /// The start of the first wave that is not cleared.
    pub(crate) fn wave(&self) -> Level {
        let number = self.waves_cleared + 1;
        let mut dice = Dice::new(&format!("wave {number} of {}", self.seed));
        let mut level = self.variant.field();
        let middle = Cell::new(level.board.rows() / 2, level.board.cols() / 2);
        let player = (self.variant != Variant::Bsd).then_some(middle);
        for kind in self.variant.army(number) {
            // None can reach the middle in one turn, so staying is always safe at first.
            let is_far = |cell: Cell| {
                player.is_none_or(|player| cell.steps_to(player) > kind.traits().steps.into())
            };
            let cell = dice.cell(&level.board, |cell| is_far(cell) && !level.start.is_taken(cell));
            level.start.pieces.insert(Piece::new(kind, cell));
        }
        level.start.player =
            player.or_else(|| Some(dice.cell(&level.board, |cell| !level.start.is_taken(cell))));
        level
    }

    /// The order that plays `action` as the run's next turn. There is none for a safe teleport that is not
    /// held, or has no cell to go to.
    pub(crate) fn order(&self, action: Action, position: &Position) -> Option<Order> {
        let dice = || Dice::new(&format!("turn {} of {}", self.actions.len(), self.seed));
        match action {
            Action::Step(key) => Some(Order::Step(key)),
            Action::Stand => Some(Order::Step(Keypad::Stay)),
            Action::Teleport => Some(Order::Teleport(
                dice().cell(&self.variant.field().board, |cell| !position.is_taken(cell)),
            )),
            Action::SafeTeleport if self.safe_teleports == 0 => None,
            Action::SafeTeleport => {
                safe_cell(&self.variant.field(), position, &mut dice()).map(Order::Teleport)
            }
        }
    }

    /// Enters a turn that was played.
    pub(crate) fn enter(&mut self, action: Action, report: &Report) {
        let (terms, is_won) = (self.variant.terms(), report.outcome == Outcome::Won);
        self.actions.push(action);
        self.waves_cleared += u32::from(is_won);
        for (_, piece, demise) in report.destroyed() {
            self.score +=
                POINTS * worth(piece.kind) * if demise == Demise::Crushed { 2 } else { 1 };
            self.credit += if action == Action::Stand { worth(piece.kind) } else { 0 };
        }
        match terms.price {
            Some(price) => {
                let gained = self.credit / price + if is_won { terms.free_teleports } else { 0 };
                let held = self.safe_teleports - u32::from(action == Action::SafeTeleport) + gained;
                (self.safe_teleports, self.credit) =
                    (held.min(MOST_SAFE_TELEPORTS), self.credit % price);
            }
            None if is_won => self.score += std::mem::take(&mut self.credit),
            None => {}
        }
    }

    /// Plays `action` in `game`, after dealing the next wave if the last is cleared. Returns `None`,
    /// and enters nothing, if the action is refused or the run is over.
    pub(crate) fn play(&mut self, game: &mut Simulation, action: Action) -> Option<Outcome> {
        match game.status().outcome {
            Outcome::Playing => {}
            Outcome::Won => game.load(&self.wave()),
            Outcome::Caught | Outcome::Wrecked => return None,
        }
        let order = self.order(action, &game.position())?;
        let report = game.report(order).ok()?;
        self.enter(action, &report);
        Some(report.outcome)
    }

    /// Plays a run again. Returns it with each of its waves and the orders played there.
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

/// Any free cell on which the player lives through the turn.
pub(super) fn safe_cell(field: &Level, position: &Position, dice: &mut Dice) -> Option<Cell> {
    let mut cells: Vec<_> = field.board.cells().collect();
    dice.shuffle(&mut cells);
    let (mut rules, mut landed, mut next) =
        (Lookahead::of(field, None), position.clone(), Position::default());
    cells.into_iter().filter(|&cell| !position.is_taken(cell)).find(|&cell| {
        landed.player = Some(cell);
        rules.play(&landed, Keypad::Stay, &mut next).is_ok_and(|outcome| !outcome.is_lost())
    })
}
