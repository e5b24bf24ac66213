//! A private X11 desktop, shared by the real-window test and the benchmark. Keys and clicks go in
//! as real events, and what comes out is the screen's pixels.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, AtomEnum, ConfigureWindowAux, ConnectionExt as _};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub(crate) const GAME: &str = env!("CARGO_BIN_EXE_bridge-crossing");
pub(crate) const SAVE: &str = "bridge-crossing/save.json";
pub(crate) const WIDTH: usize = 1366;
const HEIGHT: usize = 768;

// Key symbols. That of a digit or a small letter is its ASCII code.
pub(crate) const UP: u32 = 0xFF52;
pub(crate) const RIGHT: u32 = 0xFF53;
pub(crate) const DOWN: u32 = 0xFF54;

/// With no title bars, every pixel on the screen is a program's own.
const NO_TITLE_BARS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"#;

/// A child process that ends when it is dropped, as by `kill -9`.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{}: {error}", command.get_program().display())))
    }

    /// Starts a server, and waits for the line in which it says where it listens.
    fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()));
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        (server, line.trim().to_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    connection: RustConnection,
    root: xproto::Window,
    screen: File,
    environment: Vec<(&'static str, String)>,
    servers: Vec<Process>,
    folder: TempDir,
}

impl Desktop {
    /// Starts an X server, a message bus and a window manager, with an empty home folder.
    pub(crate) fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (xvfb, number) = Process::serve(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"])
                .args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"])
                .arg(folder.path()),
        );
        let display = format!(":{number}");
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        let home = folder.path().display().to_string();
        let mut desktop = Self {
            root: connection.setup().roots[0].root,
            connection,
            screen: File::open(folder.path().join("Xvfb_screen0")).unwrap(),
            environment: vec![
                ("PATH", std::env::var("PATH").unwrap() + ":/usr/games"),
                ("LANG", "C.UTF-8".into()),
                ("DISPLAY", display),
                ("HOME", home.clone()),
                ("XDG_DATA_HOME", home.clone()),
                ("XDG_RUNTIME_DIR", home),
            ],
            servers: vec![xvfb],
            folder,
        };

        let bus = ["--session", "--nofork", "--print-address"];
        let (bus, address) = Process::serve(desktop.command("dbus-daemon").args(bus));
        desktop.environment.push(("DBUS_SESSION_BUS_ADDRESS", address));
        let config = desktop.path("openbox.xml");
        fs::write(&config, NO_TITLE_BARS).unwrap();
        let manager = Process::start(desktop.command("openbox").arg("--config-file").arg(config));
        desktop.servers.splice(..0, [manager, bus]);
        until("the window manager", || desktop.root_property("_NET_SUPPORTING_WM_CHECK") != 0);
        desktop
    }

    /// A path in the home folder, which is also the data folder.
    pub(crate) fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join(relative)
    }

    /// Gives the programs that are started from now on another data folder.
    #[allow(dead_code, reason = "only the benchmark has two saves")]
    pub(crate) fn use_data_folder(&mut self, relative: &str) {
        let path = self.path(relative).display().to_string();
        self.environment.retain(|(name, _)| *name != "XDG_DATA_HOME");
        self.environment.push(("XDG_DATA_HOME", path));
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment.iter().cloned());
        command
    }

    /// Starts a program without waiting for it.
    pub(crate) fn launch(&self, program: &str, flags: &[&str]) -> Process {
        Process::start(self.command(program).args(flags).stdout(Stdio::null()))
    }

    /// Starts a program, and waits until its window is drawn at 960x600 in the top left corner.
    pub(crate) fn open(&self, program: &str, flags: &[&str]) -> Process {
        until("an empty screen", || {
            self.root_property("_NET_CLIENT_LIST") == 0 && !self.has_detail()
        });
        let process = self.launch(program, flags);
        until("a window", || self.root_property("_NET_CLIENT_LIST") != 0 && self.has_detail());
        self.resize(960, 600);
        self.wait_until_still();
        process
    }

    pub(crate) fn resize(&self, width: u32, height: u32) {
        let place = ConfigureWindowAux::new().x(0).y(0).width(width).height(height);
        self.connection.configure_window(self.window(), &place).unwrap();
        self.connection.sync().unwrap();
    }

    pub(crate) fn press(&self, symbols: &[u32]) {
        let setup = self.connection.setup();
        let first = setup.min_keycode;
        let count = setup.max_keycode - setup.min_keycode + 1;
        let map = self.connection.get_keyboard_mapping(first, count).unwrap().reply().unwrap();
        for symbol in symbols {
            let mut keys = map.keysyms.chunks(map.keysyms_per_keycode.into()).zip(first..=u8::MAX);
            let (_, code) = keys.find(|(symbols, _)| symbols[0] == *symbol).unwrap();
            self.fake(xproto::KEY_PRESS_EVENT, code, (0, 0));
            self.fake(xproto::KEY_RELEASE_EVENT, code, (0, 0));
        }
    }

    pub(crate) fn fake(&self, event: u8, detail: u8, (x, y): (i16, i16)) {
        self.connection.xtest_fake_input(event, detail, 0, self.root, x, y, 0).unwrap();
        self.connection.flush().unwrap();
    }

    /// Every `step`th row of the screen, with four bytes per pixel: blue, green, red and a spare.
    pub(crate) fn pixels(&self, step: usize) -> Vec<u8> {
        // The file is a header, and then the rows.
        let origin = self.screen.metadata().unwrap().len() - (WIDTH * HEIGHT * 4) as u64;
        let mut pixels = vec![0; WIDTH * 4 * HEIGHT.div_ceil(step)];
        for (index, row) in pixels.chunks_mut(WIDTH * 4).enumerate() {
            self.screen.read_exact_at(row, origin + (index * step * WIDTH * 4) as u64).unwrap();
        }
        pixels
    }

    /// Whether text or lines are on the screen: more sharp edges than a blank window's two sides.
    pub(crate) fn has_detail(&self) -> bool {
        let green: Vec<u8> = self.pixels(6).chunks(4).map(|pixel| pixel[1]).collect();
        let edges = green.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) >= 24).count();
        edges > 2 * HEIGHT / 6 + 20
    }

    /// Waits until the screen has not changed for 0.6 s.
    pub(crate) fn wait_until_still(&self) {
        until("a still screen", || {
            let before = self.pixels(1);
            (0..6).all(|_| {
                sleep(Duration::from_millis(100));
                self.pixels(1) == before
            })
        });
    }

    /// The only program's window.
    pub(crate) fn window(&self) -> xproto::Window {
        self.root_property("_NET_CLIENT_LIST")
    }

    /// The first window in a property of the root window, or 0.
    fn root_property(&self, name: &str) -> xproto::Window {
        let atom =
            self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let property = self.connection.get_property(false, self.root, atom, AtomEnum::WINDOW, 0, 1);
        property
            .unwrap()
            .reply()
            .unwrap()
            .value32()
            .and_then(|mut values| values.next())
            .unwrap_or(0)
    }
}

impl Drop for Desktop {
    /// Asks the servers to end, so that they take their sockets and helpers with them.
    fn drop(&mut self) {
        for Process(server) in &mut self.servers {
            let asked = Command::new("sh").arg("-c").arg(format!("kill {}", server.id())).status();
            if asked.is_ok_and(|status| status.success()) {
                _ = server.wait();
            }
        }
    }
}

/// Polls every millisecond, and gives up after half a minute.
#[track_caller]
pub(crate) fn until(what: &str, mut happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !happened() {
        assert!(began.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        sleep(Duration::from_millis(1));
    }
}
