//! A solution of problem 1726, as a student might write it. Its argument names a way to misbehave.

use std::collections::{HashSet, VecDeque};
use std::io::{Write, read_to_string, stdin, stdout};
use std::process::Command;
use std::time::Duration;

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    match arguments[1].as_str() {
        "floods" => while stdout().write_all(b"7\n").is_ok() {},
        "escapes" => return print!("\x1b]0;title\x07\u{9b}2J"),
        "prints-kraj" => return println!("kraj 1"),
        "forks" => {
            let mut child = Command::new(&arguments[0]).args(["lingers", &arguments[2]]).spawn().unwrap();
            child.wait().unwrap();
        }
        // Its lock on the file shows that it lives.
        "lingers" => {
            let mut file = std::fs::File::options().create(true).append(true).open(&arguments[2]).unwrap();
            file.lock().unwrap();
            file.write_all(b"here").unwrap();
            std::thread::sleep(Duration::from_secs(60));
        }
        mistake => solve(mistake),
    }
}

fn solve(mistake: &str) {
    let input = read_to_string(stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, cols, poses) = (numbers[0], numbers[1], &numbers[numbers.len() - 6..]);
    assert!(mistake != "crashes" || rows < 4, "the array is too short");
    let is_floor = |row, col| (1..=rows).contains(&row) && (1..=cols).contains(&col) && numbers[(1 + (row - 1) * cols + col) as usize] == 0;
    let (start, goal) = ((poses[0], poses[1], poses[2]), (poses[3], poses[4], poses[5]));
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), HashSet::from([start]));
    while let Some(((row, col, facing), commands)) = queue.pop_front() {
        if (row, col, facing) == goal {
            return print!("{commands} \r\n\n");
        }
        let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][facing as usize - 1];
        let line = (1..=3).map(|steps| (row + down * steps, col + right * steps, facing));
        let may_go = |to: &(i32, i32, i32)| is_floor(to.0, to.1) && (mistake != "stops-at-seen" || !seen.contains(to));
        let mut next: Vec<_> = line.take_while(may_go).collect();
        next.extend(if facing <= 2 { [3, 4] } else { [1, 2] }.map(|turned| (row, col, turned)));
        queue.extend(next.into_iter().filter(|&to| seen.insert(to)).map(|to| (to, commands + 1)));
    }
}
