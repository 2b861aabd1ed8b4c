//! The robot's search one cell at a time, for mazes and small boards.
//!
//! The four facings of a cell are at most two quarter turns apart, so one `u32` holds all four
//! distances: the least of them in the top 24 bits, and in the low 8 bits two for each facing, with
//! what that facing adds to the least. Reaching a cell therefore settles its turns at once, and
//! only the poses from which a `go` can find something new are queued.

use crate::rules::{BestCommands, Board, Buffer, Cell, Facing, Pose, RobotCommand};
use crate::task::ProgressCallback;

/// The word of a wall or of the border. It reads as distance 0, so the search never replaces it.
const WALL: u32 = 0;
/// The word of a floor cell that the search has not reached.
const UNSEEN: u32 = u32::MAX;

/// For each facing, the low 8 bits of a cell that is reached in that facing: the quarter turns from
/// it to each of the four facings.
const TURNS: [u32; 4] = [0b01_10_01_00, 0b10_01_00_01, 0b01_00_01_10, 0b00_01_10_01];

/// The distances of a board, as one word for each cell.
#[derive(Clone, Debug)]
pub(super) struct ByCells {
    /// The cells row by row, with a row of walls above and below and one wall after each row.
    words: Buffer<u32>,
    /// The words in one row, with the wall at its end.
    width: usize,
}

/// The distance of one facing, out of a cell's word.
fn distance_in(word: u32, facing: usize) -> u32 {
    (word >> 8) + (word >> (2 * facing) & 3)
}

/// A cell's word after the cell is reached in `facing` at `distance`. The other facings get nearer
/// too, if turning from this one is shorter. The search never comes with less than the cell's
/// least.
#[inline(always)]
fn lowered(word: u32, facing: usize, distance: u32) -> u32 {
    match word {
        UNSEEN => distance << 8 | TURNS[facing],
        // Only the facing opposite the nearest one can still improve, from two turns to one.
        _ if distance > word >> 8 => word - (1 << (2 * facing)),
        // Two facings are equally near, so each facing takes the fewer turns of the two.
        _ => (0..4).fold(word & !0xff, |all, other| {
            all | (word & 3 << (2 * other)).min(TURNS[facing] & 3 << (2 * other))
        }),
    }
}

impl ByCells {
    /// Returns `None` if `on_progress` calls the search off.
    pub(super) fn search_unless(
        board: &Board,
        dock: Pose,
        on_progress: ProgressCallback,
    ) -> Option<Self> {
        let width = board.cols() as usize + 1;
        let mut words = Buffer::with_capacity((board.rows() as usize + 2) * width);
        words.resize(width, WALL);
        let bytes = Buffer::from(board.to_bytes(0xff, 0, &[0]));
        // Extending the sign turns the byte of a floor cell into `UNSEEN`, and a zero into `WALL`.
        words.extend(bytes.iter().map(|&byte| byte as i8 as u32));
        words.extend(std::iter::repeat_n(WALL, width));
        let mut found = Self { words, width };
        found.spread(dock, on_progress)?;
        Some(found)
    }

    /// The place of a cell in `words`. The cell may be one step off the board.
    #[inline]
    fn index(&self, cell: Cell) -> usize {
        ((cell.row + 1) as usize * self.width).wrapping_add_signed(cell.col.into())
    }

    /// Runs the search, wave by wave. Returns `None` if `on_progress` calls it off.
    fn spread(&mut self, dock: Pose, on_progress: ProgressCallback) -> Option<()> {
        let start = self.index(dock.cell);
        let width = self.width;
        let words = &mut self.words[..];
        // For each facing, what a step backwards adds to an index, with wrapping.
        let behind = [width, usize::MAX, width.wrapping_neg(), 1];
        // The current wave and the two after it. A pose is its cell's index, shifted by two bits
        // that hold its facing.
        let mut waves: [Vec<u32>; 3] = Default::default();
        if words[start] != WALL {
            words[start] = TURNS[dock.facing as usize];
            for facing in 0..4 {
                let wave = distance_in(words[start], facing) as usize;
                waves[wave].push((start << 2 | facing) as u32);
            }
        }
        // A corridor has a wave for every few cells, and references take turns more cheaply than vectors.
        let [mut now, mut next, mut later] = waves.each_mut();
        let mut distance = 0;
        let mut unreported = 0;
        while !(now.is_empty() && next.is_empty() && later.is_empty()) {
            distance += 1;
            for &pose in now.iter() {
                let mut index = pose as usize >> 2;
                let facing = pose as usize & 3;
                let sides = [(facing + 1) % 4, (facing + 3) % 4];
                for steps in 1..=3 {
                    index = index.wrapping_add(behind[facing]);
                    let word = words[index];
                    if word == WALL {
                        break;
                    } else if distance_in(word, facing) <= distance {
                        continue;
                    }
                    words[index] = lowered(word, facing, distance);
                    // Only the longest step is queued. Going on from a shorter one, or turning
                    // round, finds nothing that the other steps of this pose do not.
                    if steps == 3 {
                        next.push((index << 2 | facing) as u32);
                    }
                    for side in sides {
                        if distance_in(word, side) > distance + 1
                            && words[index.wrapping_add(behind[side])] != WALL
                        {
                            later.push((index << 2 | side) as u32);
                        }
                    }
                }
            }
            unreported += now.len() + 1;
            if unreported > 1 << 14 {
                unreported = 0;
                on_progress(distance as usize).continue_value()?;
            }
            now.clear();
            (now, next, later) = (next, later, now);
        }
        Some(())
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.words.allocated_bytes()
    }

    /// The fewest commands from `pose`, or `None` if there is no route.
    #[inline]
    pub(super) fn get(&self, pose: Pose) -> Option<u32> {
        let word = *self.words.get(self.index(pose.cell))?;
        (word != WALL && word != UNSEEN).then(|| distance_in(word, pose.facing as usize))
    }

    /// The distance of the pose that `command` leads to, or `None` if a wall is in the way.
    #[inline]
    fn distance_after(&self, from: Pose, command: RobotCommand) -> Option<u32> {
        command
            .path(from)
            .all(|cell| self.words[self.index(cell)] != WALL)
            .then(|| self.get(command.apply(from)))?
    }

    /// The commands that lower [`ByCells::get`] by one.
    #[inline]
    pub(super) fn best_commands(&self, from: Pose) -> BestCommands {
        let nearer = self.get(from).and_then(|distance| distance.checked_sub(1));
        BestCommands(
            RobotCommand::PREFERRED
                .map(|command| nearer.is_some() && self.distance_after(from, command) == nearer),
        )
    }

    /// The drive to the dock with no player in the way: each command, and the pose after it.
    pub(super) fn route(&self, mut pose: Pose) -> impl Iterator<Item = (RobotCommand, Pose)> {
        (0..self.get(pose).unwrap_or(0)).rev().map_while(move |nearer| {
            let command = RobotCommand::PREFERRED
                .into_iter()
                .find(|&command| self.distance_after(pose, command) == Some(nearer))?;
            pose = command.apply(pose);
            Some((command, pose))
        })
    }

    /// For each distance up to the greatest, how many poses lie at most that far from the dock.
    pub(super) fn counts_within(&self) -> Vec<u32> {
        let mut counts = Vec::new();
        self.for_each(|_, distance| {
            counts.resize(counts.len().max(distance as usize + 1), 0);
            counts[distance as usize] += 1;
        });
        (1..counts.len()).for_each(|distance| counts[distance] += counts[distance - 1]);
        counts
    }

    /// Calls `visit` with every pose that has a route, and its distance.
    pub(super) fn for_each(&self, mut visit: impl FnMut(Pose, u32)) {
        for (row, words) in (-1..).zip(self.words.chunks(self.width)) {
            for (col, &word) in
                (0..).zip(words).filter(|&(_, &word)| word != WALL && word != UNSEEN)
            {
                Facing::ALL.into_iter().for_each(|facing| {
                    visit(
                        Pose::new(Cell::new(row, col), facing),
                        distance_in(word, facing as usize),
                    )
                });
            }
        }
    }
}
