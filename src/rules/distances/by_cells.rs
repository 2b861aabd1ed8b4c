//! The robot's search, a cell at a time, for mazes and small boards.
//!
//! A cell's facings are at most two turns apart, so one word holds all four distances, and reaching a
//! cell settles its turns at once. Only the poses from which a `go` can find something new are queued.

use crate::rules::{BestCommands, Board, Buffer, Cell, Command, Facing, Pose};
use crate::task::Pulse;

/// The word of a wall, or of the border. It is no farther than anything, so nothing ever replaces it.
const WALL: u32 = 0;
const UNSEEN: u32 = u32::MAX;

/// For each facing, two bits for each facing with the turns between the two.
const TURNS: [u32; 4] = [0b01_10_01_00, 0b10_01_00_01, 0b01_00_01_10, 0b00_01_10_01];

#[derive(Clone, Debug)]
pub(super) struct ByCells {
    /// By row, within a border: a cell's least distance, shifted by 8, and two bits for what each facing
    /// adds to that.
    words: Buffer<u32>,
    width: usize,
}

fn distance_in(word: u32, facing: usize) -> u32 {
    (word >> 8) + (word >> (2 * facing) & 3)
}

/// `word`, with each facing as near as turning from `facing` at `distance` makes it. No cell is reached
/// later by less than its least distance.
#[inline(always)]
fn lowered(word: u32, facing: usize, distance: u32) -> u32 {
    match word {
        UNSEEN => distance << 8 | TURNS[facing],
        // Its sides are one turn from its nearest facing, and the one opposite gains one or two.
        _ if distance > word >> 8 => word - (1 << (2 * facing)),
        _ => (0..4).fold(word & !0xff, |all, other| {
            all | (word & 3 << (2 * other)).min(TURNS[facing] & 3 << (2 * other))
        }),
    }
}

impl ByCells {
    /// Returns `None` if `pulse` calls the search off.
    pub(super) fn search_unless(board: &Board, dock: Pose, pulse: Pulse) -> Option<Self> {
        let width = board.cols() as usize + 1;
        let mut words = Buffer::with_capacity((board.rows() as usize + 2) * width);
        words.resize(width, WALL);
        let bytes = Buffer::from(board.to_bytes(0xff, 0, &[0]));
        // Extending the sign turns the byte of a floor cell into `UNSEEN`, and a zero into `WALL`.
        words.extend(bytes.iter().map(|&byte| byte as i8 as u32));
        words.extend(std::iter::repeat_n(WALL, width));
        let mut found = Self { words, width };
        found.spread(dock, pulse)?;
        Some(found)
    }

    /// The cell may be one step off the board.
    #[inline]
    fn index(&self, cell: Cell) -> usize {
        ((cell.row + 1) as usize * self.width).wrapping_add_signed(cell.col.into())
    }

    fn spread(&mut self, dock: Pose, pulse: Pulse) -> Option<()> {
        let (start, width, words) = (self.index(dock.cell), self.width, &mut self.words[..]);
        let behind = [width, usize::MAX, width.wrapping_neg(), 1];
        // This wave and the two after it. A pose is its cell's index, and its facing in two bits.
        let mut waves: [Vec<u32>; 3] = Default::default();
        if words[start] != WALL {
            words[start] = TURNS[dock.facing as usize];
            (0..4).for_each(|facing| {
                waves[distance_in(words[start], facing) as usize].push((start << 2 | facing) as u32)
            });
        }
        let [mut now, mut next, mut later] = waves;
        let (mut distance, mut unreported) = (0, 0);
        while !(now.is_empty() && next.is_empty() && later.is_empty()) {
            distance += 1;
            for &pose in &now {
                let (mut index, facing) = (pose as usize >> 2, pose as usize & 3);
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
                    // Going on from a shorter step, or turning round, finds nothing that this pose's other steps do not.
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
                pulse(distance as usize).continue_value()?;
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

    /// What `command` leads to, if it fits.
    #[inline]
    fn after(&self, from: Pose, command: Command) -> Option<u32> {
        command
            .path(from)
            .all(|cell| self.words[self.index(cell)] != WALL)
            .then(|| self.get(command.apply(from)))?
    }

    /// The commands that lower [`ByCells::get`] by one.
    #[inline]
    pub(super) fn choices(&self, from: Pose) -> BestCommands {
        let nearer = self.get(from).and_then(|distance| distance.checked_sub(1));
        BestCommands(
            Command::PREFERRED
                .map(|command| nearer.is_some() && self.after(from, command) == nearer),
        )
    }

    /// The commands of an undisturbed drive to the dock, each with the pose that it leads to.
    pub(super) fn route(&self, mut pose: Pose) -> impl Iterator<Item = (Command, Pose)> {
        (0..self.get(pose).unwrap_or(0)).rev().map_while(move |nearer| {
            let command = Command::PREFERRED
                .into_iter()
                .find(|&command| self.after(pose, command) == Some(nearer))?;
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
