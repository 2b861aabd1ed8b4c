//! Level codes.

use proptest::prelude::*;

use super::{content, error};
use crate::formats::{code, parse_level_file, write_code};
use crate::rules::{EventSet, Level};
use crate::testing::{RandomLevel, any_level, seeded};

/// Codes that version 0.2.0 made, each with its level. Between them they use every field of a code,
/// with a different value wherever two fields have one type.
const RELEASED: [(&str, &str); 4] = [
    (
        "CRAZY1-157-AFMQBJX7AMEQICAQEACA4AKJANJACRQBKMAU6ARRAEZACMYCIEAUEAKDAFMACWIFLIAQGAIDAEAQSAQAAA\
         A2YAQBBPV27OHLUGOCA3TBNVSQCCKBNYQGC5LUNBXXEAIFIEQHI2LQAEDUC3RANFSGKYJ5WFVIS",
        "name = '미로 name'\nauthor = 'An author'\ntip = 'A tip'\nidea = 'An idea'\npar = 300\n\
         robot = { row = 3, col = 1, facing = 'west' }\n\
         dock = { row = 1, col = 9, facing = 'south' }\n\
         map = '''\n.I.#RFSO.\n123#ABCXY\n...#Z...#\n'''",
    ),
    (
        "CRAZY1-37-MNSGCZDAM3YGJVDCBJRGAYDEMQAACADSXGZM6",
        "wrecks = true\npush_wrecks = true\nmap = 'I*.R'",
    ),
    (
        "CRAZY1-56-MNSGCZDAMYEGFUTC6RSGAYDEAABEMLX7XSOEVBKEQWJMYAQGABNBPF2E",
        "wrecks = true\ntip = 'Only a tip'\nmap = 'R.*I'",
    ),
    (
        "CRAZY1-32-MNSGMZDBMBSGIATCIZDAMCAAABD7IQ6P",
        "robot = { row = 1, col = 2, facing = 'north' }\n\
         dock = { row = 1, col = 1, facing = 'east' }\nmap = '..#'",
    ),
];

#[test]
fn released_codes_give_their_levels() {
    for (code, keys) in RELEASED {
        let file = parse_level_file("test", &format!("format = 2\n{keys}")).unwrap();
        assert_eq!(content(code).0, file.level);
    }
}

#[test]
fn a_code_that_unpacks_past_the_limit_or_is_newer_is_refused() {
    assert!(error(code::encode(&vec![0; 5 << 20])).contains("unpacks past the limit"));
    assert!(error("CRAZY3-4-AAAA").contains("newer version"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_code_reads_back_inside_other_text_and_any_damage_is_called_damage(
        level in any_level(RandomLevel::BEYOND_CONTESTS, 15, 6),
        name in prop::option::of(".{0,9}"),
        crux in any::<u16>().prop_map(EventSet::from_bits),
        place in any::<prop::sample::Index>(),
    ) {
        let level = Level { author: name.clone(), name, crux, ..level };
        let code = write_code(&level);
        let (head, tail) = code.split_at(code.len() - 9);
        let chat = format!("12:30 <kim> try `{code}`, it took me 14 moves");
        let mail = format!("> {head}\n> {tail}");
        for text in [chat, mail, code.to_lowercase(), code.replace('-', "–")] {
            prop_assert_eq!(content(text), (level.clone(), Vec::new()));
        }
        prop_assert!(error(code.replace("CRAZY2", "CRAZY1")).contains("damaged"));
        let body = code.rfind('-').unwrap() + 1;
        let at = body + place.index(code.len() - body);
        let mut changed = code.clone().into_bytes();
        changed[at] = if changed[at] == b'A' { b'Q' } else { b'A' };
        prop_assert!(error(changed).contains("damaged") && error(&code[..at]).contains("damaged"));
    }
}
