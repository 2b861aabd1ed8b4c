use std::fs;
use std::path::Path;
#[cfg(unix)]
use std::process::{Child, Command, Stdio};

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::testing::{keys, seeded};
use crate::words::Words;

fn folder() -> (TempDir, Folder) {
    let dir = TempDir::new().unwrap();
    let folder = Folder(dir.path().into());
    (dir, folder)
}

fn load<T: Stored>(folder: &Folder) -> (T, Vec<String>) {
    let mut notices = Vec::new();
    (folder.load(&mut notices), notices.iter().map(Words::english).collect())
}

fn save(folder: &Folder, value: impl Stored) -> Vec<String> {
    let mut notices = Vec::new();
    folder.save(value, &mut Default::default(), &mut notices);
    notices.iter().map(Words::english).collect()
}

fn won(level: &str, turns: u32) -> Progress {
    let mut progress = Progress::default();
    progress.enter_win(level, &keys(&"5".repeat(turns as usize)), false);
    progress
}

fn score(score: u32, rush: bool, aided: bool) -> HighScore {
    HighScore {
        score,
        waves: 1,
        date: "2026-01-01".into(),
        run: SavedRun {
            game: Default::default(),
            seed: score.to_string(),
            rush,
            aided,
            actions: "5T".into(),
        },
    }
}

/// A fixture as the game reads it, and as plain TOML.
fn fixture<T: Stored>(format: u32) -> (T, toml::Table) {
    let (_dir, folder) = folder();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let path = fixtures.join(format!("format-{format}")).join(T::FILE);
    fs::copy(&path, folder.0.join(T::FILE)).unwrap();
    let (value, notices) = load::<T>(&folder);
    assert_eq!(notices, [""; 0]);
    let mut table: toml::Table = fs::read_to_string(path).unwrap().parse().unwrap();
    table.remove("format");
    (value, table)
}

fn check_fixture<T: Stored>(format: u32) {
    let (value, expected) = fixture::<T>(format);
    assert_eq!(toml::Table::try_from(value).unwrap(), expected);
}

/// Every key of `old` has its value in `new`.
fn assert_holds(new: &toml::Value, old: &toml::Value) {
    match old.as_table() {
        Some(table) => table.iter().for_each(|(key, value)| assert_holds(&new[key], value)),
        None => assert_eq!(new, old),
    }
}

#[test]
fn the_files_of_format_1_open_whole() {
    let (settings, old) = fixture::<Settings>(1);
    assert_holds(&toml::Value::try_from(settings).unwrap(), &old.into());
    let (progress, old) = fixture::<Progress>(1);
    assert_holds(&toml::Value::try_from(progress).unwrap(), &old.into());
    let (games, mut old) = fixture::<Games>(1);
    assert_eq!((games.levels.len(), games.runs.len()), (1, 1));
    assert_eq!(toml::Value::try_from(&games.levels[0]).ok(), old.remove("level"));
    assert_eq!(toml::Value::try_from(&games.runs[0].run).ok(), old.remove("run"));
    assert_eq!(old, toml::toml! { run_is_latest = true });
    assert_eq!(games.latest.as_ref(), Some(&games.runs[0].key));
    assert_eq!(games.levels[0].name().as_deref(), Some("미친 \"quoted\"\nname"));
}

#[test]
fn the_files_of_format_2_open_whole() {
    check_fixture::<Settings>(2);
    check_fixture::<Progress>(2);
    check_fixture::<Games>(2);
    check_fixture::<Drafts>(2);
    check_fixture::<Placement>(2);
}

#[test]
fn a_copy_changes_only_the_games_that_it_has_played() {
    let (_dir, folder) = folder();
    let run = |key: &str, actions: &str| KeptRun {
        key: key.into(),
        run: SavedRun { actions: actions.into(), ..score(1, false, false).run },
    };
    let mut start = Games::default();
    ["ended", "played", "left"].into_iter().for_each(|key| start.runs.put(run(key, "5")));
    save(&folder, start.clone());
    let change = |change: &dyn Fn(&mut Shelf<KeptRun>)| {
        let mut games = start.clone();
        change(&mut games.runs);
        folder.save(games, &mut start.clone(), &mut Vec::new());
    };
    change(&|runs| runs.put(run("played", "55")));
    change(&|runs| runs.remove("ended"));
    change(&|runs| runs.put(run("new", "T")));
    assert_eq!(
        load::<Games>(&folder).0.runs[..],
        [run("new", "T"), run("played", "55"), run("left", "5")]
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_text_survives_a_save_and_a_load(text in "(.|[\"'\\\\\n\r\u{0}\u{7f}한]){0,20}", turns in 0..50_u32, rush: bool) {
        let (_dir, folder) = folder();
        let level = crate::rules::Level { name: Some(text.clone()), ..crate::testing::level(&["I.R"], "") };
        let file = crate::formats::write_level(&level, None).into();
        let run = SavedRun { game: crate::arcade::Variant::OverclockedEasy, seed: text.clone(), rush, aided: false, actions: "1TS".into() };
        let mut progress = won(&text, turns);
        progress.enter_score(HighScore { run: run.clone(), ..score(10, rush, false) });
        let mut games = Games { latest: Some(text.clone()), ..Games::default() };
        games.runs.put(KeptRun { key: text.clone(), run });
        games.levels.put(SavedLevel { key: text.clone(), moves: "55".into(), turn: 1, aided: rush, file });
        let mut drafts = Drafts::default();
        drafts.drafts.put(SavedDraft { key: text.clone(), path: Some(text), offered: rush, level: level.into() });
        save(&folder, drafts.clone());
        prop_assert_eq!(load(&folder), (drafts, vec![]));
        save(&folder, games.clone());
        save(&folder, progress.clone());
        prop_assert_eq!(load(&folder), (games, vec![]));
        prop_assert_eq!(load(&folder), (progress, vec![]));
    }
}

#[test]
fn a_win_with_help_never_replaces_one_without() {
    let mut progress = won("level", 9);
    progress.enter_win("level", &keys("123"), true);
    progress.enter_win("level", &keys("111111111111"), false);
    let moves = Some("555555555".into());
    assert_eq!(
        *progress.record("level"),
        Record { best: Some(9), aided: Some(3), moves, helped: true, unhelped: true }
    );
}

#[test]
fn a_clean_win_after_help_is_a_record_but_not_unhelped() {
    let mut progress = Progress::default();
    progress.enter_help("level");
    assert!(!progress.record("level").is_won());
    progress.enter_win("level", &keys("12"), false);
    assert_eq!(
        (progress.record("level").best, progress.record("level").unhelped),
        (Some(2), false)
    );
}

#[test]
fn an_old_record_gets_moves_only_from_a_win_that_is_as_good() {
    let mut progress = Progress::parse(1, b"[levels.old]\nbest = 2").unwrap();
    progress.enter_win("old", &keys("123"), false);
    assert_eq!(
        *progress.record("old"),
        Record { best: Some(2), unhelped: true, ..Record::default() }
    );
    progress.enter_win("old", &keys("46"), false);
    assert_eq!(progress.record("old").moves.as_deref(), Some("46"));
}

#[test]
fn high_scores_keep_ten_of_each_kind_and_none_with_help() {
    let mut progress = Progress::default();
    (1..=12).for_each(|points| progress.enter_score(score(points, false, false)));
    [score(5, true, false), score(5, true, false), score(99, true, true)]
        .into_iter()
        .for_each(|entry| progress.enter_score(entry));
    let points = |rush| {
        progress.scores(Default::default(), rush).map(|entry| entry.score).collect::<Vec<_>>()
    };
    assert_eq!((points(false), points(true)), ((3..=12).rev().collect(), vec![5]));
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let (_dir, folder) = folder();
    let bad_level =
        "format = 1\n[level]\nkey = 'k'\nmoves = ''\nturn = 0\naided = false\nfile = 'nonsense'";
    for (number, damage) in
        (1..).zip([&b"\xff\0"[..], b"", b"format = 1\nrun = 7", bad_level.as_bytes()])
    {
        fs::write(folder.0.join("games.toml"), damage).unwrap();
        let (games, notices) = load::<Games>(&folder);
        assert!(games == Games::default() && notices[0].contains("set aside"), "{notices:?}");
        assert_eq!(
            fs::read(folder.0.join(format!("games.toml.damaged-{number}"))).unwrap(),
            damage
        );
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (_dir, folder) = folder();
    let (path, newer) =
        (folder.0.join("progress.toml"), "format = 99\nlevels = 'of another shape'");
    fs::write(&path, newer).unwrap();
    assert!(load::<Progress>(&folder).1[0].contains("newer version"));
    assert!(save(&folder, won("level", 1))[0].contains("newer version"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn two_running_copies_keep_each_others_records() {
    let (_dir, folder) = folder();
    std::thread::scope(|scope| {
        for copy in ["a", "b"] {
            let folder = &folder;
            scope.spawn(move || {
                (0..25).for_each(|level| {
                    assert!(save(folder, won(&format!("{copy}{level}"), 7)).is_empty())
                })
            });
        }
    });
    let (progress, _) = load::<Progress>(&folder);
    assert!((0..25).all(|level| {
        ["a", "b"].iter().all(|copy| progress.record(&format!("{copy}{level}")).best == Some(7))
    }));
}

#[test]
fn a_folder_that_cannot_be_written_to_is_reported() {
    let (dir, _) = folder();
    // Permissions do not stop root, but a file in the way stops everyone.
    fs::write(dir.path().join("file"), "").unwrap();
    let folder = Folder(dir.path().join("file/data"));
    assert_eq!(load(&folder), (Progress::default(), vec![]));
    assert!(save(&folder, won("level", 1))[0].starts_with("Could not save"));
}

#[test]
fn the_writer_finishes_its_queue_when_it_is_dropped() {
    let (dir, _) = folder();
    let (writer, path) = (Writer::new(|notice| panic!("{notice:?}")), dir.path().join("file"));
    for number in 0..=100 {
        let target = path.clone();
        writer.queue(path.clone(), move |notices| {
            notices.extend(write_atomically(&target, &number.to_string()).err())
        });
    }
    drop(writer);
    assert_eq!(fs::read_to_string(path).unwrap(), "100");
}

#[cfg(unix)]
fn big_game(digit: &str) -> Games {
    let run = SavedRun { actions: digit.repeat(400_000), ..score(1, false, false).run };
    let mut games = Games::default();
    games.runs.put(KeptRun { key: "big".into(), run });
    games
}

/// Starts this test program again as a process that saves until it fails, and then says why.
#[cfg(unix)]
fn saving_process(test: &str, folder: &Folder, limits: &str) -> Child {
    if let Some(path) = std::env::var_os("SAVE_FOR_EVER_IN") {
        let notices = (0..10_000)
            .map(|round| save(&Folder(path.clone().into()), big_game(["1", "2"][round % 2])));
        println!("{:?}", { notices }.find(|notices| !notices.is_empty()));
        std::process::exit(0);
    }
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{limits} exec \"$0\" --exact --nocapture storage::tests::{test}")]);
    command
        .arg(std::env::current_exe().unwrap())
        .env("SAVE_FOR_EVER_IN", &folder.0)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

#[cfg(unix)]
#[test]
fn a_kill_in_mid_write_leaves_a_whole_file() {
    let (_dir, folder) = folder();
    save(&folder, big_game("1"));
    let is_writing = || {
        fs::read_dir(&folder.0)
            .unwrap()
            .flatten()
            .any(|entry| entry.file_name().to_string_lossy().starts_with(".games"))
    };
    let killed_in_mid_write = (0..50).filter(|_| {
        let mut child = saving_process("a_kill_in_mid_write_leaves_a_whole_file", &folder, "");
        while !is_writing() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_micros(50));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let was_writing = is_writing();
        let (games, notices) = load::<Games>(&folder);
        assert!(notices.is_empty() && (games == big_game("1") || games == big_game("2")));
        assert!(!is_writing(), "loading clears up");
        was_writing
    });
    assert_eq!(killed_in_mid_write.take(3).count(), 3);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_keeps_the_old_file() {
    let (_dir, folder) = folder();
    save(&folder, big_game("3"));
    // A limit on file size fails a write part of the way through, as a full disk does.
    let child = saving_process(
        "a_full_disk_is_reported_and_keeps_the_old_file",
        &folder,
        "trap '' XFSZ; ulimit -f 8;",
    );
    assert!(
        String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout)
            .contains("Could not save")
    );
    assert!(load(&folder) == (big_game("3"), vec![]));
}
