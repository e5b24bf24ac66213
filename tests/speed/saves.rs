//! The saves that the game is measured with: an empty one, one after ten years of play, and the
//! conflict copies of that one.

use jiff::ToSpan as _;
use jiff::civil::Date;
use rand::rngs::StdRng;
use rand::{RngExt as _, SeedableRng as _};
use serde_json::{Value, json};

pub(crate) const FINISHED_DAYS: usize = 3650;
pub(crate) const GAMES_OF_EACH_LENGTH: usize = 600;
pub(crate) const CONFLICT_COPIES: usize = 20;
/// How often the simulated player steps wrong in a column that they know.
const SLIP_CHANCE: f64 = 0.04;

/// No records, and a game that is one step into 20 columns, all safe in the upper lane.
pub(crate) fn empty() -> Value {
    let game = json!({"bridge": "U".repeat(20), "moves": "U", "origin": "random"});
    json!({"version": 5, "game": game})
}

/// The same game, with totals for every length, a hundred games of the longest, ten years of days
/// up to yesterday, two unfinished weeks before those, and a year of the magpie.
pub(crate) fn full() -> Value {
    let accuracy = json!({"right": 120, "wrong": 4});
    let totals = json!({
        "played": GAMES_OF_EACH_LENGTH, "crossed": 500, "perfect": 100, "fewest_attempts": 2, "recall": accuracy,
    });
    let game = json!({
        "bridge": "UD".repeat(10), "outcome": "crossed", "attempts": 15, "slips": 4, "recall": accuracy,
    });
    let past = || jiff::ZonedDateTime::now().date().series((-1).day()).skip(1);
    let mut random = StdRng::seed_from_u64(20);

    let mut save = empty();
    save["totals"] = (3..=20).map(|length: u8| (length.to_string(), totals.clone())).collect();
    save["recent"] = vec![game; 100].into();
    for date in past().take(FINISHED_DAYS) {
        save["days"][date.to_string()] = play_day(date, &mut random);
    }
    for date in past().skip(FINISHED_DAYS).take(14) {
        save["waiting"][date.to_string()] = json!({"moves": "U"});
    }
    for date in past().take(366) {
        save["magpie"]["dates"][date.to_string()] = json!({"played": 10, "longest": 12});
    }
    save
}

/// The full save as it was on each of the last few days, when the other computer had not yet heard
/// of the later ones and had more games of its own. So no two are the same.
pub(crate) fn conflict_copies(full: &Value) -> Vec<String> {
    let mut save = full.clone();
    let mut copies = Vec::new();
    for games in 1..=CONFLICT_COPIES {
        let days = save["days"].as_object_mut().unwrap();
        let latest_day = days.keys().max().unwrap().clone();
        days.remove(&latest_day);
        save["totals"]["3"]["played"] = (GAMES_OF_EACH_LENGTH + games).into();
        copies.push(format!("{save:#}"));
    }
    copies
}

/// A day's game by a player who guesses in untried columns, and now and then slips in known ones.
fn play_day(date: Date, random: &mut StdRng) -> Value {
    let path = daily_path(date);
    let mut moves = String::new();
    let mut known_columns = 0;
    let mut has_slipped = false;
    let mut column = 0;
    while column < path.len() {
        let is_known = column < known_columns;
        let falls = random.random_bool(if is_known { SLIP_CHANCE } else { 0.5 });
        let steps_up = path[column] != falls;
        moves.push(if steps_up { 'U' } else { 'D' });
        known_columns = known_columns.max(column + 1);
        column += 1;
        if falls {
            has_slipped |= is_known;
            moves.push('R');
            column = 0;
        }
    }
    let is_perfect = !has_slipped && moves.contains('R');
    json!({"outcome": if is_perfect { "perfect" } else { "crossed" }, "moves": moves})
}

/// Whether the upper tile is safe in each column of a day's bridge, as `docs/sharing.md` gives it.
fn daily_path(date: Date) -> Vec<bool> {
    let seed: u64 = date.strftime("%Y%m%d").to_string().parse().unwrap();
    let mut bits = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^= bits >> 31;
    (0..12).map(|column| bits >> column & 1 == 1).collect()
}
