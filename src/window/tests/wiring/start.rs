//! The tabs of the start screen.

use super::*;
use crate::window::tests::player::Day::{Crossed, GivenUp, InProgress, Perfect, Unplayed};
use crate::window::tests::player::december;

const TABS: &[Row] = &[
    ("Classic", Shows(CLASSIC_TAB)),
    ("Daily", Shows(DAILY_TAB)),
    ("Magpie", Shows(MAGPIE_TAB)),
    ("Play together", Shows(RELAY_TAB)),
    ("Enter a code", Shows(CODE_TAB)),
];

/// A click on the tab that is open does nothing.
fn tabs_with_open(open_tab: &str) -> Vec<Row> {
    let row = |(tab, effect): Row| (tab, if tab == open_tab { Nothing } else { effect });
    TABS.iter().cloned().map(row).collect()
}

const KEYS: &[Row] = &[("F1", Shows(HELP)), ("Ctrl+V", Types(CODE))];

/// These are plain text on a tab with a field.
const TYPING: &[Row] = &[
    ("Shift+U", TypesOn("U")),
    ("Shift+D", TypesOn("D")),
    ("Shift+R", TypesOn("R")),
    ("Shift+Q", TypesOn("Q")),
    ("Space", TypesOn(" ")),
];

#[test]
fn classic_tab() {
    Table {
        open: Player::new,
        buttons: &[HEADER, &tabs_with_open("Classic"), &[
            ("Shorter bridge", Types("7")),
            ("Longer bridge", Types("9")),
            ("Start", Shows("8-column bridge")),
        ]],
        keys: &[KEYS, TYPING, &[
            ("Up", Types("9")),
            ("Down", Types("7")),
            ("Enter", Shows("8-column bridge")),
            ("Ctrl+Tab", Shows(DAILY_TAB)),
            ("Ctrl+Shift+Tab", Shows(CODE_TAB)),
        ]],
    }
    .check();
}

#[test]
fn daily_tab() {
    Table {
        open: || {
            let days = [Perfect, GivenUp, Unplayed, InProgress, GivenUp, Crossed];
            Player::with_days(december(19), &days, &[])
        },
        buttons: &[HEADER, &tabs_with_open("Daily"), &[
            ("Dec 19: Perfect, Saturday", Shows("Perfect memory")),
            ("Dec 20: Given up, Sunday", Shows("Daily bridge, Dec 20")),
            ("Dec 21: Not played, Monday", Shows("Daily bridge, Dec 21")),
            ("Dec 22: In progress, Tuesday", Shows("2 / 12")),
            ("Dec 23: Given up, Wednesday", Shows("Daily bridge, Dec 23")),
            ("Dec 24: Crossed, Thursday", Shows("Crossed · 1 slip")),
            ("Dec 25: Not played, Friday, today", Shows("Today's bridge, Dec 25")),
            ("Start", Shows("Today's bridge, Dec 25")),
            ("Calendar", Shows(CALENDAR)),
        ]],
        keys: &[KEYS, &[
            ("Enter", Shows("Today's bridge, Dec 25")),
            ("Space", Shows("Today's bridge, Dec 25")),
            ("Left", Focuses("Dec 25")),
            ("Right", Focuses("Calendar")),
            ("Ctrl+Tab", Shows(MAGPIE_TAB)),
            ("Ctrl+Shift+Tab", Shows(CLASSIC_TAB)),
            ("Escape", Shows(CLASSIC_TAB)),
        ]],
    }
    .check();
}

#[test]
fn daily_tab_after_a_missed_weekend() {
    let opens_first_missed_day = Shows("Daily bridge, Dec 23");
    Table {
        open: || Player::with_days(december(22), &[Crossed], &[]),
        buttons: &[HEADER, &tabs_with_open("Daily"), &[
            ("Dec 19: Not played, Saturday", Shows("Daily bridge, Dec 19")),
            ("Dec 20: Not played, Sunday", Shows("Daily bridge, Dec 20")),
            ("Dec 21: Not played, Monday", Shows("Daily bridge, Dec 21")),
            ("Dec 22: Crossed, Tuesday", Shows("Crossed · 1 slip")),
            ("Dec 23: Not played, Wednesday", opens_first_missed_day.clone()),
            ("Dec 24: Not played, Thursday", Shows("Daily bridge, Dec 24")),
            ("Dec 25: Not played, Friday, today", Shows("Today's bridge, Dec 25")),
            ("Cross Dec 23", opens_first_missed_day.clone()),
            ("Calendar", Shows(CALENDAR)),
        ]],
        keys: &[KEYS, &[
            ("Enter", opens_first_missed_day.clone()),
            ("Space", opens_first_missed_day),
            ("Left", Focuses("Dec 25")),
            ("Right", Focuses("Calendar")),
            ("Ctrl+Tab", Shows(MAGPIE_TAB)),
            ("Ctrl+Shift+Tab", Shows(CLASSIC_TAB)),
            ("Escape", Shows(CLASSIC_TAB)),
        ]],
    }
    .check();
}

#[test]
fn magpie_tab() {
    Table {
        open: || on_tab(StartTab::Magpie),
        buttons: &[HEADER, &tabs_with_open("Magpie"), &[
            ("Shorter bridge", Types("3")),
            ("Longer bridge", Types("5")),
            ("Start", Shows("Follow the magpie")),
        ]],
        keys: &[KEYS, TYPING, &[
            ("Up", Types("5")),
            ("Down", Types("3")),
            ("Enter", Shows("Follow the magpie")),
            ("Ctrl+Tab", Shows(RELAY_TAB)),
            ("Ctrl+Shift+Tab", Shows(DAILY_TAB)),
            ("Escape", Shows(CLASSIC_TAB)),
        ]],
    }
    .check();
}

/// The focus is in the length's field, so the players are seen by the length that they suggest.
#[test]
fn relay_tab() {
    Table {
        open: || {
            let mut player = on_tab(StartTab::Relay);
            player.focus("Enter the length of the bridge.");
            player
        },
        buttons: &[HEADER, &tabs_with_open("Play together"), &[
            ("Fewer players", Types("6")),
            ("More players", Types("10")),
            ("Shorter bridge", Types("7")),
            ("Longer bridge", Types("9")),
            ("Start", Shows("8-column bridge")),
        ]],
        keys: &[KEYS, TYPING, &[
            ("Up", Types("9")),
            ("Down", Types("7")),
            ("Enter", Shows("8-column bridge")),
            ("Ctrl+Tab", Shows(CODE_TAB)),
            ("Ctrl+Shift+Tab", Shows(MAGPIE_TAB)),
            ("Escape", Shows(CLASSIC_TAB)),
        ]],
    }
    .check();
}

#[test]
fn code_tab() {
    Table {
        open: || {
            let mut player = on_tab(StartTab::Code);
            player.in_one_frame(&[Input::Type("3srj-g8w5")]);
            player
        },
        buttons: &[HEADER, &tabs_with_open("Enter a code"), &[
            ("Paste", AsksDesktop(ViewportCommand::RequestPaste)),
            ("Start", Shows("5-column bridge")),
        ]],
        keys: &[KEYS, TYPING, &[
            ("Enter", Shows("5-column bridge")),
            ("Ctrl+Tab", Shows(CLASSIC_TAB)),
            ("Ctrl+Shift+Tab", Shows(RELAY_TAB)),
            ("Escape", Shows(CLASSIC_TAB)),
        ]],
    }
    .check();
}
