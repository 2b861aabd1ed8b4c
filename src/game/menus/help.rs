//! How to play, with pictures made of the game's own sprites.

use bevy::prelude::*;

use crate::game::base::Art;
use crate::game::controls::{Bindings, Control, GAMEPAD_HELP};
use crate::game::ui::theme::{COPPER, DANGER, GOLD, SKY};
use crate::game::ui::{
    AddPage, Page, ReplacePage, Widget, back_button, button, column, grid, image, label, row,
    shorten, text, titled_card,
};
use crate::rules::Keypad;

const CELL: f32 = 46.0;
const FLOOR: Color = Color::srgb_u8(0x13, 0x46, 0x3d);
const PAGES: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe);
}

#[derive(Clone)]
pub(super) struct HelpPage(pub(super) usize);

impl Page for HelpPage {}

fn describe(In(HelpPage(page)): In<HelpPage>, bindings: Res<Bindings>) -> Widget {
    let key = |control: Control| bindings.label(control);
    let letters: Vec<String> = Keypad::AS_LAID_OUT
        .chunks(3)
        .map(|keys| {
            keys.iter().map(|&step| key(Control::Move(step))).collect::<Vec<String>>().join(" ")
        })
        .collect();
    let (title, body) = match page {
        0 => ("Make them collide", [
            lesson(["789", "4I6", "123"], None, format!("You are the blue Arduino. Step with the keypad, with {}, or by clicking a neighbouring cell. 5 stays put. Nothing moves until you do.", letters.join(" / "))),
            lesson(["R..", "..I", "R.."], Some(["...", ".!I", "..."]), "After your step, every crazy Arduino steps straight at you. Those that land on one cell explode. Destroy them all to win.".into()),
            lesson(["R%.", "%%I", "..."], None, format!("If one reaches you, you lose. Striped cells are where that would happen. {} undoes any move, and {} gives a hint.", key(Control::Undo), key(Control::Hint))),
        ]),
        1 => ("Bring the robot home", [
            lesson(["D..", "|#.", "B.."], None, "The robot follows its copper trace, one command each turn: it goes 1 to 3 cells, or turns. It waits if you are in its way. You win only once it is docked.".into()),
            lesson(["|..", "R.I", "B.."], Some(["B..", "!.I", "..."]), "It rams every crazy Arduino that it drives over. But one that lands on the robot wrecks it, and you lose.".into()),
            lesson(["...", "RSI", "..."], Some(["...", ".ZI", "..."]), "In its dock the robot is shielded, and destroys whatever lands on it.".into()),
        ]),
        2 => ("Chips, wrecks and Arcade", [
            lesson(["R..", ".#.", "..I"], Some(["...", "R#.", "..I"]), "A chip stops everyone. A crazy Arduino slides along it if it was going diagonally, and is stuck if it was going straight.".into()),
            lesson(["...", "R*I", "..."], Some(["...", ".XI", "..."]), "In Arcade and in some levels a collision leaves a wreck, which destroys whatever runs into it.".into()),
            lesson(["R%R", "%I%", "R%R"], None, format!("Arcade has no undo. When you are cornered, {} teleports you to a random cell. {} is a last stand: you wait the wave out, for a bonus.", key(Control::Teleport), key(Control::LastStand))),
        ]),
        _ => ("Controls", [
            grid(2, 4.0, Control::all().map(|control| row(8.0).child(label(control.label(), 14.0).width(92.0)).child(label(shorten(&bindings.labels(control), 28), 13.0).ink(GOLD)))),
            text("Ctrl+Z undoes, Ctrl+O opens a file, Ctrl+V pastes an input or a level ID, Ctrl+C copies the game. The wheel zooms, and the right button pans.", 14.0),
            text(format!("Gamepad. {GAMEPAD_HELP}"), 14.0),
        ]),
    };
    let turn =
        |name: &str, step: usize| button(name, ReplacePage::new(HelpPage((page + step) % PAGES)));
    titled_card(&format!("{title} ({} of {PAGES})", page + 1), 800.0)
        .child(column(14.0).height(460.0).children(body))
        .child(grid(
            3,
            6.0,
            [turn("Previous", PAGES - 1), turn("Next", 1).preferred(true), back_button()],
        ))
}

/// A picture, perhaps the picture one turn later, and words.
fn lesson(before: [&str; 3], after: Option<[&str; 3]>, words: String) -> Widget {
    let later = after.into_iter().flat_map(|after| [label("→", 22.0).dim(), picture(after)]);
    row(12.0)
        .child(picture(before))
        .children(later)
        .child(column(0.0).grow().pad(8.0, 0.0).child(text(words, 16.0)))
}

fn picture(rows: [&str; 3]) -> Widget {
    let cell = |symbol: char| {
        let sprite = |art: Art| image(art, CELL - 2.0);
        let flash = || image(Art::Blast, CELL * 0.7).at(Vec2::new(-0.35, 0.12) * CELL);
        let content: Option<Widget> = match symbol {
            'I' => Some(sprite(Art::Player)),
            'R' => Some(sprite(Art::Angry)),
            'B' => Some(sprite(Art::Robot)),
            'S' => Some(sprite(Art::Robot).child(sprite(Art::Shield))),
            'Z' => Some(sprite(Art::Robot).child(sprite(Art::Shield)).child(flash())),
            'X' => Some(sprite(Art::Wreck).child(flash())),
            'D' => Some(sprite(Art::Dock)),
            '#' => Some(sprite(Art::Chip)),
            '*' => Some(sprite(Art::Wreck)),
            '!' => Some(sprite(Art::Blast)),
            '%' => Some(sprite(Art::Hatch).ink(DANGER.with_alpha(0.42))),
            '|' => Some(row(0.0).size(4.0, CELL).fill(COPPER, 0.0)),
            '1'..='9' => Some(label(symbol, 17.0).bold().ink(SKY)),
            _ => None,
        };
        row(0.0).centred().size(CELL, CELL).fill(FLOOR, 5.0).children(content)
    };
    column(2.0).children(rows.map(|symbols| row(2.0).children(symbols.chars().map(cell))))
}
