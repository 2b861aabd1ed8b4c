//! Oracles for both contest problems. They are slow and plain, and share no code with `rules`.

use std::collections::{BTreeMap, HashMap, VecDeque};

/// The answer to problem 8972, worked out as its statement tells it: each crazy Arduino tries all
/// eight steps. It is `None` if a move leaves the board.
pub(crate) fn chase(map: &str, moves: &str) -> Option<String> {
    let rows: Vec<&str> = map.lines().collect();
    let height = rows.len() as i32;
    let width = rows[0].len() as i32;
    let find = |symbol: u8| -> Vec<(i32, i32)> {
        let cells = (0..height).flat_map(|row| (0..width).map(move |col| (row, col)));
        cells.filter(|&(row, col)| rows[row as usize].as_bytes()[col as usize] == symbol).collect()
    };
    let steps = [(1, -1), (1, 0), (1, 1), (0, -1), (0, 0), (0, 1), (-1, -1), (-1, 0), (-1, 1)];
    let mut player = find(b'I')[0];
    let mut crazies = find(b'R');
    for (turn, digit) in (1..).zip(moves.bytes()) {
        let (down, right) = steps[usize::from(digit - b'1')];
        player = (player.0 + down, player.1 + right);
        if !(0..height).contains(&player.0) || !(0..width).contains(&player.1) {
            return None;
        }
        let mut arrivals = BTreeMap::new();
        for &(row, col) in &crazies {
            let tries = steps
                .iter()
                .filter(|&&step| step != (0, 0))
                .map(|(down, right)| (row + down, col + right));
            let best =
                tries.min_by_key(|(row, col)| (row - player.0).abs() + (col - player.1).abs());
            *arrivals.entry(best.unwrap()).or_insert(0) += 1;
        }
        if crazies.contains(&player) || arrivals.contains_key(&player) {
            return Some(format!("kraj {turn}"));
        }
        crazies =
            arrivals.into_iter().filter(|&(_, count)| count == 1).map(|(cell, _)| cell).collect();
    }
    let symbol = |cell| match (cell == player, crazies.contains(&cell)) {
        (true, _) => 'I',
        (_, true) => 'R',
        _ => '.',
    };
    Some(
        (0..height)
            .flat_map(|row| (0..width).map(move |col| symbol((row, col))).chain(['\n']))
            .collect(),
    )
}

/// The robot's row and column, and the step that `go 1` takes.
type RobotState = (i32, i32, (i32, i32));

/// Problem 1726 by a forward search with a queue and a hash map, on its input as text.
pub(crate) fn fewest_commands(input: &str) -> Option<usize> {
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let height = numbers[0];
    let width = numbers[1];
    let is_open = |row, col| {
        (1..=height).contains(&row)
            && (1..=width).contains(&col)
            && numbers[(2 + (row - 1) * width + col - 1) as usize] == 0
    };
    let pose = |at: usize| -> RobotState {
        (
            numbers[at],
            numbers[at + 1],
            [(0, 1), (0, -1), (1, 0), (-1, 0)][numbers[at + 2] as usize - 1],
        )
    };
    let start = pose(numbers.len() - 6);
    let goal = pose(numbers.len() - 3);
    let mut distance = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(state @ (row, col, (down, right))) = queue.pop_front() {
        let ahead = (1..=3).map(|k| (row + k * down, col + k * right, (down, right)));
        let turned = [(row, col, (right, -down)), (row, col, (-right, down))];
        for next in ahead.take_while(|&(row, col, _)| is_open(row, col)).chain(turned) {
            if !distance.contains_key(&next) {
                distance.insert(next, distance[&state] + 1);
                queue.push_back(next);
            }
        }
    }
    distance.get(&goal).copied()
}
