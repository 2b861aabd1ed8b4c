//! The pieces that the pages of My levels share.

use accesskit::Role;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::events::AnyEvent;
use crate::game::levels::{PackProgress, Palette};
use crate::game::library::{LastDeletion, ListedLevel, MyLevels};
use crate::game::menus::thumbnail::thumbnail;
use crate::game::ui::theme::{CONTROL, DANGER};
use crate::game::ui::{
    Medal, Widget, WidgetState, button, card, card_title, column, label, row, shorten_user_text,
};
use crate::localization::{LocalizedText, tr};
use crate::rules::Level;
use crate::storage::{FoundPars, Record};

const CARD_WIDTH: f32 = 920.0;
const ROW_HEIGHT: f32 = 48.0;
const THUMBNAIL_SIZE: Vec2 = Vec2::new(72.0, 46.0);

/// All that the pages of My levels show.
#[derive(SystemParam)]
pub(super) struct LibraryView<'w> {
    pub(super) listing: Res<'w, MyLevels>,
    pub(super) progress: PackProgress<'w>,
    found: Res<'w, FoundPars>,
    last_deletion: Res<'w, LastDeletion>,
}

impl LibraryView<'_> {
    /// A wide card. After a deletion, a button beside its title undoes that.
    pub(super) fn card(&self, title: impl Into<LocalizedText>) -> Widget {
        let title = title.into();
        let undo = self.last_deletion.0.iter().flat_map(|(news, undo)| {
            [label(news, 14.0), button(tr!("common-undo"), undo.clone()).width(110.0)]
        });
        let head = row(10.0).height(40.0).child(card_title(&title).grow()).children(undo);
        card(CARD_WIDTH).pad(24.0, 14.0).keyed("card").role(Role::Dialog, title).child(head)
    }

    /// The face of a level's file, with its par and the player's medals.
    pub(super) fn face_of(&self, listed: &ListedLevel) -> RowFace {
        let Ok(level) = &listed.level else { return RowFace::damaged(&listed.name) };
        let par = level.par.or(self.found.pars.get(&listed.board_key).copied());
        let record = self.progress.records.record(&listed.board_key);
        RowFace::level(&listed.name, level, Palette::default(), par, record)
    }
}

/// The large part of a row, which says what the row is about.
pub(super) struct RowFace {
    pub(super) picture: Widget,
    pub(super) name: LocalizedText,
    /// The line below the name.
    pub(super) detail: LocalizedText,
    /// What stands at its right end.
    pub(super) marks: Vec<Widget>,
}

impl RowFace {
    pub(super) fn level(
        name: impl Into<LocalizedText>,
        level: &Level,
        palette: Palette,
        par: Option<u32>,
        record: &Record,
    ) -> Self {
        let figures = [
            par.map(|par| tr!("library-par", par)),
            record.best.or(record.aided).map(|turns| tr!("library-best", turns)),
            level.author.as_ref().map(|author| tr!("play-author", author)),
        ];
        let medals = Medal::ALL.map(|medal| {
            let is_earned = medal.is_in(record, par);
            let picture = medal.picture(18.0, f32::from(is_earned));
            if is_earned { picture.role(Role::Image, medal.name()) } else { picture }
        });
        Self {
            picture: picture(Some(level), palette),
            name: name.into(),
            detail: LocalizedText::list(figures.into_iter().flatten(), " · "),
            marks: medals.into(),
        }
    }

    pub(super) fn damaged(name: impl Into<LocalizedText>) -> Self {
        Self {
            picture: picture(None, Palette::default())
                .child(label("?", 22.0).bold().colour(DANGER)),
            name: name.into(),
            detail: tr!("library-damaged").into(),
            marks: Vec::new(),
        }
    }

    /// The face as a button that fills the rest of its row. A page opens with the focus on its first.
    pub(super) fn pressable(self, event: impl Into<AnyEvent>) -> Widget {
        let name = shorten_user_text(self.name, 30);
        let detail = shorten_user_text(self.detail, 16);
        let words =
            column(1.0).grow().child(label(&name, 15.0).bold()).child(label(&detail, 12.0).dim());
        row(6.0)
            .grow()
            .height(ROW_HEIGHT)
            .style(|node| node.padding = UiRect { left: px(2), right: px(10), ..default() })
            .fill(CONTROL, 8.0)
            .children([self.picture, words])
            .children(self.marks)
            .keyed("face")
            .pressable(name, event)
            .state(WidgetState::Value(detail))
            .preferred(true)
    }
}

/// A level's thumbnail, or an empty place of the same size.
pub(super) fn picture(level: Option<&Level>, palette: Palette) -> Widget {
    match level {
        Some(level) => thumbnail(level, palette, THUMBNAIL_SIZE, 1.0),
        None => row(0.0).centred().size(THUMBNAIL_SIZE.x, THUMBNAIL_SIZE.y),
    }
}

/// One of the buttons after a row's face.
pub(super) fn row_button(name: impl Into<LocalizedText>, event: impl Into<AnyEvent>) -> Widget {
    button(name, event).pad(4.0, 0.0).size(88.0, ROW_HEIGHT)
}
