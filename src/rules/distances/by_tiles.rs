//! The robot's search 64 cells at a time, for boards on which its waves are broad.
//!
//! The board is cut into tiles of 8 x 8 cells, each a `u64`. A wave is a list of [`Patch`]es, one
//! for each tile that it touches, with a bit mask for each facing. Turning is then an OR of two
//! masks, and `go` is a shift.

use crate::rules::cell_set::{cells_of, locate};
use crate::rules::{BestCommands, Board, Buffer, Cell, Facing, Pose, RobotCommand};
use crate::task::ProgressCallback;

/// The cells of a tile's first column.
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
/// The cells of its last column.
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// The index of an empty patch that ends every tile's chain of patches.
const END: u32 = 0;
/// If more waves than this pass through the average tile, as in a maze, the search by cells is
/// quicker.
const MAX_PATCHES_PER_TILE: usize = 20;

/// The poses in one tile that are equally far from the dock.
#[derive(Clone, Copy, Debug, Default)]
struct Patch {
    /// For each facing, the cells of the tile.
    poses: [u64; 4],
    distance: u32,
    /// The index of the patch that the same tile got before this one.
    earlier: u32,
}

/// The distances of a board, as a chain of patches for each tile.
#[derive(Clone, Debug)]
pub(super) struct ByTiles {
    board: Board,
    /// All patches in the order in which they were found, so the nearest come first.
    patches: Buffer<Patch>,
    /// For each tile, the index of its farthest patch, where its chain begins.
    latest: Buffer<u32>,
    tiles_per_row: usize,
}

impl ByTiles {
    /// Returns `None` if `on_progress` calls the search off, or its waves turn out too thin to gain from
    /// tiles.
    pub(super) fn search_unless(
        board: &Board,
        dock: Pose,
        on_progress: ProgressCallback,
    ) -> Option<Self> {
        let floor = board.floor().tiles();
        let tiles_per_row = board.floor().tiles_per_row();
        let mut unseen = Buffer::with_capacity(floor.len());
        unseen.extend(floor.iter().map(|&cells| [cells; 4]));
        let mut search = TileSearch {
            floor,
            tiles_per_row,
            unseen,
            latest: Buffer::filled(END, floor.len()),
            // Growing would copy the patches, and room that is never written to takes no memory.
            patches: Buffer::with_capacity(floor.len() * MAX_PATCHES_PER_TILE),
            wave: Vec::new(),
            wave_start: 1,
            tiles_reached: 0,
            distance: 0,
        };
        search.patches.push(Patch::default());
        let (tile, bit) = locate(dock.cell, tiles_per_row);
        search.reach(tile, Facing::ALL.map(|facing| if facing == dock.facing { bit } else { 0 }));
        search.run(on_progress)?;
        search.patches.shrink_if_small();
        Some(Self {
            board: board.clone(),
            patches: search.patches,
            latest: search.latest,
            tiles_per_row,
        })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.patches.allocated_bytes()
            + size_of_val(&self.latest[..])
            + size_of_val(self.board.floor().tiles())
    }

    /// The fewest commands from `pose`, or `None` if there is no route.
    pub(super) fn get(&self, pose: Pose) -> Option<u32> {
        let (tile, bit) = locate(pose.cell, self.tiles_per_row);
        self.chain(tile)
            .find(|patch| patch.poses[pose.facing as usize] & bit != 0)
            .map(|patch| patch.distance)
    }

    /// The commands that lower [`ByTiles::get`] by one.
    pub(super) fn best_commands(&self, from: Pose) -> BestCommands {
        let Some(nearer) = self.get(from).and_then(|distance| distance.checked_sub(1)) else {
            return BestCommands::default();
        };
        BestCommands(RobotCommand::PREFERRED.map(|command| {
            command.fits(&self.board, from) && self.get(command.apply(from)) == Some(nearer)
        }))
    }

    /// The drive to the dock with no player in the way: each command, and the pose after it.
    pub(super) fn route(&self, mut pose: Pose) -> impl Iterator<Item = (RobotCommand, Pose)> {
        // The distance only falls, both along the drive and along a tile's chain. So each tile
        // keeps its place in its chain, and no patch is passed twice.
        let mut cursors = self.latest.clone();
        let mut is_at = move |pose: Pose, distance: u32| {
            let (tile, bit) = locate(pose.cell, self.tiles_per_row);
            let mut patch = &self.patches[cursors[tile] as usize];
            while patch.distance > distance {
                cursors[tile] = patch.earlier;
                patch = &self.patches[patch.earlier as usize];
            }
            patch.distance == distance && patch.poses[pose.facing as usize] & bit != 0
        };
        (0..self.get(pose).unwrap_or(0)).rev().map_while(move |nearer| {
            let leads_on = |command: &RobotCommand| {
                is_at(command.apply(pose), nearer) && command.fits(&self.board, pose)
            };
            let command = RobotCommand::PREFERRED.into_iter().find(leads_on)?;
            pose = command.apply(pose);
            Some((command, pose))
        })
    }

    /// For each distance up to the greatest, how many poses lie at most that far from the dock.
    pub(super) fn counts_within(&self) -> Vec<u32> {
        let poses = |patch: &Patch| patch.poses.iter().map(|cells| cells.count_ones()).sum::<u32>();
        let waves = self.patches.chunk_by(|a, b| a.distance == b.distance);
        let totals = waves.scan(0, |total, wave| {
            *total += wave.iter().map(poses).sum::<u32>();
            Some(*total)
        });
        totals.collect()
    }

    /// Calls `visit` with every pose that has a route, and its distance.
    pub(super) fn for_each(&self, mut visit: impl FnMut(Pose, u32)) {
        for tile in 0..self.latest.len() {
            for patch in self.chain(tile) {
                for facing in Facing::ALL {
                    cells_of(tile, patch.poses[facing as usize], self.tiles_per_row)
                        .for_each(|cell: Cell| visit(Pose::new(cell, facing), patch.distance));
                }
            }
        }
    }

    /// The patches of one tile, the farthest first.
    fn chain(&self, tile: usize) -> impl Iterator<Item = &Patch> {
        let mut index = self.latest[tile];
        std::iter::from_fn(move || {
            let patch = (index != END).then(|| &self.patches[index as usize]);
            index = patch?.earlier;
            patch
        })
    }
}

/// The working state of [`ByTiles::search_unless`].
struct TileSearch<'a> {
    floor: &'a [u64],
    tiles_per_row: usize,
    /// For each tile and facing, the floor cells that have not been reached.
    unseen: Buffer<[u64; 4]>,
    latest: Buffer<u32>,
    patches: Buffer<Patch>,
    /// The tiles of the wave that is being found, one for each patch from `wave_start` on.
    wave: Vec<usize>,
    wave_start: usize,
    tiles_reached: usize,
    distance: u32,
}

impl TileSearch<'_> {
    /// Spreads wave after wave. Returns `None` if it is called off, or if the waves are too thin.
    fn run(&mut self, on_progress: ProgressCallback) -> Option<()> {
        let mut spreading: Vec<usize> = Vec::new();
        while !self.wave.is_empty() {
            std::mem::swap(&mut spreading, &mut self.wave);
            let first = std::mem::replace(&mut self.wave_start, self.patches.len());
            self.distance += 1;
            if self.patches.len() > self.tiles_reached * MAX_PATCHES_PER_TILE {
                return None;
            }
            if self.distance.is_multiple_of(64) {
                on_progress(self.distance as usize).continue_value()?;
            }
            for (offset, tile) in spreading.drain(..).enumerate() {
                self.spread(tile, self.patches[first + offset].poses);
            }
        }
        Some(())
    }

    /// Reaches every pose from which one command leads into `poses`.
    fn spread(&mut self, tile: usize, poses: [u64; 4]) {
        let [north, east, south, west] = poses;
        let backed: [u64; 4] = [
            self.back_up(tile, Facing::North, north) | east | west,
            self.back_up(tile, Facing::East, east) | north | south,
            self.back_up(tile, Facing::South, south) | east | west,
            self.back_up(tile, Facing::West, west) | north | south,
        ];
        self.reach(tile, backed);
    }

    /// Finds the cells from which `go 1`, `go 2` or `go 3` leads to `cells`. It returns those
    /// inside the tile, and adds those in the tile behind to the wave.
    #[inline(always)]
    fn back_up(&mut self, tile: usize, facing: Facing, cells: u64) -> u64 {
        let behind = match facing {
            Facing::North => tile + self.tiles_per_row,
            Facing::East => tile - 1,
            Facing::South => tile - self.tiles_per_row,
            Facing::West => tile + 1,
        };
        let floor = self.floor[tile];
        let floor_behind = self.floor[behind];
        let mut inside = cells;
        let mut outside = 0;
        for _ in 0..3 {
            let (stays, leaves) = step_back(facing, inside);
            outside |= (leaves | step_back(facing, outside).0) & floor_behind;
            inside |= stays & floor;
        }
        let fresh = outside & self.unseen[behind][facing as usize];
        if fresh != 0 {
            self.unseen[behind][facing as usize] ^= fresh;
            self.patch_for(behind).poses[facing as usize] |= fresh;
        }
        inside
    }

    /// Adds to the wave those of `poses` that have not been reached before.
    #[inline(always)]
    fn reach(&mut self, tile: usize, poses: [u64; 4]) {
        let unseen = &mut self.unseen[tile];
        let fresh: [u64; 4] = std::array::from_fn(|facing| poses[facing] & unseen[facing]);
        if fresh != [0; 4] {
            *unseen = std::array::from_fn(|facing| unseen[facing] ^ fresh[facing]);
            let found = &mut self.patch_for(tile).poses;
            *found = std::array::from_fn(|facing| found[facing] | fresh[facing]);
        }
    }

    /// The tile's patch in the wave that is being found. It is added if the tile has none yet.
    #[inline(always)]
    fn patch_for(&mut self, tile: usize) -> &mut Patch {
        let latest = &mut self.latest[tile];
        if (*latest as usize) < self.wave_start {
            let earlier = std::mem::replace(latest, self.patches.len() as u32);
            self.patches.push(Patch { poses: [0; 4], distance: self.distance, earlier });
            self.wave.push(tile);
            self.tiles_reached += usize::from(earlier == END);
        }
        &mut self.patches[*latest as usize]
    }
}

/// Moves `cells` one step against `facing`. Returns those that stay in the tile, and those that
/// leave it, as cells of the tile behind.
#[inline(always)]
fn step_back(facing: Facing, cells: u64) -> (u64, u64) {
    match facing {
        Facing::North => (cells << 8, cells >> 56),
        Facing::East => ((cells & !LEFT_COLUMN) >> 1, (cells & LEFT_COLUMN) << 7),
        Facing::South => (cells >> 8, cells << 56),
        Facing::West => ((cells & !RIGHT_COLUMN) << 1, (cells & RIGHT_COLUMN) >> 7),
    }
}
