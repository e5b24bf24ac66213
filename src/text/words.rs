//! The list of sentences that every language must have.

use std::cmp::Ordering;

use crate::rules::{CodeError, Ending, Lane, Length, LetterError, NumberError};

/// One language's sentences. Columns are counted from 1 here, and errors lack their `[ERROR]`.
pub(crate) struct Words {
    // The classic game. The Korean wording is part of the console protocol.
    pub(crate) welcome: &'static str,
    pub(crate) length_prompt: &'static str,
    pub(crate) lane_prompt: &'static str,
    pub(crate) retry_prompt: &'static str,
    pub(crate) result: &'static str,
    pub(crate) success: &'static str,
    pub(crate) failure: &'static str,
    pub(crate) attempts: fn(count: usize) -> String,

    // Refused input.
    pub(crate) bad_length: fn(NumberError) -> &'static str,
    pub(crate) bad_letter: fn(LetterError, choices: &str) -> String,
    pub(crate) bad_players: fn(NumberError) -> &'static str,
    pub(crate) bad_code: fn(CodeError) -> &'static str,
    pub(crate) no_code: &'static str,
    pub(crate) lane_choices: &'static str,
    pub(crate) retry_choices: &'static str,
    pub(crate) not_utf8: &'static str,
    pub(crate) long_line: fn(limit: usize) -> String,
    pub(crate) long_text: fn(limit: usize) -> String,
    pub(crate) too_far: fn(next_column: usize) -> String,
    pub(crate) arrows_work: &'static str,

    // Trouble on standard error.
    pub(crate) input_ended: &'static str,
    pub(crate) input_failed: fn(cause: &str) -> String,
    pub(crate) no_display: &'static str,
    pub(crate) no_library: fn(name: &str, packages: &str) -> String,
    pub(crate) no_opengl: &'static str,
    pub(crate) no_window: fn(cause: &str) -> String,
    pub(crate) console_instead: &'static str,
    pub(crate) window_lost: fn(cause: &str) -> String,

    // The window's labels and buttons.
    pub(crate) language_name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) rule: &'static str,
    pub(crate) start: &'static str,
    pub(crate) bridge: fn(length: usize) -> String,
    pub(crate) tile: fn(column: usize, Lane) -> String,
    pub(crate) attempt: fn(number: usize) -> String,
    pub(crate) controls: &'static str,
    pub(crate) controls_without_letters: &'static str,
    /// In the fall dialog, whose prompt names two letters.
    pub(crate) letters_off: &'static str,
    pub(crate) retry: &'static str,
    pub(crate) quit: &'static str,
    pub(crate) new_game: &'static str,
    pub(crate) ask_abandon: &'static str,
    pub(crate) abandon: &'static str,
    pub(crate) cancel: &'static str,

    // The settings menu.
    pub(crate) settings: &'static str,
    pub(crate) theme: &'static str,
    pub(crate) theme_system: &'static str,
    pub(crate) theme_light: &'static str,
    pub(crate) theme_dark: &'static str,
    pub(crate) reduced_motion: &'static str,
    pub(crate) letter_keys: &'static str,
    pub(crate) zoom_keys: &'static str,

    // The score.
    pub(crate) unlucky: fn(falls: usize) -> String,
    pub(crate) slips: fn(falls: usize) -> String,
    pub(crate) ending: fn(Ending) -> &'static str,
    pub(crate) perfect: &'static str,
    pub(crate) longer: &'static str,

    // Codes and the daily bridge.
    /// Copied results are read back by this label, so it may never change.
    pub(crate) code_label: &'static str,
    pub(crate) enter_code: &'static str,
    pub(crate) code_heading: &'static str,
    pub(crate) code_advice: &'static str,
    pub(crate) code_prompt: &'static str,
    pub(crate) ask_replace: &'static str,
    pub(crate) copy_result: &'static str,
    pub(crate) daily: &'static str,
    pub(crate) practice: &'static str,

    // The relay.
    pub(crate) relay: &'static str,
    pub(crate) relay_heading: &'static str,
    pub(crate) relay_rule: &'static str,
    pub(crate) players: &'static str,
    pub(crate) suggestion: fn(Length) -> String,
    pub(crate) order: fn(list: &str) -> String,
    pub(crate) turn: fn(player: u8) -> String,
    pub(crate) next_turn: fn(fallen: u8, next: u8) -> String,
    pub(crate) winner: fn(player: u8) -> String,
    pub(crate) no_winner: &'static str,

    // The records page.
    pub(crate) records: &'static str,
    pub(crate) games_played: fn(count: u64) -> String,
    pub(crate) games_crossed: fn(count: u64) -> String,
    pub(crate) longest_perfect: fn(Option<Length>) -> String,
    /// Length, games played, crossings, crossings with no slip, fewest attempts.
    pub(crate) table_headings: [&'static str; 5],
    pub(crate) chart: fn(games: usize) -> String,
    pub(crate) chart_values: fn(list: &str) -> String,
    /// How later games compare with earlier ones in slips.
    pub(crate) trend: fn(Ordering) -> &'static str,
    pub(crate) averages: fn(games: usize, earlier: f32, later: f32) -> String,
    pub(crate) no_trend: &'static str,
    pub(crate) no_records: &'static str,
    pub(crate) no_records_advice: &'static str,
    pub(crate) close: &'static str,
    pub(crate) reset_records: &'static str,
    pub(crate) ask_reset: &'static str,
    pub(crate) reset: &'static str,

    // Trouble with the save.
    pub(crate) not_saved: &'static str,
    pub(crate) save_damaged: fn(place: &str, copy: &str) -> String,
    pub(crate) line: fn(number: usize) -> String,
    pub(crate) saver_died: &'static str,
    pub(crate) save_newer: &'static str,
    pub(crate) save_too_large: fn(mebibytes: u64) -> String,
    pub(crate) save_locked: &'static str,
    pub(crate) save_unreadable: &'static str,
    pub(crate) save_unwritable: &'static str,
    pub(crate) disk_full: &'static str,

    // What just happened, for the status label.
    pub(crate) ready: &'static str,
    pub(crate) ready_for_code: &'static str,
    pub(crate) ready_for_relay: &'static str,
    pub(crate) started: fn(length: usize) -> String,
    pub(crate) fell: &'static str,
    pub(crate) retried: fn(attempt: usize) -> String,
    pub(crate) crossed: fn(attempts: usize) -> String,
    pub(crate) gave_up: fn(attempts: usize) -> String,
    pub(crate) practising: &'static str,
    pub(crate) copied: &'static str,
    pub(crate) resumed: &'static str,
    pub(crate) showing_records: &'static str,
    pub(crate) records_were_reset: &'static str,
    pub(crate) saving_again: &'static str,
    pub(crate) zoomed: fn(percent: u16) -> String,
    pub(crate) zoomed_fully: fn(percent: u16) -> String,
}
