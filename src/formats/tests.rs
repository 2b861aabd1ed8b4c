use proptest::prelude::*;

use super::*;
use crate::rules::{Cell, Facing, Keypad, Level, Pose, Refusal};
use crate::testing::{Deal, any_keys, any_level, level, seeded, trip};

const CHASE: &str = "2 6\nI....R\n......\n525\n";
const ROBOT: &str = "2 3\n0 1 0\n0 0 0\n1 1 3\n1 3 4\n";
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.@TG\nS..O\n";
const LEVEL: &str = "format = 1\nrobot = { row = 2, col = 1, facing = \"east\" }\n\
    dock = { row = 2, col = 5, facing = \"north\" }\nmoves = \"525\"\nmap = \"\"\"\n.I...R\n.....#\n\"\"\"\n";

const PARTS: &str = "format = 2\nwrecks = true\npush_wrecks = true\nmap = \"\"\"\n.I...RFS\n123O*ABC\n...XYZ..\n\"\"\"\n";

fn content(bytes: impl Into<Vec<u8>>) -> (Level, Vec<Keypad>) {
    let document =
        read("test", bytes.into(), ReadOptions::ANY).unwrap_or_else(|error| panic!("{error}"));
    (document.level, document.moves)
}

fn error(bytes: impl Into<Vec<u8>>) -> String {
    read("test", bytes.into(), ReadOptions::default()).unwrap_err().to_string()
}

fn full_width(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
        .collect()
}

/// Each is something that typing, pasting or saving does to any of the formats.
const HABITS: [fn(&str) -> String; 11] = [
    |text| text.replace("...", "…"),
    |text| text.replace('I', "i").replace('R', "r").replace("east", "East"),
    full_width,
    |text| text.lines().map(|line| format!("    {line} \t\n")).collect(),
    |text| text.replace(' ', "\u{a0}"),
    |text| text.replace('\n', "\u{200b}\n\n"),
    |text| format!("```text\n{text}```\n"),
    |text| format!("Sample Input 1\n\n{text}"),
    |text| format!("8972번 예제\n{text}"),
    |text| text.trim_end().to_owned(),
    |text| text.replace('\n', "\r\n"),
];

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        mark.encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
    };
    match (encoding, encoding_rs::EUC_KR.encode(text)) {
        (0, _) => format!("\u{feff}{text}").into(),
        (1, _) => utf16("\u{feff}", u16::to_le_bytes),
        (2, _) => utf16("\u{feff}", u16::to_be_bytes),
        (3, (bytes, _, false)) => bytes.into(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mixtures_of_habits_read_as_the_clean_file(
        clean in prop::sample::select(&[CHASE, ROBOT, MAP, LEVEL, PARTS][..]),
        habits in any::<[bool; 11]>(),
        encoding in 0..5_usize,
    ) {
        let chosen = HABITS.iter().zip(habits).filter(|&(_, chosen)| chosen);
        let text = chosen.fold(clean.to_owned(), |text, (habit, _)| habit(&text));
        prop_assert_eq!(content(encode(&text, encoding)), content(clean));
    }

    #[test]
    fn a_level_file_reads_back(
        level in any_level(&[Deal::Contest8972, Deal::Contest1726, Deal::Escort, Deal::Wrecks, Deal::Circuit, Deal::Scrapyard], 20, 9),
        name in prop::option::of("(.|[\"'\\\\\n\r\t\u{0}\u{85}\u{2028}\u{a0}…한글#`]|```|'''|\"\"\"){0,12}"),
        par in any::<Option<u32>>(),
        mut moves in any_keys(30),
    ) {
        let level = Level { tip: name.clone(), name, par, ..level };
        moves.retain(|_| level.start.player.is_some());
        prop_assert_eq!(content(write_level(&level, Some(&moves))), (level, moves));
    }

    #[test]
    fn an_8972_input_reads_back(level in any_level(&[Deal::Contest8972], 20, 9), moves in any_keys(30)) {
        prop_assert_eq!(content(write_contest(Problem::Chase, &level, &moves).unwrap()), (level, moves));
    }

    #[test]
    fn a_1726_input_reads_back(level in any_level(&[Deal::Contest1726], 20, 0)) {
        prop_assert_eq!(content(write_contest(Problem::Robot, &level, &[]).unwrap()).0, level);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_printable_text(
        clean in prop::sample::select(&[CHASE, ROBOT, MAP, LEVEL, PARTS][..]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = clean.as_bytes().to_vec();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        match read("test", bytes, ReadOptions::ANY) {
            Ok(document) => prop_assert_eq!(document.level.flaw(), None),
            Err(error) => prop_assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control())),
        }
    }
}

#[test]
fn other_layouts_read_as_the_clean_file() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let titled = format!("가\u{3000}글\n{CHASE}");
        assert_eq!(
            content(titled.encode_utf16().flat_map(bytes).collect::<Vec<_>>()),
            content(CHASE)
        );
    }
    assert_eq!(
        content(format!("BM: a title that begins as a bitmap does\n{CHASE}")),
        content(CHASE)
    );
    for text in [
        "2 6 I....R ...... 525",
        "2 6\rI,.,.,.,.,R\r. . . . . .\r5,2\r5\u{1a}",
        "8972\n2\n6\nI....R\n......\n525",
        "1\n2 6\nI....R\n......\n525",
    ] {
        assert_eq!(content(text), content(CHASE), "{text:?}");
    }
    for text in
        [&ROBOT.replace(' ', "\n"), "2 3\n010\n000\n1 1 3 1 3 4", "2 3\n0 1 0 0 0 0\n1 1 3\n1 3 4"]
    {
        assert_eq!(content(text), content(ROBOT), "{text:?}");
    }
}

#[test]
fn an_error_shows_its_place_with_a_caret() {
    let expected = "test, line 3, column 3: `\\u{1b}` is not a cell\n  3 | ..\\u{1b}[\n    |   ^ expected `.`, `I` or `R`";
    assert_eq!(error("2 4\nI..R\n..\u{1b}[\n5"), expected);
}

#[test]
fn the_caret_allows_for_wide_characters_and_the_excerpt_is_short() {
    assert!(error("１ ｘ\nI").starts_with("test, line 1, column 1"));
    assert!(error("２ ０\nI").ends_with("1 | ２ ０\n    |    ^ expected 1 to 2048 columns"));
    let long = error(format!("1 2000\nI{}X{}", ".".repeat(999), ".".repeat(999)));
    assert!(long.contains("column 1001") && long.len() < 250, "{long}");
}

#[test]
fn each_fault_is_named_at_its_place() {
    let cases = [
        (LEVEL.replace(".....#", "..?..#"), "line 7, column 3: `?` is not a cell"),
        (LEVEL.replace("525", "5x5"), "line 4, column 11: move 2 is `x`"),
        (LEVEL.replace("north", "up"), "line 3, column 37: `up` is not a facing"),
        (
            LEVEL.replace("row = 2, col = 1", "row = 1, col = 2"),
            "the robot starts on another actor",
        ),
        (LEVEL.replace(".I", ".."), "crazy Arduinos need a player"),
        (LEVEL.replace("R", "*"), "wrecks on the map need the wreck rule"),
        (
            format!("wrecks = true\n{LEVEL}"),
            "line 1, column 10: a level with the wreck rule cannot have a robot",
        ),
        (format!("par 4\n{LEVEL}"), "line 1"),
        (LEVEL.replace("format = 1\n", ""), "the key `format` is missing"),
        (CHASE.replace("2 6", "1 6"), "line 3, column 1: the board has more rows"),
        (CHASE.replace("2 6", "3 6"), "line 4, column 1: the board has 2 rows, not 3"),
        (ROBOT.replace("2 3", "1 3"), "line 3, column 1: the board has more rows"),
        ("2 2\n0 0\n1 1 3\n1 2 4".into(), "line 3, column 1: the board has 1 row, not 2"),
        ("2 2\nI.\n.\n5".into(), "line 3, column 2: row 2 has 1 cell, not 2"),
        (format!("{ROBOT}7 7"), "line 6, column 1: this is left over"),
        (format!("format = 1\nmap = '''\n{}'''", "I\n".repeat(2049)), "past the size limit"),
        (MAP.to_owned(), "map has no robot or dock"),
        (
            format!("1 1\nI\n{}", "5".repeat(1_000_001)),
            "column 1000001: this is past the limit of 1,000,000 moves",
        ),
        (
            format!("1000 1001\n{}", format!("{}\n", "R".repeat(1001)).repeat(1000)),
            "limit of 1,000,000 crazy Arduinos",
        ),
        (format!("format = 1\nname = {}", "[".repeat(1 << 20)), "far more than a level file holds"),
    ];
    for (text, expected) in cases {
        let message = error(text);
        assert!(message.contains(expected), "{expected:?} is not in:\n{message}");
    }
}

#[test]
fn a_refused_move_is_found_among_wrapped_moves() {
    let document = read_text("test", "1 2\nI.\n5 5\n5 4 5").unwrap();
    assert!(
        document
            .refused(3, Refusal::Edge)
            .to_string()
            .starts_with("test, line 4, column 3: move 4 leaves the board")
    );
}

#[test]
fn what_is_not_text_gets_a_plain_message() {
    assert!(error(*b"\x89PNG\r\n\x1a\n").contains("a picture"));
    assert!(error(*b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0").contains("a binary file"));
    assert!(error(*b"1 1\nI\xff\xff").contains("not text in UTF-8, UTF-16 or CP949"));
    let endless = read_stream("test", std::io::repeat(b' '), ReadOptions::default());
    assert!(endless.unwrap_err().to_string().contains("32 MiB"));
}

#[test]
fn a_map_takes_its_poses_or_gets_far_and_connected_ones() {
    let from = parse_pose("1, 1, South").ok();
    let given = read(
        "test",
        MAP.into(),
        ReadOptions { from, to: parse_pose("2,3,e").ok(), ..ReadOptions::default() },
    )
    .unwrap();
    assert_eq!(
        (given.level.start.robot, given.level.dock),
        (from, Some(Pose::new(Cell::new(1, 2), Facing::East)))
    );

    let (chosen, _) = content(MAP);
    let mut ends = [chosen.start.robot.unwrap().cell, chosen.dock.unwrap().cell];
    ends.sort();
    assert_eq!(ends, [Cell::new(0, 0), Cell::new(1, 2)]);

    let on_wall = read(
        "test",
        MAP.into(),
        ReadOptions { from: parse_pose("1,2,east").ok(), ..ReadOptions::ANY },
    );
    assert!(on_wall.unwrap_err().to_string().contains("on a wall"));
}

#[test]
fn an_export_says_what_stands_in_its_way() {
    let level = level(&["I#.R"], &trip((1, 3, "east"), (1, 3, "west")));
    let obstacles = |problem| {
        crate::words::Words::list(write_contest(problem, &level, &[]).unwrap_err(), "; ").english()
    };
    assert_eq!(obstacles(Problem::Chase), "it has walls; it has a robot or a dock");
    assert_eq!(obstacles(Problem::Robot), "it has a player; it has crazy Arduinos");
}

#[test]
fn a_level_is_written_in_the_first_format_unless_it_has_a_part() {
    for (map, keys, format) in [
        ("I*R", "wrecks = true", 1),
        ("I*R", "wrecks = true\npush_wrecks = true", 2),
        ("I.F", "", 2),
        ("I.S", "", 2),
        ("I.O", "", 2),
        ("I.3", "", 2),
        ("I.Z", "", 2),
    ] {
        let text = write_level(&level(&[map], keys), None);
        assert!(text.starts_with(&format!("format = {format}\n")), "{text}");
    }
}

#[test]
fn a_misused_part_gets_its_place_and_its_cause() {
    let on_gate = trip((1, 2, "east"), (1, 3, "east"));
    let beside = trip((1, 3, "east"), (1, 4, "east"));
    let (crates, long) = (format!("I{}", "O".repeat(1001)), format!("IO{}", ".".repeat(127)));
    let cases = [
        (1, "", "I.F"),
        (1, "", "I.A"),
        (1, "wrecks = true\npush_wrecks = true\n", "I.R"),
        (2, "push_wrecks = true\n", "I.R"),
        (2, &beside, ".O.."),
        (2, &on_gate, "IX."),
        (2, "", &crates),
        (2, &beside, &long),
    ];
    let heads = cases.map(|(format, keys, map)| {
        let message = error(format!("format = {format}\n{keys}map = '''\n{map}\n'''"));
        message.lines().next().unwrap().to_owned()
    });
    assert_eq!(
        heads,
        [
            "test, line 3, column 3: `F` is a part, and format 1 has none",
            "test, line 3, column 3: `A` is a part, and format 1 has none",
            "test, line 3, column 15: `push_wrecks` is not a key of format 1",
            "test, line 2, column 15: pushing wrecks needs the wreck rule",
            "test, line 4, column 7: gates, buttons and crates need a player",
            "test, line 2, column 9: the robot starts on a gate, at row 1, column 2",
            "test, line 3, column 1002: this is past the limit of 1,000 gates, buttons and crates",
            "test, line 4, column 7: with a robot and gates or crates, the limit is 128 x 128 cells"
        ]
    );
}

proptest! {
#![proptest_config(seeded(200))]

#[test]
fn a_code_reads_back_inside_other_text_and_any_damage_is_called_damage(level in any_level(Deal::JOINED, 15, 6), name in prop::option::of(".{0,9}"), place in any::<prop::sample::Index>()) {
let level = Level { author: name.clone(), name, ..level };
let code = write_code(&level);
let (head, tail) = code.split_at(code.len() - 9);
for text in [code.clone(), format!("12:30 <kim> try `{code}`, it took me 14 moves"), code.to_lowercase(), format!("> {head}\n> {tail}")] {
prop_assert_eq!(content(text), (level.clone(), Vec::new()));
}
let body = code.rfind('-').unwrap() + 1;
let (mut changed, at) = (code.clone().into_bytes(), body + place.index(code.len() - body));
changed[at] = if changed[at] == b'A' { b'Q' } else { b'A' };
prop_assert!(error(changed).contains("damaged") && error(&code[..at]).contains("damaged"));
}
}

#[test]
fn a_code_that_unpacks_past_the_limit_or_is_newer_is_refused() {
    assert!(error(code::wrap(&vec![0; 5 << 20])).contains("unpacks past the limit"));
    assert!(error("CRAZY2-4-AAAA").contains("newer version"));
}

#[test]
fn a_maze_in_decimals_reads_as_one_in_digits_but_a_fraction_is_refused() {
    let digits = "0,1,0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0,1,1\n";
    for (zero, one) in [("0.0", "1.0"), ("0.000000000000000000e+00", "1.000000000000000000e+00")] {
        let decimals: String = digits
            .chars()
            .map(|c| match c {
                '0' => zero.into(),
                '1' => one.into(),
                _ => c.to_string(),
            })
            .collect();
        assert_eq!(content(decimals), content(digits));
    }
    assert!(error("0.0 1.0 0.0\n0.0 0.0 0.0\n0.0 0.5 0.0\n").contains("line 3"));
}

#[test]
fn what_follows_an_input_is_never_taken_for_its_moves_and_its_moves_are_never_dropped() {
    for text in [
        format!("1)\n{CHASE}\n2)\n"),
        format!("<pre class='x'>{}</pre>", CHASE.trim()),
        CHASE.replace('\n', "<br>\n"),
    ] {
        assert_eq!(content(text), content(CHASE));
    }
    assert!(
        error("```\n1 3\nI.R\n```\n```\n55\n```\n")
            .contains("line 6, column 1: these may be the moves")
    );
}

#[test]
fn a_pasted_answer_is_taken_only_if_it_is_the_only_one() {
    let answer = |after: &str| read_text("test", &format!("{ROBOT}{after}")).unwrap().pasted_answer;
    for after in ["Expected: `7`", "Answer: **7**", "(정답 7)", "<pre>7</pre>", "Output 1\n7"] {
        assert_eq!(answer(after).as_deref(), Some("7\n"), "{after}");
    }
    for after in ["Output: 42\nExpected: 9", "내 출력: 42 / 정답: 9"] {
        assert_eq!(answer(after), None, "{after}");
    }
}
