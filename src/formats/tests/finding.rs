//! Single texts that are easy to misread, what their refusals say, and how long finding takes.

use super::{CHASE, LEVEL, MAP, ROBOT, content, error};
use crate::formats::span::STEPS;
use crate::formats::{ReadOptions, parse_pose, read, read_text, write_code};
use crate::rules::Refusal;

const BOARD: &str = "1 12\nI..........R\n";

#[test]
fn a_doubt_shows_its_line_and_says_how_to_make_it_plain() {
    let cases = [
        (format!("{BOARD}66 then 66"), "3 | 66 then 66", "all the moves right below the board"),
        (format!("```\n{BOARD}```\nMoves: 66"), "5 | Moves: 66", "all the moves right below"),
        (format!("{BOARD}66\n\n6\nReply"), "5 | 6", "if these are not moves, remove them"),
        (format!("<b>{BOARD}66\n<i>6 6?</i>"), "4 | <i>6 6?</i>", "remove them"),
        (format!("{BOARD}66\nthen 6\nkraj 9"), "4 | then 6", "all the moves right below"),
        (format!("{ROBOT}2 2 1"), "6 | 2 2 1", "the end after the dock's line"),
        (format!("{LEVEL}```\npar: 4"), "10 | par: 4", "`key = value` among the other keys"),
        (format!("{MAP}...."), "7 | ....", "no more rows"),
        ("Maze: ..#\nS#.\n..E".into(), "1 | Maze: ..#", "a row with only its cells"),
        ("S..\n.#.\n.?.\n...\n..E".into(), "3 | .?.", "if it is not a row, remove it"),
        ("   A#\n ####\n #B##\n   ##".into(), "1 |    A#", "a dot for every floor cell"),
        ("   # \n S#  \n  #B \n// more\n#    ".into(), "5 | #    ", "a row with only its cells"),
        ("A #\n\n# B".into(), "1 | A #", "a dot for every floor cell"),
        ("4 3\nS..\n.#E".into(), "1 | 4 3", "`ROWS COLS`"),
    ];
    for (text, line, advice) in cases {
        let message = error(text);
        assert!(message.contains(line) && message.contains(advice), "{message}");
    }
}

#[test]
fn a_doubt_that_cannot_change_the_result_is_no_refusal() {
    assert_eq!(content("1 3\nI.R\n6\nthen 66"), content("1 3\nI.R\n6"));
    let options = ReadOptions { ignores_moves: true, ..ReadOptions::default() };
    let document = read("test", format!("{BOARD}\nMoves: 66").into(), options).unwrap();
    assert_eq!(document.level, content(BOARD).0);
    assert_eq!(content("  S ##\n  #  E\n"), content("S ##\n#  E\n"));
}

#[test]
fn a_numbered_line_above_the_answer_is_a_label_unless_it_goes_on_with_a_sentence() {
    for (above, below) in [("", "Output 3"), ("", "예제 출력 3"), ("input 3\n", "output 3")] {
        let text = format!("{above}{BOARD}66\n{below}\nkraj 9");
        assert_eq!(content(text), content(format!("{BOARD}66")), "{below}");
    }
    assert!(error(format!("Input 1\n{BOARD}66\nand then 6\nkraj 9")).contains("could be moves"));
}

#[test]
fn a_wall_down_the_left_of_a_spaced_maze_may_be_a_comments_mark() {
    let (from, to) = (parse_pose("2,3,east").ok(), parse_pose("3,3,east").ok());
    let cols = |text: &str| {
        let document = read("test", text.into(), ReadOptions { from, to, ..Default::default() });
        document.ok().map(|document| document.level.board.cols())
    };
    assert_eq!(cols("# # # # #\n# . . . #\n# # . # #"), Some(5));
    assert_eq!(cols("# # # # # #\n# # . . . #\n# # . # . #"), None);
    assert_eq!(cols("# . . . #\n# . . . .\n# . . # ."), None);
    // With marks in the place of flags, the column changes nothing.
    assert_eq!(content("# S . #\n# . . E").0.board.cols(), 4);
}

#[test]
fn a_size_line_says_whether_blanks_are_cells() {
    let cols = |text: &str| content(text).0.board.cols();
    assert_eq!(cols("4 5\n   A#\n ####\n #B##\n   ##"), 5);
    assert_eq!(cols("4 4\n   A#\n ####\n #B##\n   ##"), 4);
    assert_eq!(cols(&format!("10 10\n{}", "0000000000\n".repeat(10))), 10);
}

#[test]
fn a_heading_outside_a_mazes_wall_is_no_row() {
    let maze = "#####\n#S E#\n#####\n";
    for heading in ["## B", "## E", "# A", "e.g.", "a.", "See"] {
        assert_eq!(content(format!("{heading}\n{maze}")), content(maze), "{heading}");
    }
}

#[test]
fn a_heading_above_ragged_rows_is_in_doubt_even_if_one_of_them_is_as_long() {
    let (from, to) = (parse_pose("2,2,east").ok(), parse_pose("3,4,east").ok());
    let options = ReadOptions { from, to, ..Default::default() };
    let error = read("test", "## B\n    \n  #  \n  #  \n    \n".into(), options).unwrap_err();
    assert!(error.to_string().contains("1 | ## B"), "{error}");
}

#[test]
fn inputs_of_all_formats_are_counted_in_their_order() {
    let code = write_code(&content(ROBOT).0);
    let text = format!("{code}\n\n1)\n{CHASE}\n2)\n{ROBOT}\n{LEVEL}\n{MAP}");
    assert_eq!(read_text("test", &text).unwrap_err().input_lines, [1, 4, 10, 16, 25]);
    for (case, clean) in (1..).zip([ROBOT, CHASE, ROBOT, LEVEL, MAP]) {
        let options = ReadOptions { case: Some(case), ..ReadOptions::CHOOSING_POSES };
        let document = read("test", text.clone().into(), options).unwrap();
        assert_eq!((document.level, document.moves), content(clean));
    }
    assert_eq!(read_text("test", "1 3\nI.R\n1 4\nI..R\n5").unwrap_err().input_lines, [1, 3]);
}

#[test]
fn a_level_among_other_text_keeps_its_words() {
    let name = "<b>Ａ</b> &amp; 1 3 I.R 6\u{a0}…\\n";
    let text = format!("> Try this:\n> format = 2\n> name = '{name}'\n> map = '''\n> I…R\n> '''\n");
    assert_eq!(content(text).0.name.as_deref(), Some(name));
}

#[test]
fn a_programs_names_are_no_level_file() {
    let program = format!("format = 'x'\nrobot = (1, 2)\nmap = []\n'''\n{CHASE}'''");
    assert_eq!(content(program), content(CHASE));
    assert_eq!(content(format!("```\n# par = 4 is to come\n{LEVEL}```")), content(LEVEL));
    assert_eq!(content("map = '''\nS.#\n#.E\n'''"), content("S.#\n#.E"));
}

#[test]
fn rows_of_a_maze_are_never_a_contest_input() {
    for maze in ["0 0 0 0 0 0 0 0 0\n1 1 0 1 1 1 1 1 1", "1 1 0\n1 1 1\n1 1 1", "1 1\n0 0\n0 1"] {
        assert_eq!(content(maze).0.board.rows() as usize, maze.lines().count());
    }
}

#[test]
fn a_refused_move_is_shown_where_the_user_wrote_it() {
    let document = read_text("test", "<p>&gt; 1 2<br>\n&gt; I.<br>\n&gt; ５4</p>").unwrap();
    let message = document.refused(1, Refusal::Edge).to_string();
    assert!(message.starts_with("test, line 3, column 7"), "{message}");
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

#[test]
fn a_maze_past_the_limit_is_told_so() {
    for maze in [
        "#.\n".repeat(5000),
        format!("{0}\n{0}", "#.".repeat(1025)),
        format!("{0}\n{0}", "#.".repeat(99_999)),
    ] {
        assert!(error(maze).contains("past the size limit"));
    }
}

#[test]
fn the_work_grows_no_faster_than_the_text() {
    let wide_row = format!("{}\n", "1111 ".repeat(20));
    let repeated = [
        ("1 2\nI.\n", wide_row.as_str()),
        ("", "2048\n2048\n0\n"),
        ("", "2048 2048 0\n"),
        ("", "2048 2048\n00\n"),
        ("1 2\nI.\n", "5\n\n"),
        ("1 2\nI.\n5\n", "-\n"),
        ("", "1 2 I. 5\n"),
        ("", "type octile\n"),
        ("", "format = 1\n"),
        ("", "# 1\n"),
        ("", "S#\n#E\n\n"),
        ("S.\n.E\n", "\n...\nx\n"),
    ];
    for (head, part) in repeated {
        let steps = |times: usize| {
            STEPS.set(0);
            let _ = read_text("test", &format!("{head}{}", part.repeat(times)));
            STEPS.get()
        };
        let few = steps(500);
        assert!(few > 0 && steps(2000) <= 5 * few, "{head:?} {part:?}");
    }
}
