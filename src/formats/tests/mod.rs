//! The parsers and the writers, on clean and on damaged files.

mod codes;
mod finding;
mod packs;
mod sidings;
mod surroundings;

use proptest::prelude::*;

use super::*;
use crate::rules::{Cell, EventSet, Facing, Keypad, Level, Pose, Refusal};
use crate::testing::{RandomLevel, any_keys, any_level, level, seeded, trip};

const CHASE: &str = "2 6\nI....R\n......\n525\n";
const ROBOT: &str = "2 3\n0 1 0\n0 0 0\n1 1 3\n1 3 4\n";
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.@TG\nS..O\n";
const LEVEL: &str = "format = 1\nrobot = { row = 2, col = 1, facing = \"east\" }\n\
    dock = { row = 2, col = 5, facing = \"north\" }\nmoves = \"525\"\nmap = \"\"\"\n.I...R\n.....#\n\"\"\"\n";

const PARTS: &str = "format = 2\nwrecks = true\npush_wrecks = true\nmap = \"\"\"\n.I...RFS\n123O*ABC\n...XYZ..\n\"\"\"\n";

const SIDING: &str = r#"format = 3
crux = ["ram", "hold-crazy"]
robot = { row = 1, col = 1, facing = "east" }
dock = { row = 1, col = 1, facing = "east" }
siding = { row = 1, col = 5, facing = "east", button = 2 }
buttons = [{ row = 2, col = 1, number = 1 }, { row = 2, col = 6, number = 2 }]
map = """
.....A
I.1#.S
"""
"#;

fn content(bytes: impl Into<Vec<u8>>) -> (Level, Vec<Keypad>) {
    let document = read("test", bytes.into(), ReadOptions::CHOOSING_POSES)
        .unwrap_or_else(|error| panic!("{error}"));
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
        // Only a note may be in CP949, and not the input itself.
        (3, (bytes, _, false)) if !text.contains(['…', '１', '２']) => bytes.into(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mixtures_of_habits_read_as_the_clean_file(
        clean in prop::sample::select(&[CHASE, ROBOT, MAP, LEVEL, PARTS, SIDING][..]),
        habits in any::<[bool; 11]>(),
        encoding in 0..5_usize,
    ) {
        let chosen = HABITS.iter().zip(habits).filter(|&(_, chosen)| chosen);
        let text = chosen.fold(clean.to_owned(), |text, (habit, _)| habit(&text));
        prop_assert_eq!(content(encode(&text, encoding)), content(clean));
    }

    #[test]
    fn a_level_file_reads_back(
        level in any_level(&[RandomLevel::Contest8972, RandomLevel::Contest1726, RandomLevel::Escort, RandomLevel::Wrecks, RandomLevel::Circuit, RandomLevel::Scrapyard, RandomLevel::Siding], 20, 9),
        crux in any::<u16>().prop_map(EventSet::from_bits),
        name in prop::option::of("(.|[\"'\\\\\n\r\t\u{0}\u{85}\u{2028}\u{a0}\u{202e}\u{e0041}<b>&…한글#`]|```|'''|\"\"\"){0,12}"),
        par in any::<Option<u32>>(),
        mut moves in any_keys(30),
    ) {
        let level = Level { tip: name.clone(), name, par, crux, ..level };
        moves.retain(|_| level.start.player.is_some());
        prop_assert_eq!(content(write_level(&level, Some(&moves))), (level, moves));
    }

    #[test]
    fn an_8972_input_reads_back(level in any_level(&[RandomLevel::Contest8972], 20, 9), moves in any_keys(30)) {
        prop_assert_eq!(content(write_contest(Problem::Chase, &level, &moves).unwrap()), (level, moves));
    }

    #[test]
    fn a_1726_input_reads_back(level in any_level(&[RandomLevel::Contest1726], 20, 0)) {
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
        match read("test", bytes, ReadOptions::CHOOSING_POSES) {
            Ok(document) => prop_assert_eq!(document.level.flaw(), None),
            Err(error) => prop_assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control())),
        }
    }
}

#[test]
fn other_layouts_read_as_the_clean_file() {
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
    for text in [
        &ROBOT.replace(' ', "\n"),
        &ROBOT.replace(' ', ";"),
        &format!("> # {}", ROBOT.replace('\n', "\n> # ")),
        "2 3\n010\n000\n1 1 3 1 3 4",
        "2 3\n0 1 0 0 0 0\n1 1 3\n1 3 4",
    ] {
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
    assert!(error("２ ２\nＩ．\n．ｘ").starts_with("test, line 3, column 2"));
    assert!(error("２ ０\nI").contains("1 | ２ ０\n    |    ^ expected 1 to 2048 rows and"));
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
fn what_is_not_read_is_told_which_formats_are() {
    let mms: String = (0..16).map(|cell| format!("{} {} 1 0 1 1\n", cell / 4, cell % 4)).collect();
    let texts: [&[u8]; 7] = [
        b"\x89PNG\r\n\x1a\n",
        b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0",
        b"P5\n2 2\n255\n\0\xff\xff\0",
        b"P2\n3 2\n255\n0 255 0\n255 0 0\n",
        b"1\0 \x001\0\n\0I\0",
        b"const maze = [[0, 1], [0, 0]];",
        mms.as_bytes(),
    ];
    for text in texts {
        let message = error(text);
        assert!(message.contains("The formats that are read"), "{message}");
        assert!(!message.contains("inputs") && !message.contains(": `2` is not"), "{message}");
    }
}

#[test]
fn a_level_file_that_does_not_decode_is_refused_but_a_note_around_one_may_be_in_cp949() {
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let message = error(cp949(&format!("name = \"미로\"\n{LEVEL}")));
    assert!(message.contains("line 1, column 9: this level file has bytes that are not UTF-8"));
    assert_eq!(content(cp949(&format!("미로\n```\n{LEVEL}```\n끝"))), content(LEVEL));
    let name = content(format!("name = \"\u{fffd}\"\n{LEVEL}")).0.name;
    assert_eq!(name.as_deref(), Some("\u{fffd}"));
}

#[test]
fn no_error_and_no_written_file_shows_a_hidden_character_raw() {
    for hidden in ['\u{202e}', '\u{2066}', '\u{61c}', '\u{200f}', '\u{1b}', '\u{9b}', '\u{e0041}'] {
        let escaped = format!("\\U{:08X}", hidden as u32);
        let texts = [
            format!("name = \"a{hidden}b\" x\n{LEVEL}"),
            LEVEL.replace("moves", &format!("\"{escaped}\"")),
            format!("par = \"{escaped}\"\n{LEVEL}"),
            LEVEL.replace("north", &escaped),
        ];
        for text in texts {
            let error = read_text(&format!("a{hidden}b"), &text).unwrap_err();
            let shown =
                format!("{error}{}", crate::localization::LocalizedText::from(&error).english());
            assert!(!shown.contains(hidden), "{shown:?}");
        }
        let level = Level { name: Some(hidden.into()), ..content(LEVEL).0 };
        assert!(!write_level(&level, None).contains(hidden));
    }
}

#[test]
fn the_strict_parsers_take_a_level_file_and_nothing_else() {
    for text in [LEVEL, &format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"))] {
        let document = parse_level_file("test", text).unwrap();
        assert_eq!((document.level, document.moves), content(LEVEL));
    }
    for text in
        [CHASE, &format!("```\n{LEVEL}```"), &format!("{LEVEL}Thanks"), &LEVEL.replace("...", "…")]
    {
        assert!(
            parse_level_file("test", text).is_err() && parse_draft("test", text).is_err(),
            "{text}"
        );
    }
    let nobody = "format = 2\nmap = '.#R'";
    assert!(parse_level_file("test", nobody).unwrap_err().to_string().contains("need a player"));
    assert_eq!(parse_draft("test", nobody).unwrap().start.crazies_left(), 1);
}

#[test]
fn an_endless_stream_is_refused() {
    let endless =
        read("test", stream_bytes("test", std::io::repeat(b' ')).unwrap(), ReadOptions::default());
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
        ReadOptions { from: parse_pose("1,2,east").ok(), ..ReadOptions::CHOOSING_POSES },
    );
    assert!(on_wall.unwrap_err().to_string().contains("on a wall"));
}

#[test]
fn an_export_says_what_stands_in_its_way() {
    let level = level(&["I#.R"], &trip((1, 3, "east"), (1, 3, "west")));
    let obstacles = |problem| {
        crate::localization::LocalizedText::list(
            write_contest(problem, &level, &[]).unwrap_err(),
            "; ",
        )
        .english()
    };
    assert_eq!(obstacles(Problem::Chase), "it has walls; it has a robot or a dock");
    assert_eq!(obstacles(Problem::Robot), "it has a player; it has crazy Arduinos");
}

#[test]
fn a_level_is_written_in_the_current_format_and_every_format_has_every_part() {
    for (map, keys) in [("I.R", ""), ("I*R", "wrecks = true\npush_wrecks = true\n"), ("IFSO3Z", "")]
    {
        let file = |format: i64| format!("format = {format}\n{keys}map = \"\"\"\n{map}\n\"\"\"\n");
        let level = level(&[map], keys);
        assert_eq!(write_level(&level, None), file(3));
        assert_eq!(content(file(2)).0, level);
        assert_eq!(content(file(1)).0, level);
    }
}

#[test]
fn a_replay_keeps_its_idea() {
    let level = level(&["I.R"], "idea = 'Wait.'");
    assert_eq!(content(write_replay(&level, &[Keypad::Stay])), (level, vec![Keypad::Stay]));
}

#[test]
fn a_misused_part_gets_its_place_and_its_cause() {
    let on_gate = trip((1, 2, "east"), (1, 3, "east"));
    let beside = trip((1, 3, "east"), (1, 4, "east"));
    let (crates, long) = (format!("I{}", "O".repeat(1001)), format!("IO{}", ".".repeat(127)));
    let cases = [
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
            "test, line 2, column 15: pushing wrecks needs the wreck rule",
            "test, line 4, column 7: gates, buttons and crates need a player",
            "test, line 2, column 9: the robot starts on a gate, at row 1, column 2",
            "test, line 3, column 1002: this is past the limit of 1,000 gates, buttons and crates",
            "test, line 4, column 7: with a robot and gates, crates or a siding, the limit is 128 x 128 cells"
        ]
    );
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
