//! A solution of problem 1726, as a student might write it. Its argument names a way to misbehave.

use std::collections::{HashSet, VecDeque};
use std::io::{Write, read_to_string, stdin, stdout};
use std::process::Command;
use std::time::Duration;

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    match arguments[1].as_str() {
        "floods" => while stdout().write_all(&b"7\n".repeat(100)).is_ok() {},
        "escapes" => return print!("\x1b]0;title\x07\u{9b}2J"),
        "prints-kraj" => return println!("kraj {}", read_to_string(stdin()).unwrap().len().min(1)),
        "reads-file" => print!("{}", std::fs::read_to_string("no-such-input.txt").unwrap()),
        "cannot-begin" => std::process::exit(1),
        // It stalls, or is wrong, only if the file is not there yet.
        "stalls-once" | "errs-once" if std::fs::File::create_new(&arguments[2]).is_ok() => {
            std::thread::sleep(Duration::from_secs(if arguments[1] == "stalls-once" { 600 } else { 0 }));
        }
        // It says that it has begun, and waits until that file is gone.
        "waits" => {
            std::fs::write(&arguments[2], "here").unwrap();
            while std::fs::exists(&arguments[2]).unwrap() {
                std::thread::sleep(Duration::from_millis(5));
            }
            solve("right");
        }
        "forks" => {
            let mut child = Command::new(&arguments[0]).args(["lingers", &arguments[2]]).spawn().unwrap();
            child.wait().unwrap();
        }
        // Its lock on the file shows that it lives. Windows locks no file that is open only to append.
        "lingers" => {
            let mut file = std::fs::File::options().create(true).read(true).append(true).open(&arguments[2]).unwrap();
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
    if mistake == "crashes" && rows >= 4 {
        eprint!("{}", "a line for debugging\n".repeat(20_000));
        panic!("the array is too short");
    }
    if mistake == "fails-if-wide" && cols >= 100 {
        return print!("{}", "0\n".repeat(1000));
    }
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
        next.extend([[3, 4], [4, 3], [2, 1], [1, 2]][facing as usize - 1].map(|turned| (row, col, turned)));
        queue.extend(next.into_iter().filter(|&to| seen.insert(to)).map(|to| (to, commands + 1)));
        if mistake == "half-turn" {
            let back = (row, col, if facing % 2 == 1 { facing + 1 } else { facing - 1 });
            queue.extend(seen.insert(back).then_some((back, commands + 2)));
        }
    }
}
