//! The measurements, and the limits that they are held to.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::desktop::{DOWN, Desktop, ENTER, GAME, Process, RIGHT, SAVE, UP, until};

const LAUNCHES: usize = 15;
const KEYS: usize = 7;

/// Prints every figure, and exits with 1 if one is over its limit.
pub(crate) fn report() {
    let desktop = Desktop::start();
    write_full_save(&desktop);
    let (key, idle) = play(&desktop, GAME, &["--draws", "1"], &['2'.into(), '0'.into(), ENTER], UP);
    let saving = slowest_save(&desktop);
    let [early, late] = memory_while_resizing(&desktop);
    let (sgt_key, _) = play(&desktop, "sgt-mines", &[], &[RIGHT], DOWN);

    // The programs take turns, and the first round only warms the caches.
    let programs = [GAME, "sgt-mines", "gnome-mines"];
    let rounds: Vec<_> =
        (0..=LAUNCHES).map(|_| programs.map(|program| launch(&desktop, program))).collect();
    let [start, sgt_start, gnome_start] =
        [0, 1, 2].map(|program| median(rounds[1..].iter().map(|round| round[program].0)));
    let [memory, sgt_memory, gnome_memory] =
        [0, 1, 2].map(|program| median(rounds[1..].iter().map(|round| round[program].1)));
    let save = fs::read_to_string(desktop.path(SAVE)).unwrap();
    assert!(save.matches("slips").count() == 100 && save.contains("UUUUUUU\""), "{save}");
    drop(desktop);

    println!("                      game  sgt-mines  gnome-mines");
    println!("first frame (ms)  {start:8.0} {sgt_start:10.0} {gnome_start:12.0}");
    println!("memory (MB)       {memory:8.0} {sgt_memory:10.0} {gnome_memory:12.0}");
    println!("key to pixel (ms) {key:8.1} {sgt_key:10.1}\n");

    println!("memory (MB): {early:.0} after 100 resizes, {late:.0} after 500");
    let calm = console_peak(io::empty());
    let long_line = console_peak(io::repeat(b'x').take(200_000_000).chain(&b"\n"[..]));
    let bad_lines = console_peak(io::Cursor::new("x\n".repeat(200_000)));
    println!(
        "console peak (MB): {calm:.1} at rest, {long_line:.1} on a 200 MB line, {bad_lines:.1} on 200,000 bad lines\n"
    );

    let mut within = true;
    for (name, figure, limit) in [
        ("first frame / gnome-mines", start / gnome_start, 1.0),
        ("first frame / sgt-mines", start / sgt_start, 2.0),
        ("memory / gnome-mines", memory / gnome_memory, 4.2),
        ("key to pixel / sgt-mines", key / sgt_key, 9.0),
        ("slowest key to save (ms)", saving, 100.0),
        ("growth by resizing (MB)", late - early, 10.0),
        ("idle CPU (clock ticks)", idle, 0.0),
        ("console growth (MB)", long_line.max(bad_lines) - calm, 1.0),
        ("program size (MB)", fs::metadata(GAME).unwrap().len() as f64 / 1e6, 14.0),
    ] {
        let verdict = if figure <= limit { "ok" } else { "OVER" };
        println!("{name:26} {figure:6.2}  limit {limit:5.1}  {verdict}");
        within &= figure <= limit;
    }
    std::process::exit(i32::from(!within));
}

/// A save with totals for every length, a hundred games of the longest, a month of days, two weeks
/// that wait and a year of the magpie.
fn write_full_save(desktop: &Desktop) {
    let mut save: Value = serde_json::from_str(include_str!("../saves/v4-waiting.json")).unwrap();
    let recall = json!({"right": 120, "wrong": 4});
    let totals = json!({
        "played": 600, "crossed": 500, "perfect": 100, "fewest_attempts": 2, "recall": recall,
    });
    let game = json!({
        "bridge": "UD".repeat(10), "outcome": "crossed", "attempts": 15, "slips": 4, "recall": recall,
    });
    save["settings"] = json!({});
    save["game"] = Value::Null;
    save["totals"] = (3..=20).map(|length: u8| (length.to_string(), totals.clone())).collect();
    save["recent"] = vec![game; 100].into();
    let dates = |count: usize, each: Value| -> Value {
        let days = jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(count);
        days.map(|day| (day.to_string(), each.clone())).collect()
    };
    save["days"] = dates(30, json!({"outcome": "given_up", "moves": null}));
    save["waiting"] = dates(14, json!({"moves": "U"}));
    save["magpie"]["dates"] = dates(366, json!({"played": 10, "longest": 12}));
    fs::create_dir(desktop.path("bridge-crossing")).unwrap();
    fs::write(desktop.path(SAVE), format!("{save:#}")).unwrap();
}

/// Milliseconds to the first drawn frame, and megabytes in use 0.8 s after it.
fn launch(desktop: &Desktop, program: &str) -> (f64, f64) {
    until("an empty screen", || !desktop.has_detail());
    let began = Instant::now();
    let process = desktop.launch(program, &[]);
    until("the first frame", || {
        sleep(Duration::from_millis(2)); // leave the cores to the program
        desktop.has_detail()
    });
    let elapsed = milliseconds_since(began);
    sleep(Duration::from_millis(800));
    (elapsed, megabytes(&process, "smaps_rollup", "Pss:"))
}

/// Milliseconds from `arrow` to a changed pixel, and clock ticks of CPU in two idle seconds.
fn play(
    desktop: &Desktop,
    program: &str,
    flags: &[&str],
    opening: &[u32],
    arrow: u32,
) -> (f64, f64) {
    let process = desktop.open(program, flags);
    desktop.press(opening);
    let delay = median(delays(desktop, arrow, || desktop.pixels(4)));

    sleep(Duration::from_millis(1200));
    let before = cpu_ticks(&process);
    sleep(Duration::from_secs(2));
    (delay, cpu_ticks(&process) - before)
}

/// The most milliseconds from a step in the resumed game until the save has it.
fn slowest_save(desktop: &Desktop) -> f64 {
    let _process = desktop.open(GAME, &[]);
    delays(desktop, UP, || fs::read(desktop.path(SAVE)).unwrap()).fold(0.0, f64::max)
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

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
