//! The levels that the player has saved.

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
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe).add_observer(list).add_observer(share);
}

#[derive(Clone)]
struct MyLevelsPage {
    folder: PathBuf,
    /// Each with its level's name.
    files: Arc<[(String, PathBuf)]>,
    page: usize,
}

impl Page for MyLevelsPage {}

#[derive(Event, Clone)]
pub(super) struct ListMyLevels;

fn list(_: On<ListMyLevels>, saves: Res<Saves>, mut jobs: Jobs) {
    let folder = saves.folder.levels();
    jobs.start(say!("my-levels-reading"), move || {
        let named = |entry: std::fs::DirEntry| {
            let (path, file) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            (path.is_file() && !file.starts_with('.')).then(|| {
                // A file that cannot be read is listed too: choosing it says what is wrong.
                let document = read_file(&path, ReadOptions::ANY).ok();
                (document.and_then(|document| document.level.name).unwrap_or(file), path)
            })
        };
        let entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(named).collect();
        files.sort();
        OpenPage::new(MyLevelsPage { folder, files: files.into(), page: 0 })
    });
}

#[derive(Event, Clone)]
struct Share(PathBuf);

fn share(share: On<Share>, mut jobs: Jobs) {
    let path = share.0.clone();
    jobs.start(say!("my-levels-reading"), move || match read_file(&path, ReadOptions::ANY) {
        Ok(document) => AnyEvent::from(CopyText::level(&document.level)),
        Err(error) => Dialog::tell(say!("my-levels-cannot-be-shared"), &error).into(),
    });
}

fn describe(In(shelf): In<MyLevelsPage>) -> Widget {
    let entry = |(name, path): &(String, PathBuf)| {
        row(6.0)
            .keyed(path)
            .child(button(shorten(name, 28), OpenFile(path.clone(), OpenPurpose::Play)).grow())
            .child(
                button(say!("common-edit"), OpenFile(path.clone(), OpenPurpose::Edit)).width(70.0),
            )
            .child(button(say!("common-share"), Share(path.clone())).width(76.0))
    };
    let turned = shelf.clone();
    let turn = move |page| ReplacePage::new(MyLevelsPage { page, ..turned.clone() });
    let nothing = say!("my-levels-nothing-here-yet");
    titled_card(say!("common-my-levels"), 620.0)
        .children(shelf.files.is_empty().then(|| text(nothing, 15.0)))
        .children(paged(shelf.files.iter().map(entry), shelf.page, turn))
        .child(text(shorten(&shelf.folder.to_string_lossy(), 130), 12.0).dim())
        .child(grid(2, 6.0, [button(say!("common-paste"), Paste), back_button()]))
}
