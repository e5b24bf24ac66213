//! The records, the calendar and the help.

use jiff::civil::date;

use super::*;
use crate::window::tests::player::Day::{Crossed, InProgress, Unplayed};
use crate::window::tests::player::{TODAY, december};

/// The header's buttons, on the page that this one of them has opened.
fn header_with_open(opener: &str, closes: &Effect) -> Vec<Row> {
    let row = |(name, effect): Row| (name, if name == opener { closes.clone() } else { effect });
    HEADER.iter().cloned().map(row).collect()
}

/// The records lie over a result, to which they go back.
#[test]
fn records() {
    let closes = Shows("Outcome: success");
    Table {
        open: || {
            let mut player = after_playing(StartTab::Classic, "3", "UDD");
            player.open_records();
            player
        },
        buttons: &[&header_with_open("Records", &closes), &[
            ("Calendar", Shows(CALENDAR)),
            ("Close", closes.clone()),
            ("Reset records", Shows("Reset")),
        ]],
        keys: &[&[
            ("Enter", closes.clone()),
            ("Space", closes.clone()),
            ("Escape", closes.clone()),
            ("Left", Focuses("Calendar")),
            ("Right", Focuses("3 columns: Crossed")),
            ("Ctrl+N", Shows(CLASSIC_TAB)),
            ("F1", Shows(HELP)),
        ]],
    }
    .check();
}

/// Today is 2 December, and the day before it is selected. New Year's Day has been begun, so there is
/// a next month.
#[test]
fn calendar() {
    TODAY.set(december(2));
    let closes = Shows(DAILY_TAB);
    Table {
        open: || {
            let days = [vec![Crossed], vec![Unplayed; 30], vec![InProgress]].concat();
            let mut player = Player::with_days(december(1), &days, &[]);
            player.click("Calendar").press(Key::ArrowLeft);
            player
        },
        buttons: &[HEADER, &[
            ("Close", closes.clone()),
            ("Previous month", Shows("November 2026")),
            ("Next month", Shows("January 2027")),
            ("Today", Focuses("Dec 2:")),
            ("Nov 29: Not played, Sunday", Shows("Daily bridge, Nov 29")),
            ("Nov 30: Not played, Monday", Shows("Daily bridge, Nov 30")),
            ("Dec 1: Crossed, Tuesday", Shows("Outcome: success")),
            ("Dec 2: Not played, Wednesday, today", Shows("Today's bridge, Dec 2")),
            ("Jan 1, 2027: In progress, Friday", Shows("2 / 12")),
        ]],
        keys: &[&[
            ("Enter", Shows("Daily bridge, Dec 1")),
            ("Space", Shows("Daily bridge, Dec 1")),
            ("Left", Focuses("Nov 30:")),
            ("Right", Focuses("Dec 2:")),
            ("Up", Focuses("Nov 24:")),
            ("Down", Focuses("Dec 8:")),
            ("PageUp", Focuses("Nov 1:")),
            ("PageDown", Focuses("Jan 1, 2027:")),
            ("Home", Focuses("Dec 2:")),
            ("Ctrl+N", closes.clone()),
            ("Escape", closes),
            ("F1", Shows(HELP)),
        ]],
    }
    .check();
}

/// Today is the first day on the page, and the day after it is selected.
#[test]
fn empty_calendar() {
    TODAY.set(date(2026, 11, 1));
    let closes = Shows(CLASSIC_TAB);
    let starts_today = Shows("Today's bridge, Nov 1");
    Table {
        open: || {
            let mut player = Player::new();
            player.open_calendar().press(Key::ArrowRight);
            player
        },
        buttons: &[HEADER, &[
            ("Close", closes.clone()),
            ("Previous month", Shows("October 2026")),
            ("Today", Focuses("Nov 1:")),
            ("Nov 1: Not played, Sunday, today", starts_today.clone()),
            ("Start", starts_today),
        ]],
        keys: &[&[
            ("Left", Focuses("Nov 1:")),
            ("Right", Focuses("Nov 3:")),
            ("Up", Focuses("Oct 26:")),
            ("Down", Focuses("Nov 9:")),
            ("PageUp", Focuses("Oct 2:")),
            ("Home", Focuses("Nov 1:")),
            ("Ctrl+N", closes.clone()),
            ("Escape", closes),
            ("F1", Shows(HELP)),
        ]],
    }
    .check();
}

/// The help is on its second page, and lies over a game to which it goes back.
#[test]
fn help() {
    let closes = Shows("Column 1, upper tile, O");
    let first_page = Shows("Guess which tile holds.");
    let third_page = Shows("Gold line");
    Table {
        open: || {
            let mut player = after_playing(StartTab::Classic, "3", "U");
            player.in_one_frame(&[Input::Press(Key::F1), Input::Ctrl(Key::Tab)]);
            player
        },
        buttons: &[&header_with_open("Help", &closes), &[
            ("How to play", first_page.clone()),
            ("Modes", Nothing),
            ("Marks", third_page.clone()),
            ("Keys", Shows("Ctrl+N")),
            ("Close", closes.clone()),
        ]],
        keys: &[&[
            ("Enter", closes.clone()),
            ("Escape", closes.clone()),
            ("F1", closes.clone()),
            ("Space", closes.clone()),
            ("Left", Focuses("Keys")),
            ("Right", Focuses("Records")),
            ("Ctrl+Tab", third_page),
            ("Ctrl+Shift+Tab", first_page),
            ("Ctrl+N", Shows("Leave your current game and start a new one?")),
        ]],
    }
    .check();
}
