//! `judge` and `trace`: a file's game, played by the game's own systems.

use std::io::Write;

use serde::Serialize;

use super::failure::Failure;
use crate::formats::{Document, write_map};
use crate::rules::{Cell, Kind, Pose, RobotCommand};
use crate::sim::{GameStatus, Order, Simulation};

/// Prints the answer of problem 8972 for a level with a player, and otherwise that of 1726.
pub(super) fn judge(document: &Document, out: &mut impl Write) -> Result<(), Failure> {
    let answer = match robot_on_autopilot(document) {
        // The robot would drive for exactly this many turns, so they need not be played.
        Some(robot) => {
            let commands = Simulation::new(&document.level).pathfinder().commands_left(robot);
            format!("{}\n", commands.map_or(-1, i64::from))
        }
        None => answer(document, &mut play(document, |_| Ok(()))?),
    };
    out.write_all(answer.as_bytes())?;
    out.flush()?;
    compare_pasted(document, || answer);
    Ok(())
}

/// The robot's start, if it drives by itself: there is no player, and no move is given for it.
fn robot_on_autopilot(document: &Document) -> Option<Pose> {
    let start = &document.level.start;
    if start.player.is_none() && document.moves.is_empty() { start.robot } else { None }
}

/// The contest's answer for a game that has been played to its end.
fn answer(document: &Document, game: &mut Simulation) -> String {
    let GameStatus { turn, outcome, .. } = game.status();
    let position = game.position();
    match (position.player, position.robot) {
        (Some(_), _) if outcome.is_lost() => format!("kraj {turn}\n"),
        (Some(_), _) => write_map(&document.level, &position),
        (None, robot) if robot == document.level.dock => format!("{turn}\n"),
        (None, _) => "-1\n".into(),
    }
}

/// If the input came with an answer pasted after it, and ours differs, says so on standard error.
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

/// A cell in a trace: its row and its column, counted from 1.
type TraceCell = (i16, i16);

/// One line of `trace`. Every line has every key, and the lists are sorted by row and then column.
#[derive(Serialize)]
struct TraceLine {
    turn: usize,
    player: Option<TraceCell>,
    /// The robot's row, column and facing.
    robot: Option<(i16, i16, &'static str)>,
    /// What the robot did in this turn.
    command: Option<&'static str>,
    /// The crazy Arduinos of every kind.
    crazies: Vec<TraceCell>,
    wrecks: Vec<TraceCell>,
    outcome: &'static str,
    fast: Vec<TraceCell>,
    asleep: Vec<TraceCell>,
    crates: Vec<TraceCell>,
    /// The gates that are shut.
    shut: Vec<TraceCell>,
    /// What the robot aims at in the next turn.
    goal: Option<&'static str>,
}

impl TraceLine {
    /// The line for the game as it stands.
    fn of(game: &mut Simulation) -> Self {
        let status = game.status();
        let position = game.position();
        let cells = |kind| position.pieces.cells(kind).map(Cell::one_based).collect();
        Self {
            turn: status.turn,
            player: position.player.map(Cell::one_based),
            robot: position.robot.map(|robot| {
                let (row, col) = robot.cell.one_based();
                (row, col, robot.facing.name())
            }),
            command: status.command.map(RobotCommand::name),
            crazies: position.pieces.crazies().iter().map(|piece| piece.cell.one_based()).collect(),
            wrecks: cells(Kind::Wreck),
            outcome: status.outcome.name(),
            fast: cells(Kind::Fast),
            asleep: cells(Kind::Sleeper),
            crates: cells(Kind::Crate),
            shut: game.shut_gates().into_iter().map(Cell::one_based).collect(),
            goal: position.robot.map(|_| game.pathfinder().goal().name()),
        }
    }
}

/// Prints the start and every turn as a line of JSON.
pub(super) fn trace(document: &Document, out: &mut impl Write) -> Result<(), Failure> {
    // Bad input must print nothing, and only playing the moves shows whether one is refused.
    if !document.moves.is_empty() {
        play(document, |_| Ok(()))?;
    }
    let mut game = play(document, |game| {
        serde_json::to_writer(&mut *out, &TraceLine::of(game)).map_err(std::io::Error::from)?;
        Ok(writeln!(out)?)
    })?;
    compare_pasted(document, || answer(document, &mut game));
    Ok(())
}

/// Plays the document's moves, or lets a robot on autopilot drive to its dock. It stops at a loss.
/// `observe` is called at the start and after every turn.
fn play(
    document: &Document,
    mut observe: impl FnMut(&mut Simulation) -> Result<(), Failure>,
) -> Result<Simulation, Failure> {
    let mut game = Simulation::new(&document.level);
    let autopilot_turns = robot_on_autopilot(document)
        .and_then(|robot| game.pathfinder().commands_left(robot))
        .unwrap_or(0);
    let moves = document.moves.iter().filter_map(|&key| Order::for_key(&document.level, key));
    let orders = moves.chain(std::iter::repeat_n(Order::Autopilot, autopilot_turns as usize));
    observe(&mut game)?;
    for (index, order) in orders.enumerate() {
        let status = game.play(order).map_err(|refusal| document.refused(index, refusal))?;
        observe(&mut game)?;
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
    use crate::testing::{RandomLevel, any_level, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_pathfinders_answer_is_the_turns_that_the_robot_drives(
            level in any_level(&[RandomLevel::Contest1726], 45, 0),
        ) {
            let document = read_text("test", &write_level(&level, None)).unwrap();
            let mut judged = Vec::new();
            judge(&document, &mut judged).unwrap();
            let mut game = Simulation::new(&level);
            // No shortest route has more commands than the board has poses.
            for _ in 0..4 * level.board.cells().count() {
                if game.position().robot == level.dock
                    || game.play(Order::Autopilot).unwrap().command == Some(RobotCommand::Wait)
                {
                    break;
                }
            }
            prop_assert_eq!(String::from_utf8(judged).unwrap(), answer(&document, &mut game));
        }
    }

    #[test]
    fn a_trace_line_has_every_key_even_for_a_contest_input() {
        let mut traced = Vec::new();
        trace(&read_text("test", "1 3\nI.R\n").unwrap(), &mut traced).unwrap();
        let expected = concat!(
            r#"{"turn":0,"player":[1,1],"robot":null,"command":null,"crazies":[[1,3]],"wrecks":[],"#,
            r#""outcome":"playing","fast":[],"asleep":[],"crates":[],"shut":[],"goal":null}"#,
        );
        assert_eq!(String::from_utf8(traced).unwrap().trim_end(), expected);
    }
}
