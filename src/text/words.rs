//! The list of sentences that every language must have.

use jiff::civil::Date;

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

    // Trouble, told on standard error or in a message box.
    pub(crate) input_ended: &'static str,
    pub(crate) input_failed: fn(cause: &str) -> String,
    pub(crate) no_display: &'static str,
    pub(crate) no_library: fn(name: &str, packages: &str) -> String,
    pub(crate) no_opengl: &'static str,
    pub(crate) linux_driver: &'static str,
    pub(crate) windows_driver: &'static str,
    pub(crate) macos_driver: &'static str,
    pub(crate) no_window: fn(cause: &str) -> String,
    pub(crate) console_instead: &'static str,
    pub(crate) window_lost: fn(cause: &str) -> String,

    // The header and the start screen.
    pub(crate) language_name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) rule: &'static str,
    pub(crate) start: &'static str,
    /// The names of − and +.
    pub(crate) change_length: [&'static str; 2],
    pub(crate) change_players: [&'static str; 2],

    // A game.
    pub(crate) bridge: fn(length: usize) -> String,
    pub(crate) tile: fn(column: usize, Lane) -> String,
    pub(crate) attempt: fn(number: usize) -> String,
    pub(crate) controls: &'static str,
    pub(crate) unlucky_heading: &'static str,
    pub(crate) slip_heading: &'static str,
    /// Beneath a prompt that names letters.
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
    pub(crate) sound: &'static str,
    pub(crate) reduced_motion: &'static str,
    pub(crate) letter_keys: &'static str,
    pub(crate) zoom: &'static str,
    pub(crate) zoom_out: &'static str,
    pub(crate) zoom_in: &'static str,

    // The score.
    pub(crate) ending: fn(Ending) -> &'static str,
    pub(crate) unlucky: fn(falls: usize) -> String,
    pub(crate) slips: fn(falls: usize) -> String,
    pub(crate) accuracy: &'static str,
    pub(crate) perfect: &'static str,
    pub(crate) new_record: &'static str,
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
    pub(crate) day: fn(Date) -> String,
    pub(crate) done: &'static str,
    pub(crate) practice: &'static str,
    pub(crate) practise_again: &'static str,

    // The relay.
    pub(crate) relay: &'static str,
    pub(crate) relay_heading: &'static str,
    pub(crate) relay_rule: &'static str,
    pub(crate) players: &'static str,
    pub(crate) order: fn(list: &str) -> String,
    pub(crate) turn: fn(player: u8) -> String,
    pub(crate) next_turn: fn(player: u8) -> String,
    pub(crate) winner: fn(player: u8) -> String,
    pub(crate) no_winner: &'static str,
    pub(crate) rematch: &'static str,

    // The records page.
    pub(crate) records: &'static str,
    pub(crate) longest_perfect: &'static str,
    pub(crate) columns: fn(Length) -> String,
    pub(crate) none_yet: &'static str,
    pub(crate) games_played: &'static str,
    pub(crate) games_crossed: &'static str,
    /// Length, games played, crossings, crossings with no slip, accuracy.
    pub(crate) table_headings: [&'static str; 5],
    pub(crate) chart: &'static str,
    pub(crate) no_chart: &'static str,
    pub(crate) trend_better: &'static str,
    pub(crate) trend_worse: &'static str,
    pub(crate) last_days: fn(days: usize) -> String,
    pub(crate) day_perfect: &'static str,
    pub(crate) day_crossed: &'static str,
    pub(crate) day_given_up: &'static str,
    pub(crate) day_not_played: &'static str,
    pub(crate) no_records: &'static str,
    pub(crate) no_records_advice: &'static str,
    pub(crate) close: &'static str,
    pub(crate) reset_records: &'static str,
    pub(crate) ask_reset: &'static str,
    pub(crate) reset: &'static str,

    // The help page.
    pub(crate) help: &'static str,
    pub(crate) how_to_play: &'static str,
    pub(crate) rules: &'static str,
    pub(crate) shapes: &'static str,
    pub(crate) ending_meaning: fn(Ending) -> &'static str,
    pub(crate) keys: &'static str,
    pub(crate) step: &'static str,
    pub(crate) full_screen: &'static str,
    pub(crate) exit: &'static str,
    pub(crate) credits: &'static str,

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
    pub(crate) started: &'static str,
    pub(crate) fell_unlucky: &'static str,
    pub(crate) fell_by_slip: &'static str,
    pub(crate) retried: fn(attempt: usize) -> String,
    pub(crate) crossed: &'static str,
    pub(crate) crossed_longest: &'static str,
    pub(crate) gave_up: &'static str,
    pub(crate) practising: &'static str,
    pub(crate) copied: &'static str,
    pub(crate) resumed: &'static str,
    pub(crate) escape_goes_back: &'static str,
    pub(crate) back_at_result: &'static str,
    pub(crate) records_were_reset: &'static str,
    pub(crate) saving_again: &'static str,
    pub(crate) sound_on: &'static str,
    pub(crate) sound_off: &'static str,
    pub(crate) zoomed_fully: &'static str,
}
