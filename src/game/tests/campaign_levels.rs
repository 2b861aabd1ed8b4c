//! The standard that the campaign's levels are held to.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use super::harness::{campaign, worlds};
use super::play::shortest_win;
use crate::formats::{write_code, write_map};
use crate::game::levels::PackLevel;
use crate::rules::{Kind, Level, Lookahead, Position, StayingOutcome, TurnEvent};
use crate::search::{Audit, Budget, Need, Rating, audit, needless, rate};
use crate::task::IGNORE_PROGRESS;
use crate::testing::keys;

/// A level of the campaign, with its figures.
struct Measured {
    entry: &'static PackLevel,
    rating: Rating,
    audit: Audit,
}

impl Measured {
    fn is_fair(&self) -> bool {
        self.audit.is_fair()
    }

    fn aims_the_robot(&self) -> bool {
        self.audit.always.contains(TurnEvent::Detour) || self.audit.always.contains(TurnEvent::Call)
    }

    fn is_machine(&self) -> bool {
        self.is_fair() && self.rating.par >= 20 && self.audit.always.iter().count() >= 4
    }
}

static MEASURED: LazyLock<Vec<Measured>> = LazyLock::new(|| {
    let measure = |entry: &'static PackLevel| Measured {
        entry,
        rating: rate(&entry.level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap(),
        audit: audit(&entry.level, Budget::DEFAULT, IGNORE_PROGRESS).unwrap(),
    };
    campaign().into_iter().map(measure).collect()
});

fn main_line() -> Vec<&'static Measured> {
    MEASURED.iter().filter(|measured| !measured.entry.is_optional).collect()
}

/// Which of gates, sleepers, a siding, crates and fast ones it has.
fn parts_of(level: &Level) -> [bool; 5] {
    [
        level.circuit.has_gates(),
        level.has(Kind::Sleeper),
        level.siding.is_some(),
        level.has(Kind::Crate),
        level.has(Kind::Fast),
    ]
}

/// The turns of a shortest win that begin with no crazy Arduino left.
fn turns_after_the_last_crazy(level: &Level) -> usize {
    let open = level.distances();
    let mut lookahead = Lookahead::new(level, open.as_ref());
    let mut position = level.start.clone();
    let mut turns = 0;
    for key in keys(&shortest_win(level)) {
        turns += usize::from(position.crazies_left() == 0);
        position = lookahead.report(&position, key).unwrap().0;
    }
    turns
}

#[test]
fn no_level_has_a_way_round_its_crux_or_anything_needless() {
    for Measured { entry, rating, audit } in MEASURED.iter() {
        let (level, key) = (&*entry.level, &entry.key);
        assert_eq!(level.par, Some(rating.par), "{key}");
        assert!(!level.crux.is_empty(), "{key}");
        assert_eq!(audit.cooks, [], "{key}");
        assert_eq!(needless(level, rating, Budget::DEFAULT, IGNORE_PROGRESS), [], "{key}");
        assert_eq!(rating.needs.len(), parts_of(level).iter().filter(|&&has| has).count(), "{key}");
        assert!(level.board.rows() <= 13 && level.board.cols() <= 19, "{key}");
    }
}

#[test]
fn no_level_wins_itself_or_drags_on_once_it_is_clear() {
    for Measured { entry, rating, .. } in MEASURED.iter() {
        let (level, key) = (&*entry.level, &entry.key);
        let staying =
            Lookahead::new(level, level.distances().as_ref()).stay(&level.start, u32::MAX);
        assert_eq!(staying, StayingOutcome::Fails, "{key}");
        assert!(rating.waiting <= 2 && turns_after_the_last_crazy(level) <= 4, "{key}");
    }
}

/// `cargo test the_campaign_meets -- --nocapture` shows the table.
#[test]
fn the_campaign_meets_its_figures() {
    let main = main_line();
    let on_main = |test: fn(&Measured) -> bool| main.iter().filter(|level| test(level)).count();
    let robots: Vec<_> = main.iter().map(|level| level.entry.level.start.robot).collect();
    let with_robot = robots.iter().flatten().count();
    let runs_without = robots.split(Option::is_some).map(<[_]>::len);
    let in_first_column = robots.iter().flatten().filter(|robot| robot.cell.col == 0).count();
    let first_aiming = 1 + main.iter().position(|level| level.aims_the_robot()).unwrap();
    let needing_siding = MEASURED.iter().filter(|level| level.rating.needs.contains(&Need::Siding));
    let at_least = |least| least..=usize::MAX;
    let table = [
        ("Levels on the main line", main.len(), at_least(64)),
        ("Optional levels", MEASURED.len() - main.len(), at_least(40)),
        ("Main line: fair", on_main(Measured::is_fair), at_least(main.len())),
        (
            "Main line: fair, with foresight 7 or more",
            on_main(|level| level.is_fair() && level.rating.foresight >= 7),
            at_least(28),
        ),
        (
            "Main line: every win has a detour or a call",
            on_main(Measured::aims_the_robot),
            at_least(32),
        ),
        ("Main line: the first such level", first_aiming, 1..=5),
        ("Main line: with the robot", with_robot, at_least((4 * main.len()).div_ceil(5))),
        ("Main line: the longest run without it", runs_without.max().unwrap(), 0..=2),
        ("Main line: robots that start in column 1", in_first_column, 0..=with_robot / 2),
        ("Levels that need the siding", needing_siding.count(), at_least(18)),
        ("Main line: machines", on_main(Measured::is_machine), at_least(10)),
    ];
    for (name, figure, _) in &table {
        println!("{name:48} {figure:4}");
    }
    for (name, figure, allowed) in table {
        assert!(allowed.contains(&figure), "{name}: {figure} is not in {allowed:?}");
    }
}

#[test]
fn from_the_third_on_every_world_ends_on_a_machine() {
    for world in &worlds()[2..] {
        let last = main_line().into_iter().rfind(|level| level.entry.pack == world.id).unwrap();
        assert!(last.is_machine(), "{}", last.entry.key);
    }
}

#[test]
fn each_level_has_its_own_name_idea_and_board() {
    let fields: [fn(&Level) -> String; 3] = [
        |level| level.name.clone().unwrap(),
        |level| level.idea.clone().unwrap(),
        |level| write_map(level, &Position::default()) + &format!("{:?}", level.start),
    ];
    for field in fields {
        let mut seen = BTreeSet::new();
        for entry in campaign() {
            assert!(seen.insert(field(&entry.level)), "{}", entry.key);
        }
    }
    assert!(campaign().iter().all(|entry| write_code(&entry.level.without_texts()).len() < 200));
}

#[test]
fn each_part_first_appears_on_the_main_line_with_a_tip() {
    for part in 0..5 {
        let first = campaign().into_iter().find(|entry| parts_of(&entry.level)[part]).unwrap();
        assert!(first.level.tip.is_some() && !first.is_optional, "{}", first.key);
    }
}

#[test]
fn every_key_in_a_list_of_optional_levels_names_one() {
    let list: toml::Table = fs::read_to_string("assets/worlds.toml").unwrap().parse().unwrap();
    for (world, entry) in worlds().into_iter().zip(list["world"].as_array().unwrap()) {
        let optional = world.levels.iter().filter(|level| level.is_optional).count();
        assert_eq!(optional, entry["optional"].as_array().unwrap().len(), "{:?}", world.id);
    }
}
