//! The game in a real window under Xvfb, with real key presses and a real pointer.

#![cfg(all(target_os = "linux", feature = "window"))]

mod desktop;

use std::fs;

use desktop::{Desktop, ENTER, NUM_LOCK, WHOLE, eventually};

/// Whether a row of pixels has one colour, as it has before anything is drawn.
fn is_plain(row: &[u8]) -> bool {
    row.chunks(4).all(|pixel| *pixel == row[..4])
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_keypad_wins_a_level_in_both_num_lock_states_and_the_moves_are_recorded() {
    let mut desktop = Desktop::new();
    fs::copy("tests/cases/levels/mockup.toml", desktop.path("level.toml")).unwrap();
    desktop.start(&["play", "level.toml", "--record", "game.toml"]);
    eventually("moves = \"\"", || desktop.read("game.toml"));
    desktop.pad("41");
    desktop.wait_for_title("turn 2, caught");
    desktop.keys(&["u"]);
    eventually("moves = \"4\"", || desktop.read("game.toml"));
    desktop.pad("8");
    desktop.keys(&[NUM_LOCK]);
    desktop.pad("131");
    desktop.wait_for_title("turn 12, won");
    eventually("moves = \"481315555555\"", || desktop.read("game.toml"));
    assert_eq!(desktop.read("log"), "", "a normal run prints nothing");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_killed_game_continues_and_the_letter_block_keeps_its_place_on_other_layouts() {
    let mut desktop = Desktop::new();
    fs::write(
        desktop.path("yard.in"),
        format!("4 30\n{0}\n.I{1}\n{0}\n{1}.R", ".".repeat(30), ".".repeat(28)),
    )
    .unwrap();
    desktop.start(&["play", "yard.in"]);
    // The places of QWERTY's Q and C, and Caps Lock.
    for (layout, moves) in [(&["fr"][..], "73"), (&["us", "-variant", "dvorak"], "7373")] {
        desktop.run("setxkbmap", layout);
        desktop.keys(&["24", "66", "54"]);
        eventually(&format!("moves = \"{moves}\""), || desktop.unfinished());
    }
    desktop.start(&[]);
    desktop.keys(&[ENTER]);
    desktop.wait_for_title("yard.in, turn 4, playing");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_wall_drawn_in_mid_drive_sends_the_robot_by_the_new_shortest_route() {
    let mut desktop = Desktop::new();
    fs::write(
        desktop.path("hall.in"),
        format!("3 13\n{}1 1 1\n1 13 1", "0000000000000\n".repeat(3)),
    )
    .unwrap();
    desktop.start(&["watch", "hall.in"]);
    desktop.pad("796");
    desktop.wait_for_title("command 1 of 4");
    desktop.keys(&["h"]);
    desktop.stroke_in(WHOLE, (3, 13), &[(1, 8), (2, 8)]);
    desktop.pad("5");
    // From column 4: right, go 2, left, go 3 three times, left, go 2, right.
    desktop.wait_for_title("docked after 9 commands");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_level_is_built_saved_reopened_and_won() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.keys(&["Up", "Left", "Return", "Down", "Return"]);
    desktop.wait_for_title("Editor");
    desktop.stroke((9, 13), &[(9, 11), (9, 13)]);
    desktop.keys(&["h"]);
    desktop.stroke((9, 13), &[(3, 1)]);
    desktop.stroke((9, 13), &[(7, 1)]);
    desktop.wait_for_title("not saved, Untitled, Winnable in 2 turns");
    eventually("..........###", || desktop.unfinished());
    desktop.keys(&["ctrl+s"]);
    eventually("..........###", || desktop.read("data/levels/level-untitled.toml"));
    // The draft goes a moment later. A game that is killed before then offers it at the next start.
    eventually("true", || desktop.unfinished().is_empty().to_string());

    desktop.start(&["play", "data/levels/level-untitled.toml"]);
    desktop.pad("55");
    desktop.wait_for_title("turn 2, won");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn an_input_is_pasted_and_its_game_copied() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.set_clipboard("예제 입력 1\n1 9\nI…….R");
    desktop.keys(&["ctrl+v"]);
    desktop.wait_for_title("Pasted text, turn 0");
    desktop.pad("65");
    desktop.wait_for_title("turn 2");
    desktop.keys(&["ctrl+c"]);
    eventually("moves = \"65\"", || desktop.clipboard());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn without_a_graphics_driver_or_a_font_the_game_says_what_to_install() {
    let desktop = Desktop::new();
    let no_fonts = desktop.path("fonts.conf");
    fs::write(&no_fonts, "<fontconfig></fontconfig>").unwrap();
    let no_driver = [("VK_ICD_FILENAMES", "/none"), ("__EGL_VENDOR_LIBRARY_FILENAMES", "/none")];
    for (output, cause) in [
        (desktop.game().envs(no_driver).output(), "no graphics driver"),
        (desktop.game().env("FONTCONFIG_FILE", no_fonts).output(), "no font"),
    ] {
        let output = output.unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.contains(cause) && !message.contains("panic"), "{message}");
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_graphics_card_that_cannot_draw_into_the_window_is_passed_over() {
    let mut desktop = Desktop::with_useless_card();
    desktop.start(&["play"]);
    desktop.wait_for_title("turn 0");
    eventually("false", || is_plain(&desktop.pixels(560, 0..940)).to_string());
    assert!(desktop.path("card-was-asked").exists());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn drawing_a_board_without_walls_takes_no_more_memory_as_it_goes() {
    let mut desktop = Desktop::new();
    desktop.start(&["play"]);
    // Each key is a frame at least, since its effect on the title is waited for.
    let resident_after = |rounds: usize| {
        for _ in 0..rounds {
            desktop.pad("5");
            desktop.wait_for_title("turn 1");
            desktop.keys(&["u"]);
            desktop.wait_for_title("turn 0");
        }
        desktop.resident_mib()
    };
    let (warm, later) = (resident_after(10), resident_after(30));
    assert!(later < warm + 20, "{warm} MiB, then {later}");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_window_keeps_its_size_and_follows_its_manager_in_and_out_of_full_screen() {
    let mut desktop = Desktop::with_window_manager();
    desktop.start(&[]);
    desktop.manage(&["-e", "0,-1,-1,1000,700"]);
    eventually("width = 1000", || desktop.read("data/window.toml"));
    desktop.manage(&["-b", "add,fullscreen"]);
    desktop.wait_for_size("1400x900");
    desktop.keys(&["F11"]);
    desktop.wait_for_size("1000x700");
    desktop.keys(&["alt+Return"]);
    desktop.wait_for_size("1400x900");
    eventually("full_screen = true", || desktop.read("data/settings.toml"));
    desktop.manage(&["-b", "remove,fullscreen"]);
    eventually("full_screen = false", || desktop.read("data/settings.toml"));

    desktop.manage(&["-b", "add,maximized_vert,maximized_horz"]);
    eventually("maximised = true", || desktop.read("data/window.toml"));
    desktop.start(&[]);
    desktop.wait_for_size("1400x");
    desktop.manage(&["-b", "remove,maximized_vert,maximized_horz"]);
    desktop.wait_for_size("1000x700");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_kept_pictures_of_the_board_and_the_panel_never_go_stale() {
    let mut desktop = Desktop::new();
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/ordinary/8972-clean.in");
    // The first row crosses a level's floor, and the second the number of a replay's turn.
    for (arguments, y, xs, change, back) in
        [(&["play"][..], 560, 0..940, "equal", "f"), (&["watch", replay], 124, 940..1280, "d", "a")]
    {
        desktop.start(arguments);
        desktop.wait_for_title("urn 0");
        eventually("false", || is_plain(&desktop.pixels(y, xs.clone())).to_string());
        let first = desktop.pixels(y, xs.clone());
        for (key, is_as_at_first) in [(change, "false"), (back, "true")] {
            desktop.keys(&[key]);
            eventually(is_as_at_first, || (desktop.pixels(y, xs.clone()) == first).to_string());
        }
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn moves_right_after_a_paste_cause_no_crash() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.set_clipboard("3 4\nR...\n...I\nR...");
    desktop.keys(&["ctrl+v", "84"].repeat(20));
    desktop.wait_for_title("Pasted text");
    desktop.set_clipboard("1 9\nI.......R\n66");
    desktop.keys(&["ctrl+v"]);
    desktop.wait_for_title("Replay");
    assert_eq!(desktop.read("log"), "");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_game_that_is_told_to_end_waits_for_its_saves() {
    let mut desktop = Desktop::new();
    desktop.start(&["play"]);
    desktop.wait_for_title("turn 0");
    eventually("first-steps", || desktop.read("data/last-played.toml"));
    // While the test holds the folder's lock, the game cannot write.
    let lock = fs::File::open(desktop.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    desktop.pad("5");
    desktop.wait_for_title("turn 1");
    let mut game = desktop.terminate();
    assert_eq!(desktop.unfinished(), "");
    drop(lock);
    eventually("Some", || format!("{:?}", game.0.try_wait().unwrap()));
    assert!(game.0.wait().unwrap().success() && desktop.unfinished().contains("moves = \"5\""));
}

#[test]
fn recording_refuses_a_file_that_holds_something_else() {
    let folder = tempfile::TempDir::new().unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "Buy solder.").unwrap();
    for level in [&[][..], &["tests/cases/levels/mockup.toml"], &["--id", "maze-easy-1"]] {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_crazy-arduino"))
            .arg("play")
            .args(level)
            .arg("--record")
            .arg(&notes)
            .env("CRAZY_ARDUINO_DATA_DIR", folder.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("not a recording of this level"));
    }
    assert_eq!(fs::read_to_string(notes).unwrap(), "Buy solder.");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn clicking_ok_keeps_the_last_syllable_from_a_korean_input_method() {
    let mut desktop = Desktop::with_korean_input();
    desktop.start(&[]);
    desktop.keys(&["Up", "Left", "Return", "Down", "Return"]);
    desktop.wait_for_title("Editor");
    // The pause menu, All actions, the button Details, and there the name.
    desktop.keys(&["Escape", "Down", "Return"]);
    desktop.keys(&["Down", "Down", "Down", "Down", "Down", "Return", "Return"]);
    // Once the field's own colour is there, the input method has been switched on for it.
    let is_field_shown = || desktop.pixels(353, 800..801)[..3] == [0x19, 0x14, 0x0b];
    eventually("true", || is_field_shown().to_string());
    desktop.keys(&["shift+space"]);
    // The switch to Korean is answered by another process, so the letters wait for a still screen.
    desktop.pixels(353, 380..480);
    desktop.keys(&["a", "l", "f", "h"]);
    desktop.pixels(353, 380..480);
    desktop.click(510, 405);
    desktop.wait_for_title("미로");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_first_window_a_remembered_one_and_the_least_size_fit_the_monitor() {
    let mut desktop = Desktop::with_window_manager();
    // At this scale the monitor is 700 x 450, which is less than the window's usual least size.
    desktop.scale = "2";
    desktop.start(&[]);
    desktop.wait_for_size("1368x708");

    desktop.scale = "1";
    desktop.terminate().0.wait().unwrap();
    std::fs::create_dir_all(desktop.path("data")).unwrap();
    std::fs::write(desktop.path("data/window.toml"), "format = 3\nwidth = 3000\nheight = 2000\n")
        .unwrap();
    desktop.start(&[]);
    desktop.wait_for_size("1384x804");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_screen_reader_opens_a_level_and_hears_it_won() {
    let mut desktop = Desktop::with_screen_reader();
    desktop.start(&[]);
    // A window that fell asleep before the reader found it fills its tree at the next key.
    eventually("button, First Steps", || {
        desktop.keys(&["shift"]);
        desktop.ask_reader("tree");
        desktop.read("spoken")
    });
    desktop.ask_reader("click Play");
    desktop.wait_to_hear("Destroy 1 crazy Arduino");
    desktop.pad("385");
    desktop.wait_to_hear("1 rammed at row");
    desktop.wait_to_hear("Won in par!");
}
