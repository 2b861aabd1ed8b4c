//! Packs as files and as codes, and the codes of solutions.

use proptest::prelude::*;

use super::{content, error};
use crate::formats::pack_file::MAX_PACK_LEVELS;
use crate::formats::*;
use crate::rules::{Keypad, Level};
use crate::testing::{RandomLevel, any_keys, any_level, keys, level, seeded, trip};

const PACK: &str = r#"format = 3
pack = "Three <b>"
author = "Kim"

[[level]]
name = "One"
map = """
I..R
"""

[[level]]  # the second
name = "Two"
moves = "58"
map = """
I...R
"""

[[level]]
map = """
I.....R
"""
wrecks = true
"#;

fn pack_in(bytes: impl AsRef<[u8]>) -> PackFile {
    match read_contents("test", bytes.as_ref(), ReadOptions::default()) {
        Ok(Contents::Pack(pack)) => pack,
        Ok(Contents::Input(_)) => panic!("it is not a pack"),
        Err(error) => panic!("{error}"),
    }
}

fn case(text: &str, case: usize) -> Result<Document, ReadError> {
    read("test", text.into(), ReadOptions { case: Some(case), ..ReadOptions::default() })
}

/// The width of each level, or the first line of its error.
fn summary(pack: &PackFile) -> Vec<String> {
    let describe = |entry: &PackEntry| match &entry.level {
        Ok(level) => level.board.cols().to_string(),
        Err(error) => error.to_string().lines().next().unwrap().into(),
    };
    pack.entries.iter().map(describe).collect()
}

#[test]
fn a_case_picks_a_level_with_its_moves_and_their_places() {
    let second = case(PACK, 2).unwrap();
    assert_eq!((second.level.name.as_deref(), &second.moves), (Some("Two"), &keys("58")));
    let refused = second.refused(1, crate::rules::Refusal::Edge).to_string();
    assert!(refused.starts_with("test, line 13, column 11"), "{refused}");
    assert!(error(PACK).contains("holds 3 levels; --case N"));
    assert!(case(PACK, 4).unwrap_err().to_string().contains("no case 4"));
    assert_eq!(content(&PACK[..PACK.find("[[level]]  #").unwrap()]).0.board.cols(), 4);
    assert!(error("format = 3\npack = 'Empty'").contains("no levels"));
}

#[test]
fn a_damaged_level_has_a_located_error_and_takes_no_other_with_it() {
    let damages = [
        ("I...R", "I.?.R", "line 15, column 3: `?` is not a cell"),
        ("I...R\n\"\"\"", "I...R", "line 1"),
        ("name = \"Two\"", "nmae = \"Two\"", "line 12, column 1: `nmae` is not a key"),
        ("name = \"Two\"", "name = \"Two", "line 12"),
        ("name = \"Two\"", "name = \"T\u{fffd}\"", "line 12, column 10"),
        ("[[level]]  #", "[levle]  #", "line 11, column 1: this line does not begin a level"),
        ("map = \"\"\"\nI...R\n\"\"\"", "", "line 11, column 1: the key `map` is missing"),
    ];
    for (good, bad, message) in damages {
        let pack = pack_in(PACK.replace(good, bad));
        let found = summary(&pack);
        assert!(found[0] == "4" && found[1].contains(message) && found[2] == "7", "{found:?}");
        let written = write_pack(&pack);
        assert!(written.contains(bad.trim_end_matches([' ', '#'])), "{written}");
        assert_eq!(summary(&pack_in(written)), found);
    }
}

#[test]
fn a_pack_is_found_as_people_send_it() {
    let code = write_pack_code(&pack_in(PACK));
    let marked: String = PACK.lines().map(|line| format!("> {line}\n")).collect();
    let texts = [
        format!("Here is my pack!\n```toml\n{PACK}```\nTell me what x = 3 means."),
        format!("Hello,\n\n{PACK}\nHave fun with the map, it took me 3 days"),
        format!("\u{feff}{}", PACK.replace('\n', "\r\n")),
        PACK.replace(" = ", "\u{a0}= "),
        marked,
        format!("<kim> try `{code}` tonight"),
        format!("> {}\n> {}", &code[..40], code[40..].to_lowercase()),
    ];
    for text in texts {
        assert_eq!(write_pack(&pack_in(&text)), write_pack(&pack_in(PACK)), "{text}");
    }
}

#[test]
fn a_slip_in_the_last_line_is_not_taken_for_prose() {
    let found = summary(&pack_in(PACK.replace("wrecks = true", "wrecks: true")));
    assert!(found[2].contains("line 22"), "{found:?}");
}

#[test]
fn tables_that_a_toml_library_writes_are_read() {
    let text = "format = 3\npack = 'p'\n[[level]]\nmap = 'I..'\n\
        [level.robot]\nrow = 1\ncol = 2\nfacing = 'east'\n\
        [level.dock]\nrow = 1\ncol = 3\nfacing = 'east'\n";
    assert_eq!(content(text).0, level(&["I.."], &trip((1, 2, "east"), (1, 3, "east"))));
}

#[test]
fn a_bad_head_or_a_pack_past_the_limit_is_refused_whole() {
    let many =
        |levels| format!("format = 3\npack = 'p'\n{}", "[[level]]\nmap = 'I'\n".repeat(levels));
    assert_eq!(pack_in(many(MAX_PACK_LEVELS)).levels().count(), MAX_PACK_LEVELS);
    let long = PackFile { name: "n".repeat(2 << 20), ..PackFile::default() };
    let code = write_pack_code(&pack_in(PACK));
    let refusals = [
        (many(MAX_PACK_LEVELS + 1), "limit of 500 levels"),
        (write_pack(&long), "2 MiB"),
        (write_pack_code(&long), "2 MiB"),
        (PACK.replace("format = 3", "format = 4\nnew = 1"), "line 1, column 10"),
        (PACK.replace("author", "auther"), "line 3, column 1"),
        (PACK.replace("pack = ", "# "), "missing field `pack`"),
        (code[..code.len() - 1].into(), "damaged"),
        (code.replace("PACK1", "PACK2"), "newer version"),
        (format!("{code} {code}"), "other codes"),
    ];
    for (text, message) in refusals {
        let error = error(text);
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_level_whose_words_look_like_a_pack_is_a_level() {
    let tip = format!("tip = '''\n[[level]]\n{}'''", write_pack_code(&pack_in(PACK)));
    assert!(content(format!("format = 3\n{tip}\nmap = 'I.R'")).0.tip.is_some());
}

#[test]
fn each_code_of_a_text_is_read_whatever_is_wrong_with_the_others() {
    let code = write_code(&level(&["I.R"], ""));
    let text = format!("1. {code}\n2. {}!\n3. {code}", &code[..code.len() - 2]);
    let read = read_codes("chat", text.as_bytes());
    assert!(
        matches!(&read[..], [Ok(_), Err(error), Ok(_)] if error.to_string().contains("line 2"))
    );
}

#[test]
fn codes_are_not_unpacked_past_the_limit_of_a_pack() {
    let code = write_code(&Level { tip: Some("x".repeat(600_000)), ..level(&["I.R"], "") });
    assert_eq!(read_codes("chat", format!("{code}\n").repeat(50).as_bytes()).len(), 3);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_pack_reads_back_from_its_file_and_its_code(
        levels in prop::collection::vec(any_level(RandomLevel::BEYOND_CONTESTS, 9, 4), 0..4),
        name in "(.|\n|\u{fffd}|\n\\[\\[level\\]\\]\n|\"\"\"|```){0,6}",
    ) {
        let levels: Vec<_> =
            levels.into_iter().map(|level| Level { tip: Some(name.clone()), ..level }).collect();
        let entries = levels.iter().map(|level| PackEntry::new(level.clone().into())).collect();
        let words = Some(name.clone());
        let pack = PackFile { name: name.clone(), author: words.clone(), id: words.clone(), entries };
        for read in [write_pack(&pack), write_pack_code(&pack)].map(pack_in) {
            prop_assert_eq!((&read.name, &read.author, &read.id), (&name, &words, &words));
            prop_assert!(read.levels().map(|level| &**level).eq(&levels));
        }
    }

    #[test]
    fn a_solution_reads_back(level in any_level(RandomLevel::BEYOND_CONTESTS, 9, 4), moves in any_keys(30)) {
        let line = format!("Solution in 7 turns: {}", write_solution_code(&level, &moves));
        prop_assert_eq!(content(line), (level, moves));
    }
}

#[test]
fn a_race_whose_code_has_a_key_that_is_no_command_is_damaged() {
    let race = level(&["..."], &trip((1, 1, "east"), (1, 3, "east")));
    assert!(error(write_solution_code(&race, &[Keypad::Up])).contains("damaged"));
}
