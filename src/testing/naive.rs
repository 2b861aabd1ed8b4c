//! The whole game, parts and all, played the slow and plain way with no code from `rules`.

use std::collections::{BTreeMap, HashMap, VecDeque};

/// Row and column.
pub(crate) type Spot = (i16, i16);

/// Where the robot is, and the step that `go 1` takes.
pub(crate) type Stance = (Spot, Spot);

#[derive(Clone, Debug, Default)]
pub(crate) struct Naive {
    /// Every cell but the walls: `.`, or the symbol of its button or gate.
    floor: BTreeMap<Spot, char>,
    dock: Option<Stance>,
    wreck_rule: bool,
    push_wrecks: bool,
    pub(crate) player: Spot,
    pub(crate) robot: Option<Stance>,
    pub(crate) pieces: Vec<(Spot, char)>,
    pub(crate) shut: Vec<Spot>,
}

fn plus(spot: Spot, step: Spot) -> Spot {
    (spot.0 + step.0, spot.1 + step.1)
}

fn is_crazy(symbol: char) -> bool {
    "RFS".contains(symbol)
}

impl Naive {
    pub(crate) fn new(map: &str, trip: Option<[Stance; 2]>, wreck_rules: [bool; 2]) -> Self {
        let [wreck_rule, push_wrecks] = wreck_rules;
        let (robot, dock) = trip.map(|[robot, dock]| (robot, dock)).unzip();
        let mut game = Self { robot, dock, wreck_rule, push_wrecks, ..Self::default() };
        for (row, line) in (0..).zip(map.lines()) {
            for (col, symbol) in (0..).zip(line.chars()).filter(|&(_, symbol)| symbol != '#') {
                let is_fixed = ".123ABCXYZ".contains(symbol);
                game.floor.insert((row, col), if is_fixed { symbol } else { '.' });
                match symbol {
                    'I' => game.player = (row, col),
                    _ if !is_fixed => game.pieces.push(((row, col), symbol)),
                    _ => {}
                }
            }
        }
        game.move_gates();
        game
    }

    fn has(&self, spot: Spot, symbols: &str) -> bool {
        self.pieces.iter().any(|&(at, symbol)| at == spot && symbols.contains(symbol))
    }

    fn has_robot(&self, spot: Spot) -> bool {
        self.robot.is_some_and(|robot| robot.0 == spot)
    }

    fn is_open(&self, spot: Spot) -> bool {
        self.floor.contains_key(&spot) && !self.shut.contains(&spot) && !self.has(spot, "O")
    }

    fn destroy(&mut self, spot: Spot) {
        self.pieces.retain(|&(at, symbol)| at != spot || !is_crazy(symbol));
    }

    /// The outcome of a turn, or `None` if the key is refused.
    pub(crate) fn play(&mut self, digit: char) -> Option<&'static str> {
        let number = digit as i16 - '1' as i16;
        self.step((1 - number / 3, number % 3 - 1))?;
        self.drive();
        for (at, symbol) in &mut self.pieces {
            let is_near = (at.0 - self.player.0).abs() <= 2 && (at.1 - self.player.1).abs() <= 2;
            if *symbol == 'S' && is_near {
                *symbol = 'R';
            }
        }
        for movers in ["RF", "F"] {
            let chased =
                |&(at, symbol)| (if movers.contains(symbol) { self.chase(at) } else { at }, symbol);
            self.pieces = self.pieces.iter().map(chased).collect();
            if let lost @ Some(_) = self.collide() {
                return lost;
            }
        }
        self.move_gates();
        self.pieces.sort_unstable();
        let is_clear = !self.pieces.iter().any(|&(_, symbol)| is_crazy(symbol));
        Some(if is_clear && self.robot == self.dock { "Won" } else { "Playing" })
    }

    fn step(&mut self, step: Spot) -> Option<()> {
        let (to, beyond) = (plus(self.player, step), plus(plus(self.player, step), step));
        let is_free = |spot| self.is_open(spot) && !self.has(spot, "*") && !self.has_robot(spot);
        if self.has(to, if self.push_wrecks { "O*" } else { "O" }) {
            is_free(beyond).then_some(())?;
            self.destroy(beyond);
            self.pieces.iter_mut().find(|(at, _)| *at == to)?.0 = beyond;
        } else if !is_free(to) {
            return None;
        }
        self.player = to;
        Some(())
    }

    /// Where each possible command ends, in the robot's order of choice, with the cells that it enters.
    fn commands(&self, (at, ahead): Stance) -> Vec<(Stance, Vec<Spot>)> {
        let cells = (1..=3).map(|count| plus(at, (count * ahead.0, count * ahead.1)));
        let cells: Vec<Spot> = cells.take_while(|&spot| self.is_open(spot)).collect();
        let goes = (0..cells.len()).rev().map(|last| ((cells[last], ahead), cells[..=last].into()));
        let turns = [(-ahead.1, ahead.0), (ahead.1, -ahead.0)].map(|to| ((at, to), Vec::new()));
        goes.chain(turns).collect()
    }

    fn commands_to_dock(&self, from: Stance) -> Option<usize> {
        let (mut counts, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(stance) = queue.pop_front() {
            for (next, _) in self.commands(stance) {
                if !counts.contains_key(&next) {
                    counts.insert(next, counts[&stance] + 1);
                    queue.push_back(next);
                }
            }
        }
        counts.get(&self.dock?).copied()
    }

    fn drive(&mut self) -> Option<()> {
        let fewer = self.commands_to_dock(self.robot?)?.checked_sub(1)?;
        let (to, cells) = self.commands(self.robot?).into_iter().find(|(to, cells)| {
            !cells.contains(&self.player) && self.commands_to_dock(*to) == Some(fewer)
        })?;
        cells.into_iter().for_each(|spot| self.destroy(spot));
        self.robot = Some(to);
        Some(())
    }

    fn chase(&self, from: Spot) -> Spot {
        let gap = (self.player.0 - from.0, self.player.1 - from.1);
        let (down, right) = (gap.0.signum(), gap.1.signum());
        let mut tries = vec![(down, right), (down, 0), (0, right)];
        if gap.1.abs() > gap.0.abs() {
            tries.swap(1, 2);
        }
        let steps = tries.into_iter().filter(|&step| step != (0, 0));
        steps.map(|step| plus(from, step)).find(|&to| self.is_open(to)).unwrap_or(from)
    }

    fn collide(&mut self) -> Option<&'static str> {
        if self.has(self.player, "RFS") {
            return Some("Caught");
        }
        match self.robot {
            Some((at, _)) if self.robot == self.dock => self.destroy(at),
            Some((at, _)) if self.has(at, "RFS") => return Some("Wrecked"),
            _ => {}
        }
        for (spot, _) in self.pieces.clone() {
            if self.pieces.iter().filter(|&&(at, _)| at == spot).count() > 1 {
                self.destroy(spot);
                if self.wreck_rule && !self.has(spot, "*") {
                    self.pieces.push((spot, '*'));
                }
            }
        }
        None
    }

    fn move_gates(&mut self) {
        let props = |spot| self.player == spot || self.has_robot(spot) || self.has(spot, "O*");
        let is_held = |button: u8| {
            let mut all = self.floor.iter().filter(|&(_, &symbol)| symbol == char::from(button));
            all.any(|(&spot, _)| props(spot) || self.has(spot, "RFS"))
        };
        let shuts = |symbol: u8| match symbol {
            b'A'..=b'C' => !is_held(symbol - b'A' + b'1'),
            b'X'..=b'Z' => is_held(symbol - b'X' + b'1'),
            _ => false,
        };
        let gates = self.floor.iter().filter(|&(&at, &symbol)| shuts(symbol as u8) && !props(at));
        self.shut = gates.map(|(&at, _)| at).collect();
        self.shut.clone().into_iter().for_each(|spot| self.destroy(spot));
    }
}
