//! Solutions with the mistakes that people often make, to tell which one an output may come from.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::case::{Case, significant_lines};
use crate::formats::{FACINGS, Problem, write_map};
use crate::rules::turn::chase_step;
use crate::rules::{Cell, Keypad, Kind, Piece, Pose, Position};

/// A mistake that solutions often have. [`MISTAKES`] says what each one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    JumpsWalls,
    StopsAtSeen,
    AnyFacing,
    HalfTurn,
    NumbersAsCompass,
    GoesAnyLength,
    OneByOne,
    OnlyPairs,
    OneSurvives,
    CrowdSpares,
    TramplesCrazy,
    CountsFromZero,
    StaySkipsChase,
    StopsWhenCleared,
}

use Mistake::*;

/// Each mistake, with its problem and the explanation that a student is given.
pub(super) const MISTAKES: [(Mistake, Problem, &str); 14] = [
    (JumpsWalls, Problem::Robot, "`go` jumps over a wall. At a wall, stop trying longer steps."),
    (
        StopsAtSeen,
        Problem::Robot,
        "`go` stops at a state that was seen before. Only a wall stops it: skip that state and try the longer step.",
    ),
    (
        AnyFacing,
        Problem::Robot,
        "The search ends on the goal's cell. The robot must also face the right way.",
    ),
    (HalfTurn, Problem::Robot, "Turning round counts as one command. It takes two."),
    (
        NumbersAsCompass,
        Problem::Robot,
        "A turn adds or subtracts 1. The facings are east, west, south and north, so 1 and 2 are opposite.",
    ),
    (GoesAnyLength, Problem::Robot, "`go` goes farther than 3 cells."),
    (
        OneByOne,
        Problem::Chase,
        "Crazy Arduinos collide with those that have not moved yet. All move first, and then they collide.",
    ),
    (
        OnlyPairs,
        Problem::Chase,
        "Crazy Arduinos explode in pairs, so that a third on the cell survives. All on the cell explode.",
    ),
    (
        OneSurvives,
        Problem::Chase,
        "One crazy Arduino survives a collision. All on the cell explode.",
    ),
    (
        CrowdSpares,
        Problem::Chase,
        "Several that reach the player together explode. They catch the player first.",
    ),
    (TramplesCrazy, Problem::Chase, "Stepping onto a crazy Arduino does not lose. It does."),
    (CountsFromZero, Problem::Chase, "Turns are counted from 0. The move that loses counts too."),
    (
        StaySkipsChase,
        Problem::Chase,
        "The crazy Arduinos rest when the move is 5. They step in every turn.",
    ),
    (
        StopsWhenCleared,
        Problem::Chase,
        "The moves stop when no crazy Arduino is left. They run to their end.",
    ),
];

/// The explanation of each known mistake that would give exactly this wrong output.
pub(crate) fn matching_mistakes(case: &Case, output: &str) -> Vec<&'static str> {
    let fits = |&&(mistake, problem, _): &&(Mistake, Problem, &str)| {
        // Shrinking showed that the program is right on every shorter game, so the mistake must be
        // too.
        let is_right_after = |turns: usize| {
            let shorter = Case { level: case.level.clone(), moves: case.moves[..turns].to_vec() };
            answer(&shorter, Some(mistake)) == Some(shorter.answer())
        };
        problem == case.problem()
            && (1..case.moves.len()).all(is_right_after)
            && answer(case, Some(mistake))
                .is_some_and(|answer| significant_lines(&answer) == significant_lines(output))
    };
    MISTAKES.iter().filter(fits).map(|&(_, _, words)| words).collect()
}

/// What a solution with this mistake prints, or with `None` a right one. It returns `None` if the
/// solution finds no route, since what it prints then cannot be known.
pub(super) fn answer(case: &Case, mistake: Option<Mistake>) -> Option<String> {
    let makes = |other: Mistake| mistake == Some(other);
    match case.problem() {
        Problem::Chase => solve_8972(case, makes),
        Problem::Robot => solve_1726(case, makes).map(|commands| format!("{commands}\n")),
    }
}

/// A plain breadth-first search, with each mistake for which `makes` is true.
fn solve_1726(case: &Case, makes: impl Fn(Mistake) -> bool) -> Option<u32> {
    let board = &case.level.board;
    let (robot, dock) = case.level.start.robot.zip(case.level.dock)?;
    let mut queue = VecDeque::from([(robot, 0)]);
    let mut seen = FxHashSet::from_iter([robot]);
    while let Some((pose, commands)) = queue.pop_front() {
        if pose == dock || (makes(AnyFacing) && pose.cell == dock.cell) {
            return Some(commands);
        }
        let line = (1..=if makes(GoesAnyLength) { i16::MAX } else { 3 })
            .map(|steps| Pose::new(pose.ahead(steps), pose.facing));
        let line = line
            .take_while(|to| makes(JumpsWalls) || board.is_floor(to.cell))
            .filter(|to| board.is_floor(to.cell));
        let mut next: Vec<_> =
            line.take_while(|to| !makes(StopsAtSeen) || !seen.contains(to)).collect();
        let number = FACINGS.iter().position(|&facing| facing == pose.facing)?;
        let turns = match (makes(HalfTurn), makes(NumbersAsCompass)) {
            (true, _) => FACINGS.to_vec(),
            (_, true) => vec![FACINGS[(number + 1) % 4], FACINGS[(number + 3) % 4]],
            _ => vec![pose.facing.left(), pose.facing.right()],
        };
        next.extend(turns.into_iter().map(|facing| Pose::new(pose.cell, facing)));
        queue.extend(next.into_iter().filter(|&to| seen.insert(to)).map(|to| (to, commands + 1)));
    }
    None
}

/// A plain simulation, with each mistake for which `makes` is true.
fn solve_8972(case: &Case, makes: impl Fn(Mistake) -> bool) -> Option<String> {
    let mut player = case.level.start.player?;
    let mut crazies: Vec<_> = case.level.start.pieces.cells(Kind::Crazy).collect();
    for (done, &key) in case.moves.iter().enumerate() {
        if (makes(StopsWhenCleared) && done > 0 && crazies.is_empty())
            || (makes(StaySkipsChase) && key == Keypad::Stay)
        {
            continue;
        }
        player = key.step_from(player);
        crazies.retain(|&cell| !makes(TramplesCrazy) || cell != player);
        let mut arrivals: FxHashMap<Cell, usize> = FxHashMap::default();
        for (index, &cell) in crazies.iter().enumerate() {
            let to = chase_step(&case.level.board, cell, player);
            let meets_unmoved = makes(OneByOne) && crazies[index + 1..].binary_search(&to).is_ok();
            *arrivals.entry(to).or_default() += 1 + usize::from(meets_unmoved);
        }
        if arrivals.get(&player).is_some_and(|&count| count == 1 || !makes(CrowdSpares)) {
            return Some(format!("kraj {}\n", done + usize::from(!makes(CountsFromZero))));
        }
        let survives =
            |count: usize| count == 1 || makes(OneSurvives) || (makes(OnlyPairs) && count % 2 == 1);
        crazies = arrivals
            .into_iter()
            .filter(|&(_, count)| survives(count))
            .map(|(cell, _)| cell)
            .collect();
        crazies.sort_unstable();
    }
    let pieces = crazies.into_iter().map(|cell| Piece::new(Kind::Crazy, cell)).collect();
    Some(write_map(&case.level, &Position { player: Some(player), robot: None, pieces }))
}
