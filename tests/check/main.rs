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
    command.env("LC_ALL", "C").current_dir(env!("CARGO_TARGET_TMPDIR"));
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
        serde_json::json!({ "verdict": "passed", "runs": 60, "mistake": null, "intermittent": false })
    );
    let own = Command::new(GAME)
        .args(["check", "8972", "--runs", "30", "--", GAME, "judge"])
        .env("LC_ALL", "C")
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
    assert!(last.contains(" --answer ") && last.ends_with(" --mistake stops-at-seen"), "{last}");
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
    assert!(
        report.ends_with("echo \"1 1 I 5\" | crazy-arduino watch - --answer \"kraj 1\"\n"),
        "{report}"
    );
}

#[test]
fn a_crash_keeps_its_verdict_while_it_is_shrunk() {
    let found = verdict(&["1726"], &["crashes"]);
    assert!(
        found["verdict"] == "crashed" && found["input"].as_str().unwrap().starts_with("4 1\n"),
        "{found}"
    );
    let (_, report) = check(&["1726"], &["crashes"]);
    assert!(report.contains("the array is too short") && report.lines().count() <= 40, "{report}");
}

#[test]
fn the_json_names_a_mistake_only_if_the_program_has_it() {
    for (behaviour, mistake) in [
        ("half-turn", Some("half-turn-in-queue")),
        ("stops-at-seen", Some("stops-at-seen")),
        ("reads-file", Some("ignores-input")),
        ("cannot-begin", None),
        ("prints-kraj", None),
    ] {
        assert_eq!(verdict(&["1726"], &[behaviour])["mistake"].as_str(), mistake, "{behaviour}");
    }
}

#[test]
fn one_stall_is_forgotten_and_one_wrong_answer_is_mentioned() {
    let folder = TempDir::new().unwrap();
    for (behaviour, is_mentioned) in [("stalls-once", false), ("errs-once", true)] {
        let mark = folder.path().join(behaviour);
        let options = ["1726", "--runs", "3", "--time-limit", "4"];
        let (status, report) = check(&options, &[behaviour, mark.to_str().unwrap()]);
        assert_eq!((status, report.contains("comes and goes")), (0, is_mentioned), "{report}");
    }
}

#[test]
fn a_large_input_goes_into_a_new_file_and_the_report_fits_on_a_screen() {
    let folder = TempDir::new().unwrap();
    let taken = folder.path().join("failed-1726-1.txt");
    fs::write(&taken, "mine").unwrap();
    let mut check = command(&["1726", "--runs", "8"], &["fails-if-wide"]);
    let report = String::from_utf8(check.current_dir(&folder).output().unwrap().stdout).unwrap();
    assert!(report.lines().count() <= 40 && report.len() < 1000, "{report}");
    // For Windows the path is in quotes.
    let last_line = report.lines().last().unwrap().replace('"', "");
    assert!(last_line.starts_with("crazy-arduino watch failed-1726-2.txt"));
    let input = fs::read_to_string(folder.path().join("failed-1726-2.txt")).unwrap();
    assert!(input.starts_with("1 100\n") && fs::read_to_string(taken).unwrap() == "mine");
}

/// Elsewhere the system's language is not set by variables.
#[cfg(target_os = "linux")]
#[test]
fn the_report_follows_the_systems_language_and_the_json_does_not() {
    let printed = |options: &[&str], lc_all: &str| {
        let mut check = command(options, &["stops-at-seen"]);
        check.env("LANGUAGE", "ko").env("LANG", "ko_KR.UTF-8").env("LC_ALL", lc_all);
        String::from_utf8(check.output().unwrap().stdout).unwrap()
    };
    let korean = printed(&["1726"], "");
    assert!(korean.contains("틀렸습니다") && korean.contains("이미 방문한 상태"), "{korean}");
    assert!(printed(&["1726"], "C").starts_with("Wrong answer"));
    assert_eq!(printed(&["1726", "--json"], ""), printed(&["1726", "--json"], "C"));
}

#[test]
fn a_failure_has_status_4_even_if_nobody_reads_the_report() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(
        command(&["8972"], &["prints-kraj"]).stdout(writer).status().unwrap().code(),
        Some(4)
    );
}

/// The program runs before the window opens, which here it cannot.
#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn watch_runs_a_program_under_the_limits_of_a_check() {
    let watch = |file: &str, options: &[&str], program: &[&str]| {
        let mut command = Command::new(GAME);
        let saves = TempDir::new().unwrap();
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("LC_ALL", "C");
        command.env("CRAZY_ARDUINO_DATA_DIR", saves.path()).args(["watch", file]);
        let output = command.args(options).arg("--").args(program).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (maze, solution) = ("assets/mazes/2-last-turn.toml", SOLUTION.to_str().unwrap());
    let patient = ["--time-limit", "100"];
    assert!(watch(maze, &patient, &[GAME, "solve"]).1.contains("the fewest there are"));
    assert!(watch(maze, &patient, &[solution, "right"]).1.contains("not their number"));
    assert!(watch(maze, &patient, &[solution, "floods"]).1.contains("printing without end"));
    let folder = TempDir::new().unwrap();
    let lock = folder.path().join("lock");
    let (_, said) =
        watch(maze, &["--time-limit", "0.5"], &[solution, "forks", lock.to_str().unwrap()]);
    assert!(said.contains("stopped after 0.5 s"), "{said}");
    if lock.exists() {
        assert_gone(&lock);
    }
    assert_eq!(watch(maze, &[], &["no-such-program"]).0, 2);
    let (status, said) = watch("tests/cases/8972/trap-pairs-cancel.in", &[], &[solution]);
    assert!(status == 2 && said.contains("no robot"), "{said}");
}

#[test]
fn a_suite_has_the_judges_answers_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let generate = |name: &str| {
        let mut command = Command::new(GAME);
        command.args(["generate", "8972", "--suite", name]).current_dir(&folder).output().unwrap()
    };
    assert!(generate("new/tests").status.success());
    for number in 1..=30 {
        let input = folder.path().join(format!("new/tests/{number:02}.in"));
        let judged = Command::new(GAME).arg("judge").arg(&input).output().unwrap().stdout;
        assert_eq!(judged, fs::read(input.with_extension("out")).unwrap());
    }
    let used = folder.path().join("used");
    fs::create_dir(&used).unwrap();
    fs::write(used.join("17.out"), "mine").unwrap();
    let refused = generate("used");
    assert!(refused.status.code() == Some(2));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("17.out"));
    assert_eq!(fs::read_dir(&used).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(used.join("17.out")).unwrap(), "mine");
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

/// Sends a signal to `check`, once its program has written to the file `mark`.
#[cfg(unix)]
fn signal(name: &str, check: &std::process::Child, mark: &Path) {
    while fs::read(mark).unwrap_or_default().is_empty() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -{name} {}", check.id())]).status().unwrap();
}

#[cfg(unix)]
#[test]
fn so_it_is_by_ctrl_c_and_by_the_other_signals_to_end() {
    for (name, status) in [("INT", 130), ("QUIT", 131), ("TERM", 143)] {
        let folder = TempDir::new().unwrap();
        let lock = folder.path().join("lock");
        let arguments = ["forks", lock.to_str().unwrap()];
        let mut check = command(&["8972", "--time-limit", "100"], &arguments).spawn().unwrap();
        signal(name, &check, &lock);
        assert_eq!(check.wait().unwrap().code(), Some(status));
        assert_gone(&lock);
    }
}

#[cfg(unix)]
#[test]
fn under_nohup_a_check_outlives_its_terminal() {
    let folder = TempDir::new().unwrap();
    let mark = folder.path().join("mark");
    let mut check = Command::new("nohup");
    check.args([GAME, "check", "1726", "--runs", "1", "--time-limit", "100", "--"]);
    check.arg(&*SOLUTION).arg("waits").arg(&mark).stdout(std::process::Stdio::null());
    let mut check = check.spawn().unwrap();
    signal("HUP", &check, &mark);
    fs::remove_file(mark).unwrap();
    assert!(check.wait().unwrap().success());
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
