//! The menus that choose a level: from the campaign, by ID, or from the player's own.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Menu, ask_for_text, back_button, open, replace, titled_card};
use crate::formats::{self, Trip};
use crate::game::art::Art;
use crate::game::campaign::{Campaign, Stage};
use crate::game::saves::Disk;
use crate::game::screens::{editor, play};
use crate::game::ui::theme::{DIM, GOLD, KEY, MINT, NIGHT, SKY};
use crate::game::ui::{
    Widget, button, chooser, column, cycle, grid, image, label, row, shorten, spacer, text,
};
use crate::game::{Opening, files, jobs};
use crate::search::{Difficulty, LevelId, Mode, fresh_seed};
use crate::storage::{Progress, Record};

const SHELF_PAGE: usize = 9;

pub(super) fn campaign(world: &World) -> Widget {
    let (campaign, progress): (&Campaign, &Progress) = (world.resource(), world.resource());
    let next: usize = campaign.first_unwon(progress);
    let tile = |(index, stage): (usize, &Stage)| {
        let (badge, turns) = match progress.record(&stage.key) {
            Record { best: Some(best), .. } if Some(best) <= stage.level.par => {
                (Some((Art::Star, GOLD)), Some(best))
            }
            Record { best: Some(best), .. } => (Some((Art::Check, MINT)), Some(best)),
            Record { aided, .. } => (aided.and(Some((Art::Bulb, SKY))), aided),
        };
        let par: u32 = stage.level.par.unwrap_or(0);
        let counts: String =
            turns.map_or(format!("Par {par}"), |turns| format!("Best {turns}, par {par}"));
        let words: Widget = column(1.0)
            .child(label(stage.level.name.clone().unwrap_or_default(), 14.0).bold())
            .child(label(counts, 12.0).dim());
        let parts =
            [label((index + 1).to_string(), 17.0).bold().dim().width(24.0), words, spacer()];
        let tile: Widget = row(4.0)
            .height(52.0)
            .pad(10.0, 0.0)
            .fill(KEY, 8.0)
            .children(parts)
            .children(badge.map(|(art, tint)| image(art, 18.0).ink(tint)));
        tile.on_press(move |world| play::start_campaign(world, index)).preferred(index == next)
    };
    let legend = [
        (Art::Check, MINT, "Won"),
        (Art::Star, GOLD, "Won in par"),
        (Art::Bulb, SKY, "Won with help"),
    ]
    .map(|(art, tint, meaning)| {
        row(6.0).child(image(art, 15.0).ink(tint)).child(label(meaning, 13.0).dim())
    });
    let foot: Widget =
        row(18.0).pad(0.0, 4.0).child(back_button().width(200.0)).child(spacer()).children(legend);
    titled_card("Levels", 870.0)
        .child(grid(4, 7.0, campaign.iter().enumerate().map(tile)))
        .child(foot)
}

/// Everyone gets the same level on the same date.
pub(super) fn daily(date: jiff::civil::Date) -> LevelId {
    LevelId { mode: Mode::Escort, difficulty: Difficulty::Medium, seed: format!("daily-{date}") }
}

pub(super) fn new_level(id: &LevelId) -> Widget {
    let changing = |change: fn(&mut LevelId, i32)| {
        let id: LevelId = id.clone();
        move |world: &mut World, step: i32| {
            let mut id: LevelId = id.clone();
            change(&mut id, step);
            replace(world, Menu::NewLevel(id));
        }
    };
    let about: &str = match id.mode {
        Mode::Classic => "An open board, as in problem 8972. Make them all collide.",
        Mode::Escort => "Chips, crazy Arduinos, and a robot to bring home.",
        Mode::Maze => "Problem 1726. Dock the robot in the fewest commands.",
    };
    let (reseed, played, copied) =
        (changing(|id, _| id.seed = fresh_seed()), id.clone(), id.to_string());
    let buttons: [Widget; 4] = [
        button("Another seed", move |world| reseed(world, 0)),
        button("Copy the ID", move |world| files::copy(world, "the level ID", copied.clone())),
        button("Type an ID", |world| {
            ask_for_text(world, "A level ID, as in escort-easy-42", String::new(), files::open_text)
        }),
        back_button(),
    ];
    titled_card("New level", 460.0)
        .child(chooser(
            "Mode",
            id.mode.name(),
            changing(|id, step| id.mode = cycle(&Mode::ALL, id.mode, step)),
        ))
        .child(chooser(
            "Difficulty",
            id.difficulty.name(),
            changing(|id, step| id.difficulty = cycle(&Difficulty::ALL, id.difficulty, step)),
        ))
        .child(column(0.0).pad(0.0, 6.0).child(text(about, 14.0).dim()))
        .child(
            row(0.0)
                .centred()
                .height(42.0)
                .fill(NIGHT, 8.0)
                .child(label(id.to_string(), 18.0).bold().ink(GOLD)),
        )
        .child(button("Play", move |world| files::open_id(world, played.clone())).preferred(true))
        .child(grid(2, 6.0, buttons))
}

/// The files under My levels, each with its level's name.
#[derive(Clone)]
pub(in crate::game) struct Shelf {
    folder: PathBuf,
    files: Arc<[(String, PathBuf)]>,
    page: usize,
}

pub(super) fn open_my_levels(world: &mut World) {
    let folder: PathBuf = world.resource::<Disk>().folder.levels();
    let list = move || {
        let paths =
            std::fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let named = |path: PathBuf| {
            // A file that cannot be read is listed too: choosing it says what is wrong.
            let name: Option<String> =
                formats::read_file(&path, Trip::ANY).ok().and_then(|document| document.level.name);
            (
                name.unwrap_or_else(|| {
                    path.file_name().unwrap_or_default().to_string_lossy().into()
                }),
                path,
            )
        };
        let is_listed = |path: &PathBuf| {
            path.is_file()
                && !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
        };
        let mut files: Vec<(String, PathBuf)> = paths.filter(is_listed).map(named).collect();
        files.sort();
        Shelf { folder, files: files.into(), page: 0 }
    };
    jobs::start(world, "Reading", list, |world, shelf| open(world, Menu::MyLevels(shelf)));
}

pub(super) fn my_levels(shelf: &Shelf) -> Widget {
    let entry = |(name, path): &(String, PathBuf)| {
        let (played, edited) = (path.clone(), path.clone());
        let play = move |world: &mut World| {
            files::read_path(world, played.clone(), |world, document, _| {
                Opening::play(document).open(world)
            })
        };
        let edit =
            move |world: &mut World| files::read_path(world, edited.clone(), editor::edit_document);
        row(6.0)
            .child(button(shorten(name, 28), play).grow())
            .child(button("Edit", edit).width(80.0))
    };
    let pages: usize = shelf.files.len().div_ceil(SHELF_PAGE);
    let pager = (pages > 1).then(|| {
        let turned: Shelf = shelf.clone();
        chooser("Page", format!("{} of {pages}", shelf.page + 1), move |world, step| {
            let page = (turned.page as i32 + step).rem_euclid(pages as i32) as usize;
            replace(world, Menu::MyLevels(Shelf { page, ..turned.clone() }));
        })
    });
    titled_card("My levels", 560.0)
        .children(pager)
        .children(shelf.files.is_empty().then(|| {
            text("Nothing is here yet. Levels that you save in the editor are listed here.", 15.0)
        }))
        .children(shelf.files.iter().skip(shelf.page * SHELF_PAGE).take(SHELF_PAGE).map(entry))
        .child(text(shorten(&shelf.folder.to_string_lossy(), 130), 12.0).ink(DIM))
        .child(back_button())
}
