//! Random inputs of every format, in random surroundings.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::formats::{Problem, ReadOptions, read, write_code, write_contest, write_level};
use crate::rules::{Cell, Facing, Keypad, Level, Outcome, Pose, Position};
use crate::sim::{Order, Simulation};
use crate::testing::{RandomLevel, any_keys, any_level, seeded};

/// An input as its own program writes it, and what it holds.
#[derive(Clone, Debug)]
struct Sample {
    text: String,
    options: ReadOptions,
    level: Level,
    moves: Vec<Keypad>,
}

/// What `judge` prints: the robot's commands, or how the game stands after the moves.
#[derive(Debug, PartialEq)]
enum Answer {
    Commands(Option<u32>),
    Game(usize, Outcome, Position),
}

fn answer(level: &Level, moves: &[Keypad]) -> Answer {
    if let (None, Some(robot)) = (level.start.player, level.start.robot) {
        return Answer::Commands(level.distances().unwrap().get(robot));
    }
    let mut game = Simulation::new(level);
    for &key in moves {
        if !game.play(Order::Step(key)).is_ok_and(|status| !status.outcome.is_lost()) {
            break;
        }
    }
    Answer::Game(game.status().turn, game.status().outcome, game.position())
}

impl Sample {
    fn new(text: String, level: Level, moves: Vec<Keypad>) -> Self {
        Self { text, options: ReadOptions::default(), level, moves }
    }

    /// `Err` is the message of a refusal.
    fn gives_its_answer_as(&self, text: &str) -> Result<bool, String> {
        let found = read("test", text.into(), self.options).map_err(|error| error.to_string())?;
        Ok(answer(&found.level, &found.moves) == answer(&self.level, &self.moves))
    }
}

/// How a maze is written: its wall, its floor, and what stands between cells.
type MazeStyle = (&'static str, &'static str, &'static str);

const DRAWN_FLOORS: [MazeStyle; 9] = [
    ("#", ".", ""),
    ("%", ".", ""),
    ("X", ".", ""),
    ("#", ".", " "),
    ("*", ".", ","),
    ("1", "0", ""),
    ("1", "0", " "),
    ("1", "0", ";"),
    ("1.0", "0.0", ", "),
];
const BLANK_FLOORS: [MazeStyle; 7] = [
    ("#", " ", ""),
    ("*", " ", ""),
    ("█", " ", ""),
    ("#", "", ","),
    ("#", "", "\t"),
    ("1", "", ";"),
    ("#", " ", " "),
];

fn rows_of(level: &Level, (wall, floor, between): MazeStyle, marks: &[(Cell, &str)]) -> String {
    let symbol = |cell: Cell| match marks.iter().find(|&&(marked, _)| marked == cell) {
        Some(&(_, mark)) => mark,
        None if level.board.is_floor(cell) => floor,
        None => wall,
    };
    let cells: Vec<_> = level.board.cells().map(symbol).collect();
    cells.chunks(level.board.cols() as usize).map(|row| row.join(between) + "\n").collect()
}

/// A maze of at least 4 x 5 cells, with marks or with poses from the options.
fn any_maze(styles: &'static [MazeStyle], is_walled: bool) -> impl Strategy<Value = Sample> {
    let levels = any_level(&[RandomLevel::Contest1726], 9, 0);
    let choices = (levels, select(styles), select(&["B", "E", "F", "G"][..]), any::<bool>());
    choices.prop_filter_map("too small", move |(mut level, style, goal, has_marks)| {
        let last = Cell::new(level.board.rows() - 1, level.board.cols() - 1);
        let ends = [Cell::new(1, 1), Cell::new(last.row - 1, last.col - 1)];
        for cell in level.board.cells() {
            let is_edge = [0, last.row].contains(&cell.row) || [0, last.col].contains(&cell.col);
            if (is_walled && is_edge) || cell == Cell::new(1, 2) || ends.contains(&cell) {
                level.board.set_wall(cell, !ends.contains(&cell));
            }
        }
        // One floor cell shows how the floor is drawn.
        level.board.set_wall(Cell::new(2, 1), false);
        let [from, to] = ends.map(|cell| Some(Pose::new(cell, Facing::East)));
        level.start.robot = from;
        level.dock = to;
        let marks = [(ends[0], "S"), (ends[1], goal)];
        let text = rows_of(&level, style, if has_marks { &marks } else { &[] });
        let mut sample = Sample::new(text, level, Vec::new());
        if !has_marks {
            sample.options = ReadOptions { from, to, ..sample.options };
        }
        (last.row >= 3 && last.col >= 4).then_some(sample)
    })
}

fn any_8972() -> impl Strategy<Value = Sample> {
    (any_level(&[RandomLevel::Contest8972], 9, 2), any_keys(6)).prop_map(|(level, mut moves)| {
        moves.splice(..0, [Keypad::Stay; 4]);
        Sample::new(write_contest(Problem::Chase, &level, &moves).unwrap(), level, moves)
    })
}

/// An input whose own text leaves no doubt.
fn any_plain_input() -> impl Strategy<Value = Sample> {
    let robots = || any_level(&[RandomLevel::Contest1726], 9, 0);
    let map = robots().prop_map(|level| {
        let size = format!("height {}\nwidth {}", level.board.rows(), level.board.cols());
        let text = format!("type octile\n{size}\nmap\n{}", rows_of(&level, ("@", ".", ""), &[]));
        let options = ReadOptions { from: level.start.robot, to: level.dock, ..Default::default() };
        Sample { options, ..Sample::new(text, level, Vec::new()) }
    });
    prop_oneof![
        any_8972(),
        robots().prop_map(|level| {
            Sample::new(write_contest(Problem::Robot, &level, &[]).unwrap(), level, Vec::new())
        }),
        (any_level(RandomLevel::BEYOND_CONTESTS, 7, 3), any_keys(6)).prop_map(|(level, moves)| {
            Sample::new(write_level(&level, Some(&moves)), level, moves)
        }),
        any_level(RandomLevel::BEYOND_CONTESTS, 7, 3).prop_map(|level| Sample::new(
            write_code(&level) + "\n",
            level,
            Vec::new()
        )),
        map,
        any_maze(&DRAWN_FLOORS, false)
            .prop_filter("its left wall could be a comment's mark", |maze| {
                !maze.text.lines().all(|row| row.starts_with("# "))
            }),
        any_maze(&BLANK_FLOORS[..6], true),
    ]
}

fn before_each_line(mark: &str, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

fn on_first_line(before: &str, text: &str, after: &str) -> String {
    format!("{before}{}", text.replacen('\n', &format!("{after}\n"), 1))
}

fn around_last_line(before: &str, text: &str, after: &str) -> String {
    let text = text.strip_suffix('\n').unwrap_or(text);
    let (others, last) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
    format!("{others}{before}{last}{after}\n")
}

fn as_html(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into()
}

/// What people put an input in.
const CONTAINERS: [fn(&str) -> String; 14] = [
    |text| text.into(),
    |text| format!("```text\n{text}```\n"),
    |text| before_each_line("    ", text),
    |text| before_each_line("> ", text),
    |text| before_each_line("// ", text),
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', "\n\n"),
    |text| {
        format!("/*\n{text}*/\nint dx[] = {{1, 2}};\nint main() {{\n  if (a < b) {{\n  }}\n}}\n")
    },
    |text| format!("data = '''\n{text}'''\nprint(\"3\", solve(data), 5)\n"),
    |text| format!("data = '''\n{}'''[1:]\n", text.trim_end_matches('\n')),
    |text| format!("const data = `{}`.split(\"\\n\");\n", text.trim_end_matches('\n')),
    |text| format!("<p>Input format</p>\n<pre><code class=\"a\">{}</code></pre>\n", as_html(text)),
    |text| {
        format!(
            "<tr><td>{}</td><td>5</td></tr>\n",
            as_html(text.trim_end_matches('\n')).replace('\n', "<br>")
        )
    },
    |text| as_html(text).lines().map(|line| format!("<div>{line}</div>\n")).collect(),
];
const ORDINARY_ABOVE: [&str; 8] = [
    "",
    "Sample Input\n",
    "예제 입력 1\n\n",
    "e.g.\n",
    "## B\n\n\n",
    "More information\n",
    "# Notes\n\nWhy does this fail?\n\n",
    "2 초\t128 MB\n\n",
];
const ORDINARY_BELOW: [&str; 7] = [
    "",
    "Thanks!\n",
    "\nPosted 3 days ago\n",
    "\nhttps://www.acmicpc.net/problem/8972\n",
    "\nSample Output 1\nkraj 3\n",
    "\n출처\n2013 대회 3번\n",
    "\n\nRegards,\nKim\n",
];

/// What makes the input's own lines hard to tell from others.
const DISGUISES: [fn(&str) -> String; 19] = [
    |text| text.into(),
    |text| on_first_line("Input maze: ", text, ""),
    |text| on_first_line("", text, "  # top row"),
    |text| on_first_line("maze = \"\"\"", text, ""),
    |text| on_first_line("", text, "\n"),
    |text| text.replacen("0;", "#DIV/0!;", 1).replacen(".,", "#N/A,", 1),
    |text| around_last_line("", text, " // the end"),
    |text| around_last_line("", text, "*/"),
    |text| around_last_line("\n", text, ""),
    |text| around_last_line("Last: ", text, ""),
    |text| around_last_line("// one more\n", text, ""),
    |text| format!("```\n{}", around_last_line("```\nMoves: ", text, "")),
    |text| before_each_line("# ", text),
    |text| before_each_line(" * ", text),
    |text| text.lines().map(|line| format!("\"{line}\",\n")).collect(),
    |text| text.lines().map(|line| format!("| {line} |\n")).collect(),
    |text| (1..).zip(text.lines()).map(|(number, line)| format!("{number}: {line}\n")).collect(),
    |text| format!("feed(\"{}\");\n", text.replace('\n', "\\n")),
    |text| text.lines().map(|line| format!("{}\n", line.replacen("..", "?.", 1))).collect(),
];
const TRICKY_ABOVE: [&str; 9] =
    ["", "## B\n", "## B\n\n", "# A\n", "e.g.\n", "1\n", "###\n", "...\n", "Maze 1\n"];
const TRICKY_BELOW: [&str; 8] =
    ["", "\n\n6\nReply\n", "\n1. First\n", "2 replies\n", "###\n", "B\n", "...\n", "```\n5\n"];

/// What people write between two halves of the moves.
const BETWEEN_MOVES: [&str; 14] = [
    " then ",
    " -> ",
    "→",
    "/",
    " // first half\n",
    "\nthen ",
    "\n\n",
    "\n\nand then ",
    "\n// second half\n",
    "\n```\nMoves: ",
    "\n...\n",
    "\" + \"",
    "</p><p>",
    "\t",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn ordinary_surroundings_are_read(
        sample in any_plain_input(),
        container in select(&CONTAINERS[..]),
        above in select(&ORDINARY_ABOVE[..]),
        below in select(&ORDINARY_BELOW[..]),
    ) {
        let text = format!("{above}{}{below}", container(&sample.text));
        prop_assert_eq!(sample.gives_its_answer_as(&text), Ok(true), "{}", text);
    }

    #[test]
    fn any_surroundings_give_the_clean_answer_or_a_refusal(
        sample in prop_oneof![any_plain_input(), any_maze(&BLANK_FLOORS, false)],
        disguise in select(&DISGUISES[..]),
        container in select(&CONTAINERS[..]),
        above in select(&TRICKY_ABOVE[..]),
        below in select(&TRICKY_BELOW[..]),
    ) {
        let disguised = disguise(&sample.text);
        // With a mark before it, a spaced maze can be the very text of one with a frame.
        let rows: Vec<_> = disguised.lines().collect();
        let has_corners = rows[0].ends_with(" #") && rows[rows.len() - 1].ends_with(" #");
        let is_marked = rows.iter().all(|row| row.starts_with("# "));
        let has_left_wall = sample.text.lines().all(|row| row.starts_with('#'));
        prop_assume!(!(sample.text.contains(" .") && is_marked && has_corners && !has_left_wall));
        let text = container(&format!("{above}{disguised}{below}"));
        prop_assert_ne!(sample.gives_its_answer_as(&text), Ok(false), "{}", text);
    }

    /// This looks for a panic, in pieces of two texts that are put together anywhere.
    #[test]
    fn a_spliced_text_gives_a_playable_level_or_a_printable_error(
        samples in [any_plain_input().boxed(), any_maze(&BLANK_FLOORS, false).boxed()],
        containers in [select(&CONTAINERS[..]), select(&DISGUISES[..])],
        cuts in any::<[Index; 3]>(),
        between in select(&["", "\n", "…", "\u{3000}", "\"", "=", "<p>", "o-o\n", "\u{202e}"][..]),
    ) {
        let [first, second] = [0, 1].map(|index| containers[index](&samples[index].text));
        let cut = |text: &str, index: usize| text.floor_char_boundary(cuts[index].index(text.len()));
        let middle = format!("{between}{}", &second[cut(&second, 1)..]);
        let text = [&first[..cut(&first, 0)], &middle, &first[cut(&first, 2)..]].concat();
        match read("test", text.into(), ReadOptions::CHOOSING_POSES) {
            Ok(document) => prop_assert_eq!(document.level.flaw(), None),
            Err(error) => prop_assert_eq!(error.to_string().find(['\r', '\u{202e}']), None),
        }
    }

    #[test]
    fn moves_in_two_halves_are_all_played_or_refused(
        sample in any_8972(),
        between in select(&BETWEEN_MOVES[..]),
        after in select(&["", " // second half", "\nkraj 9"][..]),
        container in select(&CONTAINERS[..]),
    ) {
        let (first, second) = sample.text.trim_end().split_at(sample.text.len() - 3);
        let text = container(&format!("{first}{between}{second}{after}\n"));
        prop_assert_ne!(sample.gives_its_answer_as(&text), Ok(false), "{}", text);
    }
}
