//! English.

use std::cmp::Ordering;

use super::Words;
use crate::rules::{CodeError, Ending, Lane, LetterError, NumberError};

pub(super) static WORDS: Words = Words {
    welcome: "Welcome to Bridge Crossing.",
    length_prompt: "Enter the length of the bridge.",
    lane_prompt: "Choose a tile to step on. (up: U, down: D)",
    retry_prompt: "Would you like to try again? (retry: R, quit: Q)",
    result: "Final result",
    success: "Outcome: success",
    failure: "Outcome: failure",
    attempts: |count| format!("Total attempts: {count}"),

    bad_length,
    bad_letter,
    bad_players,
    bad_code,
    no_code: "There is no bridge code in that text. Enter one that looks like XXXX-XXXX.",
    lane_choices: "U (up) or D (down)",
    retry_choices: "R (retry) or Q (quit)",
    not_utf8: "The input is not UTF-8. Answer again in plain letters or digits.",
    long_line: |limit| format!("The line is over {limit} bytes long. Enter just the answer."),
    long_text: |limit| format!("That text is too long. Enter at most {limit} characters."),
    too_far: |next| format!("That tile is too far ahead. Choose one in column {next}."),
    arrows_work: "The ↑ and ↓ keys work too.",

    input_ended: "The input ended before the game did.",
    input_failed: |cause| format!("The input could not be read: {cause}"),
    no_display: "No display could be reached. For a window, run this on an X11 or Wayland desktop.",
    no_library: |name, packages| {
        format!(
            "{name} could not be loaded. For a window, install it (Debian, Ubuntu: {packages})."
        )
    },
    no_opengl: "OpenGL is not available. For a window, install a driver \
                (Debian, Ubuntu: libgl1 libegl1 libgl1-mesa-dri).",
    no_window: |cause| format!("The window could not be opened: {cause}"),
    console_instead: "Playing in the terminal instead.",
    window_lost: |cause| format!("The window closed unexpectedly: {cause}"),

    language_name: "English",
    title: "Bridge Crossing",
    rule: "Only one tile in each column holds. Remember the path and get across.",
    start: "Start",
    bridge: |length| format!("Bridge of {length} columns"),
    tile: |column, lane| match lane {
        Lane::Upper => format!("Column {column}, upper tile"),
        Lane::Lower => format!("Column {column}, lower tile"),
    },
    attempt: |number| format!("Attempt {number}"),
    controls: "You can also click a tile, or press the ↑ or ↓ key.",
    controls_without_letters: "Letter keys are off. Click a tile, or press the ↑ or ↓ key.",
    letters_off: "Letter keys are off. Use the buttons.",
    retry: "Retry",
    quit: "Quit",
    new_game: "New game",
    ask_abandon: "Leave the game in progress and start a new one?",
    abandon: "Leave game",
    cancel: "Cancel",

    settings: "Settings",
    theme: "Theme",
    theme_system: "System",
    theme_light: "Light",
    theme_dark: "Dark",
    reduced_motion: "Reduce motion",
    letter_keys: "Letter keys (U, D, R, Q)",
    zoom_keys: "Zoom: Ctrl +, Ctrl -, Ctrl 0",

    unlucky: |falls| format!("Unlucky falls: {falls}"),
    slips: |falls| format!("Memory slips: {falls}"),
    ending: |ending| match ending {
        Ending::Unlucky => "unlucky",
        Ending::Slip => "slip",
        Ending::Crossed => "crossed",
    },
    perfect: "Perfect memory",
    longer: "One column longer",

    code_label: "Bridge code:",
    enter_code: "Enter a code",
    code_heading: "Take on a friend's bridge.",
    code_advice: "You can paste a whole copied result.",
    code_prompt: "Enter the bridge code.",
    ask_replace: "Leave the game in progress for the bridge in this code?",
    copy_result: "Copy result",
    daily: "Daily bridge",
    practice: "Practice",

    relay: "Play together",
    relay_heading: "Take turns on one bridge.",
    relay_rule: "A fall passes the turn. Whoever gets across wins.",
    players: "Players",
    suggestion: |length| {
        format!("Suggested length: {length}, twice the players, so that most get a turn.")
    },
    order: |list| format!("Order: {list}"),
    turn: |player| format!("Player {player}'s turn"),
    next_turn: |fallen, next| format!("Player {fallen} fell. Player {next} is next."),
    winner: |player| format!("Winner: Player {player}"),
    no_winner: "No winner",

    records: "Records",
    games_played: |count| format!("Games played: {count}"),
    games_crossed: |count| format!("Games crossed: {count}"),
    longest_perfect: |length| match length {
        Some(length) => format!("Longest with no slip: {length} columns"),
        None => "Longest with no slip: none yet".to_owned(),
    },
    table_headings: ["Length", "Played", "Crossed", "No slip", "Best"],
    chart: |games| match games {
        1 => "Slips in your last game".to_owned(),
        _ => format!("Slips in your last {games} games"),
    },
    chart_values: |list| format!("Slips in each game, oldest first: {list}"),
    trend: |direction| match direction {
        Ordering::Less => "Slips are getting rarer.",
        Ordering::Equal => "Slips are holding steady.",
        Ordering::Greater => "Slips are more frequent than before.",
    },
    averages: |games, earlier, later| {
        format!("Average: {earlier:.1} earlier, {later:.1} in the last {games} games")
    },
    no_trend: "After four games, this shows whether your slips are getting rarer.",
    no_records: "No records yet.",
    no_records_advice: "Try your first bridge. This page will show how well you remember.",
    close: "Close",
    reset_records: "Reset records",
    ask_reset: "Erase all records? This cannot be undone.",
    reset: "Erase all",

    not_saved: "Not saved",
    save_damaged: |place, copy| {
        format!("The save has a mistake at {place}. It is kept as {copy}, and a new one begins.")
    },
    line: |number| format!("line {number}"),
    saver_died: "An internal error has stopped saving. Reopen the game to save again.",
    save_newer: "The save is from a newer version and was left as it is. Update the game to save.",
    save_too_large: |limit| {
        format!(
            "The save is over the {limit} MiB limit. To save again, move save.json away and reopen the game."
        )
    },
    save_locked: "Another window was opened first, so this one does not save. To save, close both and reopen the game.",
    save_unreadable: "The save cannot be read and was left as it is. Check the permissions of save.json, then reopen the game.",
    save_unwritable: "The data folder cannot be written, so nothing is saved. Check its permissions, then reopen the game.",
    disk_full: "The disk is full, so nothing is saved. Free some space.",

    ready: "Type a length from 3 to 20, then press Enter.",
    ready_for_code: "Type the eight-character code, then press Enter. Esc goes back.",
    ready_for_relay: "Type the number of players, from 2 to 8, then press Enter. Esc goes back.",
    started: |length| format!("You stand before a bridge of {length} columns."),
    fell: "You fell.",
    retried: |attempt| format!("Attempt {attempt} begins."),
    crossed: |attempts| format!("Across! Success on attempt {attempts}."),
    gave_up: |attempts| format!("The game ended on attempt {attempts}, without a crossing."),
    practising: "You played it recently, so this is practice and changes no record.",
    copied: "The result was copied.",
    resumed: "Your game continues.",
    showing_records: "The records are open. Esc goes back.",
    records_were_reset: "All records were erased.",
    saving_again: "Saving works again.",
    zoomed: |percent| format!("Zoom: {percent}%"),
    zoomed_fully: |percent| format!("Zoom: {percent}%. That is the most this window allows."),
};

fn bad_length(cause: NumberError) -> &'static str {
    match cause {
        NumberError::Empty => "The length is empty. Enter a number from 3 to 20.",
        NumberError::NotANumber => "The length is not a number. Enter a number from 3 to 20.",
        NumberError::NotWhole => {
            "The length has a decimal point. Enter a whole number from 3 to 20."
        }
        NumberError::LeadingZero => "The length cannot start with 0. Enter a number from 3 to 20.",
        NumberError::FullWidth => {
            "The length has full-width digits. Enter 3 to 20 in plain digits."
        }
        NumberError::OutOfRange => "The length must be a number from 3 to 20.",
    }
}

fn bad_letter(cause: LetterError, choices: &str) -> String {
    match cause {
        LetterError::Empty => format!("The answer is empty. Enter {choices}."),
        LetterError::LowerCase => format!("That is lower case. Enter a capital {choices}."),
        LetterError::Hangul => {
            format!("That is Hangul. Press the 한/영 key, then enter {choices}.")
        }
        LetterError::Several => format!("That is more than one character. Enter only {choices}."),
        LetterError::Other => format!("That character is not a choice. Enter {choices}."),
    }
}

fn bad_players(cause: NumberError) -> &'static str {
    match cause {
        NumberError::Empty => "The player count is empty. Enter a number from 2 to 8.",
        NumberError::NotANumber => "The player count is not a number. Enter a number from 2 to 8.",
        NumberError::NotWhole => {
            "The player count has a decimal point. Enter a whole number from 2 to 8."
        }
        NumberError::LeadingZero => {
            "The player count cannot start with 0. Enter a number from 2 to 8."
        }
        NumberError::FullWidth => {
            "The player count has full-width digits. Enter 2 to 8 in plain digits."
        }
        NumberError::OutOfRange => "The player count must be a number from 2 to 8.",
    }
}

fn bad_code(cause: CodeError) -> &'static str {
    match cause {
        CodeError::Empty => "The code is empty. Enter its eight characters.",
        CodeError::IllegalCharacter => {
            "The code has an illegal character. Enter only digits and letters other than U."
        }
        CodeError::WrongLength => {
            "The code has the wrong length. Enter eight characters, as in XXXX-XXXX."
        }
        CodeError::Mistyped => "The code is mistyped. Check each character and enter it again.",
        CodeError::Newer => "The code is from a newer version. Update the game to play it.",
    }
}
