//! A game in progress, and the result of each mode.

use super::*;
use crate::window::tests::player::CHRISTMAS_PATH;

const COPY: Row = ("Copy result", Copies("Bridge Crossing · "));
const PRACTISE: Row = ("Practice run", Shows("Attempt 1"));
const RESULT_KEYS: &[Row] = &[("F1", Shows(HELP)), ("Ctrl+C", Copies("Bridge Crossing · "))];

#[test]
fn crossing() {
    let ask_first = Shows("Leave your current game and start a new one?");
    let holds = Shows("Column 2, lower tile, O");
    let breaks = Shows("Column 2, upper tile, X");
    let not_a_step = Shows(
        "[ERROR] That character is not a choice. Enter U (up) or D (down). The ↑ and ↓ keys work too.",
    );
    Table {
        open: || after_playing(StartTab::Classic, "3", "U"),
        buttons: &[HEADER, &[
            ("New game", ask_first.clone()),
            ("Column 2, upper tile", breaks.clone()),
            ("Column 2, lower tile", holds.clone()),
        ]],
        keys: &[&[
            ("Up", breaks.clone()),
            ("Shift+U", breaks),
            ("Down", holds.clone()),
            ("Shift+D", holds),
            ("Shift+R", not_a_step.clone()),
            ("Shift+Q", not_a_step),
            ("Ctrl+N", ask_first),
            ("F1", Shows(HELP)),
        ]],
    }
    .check();
}

#[test]
fn classic_result() {
    Table {
        open: || after_playing(StartTab::Classic, "3", "UDD"),
        buttons: &[HEADER, &[
            ("One column longer", Shows("4-column bridge")),
            COPY,
            ("Practice run", Shows("Practice")),
            ("New game", Shows(CLASSIC_TAB)),
        ]],
        keys: &[RESULT_KEYS, &[("Enter", Shows("4-column bridge")), ("Ctrl+N", Shows(CLASSIC_TAB))]],
    }
    .check();
}

#[test]
fn daily_result() {
    Table {
        open: || after_playing(StartTab::Daily, "", CHRISTMAS_PATH),
        buttons: &[HEADER, &[
            COPY,
            ("Calendar", Shows(CALENDAR)),
            PRACTISE,
            ("New game", Shows(DAILY_TAB)),
        ]],
        keys: &[RESULT_KEYS, &[("Enter", Copies("2026-12-25")), ("Ctrl+N", Shows(DAILY_TAB))]],
    }
    .check();
}

#[test]
fn magpie_result() {
    Table {
        open: || after_playing(StartTab::Magpie, "5", "DQ"),
        buttons: &[HEADER, &[
            ("One column shorter", Shows("4-column bridge")),
            COPY,
            ("New game", Shows(MAGPIE_TAB)),
        ]],
        keys: &[RESULT_KEYS, &[("Enter", Shows("4-column bridge")), ("Ctrl+N", Shows(MAGPIE_TAB))]],
    }
    .check();
}

#[test]
fn relay_result() {
    Table {
        open: || after_playing(StartTab::Relay, "2", "UDDU"),
        buttons: &[HEADER, &[
            ("Play again", Shows("0 / 4")),
            COPY,
            ("One column longer", Shows("0 / 5")),
            ("New game", Shows(RELAY_TAB)),
        ]],
        keys: &[RESULT_KEYS, &[("Enter", Shows("0 / 4")), ("Ctrl+N", Shows(RELAY_TAB))]],
    }
    .check();
}

#[test]
fn practice_result() {
    Table {
        open: || {
            let mut player = after_playing(StartTab::Classic, "3", "DQ");
            player.start_practice().play_in_one_frame("DQ");
            player
        },
        buttons: &[HEADER, &[PRACTISE, COPY, ("New game", Shows(CLASSIC_TAB))]],
        keys: &[RESULT_KEYS, &[("Enter", Shows("0 / 3")), ("Ctrl+N", Shows(CLASSIC_TAB))]],
    }
    .check();
}
