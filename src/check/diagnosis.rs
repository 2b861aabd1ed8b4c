//! Finds out whether a wrong program has a known mistake.
//!
//! One output proves little, as most wrong answers are off by one. So the program is run on further
//! inputs, and a mistake is named only if one of its forms foretells every output.

use regex::regex;

use super::case::{Case, significant_lines};
use super::mistakes::Mistake;
use super::program::CheckError;
use super::random_cases::random_case_at;
use super::trial::{CheckVerdict, JudgedRun, RunSolution};
use super::wrong_solutions::WrongSolution;
use crate::search::Dice;

/// The program must give a suspect's wrong answer on so many further inputs.
const WRONG_ALIKE: usize = 24;
/// It must also be right on so many inputs on which the suspect is right.
const RIGHT_ALIKE: usize = 16;
/// And it must side with the suspect on so many inputs that show each other mistake.
const APART_FROM_EACH: usize = 2;
/// How many random inputs are looked through for one that is wanted.
const MAX_DRAWS: usize = 3000;
/// After so many runs of the program no mistake is named.
const MAX_RUNS: usize = 300;

/// Whether the program leaves its standard input unread, whatever the input is.
pub(super) fn ignores_input(
    failure: &JudgedRun,
    solution: RunSolution,
) -> Result<bool, CheckError> {
    // A program that crashes before it reads may do so for any reason, unless it says that a file
    // is missing. These are the words of Python, Java, Node.js and Rust.
    let misses_file = regex!("FileNotFound|NoSuchFileException|ENOENT|kind: NotFound");
    let ignores = |trial: &JudgedRun| {
        !trial.run.has_read_input
            && (trial.answer().is_some()
                || trial.verdict == CheckVerdict::Crashed
                    && misses_file.is_match(&trial.run.errors))
    };
    if !ignores(failure) {
        return Ok(false);
    }
    let mut dice = Dice::new("diagnosis");
    for _ in 0..WRONG_ALIKE {
        let case = random_case_at(failure.case.problem(), 0.25, &mut dice);
        if !ignores(&JudgedRun::patient(&case, solution)?) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The one mistake that explains this failure and the program's outputs on many more inputs.
pub(super) fn matching_mistake(
    failure: &JudgedRun,
    solution: RunSolution,
) -> Result<Option<Mistake>, CheckError> {
    let problem = failure.case.problem();
    // A large input would rule out a program that is also slow, or has an array too short.
    let mut others = WrongSolution::plainest(problem);
    others.retain(|other| !other.needs_large_board());
    let mut inquiry = Inquiry {
        suspects: WrongSolution::all(problem),
        others,
        solution,
        dice: Dice::new("diagnosis"),
        asked: vec![failure.case.clone()],
    };
    inquiry.keep_those_like(failure);
    while let Some(&suspect) = inquiry.suspects.first() {
        match inquiry.examine(suspect) {
            Ok(()) => return Ok(Some(suspect.mistake)),
            Err(Setback::RuledOut) => {}
            Err(Setback::Undecided) => break,
            Err(Setback::Stopped(error)) => return Err(error),
        }
    }
    Ok(None)
}

/// Why a suspect was not confirmed.
enum Setback {
    /// The program printed something else.
    RuledOut,
    /// There are too few inputs that would tell, or they take too many runs.
    Undecided,
    Stopped(CheckError),
}

/// The search for the wrong solution that a program behaves as.
struct Inquiry<'a> {
    /// The wrong solutions that have printed what the program has, on every input so far.
    suspects: Vec<WrongSolution>,
    /// One form of each mistake.
    others: Vec<WrongSolution>,
    solution: RunSolution<'a>,
    dice: Dice,
    /// The inputs that the program was run on. None counts twice.
    asked: Vec<Case>,
}

impl Inquiry<'_> {
    fn keep_those_like(&mut self, trial: &JudgedRun) {
        let answer = trial.answer().map(significant_lines);
        self.suspects.retain(|suspect| {
            answer
                .as_ref()
                .is_some_and(|got| *got == significant_lines(&suspect.answer(&trial.case)))
        });
    }

    /// Holds the program against one suspect. Every run also rules other suspects out.
    fn examine(&mut self, suspect: WrongSolution) -> Result<(), Setback> {
        for _ in 0..WRONG_ALIKE {
            self.ask(suspect, &[suspect], |case| suspect.is_wrong_on(case))?;
        }
        for _ in 0..RIGHT_ALIKE {
            self.ask(suspect, &[], |case| !suspect.is_wrong_on(case))?;
        }
        let is_rival = |other: &WrongSolution| other.mistake != suspect.mistake;
        let tells_apart = |other: WrongSolution| {
            move |case: &Case| other.is_wrong_on(case) && other.answer(case) != suspect.answer(case)
        };
        for other in self.others.clone().into_iter().filter(is_rival) {
            for _ in 0..APART_FROM_EACH {
                self.ask(suspect, &[other], tells_apart(other))?;
            }
        }
        while let Some(rival) = self.suspects.iter().copied().find(is_rival) {
            self.ask(suspect, &[suspect, rival], |case| {
                rival.answer(case) != suspect.answer(case)
            })?;
        }
        Ok(())
    }

    /// Runs the program on a new input that `is_wanted`. It is looked for among those that one of
    /// `targets` is likely to fail on, or with no target among any.
    fn ask(
        &mut self,
        suspect: WrongSolution,
        targets: &[WrongSolution],
        is_wanted: impl Fn(&Case) -> bool,
    ) -> Result<(), Setback> {
        let draws = if self.asked.len() < MAX_RUNS { MAX_DRAWS } else { 0 };
        let case = (0..draws)
            .map(|_| match self.dice.pick(targets) {
                Some(target) => target.likely_failure(&mut self.dice),
                None => suspect.random_case(&mut self.dice),
            })
            .find(|case| is_wanted(case) && !self.asked.contains(case))
            .ok_or(Setback::Undecided)?;
        self.keep_those_like(&JudgedRun::patient(&case, self.solution).map_err(Setback::Stopped)?);
        self.asked.push(case);
        if self.suspects.first() == Some(&suspect) { Ok(()) } else { Err(Setback::RuledOut) }
    }
}
