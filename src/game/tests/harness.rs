use std::path::Path;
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

use crate::game::base::{Art, Caption, Gallery, Signal, Sound, SoundDue};
use crate::game::flow::{CopyGame, CopyText};
use crate::game::view::{Framing, centre};
use crate::game::{Launch, Opening, add_game};
use crate::rules::{Cell, Level, Position};
use crate::sim::{Actors, History, Status};
use crate::storage::Folder;

pub(super) const NUMPAD: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

/// What has left the game by other ways than the screen.
#[derive(Resource, Default)]
struct Output {
    sounds: Vec<Sound>,
    copied: String,
}

pub(super) struct Game {
    pub(super) app: App,
    pub(super) window: Entity,
    /// After the app, whose last writes go here.
    data: TempDir,
}

impl Game {
    pub(super) fn open(opening: Opening) -> Self {
        Self::open_in(TempDir::new().unwrap(), opening)
    }

    pub(super) fn playing(level: Level) -> Self {
        Self::open(Opening::Play { level: level.into(), key: "test".into() })
    }

    pub(super) fn open_in(data: TempDir, opening: Opening) -> Self {
        let mut app = App::new();
        let no_graphics = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = DefaultPlugins
            .set(no_graphics)
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>();
        app.add_plugins(engine.disable::<LogPlugin>().disable::<GilrsPlugin>());
        add_game(&mut app, Folder(data.path().into()), Launch { opening, record: None });
        app.init_resource::<Output>();
        app.add_observer(|due: On<SoundDue>, mut output: ResMut<Output>| output.sounds.push(due.0));
        app.add_observer(|copy: On<CopyText>, mut output: ResMut<Output>| {
            output.copied = copy.text.english();
        });
        app.finish();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut game = Self { app, window, data };
        game.set_fps(20.0).frames(3);
        game
    }

    /// Quits, and starts again at the title with the same saves.
    pub(super) fn restart(self) -> Self {
        self.restart_with(Opening::Title)
    }

    pub(super) fn restart_with(self, opening: Opening) -> Self {
        drop(self.app);
        Self::open_in(self.data, opening)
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
    pub(super) fn until(&mut self, words: &str) -> &mut Self {
        let start = Instant::now();
        while !self.frames(1).says(words) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "{words:?} is not in {:?}",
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
    pub(super) fn trigger(&mut self, event: impl Into<Signal>) -> &mut Self {
        event.into().trigger(&mut self.world().commands());
        self.world().flush();
        self.frames(3)
    }

    /// The text that Ctrl+C copies.
    pub(super) fn copy(&mut self) -> String {
        self.trigger(CopyGame).copied()
    }

    pub(super) fn copied(&self) -> String {
        self.get::<Output>().copied.clone()
    }

    /// All that have been played.
    pub(super) fn sounds(&self) -> &[Sound] {
        &self.get::<Output>().sounds
    }

    /// The cells, counting from 1, under the middles of the sprites of a picture.
    pub(super) fn cells_showing(&mut self, art: Art) -> Vec<(i16, i16)> {
        let image = self.get::<Gallery>().get(art);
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

    pub(super) fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.point(position).button(ButtonState::Pressed).button(ButtonState::Released).frames(2)
    }

    /// Where a cell is in the window, counting from 1.
    pub(super) fn cell(&self, row: i16, col: i16) -> Vec2 {
        self.get::<Framing>().to_window(centre(Cell::new(row - 1, col - 1)))
    }

    pub(super) fn click_cell(&mut self, row: i16, col: i16) -> &mut Self {
        self.click_at(self.cell(row, col))
    }

    pub(super) fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.point(from)
            .button(ButtonState::Pressed)
            .point(to)
            .button(ButtonState::Released)
            .frames(2)
    }

    pub(super) fn drag_cells(&mut self, from: (i16, i16), to: (i16, i16)) -> &mut Self {
        self.drag(self.cell(from.0, from.1), self.cell(to.0, to.1))
    }

    /// Clicks the frontmost text that is exactly `words`.
    pub(super) fn click(&mut self, words: &str) -> &mut Self {
        let texts = self.placed_texts();
        let (_, rect) = texts
            .iter()
            .rfind(|(text, _)| text == words)
            .unwrap_or_else(|| panic!("{words:?} is not in {texts:?}"));
        self.click_at(rect.center())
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
        assert!(self.says(words), "{words:?} is not in {:?}", self.texts());
        self
    }

    pub(super) fn caption(&self) -> String {
        self.get::<Caption>().0.as_ref().unwrap().english()
    }

    pub(super) fn status(&self) -> Status {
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
