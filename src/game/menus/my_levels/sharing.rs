//! Sends a level or a pack of My levels to a friend.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::{write_pack, write_pack_code};
use crate::game::events::AnyEvent;
use crate::game::files::{ChooseFile, CopyText};
use crate::game::library::{pack_name, without_links};
use crate::game::saving::{Saves, named_stem, report_saving, write_chosen_file};
use crate::game::ui::{Dialog, OpenPage, Toast};
use crate::localization::tr;
use crate::rules::Level;
use crate::storage::KeptPack;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share_level).add_observer(share_pack).add_observer(write_shared_pack);
}

/// Copies a level's code. The code is made only now, since a page is described in every frame.
#[derive(Event, Clone)]
pub(super) struct ShareLevel(pub(super) Arc<Level>);

fn share_level(request: On<ShareLevel>, mut commands: Commands) {
    commands.trigger(CopyText::level(&request.0));
}

/// Offers a pack as a code or as a file.
#[derive(Event, Clone)]
pub(super) struct SharePack(pub(super) KeptPack);

/// Writes a pack to the file that the player chose.
#[derive(Event, Clone)]
struct WriteSharedPack {
    path: PathBuf,
    text: Arc<str>,
}

fn share_pack(request: On<SharePack>, mut commands: Commands) {
    let KeptPack { path, file, .. } = &request.0;
    if file.entries.is_empty() {
        commands.trigger(Toast::warning(tr!("pack-has-no-levels")));
        return;
    }
    let pack = without_links(file);
    let (code, text) = (write_pack_code(&pack), Arc::<str>::from(write_pack(&pack)));
    let about = tr!("pack-share-text", characters = code.len(), path = path.display());
    let save = ChooseFile::to_save(
        format!("{}.toml", named_stem("pack", &pack.name)),
        tr!("pack-without-file-dialog"),
        move |path| WriteSharedPack { path, text: text.clone() },
    );
    let copy = CopyText { news: tr!("pack-copied-code"), text: code.into() };
    let dialog = Dialog::new(tr!("pack-share-title", name = pack_name(&pack)), about)
        .choice(tr!("pack-copy-code"), copy)
        .choice(tr!("common-save-as"), save)
        .choice(tr!("common-cancel"), AnyEvent::nothing());
    commands.trigger(OpenPage::new(dialog));
}

fn write_shared_pack(request: On<WriteSharedPack>, saves: Res<Saves>, mut commands: Commands) {
    report_saving(write_chosen_file(&request.path, &request.text, &saves), &mut commands);
}
