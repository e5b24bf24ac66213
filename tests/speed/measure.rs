//! The measurements, and the limits that they are held to.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::desktop::{DOWN, Desktop, GAME, Process, RIGHT, SAVE, UP, until};
use crate::saves;

/// How often each program is launched, for the time to its first frame and for its memory.
const LAUNCHES: usize = 21;
/// How often each program is played, and how many keys are timed each time.
const PLAYS: usize = 5;
const KEYS: usize = 7;

/// One program that is measured. The game is measured several times, with different saves.
struct Subject {
    program: &'static str,
    /// The name of its data folder, and the save that it starts with.
    folder: &'static str,
    save: Option<Value>,
    conflict_copies: Vec<String>,
    first_frames: Vec<f64>,
    megabytes: Vec<f64>,
    key_delays: Vec<f64>,
    idle_ticks: f64,
}

impl Subject {
    const fn new(program: &'static str, folder: &'static str, save: Option<Value>) -> Self {
        Self {
            program,
            folder,
            save,
            conflict_copies: Vec::new(),
            first_frames: Vec::new(),
            megabytes: Vec::new(),
            key_delays: Vec::new(),
            idle_ticks: 0.0,
        }
    }

    /// Makes its data folder the desktop's, with the save as it was at first. The backup is the
    /// same, as it is after the game has been closed.
    fn prepare(&self, desktop: &mut Desktop) {
        desktop.use_data_folder(self.folder);
        let Some(save) = &self.save else { return };
        let path = self.save_path(desktop);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        for (number, copy) in self.conflict_copies.iter().enumerate() {
            fs::write(path.with_file_name(format!("save.sync-conflict-{number}.json")), copy)
                .unwrap();
        }
        for file in [path.with_file_name("save.backup.json"), path] {
            fs::write(file, format!("{save:#}")).unwrap();
        }
    }

    fn save_path(&self, desktop: &Desktop) -> PathBuf {
        desktop.path(self.folder).join(SAVE)
    }

    /// Measures the milliseconds to the first drawn frame, and the megabytes in use 0.8 s after it.
    fn launch(&mut self, desktop: &mut Desktop) {
        self.prepare(desktop);
        until("an empty screen", || !desktop.has_detail());
        let began = Instant::now();
        let process = desktop.launch(self.program, &[]);
        until("the first frame", || {
            sleep(Duration::from_millis(2)); // leave the cores to the program
            desktop.has_detail()
        });
        self.first_frames.push(milliseconds_since(began));
        sleep(Duration::from_millis(800));
        self.megabytes.push(megabytes(&process, "smaps_rollup", "Pss:"));
    }

    /// Presses `opening`, measures the milliseconds from each `arrow` to a changed pixel, and then
    /// counts the clock ticks of CPU in two idle seconds.
    fn play(&mut self, desktop: &mut Desktop, opening: &[u32], arrow: u32) {
        self.prepare(desktop);
        let process = desktop.open(self.program, &[]);
        desktop.press(opening);
        self.key_delays.extend(delays(desktop, arrow, || desktop.pixels(4)));

        sleep(Duration::from_millis(1200));
        let before = cpu_ticks(&process);
        sleep(Duration::from_secs(2));
        self.idle_ticks += cpu_ticks(&process) - before;
    }

    fn first_frame(&self) -> f64 {
        median(&self.first_frames)
    }

    fn memory(&self) -> f64 {
        median(&self.megabytes)
    }

    fn key_delay(&self) -> f64 {
        median(&self.key_delays)
    }
}

/// Prints every figure, and exits with 1 if one is over its limit.
pub(crate) fn report() {
    let mut desktop = Desktop::start();
    let mut full = Subject::new(GAME, "full", Some(saves::full()));
    let mut empty = Subject::new(GAME, "empty", Some(saves::empty()));
    let mut synced = Subject::new(GAME, "synced", Some(saves::full()));
    synced.conflict_copies = saves::conflict_copies(&saves::full());
    let mut sgt = Subject::new("sgt-mines", "sgt", None);
    let mut gnome = Subject::new("gnome-mines", "gnome", None);

    // The programs take turns. Playing comes first, which also warms the caches.
    drop(desktop.open(gnome.program, &[]));
    for _ in 0..PLAYS {
        full.play(&mut desktop, &[], UP);
        empty.play(&mut desktop, &[], UP);
        sgt.play(&mut desktop, &[RIGHT], DOWN);
    }
    // The game never follows itself, which would give the second launch a warmer start. Its two
    // saves change places in every round, so that both follow the same programs.
    for round in 0..LAUNCHES {
        let [first, second] =
            if round % 2 == 0 { [&mut full, &mut empty] } else { [&mut empty, &mut full] };
        for subject in [first, &mut sgt, second, &mut gnome] {
            subject.launch(&mut desktop);
        }
    }
    for _ in 0..LAUNCHES {
        synced.launch(&mut desktop);
        drop(desktop.open(sgt.program, &[]));
    }
    assert_copies_were_joined(&synced.save_path(&desktop));
    full.prepare(&mut desktop);
    let saving = slowest_save(&desktop, &full.save_path(&desktop));
    let [early, late] = memory_while_resizing(&desktop);
    drop(desktop);

    println!("               first frame (ms)  memory (MB)  key to pixel (ms)");
    for (name, subject) in [
        ("ten years", &full),
        ("with 20 copies", &synced),
        ("empty save", &empty),
        ("sgt-mines", &sgt),
        ("gnome-mines", &gnome),
    ] {
        print!("{name:14} {:16.0} {:12.0}", subject.first_frame(), subject.memory());
        if !subject.key_delays.is_empty() {
            print!(" {:18.1}", subject.key_delay());
        }
        println!();
    }

    println!("\nmemory (MB): {early:.0} after 100 resizes, {late:.0} after 500");
    let calm = console_peak(io::empty());
    let long_line = console_peak(io::repeat(b'x').take(200_000_000).chain(&b"\n"[..]));
    let bad_lines = console_peak(io::Cursor::new("x\n".repeat(200_000)));
    println!(
        "console peak (MB): {calm:.1} at rest, {long_line:.1} on a 200 MB line, {bad_lines:.1} on 200,000 bad lines\n"
    );

    let mut within = true;
    for (name, figure, limit) in [
        ("first frame / gnome-mines", full.first_frame() / gnome.first_frame(), 1.0),
        ("first frame / sgt-mines", full.first_frame() / sgt.first_frame(), 2.0),
        ("first frame / empty save", full.first_frame() / empty.first_frame(), 1.25),
        ("first frame, copies / none", synced.first_frame() / full.first_frame(), 6.0),
        ("growth by the copies (MB)", synced.memory() - full.memory(), 10.0),
        ("memory / gnome-mines", full.memory() / gnome.memory(), 4.2),
        ("key to pixel / sgt-mines", full.key_delay() / sgt.key_delay(), 9.0),
        ("key to pixel / empty save", full.key_delay() / empty.key_delay(), 1.25),
        ("slowest key to save (ms)", saving, 100.0),
        ("growth by resizing (MB)", late - early, 10.0),
        ("idle CPU (clock ticks)", full.idle_ticks, 0.0),
        ("console growth (MB)", long_line.max(bad_lines) - calm, 1.0),
        ("program size (MB)", fs::metadata(GAME).unwrap().len() as f64 / 1e6, 14.0),
    ] {
        let verdict = if figure <= limit { "ok" } else { "OVER" };
        println!("{name:26} {figure:6.2}  limit {limit:6.2}  {verdict}");
        within &= figure <= limit;
    }
    std::process::exit(i32::from(!within));
}

/// Copies that the game had passed over would have made their figures too good.
fn assert_copies_were_joined(path: &Path) {
    let save: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(save["totals"]["3"]["played"], saves::GAMES_OF_EACH_LENGTH + saves::CONFLICT_COPIES);
}

/// The most milliseconds from a step until the full save has it.
fn slowest_save(desktop: &Desktop, path: &Path) -> f64 {
    let _process = desktop.open(GAME, &[]);
    let slowest = delays(desktop, UP, || fs::read(path).unwrap()).fold(0.0, f64::max);

    // A save that the game could not open would have made every figure too good.
    let save: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(save["game"]["moves"], "U".repeat(1 + KEYS));
    assert_eq!(save["days"].as_object().unwrap().len(), saves::FINISHED_DAYS);
    slowest
}

/// Megabytes in use after 100 resizes with the help open, and after 500.
fn memory_while_resizing(desktop: &Desktop) -> [f64; 2] {
    const F1: u32 = 0xFFBE;
    let process = desktop.open(GAME, &[]);
    desktop.press(&[F1]);
    [0..100, 100..500].map(|resizes| {
        for resize in resizes {
            // To and fro between 1100x680 and 1900x1060, by ever different sizes.
            let along = (resize * 37 % 1601_u32).abs_diff(800);
            desktop.resize(1100 + along, 680 + along * 380 / 800);
            sleep(Duration::from_millis(60));
        }
        desktop.resize(960, 600);
        desktop.wait_until_still();
        megabytes(&process, "smaps_rollup", "Pss:")
    })
}

/// For each press of `key` on a still screen, the milliseconds until `read` gives something new.
fn delays(desktop: &Desktop, key: u32, read: impl Fn() -> Vec<u8>) -> impl Iterator<Item = f64> {
    (0..KEYS).map(move |_| {
        desktop.wait_until_still();
        let before = read();
        let began = Instant::now();
        desktop.press(&[key]);
        until("the key to have an effect", || read() != before);
        milliseconds_since(began)
    })
}

/// The console's peak memory in megabytes, once it has read `junk` and then a length.
fn console_peak(mut junk: impl Read + Send) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bridge-crossing-text"));
    let mut console =
        Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let input = console.0.stdin.as_mut().unwrap();
    let output = console.0.stdout.as_mut().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| io::copy(&mut junk, input).and_then(|_| input.write_all(b"3\n")).unwrap());
        assert!(BufReader::new(output).lines().any(|line| line.unwrap().starts_with("이동할")));
    });
    megabytes(&console, "status", "VmHWM:")
}

fn megabytes(process: &Process, file: &str, field: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", process.0.id())).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

fn cpu_ticks(process: &Process) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
    let after_name = stat.rsplit_once(')').unwrap().1.split_whitespace();
    after_name.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum()
}

fn milliseconds_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64() * 1000.0
}

fn median(values: &[f64]) -> f64 {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
