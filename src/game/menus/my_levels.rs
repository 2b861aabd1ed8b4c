//! The page that lists the levels which the player has saved.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::{ReadOptions, read_file};
use crate::game::events::{AnyEvent, Jobs};
use crate::game::files::{CopyText, OpenFile, OpenPurpose, Paste};
use crate::game::saving::Saves;
use crate::game::ui::{
    AddPage, Dialog, OpenPage, Page, ReplacePage, Widget, back_button, button, grid, paged, row,
    shorten, text, titled_card,
};
use crate::localization::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_my_levels).add_observer(list_levels).add_observer(share_level);
}

/// The list of saved levels, as it was read when the page opened.
#[derive(Clone)]
struct MyLevelsPage {
    folder: PathBuf,
    files: Arc<[ListedLevel]>,
    /// Which page of the list is shown, from 0.
    page: usize,
}

/// A file in the folder of saved levels.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ListedLevel {
    /// The level's name, or the file's if the level has none.
    name: String,
    path: PathBuf,
}

impl Page for MyLevelsPage {}

/// Reads the folder of saved levels in the background, and then opens their page.
#[derive(Event, Clone)]
pub(super) struct ListMyLevels;

fn list_levels(_: On<ListMyLevels>, saves: Res<Saves>, mut jobs: Jobs) {
    let folder = saves.folder.levels();
    jobs.start(tr!("my-levels-reading"), move || {
        let listed_level = |entry: std::fs::DirEntry| {
            let path = entry.path();
            let file_name = entry.file_name().to_string_lossy().into_owned();
            if !path.is_file() || file_name.starts_with('.') {
                return None;
            }
            // A file that cannot be read is listed too: choosing it says what is wrong.
            let document = read_file(&path, ReadOptions::CHOOSING_POSES).ok();
            let name = document.and_then(|document| document.level.name).unwrap_or(file_name);
            Some(ListedLevel { name, path })
        };
        let entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(listed_level).collect();
        files.sort();
        OpenPage::new(MyLevelsPage { folder, files: files.into(), page: 0 })
    });
}

/// Copies the level in a file to the clipboard.
#[derive(Event, Clone)]
struct ShareLevelFile(PathBuf);

fn share_level(share: On<ShareLevelFile>, mut jobs: Jobs) {
    let path = share.0.clone();
    jobs.start(tr!("my-levels-reading"), move || {
        match read_file(&path, ReadOptions::CHOOSING_POSES) {
            Ok(document) => AnyEvent::from(CopyText::level(&document.level)),
            Err(error) => Dialog::tell(tr!("my-levels-share-failed-title"), &error).into(),
        }
    });
}

fn describe_my_levels(In(listing): In<MyLevelsPage>) -> Widget {
    let entry = |ListedLevel { name, path }: &ListedLevel| {
        row(6.0)
            .keyed(path)
            .child(button(shorten(name, 28), OpenFile(path.clone(), OpenPurpose::Play)).grow())
            .child(
                button(tr!("common-edit"), OpenFile(path.clone(), OpenPurpose::Edit)).width(70.0),
            )
            .child(button(tr!("common-share"), ShareLevelFile(path.clone())).width(76.0))
    };
    let current = listing.clone();
    let go_to_page = move |page| ReplacePage::new(MyLevelsPage { page, ..current.clone() });
    let nothing = tr!("my-levels-empty");
    titled_card(tr!("common-my-levels"), 620.0)
        .children(listing.files.is_empty().then(|| text(nothing, 15.0)))
        .children(paged(listing.files.iter().map(entry), listing.page, go_to_page))
        .child(text(shorten(&listing.folder.to_string_lossy(), 130), 12.0).dim())
        .child(grid(2, 6.0, [button(tr!("common-paste"), Paste), back_button()]))
}
