//! The commands that need no window, run as a user runs them.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

struct Done {
    status: Option<i32>,
    out: String,
    err: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crazy-arduino"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], input: &str) -> Done {
    let mut child = command(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    Done {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn on_file(name: &str, path: &Path) -> Done {
    run(&[name, path.to_str().unwrap()], "")
}

fn cases(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(Path::new("tests/cases").join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths: Vec<PathBuf> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!paths.is_empty());
    paths
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn judge_avoids_each_known_mistake() {
    for path in [cases("8972", "in"), cases("1726", "in")].concat() {
        assert_eq!(on_file("judge", &path).out, text(path.with_extension("out")), "{path:?}");
    }
}

#[test]
fn ordinary_forms_give_the_clean_files_answer() {
    for path in cases("ordinary", "in") {
        let problem = &path.file_name().unwrap().to_str().unwrap()[..4];
        assert_eq!(
            on_file("judge", &path).out,
            text(path.with_file_name(format!("{problem}.out"))),
            "{path:?}"
        );
    }
}

#[test]
fn trace_follows_each_joined_rule() {
    let turns = |lines: &str| -> Vec<Value> {
        let mut turns: Vec<Value> =
            lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        for lost in turns
            .iter_mut()
            .filter(|turn| turn["outcome"] == "caught" || turn["outcome"] == "wrecked")
        {
            for list in ["crazies", "wrecks", "fast", "asleep", "crates", "shut", "goal"] {
                lost.get_mut(list).map(Value::take);
            }
        }
        turns
    };
    for path in [cases("levels", "toml"), cases("parts", "toml"), cases("siding", "toml")].concat()
    {
        assert_eq!(
            turns(&on_file("trace", &path).out),
            turns(&text(path.with_extension("trace"))),
            "{path:?}"
        );
    }
}

#[test]
fn rate_gives_each_rating_or_says_why_there_is_none() {
    for path in [cases("parts", "rating"), cases("siding", "rating")].concat() {
        let [found, expected] = [on_file("rate", &path.with_extension("toml")).out, text(&path)]
            .map(|line| serde_json::from_str::<Value>(&line).unwrap());
        assert_eq!(found, expected, "{path:?}");
    }
    assert_eq!(run(&["rate"], "1 5\nI...R\n5").out, "unwinnable\n");
    let level = run(&["generate", "circuit-easy-7"], "").out;
    let unknown = run(&["rate", "--max-states", "3"], &level);
    assert_eq!((unknown.status, unknown.out.as_str()), (Some(3), "unknown\n"));
    let alone = run(&["rate"], "1 2\n0 0\n1 1 1\n1 2 1\n");
    assert!(alone.status == Some(2) && alone.err.contains("no player"), "{}", alone.err);
}

/// The rows of a table of tab-separated values, without its heading.
fn table(path: &str) -> Vec<Vec<String>> {
    text(path).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
fn audit_gives_each_answer_or_says_why_there_is_none() {
    for row in table("tests/cases/audit/answers.tsv") {
        let done = run(&["audit", &format!("tests/cases/{}", row[0])], "");
        assert_eq!((done.out.trim_end(), done.err.as_str()), (row[1].as_str(), ""), "{}", row[0]);
    }
    assert_eq!(run(&["audit"], "1 5\nI...R\n5").out, "unwinnable\n");
    let unknown = run(&["audit", "--max-states", "3", "tests/cases/siding/run-up.toml"], "");
    assert_eq!((unknown.status, unknown.out.as_str()), (Some(3), "unknown\n"));
    let alone = run(&["audit"], "1 2\n0 0\n1 1 1\n1 2 1\n");
    assert!(alone.status == Some(2) && alone.err.contains("no player"), "{}", alone.err);
}

#[test]
fn audit_names_a_win_that_gets_round_the_crux() {
    let level = text("tests/cases/parts/rated-gate.toml");
    let done = run(&["audit"], &format!("crux = ['ram', 'detour']\n{level}"));
    assert_eq!((done.status, done.out), (Some(0), run(&["audit"], &level).out));
    let (words, keys) = done.err.trim_end().rsplit_once(": ").unwrap();
    assert_eq!(words, "crazy-arduino: the crux has `detour`, but this wins without it");
    assert_eq!(keys.len(), run(&["solve", "--without", "detour"], &level).out.trim().len());
}

#[test]
fn solve_finds_a_shortest_win_without_the_events_that_it_is_given() {
    for row in table("tests/cases/audit/without.tsv") {
        let out = run(&["solve", &format!("tests/cases/{}", row[0]), "--without", &row[1]], "").out;
        let found = match out.trim() {
            "unwinnable" => "unwinnable".into(),
            keys => keys.len().to_string(),
        };
        assert_eq!(found, row[2], "{row:?}");
    }
    let level = "tests/cases/parts/rated-sleepers.toml";
    let both = run(&["solve", "--without", "ram", "--without", "Wake", level], "");
    assert_eq!(both.out, "unwinnable\n");
    let unknown = run(&["solve", "--without", "jump", level], "");
    assert!(unknown.status == Some(2) && unknown.err.contains("hold-crazy"), "{}", unknown.err);
}

#[test]
fn judge_draws_parts_and_a_piece_hides_what_is_under_it() {
    let level = "format = 2\nmoves = '6'\nmap = '''\nIO1A.#F\n2X...#S\n'''";
    assert_eq!(run(&["judge"], level).out, ".IOA.#F\n2X...#S\n");
}

#[test]
fn solve_finds_each_par() {
    for (name, par) in
        text("tests/cases/levels/par.tsv").lines().map(|line| line.split_once('\t').unwrap())
    {
        let out = run(&["solve", &format!("tests/cases/levels/{name}.toml")], "").out;
        let found = match out.trim() {
            "unwinnable" => "unwinnable".into(),
            keys if keys.bytes().all(|byte| byte.is_ascii_digit()) => keys.len().to_string(),
            commands => commands.lines().count().to_string(),
        };
        assert_eq!(found, par, "{name}");
    }
}

#[test]
fn bad_input_gets_status_2_no_output_its_place_and_its_cause() {
    for (name, cause) in
        text("tests/cases/refused/causes.tsv").lines().map(|line| line.split_once('\t').unwrap())
    {
        for command in ["judge", "trace"] {
            let done = run(&[command, &format!("tests/cases/refused/{name}")], "");
            assert_eq!((done.status, done.out.as_str()), (Some(2), ""), "{name}");
            let head = done.err.lines().next().unwrap_or_default();
            assert!(head.ends_with(&format!("{name}, {cause}")), "{}", done.err);
            assert!(done.err.contains("^ expected"), "{}", done.err);
        }
    }
}

#[test]
fn a_missing_file_a_folder_and_a_picture_each_get_their_message() {
    for (path, words) in [
        ("no-such-file", "no such file"),
        ("assets", "a folder"),
        ("assets/sprites/icon.png", "The formats that are read are all text"),
    ] {
        let done = run(&["judge", path], "");
        assert!(done.status == Some(2) && done.err.contains(words), "{}", done.err);
    }
}

#[test]
fn a_refused_move_matters_only_if_the_game_reaches_it() {
    assert_eq!(run(&["judge"], "1 3\nI.R\n68").out, "kraj 1\n");
    assert!(run(&["judge", "-"], "1 9\nI.......R\n68").err.contains("move 2 leaves the board"));
}

#[test]
fn a_map_takes_its_poses_from_the_command_line() {
    let map = "type octile\nheight 2\nwidth 5\nmap\n.....\n@@@@.\n";
    assert_eq!(run(&["judge", "--from", "1,1,east", "--to", "2,5,south"], map).out, "4\n");
    assert_eq!(run(&["solve", "--from", "1,1,east", "--to", "1,5,east"], map).out, "go 3\ngo 1\n");
    assert_eq!(run(&["judge"], map).status, Some(2));
}

#[test]
fn a_generated_level_is_solved_in_its_par_and_a_small_budget_gives_unknown() {
    let level = run(&["generate", "escort-hard-7"], "").out;
    assert!(level.contains(&format!("par = {}\n", run(&["solve"], &level).out.trim().len())));
    let unknown = run(&["solve", "--max-states", "3"], &level);
    assert_eq!((unknown.status, unknown.out.as_str()), (Some(3), "unknown\n"));
    assert_eq!(run(&["generate", "escort-7"], "").status, Some(2));
}

#[test]
fn autoplay_prints_the_same_games_for_the_same_seed() {
    let play = || run(&["arcade", "--autoplay", "--games", "3", "--seed", "same"], "").out;
    let games: Vec<Value> =
        play().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games.len(), 3);
    for (number, game) in (1..).zip(&games) {
        let figure = |key: &str| game[key].as_u64().unwrap_or_else(|| panic!("no {key} in {game}"));
        let points_of = |waves: u64| (1..=waves).map(|wave| wave.min(4) * 100).sum::<u64>();
        let (waves, score) = (figure("waves"), figure("score"));
        assert!((points_of(waves)..points_of(waves + 1)).contains(&score), "{game}");
        assert!(figure("game") == number && figure("turns") > waves, "{game}");
    }
    assert_eq!(play(), play());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&["trace"]).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "1 1\nI\n{}", "5".repeat(20_000)).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn endless_input_is_refused() {
    let mut child = command(&["judge"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'5'; 1 << 16]).is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn help_version_completions_and_the_manual_page_print() {
    let expected = [
        (&["--help"][..], "Examples:"),
        (&["--version"], env!("CARGO_PKG_VERSION")),
        (&["completions", "zsh"], "max-states"),
        (&["completions", "bash"], "hold-crazy"),
        (&["manpage"], ".SH JUDGE"),
        (&["manpage"], ".SH AUDIT"),
    ];
    for (arguments, words) in expected {
        assert!(run(arguments, "").out.contains(words), "{arguments:?}");
    }
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn without_a_display_the_game_says_what_is_missing() {
    let done = run(&[], "");
    assert!(
        done.status == Some(1) && done.err.contains("DISPLAY") && !done.err.contains("panic"),
        "{}",
        done.err
    );
    let level = "tests/fixtures/format-1/levels/01-first-steps.toml";
    assert!(run(&["play", level, "--record", level], "").err.contains("would overwrite"));
}

#[test]
fn an_input_is_found_in_whatever_surrounds_it_and_a_wrong_pasted_answer_is_named() {
    for path in cases("pasted", "in") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let done = on_file("judge", &path);
        assert_eq!(done.out, text(path.with_file_name(format!("{}.out", &name[..4]))), "{name}");
        assert_eq!(
            done.err.contains("the pasted answer differs"),
            name.contains("is-wrong"),
            "{name}: {}",
            done.err
        );
    }
}

#[test]
fn several_inputs_are_counted_and_case_picks_one_for_every_command() {
    let two = "Input 1\n1 2\n0 0\n1 1 1\n1 2 1\nOutput 1\n1\n\nInput 2\n1 2\n0 0\n1 1 1\n1 1 2\nOutput 2\n2\n";
    for command in ["judge", "trace", "solve", "distances"] {
        let refused = run(&[command], two);
        assert!(
            refused.status == Some(2) && refused.err.contains("holds 2 inputs"),
            "{}",
            refused.err
        );
        assert_eq!(
            run(&[command, "--case", "2"], two).out,
            run(&[command], "1 2\n0 0\n1 1 1\n1 1 2\n").out
        );
    }
    assert!(run(&["judge", "--case", "3"], two).err.contains("there is no case 3"));
}

#[test]
fn mazes_from_other_programs_open() {
    for line in text("tests/cases/mazes/answers.tsv").lines().skip(1) {
        let [name, flags, answer] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let path = format!("tests/cases/mazes/{name}");
        let arguments: Vec<_> =
            ["judge", &path].into_iter().chain(flags.split_whitespace()).collect();
        assert_eq!(run(&arguments, "").out.trim(), answer, "{name}");
    }
    assert!(
        run(&["judge"], "#####\n#   #\n#####\n").err.contains("--from ROW,COL,FACING and --to")
    );
    assert!(
        run(&["judge"], "version 1\n0\ta.map\t4\t4\t0\t0\t3\t3\t4.2\n")
            .err
            .contains("a Moving AI map")
    );
}

#[test]
fn a_text_that_is_easy_to_misread_gives_its_answer_or_an_allowed_refusal() {
    for line in text("tests/cases/careful/answers.tsv").lines().skip(1) {
        let [name, flags, answer, may_be_refused] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let path = format!("tests/cases/careful/{name}");
        let done = run(
            &["judge", &path].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(),
            "",
        );
        if done.status == Some(2) && may_be_refused == "yes" {
            assert!(done.out.is_empty() && done.err.contains("^ expected"), "{name}: {}", done.err);
        } else {
            assert_eq!(done.out, answer.replace("\\n", "\n") + "\n", "{name}: {}", done.err);
        }
    }
}

#[test]
fn a_doubt_about_the_moves_stops_only_the_commands_that_play_them() {
    let input = "1 5\nI...R\n\nMoves: 5\n";
    assert_eq!(run(&["judge"], input).status, Some(2));
    assert_eq!(run(&["solve"], input).out, "unwinnable\n");
}

#[test]
fn distances_prints_a_table_for_each_facing() {
    let input = "1 4\n0 0 1 0\n1 1 1\n1 2 3\n";
    assert_eq!(
        run(&["distances"], input).out,
        "east (1)\n0 1 # -\n\nwest (2)\n2 3 # -\n\nsouth (3)\n1 2 # -\n\nnorth (4)\n1 2 # -\n"
    );
    assert!(run(&["distances", "--to-dock"], input).out.starts_with("east (1)\n2 1 # -\n"));
    assert_eq!(run(&["distances"], "1 3\nI.R\n5").status, Some(2));
}

#[test]
fn generate_prints_an_input_that_its_seed_decides() {
    for problem in ["8972", "1726"] {
        let [first, again, other] =
            ["a", "a", "b"].map(|seed| run(&["generate", problem, "--seed", seed], "").out);
        assert!(first == again && first != other && run(&["judge"], &first).status == Some(0));
    }
}

#[test]
fn a_pack_gives_a_line_for_each_level_and_a_case_picks_one() {
    let pack = text("tests/cases/packs/three.toml");
    let audited = run(&["audit"], &pack);
    assert_eq!((audited.status, audited.out.lines().count()), (Some(0), 3));
    for (line, (case, par)) in audited.out.lines().zip([("1", 6), ("2", 11), ("3", 15)]) {
        assert_eq!(run(&["solve", "--case", case], &pack).out.trim().len(), par);
        let alone = run(&["audit", "--case", case], &pack).out;
        assert!(line.starts_with(&format!("{{\"case\":{case},\"name\":\"R")), "{line}");
        assert!(line.ends_with(&alone.trim()[1..]), "{line} {alone}");
    }

    let damaged = run(&["audit"], &pack.replace("##R...#..", "##?...#.."));
    let mut lines: Vec<_> = audited.out.lines().collect();
    lines[1] = "refused";
    assert_eq!((damaged.status, damaged.out.lines().collect()), (Some(2), lines));
    assert!(damaged.err.contains("level 2: standard input, line 20, column 3"), "{}", damaged.err);

    let unknown = run(&["rate", "--max-states", "2"], &pack);
    assert_eq!((unknown.status, &*unknown.out), (Some(3), "unknown\nunknown\nunknown\n"));
}
