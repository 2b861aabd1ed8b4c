//! Plays turns on copies of the game, without the ECS.

use std::sync::Arc;

use super::turn::{self, Round};
use super::{
    BestCommands, CollisionGrid, Distances, Keypad, Level, NoReport, Outcome, PartsState,
    PieceStore, Pose, Position, Recorder, Refusal, Report, SearchCache,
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
            navigator: Navigator { open, ..Navigator::default() },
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
        match self.navigator.open.zip(position.robot) {
            Some((distances, robot)) => distances.get(robot),
            None => Some(0),
        }
    }

    /// The robot's search with the gates and the crates as they stand in `position`. It is `None`
    /// if the level has no robot, or neither gates nor crates.
    pub(crate) fn search_in(&mut self, position: &Position) -> Option<Arc<Distances>> {
        let parts = self.parts.as_mut()?;
        let dock = self.level.dock?;
        if !self.level.has_gates_or_crates() {
            return None;
        }
        parts.reset_to(&self.level.circuit, position);
        if parts.update_board(&self.level.circuit, position.pieces.each_obstacle()) {
            self.navigator.forget_board();
        }
        Some(self.navigator.search_around(parts, dock).clone())
    }

    /// Plays one turn, and writes the position after it to `next`, whose memory is reused.
    pub(crate) fn play(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
    ) -> Result<Outcome, Refusal> {
        self.play_recording(from, key, next, &mut NoReport)
    }

    /// Plays one turn, and returns the position after it with the report of what happened.
    pub(crate) fn report(
        &mut self,
        from: &Position,
        key: Keypad,
    ) -> Result<(Position, Report), Refusal> {
        let mut next = Position::default();
        let mut report = Report::default();
        report.outcome = self.play_recording(from, key, &mut next, &mut report)?;
        Ok((next, report))
    }

    /// Like [`Lookahead::play`], and tells `recorder` all that would go into the turn's report.
    #[inline(always)]
    pub(crate) fn play_recording(
        &mut self,
        from: &Position,
        key: Keypad,
        next: &mut Position,
        recorder: &mut impl Recorder,
    ) -> Result<Outcome, Refusal> {
        let Self { level, parts, navigator, grid } = self;
        // Each arm gets a copy of the turn, and in the first one all code for parts is left out.
        match parts.as_deref_mut() {
            None => play_turn(level, None, navigator, grid, from, key, next, recorder),
            Some(parts) => {
                play_turn(level, Some(parts), navigator, grid, from, key, next, recorder)
            }
        }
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
            // A robot can work a gate that sends it back, so the game may run in a cycle. Brent's
            // method finds any cycle by remembering one position at each power of two.
            if turn.is_power_of_two() {
                earlier.clone_from(&position);
            }
        }
        StayingOutcome::GoesOn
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
    if let Some(parts) = &mut parts {
        parts.reset_to(&level.circuit, from);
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
        let best = navigator.best_commands(level, parts.as_deref(), *robot);
        turn::drive_robot(best, *player, robot, pieces, recorder);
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

/// Looks up the robot's best commands. It is to a [`Lookahead`] what the `Pathfinder` is to the
/// systems, but it searches only when the robot asks.
#[derive(Default)]
struct Navigator<'a> {
    /// The search with every gate open and no crate.
    open: Option<&'a Distances>,
    /// The search around the gates and the crates as they stand now, once the robot has needed it.
    around_parts: Option<Arc<Distances>>,
    cache: SearchCache,
    /// The last question and its answer. The solver tries nine keys from each pose of the robot.
    last_answer: Option<(Pose, BestCommands)>,
}

impl Navigator<'_> {
    /// Forgets all that depends on where the gates and the crates stood.
    #[inline]
    fn forget_board(&mut self) {
        self.around_parts = None;
        self.last_answer = None;
    }

    fn search_around(&mut self, parts: &PartsState, dock: Pose) -> &Arc<Distances> {
        self.around_parts.get_or_insert_with(|| self.cache.get_or_search(parts, dock))
    }

    #[inline(always)]
    fn best_commands(
        &mut self,
        level: &Level,
        parts: Option<&PartsState>,
        robot: Pose,
    ) -> BestCommands {
        if let Some((pose, best)) = self.last_answer
            && pose == robot
        {
            return best;
        }
        let distances = match parts.zip(level.dock) {
            Some((parts, dock)) if !parts.blocked_cells().is_empty() => {
                Some(&**self.search_around(parts, dock))
            }
            _ => self.open,
        };
        let best = distances.map(|distances| distances.best_commands(robot)).unwrap_or_default();
        self.last_answer = Some((robot, best));
        best
    }
}
