//! A game in progress, and the result of each mode.

use super::*;
use crate::window::tests::player::Day::Crossed;
use crate::window::tests::player::{CHRISTMAS, CHRISTMAS_PATH, december};

const COPY: Row = ("Copy result", Copies("Bridge Crossing · "));
const PRACTISE: Row = ("Practice run", Shows("Attempt 1"));

/// The keys of every result. The focus starts between the bridge and the main button.
fn result_keys(bridge: &'static str, main_button: &'static str) -> [Row; 4] {
    [
        ("F1", Shows(HELP)),
        ("Ctrl+C", Copies("Bridge Crossing · ")),
        ("Left", Focuses(bridge)),
        ("Right", Focuses(main_button)),
    ]
}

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
        keys: &[&result_keys("3-column bridge", "One column longer"), &[
            ("Enter", Shows("4-column bridge")),
            ("Ctrl+N", Shows(CLASSIC_TAB)),
        ]],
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
        keys: &[&result_keys("12-column bridge", "Copy result"), &[
            ("Enter", Copies("2026-12-25")),
            ("Ctrl+N", Shows(DAILY_TAB)),
        ]],
    }
    .check();
}

/// Yesterday was missed, and today was crossed first.
#[test]
fn todays_result_with_a_day_to_make_up() {
    let shows_tab = Shows("Cross Dec 24 for a streak of 3 days!");
    Table {
        open: || {
            let mut player = Player::with_days(december(23), &[Crossed], &[]);
            player.open_day(CHRISTMAS).play_in_one_frame(CHRISTMAS_PATH);
            player
        },
        buttons: &[HEADER, &[
            ("New game", shows_tab.clone()),
            ("Cross Dec 24", Shows("Daily bridge, Dec 24")),
            COPY,
            ("Calendar", Shows(CALENDAR)),
            PRACTISE,
        ]],
        keys: &[&result_keys("12-column bridge", "Cross Dec 24"), &[
            ("Enter", Shows("Daily bridge, Dec 24")),
            ("Ctrl+N", shows_tab),
        ]],
    }
    .check();
}

#[test]
fn yesterdays_result_with_today_to_play() {
    let opens_today = Shows("Today's bridge, Dec 25");
    Table {
        open: || {
            let mut player = Player::with_days(december(24), &[Crossed], &[]);
            player.open_day(december(24));
            player
        },
        buttons: &[HEADER, &[
            ("New game", Shows(DAILY_TAB)),
            ("Today's bridge", opens_today.clone()),
            COPY,
            ("Calendar", Shows(CALENDAR)),
            PRACTISE,
        ]],
        keys: &[&result_keys("12-column bridge", "Today's bridge"), &[
            ("Enter", opens_today),
            ("Ctrl+N", Shows(DAILY_TAB)),
        ]],
    }
    .check();
}

#[test]
fn magpie_result() {
    Table {
        open: || {
            let mut player = Player::new();
            player.start_magpie(5).play("DQ");
            player
        },
        buttons: &[HEADER, &[
            ("One column shorter", Shows("4-column bridge")),
            COPY,
            ("New game", Shows(MAGPIE_TAB)),
        ]],
        keys: &[&result_keys("5-column bridge", "One column shorter"), &[
            ("Enter", Shows("4-column bridge")),
            ("Ctrl+N", Shows(MAGPIE_TAB)),
        ]],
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
        keys: &[&result_keys("4-column bridge", "Play again"), &[
            ("Enter", Shows("0 / 4")),
            ("Ctrl+N", Shows(RELAY_TAB)),
        ]],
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
        keys: &[&result_keys("3-column bridge", "Practice run"), &[
            ("Enter", Shows("0 / 3")),
            ("Ctrl+N", Shows(CLASSIC_TAB)),
        ]],
    }
    .check();
}
