//! The list of sentences that every language must have.

use crate::rules::{Lane, LetterError, NumberError};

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

    // What just happened, for the status label.
    pub(crate) ready: &'static str,
    pub(crate) started: fn(length: usize) -> String,
    pub(crate) fell: &'static str,
    pub(crate) retried: fn(attempt: usize) -> String,
    pub(crate) crossed: fn(attempts: usize) -> String,
    pub(crate) gave_up: fn(attempts: usize) -> String,
    pub(crate) zoomed: fn(percent: u8) -> String,
    pub(crate) zoomed_fully: fn(percent: u8) -> String,
}
