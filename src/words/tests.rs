use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::language::FOLDERS;
use super::*;

/// Each message's name, with the names of its values.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn name_at(text: &str) -> String {
    text.chars().take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect()
}

fn messages_of(tag: &str) -> Messages {
    let (mut messages, mut id) = (Messages::new(), String::new());
    let lines = FOLDERS
        .get_dir(tag)
        .unwrap()
        .files()
        .flat_map(|file| file.contents_utf8().unwrap().lines());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = name_at(line);
        }
        messages.entry(id.clone()).or_default().extend(line.split('$').skip(1).map(name_at));
    }
    messages
}

/// Every `say!` below `folder`.
fn gather(folder: &Path, said: &mut Vec<(String, BTreeSet<String>)>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("words"))
    {
        if path.is_dir() {
            gather(&path, said);
            continue;
        }
        for call in fs::read_to_string(path).unwrap().split("say!(").skip(1) {
            let (mut depth, mut names) = (0, BTreeSet::new());
            for (at, c) in call.char_indices() {
                depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
                if depth < 0 {
                    break;
                }
                names.extend(
                    (depth == 0 && c == ',')
                        .then(|| name_at(call[at + 1..].trim_start()))
                        .filter(|name| !name.is_empty()),
                );
            }
            said.push((name_at(&call.trim_start()[1..]), names));
        }
    }
}

#[test]
fn the_code_says_every_message_with_its_values_and_no_other() {
    let (mut english, mut said) = (messages_of("en"), Vec::new());
    gather(Path::new("src"), &mut said);
    for (id, values) in &said {
        assert!(english.get(id) == Some(values), "{id} {values:?}");
    }
    english.retain(|id, _| said.iter().all(|(other, _)| other != id));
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
fn the_first_wish_that_the_game_has_is_chosen() {
    let chosen = |wishes: &[&str]| Language::choose(wishes.iter().copied()).tag;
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
    assert!(korean.text(&say!("shelving-saved", path = typed)).contains(typed));
    assert_eq!(
        [1_u32, 2].map(|days| say!("daily-streak", days).english()),
        ["Streak: 1 day", "Streak: 2 days"]
    );
}
