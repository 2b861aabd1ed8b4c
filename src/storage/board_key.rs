//! The key under which the records of a level from a file are stored.

use std::fmt::Write;

use crate::formats::write_map;
use crate::rules::Level;
use crate::search::stable_hash;

/// A key that depends only on the board and its rules, so a level keeps its records when its file
/// is moved or its texts change.
///
/// Players' records are stored under these keys, so the text that is hashed must never change for
/// a level that exists. It looks like a level file, but it does not follow changes to that format.
pub(crate) fn board_key(level: &Level) -> String {
    let mut text = format!("format = {}\n", if level.has_parts() { 2 } else { 1 });
    for (name, pose) in [("robot", level.start.robot), ("dock", level.dock)] {
        if let Some(pose) = pose {
            let (row, col) = pose.cell.one_based();
            let facing = pose.facing.name();
            let _ =
                writeln!(text, "{name} = {{ row = {row}, col = {col}, facing = \"{facing}\" }}");
        }
    }
    if level.wreck_rule {
        text.push_str("wrecks = true\n");
    }
    if level.push_wrecks {
        text.push_str("push_wrecks = true\n");
    }
    let _ = writeln!(text, "map = \"\"\"\n{}\"\"\"", write_map(level, &level.start));
    format!("board/{:016x}", stable_hash(&text))
}
