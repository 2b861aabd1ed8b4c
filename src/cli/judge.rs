//! `judge` and `trace`: a file's game, played by the game's own systems.

use std::io::Write;

use serde::Serialize;

use super::failure::Failure;
use crate::formats::{Document, write_map};
use crate::rules::{Cell, Command, Kind, Position};
use crate::sim::{Order, Simulation, Status};

pub(super) fn judge(document: &Document, out: &mut impl Write) -> Result<(), Failure> {
    let mut game: Simulation = play(document, |_| Ok(()))?;
    let Status { turn, outcome, .. } = game.status();
    let position: Position = game.position();
    match (position.player, position.robot) {
        (Some(_), _) if outcome.is_lost() => writeln!(out, "kraj {turn}")?,
        (Some(_), _) => out.write_all(write_map(&document.level, &position).as_bytes())?,
        (None, robot) if robot == document.level.dock => writeln!(out, "{turn}")?,
        (None, _) => writeln!(out, "-1")?,
    }
    Ok(())
}

#[derive(Serialize)]
struct TraceLine {
    turn: usize,
    player: Option<(i16, i16)>,
    robot: Option<(i16, i16, &'static str)>,
    command: Option<&'static str>,
    crazies: Vec<(i16, i16)>,
    wrecks: Vec<(i16, i16)>,
    outcome: &'static str,
    /// Only for a level file of format 2.
    #[serde(flatten)]
    parts: Option<TraceParts>,
}

#[derive(Serialize)]
struct TraceParts {
    fast: Vec<(i16, i16)>,
    asleep: Vec<(i16, i16)>,
    crates: Vec<(i16, i16)>,
    shut: Vec<(i16, i16)>,
}

pub(super) fn trace(document: &Document, out: &mut impl Write) -> Result<(), Failure> {
    // Bad input prints nothing, and only playing the moves shows whether one is refused.
    if !document.moves.is_empty() {
        play(document, |_| Ok(()))?;
    }
    play(document, |game| {
        let (status, position) = (game.status(), game.position());
        let cells = |kind| position.pieces.cells(kind).map(Cell::ordinal).collect();
        let line = TraceLine {
            turn: status.turn,
            player: position.player.map(Cell::ordinal),
            robot: position.robot.map(|robot| {
                let (row, col) = robot.cell.ordinal();
                (row, col, robot.facing.name())
            }),
            command: status.command.map(Command::name),
            crazies: position.pieces.crazies().iter().map(|piece| piece.cell.ordinal()).collect(),
            wrecks: cells(Kind::Wreck),
            outcome: status.outcome.name(),
            parts: (document.level_format > Some(1)).then(|| TraceParts {
                fast: cells(Kind::Fast),
                asleep: cells(Kind::Sleeper),
                crates: cells(Kind::Crate),
                shut: game.shut_gates().into_iter().map(Cell::ordinal).collect(),
            }),
        };
        serde_json::to_writer(&mut *out, &line).map_err(std::io::Error::from)?;
        Ok(writeln!(out)?)
    })?;
    Ok(())
}

/// Plays the moves, or with no player the robot's route. `each` sees the start and every turn.
fn play(
    document: &Document,
    mut each: impl FnMut(&mut Simulation) -> Result<(), Failure>,
) -> Result<Simulation, Failure> {
    let start: &Position = &document.level.start;
    let mut game = Simulation::new(&document.level);
    let alone = start.robot.filter(|_| start.player.is_none());
    let commands: u32 = alone.and_then(|robot| game.pathfinder().commands_left(robot)).unwrap_or(0);
    let steps = document.moves.iter().map(|&key| Order::Step(key));
    each(&mut game)?;
    for (index, order) in
        steps.chain(std::iter::repeat_n(Order::Autopilot, commands as usize)).enumerate()
    {
        let status: Status =
            game.play(order).map_err(|refusal| document.refused(index, refusal))?;
        each(&mut game)?;
        if status.outcome.is_lost() {
            break;
        }
    }
    Ok(game)
}
