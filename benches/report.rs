//! Prints the figures of docs/performance.md that need no window. `scripts/bench` runs it as
//! `report GAME FOLDER [BASELINE]`, and it leaves its inputs in FOLDER.

mod common;

use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{Map, baseline, chase_input, endless_level, hopeless_level};
use crazy_arduino::internals::BenchLevel;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match &arguments[..] {
        [only] if only == "baseline" => baseline::judge().expect("standard input can be read"),
        [game, folder, other @ ..] => {
            let bench = Bench { game: game.into(), folder: folder.into() };
            bench.against_baselines(other.first());
            bench.growth();
            bench.inputs_for_the_script();
            bench.solver();
            audits();
            planner();
            waits();
            generator();
        }
        _ => println!("Run scripts/bench for the report."),
    }
}

/// How long `work` takes.
fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}

/// The medians of two pieces of work that take turns, so that both meet the same noise.
fn side_by_side<A, B>(mut first: impl FnMut() -> A, mut second: impl FnMut() -> B) -> (f64, f64) {
    let (first, second): (Vec<f64>, Vec<f64>) =
        (0..31).map(|_| (milliseconds(&mut first), milliseconds(&mut second))).unzip();
    (percentile(first, 50), percentile(second, 50))
}

/// Runs a program on an input file, and returns its output.
fn run(program: &Path, argument: &str, input: &Path) -> Vec<u8> {
    let stdin = File::open(input).expect("the input was written");
    let output = Command::new(program)
        .arg(argument)
        .stdin(stdin)
        .stderr(Stdio::inherit())
        .output()
        .expect("the program starts");
    assert!(
        output.status.success()
            && !output.stdout.starts_with(b"kraj")
            && !output.stdout.starts_with(b"-1"),
        "a benchmark ended early"
    );
    output.stdout
}

/// The benchmarks that run the program itself, or leave inputs for `scripts/bench`.
struct Bench {
    /// The program.
    game: PathBuf,
    /// Where the inputs are written.
    folder: PathBuf,
}

impl Bench {
    fn write(&self, name: &str, text: String) -> PathBuf {
        let path = self.folder.join(name);
        fs::write(&path, text).expect("the folder can be written to");
        path
    }

    /// Times `judge` against a plain contest solution, and against `other` if it is given.
    fn against_baselines(&self, other: Option<&String>) {
        let inputs = [
            (
                "1726, a diagonal corridor that fills 1025x1025",
                self.write("corridor.in", Map::staircases(1025).as_1726()),
            ),
            (
                "1726, 2048x2048, 20% walls",
                self.write("robot.in", Map::scattered(2048, 20).as_1726()),
            ),
            (
                "8972, 2048x2048, 100,000 crazy, 600 turns",
                self.write("chase.in", chase_input(2048, 100_000, 600, 610)),
            ),
        ];
        let this = std::env::current_exe().expect("a program has a path");
        for (name, input) in &inputs {
            for (peer, program) in [("Rust baseline", this.clone())]
                .into_iter()
                .chain(other.map(|path| ("given baseline", path.into())))
            {
                assert!(
                    run(&self.game, "judge", input) == run(&program, "baseline", input),
                    "the answers differ"
                );
                let (ours, theirs) = side_by_side(
                    || run(&self.game, "judge", input),
                    || run(&program, "baseline", input),
                );
                println!(
                    "judge {name}: {:.2}x the time of the {peer} ({ours:.0} ms, {theirs:.0} ms)",
                    ours / theirs
                );
            }
        }
    }

    /// Times `judge` on an input and on one ten times as large.
    fn growth(&self) {
        let pairs: [(&str, String, String); 3] = [
            ("cells", Map::scattered(648, 20).as_1726(), Map::scattered(2048, 20).as_1726()),
            ("crazy", chase_input(2048, 30_000, 300, 310), chase_input(2048, 300_000, 300, 310)),
            ("turns", chase_input(100, 0, 100_000, 0), chase_input(100, 0, 1_000_000, 0)),
        ];
        for (what, small, large) in pairs {
            let small = self.write(&format!("{what}-1x.in"), small);
            let large = self.write(&format!("{what}-10x.in"), large);
            let (small, large) = side_by_side(
                || run(&self.game, "judge", &small),
                || run(&self.game, "judge", &large),
            );
            println!(
                "judge with 10x the {what}: {:.1}x the time ({small:.0} ms, {large:.0} ms)",
                large / small
            );
        }
    }

    /// Times the solver on levels with more and more parts. `scripts/bench` measures the memory of
    /// the same searches.
    fn solver(&self) {
        const POSITIONS: usize = 50_000;
        let levels = [
            ("plain", 24, 0, 0),
            ("parts", 24, 3, 3),
            ("gates-10x", 24, 30, 3),
            ("crates-10x", 24, 3, 30),
            ("cells-10x", 76, 3, 3),
        ];
        let usual = BenchLevel::read(&hopeless_level(24, 3, 3));
        for (name, side, gates, crates) in levels {
            let text = hopeless_level(side, gates, crates);
            let level = BenchLevel::read(&text);
            self.write(&format!("solver-{name}.toml"), text);
            assert!(level.search(POSITIONS), "{name} has too few positions");
            let (time, usual) =
                side_by_side(|| level.search(POSITIONS), || usual.search(POSITIONS));
            println!(
                "solver, {name}: {:.2} million positions a second, {:.2}x the time with parts",
                POSITIONS as f64 / time / 1000.0,
                time / usual
            );
        }
    }

    fn inputs_for_the_script(&self) {
        self.write("limit-staircases.in", Map::staircases(2048).as_1726());
        self.write("limit-serpentine.in", Map::serpentine(2048).as_1726());
        self.write("limit-crazy.in", chase_input(2048, 1_000_000, 100, 110));
        self.write("frame-crowd.in", chase_input(200, 10_000, 0, 3));
        self.write("attempt-small.in", chase_input(64, 1, 0, 20));
        for crazies in 1..=5 {
            self.write(&format!("attempt-large-{crazies}.in"), chase_input(2048, crazies, 0, 60));
        }
        self.write("frame-search.in", Map::scattered(1024, 20).as_1726());
    }
}

/// Times the robot's search against that of the pathfinding crate.
fn planner() {
    let times = |map: &Map| {
        let level = BenchLevel::read(&map.as_1726());
        assert!(level.plan() == map.peer_plan() && level.plan() > 0, "the answers differ");
        side_by_side(|| level.plan(), || map.peer_plan())
    };
    for (kind, map) in Map::kinds(513).iter().filter(|(kind, _)| *kind != "maze") {
        let (ours, theirs) = times(map);
        println!(
            "planner, {kind} 513x513: {:.1}x faster than pathfinding::bfs ({ours:.1} ms, {theirs:.1} ms)",
            theirs / ours
        );
    }
    // The peer stops at the goal, which in a maze it meets early or late by luck.
    let ratios: Vec<f64> = (0..9)
        .map(|seed| times(&Map::maze(513, seed)))
        .map(|(ours, theirs)| theirs / ours)
        .collect();
    let [least, median] = [1, 50].map(|percent| percentile(ratios.clone(), percent));
    println!("planner, nine mazes 513x513: median {median:.1}x faster, least {least:.1}x");
    let levels = Map::kinds(101).map(|(_, map)| BenchLevel::read(&map.as_1726()));
    let slowest: f64 =
        levels.iter().map(|level| side_by_side(|| level.plan(), || ()).0).fold(0.0, f64::max);
    println!(
        "planning again, 101x101, slowest kind: {:.3} of a 60 Hz frame ({slowest:.2} ms)",
        slowest * 0.06
    );
}

fn campaign() -> Vec<BenchLevel> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels"))
        .into_iter()
        .flatten()
        .flatten()
        .filter(|folder| folder.file_name() != "archive")
        .flat_map(|world| fs::read_dir(world.path()).into_iter().flatten().flatten());
    let read = |file: fs::DirEntry| fs::read_to_string(file.path()).expect("a level can be read");
    files.map(|file| BenchLevel::read(&read(file))).collect()
}

/// Times a whole audit against the solver's first positions, on the levels that have enough of them.
fn audits() {
    const POSITIONS: usize = 5_000;
    let ratio = |level: &BenchLevel| {
        let mut audited = 0;
        let audit = milliseconds(|| audited = level.audit());
        let search = side_by_side(|| level.search(POSITIONS), || ()).0;
        (audited as f64 / audit) / (POSITIONS as f64 / search)
    };
    let ratios: Vec<_> =
        campaign().iter().filter(|level| level.search(POSITIONS)).map(ratio).collect();
    let [least, median] = [1, 50].map(|percent| percentile(ratios.clone(), percent));
    println!(
        "audit, positions a second on {} levels: median {median:.2}x the solver's, least {least:.2}x",
        ratios.len()
    );
}

/// Times what a player waits for: a hint, a turn and an undo.
fn waits() {
    let levels = campaign();
    println!(
        "hint at the start of a campaign level, slowest: {:.0} ms",
        percentile(levels.iter().map(|level| milliseconds(|| level.solve())).collect(), 100)
    );
    let hints: Vec<_> =
        levels.iter().flat_map(BenchLevel::hints_in_mid_game).map(milliseconds).collect();
    println!(
        "hint in mid-game, 99th percentile of {}: {:.2} of a 60 Hz frame",
        hints.len(),
        percentile(hints.clone(), 99) * 0.06
    );

    let mut games =
        [64, 2048].map(|side| BenchLevel::read(&endless_level(side, 30)).after_staying(100_000));
    let [small, large] = &mut games;
    let (small, large) = side_by_side(
        || (0..1000).for_each(|_| small.stay()),
        || (0..1000).for_each(|_| large.stay()),
    );
    println!(
        "a turn on 1024x the area: {:.2}x the time ({small:.1} us, {large:.1} us)",
        large / small
    );
    let undos: Vec<f64> =
        (99_000..100_000).rev().map(|turn| milliseconds(|| games[1].seek(turn))).collect();
    println!(
        "undo after 100,000 turns on 2048x2048, 99th percentile: {:.2} ms",
        percentile(undos, 99)
    );
}

/// Times the generator of each mode, and measures how often a random player wins its levels.
fn generator() {
    for mode in ["classic", "escort", "maze", "circuit", "puzzle"] {
        for difficulty in ["easy", "medium", "hard"] {
            let mut rate: f64 = 0.0;
            let measure = |seed: usize| {
                let mut level: Option<BenchLevel> = None;
                let time = milliseconds(|| {
                    level = Some(BenchLevel::generate(&format!("{mode}-{difficulty}-{seed}")))
                });
                rate += level.map_or(0.0, |level| level.random_win_rate(200)) / 3.0;
                time
            };
            let times: Vec<_> = (0..300).map(measure).collect();
            let slow = percentile(times.clone(), 99);
            let median = percentile(times, 50);
            println!(
                "generate {mode}-{difficulty}: median {median:.0} ms, 99th percentile {slow:.0} ms; a random player wins {rate:.2}%"
            );
        }
    }
}
