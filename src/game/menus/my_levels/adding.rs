//! The page on which levels of My levels are ticked, to put them into a pack.

use std::path::{Path, PathBuf};

use accesskit::Role;
use bevy::prelude::*;

use super::rows::{LibraryView, RowFace};
use crate::game::library::{ChangePack, ListedLevel, PackChange, followed_file, pack_name};
use crate::game::ui::theme::ACCENT;
use crate::game::ui::{
    AddPage, GoBack, Page, ReplacePage, Widget, WidgetState, back_button, button, grid, label,
    paged, row, shorten, text,
};
use crate::localization::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(describe_choice);
}

/// The levels that can be added to the pack at `path`.
#[derive(Clone)]
pub(super) struct AddLevelsPage {
    path: PathBuf,
    /// Which page of the list is shown, from 0.
    page: usize,
}

impl Page for AddLevelsPage {}

impl AddLevelsPage {
    pub(super) fn of(path: &Path) -> Self {
        Self { path: path.into(), page: 0 }
    }
}

fn describe_choice(
    In(AddLevelsPage { path, page }): In<AddLevelsPage>,
    view: LibraryView,
) -> Widget {
    let Some(pack) = view.listing.pack(&path) else {
        return view.card(tr!("common-my-levels")).child(back_button());
    };
    let followed: Vec<_> =
        pack.file.entries.iter().map(|entry| followed_file(entry, &view.listing)).collect();
    let index_of = |listed: &ListedLevel| {
        followed.iter().position(|file| file.is_some_and(|file| file.path == listed.path))
    };
    let change = |change| ChangePack(pack.path.clone(), change);
    let entry = |listed: &&ListedLevel| {
        let index = index_of(listed);
        let place = match index {
            Some(index) => label(tr!("pack-place", number = index + 1), 15.0).bold().colour(ACCENT),
            None => label(tr!("pack-add"), 15.0).dim(),
        };
        let toggle = index.map_or(PackChange::Add(vec![listed.path.clone()]), PackChange::Remove);
        let face = RowFace { marks: vec![place], ..view.face_of(listed) }
            .pressable(change(toggle))
            .role(Role::CheckBox, shorten(&listed.name, 30))
            .state(WidgetState::On(index.is_some()));
        row(0.0).keyed(&listed.path).child(face)
    };
    let levels: Vec<_> = view.listing.levels.iter().filter(|listed| listed.level.is_ok()).collect();
    let others = levels.iter().filter(|listed| index_of(listed).is_none());
    let add_all = change(PackChange::Add(others.map(|listed| listed.path.clone()).collect()));
    let buttons = [button(tr!("pack-add-all"), add_all), button(tr!("pack-done"), GoBack)];
    let advice =
        if levels.is_empty() { tr!("pack-nothing-to-add") } else { tr!("pack-add-advice") };
    let go_to_page = move |page| ReplacePage::new(AddLevelsPage { path: path.clone(), page });
    view.card(tr!("pack-add-title", name = pack_name(&pack.file)))
        .child(text(advice, 13.0).dim())
        .children(paged(levels.iter().map(entry), page, go_to_page))
        .child(grid(2, 6.0, buttons).keyed("buttons"))
}
