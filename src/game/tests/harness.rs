use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy::winit::WinitPlugin;
use tempfile::TempDir;

use crate::arcade::Variant;
use crate::game::art::{Art, SpriteImages};
use crate::game::audio::{Sound, SoundDue};
use crate::game::events::AnyEvent;
use crate::game::files::{CopyGame, FileDialog, PrivateClipboard};
use crate::game::frame::WindowSubtitle;
use crate::game::launch::{Launch, add_game, first_event, load_levels_and_saves};
use crate::game::levels::{LevelOrigin, LevelWithOrigin, Pack, PackLevel, Packs, Series};
use crate::game::navigation::{EndingPage, MapPage, OpenArcade, OpenLevel, OpenTitle, OpenWatch};
use crate::game::platform::without_3d;
use crate::game::saving::SaveWriter;
use crate::game::ui::{Hotspots, MenuStack};
use crate::game::view::{BoardViewport, centre, turn_is_shown};
use crate::rules::{Cell, Level, Position};
use crate::sim::{Actors, GameStatus, History};
use crate::storage::DataFolder;

pub(super) const NUMPAD: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

/// Every sound that has been played.
#[derive(Resource, Default)]
struct PlayedSounds(Vec<Sound>);

pub(super) struct Game {
    pub(super) app: App,
    pub(super) window: Entity,
    /// After the app, whose last writes go here.
    pub(super) data: Arc<TempDir>,
}

impl Game {
    /// Starts the game with no saves, and opens its first screen with `event`.
    pub(super) fn open(event: impl Into<AnyEvent>) -> Self {
        Self::open_in(TempDir::new().unwrap(), event)
    }

    pub(super) fn playing(level: Level) -> Self {
        Self::open(play(level))
    }

    pub(super) fn open_in(data: impl Into<Arc<TempDir>>, event: impl Into<AnyEvent>) -> Self {
        Self::start(data.into(), |_| event.into())
    }

    /// Starts the game as the command line does.
    pub(super) fn launch(data: Arc<TempDir>, launch: Launch) -> Self {
        Self::start(data, |app| first_event(app, launch).unwrap())
    }

    fn start(data: Arc<TempDir>, make_event: impl FnOnce(&mut App) -> AnyEvent) -> Self {
        let mut app = App::new();
        load_levels_and_saves(&mut app, DataFolder(data.path().into()));
        let event = make_event(&mut app);
        let no_graphics = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = without_3d(DefaultPlugins.build())
            .set(no_graphics)
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>();
        app.add_plugins(engine.disable::<LogPlugin>().disable::<GilrsPlugin>());
        add_game(&mut app, event);
        app.init_resource::<PlayedSounds>().init_resource::<PrivateClipboard>();
        app.add_observer(|due: On<SoundDue>, mut played: ResMut<PlayedSounds>| {
            played.0.push(due.0)
        });
        app.world_mut().resource_mut::<FileDialog>().show = Arc::new(|_| None);
        app.world_mut().resource_mut::<FileDialog>().exists = || false;
        app.finish();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut game = Self { app, window, data };
        game.set_fps(20.0).frames(3);
        game
    }

    /// Quits, and starts again at the title with the same saves.
    pub(super) fn restart(self) -> Self {
        self.restart_with(OpenTitle)
    }

    pub(super) fn restart_with(self, event: impl Into<AnyEvent>) -> Self {
        Self::open_in(self.close(), event)
    }

    /// Ends the game, and returns its data folder.
    pub(super) fn close(self) -> Arc<TempDir> {
        drop(self.app);
        self.data
    }

    /// Waits until all that the game has changed is on disk.
    pub(super) fn wait_for_saves(&mut self) -> &mut Self {
        assert_eq!(self.frames(1).get::<SaveWriter>().flush(), []);
        self
    }

    pub(super) fn data(&self) -> &Path {
        self.data.path()
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub(super) fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn set_fps(&mut self, fps: f64) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
            1.0 / fps,
        )));
        self
    }

    pub(super) fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    /// Lets the game's clock run.
    pub(super) fn wait(&mut self, seconds: f64) -> &mut Self {
        let until = self.get::<Time<Real>>().elapsed_secs_f64() + seconds;
        while self.get::<Time<Real>>().elapsed_secs_f64() < until - 1e-6 {
            self.app.update();
        }
        self
    }

    /// Runs until the screen says `words`, which may need another thread.
    #[track_caller]
    pub(super) fn until(&mut self, words: &str) -> &mut Self {
        self.until_true(words, |game| game.says(words))
    }

    /// Runs until `is_done`, and fails after a minute. `what` names the wait in that failure.
    #[track_caller]
    pub(super) fn until_true(
        &mut self,
        what: &str,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !is_done(self.frames(1)) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "waited for {what:?} in {:?}",
                self.texts()
            );
        }
        self
    }

    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.world().write_message(event.into());
        self
    }

    /// Does what a button with this event does.
    pub(super) fn trigger(&mut self, event: impl Into<AnyEvent>) -> &mut Self {
        event.into().trigger(&mut self.world().commands());
        self.world().flush();
        self.frames(3)
    }

    /// The text that Ctrl+C copies.
    pub(super) fn copy(&mut self) -> String {
        self.trigger(CopyGame).copied()
    }

    pub(super) fn copied(&self) -> String {
        self.get::<PrivateClipboard>().0.clone()
    }

    /// All that have been played.
    pub(super) fn sounds(&self) -> &[Sound] {
        &self.get::<PlayedSounds>().0
    }

    /// The cells, counting from 1, under the middles of the sprites of a picture.
    pub(super) fn cells_showing(&mut self, art: Art) -> Vec<(i16, i16)> {
        let image = self.get::<SpriteImages>().get(art);
        let mut sprites = self.world().query::<(&Sprite, &Transform)>();
        let shown = sprites.iter(self.app.world()).filter(|(sprite, _)| sprite.image == image);
        let mut cells: Vec<_> = shown
            .map(|(_, at)| ((-at.translation.y).ceil() as i16, at.translation.x.ceil() as i16))
            .collect();
        cells.sort_unstable();
        cells
    }

    /// A key's event, with the character that the layout gives it.
    pub(super) fn key(
        &mut self,
        key_code: KeyCode,
        state: ButtonState,
        typed: Option<&str>,
        repeat: bool,
    ) -> &mut Self {
        let logical_key = match (key_code, typed) {
            (KeyCode::Enter, _) => Key::Enter,
            (KeyCode::Escape, _) => Key::Escape,
            (KeyCode::Tab, _) => Key::Tab,
            (KeyCode::Backspace, _) => Key::Backspace,
            (KeyCode::Delete, _) => Key::Delete,
            (KeyCode::Home, _) => Key::Home,
            (KeyCode::End, _) => Key::End,
            (KeyCode::ArrowLeft, _) => Key::ArrowLeft,
            (KeyCode::ArrowRight, _) => Key::ArrowRight,

            (_, Some(typed)) => Key::Character(typed.into()),
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: typed.map(Into::into),
            repeat,
            window: self.window,
        })
    }

    pub(super) fn down(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed, None, false)
    }

    pub(super) fn up(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Released, None, false)
    }

    pub(super) fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.down(key).up(key).frames(2)
    }

    /// Taps a key while a modifier is held.
    pub(super) fn chord(&mut self, modifier: KeyCode, key: KeyCode) -> &mut Self {
        self.down(modifier).down(key).up(key).up(modifier).frames(2)
    }

    /// Enters text as an input method does.
    pub(super) fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(Ime::Commit { window: self.window, value: text.into() }).frames(1)
    }

    /// What the text field shows.
    pub(super) fn field_text(&mut self) -> String {
        let mut fields = self.world().query::<&bevy::text::EditableText>();
        fields.single(self.app.world()).unwrap().editor().raw_text().to_owned()
    }

    /// Taps keys of the keypad, all within one frame.
    pub(super) fn pad(&mut self, digits: &str) -> &mut Self {
        for key in digits.bytes().map(|digit| NUMPAD[usize::from(digit - b'0')]) {
            self.down(key).up(key);
        }
        self.frames(3)
    }

    pub(super) fn point(&mut self, position: Vec2) -> &mut Self {
        self.rest(position - 0.01).rest(position)
    }

    /// Reports the pointer once, as the system does for one that the window opens under.
    pub(super) fn rest(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub(super) fn focus(&mut self, focused: bool) -> &mut Self {
        let window = self.window;
        self.world().get_mut::<Window>(window).unwrap().focused = focused;
        self.send(bevy::window::WindowFocused { window, focused })
    }

    /// Holds a gamepad's button down, or with 0 lets it go.
    pub(super) fn hold(&mut self, button: GamepadButton, value: f32) -> &mut Self {
        let known =
            self.world().query_filtered::<Entity, With<Gamepad>>().iter(self.app.world()).next();
        let gamepad = known.unwrap_or_else(|| {
            let gamepad = self.world().spawn_empty().id();
            let name = "test".into();
            let connection =
                GamepadConnection::Connected { name, vendor_id: None, product_id: None };
            self.world().write_message(GamepadConnectionEvent::new(gamepad, connection));
            gamepad
        });
        let change = RawGamepadButtonChangedEvent::new(gamepad, button, value);
        self.frames(1).world().write_message(RawGamepadEvent::Button(change));
        self
    }

    /// Presses a gamepad's buttons one after the other, and then lets them go.
    pub(super) fn gamepad(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        for value in [1.0, 0.0] {
            for &button in buttons {
                self.hold(button, value);
            }
        }
        self.frames(2)
    }

    pub(super) fn button(&mut self, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window })
    }

    /// The pointer comes from a little way off, so that two of these are no double click.
    pub(super) fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.rest(position + Vec2::X * 5.0).point(position).click_in_place()
    }

    pub(super) fn click_in_place(&mut self) -> &mut Self {
        self.button(ButtonState::Pressed).button(ButtonState::Released).frames(2)
    }

    /// Where a cell is in the window, counting from 1.
    pub(super) fn cell(&self, row: i16, col: i16) -> Vec2 {
        self.get::<BoardViewport>().to_window(centre(Cell::new(row - 1, col - 1)))
    }

    pub(super) fn click_cell(&mut self, row: i16, col: i16) -> &mut Self {
        self.click_at(self.cell(row, col))
    }

    pub(super) fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.rest(from + Vec2::X * 5.0)
            .point(from)
            .button(ButtonState::Pressed)
            .point(to)
            .button(ButtonState::Released)
            .frames(2)
    }

    pub(super) fn drag_cells(&mut self, from: (i16, i16), to: (i16, i16)) -> &mut Self {
        self.drag(self.cell(from.0, from.1), self.cell(to.0, to.1))
    }

    /// Clicks the frontmost text that is exactly `words`. On the map it clicks the pad of that name.
    #[track_caller]
    pub(super) fn click(&mut self, words: &str) -> &mut Self {
        let texts = self.finish_turn().placed_texts();
        let text = texts.iter().rfind(|(text, _)| text == words).map(|&(_, rect)| rect);
        let mut controls = self.get::<Hotspots>().controls();
        let is_named = |&control: &Entity| {
            self.app.world().get::<bevy::a11y::AccessibilityNode>(control).unwrap().label()
                == Some(words)
        };
        let control = controls.find(is_named).map(|control| self.rect(control));
        drop(controls);
        let Some(rect) =
            control.filter(|_| self.get::<MenuStack>().top::<MapPage>().is_some()).or(text)
        else {
            panic!("{words:?} is not in {texts:?}")
        };
        self.click_at(rect.center())
    }

    /// Waits until the last turn has been shown, since the screen tells nothing of it before.
    pub(super) fn finish_turn(&mut self) -> &mut Self {
        let turn = self.status().turn;
        while !self.world().run_system_once(turn_is_shown).unwrap() && self.status().turn == turn {
            self.frames(1);
        }
        self
    }

    /// Taps a key that asks for help, and agrees to give up the record if the game asks.
    pub(super) fn help(&mut self, key: KeyCode) -> &mut Self {
        if self.tap(key).says("Take help?") { self.tap(KeyCode::Enter) } else { self }
    }

    /// From the back to the front, in logical pixels.
    pub(super) fn placed_texts(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let stack = world.resource::<bevy::ui::UiStack>().uinodes.iter();
        stack
            .filter_map(|&entity| {
                Some((world.get::<Text>(entity)?.0.replace('\u{2060}', ""), self.rect(entity)))
            })
            .collect()
    }

    pub(super) fn rect(&self, entity: Entity) -> Rect {
        let world = self.app.world();
        let scale = world.get::<Window>(self.window).unwrap().scale_factor();
        Rect::from_center_size(
            world.get::<UiGlobalTransform>(entity).unwrap().translation / scale,
            world.get::<ComputedNode>(entity).unwrap().size() / scale,
        )
    }

    pub(super) fn texts(&mut self) -> Vec<String> {
        self.placed_texts().into_iter().map(|(text, _)| text).collect()
    }

    pub(super) fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub(super) fn expect(&mut self, words: &str) -> &mut Self {
        assert!(
            self.says(words) || self.finish_turn().says(words),
            "{words:?} is not in {:?}",
            self.texts()
        );
        self
    }

    pub(super) fn subtitle(&self) -> String {
        self.get::<WindowSubtitle>().0.as_ref().unwrap().english()
    }

    pub(super) fn status(&self) -> GameStatus {
        *self.get()
    }

    pub(super) fn position(&mut self) -> Position {
        self.world().run_system_once(|actors: Actors| actors.position()).unwrap()
    }

    /// The keys of the turns that stand.
    pub(super) fn moves(&self) -> String {
        self.get::<History>().orders()[..self.status().turn]
            .iter()
            .map(|order| order.key().map_or('?', |key| key.digit()))
            .collect()
    }
}

/// Room to walk about in, with a crazy Arduino stuck behind a wall so that the game goes on.
pub(super) fn yard() -> Level {
    let mut rows = vec!["...............#."; 15];
    (rows[0], rows[7]) = ("...............#R", ".......I.......#.");
    crate::testing::level(&rows, "")
}

pub(super) static PACKS: LazyLock<Packs> = LazyLock::new(|| Packs::built_in().0);

pub(super) fn campaign() -> Vec<&'static PackLevel> {
    PACKS.levels(Series::Campaign).collect()
}

pub(super) fn worlds() -> Vec<&'static Pack> {
    PACKS.series(Series::Campaign).collect()
}

/// Opens the level of the campaign with this index.
pub(super) fn campaign_level(index: usize) -> OpenLevel {
    OpenLevel::new(campaign()[index].with_origin())
}

/// Opens a level whose record key is "test".
pub(super) fn play(level: Level) -> OpenLevel {
    play_as("test", level)
}

pub(super) fn play_as(record_key: &str, level: Level) -> OpenLevel {
    let origin = LevelOrigin::File { record_key: record_key.into() };
    OpenLevel::new(LevelWithOrigin { level: level.into(), origin })
}

pub(super) fn autopilot(level: Level) -> OpenWatch {
    OpenWatch::Maze(LevelWithOrigin::from_file(level))
}

pub(super) fn arcade(seed: &str) -> OpenArcade {
    OpenArcade::new_run(Variant::Bsd, seed.into(), false)
}

pub(super) fn map_of(world: usize) -> MapPage {
    MapPage::of(&worlds()[world].id)
}

pub(super) fn ending_of(world: usize) -> EndingPage {
    EndingPage { pack: worlds()[world].id.clone() }
}
