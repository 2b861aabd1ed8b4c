//! The pages that explain how to play, with pictures made of the game's own sprites.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::controls::{Control, GAMEPAD_HELP, KeyBindings, controls_of};
use crate::game::frame::Screen;
use crate::game::levels::Palette;
use crate::game::navigation::HelpPage;
use crate::game::ui::theme::{ACCENT, BACKGROUND, DANGER, INFO, ROUTE, UiColor};
use crate::game::ui::{
    AddPage, ReplacePage, Widget, WidgetState, back_button, button, column, grid, image, label,
    row, shorten, text, titled_card,
};
use crate::game::view::wire_look;
use crate::localization::{LocalizedText, MessageId, tr};
use crate::rules::{Keypad, Wire};

/// The side of a cell in the pictures, in UI units.
const CELL_SIZE: f32 = 46.0;
const PAGE_COUNT: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_help);
}

fn describe_help(In(HelpPage(page)): In<HelpPage>, bindings: Res<KeyBindings>) -> Widget {
    let (title, body) = page_content(page, &bindings);
    let page_button = |name: MessageId, step: usize| {
        button(name, ReplacePage::new(HelpPage((page + step) % PAGE_COUNT)))
    };
    let buttons = [
        page_button(tr!("help-previous"), PAGE_COUNT - 1),
        page_button(tr!("common-next"), 1).preferred(true),
        back_button(),
    ];
    titled_card(tr!("help-page-title", title, page = page + 1, pages = PAGE_COUNT), 800.0)
        .child(column(14.0).height(480.0).children(body))
        .child(grid(3, 6.0, buttons))
}

/// The player's keys for the nine moves, row by row, as in `Q W E / A S D / Z X C`.
fn move_keys(bindings: &KeyBindings) -> String {
    let row_of_keys = |moves: &[Keypad]| {
        let keys: Vec<_> = moves.iter().map(|&step| bindings.label(Control::Move(step))).collect();
        keys.join(" ")
    };
    let rows: Vec<_> = Keypad::AS_LAID_OUT.chunks(3).map(row_of_keys).collect();
    rows.join(" / ")
}

/// The title and the three parts of a page. [`picture_cell`] says what the pictures' symbols mean.
fn page_content(page: usize, bindings: &KeyBindings) -> (MessageId, [Widget; 3]) {
    let key = |control| bindings.label(control);
    match page {
        0 => (
            tr!("help-basics-title"),
            [
                illustrated_rule(
                    ["789", "4I6", "123"],
                    None,
                    tr!("help-moving", letters = move_keys(bindings)),
                ),
                illustrated_rule(
                    ["R..", "..I", "R.."],
                    Some(["...", ".!I", "..."]),
                    tr!("help-chasing").into(),
                ),
                illustrated_rule(
                    ["R%.", "%%I", "..."],
                    None,
                    tr!("help-losing", undo = key(Control::Undo), hint = key(Control::Hint)),
                ),
            ],
        ),
        1 => (
            tr!("help-robot-title"),
            [
                illustrated_rule(["D..", "|#.", "B.."], None, tr!("help-robot-route").into()),
                illustrated_rule(
                    ["|..", "R.I", "B.."],
                    Some(["B..", "!.I", "..."]),
                    tr!("help-robot-ramming").into(),
                ),
                illustrated_rule(
                    ["...", "RSI", "..."],
                    Some(["...", ".ZI", "..."]),
                    tr!("help-robot-shield").into(),
                ),
            ],
        ),
        2 => (
            tr!("help-walls-title"),
            [
                illustrated_rule(
                    ["R..", ".#.", "..I"],
                    Some(["...", "R#.", "..I"]),
                    tr!("help-walls").into(),
                ),
                illustrated_rule(
                    ["...", "R*I", "..."],
                    Some(["...", ".XI", "..."]),
                    tr!("help-wrecks").into(),
                ),
                illustrated_rule(
                    ["R%R", "%I%", "R%R"],
                    None,
                    tr!(
                        "help-arcade",
                        teleport = key(Control::Teleport),
                        stand = key(Control::LastStand)
                    ),
                ),
            ],
        ),
        3 => (
            tr!("help-gates-title"),
            [
                illustrated_rule(
                    ["|..", "g.b", "B.I"],
                    Some(["|..", "o.h", "B.."]),
                    tr!("help-gates").into(),
                ),
                illustrated_rule(
                    ["...", "ICR", "..."],
                    Some(["...", ".Ic", "..."]),
                    tr!("help-crates").into(),
                ),
                illustrated_rule(
                    ["D..", "|CI", "B.."],
                    Some(["D-+", "CI|", "B-^"]),
                    tr!("help-aiming-robot", preview = key(Control::Preview)),
                ),
            ],
        ),
        4 => (
            tr!("help-enemies-title"),
            [
                illustrated_rule(
                    ["F..", "...", "..I"],
                    Some(["...", "...", "..F"]),
                    tr!("help-fast-ones").into(),
                ),
                illustrated_rule(
                    ["z..", "...", "..."],
                    Some(["...", ".R.", "..I"]),
                    tr!("help-sleepers").into(),
                ),
                illustrated_rule(["...", "wI%", "..."], None, tr!("help-board-marks").into()),
            ],
        ),
        5 => (
            tr!("help-siding-title"),
            [
                illustrated_rule(
                    ["s..", "..b", "S.I"],
                    Some(["l..", "|.h", "B.."]),
                    tr!("help-siding-calling").into(),
                ),
                illustrated_rule(
                    ["B..", "...", "Dh."],
                    Some(["B..", "|..", "dbI"]),
                    tr!("help-siding-letting-go").into(),
                ),
                illustrated_rule(["S..", "...", "D.h"], None, tr!("help-siding-shield").into()),
            ],
        ),
        _ => (
            tr!("help-controls-title"),
            [
                grid(
                    2,
                    4.0,
                    game_controls().map(|control| {
                        row(8.0).child(label(control.label(), 14.0).width(112.0)).child(
                            label(shorten(&bindings.labels(control), 28), 13.0).colour(ACCENT),
                        )
                    }),
                ),
                text(tr!("help-shortcuts"), 14.0),
                text(GAMEPAD_HELP, 14.0),
            ],
        ),
    }
}

/// The controls of a level, and those that only Arcade has.
fn game_controls() -> impl Iterator<Item = Control> {
    // The look mode names its own keys.
    let is_listed = |control: &Control| !matches!(control, Control::NextPiece | Control::NextStop);
    controls_of(Screen::Play).filter(is_listed).chain([
        Control::Teleport,
        Control::RiskyTeleport,
        Control::LastStand,
    ])
}

/// A picture, perhaps the same picture one turn later, and the words that explain them.
fn illustrated_rule(before: [&str; 3], after: Option<[&str; 3]>, words: LocalizedText) -> Widget {
    let later = after.into_iter().flat_map(|after| [label("→", 22.0).dim(), picture(after)]);
    row(12.0)
        .child(picture(before))
        .children(later)
        .child(column(0.0).grow().pad(8.0, 0.0).child(text(words, 16.0)))
}

/// A board of three by three cells, with one symbol for each.
fn picture(rows: [&str; 3]) -> Widget {
    column(2.0)
        .children(rows.map(|symbols| row(2.0).children(symbols.chars().map(picture_cell))))
        .state(WidgetState::Decorative)
}

/// A corner of the robot's route. It comes from the left and goes on from `top` for half a cell.
fn route_corner(top: f32) -> Widget {
    let half = CELL_SIZE / 2.0;
    let line = |width, height, at| row(0.0).size(width, height).fill(ROUTE, 0.0).at(at);
    let lines = [
        line(half, 4.0, Vec2::new(0.0, half - 2.0)),
        line(4.0, half + 2.0, Vec2::new(half - 2.0, top)),
    ];
    row(0.0).size(CELL_SIZE, CELL_SIZE).children(lines)
}

/// The cell that a symbol of a picture stands for.
fn picture_cell(symbol: char) -> Widget {
    let sprite = |art: Art| image(art, CELL_SIZE - 2.0);
    let flash = || image(Art::Blast, CELL_SIZE * 0.7).at(Vec2::new(-0.35, 0.12) * CELL_SIZE);
    let lamp = || image(Art::Lamp, CELL_SIZE * 0.45).at(Vec2::new(0.58, -0.08) * CELL_SIZE);
    let (colour, symbol_art) = wire_look(Wire::ALL[0]);
    let wired = |art, ink: UiColor| {
        sprite(art).colour(colour).centred().child(image(symbol_art, 18.0).colour(ink))
    };
    let content = match symbol {
        'I' => Some(sprite(Art::Player)),
        'R' => Some(sprite(Art::Angry)),
        'B' => Some(sprite(Art::Robot)),
        'S' => Some(sprite(Art::Robot).child(sprite(Art::Shield))),
        'Z' => Some(sprite(Art::Robot).child(sprite(Art::Shield)).child(flash())),
        'X' => Some(sprite(Art::Wreck).child(flash())),
        'D' => Some(sprite(Art::Dock)),
        'd' => Some(sprite(Art::Dock).child(lamp())),
        's' => Some(sprite(Art::Siding).colour(colour)),
        'l' => Some(sprite(Art::Siding).colour(colour).child(lamp())),
        '#' => Some(sprite(Art::Wall)),
        '*' => Some(sprite(Art::Wreck)),
        '!' => Some(sprite(Art::Blast)),
        '%' => Some(sprite(Art::Hatch).colour(DANGER.with_alpha(0.42))),
        '|' => Some(row(0.0).size(4.0, CELL_SIZE).fill(ROUTE, 0.0)),
        '-' => Some(row(0.0).size(CELL_SIZE, 4.0).fill(ROUTE, 0.0)),
        '+' => Some(route_corner(CELL_SIZE / 2.0 - 2.0)),
        '^' => Some(route_corner(0.0)),
        'F' => Some(sprite(Art::FastAngry)),
        'z' => Some(sprite(Art::Sleeper)),
        'C' => Some(sprite(Art::Crate)),
        'c' => Some(sprite(Art::Crate).child(flash())),
        'w' => Some(sprite(Art::Broken).colour(ACCENT.with_alpha(0.6))),
        'b' => Some(wired(Art::Button, BACKGROUND)),
        'g' => Some(wired(Art::Gate, BACKGROUND)),
        'o' => Some(wired(Art::Gateway, colour.into())),
        'h' => Some(sprite(Art::ButtonHeld).colour(colour).child(sprite(Art::Player))),
        '1'..='9' => Some(label(symbol, 17.0).bold().colour(INFO)),
        _ => None,
    };
    row(0.0)
        .centred()
        .size(CELL_SIZE, CELL_SIZE)
        .fill(Palette::default().floor, 5.0)
        .children(content)
}
