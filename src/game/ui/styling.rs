//! Turns a widget's appearance into Bevy's UI components.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, EditableText, LineHeight, TextCursorStyle, TextEdit, TextLayoutInfo,
};
use bevy::ui::ContentSize;
use bevy::ui::widget::TextScroll;

use super::theme::{BACKGROUND, TEXT, UiColor};
use super::user_text::without_direction_marks;
use super::widget::{Appearance, Content};
use crate::game::art::{Picture, SpriteImages};
use crate::localization::Language;
use crate::storage::Settings;

const TEXT_FIELD_FONT_SIZE: f32 = 18.0;

/// The font size that a text should have. `fitting.rs` makes it smaller where it does not fit.
#[derive(Component)]
pub(super) struct FullFontSize(pub(super) f32);

/// The picture that a widget's entity shows. `picture_nodes.rs` gives it its image.
#[derive(Component)]
#[require(ImageNode)]
pub(crate) struct PictureNode {
    pub(crate) picture: Picture,
    pub(super) tint: Color,
}

/// Everything besides a widget itself that decides how it is drawn.
pub(super) struct WidgetStyle<'a> {
    pub(super) sprite_images: &'a SpriteImages,
    pub(super) language: &'a Language,
    pub(super) settings: &'a Settings,
}

impl WidgetStyle<'_> {
    /// Gives `entity` the components that draw `appearance`.
    pub(super) fn apply(&self, appearance: &Appearance, entity: &mut EntityCommands) {
        let fill = appearance.fill.map_or(Color::NONE, |fill| self.color(fill));
        let edge = if appearance.is_raised { fill.mix(&Color::BLACK, 0.4) } else { Color::NONE };
        entity.insert((
            appearance.node.clone(),
            BackgroundColor(fill),
            BorderColor::all(edge),
            UiTransform::from_rotation(Rot2::radians(appearance.rotation)),
        ));
        match appearance.outline {
            Some(color) => entity.insert(outline(color, self.settings)),
            None => entity.remove::<Outline>(),
        };
        let ink = appearance.ink.map_or(Color::WHITE, |ink| self.color(ink));
        match appearance.content {
            Content::None => {}
            Content::Image(art) => {
                entity.insert(ImageNode {
                    color: ink,
                    image_mode: NodeImageMode::Stretch,
                    ..ImageNode::new(self.sprite_images.get(art))
                });
            }
            Content::Picture(picture) => {
                entity.insert(PictureNode { picture, tint: ink });
            }
            Content::Text { ref text, size, bold, wraps, capitals } => {
                let mut text = without_direction_marks(&self.language.text(text));
                if capitals {
                    text = text.to_uppercase();
                }
                let (text, line_break, line_height) = if wraps {
                    (keep_words_whole(&text), LineBreak::WordOrCharacter, 1.35)
                } else {
                    (text, LineBreak::NoWrap, 1.2)
                };
                entity.insert((
                    Text::new(text),
                    FullFontSize(self.font_size(size)),
                    self.font(size, bold),
                    TextColor(ink),
                    TextLayout::linebreak(line_break),
                    LineHeight::RelativeToFont(line_height),
                ));
            }
            Content::TextField { ref text, is_selected } => {
                entity.insert_if_new(self.text_field(text, is_selected, ink));
            }
        }
    }

    fn text_field(&self, text: &str, is_selected: bool, ink: Color) -> impl Bundle {
        let mut field = EditableText::new(text);
        // A blinking caret would keep the window from sleeping.
        field.cursor_blink_period = Duration::MAX;
        field.cursor_width = 0.1;
        if is_selected {
            field.queue_edit(TextEdit::SelectAll);
        }
        let cursor = TextCursorStyle {
            color: self.color(TEXT),
            selection_color: ink,
            unfocused_selection_color: ink,
            selected_text_color: Some(self.color(BACKGROUND)),
        };
        (
            field,
            cursor,
            self.font(TEXT_FIELD_FONT_SIZE, false),
            TextColor(ink),
            TextLayout::linebreak(LineBreak::NoWrap),
            LineHeight::RelativeToFont(1.35),
            // Bevy's layout and rendering fill these in, but `EditableText` does not require them.
            (
                TextLayoutInfo::default(),
                ComputedTextBlock::default(),
                ContentSize::default(),
                TextScroll::default(),
            ),
        )
    }

    fn color(&self, color: UiColor) -> Color {
        color.resolve(self.settings.high_contrast)
    }

    /// A size of text as the setting "Size of text" enlarges it.
    fn font_size(&self, size: f32) -> f32 {
        (size * f32::from(self.settings.text_size.clamp(100, 150)) / 100.0).round()
    }

    fn font(&self, size: f32, bold: bool) -> TextFont {
        TextFont {
            font: FontSource::SansSerif,
            font_size: FontSize::Px(self.font_size(size)),
            weight: if bold { FontWeight::BOLD } else { FontWeight::NORMAL },
            ..default()
        }
    }
}

/// An outline as the settings want it: thicker in high contrast.
pub(super) fn outline(color: UiColor, settings: &Settings) -> Outline {
    let width = if settings.high_contrast { 3 } else { 2 };
    Outline::new(px(width), px(0), color.resolve(settings.high_contrast))
}

/// Puts word joiners into Korean words, because a line may otherwise break between any two
/// syllables.
fn keep_words_whole(text: &str) -> String {
    const WORD_JOINER: char = '\u{2060}';
    let is_hangul = |c: char| ('가'..='힣').contains(&c);
    let mut joined = String::new();
    let mut before = ' ';
    for c in text.chars() {
        if !before.is_whitespace() && !c.is_whitespace() && (is_hangul(before) || is_hangul(c)) {
            joined.push(WORD_JOINER);
        }
        joined.push(c);
        before = c;
    }
    joined
}
