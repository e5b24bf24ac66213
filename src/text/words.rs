//! The list of sentences that every language must have.

use jiff::civil::{Date, Weekday};
use strum::VariantArray;

use crate::play::{Achievement, Fall, LevelChange, Offer, Praise, RecordStatus, StartTab};
use crate::rules::{AttemptOutcome, CodeError, Lane, Length, LetterError, NumberError, Question};

/// The three pictures that teach the game, in order.
#[derive(Clone, Copy, VariantArray)]
pub(crate) enum Lesson {
    Guess,
    Fall,
    Cross,
}

impl Lesson {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;
}

/// A mark that the help explains.
#[derive(Clone, Copy)]
pub(crate) enum Term {
    Untried,
    GoldLine,
    ColumnGroups,
    Footprints,
    BadLuck,
    Slip,
    Perfect,
    Crossed,
    InProgress,
    GivenUp,
    Streak,
    ToMakeUp,
}

pub(crate) struct WeekdayName {
    /// Above a column of the calendar.
    pub(crate) short: &'static str,
    /// For a screen reader.
    pub(crate) long: &'static str,
}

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
    pub(crate) bad_length: fn(NumberError) -> String,
    pub(crate) bad_letter: fn(LetterError, choices: &str) -> String,
    pub(crate) bad_players: fn(NumberError) -> String,
    pub(crate) teams: &'static str,
    pub(crate) bad_code: fn(CodeError) -> String,
    pub(crate) no_length_or_code: &'static str,
    pub(crate) lane_choices: &'static str,
    pub(crate) retry_choices: &'static str,
    pub(crate) not_utf8: &'static str,
    pub(crate) long_line: fn(limit: usize) -> String,
    pub(crate) long_text: fn(limit: usize) -> String,
    pub(crate) too_far: fn(next_column: usize) -> String,
    pub(crate) arrows_work: &'static str,
    pub(crate) hold_shift: &'static str,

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
    pub(crate) tab_name: fn(StartTab) -> &'static str,
    pub(crate) magpie_heading: &'static str,
    pub(crate) relay_heading: &'static str,
    pub(crate) code_heading: &'static str,
    pub(crate) tab_rule: fn(StartTab) -> &'static str,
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
    /// In the fall dialog, until the player has finished a game.
    pub(crate) retry_hides_marks: &'static str,
    pub(crate) next_turn_hides_marks: &'static str,
    /// In place of `lane_prompt` and `retry_prompt`, while the letter keys are turned off.
    pub(crate) prompt_without_letters: fn(Question) -> &'static str,
    pub(crate) retry: &'static str,
    pub(crate) quit: &'static str,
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
    pub(crate) volume: &'static str,
    pub(crate) reduced_motion: &'static str,
    pub(crate) letter_keys: &'static str,
    pub(crate) zoom: &'static str,
    pub(crate) zoom_out: &'static str,
    pub(crate) zoom_in: &'static str,

    // The score.
    pub(crate) attempt_outcome: fn(AttemptOutcome) -> &'static str,
    pub(crate) slips: fn(falls: usize) -> String,
    pub(crate) accuracy: &'static str,
    pub(crate) praise: fn(Praise) -> &'static str,
    /// The headlines of a run of perfect days, of a crossing that earns no praise, and of a game that
    /// was quit.
    pub(crate) perfect_run: fn(days: usize) -> String,
    pub(crate) crossed_with_slips: fn(slips: usize) -> String,
    pub(crate) furthest: &'static str,
    pub(crate) column: fn(number: usize) -> String,
    pub(crate) safe: &'static str,
    pub(crate) whole_path: &'static str,
    pub(crate) new_record: &'static str,
    pub(crate) offer: fn(Offer) -> &'static str,
    /// The label of the copy button once it has copied.
    pub(crate) has_copied: &'static str,

    // Codes and the daily bridge.
    pub(crate) code_label: &'static str,
    pub(crate) code_prompt: &'static str,
    pub(crate) paste: &'static str,
    pub(crate) ask_replace: &'static str,
    /// A date in the present year, and one in any other.
    pub(crate) day: fn(Date) -> String,
    pub(crate) day_with_year: fn(Date) -> String,
    pub(crate) todays_bridge: fn(date: &str) -> String,
    pub(crate) days_bridge: fn(date: &str) -> String,
    pub(crate) done: &'static str,
    pub(crate) carry_on: &'static str,
    pub(crate) see_result: &'static str,
    pub(crate) practice: &'static str,

    pub(crate) later: &'static str,
    pub(crate) give_up: &'static str,
    pub(crate) give_up_choices: &'static str,
    pub(crate) later_keeps_game: &'static str,
    /// In place of `later_keeps_game`, while nothing is saved.
    pub(crate) later_keeps_until_closing: &'static str,
    pub(crate) ask_give_up: &'static str,
    pub(crate) giving_up_is_final: &'static str,
    pub(crate) giving_up_misses_streak: fn(days: usize) -> String,
    pub(crate) streak: fn(days: usize) -> String,

    // The next day. First come the daily tab's headings.
    pub(crate) today_is_waiting: &'static str,
    pub(crate) extend_streak: fn(streak: usize) -> String,
    pub(crate) make_up_day: fn(date: &str, streak: usize) -> String,
    pub(crate) make_up_days: fn(days: usize, streak: usize) -> String,
    pub(crate) today_is_done: &'static str,
    /// In place of the daily tab's rule, while the next day is one to make up.
    pub(crate) make_up_rule: &'static str,
    pub(crate) to_play_today_first: &'static str,
    /// The caption of the streak that the days to make up would make.
    pub(crate) if_caught_up: &'static str,
    /// The buttons that open it.
    pub(crate) cross_day: fn(date: &str) -> String,
    pub(crate) continue_day: fn(date: &str) -> String,
    pub(crate) go_to_todays_bridge: &'static str,
    /// The daily tab's status line.
    pub(crate) today_is_next: &'static str,
    pub(crate) today_and_then_make_up: fn(days: usize) -> String,
    pub(crate) day_is_next: fn(date: &str) -> String,
    pub(crate) no_day_is_next: &'static str,
    /// The notes on a day's result.
    pub(crate) catch_up_for: fn(streak: usize) -> String,
    pub(crate) today_is_open: &'static str,

    // The calendar.
    pub(crate) calendar: &'static str,
    pub(crate) month: fn(Date) -> String,
    pub(crate) previous_month: &'static str,
    pub(crate) next_month: &'static str,
    /// The button, and the word that ends the name of today's day.
    pub(crate) go_to_today: &'static str,
    pub(crate) is_today: &'static str,
    pub(crate) weekday: fn(Weekday) -> WeekdayName,
    pub(crate) days: fn(count: usize) -> String,
    pub(crate) current_streak: &'static str,
    pub(crate) longest_streak: &'static str,
    pub(crate) crossed_days: &'static str,
    pub(crate) perfect_days: &'static str,
    /// The caption of the four bars, and the names of the first three and of the last.
    pub(crate) days_by_slips: &'static str,
    pub(crate) slip_count: fn(slips: usize) -> String,
    pub(crate) slips_or_more: fn(slips: usize) -> String,
    pub(crate) empty_calendar: &'static str,
    /// In place of `empty_calendar`, while today's game is unfinished.
    pub(crate) finish_today: &'static str,
    pub(crate) month_progress: fn(crossed: usize, days: usize) -> String,
    pub(crate) full_month: &'static str,
    pub(crate) ask_open_day: fn(date: &str) -> String,
    pub(crate) open_day: &'static str,

    // The magpie.
    pub(crate) magpie: &'static str,
    pub(crate) magpie_record: &'static str,
    pub(crate) your_level: fn(Length) -> String,
    pub(crate) level_change: fn(LevelChange) -> String,
    pub(crate) watch_magpie: &'static str,
    /// Under that: the advice for the first showing, and for the one after a retry.
    pub(crate) wait_for_magpie: &'static str,
    pub(crate) step_ends_showing: &'static str,
    /// In place of `magpie_heading`, for a game that is resumed part of the way across.
    pub(crate) magpie_shows_rest: &'static str,
    pub(crate) step_came_too_soon: &'static str,
    pub(crate) leaving_lowers_level: fn(Length) -> String,
    pub(crate) follow_magpie: &'static str,
    /// Why the next bridge is longer or shorter, or why it cannot be.
    pub(crate) magpie_longer: &'static str,
    pub(crate) magpie_shorter: &'static str,
    pub(crate) magpie_at_longest: &'static str,
    pub(crate) magpie_at_shortest: &'static str,
    pub(crate) lane: fn(Lane) -> &'static str,

    // The relay.
    pub(crate) players: &'static str,
    pub(crate) order: fn(list: &str) -> String,
    pub(crate) turn: fn(player: u8) -> String,
    pub(crate) next_turn: fn(player: u8) -> String,
    pub(crate) pass_turn: &'static str,
    pub(crate) winner: fn(player: u8) -> String,
    pub(crate) no_winner: &'static str,

    // The records page.
    pub(crate) records: &'static str,
    pub(crate) record_status: fn(RecordStatus) -> &'static str,
    pub(crate) classic_includes: &'static str,
    pub(crate) longest_perfect: &'static str,
    pub(crate) columns: fn(Length) -> String,
    pub(crate) none_yet: &'static str,
    pub(crate) games_played: &'static str,
    pub(crate) games_crossed: &'static str,
    pub(crate) games_perfect: &'static str,
    pub(crate) stars: fn(earned: usize, all: usize) -> String,
    pub(crate) chart: &'static str,
    /// What the chart's cross means.
    pub(crate) chart_miss: &'static str,
    pub(crate) no_classic_records: &'static str,
    pub(crate) no_magpie_records: &'static str,
    pub(crate) close: &'static str,
    pub(crate) reset_records: &'static str,
    pub(crate) ask_reset: &'static str,
    /// `losses` are one or both of the two phrases that follow.
    pub(crate) reset_loses: fn(losses: &[String]) -> String,
    pub(crate) your_crossed_days: fn(days: usize) -> String,
    pub(crate) magpie_level: fn(Length) -> String,
    pub(crate) reset: &'static str,

    // The help, and the names of its tabs.
    pub(crate) help: &'static str,
    pub(crate) how_to_play: &'static str,
    pub(crate) modes: &'static str,
    pub(crate) marks: &'static str,
    pub(crate) keys: &'static str,

    /// What a picture shows, for a screen reader, and the sentence under it.
    pub(crate) lesson: fn(Lesson) -> (&'static str, &'static str),
    pub(crate) what_a_slip_is: &'static str,
    pub(crate) aim: &'static str,
    pub(crate) tab_help: fn(StartTab) -> &'static str,
    pub(crate) practice_help: &'static str,
    pub(crate) in_a_game: &'static str,
    pub(crate) in_the_calendar: &'static str,
    /// A mark's name, and its meaning.
    pub(crate) term: fn(Term) -> (&'static str, &'static str),

    // The help's last page: what the keys do, and the text that can be copied.
    pub(crate) step_up: &'static str,
    pub(crate) step_down: &'static str,
    pub(crate) quit_after_fall: &'static str,
    pub(crate) press_button: &'static str,
    pub(crate) move_focus: &'static str,
    pub(crate) paste_code: &'static str,
    pub(crate) change_tab: &'static str,
    pub(crate) change_day: &'static str,
    pub(crate) change_month: &'static str,
    pub(crate) back_to_today: &'static str,
    pub(crate) scroll: &'static str,
    pub(crate) full_screen: &'static str,
    pub(crate) minimise: &'static str,
    pub(crate) exit: &'static str,
    pub(crate) licences: &'static str,
    pub(crate) save_folder: &'static str,

    // What was found in the data folder at start-up.
    pub(crate) save_missing: &'static str,
    pub(crate) save_damaged: fn(place: &str) -> String,
    pub(crate) line: fn(number: usize) -> String,
    pub(crate) wrong_settings: fn(paths: &str) -> String,
    pub(crate) damaged_copy_kept: fn(names: &str) -> String,
    pub(crate) loaded_from: fn(files: &str) -> String,
    pub(crate) new_save: &'static str,
    pub(crate) file_and_others: fn(name: &str, others: usize) -> String,
    /// `list` is made of the three phrases that follow.
    pub(crate) added_from: fn(list: &str, files: &str) -> String,
    pub(crate) daily_bridges: fn(count: usize) -> String,
    pub(crate) records_of: fn(tab: &str) -> String,
    pub(crate) game_in_progress: &'static str,
    /// `list` names some files, each with one of the four causes that follow.
    pub(crate) not_loaded: fn(list: &str) -> String,
    pub(crate) copy_damaged: &'static str,
    pub(crate) copy_newer: &'static str,
    pub(crate) copy_too_large: &'static str,
    pub(crate) copy_unreadable: &'static str,

    // Trouble with the save. The `cause` in the first sentence is one of the clauses after it.
    pub(crate) saving_to_spare: fn(cause: &str, spare: &str) -> String,
    pub(crate) file_changed: fn(name: &str) -> String,
    pub(crate) file_unreadable: fn(name: &str) -> String,
    pub(crate) file_over_limit: fn(name: &str, mebibytes: u64) -> String,
    pub(crate) file_is_folder: fn(name: &str) -> String,
    pub(crate) file_unwritable: fn(name: &str) -> String,

    // Why nothing is saved.
    pub(crate) not_saved: &'static str,
    pub(crate) save_newer: &'static str,
    pub(crate) save_locked: &'static str,
    pub(crate) ask_unsaved: &'static str,
    pub(crate) play_unsaved: &'static str,
    pub(crate) ask_close: &'static str,
    pub(crate) close_anyway: &'static str,
    pub(crate) records_too_large: fn(mebibytes: u64) -> String,
    pub(crate) folder_unwritable: &'static str,
    pub(crate) disk_full: &'static str,
    pub(crate) writer_died: &'static str,

    // What just happened, for the status label.
    pub(crate) choose_length: &'static str,
    pub(crate) choose_players: &'static str,
    pub(crate) type_code: &'static str,
    pub(crate) code_is_good: &'static str,
    pub(crate) started: &'static str,
    pub(crate) untried_next: &'static str,
    pub(crate) fell: fn(Fall) -> String,
    pub(crate) retried: fn(attempt: usize) -> String,
    pub(crate) gold_line: &'static str,
    pub(crate) crossed: fn(Achievement) -> &'static str,
    pub(crate) gave_up: &'static str,
    pub(crate) practising: &'static str,
    pub(crate) copied: &'static str,
    pub(crate) pasting: &'static str,
    pub(crate) resumed: &'static str,
    /// In place of `resumed`, for a day that could be taken for today.
    pub(crate) resumed_day: fn(date: &str) -> String,
    pub(crate) kept_for_later: &'static str,
    /// In place of `kept_for_later`, while nothing is saved.
    pub(crate) kept_until_closing: &'static str,
    pub(crate) calendar_keys: &'static str,
    pub(crate) escape_goes_back: &'static str,
    pub(crate) back_at_result: &'static str,
    pub(crate) records_were_reset: &'static str,
    pub(crate) reset_incomplete: fn(name: &str) -> String,
    pub(crate) saving_again: &'static str,
    pub(crate) sound_on: &'static str,
    pub(crate) sound_off: &'static str,
    pub(crate) zoomed_fully: &'static str,
}
