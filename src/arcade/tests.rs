//! Tests of Arcade's waves, score, teleports and autoplayer.

use super::*;
use crate::rules::{Cell, Keypad, Kind, Outcome};
use crate::sim::{Order, Simulation};
use crate::testing::{crazies_of, level};

#[test]
fn waves_grow_to_forty_on_the_board_of_bsd_robots() {
    for (waves_cleared, crazies) in [(0, 10), (1, 20), (2, 30), (3, 40), (9, 40)] {
        let wave = Run { waves_cleared, ..Run::new(Variant::Bsd, "seed") }.wave();
        let mut cells = crazies_of(&wave.start);
        cells.dedup();
        assert_eq!((wave.board.rows(), wave.board.cols(), cells.len()), (22, 59, crazies));
        assert!(
            wave.wreck_rule
                && !wave.board.has_walls()
                && !cells.contains(&wave.start.player.unwrap())
        );
    }
}

#[test]
fn a_seed_means_the_same_run_in_every_release() {
    let run = Run::new(Variant::Bsd, "pinned");
    let start = run.wave().start;
    assert_eq!((start.player, crazies_of(&start)[0]), (Some(Cell::new(15, 31)), Cell::new(0, 31)));
    assert_eq!(run.order(Action::Teleport, &start), Some(Order::Teleport(Cell::new(4, 22))));
}

#[test]
fn a_teleport_lands_on_a_free_cell() {
    let mut run = Run { waves_cleared: 5, ..Run::new(Variant::Bsd, "crowded") };
    let start = run.wave().start;
    for _ in 0..300 {
        assert!(
            matches!(run.order(Action::Teleport, &start), Some(Order::Teleport(cell)) if !start.is_taken(cell))
        );
        run.actions.push(Action::Teleport);
    }
}

#[test]
fn each_one_destroyed_scores_ten_and_one_more_in_a_last_stand() {
    for (action, score) in [(Action::Step(Keypad::Stay), 20), (Action::Stand, 22)] {
        let mut game = Simulation::new(&level(&["R...", "...I", "R..."], "wrecks = true"));
        let mut run = Run::new(Variant::Bsd, "any");
        assert_eq!(run.play(&mut game, action), Some(Outcome::Won));
        assert_eq!((run.score, run.waves_cleared), (score, 1));
    }
}

#[test]
fn the_seed_and_the_actions_replay_a_run() {
    let played = autoplay(Variant::Bsd, "replayed", 12);
    let mut run = Run::new(Variant::Bsd, "replayed");
    let mut game = Simulation::new(&run.wave());
    let symbols = played.actions.iter().map(|action| action.symbol());
    let outcome = symbols
        .map(|symbol| run.play(&mut game, Action::from_symbol(symbol).unwrap()))
        .collect::<Vec<_>>()
        .pop();
    assert_eq!((run, outcome), (played.clone(), Some(Some(Outcome::Caught))));
    let symbols: String = played.actions.iter().map(|action| action.symbol()).collect();
    let (again, waves) = Run::replay(Variant::Bsd, "replayed", &symbols);
    assert_eq!((&again, waves.len() as u32), (&played, played.waves_cleared + 1));
    assert_eq!(
        played.actions.last(),
        Some(&Action::Teleport),
        "only a teleport ever kills the autoplayer"
    );
}

#[test]
fn the_autoplayer_clears_a_median_of_four_waves() {
    let mut waves: Vec<u32> = (0..15)
        .map(|game| autoplay(Variant::Bsd, &format!("median-{game}"), 12).waves_cleared)
        .collect();
    waves.sort_unstable();
    assert!(waves[7] >= 4, "{waves:?}");
}

/// A run in which `actions` were played on a board that is drawn by hand.
fn played(variant: Variant, rows: &[&str], actions: &str) -> Run {
    let mut game = Simulation::new(&level(rows, "wrecks = true\npush_wrecks = true"));
    let mut run = Run::new(variant, "any");
    actions
        .chars()
        .for_each(|symbol| _ = run.play(&mut game, Action::from_symbol(symbol).unwrap()).unwrap());
    run
}

#[test]
fn a_last_stand_that_is_lost_pays_no_bonus() {
    assert_eq!(played(Variant::Bsd, &["R.......", "...I...R", "R......."], "SSSS").score, 20);
}

#[test]
fn each_kind_deals_its_army_around_a_player_who_can_stay() {
    for (variant, plain, fast) in [
        (Variant::Safe, 10, 0),
        (Variant::Overclocked, 8, 2),
        (Variant::OverclockedEasy, 8, 2),
        (Variant::Nightmare, 2, 8),
    ] {
        for (waves_cleared, times) in [(0, 1), (6, 7), (500, 67)] {
            let wave = Run { waves_cleared, ..Run::new(variant, "seed") }.wave();
            let count = |kind| wave.start.pieces.cells(kind).count();
            assert_eq!((count(Kind::Crazy), count(Kind::Fast)), (plain * times, fast * times));
            assert_eq!(
                (wave.board.rows(), wave.board.cols(), wave.start.player),
                (30, 45, Some(Cell::new(15, 22)))
            );
            assert_eq!(wave.push_wrecks, fast > 0);
            assert!(
                !Simulation::new(&wave).play(Order::Step(Keypad::Stay)).unwrap().outcome.is_lost()
            );
        }
    }
}

#[test]
fn a_fast_one_scores_twice_and_so_does_a_crush() {
    assert_eq!(played(Variant::Overclocked, &["I*.F"], "5").score, 20);
    assert_eq!(played(Variant::Overclocked, &["I*R"], "6").score, 20);
    assert_eq!(played(Variant::Overclocked, &["I*F"], "6").score, 40);
}

#[test]
fn only_a_last_stand_earns_safe_teleports_and_ten_at_most_are_held() {
    let rows = ["I*RF"];
    for (variant, waited, stood) in [
        (Variant::Safe, 0, 3),
        (Variant::Overclocked, 1, 4),
        (Variant::OverclockedEasy, 3, 6),
        (Variant::Nightmare, 2, 3),
    ] {
        assert_eq!(
            ["5", "S"].map(|action| played(variant, &rows, action).safe_teleports),
            [waited, stood],
            "{variant:?}"
        );
    }
    assert_eq!(played(Variant::Nightmare, &rows, "S").credit, 1);
    assert_eq!(played(Variant::Safe, &["I*RRRRRRRRRRRR"], "SSSSSSSSSSSS").safe_teleports, 10);
}

#[test]
fn a_safe_teleport_is_survived_and_costs_one_unless_no_cell_is_safe() {
    for seed in 0..20 {
        let mut run = Run { waves_cleared: 20, ..Run::new(Variant::Nightmare, &seed.to_string()) };
        let mut game = Simulation::new(&run.wave());
        assert_eq!(
            (run.play(&mut game, Action::SafeTeleport), run.safe_teleports),
            (Some(Outcome::Playing), 0)
        );
        assert_eq!(run.play(&mut game, Action::SafeTeleport), None);
    }
    let mut run = Run::new(Variant::Overclocked, "packed");
    let mut wave = run.wave();
    wave.start.pieces =
        crate::testing::crazies_on(wave.board.cells().filter(|cell| cell.col % 2 == 1));
    assert_eq!(
        (run.play(&mut Simulation::new(&wave), Action::SafeTeleport), run.safe_teleports),
        (None, 1)
    );
}

#[test]
fn the_autoplayer_pushes_stands_and_teleports_safely_and_its_run_replays() {
    let run = autoplay(Variant::Nightmare, "all of it", 12);
    let symbols: String = run.actions.iter().map(|action| action.symbol()).collect();
    let (again, waves) = Run::replay(run.variant, &run.seed, &symbols);
    assert!(again == run && symbols.contains('S') && symbols.contains('X'), "{symbols}");
    let pushes = |(wave, orders): &(_, Vec<Order>)| {
        let mut game = Simulation::new(wave);
        orders.iter().any(|&order| {
            game.report(order).unwrap().moves().any(|(_, piece, _)| piece.kind == Kind::Wreck)
        })
    };
    assert!(waves.iter().any(pushes));
}
