//! A copy of where everyone stands, and the means to look ahead from it.

use super::{
    Board, Cell, Choices, Command, Crowd, Demise, Distances, Keypad, Level, Outcome, Pose, Refusal,
    Targets, chase, is_won, player_step,
};

/// Everything that turns change.
///
/// A running game lives in the ECS. This is its value at one moment: a level's start, a checkpoint
/// for undo, or a state in a search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) player: Option<Cell>,
    pub(crate) robot: Option<Pose>,
    pub(crate) crazies: Vec<Cell>,
    /// Sorted.
    pub(crate) wrecks: Vec<Cell>,
}

impl Position {
    pub(crate) fn has_wreck(&self, cell: Cell) -> bool {
        self.wrecks.binary_search(&cell).is_ok()
    }

    /// Whether any actor or wreck is on `cell`.
    pub(crate) fn is_taken(&self, cell: Cell) -> bool {
        self.player == Some(cell)
            || self.robot.is_some_and(|robot| robot.cell == cell)
            || self.has_wreck(cell)
            || self.crazies.contains(&cell)
    }
}

/// Plays turns on [`Position`]s, for searches and previews, by the rules that the systems use.
pub(crate) struct Lookahead<'a> {
    board: &'a Board,
    distances: Option<&'a Distances>,
    wreck_rule: bool,
    crowd: Crowd,
    /// A search tries nine keys from one pose, so the last answer is worth keeping.
    last_choices: Option<(Pose, Choices)>,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(
        board: &'a Board,
        distances: Option<&'a Distances>,
        wreck_rule: bool,
    ) -> Self {
        Self { board, distances, wreck_rule, crowd: Crowd::new(board), last_choices: None }
    }

    /// `distances` is [`Level::distances`], which the caller keeps.
    pub(crate) fn of(level: &'a Level, distances: Option<&'a Distances>) -> Self {
        Self::new(&level.board, distances, level.wreck_rule)
    }

    /// The commands that the robot needs at least: 0 without a robot, `None` without a route.
    pub(crate) fn commands_left(&self, position: &Position) -> Option<u32> {
        match self.distances.zip(position.robot) {
            Some((distances, robot)) => distances.get(robot),
            None => Some(0),
        }
    }

    /// Writes the position after `key` to `next`, whose memory is reused.
    pub(crate) fn play(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
    ) -> Result<Outcome, Refusal> {
        self.play_watched(from, key, next, |_, _| {})
    }

    /// Like [`Lookahead::play`], and tells `destroyed` of each crazy Arduino that is.
    pub(crate) fn play_watched(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
        mut destroyed: impl FnMut(Cell, Demise),
    ) -> Result<Outcome, Refusal> {
        let robot_cell: Option<Cell> = from.robot.map(|robot| robot.cell);
        let step = |player: Cell| {
            player_step(self.board, player, key, robot_cell, |cell| from.has_wreck(cell))
        };
        next.player = from.player.map(step).transpose()?;
        next.wrecks.clone_from(&from.wrecks);
        next.crazies.clone_from(&from.crazies);
        next.robot = from.robot.map(|robot| {
            let command: Command = self.choices(robot).pick(robot, next.player);
            next.crazies.retain(|&cell| {
                let rammed: bool = command.crosses(robot, cell);
                if rammed {
                    destroyed(cell, Demise::Rammed);
                }
                !rammed
            });
            command.apply(robot)
        });
        Ok(self.chase_and_collide(next, destroyed))
    }

    fn choices(&mut self, robot: Pose) -> Choices {
        match (self.last_choices, self.distances) {
            (Some((pose, choices)), _) if pose == robot => choices,
            (_, Some(distances)) => {
                self.last_choices.insert((robot, distances.choices(self.board, robot))).1
            }
            (_, None) => Choices::default(),
        }
    }

    fn chase_and_collide(
        &mut self,
        position: &mut Position,
        mut destroyed: impl FnMut(Cell, Demise),
    ) -> Outcome {
        let dock: Option<Pose> = self.distances.map(Distances::dock);
        let Position { player, robot, crazies, wrecks } = position;
        if let Some(player) = *player {
            chase(self.board, crazies.iter_mut(), player);
            self.crowd.enter(crazies.iter().copied());
            let targets = Targets { player, robot: *robot, dock };
            let loss: Option<Outcome> = targets.loss(&self.crowd);
            self.crowd.keep_collisions(crazies.iter().copied());
            if let Some(loss) = loss {
                self.crowd.settle(|_| {});
                return loss;
            }
            crazies.retain(|&cell| {
                let demise = targets.demise(cell, &self.crowd, wrecks.binary_search(&cell).is_ok());
                if let Some(demise) = demise {
                    destroyed(cell, demise);
                }
                demise.is_none()
            });
            self.crowd.settle(|cell| {
                if let (true, Err(place)) = (self.wreck_rule, wrecks.binary_search(&cell)) {
                    wrecks.insert(place, cell);
                }
            });
        }
        if is_won(!crazies.is_empty(), *robot, dock) { Outcome::Won } else { Outcome::Playing }
    }
}
