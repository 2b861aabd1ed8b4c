//! Plays turns on copies of the game, without the ECS.

use std::ops::Deref;
use std::sync::Arc;

use super::navigator::Navigator;
use super::turn::{self, Round};
use super::{
    CollisionGrid, Distances, EventSet, Goal, Keypad, Level, NoReport, Outcome, PartsState,
    PieceStore, Position, Recorder, Refusal, Report,
};

/// Plays turns on [`Position`]s, for the solver, the previews and Arcade's autoplayer.
///
/// It calls the same functions as the systems, in the same order. It keeps no game of its own, only
/// caches and working memory, so each call may start from any position of the level.
pub(crate) struct Lookahead<'a> {
    level: &'a Level,
    /// `None` in a level without parts.
    parts: Option<Box<PartsState>>,
    navigator: Navigator<'a>,
    grid: CollisionGrid,
}

/// What comes of staying in place turn after turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StayingOutcome {
    /// The game is won after so many turns.
    Wins(u32),
    /// The game is lost, comes to rest or repeats itself.
    Fails,
    /// The game is still changing after the last turn that was tried.
    GoesOn,
}

impl<'a> Lookahead<'a> {
    /// `open` is the result of [`Level::distances`]. The caller keeps it, so that it can be shared.
    pub(crate) fn new(level: &'a Level, open: Option<&'a Distances>) -> Self {
        let new_parts = || Box::new(PartsState::new(&level.board, &level.circuit));
        Self {
            level,
            parts: level.has_parts().then(new_parts),
            navigator: Navigator::new(open),
            grid: CollisionGrid::new(&level.board),
        }
    }

    pub(crate) fn level(&self) -> &'a Level {
        self.level
    }

    /// The robot's commands to its dock with every gate open and no crate, which no real drive can
    /// beat. It is 0 without a robot, and `None` without a route.
    #[inline]
    pub(crate) fn commands_left(&self, position: &Position) -> Option<u32> {
        match self.navigator.open().zip(position.robot) {
            Some((distances, robot)) => distances.get(robot),
            None => Some(0),
        }
    }

    /// What the robot aims at in the turn that begins in `position`.
    pub(crate) fn goal_in(&mut self, position: &Position) -> Goal {
        let Some(parts) = &mut self.parts else { return Goal::Dock };
        parts.reset_to(&self.level.circuit, position);
        parts.goal(self.level.siding_wire())
    }

    /// The robot's search to the goal that is live in `position`, with the gates and the crates as
    /// they stand there. It is `None` if the level has no robot, or nothing that can reroute it.
    pub(crate) fn search_in(&mut self, position: &Position) -> Option<Arc<Distances>> {
        if !self.level.can_reroute() {
            return None;
        }
        // This also sets the gates.
        let goal = self.goal_in(position);
        let parts = self.parts.as_mut()?;
        if parts.update_board(&self.level.circuit, position.pieces.each_obstacle()) {
            self.navigator.forget_board();
        }
        self.navigator.aim_at(goal);
        self.navigator.search_around(self.level, parts).cloned()
    }

    /// Plays one turn, and writes the position after it to `next`, whose memory is reused.
    pub(crate) fn play(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
    ) -> Result<Outcome, Refusal> {
        self.turns_from(from).play(key, next)
    }

    /// Plays one turn, and returns the position after it with the report of what happened.
    pub(crate) fn report(
        &mut self,
        from: &Position,
        key: Keypad,
    ) -> Result<(Position, Report), Refusal> {
        let mut next = Position::default();
        let mut report = Report::default();
        report.outcome = self.turns_from(from).play_recording(key, &mut next, &mut report)?;
        Ok((next, report))
    }

    /// Gets ready to try several keys in one position, which is quicker than a call of
    /// [`Lookahead::play`] for each.
    #[inline]
    pub(crate) fn turns_from<'b>(&'b mut self, from: &'b Position) -> TurnsFrom<'a, 'b> {
        if let Some(parts) = &mut self.parts {
            parts.forget_position();
        }
        TurnsFrom { lookahead: self, from }
    }

    /// Finds what comes of staying in place for at most `max_turns` turns.
    pub(crate) fn stay(&mut self, start: &Position, max_turns: u32) -> StayingOutcome {
        let mut position = start.clone();
        let mut next = Position::default();
        let mut earlier = start.clone();
        for turn in 1..=max_turns {
            match self.play(&position, Keypad::Stay, &mut next) {
                Ok(Outcome::Won) => return StayingOutcome::Wins(turn),
                Ok(Outcome::Playing) if next != position && next != earlier => {}
                _ => return StayingOutcome::Fails,
            }
            std::mem::swap(&mut position, &mut next);
            // A robot can work a gate that sends it back, or call itself, so the game may run in a
            // cycle. Brent's method finds any cycle by remembering one position at each power of two.
            if turn.is_power_of_two() {
                earlier.clone_from(&position);
            }
        }
        StayingOutcome::GoesOn
    }
}

/// Plays turns that all begin in one position. Most turns move no gate and no crate, and then the
/// next one need not set those up again.
pub(crate) struct TurnsFrom<'a, 'b> {
    lookahead: &'b mut Lookahead<'a>,
    from: &'b Position,
}

impl TurnsFrom<'_, '_> {
    /// Plays one turn, and writes the position after it to `next`, whose memory is reused.
    #[inline]
    pub(crate) fn play(&mut self, key: Keypad, next: &mut Position) -> Result<Outcome, Refusal> {
        self.play_recording(key, next, &mut NoReport)
    }

    /// Like [`TurnsFrom::play`], and returns the turn's events too.
    #[inline]
    pub(crate) fn play_with_events(
        &mut self,
        key: Keypad,
        next: &mut Position,
    ) -> Result<(Outcome, EventSet), Refusal> {
        let mut events = EventSet::EMPTY;
        let outcome = self.play_recording(key, next, &mut events)?;
        Ok((outcome, events))
    }

    /// Like [`TurnsFrom::play`], and tells `recorder` all that would go into the turn's report.
    pub(crate) fn play_recording(
        &mut self,
        key: Keypad,
        next: &mut Position,
        recorder: &mut impl Recorder,
    ) -> Result<Outcome, Refusal> {
        let Lookahead { level, parts, navigator, grid } = self.lookahead;
        // Each arm gets a copy of the turn, and in the first one all code for parts is left out.
        match parts.as_deref_mut() {
            None => play_turn(level, None, navigator, grid, self.from, key, next, recorder),
            Some(parts) => {
                play_turn(level, Some(parts), navigator, grid, self.from, key, next, recorder)
            }
        }
    }
}

impl<'a> Deref for TurnsFrom<'a, '_> {
    type Target = Lookahead<'a>;

    fn deref(&self) -> &Lookahead<'a> {
        self.lookahead
    }
}

/// Calls the phases of a turn in the order that `sim/schedule.rs` gives the systems.
#[inline(always)]
fn play_turn(
    level: &Level,
    mut parts: Option<&mut PartsState>,
    navigator: &mut Navigator,
    grid: &mut CollisionGrid,
    from: &Position,
    key: Keypad,
    next: &mut Position,
    recorder: &mut impl Recorder,
) -> Result<Outcome, Refusal> {
    if let Some(parts) = &mut parts
        && parts.needs_reset()
    {
        parts.reset_to(&level.circuit, from);
        if level.siding.is_some() {
            navigator.aim_at(parts.goal(level.siding_wire()));
        }
    }
    let mut step = None;
    if let Some(player) = from.player {
        let obstacle_on = |cell| from.pieces.obstacle_on(cell);
        step =
            Some(turn::plan_step(key, level, parts.as_deref(), player, from.robot, obstacle_on)?);
    }

    let Position { player, robot, pieces } = next;
    *player = from.player;
    *robot = from.robot;
    pieces.clone_from(&from.pieces);

    if let Some((step, player)) = step.zip(player.as_mut()) {
        turn::move_player(step, parts.as_deref_mut(), player, pieces, recorder);
    }
    if let Some(parts) = &mut parts
        && parts.update_board(&level.circuit, pieces.each_obstacle())
    {
        navigator.forget_board();
    }
    if let Some(robot) = robot {
        let plan = navigator.plan(level, parts.as_deref(), *robot, recorder.keeps_events());
        turn::drive_robot(plan, *player, robot, pieces, recorder);
    }

    if let Some(player) = *player {
        let parts = parts.as_deref();
        if parts.is_some() {
            turn::wake_sleepers(player, pieces, recorder);
        }
        for round in [Round::First, Round::Second] {
            turn::chase(round, level, parts, player, pieces, recorder);
            let loss = turn::collide(round, level, parts, player, *robot, grid, pieces, recorder);
            if let Some(loss) = loss {
                return Ok(loss.outcome);
            }
            let kinds = pieces.crazies().iter().map(|piece| piece.kind);
            if parts.is_none() || !turn::needs_second_round(kinds) {
                break;
            }
        }
    }
    if let Some(parts) = parts {
        turn::move_gates(level, parts, *player, *robot, pieces, recorder);
    }
    Ok(turn::check_win(level, *robot, pieces.crazies().len()))
}
