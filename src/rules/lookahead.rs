//! Plays turns on copies of the game.

use std::sync::Arc;

use super::{
    Barrier, Board, Cell, Choices, Crowd, Demise, Distances, Incident, Keypad, Kind, Level,
    Outcome, Passable, Phase, Piece, Pose, Position, Refusal, Report, Searches, Step, Targets,
    chase, is_won, player_step, wakes,
};

/// Plays turns on [`Position`]s, for searches and previews, by the rules that the systems use.
pub(crate) struct Lookahead<'a> {
    level: &'a Level,
    /// With every gate open and no crate.
    open: Option<&'a Distances>,
    /// Only for a level with parts, so that one without pays nothing for them.
    parts: Option<Box<Parts>>,
    crowd: Crowd,
    /// A search tries nine keys from one pose, so the last answer is worth keeping.
    last_choices: Option<(Pose, Choices)>,
}

/// The gates and crates of the turn being played.
struct Parts {
    /// As [`super::Circuit::settle`] gives them, before the turn and after it.
    closed: [Vec<bool>; 2],
    passable: Passable,
    searches: Searches,
    /// That for `passable`, once the robot has needed it.
    search: Option<Arc<Distances>>,
    scratch: Vec<Cell>,
}

impl Parts {
    /// Makes walls of the shut gates and of the crates of `position`. Tells whether they are new ones.
    #[inline]
    fn block(&mut self, level: &Level, position: &Position) -> bool {
        self.scratch.clear();
        self.scratch.extend(level.circuit.shut(&self.closed[0]).chain(position.blocks()));
        self.scratch.sort_unstable_by_key(|cell| cell.pack());
        let is_new = self.scratch != self.passable.blocks();
        if is_new {
            self.passable.block(&self.scratch);
            self.search = None;
        }
        is_new
    }

    fn search(&mut self, dock: Pose) -> &Arc<Distances> {
        self.search.get_or_insert_with(|| self.searches.get(&self.passable, dock))
    }
}

impl<'a> Lookahead<'a> {
    /// `open` is [`Level::distances`], which the caller keeps.
    pub(crate) fn of(level: &'a Level, open: Option<&'a Distances>) -> Self {
        let parts = level.has_parts().then(|| {
            Box::new(Parts {
                closed: Default::default(),
                passable: Passable::new(level.board.clone()),
                searches: Searches::default(),
                search: None,
                scratch: Vec::new(),
            })
        });
        Self { level, open, parts, crowd: Crowd::new(&level.board), last_choices: None }
    }

    pub(crate) fn level(&self) -> &'a Level {
        self.level
    }

    /// The commands that the robot needs at least, with every gate open and no crate: 0 without a
    /// robot, `None` without a route.
    #[inline]
    pub(crate) fn commands_left(&self, position: &Position) -> Option<u32> {
        match self.open.zip(position.robot) {
            Some((distances, robot)) => distances.get(robot),
            None => Some(0),
        }
    }

    /// The robot's search as gates and crates stand in `position`, if the level has any.
    pub(crate) fn search_in(&mut self, position: &Position) -> Option<Arc<Distances>> {
        let (level, parts) = (self.level, self.parts.as_mut()?);
        let dock = level.dock.filter(|_| level.has_blocks())?;
        parts.closed[0] = level.closed(position);
        parts.block(level, position);
        self.last_choices = None;
        Some(parts.search(dock).clone())
    }

    /// Writes the position after `key` to `next`, whose memory is reused.
    pub(crate) fn play(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
    ) -> Result<Outcome, Refusal> {
        match self.parts {
            None => self.play_noting::<false>(from, key, next, &mut |_, _| {}),
            Some(_) => self.play_noting::<true>(from, key, next, &mut |_, _| {}),
        }
    }

    /// The position after `key`, and the account of how it came about.
    pub(crate) fn report(
        &mut self,
        from: &Position,
        key: Keypad,
    ) -> Result<(Position, Report), Refusal> {
        let (mut next, mut report) = (Position::default(), Report::default());
        let mut note = |phase, incident| report.note(phase, incident);
        let outcome = self.play_noting::<true>(from, key, &mut next, &mut note)?;
        Ok((next, Report { outcome, ..report }))
    }

    /// What comes of pressing 5 over and over, for `most` turns at most.
    pub(crate) fn stay(&mut self, start: &Position, most: u32) -> Staying {
        let (mut position, mut next, mut seen) =
            (start.clone(), Position::default(), start.clone());
        for turn in 1..=most {
            match self.play(&position, Keypad::Stay, &mut next) {
                Ok(Outcome::Won) => return Staying::Wins(turn),
                Ok(Outcome::Playing) if next != position && next != seen => {}
                _ => return Staying::Fails,
            }
            std::mem::swap(&mut position, &mut next);
            // A robot can work a gate that sends it back. Any such round comes to this position again.
            if turn.is_power_of_two() {
                seen.clone_from(&position);
            }
        }
        Staying::GoesOn
    }

    /// Without `PARTS` all that only parts need is compiled out.
    #[inline(always)]
    fn play_noting<const PARTS: bool>(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
        note: &mut impl FnMut(Phase, Incident),
    ) -> Result<Outcome, Refusal> {
        let level = self.level;
        if PARTS && let Some(parts) = &mut self.parts {
            level.circuit.settle(from.occupants(), &mut parts.closed[0]);
        }
        let step = from.player.map(|player| self.step::<PARTS>(from, player, key)).transpose()?;
        (next.player, next.robot) = (step.map(|step| step.to), from.robot);
        next.pieces.clone_from(&from.pieces);
        if let Some((from, Step { to, push })) = from.player.zip(step) {
            note(Phase::Step, Incident::Stepped { from, to });
            if PARTS && let Some((piece, to)) = push {
                note(Phase::Step, Incident::Moved { piece, to });
                destroy(next, Phase::Step, Demise::Crushed, |cell| cell == to, note);
                next.pieces.retain(|&other| other != piece);
                next.pieces.insert(Piece::new(piece.kind, to));
            }
        }
        if PARTS && self.parts.as_mut().is_some_and(|parts| parts.block(level, next)) {
            self.last_choices = None;
        }
        self.drive(next, note);

        if let Some(player) = next.player {
            let targets = Targets { player, robot: next.robot, dock: level.dock };
            if PARTS {
                wake(next, player, note);
            }
            let has_fast =
                PARTS && next.pieces.crazies().iter().any(|piece| piece.kind.traits().steps > 1);
            for (round, phases) in (0..1 + u8::from(has_fast)).zip(Phase::ROUNDS) {
                let crazies = next.pieces.crazies_mut().iter_mut();
                let movers = crazies.filter(|piece| !PARTS || piece.kind.traits().steps > round);
                chase(
                    self.passable(),
                    movers.map(|piece| (piece.kind, &mut piece.cell)),
                    player,
                    |kind, from, to| {
                        note(phases.0, Incident::Moved { piece: Piece::new(kind, from), to });
                    },
                );
                if let Some(lost) = self.collide(next, targets, phases.1, note) {
                    return Ok(lost);
                }
            }
        }
        if PARTS {
            self.move_gates(next, note);
        }
        let won = is_won(next.crazies_left() > 0, next.robot, level.dock);
        Ok(if won { Outcome::Won } else { Outcome::Playing })
    }

    #[inline(always)]
    fn passable(&self) -> &Board {
        self.parts.as_ref().map_or(&self.level.board, |parts| parts.passable.board())
    }

    #[inline(always)]
    fn step<const PARTS: bool>(
        &self,
        from: &Position,
        player: Cell,
        key: Keypad,
    ) -> Result<Step, Refusal> {
        let is_shut = |cell| {
            let (circuit, parts) = (&self.level.circuit, self.parts.as_ref());
            let found = parts.zip(circuit.index_of(cell));
            found.is_some_and(|(parts, index)| {
                parts.closed[0][index] && circuit.fixtures()[index].1.is_gate()
            })
        };
        player_step(self.level, player, key, |cell| match from.robot {
            Some(robot) if robot.cell == cell => Some(Barrier::Robot),
            _ if PARTS && is_shut(cell) => Some(Barrier::Gate),
            _ => from.pieces.obstacle_on(cell).map(Barrier::Piece),
        })
    }

    #[inline(always)]
    fn drive(&mut self, position: &mut Position, note: &mut impl FnMut(Phase, Incident)) {
        let Some(from) = position.robot else { return };
        let command = self.choices(from).pick(from, position.player);
        note(Phase::Drive, Incident::Drove { from, command });
        position.robot = Some(command.apply(from));
        if let Some(swath) = command.swath(from) {
            destroy(position, Phase::Drive, Demise::Rammed, |cell| swath.contains(cell), note);
        }
    }

    #[inline(always)]
    fn choices(&mut self, robot: Pose) -> Choices {
        match self.last_choices {
            Some((pose, choices)) if pose == robot => choices,
            _ => {
                let blocked =
                    self.parts.as_mut().filter(|parts| !parts.passable.blocks().is_empty());
                let search =
                    blocked.zip(self.level.dock).map(|(parts, dock)| &**parts.search(dock));
                let choices = search.or(self.open).map(|distances| distances.choices(robot));
                self.last_choices.insert((robot, choices.unwrap_or_default())).1
            }
        }
    }

    /// Returns the outcome if the game is lost. Then nothing explodes.
    #[inline(always)]
    fn collide(
        &mut self,
        Position { pieces, .. }: &mut Position,
        targets: Targets,
        phase: Phase,
        note: &mut impl FnMut(Phase, Incident),
    ) -> Option<Outcome> {
        let cells = || pieces.crazies().iter().map(|piece| piece.cell);
        self.crowd.enter(cells());
        let loss = targets.loss(&self.crowd);
        let could_destroy = targets.could_destroy(&self.crowd) || !pieces.obstacles().is_empty();
        self.crowd.keep_collisions(cells());
        if let Some(loss) = loss {
            self.crowd.settle(|_| {});
            note(phase, Incident::Lost(loss));
            return Some(loss.outcome);
        }
        if could_destroy {
            pieces.retain_crazies(|piece, obstacles| {
                let demise = targets.demise(piece.cell, &self.crowd, obstacles.has(piece.cell));
                if let Some(demise) = demise {
                    note(phase, Incident::Destroyed { piece, demise });
                }
                demise.is_none()
            });
        }
        self.crowd.settle(|cell| {
            if self.level.wreck_rule && pieces.obstacle_on(cell).is_none() {
                pieces.insert(Piece::new(Kind::Wreck, cell));
                note(phase, Incident::WreckLeft(cell));
            }
        });
        None
    }

    #[inline(always)]
    fn move_gates(&mut self, position: &mut Position, note: &mut impl FnMut(Phase, Incident)) {
        let circuit = &self.level.circuit;
        let parts = self.parts.as_deref_mut().filter(|_| !circuit.fixtures().is_empty());
        let Some(Parts { closed: [before, after], .. }) = parts else { return };
        circuit.settle(position.occupants(), after);
        for (&(cell, fixture), (&was, &closed)) in
            circuit.fixtures().iter().zip(before.iter().zip(&*after))
        {
            if closed != was {
                note(Phase::Gates, Incident::Switched { cell, fixture, closed });
                if closed && fixture.is_gate() {
                    destroy(position, Phase::Gates, Demise::Gate, |other| other == cell, note);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Staying {
    /// After so many turns.
    Wins(u32),
    /// It loses, comes to rest or goes round and round.
    Fails,
    GoesOn,
}

#[inline(always)]
fn wake(position: &mut Position, player: Cell, note: &mut impl FnMut(Phase, Incident)) {
    for piece in position.pieces.crazies_mut() {
        if let Some(kind) = wakes(*piece, player) {
            piece.kind = kind;
            note(Phase::Wake, Incident::Woke(piece.cell));
        }
    }
}

/// Destroys each crazy Arduino on a cell that `is_hit`.
#[inline(always)]
fn destroy(
    position: &mut Position,
    phase: Phase,
    demise: Demise,
    is_hit: impl Fn(Cell) -> bool,
    note: &mut impl FnMut(Phase, Incident),
) {
    if position.pieces.crazies().iter().any(|piece| is_hit(piece.cell)) {
        position.pieces.retain_crazies(|piece, _| {
            if is_hit(piece.cell) {
                note(phase, Incident::Destroyed { piece, demise });
            }
            !is_hit(piece.cell)
        });
    }
}
