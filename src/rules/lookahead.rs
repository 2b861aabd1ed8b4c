//! Plays turns on copies of the game.

use super::{
    Board, Choices, Crowd, Demise, Distances, Incident, Keypad, Kind, Level, Outcome, Phase, Piece,
    Pose, Position, Refusal, Report, Targets, chase, is_won, player_step,
};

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
        self.play_noting(from, key, next, &mut |_, _| {})
    }

    /// The position after `key`, and the account of how it came about.
    pub(crate) fn report(
        &mut self,
        from: &Position,
        key: Keypad,
    ) -> Result<(Position, Report), Refusal> {
        let (mut next, mut report) = (Position::default(), Report::default());
        let mut note = |phase, incident| report.note(phase, incident);
        let outcome = self.play_noting(from, key, &mut next, &mut note)?;
        Ok((next, Report { outcome, ..report }))
    }

    #[inline]
    fn play_noting(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
        note: &mut impl FnMut(Phase, Incident),
    ) -> Result<Outcome, Refusal> {
        next.player = None;
        if let Some(player) = from.player {
            let robot = from.robot.map(|robot| robot.cell);
            let to =
                player_step(self.board, player, key, robot, |cell| from.pieces.obstacle_on(cell))?;
            note(Phase::Step, Incident::Stepped { from: player, to });
            next.player = Some(to);
        }
        next.robot = from.robot;
        next.pieces.clone_from(&from.pieces);
        self.drive(next, note);

        let dock = self.distances.map(Distances::dock);
        if let Some(player) = next.player {
            let crazies = next.pieces.crazies_mut().iter_mut();
            let crazies = crazies.map(|piece| (piece.kind, &mut piece.cell));
            chase(self.board, crazies, player, |piece, to| {
                note(Phase::Chase, Incident::Moved { piece, to });
            });
            if let Some(lost) =
                self.collide(next, Targets { player, robot: next.robot, dock }, note)
            {
                return Ok(lost);
            }
        }
        let won = is_won(next.crazies_left() > 0, next.robot, dock);
        Ok(if won { Outcome::Won } else { Outcome::Playing })
    }

    #[inline]
    fn drive(&mut self, position: &mut Position, note: &mut impl FnMut(Phase, Incident)) {
        let Some(from) = position.robot else { return };
        let command = self.choices(from).pick(from, position.player);
        note(Phase::Drive, Incident::Drove { from, command });
        position.robot = Some(command.apply(from));
        let Some(swath) = command.swath(from) else { return };
        position.pieces.retain_crazies(|piece, _| {
            let rammed = swath.contains(piece.cell);
            if rammed {
                note(Phase::Drive, Incident::Destroyed { piece, demise: Demise::Rammed });
            }
            !rammed
        });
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

    /// Returns the outcome if the game is lost. Then nothing explodes.
    #[inline]
    fn collide(
        &mut self,
        Position { pieces, .. }: &mut Position,
        targets: Targets,
        note: &mut impl FnMut(Phase, Incident),
    ) -> Option<Outcome> {
        let cells = || pieces.crazies().iter().map(|piece| piece.cell);
        self.crowd.enter(cells());
        let loss = targets.loss(&self.crowd);
        self.crowd.keep_collisions(cells());
        if let Some(loss) = loss {
            self.crowd.settle(|_| {});
            note(Phase::Collide, Incident::Lost(loss));
            return Some(loss.outcome);
        }
        pieces.retain_crazies(|piece, under| {
            let demise = targets.demise(piece.cell, &self.crowd, under.is_some());
            if let Some(demise) = demise {
                note(Phase::Collide, Incident::Destroyed { piece, demise });
            }
            demise.is_none()
        });
        self.crowd.settle(|cell| {
            if self.wreck_rule && pieces.obstacle_on(cell).is_none() {
                pieces.insert(Piece::new(Kind::Wreck, cell));
                note(Phase::Collide, Incident::WreckLeft(cell));
            }
        });
        None
    }
}
