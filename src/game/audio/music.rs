//! Plays the music of the current level's theme, while the window has the focus.

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::device::MusicTrack;
use super::output::AudioOutput;
use super::sounds::loudness;
use crate::game::frame::{GameSystems, Screen};
use crate::game::levels::Theme;
use crate::storage::Settings;

static LOOPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/music");

pub(super) fn plugin(app: &mut App) {
    let send_music =
        send_music.run_if(resource_exists::<AudioOutput>.and_then(resource_changed::<Music>));
    app.init_resource::<Music>()
        .add_systems(Update, (choose_music, send_music).chain().in_set(GameSystems::Present));
}

/// The track that should be playing now, or `None` for silence.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Music(pub(crate) Option<MusicTrack>);

fn choose_music(
    mut music: ResMut<Music>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    window: Single<&Window>,
) {
    // The watch screen and the editor are silent, because people talk and think over them.
    let is_wanted = window.focused
        && !settings.muted
        && settings.music > 0
        && !matches!(**screen, Screen::Watch | Screen::Editor);
    let file = if is_wanted { LOOPS.get_file(format!("{}.ogg", theme.music)) } else { None };
    music.set_if_neq(Music(
        file.map(|file| MusicTrack { file, loudness: loudness(settings.music) }),
    ));
}

fn send_music(music: Res<Music>, output: Res<AudioOutput>) {
    output.set_music(music.0);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::audio::device::decode_loop;
    use crate::game::levels::{Packs, Series};

    #[test]
    fn each_worlds_loop_is_quiet_and_has_no_click_at_its_seam() {
        for world in Packs::built_in().0.series(Series::Campaign) {
            let file = LOOPS.get_file(format!("{}.ogg", world.theme.music)).unwrap();
            let samples: Vec<f32> = decode_loop(file.contents()).unwrap().collect();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.2..0.6).contains(&peak), "{}: {peak}", world.theme.music);
            // A click is a sudden bend, so the seam may bend no more than the music does elsewhere.
            let bend = |part: &[f32]| {
                part.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs()).fold(0.0, f32::max)
            };
            let seam = [&samples[samples.len() - 4..], &samples[..4]].concat();
            assert!(
                bend(&seam) < bend(&samples).min(0.01),
                "{}: {}",
                world.theme.music,
                bend(&seam)
            );
        }
    }
}
