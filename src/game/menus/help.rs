//! How to play, with pictures made of the game's own sprites.

use bevy::prelude::*;

use crate::game::base::Art;
use crate::game::controls::{Bindings, Control, GAMEPAD_HELP};
use crate::game::ui::theme::{COPPER, DANGER, FLOOR, GOLD, NIGHT, SKY};
use crate::game::ui::{
    AddPage, Page, ReplacePage, Widget, back_button, button, column, grid, image, label, row,
    shorten, text, titled_card,
};
use crate::game::view::wire_look;
use crate::rules::{Keypad, Wire};

const CELL: f32 = 46.0;
const PAGES: usize = 6;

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
            lesson(["R%R", "%I%", "R%R"], None, format!("Arcade has no undo. When you are cornered, {} teleports you to a random cell. {} is a last stand: you wait the wave out, for a bonus or for safe teleports.", key(Control::Teleport), key(Control::LastStand))),
        ]),
        3 => ("Gates and crates", [
            lesson(["|..", "g.b", "B.I"], Some(["|..", "o.h", "B.."]), "Anyone or anything on a button works the gates with its symbol, at the end of the turn. Some open and some shut. A gate that shuts on a crazy Arduino destroys it; anyone else in it props it open.".into()),
            lesson(["...", "ICR", "..."], Some(["...", ".Ic", "..."]), "You push a crate one cell, in any direction, and it crushes a crazy Arduino behind it. To everyone else it is a wall.".into()),
            lesson(["D..", "|CI", "B.."], Some(["D-+", "CI|", "B-^"]), format!("The robot searches again at once, so gates and crates aim it. Point at a move, or press {} and then its key, to see the route that it would give.", key(Control::Preview))),
        ]),
        4 => ("Fast ones and sleepers", [
            lesson(["F..", "...", "..I"], Some(["...", "...", "..F"]), "A fast one takes two steps a turn, and can collide after each. Its two arrows show both.".into()),
            lesson(["z..", "...", "..."], Some(["...", ".R.", "..I"]), "A sleeper stays put until you step inside its dashed square, two cells around it, even behind a chip. Then it is a plain crazy Arduino, and steps at once.".into()),
            lesson(["...", "wI%", "..."], None, "A broken robot marks a move that gets the robot wrecked, and stripes one that gets you caught. The numbers on the trace say in how many turns the robot is there.".into()),
        ]),
        _ => ("Controls", [
            grid(2, 4.0, Control::all().map(|control| row(8.0).child(label(control.label(), 14.0).width(112.0)).child(label(shorten(&bindings.labels(control), 28), 13.0).ink(GOLD)))),
            text("Ctrl+Z undoes, Ctrl+O opens a file, Ctrl+V pastes a level, an input or an ID, Ctrl+C copies the game. The wheel zooms, and the right button pans.", 14.0),
            text(format!("Gamepad. {GAMEPAD_HELP}"), 14.0),
        ]),
    };
    let turn =
        |name: &str, step: usize| button(name, ReplacePage::new(HelpPage((page + step) % PAGES)));
    titled_card(&format!("{title} ({} of {PAGES})", page + 1), 800.0)
        .child(column(14.0).height(480.0).children(body))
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
        let (colour, symbol_art) = wire_look(Wire::ALL[0]);
        let wired =
            |art, ink| sprite(art).ink(colour).centred().child(image(symbol_art, 18.0).ink(ink));
        // The trace, coming from the left and going down, or with -1 up.
        let corner = |up: f32| {
            let (half, line) = (CELL / 2.0, |width, height, at| {
                row(0.0).size(width, height).fill(COPPER, 0.0).at(at)
            });
            let lines = [
                line(half, 4.0, Vec2::new(0.0, half - 2.0)),
                line(4.0, half + 2.0, Vec2::new(half - 2.0, (half - 2.0) * (1.0 + up))),
            ];
            row(0.0).size(CELL, CELL).children(lines)
        };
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
            '-' => Some(row(0.0).size(CELL, 4.0).fill(COPPER, 0.0)),
            '+' => Some(corner(0.0)),
            '^' => Some(corner(-1.0)),
            'F' => Some(sprite(Art::FastAngry)),
            'z' => Some(sprite(Art::Sleeper)),
            'C' => Some(sprite(Art::Crate)),
            'c' => Some(sprite(Art::Crate).child(flash())),
            'w' => Some(sprite(Art::Broken).ink(GOLD.with_alpha(0.6))),
            'b' => Some(wired(Art::Button, NIGHT)),
            'g' => Some(wired(Art::Gate, NIGHT)),
            'o' => Some(wired(Art::Gateway, colour)),
            'h' => Some(sprite(Art::ButtonHeld).ink(colour).child(sprite(Art::Player))),
            '1'..='9' => Some(label(symbol, 17.0).bold().ink(SKY)),
            _ => None,
        };
        row(0.0).centred().size(CELL, CELL).fill(FLOOR, 5.0).children(content)
    };
    column(2.0).children(rows.map(|symbols| row(2.0).children(symbols.chars().map(cell))))
}
