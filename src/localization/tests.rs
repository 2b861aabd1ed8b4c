//! Checks that the code and the Fluent files of every language agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::language::FOLDERS;
use super::*;

/// The ID of each message, with the names of its arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// The message ID or the argument's name that `text` starts with.
fn leading_name(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect()
}

fn messages_of(tag: &str) -> Messages {
    let mut messages = Messages::new();
    let mut id = String::new();
    let lines = FOLDERS
        .get_dir(tag)
        .unwrap()
        .files()
        .flat_map(|file| file.contents_utf8().unwrap().lines());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = leading_name(line);
        }
        messages.entry(id.clone()).or_default().extend(line.split('$').skip(1).map(leading_name));
    }
    messages
}

/// Adds the message ID and the argument names of every `tr!` below `folder`, except in this
/// module.
fn collect_macro_calls(folder: &Path, calls: &mut Vec<(String, BTreeSet<String>)>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("localization"))
    {
        if path.is_dir() {
            collect_macro_calls(&path, calls);
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        for (start, opening) in source.match_indices("tr!(") {
            // The name of another macro may end in this one's.
            if source[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
                continue;
            }
            let call = &source[start + opening.len()..];
            let mut depth = 0;
            let mut names = BTreeSet::new();
            for (at, c) in call.char_indices() {
                depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
                if depth < 0 {
                    break;
                }
                if depth == 0 && c == ',' {
                    let name = leading_name(call[at + 1..].trim_start());
                    if !name.is_empty() {
                        names.insert(name);
                    }
                }
            }
            calls.push((leading_name(&call.trim_start()[1..]), names));
        }
    }
}

#[test]
fn the_code_says_every_message_with_its_values_and_no_other() {
    let mut english = messages_of("en");
    let mut calls = Vec::new();
    collect_macro_calls(Path::new("src"), &mut calls);
    for (id, values) in &calls {
        assert!(english.get(id) == Some(values), "{id} {values:?}");
    }
    english.retain(|id, _| calls.iter().all(|(other, _)| other != id));
    assert_eq!(english, Messages::new());
}

#[test]
fn every_language_has_the_messages_and_the_values_of_english() {
    let english = messages_of("en");
    assert!(Language::all().len() >= 2);
    for language in Language::all() {
        let mut messages = messages_of(language.tag);
        // The English texts of levels are in their files, and a test of the game compares those.
        messages.retain(|id, _| !id.starts_with("level-") && !id.starts_with("world-"));
        let differing: Vec<_> = english
            .keys()
            .chain(messages.keys())
            .filter(|&id| english.get(id) != messages.get(id))
            .collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.tag);
    }
}

#[test]
fn the_first_preferred_language_that_the_game_has_is_chosen() {
    let chosen = |preferred: &[&str]| Language::choose(preferred.iter().copied()).tag;
    assert_eq!(
        [
            chosen(&["ko-KR"]),
            chosen(&["fr-FR", "ko"]),
            chosen(&["en-GB", "ko"]),
            chosen(&["C"]),
            chosen(&[])
        ],
        ["ko", "ko", "en", "en", "en"]
    );
}

#[test]
fn someones_text_stays_text_and_a_number_chooses_its_plural() {
    let typed = "{ $row } `x` -term";
    let korean = Language::choose(["ko"]);
    assert!(korean.text(&tr!("file-saved", path = typed)).contains(typed));
    assert_eq!(
        [1_u32, 2].map(|days| tr!("daily-streak", days).english()),
        ["Streak: 1 day", "Streak: 2 days"]
    );
}
