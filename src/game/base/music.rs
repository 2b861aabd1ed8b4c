//! Each world's loop, while the window has the focus.

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::audio::loudness;
use super::campaign::{Ambience, Campaign};
use super::frame::GameSystems;
use super::screen::Screen;
use super::speaker::{Speaker, Tune};
use crate::storage::Settings;

static LOOPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/music");

pub(super) fn plugin(app: &mut App) {
    let send = send.run_if(resource_exists::<Speaker>.and_then(resource_changed::<Music>));
    app.init_resource::<Music>()
        .add_systems(Update, (choose, send).chain().in_set(GameSystems::Present));
}

/// What is to be heard now.
#[derive(Resource, Default, PartialEq)]
pub(in crate::game) struct Music(pub(in crate::game) Option<Tune>);

fn choose(
    mut music: ResMut<Music>,
    (campaign, ambience, settings): (Res<Campaign>, Res<Ambience>, Res<Settings>),
    screen: Res<State<Screen>>,
    window: Single<&Window>,
) {
    // A lesson and the editor are for talking and thinking over.
    let is_wanted = window.focused
        && !settings.muted
        && settings.music > 0
        && !matches!(**screen, Screen::Watch | Screen::Editor);
    let file =
        LOOPS.get_file(format!("{}.ogg", campaign.worlds[ambience.0].folder)).filter(|_| is_wanted);
    music.set_if_neq(Music(file.map(|file| Tune { file, loudness: loudness(settings.music) })));
}

fn send(music: Res<Music>, speaker: Res<Speaker>) {
    speaker.set_music(music.0);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::base::speaker::decode;

    #[test]
    fn each_worlds_loop_is_quiet_and_has_no_click_at_its_seam() {
        for world in Campaign::default().worlds {
            let file = LOOPS.get_file(format!("{}.ogg", world.folder)).unwrap();
            let samples: Vec<f32> = decode(file.contents()).unwrap().collect();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.2..0.6).contains(&peak), "{}: {peak}", world.folder);
            // A click is a sudden bend, so the seam may bend no more than the music does elsewhere.
            let bend = |part: &[f32]| {
                part.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs()).fold(0.0, f32::max)
            };
            let seam = [&samples[samples.len() - 4..], &samples[..4]].concat();
            assert!(bend(&seam) < bend(&samples).min(0.01), "{}: {}", world.folder, bend(&seam));
        }
    }
}
