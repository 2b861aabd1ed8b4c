//! Criterion benchmarks of the planner, a turn, undo, the solver and the generator.

mod common;

use common::{Map, endless_level};
use crazy_arduino::internals::BenchLevel;
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    for (kind, map) in Map::kinds(257) {
        let level = BenchLevel::read(&map.as_1726());
        criterion.bench_function(&format!("plan/{kind}"), |bencher| bencher.iter(|| level.plan()));
        criterion.bench_function(&format!("plan/{kind}/pathfinding"), |bencher| {
            bencher.iter(|| map.peer_plan())
        });
    }
    let input: String = Map::scattered(1024, 20).as_1726();
    criterion.bench_function("read/1024", |bencher| bencher.iter(|| BenchLevel::read(&input)));

    let mut game = BenchLevel::read(&endless_level(256, 100)).after_staying(100_000);
    criterion.bench_function("undo/100000", |bencher| {
        bencher.iter(|| [99_967, 99_968].map(|turn| game.seek(turn)))
    });
    criterion.bench_function("turn/100", |bencher| bencher.iter(|| game.stay()));

    for id in ["classic-hard-1", "escort-hard-1"] {
        let level = BenchLevel::generate(id);
        criterion.bench_function(&format!("generate/{id}"), |bencher| {
            bencher.iter(|| BenchLevel::generate(id))
        });
        criterion.bench_function(&format!("solve/{id}"), |bencher| bencher.iter(|| level.solve()));
    }
    criterion.final_summary();
}
