use std::fs;
use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::process::{Child, Command, Stdio};

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::formats::{read_text, write_level, write_replay};
use crate::localization::LocalizedText;
use crate::rules::Level;
use crate::testing::{copy_folder, keys, level, seeded, trip};

fn folder() -> (TempDir, DataFolder) {
    let dir = TempDir::new().unwrap();
    let folder = DataFolder(dir.path().into());
    (dir, folder)
}

fn english(notices: &[LocalizedText]) -> Vec<String> {
    notices.iter().map(LocalizedText::english).collect()
}

fn load<T: Stored>(folder: &DataFolder) -> (T, Vec<String>) {
    let mut notices = Vec::new();
    (T::load(folder, &mut notices), english(&notices))
}

/// Returns the notices and the error.
fn save(folder: &DataFolder, value: impl Stored) -> Vec<String> {
    let mut notices = Vec::new();
    let error = value.save(folder, &mut notices).err();
    notices.extend(error);
    english(&notices)
}

fn save_changes(data: &mut SavedData) {
    for change in data.unfinished.take_changes() {
        data.unfinished_files.apply(&change, &mut data.notices).unwrap();
    }
}

fn run(actions: &str) -> Work {
    Work::Run(SavedRun { actions: actions.into(), ..score(1, false, false).run })
}

fn won(level: &str, turns: u32) -> Progress {
    let mut progress = Progress::default();
    progress.record_win(level, &keys(&"5".repeat(turns as usize)), false);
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

fn fixture_path(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}"))
}

/// A file of a fixture as plain TOML, without its version.
fn fixture_table(format: u32, file: &str) -> toml::Value {
    let mut table: toml::Table =
        fs::read_to_string(fixture_path(format).join(file)).unwrap().parse().unwrap();
    table.remove("format");
    table.into()
}

fn copy_fixture(format: u32) -> (TempDir, DataFolder) {
    let (dir, folder) = folder();
    copy_folder(&fixture_path(format), &folder.0);
    (dir, folder)
}

/// Checks a fixture as it is migrated, and again as it is read from the new files.
fn check_fixture(format: u32, check: impl Fn(&SavedData)) {
    let (_dir, folder) = copy_fixture(format);
    for _ in 0..2 {
        let data = SavedData::load(&folder);
        assert_eq!(english(&data.notices), [""; 0]);
        assert_holds(&data.settings, &fixture_table(format, "settings.toml"));
        let mut progress = fixture_table(format, "progress.toml");
        progress.as_table_mut().unwrap().remove("from_first_release");
        assert_holds(&data.progress, &progress);
        for entry in fs::read_dir(fixture_path(1).join("levels")).unwrap().flatten() {
            let name = entry.path().file_stem().unwrap().to_str().unwrap()[3..].to_owned();
            assert!(data.progress.is_unlocked(&format!("campaign/{name}")), "{name}");
        }
        assert!(!data.progress.is_unlocked("campaign/hold-still"));
        check(&data);
        assert!(!folder.0.join("games.toml").exists());
    }
}

/// Every key of `old` has its value in `new`.
fn assert_holds(new: &impl serde::Serialize, old: &toml::Value) {
    let new = toml::Value::try_from(new).unwrap();
    match old.as_table() {
        Some(table) => table.iter().for_each(|(key, value)| assert_holds(&new[key], value)),
        None => assert_eq!(&new, old),
    }
}

fn assert_has_attempt(data: &SavedData, old: &toml::Value) {
    let mut old = old.as_table().unwrap().clone();
    let [key, file] =
        ["key", "file"].map(|name| old.remove(name).unwrap().as_str().unwrap().to_owned());
    assert_holds(data.unfinished.attempt(&key).unwrap(), &old.into());
    assert_eq!(
        data.unfinished_files.read_level(&key).unwrap(),
        read_text("", &file).unwrap().level
    );
}

#[test]
fn the_files_of_format_1_open_whole() {
    let games = fixture_table(1, "games.toml");
    check_fixture(1, |data| {
        assert_has_attempt(data, &games["level"]);
        assert_holds(data.unfinished.run(&data.last_played.key).unwrap(), &games["run"]);
        let attempt = data.unfinished.attempt("board/0123456789abcdef").unwrap();
        assert_eq!(attempt.name.as_deref(), Some("미친 \"quoted\"\nname"));
    });
}

#[test]
fn the_files_of_format_2_open_whole() {
    let games = fixture_table(2, "games.toml");
    let drafts = fixture_table(2, "drafts.toml");
    check_fixture(2, |data| {
        assert_holds(&data.placement, &fixture_table(2, "window.toml"));
        assert_has_attempt(data, &games["levels"][0]);
        let mut run = games["runs"][0].clone();
        assert_eq!(
            run.as_table_mut().unwrap().remove("key").unwrap().as_str(),
            Some(&*data.last_played.key)
        );
        assert_holds(data.unfinished.run(&data.last_played.key).unwrap(), &run);
        let draft = data.unfinished.draft("w7m2qe").unwrap();
        let old_level =
            crate::formats::parse_draft("draft", drafts["drafts"][0]["file"].as_str().unwrap());
        assert_eq!(Some(&*draft.level), old_level.as_ref().ok());
        assert_eq!(draft.file.as_ref().unwrap().path, Path::new("levels/level-hall.toml"));
    });
}

#[test]
fn the_files_of_format_3_open_whole() {
    let (_dir, folder) = copy_fixture(3);
    let data = SavedData::load(&folder);
    assert_eq!(english(&data.notices), [""; 0]);
    assert_holds(&data.settings, &fixture_table(3, "settings.toml"));
    assert_holds(&data.progress, &fixture_table(3, "progress.toml"));
    assert_holds(&data.placement, &fixture_table(3, "window.toml"));
    assert_holds(&data.last_played, &fixture_table(3, "last-played.toml"));
    assert_holds(&load::<FoundPars>(&folder).0, &fixture_table(3, "pars.toml"));
    for name in ["79367ee14c375788", "b0d6a52cca832548", "dd4fc0400cb6b26c"] {
        let old = fixture_table(3, &format!("unfinished/{name}.toml"));
        assert_holds(data.unfinished.find(old["key"].as_str().unwrap()).unwrap(), &old);
    }
    let played = data.unfinished_files.read_level(&data.last_played.key).unwrap();
    assert_eq!(board_key(&played), data.last_played.key);
}

#[test]
fn a_migration_that_cannot_write_keeps_the_old_files_and_still_gives_their_work() {
    let (_dir, folder) = copy_fixture(2);
    fs::write(folder.0.join("unfinished"), "a file in the way").unwrap();
    let data = SavedData::load(&folder);
    assert!(
        data.unfinished.items().len() == 3 && english(&data.notices)[0].contains("Could not save")
    );
    fs::remove_file(folder.0.join("unfinished")).unwrap();
    assert_eq!(SavedData::load(&folder).unfinished.items().len(), 3);
}

#[test]
fn keys_chosen_for_a_control_with_several_jobs_still_do_all_of_them() {
    use bevy::prelude::KeyCode::*;
    let old = b"[keys]\nhint = ['KeyJ']\nteleport = ['KeyK']\nmove_7 = ['KeyL']\nundo = ['KeyV']";
    let keys = Settings::parse(2, old).unwrap().keys;
    assert_eq!([&keys["hint"], &keys["next_tool"], &keys["hide_panel"]], [&[KeyJ]; 3]);
    assert_eq!([&keys["preview"], &keys["timeline_start"]], [&[Tab, KeyK], &[KeyL, KeyR]]);
    assert_eq!(Settings::parse(3, old).unwrap().keys.len(), 4);
}

#[test]
fn a_copy_changes_only_the_work_that_it_has_touched() {
    let (_dir, folder) = folder();
    let mut start = SavedData::load(&folder);
    for key in ["ended", "played", "left"] {
        start.unfinished.put(key, run("5"));
    }
    save_changes(&mut start);
    let mut copies = [(); 3].map(|()| SavedData::load(&folder));
    copies[0].unfinished.put("played", run("55"));
    copies[1].unfinished.finish("ended");
    copies[2].unfinished.put("new", run("T"));
    copies.iter_mut().for_each(save_changes);
    let unfinished = SavedData::load(&folder).unfinished;
    let mut items: Vec<_> =
        unfinished.items().iter().map(|item| (&*item.key, item.work.clone())).collect();
    items.sort_by_key(|(key, _)| *key);
    assert_eq!(items, [("left", run("5")), ("new", run("T")), ("played", run("55"))]);
    assert_eq!(unfinished.discarded(), []);
}

#[test]
fn discarded_work_stays_where_it_was_until_its_new_file_is_written() {
    let (_dir, folder) = folder();
    let mut data = SavedData::load(&folder);
    data.unfinished.put("key", run("5"));
    save_changes(&mut data);
    fs::write(folder.0.join("discarded"), "a file in the way").unwrap();
    data.unfinished.discard("key");
    let changes = data.unfinished.take_changes();
    let apply = |change| data.unfinished_files.apply(change, &mut Vec::new()).is_ok();
    let counts = || {
        let unfinished = SavedData::load(&folder).unfinished;
        (unfinished.items().len(), unfinished.discarded().len())
    };
    assert!(!changes.iter().any(apply) && counts() == (1, 0));
    fs::remove_file(folder.0.join("discarded")).unwrap();
    assert!(changes.iter().all(apply) && counts() == (0, 1));
}

#[test]
fn a_played_level_is_kept_for_as_long_as_something_needs_it() {
    let (_dir, folder) = folder();
    let mut data = SavedData::load(&folder);
    let keys = ["unfinished", "discarded", "last", "won"];
    for key in keys {
        let level = Some(level(&["I.R"], "").into());
        data.unfinished.put(
            key,
            Work::Attempt(SavedAttempt {
                name: None,
                moves: "5".into(),
                turn: 1,
                aided: false,
                level,
            }),
        );
    }
    data.unfinished.discard("discarded");
    data.unfinished.finish("last");
    data.unfinished.finish("won");
    save_changes(&mut data);
    save(&folder, LastPlayed { key: "last".into(), ..LastPlayed::default() });
    let files = SavedData::load(&folder).unfinished_files;
    assert_eq!(keys.map(|key| files.read_level(key).is_ok()), [true, true, true, false]);
}

#[test]
fn a_recording_replaces_only_nothing_or_a_recording_of_its_level() {
    let (dir, _) = folder();
    let path = dir.path().join("out");
    let played =
        Level { name: Some("Mine".into()), idea: Some("Wait.".into()), ..level(&["I.R"], "") };
    assert!(may_record_to(&path, &played));
    let recording = write_replay(&played, &keys("5"));
    let other_board = Level { name: played.name.clone(), ..level(&["I..R"], "") };
    let cases = [
        (String::new(), true),
        (recording.clone(), true),
        (write_replay(&Level { idea: None, ..played.clone() }, &[]), true),
        (format!("# My best so far.\n{recording}"), false),
        (format!("tip = 'Not in the level.'\n{recording}"), false),
        (write_level(&played, None), false),
        (write_replay(&other_board, &keys("5")), false),
        ("1 3\nI.R\n5\n".into(), false),
        ("Dear diary".into(), false),
    ];
    for (content, is_allowed) in cases {
        fs::write(&path, &content).unwrap();
        assert_eq!(may_record_to(&path, &played), is_allowed, "{content}");
    }
    let race = level(&["..."], &trip((1, 1, "east"), (1, 3, "east")));
    fs::write(&path, write_replay(&race, &[])).unwrap();
    assert!(may_record_to(&path, &race));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_text_survives_a_save_and_a_load(text in "(.|[\"'\\\\\n\r\u{0}\u{7f}한]){0,20}", turns in 0..50_u32, rush: bool) {
        let (_dir, folder) = folder();
        let level = Level { name: Some(text.clone()), ..level(&["I.R"], "") };
        let run = SavedRun { game: crate::arcade::Variant::OverclockedEasy, seed: text.clone(), rush, aided: false, actions: "1TS".into() };
        let mut progress = won(&text, turns);
        progress.record_score(HighScore { run: run.clone(), ..score(10, rush, false) });
        save(&folder, progress.clone());

        let mut data = SavedData::load(&folder);
        let file = Some(LevelFile::with_current_checksum(text.clone().into()));
        let attempt = SavedAttempt { name: Some(text.clone()), moves: "55".into(), turn: 1, aided: rush, level: None };
        data.unfinished.put(&format!("draft {text}"), Work::Draft(SavedDraft { offered: rush, level: level.clone().into(), file }));
        data.unfinished.put(&format!("run {text}"), Work::Run(run));
        data.unfinished.put(&text, Work::Attempt(attempt));
        data.unfinished_files.write_level(&text, &level).unwrap();
        save_changes(&mut data);

        let loaded = SavedData::load(&folder);
        prop_assert_eq!(loaded.unfinished.items(), data.unfinished.items());
        prop_assert_eq!(loaded.unfinished_files.read_level(&text), Ok(level));
        prop_assert_eq!((loaded.progress, loaded.notices), (progress, vec![]));
    }
}

#[test]
fn a_win_with_help_never_replaces_one_without() {
    let mut progress = won("level", 9);
    progress.record_win("level", &keys("123"), true);
    progress.record_win("level", &keys("111111111111"), false);
    let moves = Some("555555555".into());
    assert_eq!(
        *progress.record("level"),
        Record { best: Some(9), aided: Some(3), moves, helped: true, unhelped: true }
    );
}

#[test]
fn a_clean_win_after_help_is_a_record_but_not_unhelped() {
    let mut progress = Progress::default();
    progress.record_help("level");
    assert!(!progress.record("level").is_won());
    progress.record_win("level", &keys("12"), false);
    assert_eq!(
        (progress.record("level").best, progress.record("level").unhelped),
        (Some(2), false)
    );
}

#[test]
fn an_old_record_gets_moves_only_from_a_win_that_is_as_good() {
    let mut progress = Progress::parse(1, b"[levels.old]\nbest = 2").unwrap();
    progress.record_win("old", &keys("123"), false);
    assert_eq!(
        *progress.record("old"),
        Record { best: Some(2), unhelped: true, ..Record::default() }
    );
    progress.record_win("old", &keys("46"), false);
    assert_eq!(progress.record("old").moves.as_deref(), Some("46"));
}

#[test]
fn high_scores_keep_ten_of_each_kind_and_none_with_help() {
    let mut progress = Progress::default();
    (1..=12).for_each(|points| progress.record_score(score(points, false, false)));
    [score(5, true, false), score(5, true, false), score(99, true, true)]
        .into_iter()
        .for_each(|entry| progress.record_score(entry));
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
        let data = SavedData::load(&folder);
        let notices = english(&data.notices);
        assert!(
            data.unfinished.items().is_empty() && notices[0].contains("set aside"),
            "{notices:?}"
        );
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
    let folder = DataFolder(dir.path().join("file/data"));
    assert_eq!(load(&folder), (Progress::default(), vec![]));
    assert!(save(&folder, won("level", 1))[0].starts_with("Could not save"));
}

#[test]
fn the_writer_finishes_its_queue_when_it_is_dropped() {
    let (dir, _) = folder();
    let writer = Writer::new(|notice| panic!("{notice:?}"));
    let path = dir.path().join("file");
    for number in 0..=100 {
        let target = path.clone();
        writer.queue(path.clone(), move |_| write_atomically(&target, &number.to_string()));
    }
    drop(writer);
    assert_eq!(fs::read_to_string(path).unwrap(), "100");
}

#[cfg(unix)]
fn big_game(digit: &str) -> LastPlayed {
    LastPlayed { key: digit.repeat(400_000), ..LastPlayed::default() }
}

/// Starts this test program again as a process that saves until it fails, and then says why.
#[cfg(unix)]
fn saving_process(test: &str, folder: &DataFolder, limits: &str) -> Child {
    if let Some(path) = std::env::var_os("SAVE_FOR_EVER_IN") {
        let notices = (0..10_000)
            .map(|round| save(&DataFolder(path.clone().into()), big_game(["1", "2"][round % 2])));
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
            .any(|entry| entry.file_name().to_string_lossy().starts_with(".last-played"))
    };
    let killed_in_mid_write = (0..50).filter(|_| {
        let mut child = saving_process("a_kill_in_mid_write_leaves_a_whole_file", &folder, "");
        while !is_writing() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_micros(50));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let was_writing = is_writing();
        let SavedData { last_played: games, notices, .. } = SavedData::load(&folder);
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

#[test]
fn a_copy_never_takes_its_own_write_for_the_work_of_another() {
    let (_dir, folder) = folder();
    let mut data = SavedData::load(&folder);
    for turns in 1..40 {
        data.unfinished.put("key", run(&"5".repeat(turns)));
    }
    let changes = data.unfinished.take_changes();
    // The work is gone from memory, as after a win, while its writes are still on their way.
    data.unfinished.finish("key");
    let files = data.unfinished_files.clone();
    let writer = std::thread::spawn(move || {
        changes.iter().for_each(|change| files.apply(change, &mut Vec::new()).unwrap());
    });
    while !writer.is_finished() {
        data.unfinished_files.reload("key", &mut data.unfinished);
        assert_eq!(data.unfinished.items(), []);
    }
    writer.join().unwrap();
}
