//! What the window is told about a student's program.

use std::sync::Arc;

use super::case::Case;
use super::drive::ProgramDrive;
use super::mistakes::Mistake;
use crate::localization::{LocalizedText, tr};
use crate::rules::Cell;

/// What a student's program made of a maze.
#[derive(Clone)]
pub(crate) enum PupilWork {
    Finding(Arc<CheckFinding>),
    Drive(Arc<ProgramDrive>),
}

/// What `check` found on one input. Answers are on one line, with a space between a map's rows.
pub(crate) struct CheckFinding {
    /// The program's answer, if it gave one.
    pub(crate) answer: Option<String>,
    pub(crate) expected: String,
    pub(crate) mistake: Option<Mistake>,
}

impl CheckFinding {
    pub(crate) fn new(case: &Case, answer: Option<&str>, mistake: Option<Mistake>) -> Self {
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { answer: answer.map(one_line), expected: one_line(&case.answer()), mistake }
    }

    /// The program's answer and the right one, with a few words in the place of a map.
    pub(crate) fn short_answers(&self) -> Option<[LocalizedText; 2]> {
        let short = |answer: &str| match answer {
            "" => tr!("check-no-output").into(),
            _ if is_map(answer) => tr!("pupil-a-map").into(),
            _ => answer.into(),
        };
        self.answer.as_ref().map(|answer| [short(answer), short(&self.expected)])
    }

    /// If both answers are maps, the cells on which they differ, with the program's symbol.
    pub(crate) fn differences(&self) -> Vec<(Cell, char)> {
        let answer = self.answer.as_ref().filter(|answer| is_map(answer) && is_map(&self.expected));
        let rows = answer.into_iter().flat_map(|map| map.split(' ')).zip(self.expected.split(' '));
        let mut differences = Vec::new();
        for ((got, right), row) in rows.zip(0..) {
            let cells = got.chars().zip(right.chars()).zip(0..);
            let wrong = cells.filter(|((got, right), _)| got != right);
            differences.extend(wrong.map(|((got, _), col)| (Cell::new(row, col), got)));
        }
        differences
    }
}

fn is_map(answer: &str) -> bool {
    answer.chars().all(|symbol| ".RI ".contains(symbol))
}
