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
    if let Some(siding) = level.siding {
        let (row, col) = siding.pose.cell.one_based();
        let facing = siding.pose.facing.name();
        let _ = writeln!(text, "siding = {row} {col} {facing} {}", siding.wire.number());
    }
    for (cell, wire) in level.hidden_buttons() {
        let (row, col) = cell.one_based();
        let _ = writeln!(text, "button = {row} {col} {}", wire.number());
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::{level, siding, trip};

    #[test]
    fn a_siding_and_a_hidden_button_change_the_key_and_a_crux_does_not() {
        let key = |keys: &str| {
            board_key(&level(&["I.1..", "..O.R"], &(trip((2, 1, "east"), (1, 5, "east")) + keys)))
        };
        let variants = [
            String::new(),
            siding((1, 4, "east"), 1),
            siding((1, 4, "east"), 2),
            siding((1, 4, "west"), 1),
            siding((2, 4, "east"), 1),
            "buttons = [{ row = 1, col = 1, number = 1 }]".into(),
            "buttons = [{ row = 1, col = 1, number = 2 }]".into(),
            "buttons = [{ row = 2, col = 3, number = 1 }]".into(),
        ];
        let keys: BTreeSet<_> = variants.iter().map(|keys| key(keys)).collect();
        assert_eq!(keys.len(), variants.len());
        assert_eq!(key("crux = ['ram']"), key(""));
    }
}
