//! Gives the widgets that show a large picture their images.

use bevy::prelude::*;

use super::styling::PictureNode;
use super::tree::UpdateWidgetEntities;
use crate::game::art::{Pictures, share_shown_in};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        load_pictures.after(super::tree::update_entities).in_set(UpdateWidgetEntities),
    );
}

fn load_pictures(
    mut nodes: Query<(Ref<PictureNode>, &mut ImageNode)>,
    window: Single<Ref<Window>>,
    mut pictures: Pictures,
) {
    for (wanted, mut node) in &mut nodes {
        if !wanted.is_changed() && !window.is_changed() {
            continue;
        }
        let image = pictures.get(wanted.picture);
        let size = pictures.images.get(&image).map_or(Vec2::ONE, Image::size_f32);
        let shown = size * share_shown_in(window.size().max(Vec2::ONE));
        *node = ImageNode {
            color: wanted.tint,
            rect: wanted.picture.fills_window().then(|| Rect::from_center_size(size / 2.0, shown)),
            image_mode: NodeImageMode::Stretch,
            ..ImageNode::new(image)
        };
    }
}
