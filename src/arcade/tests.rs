use super::*;
use crate::rules::{Cell, Keypad, Outcome};
use crate::sim::{Order, Simulation};
use crate::testing::{crazies_of, level};

#[test]
fn waves_grow_to_forty_on_the_board_of_bsd_robots() {
    for (waves_cleared, crazies) in [(0, 10), (1, 20), (2, 30), (3, 40), (9, 40)] {
        let wave = Run { waves_cleared, ..Run::new("seed") }.wave();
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
    let run = Run::new("pinned");
    let start = run.wave().start;
    assert_eq!((start.player, crazies_of(&start)[0]), (Some(Cell::new(15, 31)), Cell::new(0, 31)));
    assert_eq!(run.order(Action::Teleport, &start), Order::Teleport(Cell::new(4, 22)));
}

#[test]
fn a_teleport_lands_on_a_free_cell() {
    let mut run = Run { waves_cleared: 5, ..Run::new("crowded") };
    let start = run.wave().start;
    for _ in 0..300 {
        assert!(
            matches!(run.order(Action::Teleport, &start), Order::Teleport(cell) if !start.is_taken(cell))
        );
        run.actions.push(Action::Teleport);
    }
}

#[test]
fn each_one_destroyed_scores_ten_and_one_more_in_a_last_stand() {
    for (action, score) in [(Action::Step(Keypad::Stay), 20), (Action::Stand, 22)] {
        let mut game = Simulation::new(&level(&["R...", "...I", "R..."], "wrecks = true"));
        let mut run = Run::new("any");
        assert_eq!(run.play(&mut game, action), Some(Outcome::Won));
        assert_eq!((run.score, run.waves_cleared), (score, 1));
    }
}

#[test]
fn the_seed_and_the_actions_replay_a_run() {
    let played = autoplay("replayed");
    let mut run = Run::new("replayed");
    let mut game = Simulation::new(&run.wave());
    let symbols = played.actions.iter().map(|action| action.symbol());
    let outcome = symbols
        .map(|symbol| run.play(&mut game, Action::from_symbol(symbol).unwrap()))
        .collect::<Vec<_>>()
        .pop();
    assert_eq!((run, outcome), (played.clone(), Some(Some(Outcome::Caught))));
    let symbols: String = played.actions.iter().map(|action| action.symbol()).collect();
    let (again, waves) = Run::replay("replayed", &symbols);
    assert_eq!((&again, waves.len() as u32), (&played, played.waves_cleared + 1));
    assert_eq!(
        played.actions.last(),
        Some(&Action::Teleport),
        "only a teleport ever kills the autoplayer"
    );
}

#[test]
fn the_autoplayer_clears_a_median_of_four_waves() {
    let mut waves: Vec<u32> =
        (0..15).map(|game| autoplay(&format!("median-{game}")).waves_cleared).collect();
    waves.sort_unstable();
    assert!(waves[7] >= 4, "{waves:?}");
}
