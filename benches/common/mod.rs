//! Inputs and peers that the benchmarks share.

// Each benchmark is a crate of its own, and uses only a part of this.
#![allow(dead_code)]

pub mod baseline;

use std::fmt::Write;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded function that gives a number below its argument.
fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut random = Pcg32::new(8972 + seed, 1726);
    move |bound| random.next_u32() as usize % bound
}

/// A square map, crossed from its top left corner to its bottom right.
pub struct Map {
    pub side: usize,
    walls: Vec<bool>,
}

impl Map {
    fn of(side: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Self {
        Self {
            side,
            walls: (0..side * side).map(|index| is_wall(index / side, index % side)).collect(),
        }
    }

    /// Single walls on `percent` of the cells, with both corners clear.
    pub fn scattered(side: usize, percent: usize) -> Self {
        let mut below = dice(0);
        Self::of(side, |row, col| below(100) < percent && (6..2 * side - 8).contains(&(row + col)))
    }

    /// Rooms of 7 x 7 with a door in every wall.
    pub fn rooms(side: usize) -> Self {
        let is_door = |along: usize, wall: usize| along % 8 == (along / 8 * 5 + wall / 8 * 3) % 7;
        Self::of(side, |row, col| {
            let is_wall =
                (row % 8 == 7 && !is_door(col, row)) || (col % 8 == 7 && !is_door(row, col));
            is_wall && row.max(col) < side - 4
        })
    }

    /// Shelves of 2 x 10 between aisles 2 wide.
    pub fn warehouse(side: usize) -> Self {
        Self::of(side, |row, col| row % 4 >= 2 && col % 12 >= 2 && row.max(col) < side - 4)
    }

    /// A perfect maze with corridors 1 wide. `side` is odd.
    pub fn maze(side: usize, seed: u64) -> Self {
        let mut map = Self::of(side, |row, col| row + col > 0);
        let mut below = dice(seed);
        let mut trail = vec![(0_usize, 0_usize)];
        while let Some(&(row, col)) = trail.last() {
            let ways = [
                (row + 2, col),
                (row, col + 2),
                (row.wrapping_sub(2), col),
                (row, col.wrapping_sub(2)),
            ];
            let ways: Vec<(usize, usize)> = ways
                .into_iter()
                .filter(|&(r, c)| r.max(c) < side && map.walls[r * side + c])
                .collect();
            if ways.is_empty() {
                trail.pop();
            } else {
                let (r, c) = ways[below(ways.len())];
                map.walls[r * side + c] = false;
                map.walls[(r + row) / 2 * side + (c + col) / 2] = false;
                trail.push((r, c));
            }
        }
        map
    }

    /// The map that needs the most memory: diagonal corridors, joined into one.
    pub fn staircases(side: usize) -> Self {
        Self::of(side, |row, col| {
            let diagonal = row + col;
            let last = side - 1;
            let near_an_end = if diagonal / 3 % 2 == 0 {
                row < 2 || col + 2 > last
            } else {
                col < 2 || row + 2 > last
            };
            diagonal % 3 == 2 && !near_an_end
        })
    }

    /// One corridor that runs along every other row.
    pub fn serpentine(side: usize) -> Self {
        Self::of(side, |row, col| {
            row % 2 == 1 && row + 1 < side && col != if row % 4 == 1 { side - 1 } else { 0 }
        })
    }

    /// The four kinds of map that the planner is measured on.
    pub fn kinds(side: usize) -> [(&'static str, Self); 4] {
        [
            ("open", Self::scattered(side, 0)),
            ("room", Self::rooms(side)),
            ("maze", Self::maze(side, 0)),
            ("warehouse", Self::warehouse(side)),
        ]
    }

    /// The map as an input of problem 1726.
    pub fn as_1726(&self) -> String {
        let side = self.side;
        let mut text = format!("{side} {side}\n");
        for (index, &wall) in self.walls.iter().enumerate() {
            text.extend([
                if wall { '1' } else { '0' },
                if index % side == side - 1 { '\n' } else { ' ' },
            ]);
        }
        let _ = writeln!(text, "1 1 1\n{side} {side} 4");
        text
    }

    /// The same trip by `bfs` of the pathfinding crate, with states that are cheap to hash and
    /// successors that allocate nothing.
    pub fn peer_plan(&self) -> usize {
        let side = self.side as i32;
        let successors = |&state: &i32| {
            let cell = state / 4;
            let facing = state % 4;
            let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][facing as usize];
            let ahead =
                (1..4).map(move |steps| (cell / side + down * steps, cell % side + right * steps));
            let open = ahead.take_while(move |&(row, col)| {
                (0..side).contains(&row)
                    && (0..side).contains(&col)
                    && !self.walls[(row * side + col) as usize]
            });
            open.map(move |(row, col)| (row * side + col) * 4 + facing)
                .chain([1, 3].map(|turn| cell * 4 + (facing + turn) % 4))
        };
        pathfinding::prelude::bfs(&1, successors, |&state| state == (side * side - 1) * 4)
            .map_or(0, |path| path.len() - 1)
    }
}

/// An 8972 input that lasts: the player paces in the middle, and nobody starts within `clear`
/// cells.
pub fn chase_input(side: usize, crazies: usize, turns: usize, clear: usize) -> String {
    let mut below = dice(0);
    let middle = side / 2;
    let mut rows: Vec<Vec<u8>> = vec![vec![b'.'; side]; side];
    rows[middle][middle] = b'I';
    let mut placed: usize = 0;
    while placed < crazies {
        let row = below(side);
        let col = below(side);
        if row.abs_diff(middle).max(col.abs_diff(middle)) > clear && rows[row][col] == b'.' {
            rows[row][col] = b'R';
            placed += 1;
        }
    }
    let moves: String = "8624".chars().cycle().take(turns).collect();
    format!("{side} {side}\n{}\n{moves}\n", String::from_utf8_lossy(&rows.join(&b'\n')))
}

/// A level in which `crazies` are stuck behind walls for ever, so that a game can go on and on.
pub fn endless_level(side: usize, crazies: usize) -> String {
    let first = format!("I.{}", "#R".repeat(crazies));
    let rows: String = format!("\n{}", ".".repeat(side)).repeat(side - 1);
    format!("format = 1\nmap = '''\n{first:.<side$}{rows}\n'''\n")
}

/// A level that cannot be won, so that a search goes on: one crazy Arduino is walled in. The
/// others, the gates and the crates are scattered over the right of the room.
pub fn hopeless_level(side: usize, gates: usize, crates: usize) -> String {
    let mut below = dice(3);
    let mut rows = vec![vec![b'.'; side]; side];
    rows[0][..2].copy_from_slice(b"R#");
    rows[1][..2].copy_from_slice(b"##");
    rows[side / 2][2] = b'I';
    let parts =
        [(b'#', side * side / 8), (b'R', 8), (b'1', gates.min(1)), (b'X', gates), (b'O', crates)];
    for glyph in parts.into_iter().flat_map(|(glyph, number)| std::iter::repeat_n(glyph, number)) {
        let mut places = std::iter::repeat_with(|| (1 + below(side - 2), 4 + below(side - 4)));
        if let Some((row, col)) = places.find(|&(row, col)| rows[row][col] == b'.') {
            rows[row][col] = glyph;
        }
    }
    let trip = format!(
        "robot = {{ row = {side}, col = 1, facing = 'east' }}\ndock = {{ row = {side}, col = {side}, facing = 'east' }}"
    );
    format!("format = 2\n{trip}\nmap = '''\n{}\n'''\n", String::from_utf8_lossy(&rows.join(&b'\n')))
}
