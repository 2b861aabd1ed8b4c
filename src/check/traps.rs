//! Small inputs of problem 1726 that together expose every form of every wrong search.
//!
//! Some of those searches fail on only one random input in a thousand. These inputs are such
//! failures, shrunk. A test fails if a new form passes them and all the random ones.

use super::case::Case;
use crate::formats::{Problem, ReadOptions, read};

const TRAPS_1726: [&str; 5] = [
    "3 3\n000\n010\n000\n1 3 1\n2 1 4",
    "4 4\n1000\n0010\n0100\n0001\n1 4 4\n4 2 1",
    "5 4\n0000\n0110\n0000\n0101\n0000\n1 2 1\n5 2 2",
    "6 5\n00001\n00000\n00100\n00010\n01000\n00100\n6 4 2\n1 1 4",
    "11 5\n00000\n00000\n00000\n10000\n00000\n00001\n01000\n00110\n00000\n00000\n01000\n11 4 2\n1 5 4",
];

/// The traps of a problem. Problem 8972 needs none.
pub(super) fn traps(problem: Problem) -> Vec<Case> {
    let case = |text: &str| {
        let document = read("trap", text.into(), ReadOptions::default());
        Case { level: document.expect("a test reads every trap").level, moves: Vec::new() }
    };
    if problem == Problem::Robot { TRAPS_1726.map(case).into() } else { Vec::new() }
}
