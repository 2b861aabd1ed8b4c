//! Below the replay of an input of problem 8972: a student's answer, and their mistake.

use std::sync::Arc;

use bevy::prelude::*;

use super::layout::WatchLayout;
use super::strip::{badge, note, strip, strip_height, titled_line};
use crate::check::CheckFinding;
use crate::game::art::Art;
use crate::game::frame::{GameSystems, OnScreen, PerScreen, Screen};
use crate::game::screens::playback::{ReplaySystems, Timeline};
use crate::game::ui::theme::{BACKGROUND, DANGER, SUCCESS, TEXT};
use crate::game::ui::{Layer, Ui, heading, label, shorten_user_text};
use crate::game::view::{Depth, Overlay, Overlays, ViewOptions, centre, turn_is_shown};
use crate::localization::tr;

const HEIGHT: f32 = strip_height(1, 1);

pub(super) fn plugin(app: &mut App) {
    app.remove_on_exit::<GameFinding>(Screen::Watch);
    app.add_systems(
        Update,
        (
            make_room.in_set(GameSystems::Act),
            (describe_strip, mark_differences.run_if(turn_is_shown))
                .in_set(GameSystems::Describe)
                .run_if(resource_exists::<GameFinding>),
        )
            .in_set(OnScreen(Screen::Watch))
            .in_set(ReplaySystems),
    );
}

/// What `check` found on the game that is being replayed.
#[derive(Resource, Deref)]
pub(super) struct GameFinding(pub(super) Arc<CheckFinding>);

fn make_room(
    finding: Option<Res<GameFinding>>,
    layout: Res<WatchLayout>,
    mut view_options: ResMut<ViewOptions>,
) {
    view_options.is_full_width = *layout != WatchLayout::Instruments;
    view_options.bottom_bar_height = if finding.is_some() { HEIGHT } else { 0.0 };
}

fn describe_strip(finding: Res<GameFinding>, layout: Res<WatchLayout>, mut ui: ResMut<Ui>) {
    let cells = finding.differences().len();
    let answers = finding.short_answers().map(|[yours, correct]| {
        titled_line(tr!("pupil-yours"))
            .child(badge(shorten_user_text(yours, 16), DANGER, BACKGROUND))
            .child(heading(tr!("pupil-correct")).pad(6.0, 0.0))
            .child(badge(correct, SUCCESS, BACKGROUND))
            .children((cells > 0).then(|| label(tr!("pupil-cells-differ", cells), 13.0)))
    });
    let mistake = finding.mistake.map(|mistake| note(mistake.explanation(), TEXT));
    ui.show(Layer::Bar, strip(HEIGHT, *layout, answers.into_iter().chain(mistake).collect()));
}

/// After the last move, frames each cell that the student's map has wrong, and shows faintly what
/// that map has there.
fn mark_differences(
    finding: Res<GameFinding>,
    timeline: Res<Timeline>,
    mut overlays: ResMut<Overlays>,
) {
    if timeline.position < timeline.end() {
        return;
    }
    for (cell, symbol) in finding.differences() {
        overlays.push(Overlay::new(Art::Target, centre(cell), 1.05, Depth::Over).tinted(DANGER));
        let art = match symbol {
            'R' => Art::Crazy,
            'I' => Art::Player,
            _ => Art::Cross,
        };
        let faint = Color::WHITE.with_alpha(0.55);
        overlays.push(Overlay::new(art, centre(cell), 0.7, Depth::Effect).tinted(faint));
    }
}
