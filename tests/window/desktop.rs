//! A display of the test's own, and the game on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// X key codes of the keypad's 0 to 9, and of two keys beside them.
const KEYPAD: [&str; 10] = ["90", "87", "88", "89", "83", "84", "85", "79", "80", "81"];
pub const NUM_LOCK: &str = "77";
pub const WHOLE: (f32, f32) = (1280.0, 720.0);
pub const ENTER: &str = "104";

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// `reader.py` on a D-Bus session of its own.
struct ScreenReader {
    session: Child,
    bus_address: String,
}

impl Drop for ScreenReader {
    /// Waiting closes the reader's input, which ends it and then the session's daemons.
    fn drop(&mut self) {
        let _ = self.session.wait();
    }
}

pub struct Desktop {
    /// The monitor's scale, for the next start of the game.
    pub scale: &'static str,
    game: Option<Process>,
    reader: Option<ScreenReader>,
    manager: Option<Process>,
    input_method: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    folder: TempDir,
    _alone: MutexGuard<'static, ()>,
}

/// Polls until `look` gives what is wanted.
#[track_caller]
pub fn eventually(wanted: &str, mut look: impl FnMut() -> String) {
    let start = Instant::now();
    while !look().contains(wanted) {
        assert!(start.elapsed() < Duration::from_secs(60), "{wanted:?} is not in {:?}", look());
        std::thread::sleep(Duration::from_millis(40));
    }
}

impl Desktop {
    pub fn new() -> Self {
        // Drawing in software takes every core, so the tests take turns.
        static TURN: Mutex<()> = Mutex::new(());
        let alone = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset", "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("scripts/test installs Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            scale: "1",
            game: None,
            reader: None,
            manager: None,
            input_method: None,
            _server: server,
            display: format!(":{number}"),
            window: String::new(),
            folder,
            _alone: alone,
        }
    }

    pub fn with_window_manager() -> Self {
        let mut desktop = Self::new();
        let mut openbox = desktop.command("openbox");
        openbox.env("HOME", desktop.path("")).stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Process(openbox.spawn().expect("scripts/test installs Openbox")));
        eventually("Openbox", || desktop.run("wmctrl", &["-m"]));
        desktop
    }

    /// With a graphics card that comes before the software driver, and cannot draw into a window.
    pub fn with_useless_card() -> Self {
        let desktop = Self::new();
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/card.c");
        let built = desktop.command("cc").args(["-shared", "-fPIC", source, "-ocard.so"]).status();
        assert!(built.unwrap().success());
        let driver = serde_json::json!({
            "file_format_version": "1.0.0",
            "ICD": { "api_version": "1.1.230", "library_path": desktop.path("card.so") },
        });
        fs::write(desktop.path("card.json"), driver.to_string()).unwrap();
        desktop
    }

    /// With the Korean input method Nabi, which Shift+Space switches on.
    pub fn with_korean_input() -> Self {
        let mut desktop = Self::new();
        desktop.run("localedef", &["-i", "ko_KR", "-f", "UTF-8", "./ko_KR.UTF-8"]);
        let mut nabi = desktop.command("nabi");
        desktop.use_korean_input(&mut nabi);
        nabi.env("HOME", desktop.path("")).stdout(Stdio::null()).stderr(Stdio::null());
        desktop.input_method = Some(Process(nabi.spawn().expect("scripts/test installs Nabi")));
        eventually("nabi", || desktop.run("xprop", &["-root", "XIM_SERVERS"]));
        desktop
    }

    /// With a screen reader, which writes what it would say to the file `spoken`.
    pub fn with_screen_reader() -> Self {
        let mut desktop = Self::new();
        let spoken = File::create(desktop.path("spoken")).unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/reader.py");
        let mut session = desktop.command("dbus-run-session");
        session
            .args(["--", "/usr/bin/python3", script])
            // These keep it from the user's own buses and settings.
            .env("XDG_RUNTIME_DIR", desktop.path(""))
            .env("GSETTINGS_BACKEND", "memory")
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env("PYTHONUTF8", "1")
            .stdin(Stdio::piped())
            .stdout(spoken.try_clone().unwrap())
            .stderr(spoken);
        let session = session.spawn().expect("scripts/test installs D-Bus");
        eventually("bus: unix:", || desktop.read("spoken"));
        let spoken = desktop.read("spoken");
        let address = spoken.lines().find_map(|line| line.strip_prefix("bus: ")).unwrap();
        desktop.reader = Some(ScreenReader { session, bus_address: address.into() });
        desktop
    }

    #[track_caller]
    pub fn wait_to_hear(&self, words: &str) {
        eventually(words, || self.read("spoken") + &self.read("log"));
    }

    /// Gives the screen reader a command.
    pub fn ask_reader(&mut self, command: &str) {
        let commands = self.reader.as_mut().unwrap().session.stdin.as_mut().unwrap();
        commands.write_all(format!("{command}\n").as_bytes()).unwrap();
    }

    fn use_korean_input(&self, command: &mut Command) {
        command
            .env("LOCPATH", self.path(""))
            .env("LC_ALL", "ko_KR.UTF-8")
            .env("XMODIFIERS", "@im=nabi");
    }

    /// Asks the window manager to change the game's window.
    pub fn manage(&self, request: &[&str]) {
        self.run("wmctrl", &[&["-i", "-r", &self.window], request].concat());
    }

    #[track_caller]
    pub fn wait_for_size(&self, size: &str) {
        eventually(size, || self.run("xdotool", &["getwindowgeometry", &self.window]));
    }

    pub fn resident_mib(&self) -> u32 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.game.as_ref().unwrap().0.id()));
        let (_, rest) = status.as_ref().unwrap().split_once("VmRSS:").unwrap();
        rest.split_whitespace().next().unwrap().parse::<u32>().unwrap() / 1024
    }

    /// Part of a row of the screen, once it has stayed the same while the pointer kept the game drawing.
    pub fn pixels(&self, y: usize, xs: std::ops::Range<usize>) -> Vec<u8> {
        let look = || {
            for x in 1270..1278 {
                self.run("xdotool", &["mousemove", &x.to_string(), "3", "sleep", "0.05"]);
            }
            let screen = fs::read(self.path("Xvfb_screen0")).unwrap();
            let row = &screen[screen.len() - (900 - y) * 1400 * 4..];
            row[xs.start * 4..xs.end * 4].to_vec()
        };
        let mut last = look();
        eventually("true", || (std::mem::replace(&mut last, look()) == last).to_string());
        last
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// The text of all the files of unfinished work.
    pub fn unfinished(&self) -> String {
        let entries = fs::read_dir(self.path("data/unfinished")).into_iter().flatten().flatten();
        let files = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        files.filter_map(|entry| fs::read_to_string(entry.path()).ok()).collect()
    }

    /// Sends the game SIGTERM, and hands its process over.
    pub fn terminate(&mut self) -> Process {
        let game = self.game.take().unwrap();
        self.run("sh", &["-c", &format!("kill -TERM {}", game.0.id())]);
        game
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("LANGUAGE", "en")
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG")
            .current_dir(self.folder.path());
        command
    }

    pub fn game(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_crazy-arduino"));
        command
            .env("CRAZY_ARDUINO_DATA_DIR", self.path("data"))
            .env("WINIT_X11_SCALE_FACTOR", self.scale);
        if let Some(reader) = &self.reader {
            command.env("DBUS_SESSION_BUS_ADDRESS", &reader.bus_address);
            command.env_remove("AT_SPI_BUS_ADDRESS");
        }
        if self.path("card.json").exists() {
            command.env("VK_ADD_DRIVER_FILES", self.path("card.json"));
            command.env("WGPU_POWER_PREF", "high");
        }
        if self.input_method.is_some() {
            self.use_korean_input(&mut command);
        }
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.command(program).args(arguments).output().unwrap().stdout)
            .trim()
            .into()
    }

    /// Kills the game if it runs, and starts it.
    pub fn start(&mut self, arguments: &[&str]) {
        self.game = None;
        let search = |desktop: &Self| {
            desktop.run("xdotool", &["search", "--onlyvisible", "--name", "^Crazy Arduino"])
        };
        eventually("gone", || if search(self).is_empty() { "gone" } else { "" }.into());
        let log = File::create(self.path("log")).unwrap();
        self.game = Some(Process(
            self.game()
                .args(arguments)
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        ));
        eventually(
            "open",
            || if search(self).is_empty() { self.read("log") } else { "open".into() },
        );
        self.window = search(self);
        self.run("xdotool", &["mousemove", "1399", "899", "windowfocus", "--sync", &self.window]);
    }

    #[track_caller]
    pub fn wait_for_title(&self, words: &str) {
        eventually(words, || {
            self.run("xdotool", &["getwindowname", &self.window]) + &self.read("log")
        });
    }

    pub fn keys(&self, keys: &[&str]) {
        self.run("xdotool", &[&["key", "--delay", "5"], keys].concat());
    }

    /// Clicks a point of the window.
    pub fn click(&self, x: u32, y: u32) {
        let [x, y] = [x, y].map(|number| number.to_string());
        self.run("xdotool", &["mousemove", "--window", &self.window, &x, &y, "click", "1"]);
    }

    pub fn pad(&self, digits: &str) {
        self.keys(
            &digits.bytes().map(|digit| KEYPAD[usize::from(digit - b'0')]).collect::<Vec<_>>(),
        );
    }

    /// Drags across cells, counted from 1, of a board of `size` in the editor as it first opens.
    pub fn stroke(&self, size: (i32, i32), cells: &[(i32, i32)]) {
        self.stroke_in((940.0, 560.0), size, cells);
    }

    /// The same where the board has this width and height of the window, from its top left.
    pub fn stroke_in(&self, (width, height): (f32, f32), size: (i32, i32), cells: &[(i32, i32)]) {
        let side = ((width - 24.0) / (size.1 as f32 + 1.0))
            .min((height - 24.0) / (size.0 as f32 + 1.0))
            .min(96.0)
            .floor();
        for (index, &(row, col)) in cells.iter().enumerate() {
            let place = |middle: f32, at: i32, of: i32| {
                (middle + (at as f32 - 0.5 - of as f32 / 2.0) * side).round().to_string()
            };
            self.run(
                "xdotool",
                &[
                    "mousemove",
                    "--window",
                    &self.window,
                    &place(width / 2.0, col, size.1),
                    &place(height / 2.0, row, size.0),
                ],
            );
            if index == 0 {
                self.run("xdotool", &["mousedown", "1"]);
            }
        }
        self.run("xdotool", &["mouseup", "1"]);
    }

    pub fn set_clipboard(&self, text: &str) {
        let mut xclip = self.command("xclip");
        let mut xclip = xclip
            .args(["-selection", "clipboard"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.wait().unwrap();
        eventually(text, || self.clipboard());
    }

    pub fn clipboard(&self) -> String {
        self.run("xclip", &["-selection", "clipboard", "-out"])
    }
}
