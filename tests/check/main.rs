//! `check`, on real programs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_crazy-arduino");

static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("solution{}", std::env::consts::EXE_SUFFIX));
    let built = Command::new("rustc")
        .args(["--edition=2024", "-O", "tests/check/solution.rs", "-o"])
        .arg(&path)
        .status();
    assert!(built.unwrap().success());
    path
});

fn command(options: &[&str], arguments: &[&str]) -> Command {
    let mut command = Command::new(GAME);
    command.arg("check").args(options).arg("--").arg(&*SOLUTION).args(arguments);
    command
}

fn check(options: &[&str], arguments: &[&str]) -> (i32, String) {
    let output = command(options, arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn verdict(options: &[&str], arguments: &[&str]) -> Value {
    serde_json::from_str(&check(&[options, &["--json"]].concat(), arguments).1).unwrap()
}

#[test]
fn a_right_solution_passes_whatever_ends_its_lines() {
    assert_eq!(
        verdict(&["1726", "--runs", "60"], &["right"]),
        serde_json::json!({ "verdict": "passed", "runs": 60 })
    );
    let own = Command::new(GAME)
        .args(["check", "8972", "--runs", "30", "--", GAME, "judge"])
        .output()
        .unwrap();
    assert!(own.status.success() && own.stdout.starts_with(b"Passed"));
}

#[test]
fn a_mistake_is_shrunk_named_and_saved() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("my case.txt");
    let (status, report) = check(&["1726", "--save", file.to_str().unwrap()], &["stops-at-seen"]);
    let input = fs::read_to_string(&file).unwrap();
    assert!(
        status == 4
            && input.split_whitespace().take(2).all(|side| side.parse::<u8>().unwrap() <= 6),
        "{report}"
    );
    for words in [&input, "The shortest route takes", "stops at a state that was seen before"] {
        assert!(report.contains(words), "{report}");
    }
    let last = report.lines().last().unwrap();
    assert!(last.starts_with("crazy-arduino watch ") && last.contains("my case.txt"), "{last}");
    let judged = Command::new(GAME).arg("judge").arg(&file).output().unwrap().stdout;
    let found = verdict(&["1726"], &["stops-at-seen"]);
    assert_eq!(
        (&found["input"], &found["expected"]),
        (&input.into(), &String::from_utf8(judged).unwrap().into())
    );
}

/// Windows allows no control character in a file's name.
#[cfg(unix)]
#[test]
fn the_path_of_a_saved_input_is_printed_without_its_control_characters() {
    let folder = TempDir::new().unwrap();
    let name = "case\x1b]0;title\x07.txt";
    for (path, can_be_saved) in
        [(folder.path().join(name), true), (folder.path().join("missing").join(name), false)]
    {
        let options = ["8972", "--save", path.to_str().unwrap()];
        let output = command(&options, &["prints-kraj"]).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(path.exists(), can_be_saved);
        // A command with an escaped path would not open the file, so it gives the input itself.
        assert!(printed.contains("| crazy-arduino watch -"), "{printed:?}");
        assert_eq!(printed.contains(r"case\u{1b}]0;title\u{7}.txt"), !can_be_saved, "{printed:?}");
        assert!(printed.chars().all(|c| c == '\n' || !c.is_control()), "{printed:?}");
    }
}

#[test]
fn for_8972_the_turn_that_differs_has_its_maps_side_by_side() {
    let (_, report) = check(&["8972"], &["prints-kraj"]);
    assert!(report.contains("is turn 1, with the move 5:\n  before    expected    got\n  I         I           kraj 1\n"), "{report}");
    assert!(report.ends_with("echo \"1 1 I 5\" | crazy-arduino watch -\n"), "{report}");
}

#[test]
fn a_crash_keeps_its_verdict_while_it_is_shrunk() {
    let found = verdict(&["1726"], &["crashes"]);
    assert!(
        found["verdict"] == "crashed" && found["input"].as_str().unwrap().starts_with("4 1\n"),
        "{found}"
    );
    assert!(check(&["1726"], &["crashes"]).1.contains("the array is too short"));
}

#[test]
fn a_flood_is_cut_short_and_control_characters_are_harmless() {
    let (status, report) = check(&["1726"], &["floods"]);
    assert!(
        status == 4 && report.contains("printing without end") && report.len() < 2000,
        "{report}"
    );
    for options in [&["8972"][..], &["8972", "--json"]] {
        let (_, report) = check(options, &["escapes"]);
        assert!(
            report.contains("title") && report.chars().all(|c| c == '\n' || !c.is_control()),
            "{report:?}"
        );
    }
}

/// The lock is free only once whoever held it is gone, and they would live for a minute.
fn assert_gone(lock: &Path) {
    let is_free = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        File::open(lock).unwrap().try_lock().is_ok()
    };
    assert!((0..500).any(is_free));
}

#[test]
fn a_program_that_never_ends_is_stopped_with_its_children() {
    let folder = TempDir::new().unwrap();
    let lock = folder.path().join("lock");
    assert_eq!(
        verdict(&["8972", "--time-limit", "0.5"], &["forks", lock.to_str().unwrap()])["verdict"],
        "too slow"
    );
    assert_gone(&lock);
}

#[cfg(unix)]
#[test]
fn so_it_is_by_ctrl_c() {
    let folder = TempDir::new().unwrap();
    let lock = folder.path().join("lock");
    let mut check = command(&["8972", "--time-limit", "100"], &["forks", lock.to_str().unwrap()])
        .spawn()
        .unwrap();
    while fs::read(&lock).unwrap_or_default().is_empty() {}
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    assert_gone(&lock);
}

#[test]
fn bad_usage_and_a_command_that_cannot_start_get_status_2() {
    for arguments in [
        "1726 -- no-such-program",
        "1000 -- true",
        "1726",
        "1726 --runs 0 -- true",
        "1726 --time-limit 0 -- true",
    ] {
        let output = Command::new(GAME).arg("check").args(arguments.split(' ')).output().unwrap();
        assert!(
            output.status.code() == Some(2)
                && output.stdout.is_empty()
                && !output.stderr.is_empty(),
            "{arguments}"
        );
    }
}
