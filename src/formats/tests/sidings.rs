//! The keys `siding`, `buttons`, `crux` and `solution`.

use super::{SIDING, content, error};
use crate::formats::{Problem, parse_draft, write_code, write_level};
use crate::rules::{EventSet, Flaw, Level};

#[test]
fn they_are_written_as_they_are_read_and_a_list_may_take_several_lines() {
    let (level, _) = content(SIDING);
    assert_eq!(write_level(&level, None), SIDING);
    let spread = SIDING.replace('[', "[\n  ").replace(']', ",\n]");
    assert_eq!(content(format!("Try this one:\n{spread}\nIt took me an hour.")).0, level);
}

#[test]
fn each_mistake_is_named_at_its_place() {
    let mistakes = [
        ("row = 1, col = 5", "row = 2, col = 4", "line 5, column 18: the siding is on a wall"),
        ("col = 5", "col = 7", "line 5, column 27: the siding is off the board"),
        ("col = 5", "col = 6", "line 5, column 10: the siding is on a gate"),
        ("col = 5", "col = 1", "line 5, column 10: the siding is on the dock"),
        ("button = 2", "button = 4", "line 5, column 56: there is no button 4"),
        (", button = 2", "", "line 5, column 10: missing field `button`"),
        ("\"east\", button", "\"up\", button", "line 5, column 39: `up` is not a facing"),
        ("I.1#.S", "..1#..", "line 5, column 10: the siding needs a player"),
        ("number = 1", "number = 0", "line 6, column 41: there is no button 0"),
        ("col = 6, n", "col = 4, n", "line 6, column 54: the button is on a wall"),
        ("col = 6, n", "col = 3, n", "line 6, column 54: there is a button or a gate at"),
        ("col = 6, n", "col = 1, n", "line 6, column 54: there is a button or a gate at"),
        ("hold-crazy", "hold", "line 2, column 16: `hold` is not an event"),
        ("hold-crazy", "hold", "expected one of ram, shield, collision, wreck, crush, gate, push"),
    ];
    for (right, wrong, message) in mistakes {
        let found = error(SIDING.replace(right, wrong));
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn a_draft_that_cannot_be_played_yet_reads_back() {
    let changes: [(fn(&mut Level), _); 3] = [
        (|level| level.start.player = None, "SidingWithoutPlayer"),
        (|level| level.dock = level.siding.map(|siding| siding.pose), "SidingOnDock"),
        (
            |level| {
                level.start.robot = None;
                level.dock = None;
            },
            "SidingWithoutRobot",
        ),
    ];
    for (change, flaw) in changes {
        let (mut level, _) = content(SIDING);
        change(&mut level);
        assert!(format!("{:?}", level.flaw().unwrap()).starts_with(flaw));
        assert_eq!(parse_draft("draft", &write_level(&level, None)).unwrap(), level);
    }
}

#[test]
fn only_a_level_without_its_siding_is_a_contest_input() {
    let (level, _) = content(SIDING);
    let alone = level.robot_alone();
    assert_eq!((alone.flaw(), alone.crux), (None, EventSet::EMPTY));
    assert!(Problem::Robot.obstacles(&alone).is_empty());
    let with_siding = Level { siding: level.siding, ..alone };
    assert_eq!(with_siding.flaw(), Some(Flaw::SidingWithoutPlayer));
    assert_eq!(Problem::Robot.obstacles(&with_siding).len(), 1);
}

#[test]
fn a_solution_is_kept_in_a_file_and_left_out_of_a_code() {
    let text = SIDING.replace("robot =", "solution = \"6652\"\nrobot =");
    let (level, moves) = content(text.as_str());
    assert_eq!((level.solution.len(), moves.len()), (4, 0));
    assert_eq!(write_level(&level, None), text);
    assert_eq!(content(write_code(&level)), content(SIDING));
    let found = error(text.replace("6652", "66x2"));
    assert!(found.contains("line 3, column 15"), "{found}");
}
