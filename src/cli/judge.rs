//! `judge` and `trace`: a file's game, played by the game's own systems.

use std::io::Write;

use serde::Serialize;

use super::failure::Failure;
use crate::formats::{Document, write_map};
use crate::rules::{Cell, Command, Kind, Position};
use crate::sim::{Order, Simulation, Status};

pub(super) fn judge(document: &Document, out: &mut impl Write) -> Result<(), Failure> {
    let answer = match document
        .level
        .start
        .robot
        .filter(|_| document.level.start.player.is_none() && document.moves.is_empty())
    {
        // The robot would drive just so many turns.
        Some(robot) => format!(
            "{}\n",
            Simulation::new(&document.level)
                .pathfinder()
                .commands_left(robot)
                .map_or(-1, i64::from)
        ),
        None => answer(document, &mut play(document, |_| Ok(()))?),
    };
    out.write_all(answer.as_bytes())?;
    out.flush()?;
    compare_pasted(document, || answer);
    Ok(())
}

/// What the contest asks for, of a game that has been played to its end.
fn answer(document: &Document, game: &mut Simulation) -> String {
    let Status { turn, outcome, .. } = game.status();
    let position = game.position();
    match (position.player, position.robot) {
        (Some(_), _) if outcome.is_lost() => format!("kraj {turn}\n"),
        (Some(_), _) => write_map(&document.level, &position),
        (None, robot) if robot == document.level.dock => format!("{turn}\n"),
        (None, _) => "-1\n".into(),
    }
}

/// Says so if an answer came with the input, and is not ours.
fn compare_pasted(document: &Document, ours: impl FnOnce() -> String) {
    let Some(pasted) = &document.pasted_answer else { return };
    let ours = ours();
    let mut lines = (1..).zip(pasted.lines().zip(ours.lines()));
    if let Some((row, (theirs, right))) = lines.find(|(_, (theirs, right))| theirs != right) {
        let is_map = |answer: &str| answer.contains('I');
        let words = match (is_map(pasted), is_map(&ours)) {
            (true, true) => format!("its row {row} is {theirs}, and the right one is {right}"),
            (true, false) => format!("it is a map, and the right answer is {right}"),
            (false, true) => format!("it is {theirs}, and the player is not caught"),
            (false, false) => format!("it is {theirs}, and the right answer is {right}"),
        };
        let _ = writeln!(std::io::stderr(), "crazy-arduino: the pasted answer differs: {words}");
    }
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
    let mut game = play(document, |game| {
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
    compare_pasted(document, || answer(document, &mut game));
    Ok(())
}

/// Plays the moves, or with neither moves nor a player the robot's route. `each` sees the start and every turn.
fn play(
    document: &Document,
    mut each: impl FnMut(&mut Simulation) -> Result<(), Failure>,
) -> Result<Simulation, Failure> {
    let start: &Position = &document.level.start;
    let mut game = Simulation::new(&document.level);
    let alone = start.robot.filter(|_| start.player.is_none() && document.moves.is_empty());
    let commands: u32 = alone.and_then(|robot| game.pathfinder().commands_left(robot)).unwrap_or(0);
    let steps = document.moves.iter().filter_map(|&key| Order::for_key(&document.level, key));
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::formats::{read_text, write_level};
    use crate::testing::{Deal, any_level, seeded};

    proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_pathfinders_answer_is_the_turns_that_the_robot_drives(level in any_level(&[Deal::Contest1726], 45, 0)) {
    let (document, mut judged) = (read_text("test", &write_level(&level, None)).unwrap(), Vec::new());
    judge(&document, &mut judged).unwrap();
    let mut game = Simulation::new(&level);
    while game.position().robot != level.dock && game.play(Order::Autopilot).unwrap().command != Some(Command::Wait) {}
    prop_assert_eq!(String::from_utf8(judged).unwrap(), answer(&document, &mut game));
    }
    }
}
