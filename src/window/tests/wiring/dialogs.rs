//! The dialogs after a fall, the confirmations, and the settings menu.

use super::*;
use crate::profile::Theme;
use crate::save::tests::block_writing;

const RETRIES: Effect = Shows("Attempt 2");
const QUITS: Effect = Shows("Outcome: failure");
const ASKS_TO_GIVE_UP: Effect = Shows("Give up this daily bridge?");
const FALL_KEYS: &[Row] =
    &[("Enter", RETRIES), ("Space", RETRIES), ("Shift+R", RETRIES), ("F1", Shows(HELP))];

/// In a dialog with two buttons, both arrows lead to the second.
fn arrows_to(button: &'static str) -> [Row; 2] {
    [("Left", Focuses(button)), ("Right", Focuses(button))]
}

/// Enter and Space press a confirmation's first button, and Escape does the same.
fn first_answer_keys(effect: &Effect) -> [Row; 3] {
    ["Enter", "Space", "Escape"].map(|key| (key, effect.clone()))
}

#[test]
fn fall() {
    Table {
        open: || after_playing(StartTab::Classic, "3", "D"),
        buttons: &[&[("Retry", RETRIES), ("Quit", QUITS)]],
        keys: &[FALL_KEYS, &arrows_to("Quit"), &[("Shift+Q", QUITS)]],
    }
    .check();
}

#[test]
fn daily_fall() {
    let keeps_for_later = Shows("Dec 25: In progress, Friday, today");
    Table {
        open: || after_playing(StartTab::Daily, "", "U"),
        buttons: &[&[
            ("Retry", RETRIES),
            ("Later", keeps_for_later.clone()),
            ("Give up", ASKS_TO_GIVE_UP),
        ]],
        keys: &[FALL_KEYS, &[
            ("Shift+Q", ASKS_TO_GIVE_UP),
            ("Ctrl+N", keeps_for_later),
            ("Left", Focuses("Give up")),
            ("Right", Focuses("Later")),
        ]],
    }
    .check();
}

#[test]
fn relay_fall() {
    Table {
        open: || after_playing(StartTab::Relay, "2", "D"),
        buttons: &[&[("Next turn", RETRIES), ("Quit", QUITS)]],
        keys: &[FALL_KEYS, &arrows_to("Quit"), &[("Shift+Q", QUITS)]],
    }
    .check();
}

/// Cancel and its keys each take the `question` away. The other button is `answer`.
fn check_confirmation(open: fn() -> Player, question: &'static str, answer: &Row) {
    let cancels = Hides(question);
    Table {
        open,
        buttons: &[&[("Cancel", cancels.clone()), answer.clone()]],
        keys: &[&first_answer_keys(&cancels), &arrows_to(answer.0)],
    }
    .check();

    let mut player = open();
    let profile = player.state().profile().clone();
    assert_eq!(*player.click("Cancel").state().profile(), profile, "Cancel changes nothing");
}

#[test]
fn leaving_a_game() {
    let open = || {
        let mut player = after_playing(StartTab::Classic, "3", "U");
        player.new_game();
        player
    };
    let question = "Leave your current game and start a new one?";
    check_confirmation(open, question, &("Leave game", Shows(CLASSIC_TAB)));
}

#[test]
fn leaving_a_game_for_a_code() {
    let open = || {
        let save = r#"{"version": 5, "game": {"bridge": "UUUU", "moves": "U", "origin": "random"}}"#;
        Player::with_save(save, &["--code", CODE])
    };
    let question = "Leave your current game and play the bridge from this code?";
    check_confirmation(open, question, &("Leave game", Shows("0 / 3")));
}

#[test]
fn leaving_a_game_for_a_day() {
    let open = || {
        let mut player = after_playing(StartTab::Classic, "3", "U");
        player.open_calendar().press(Key::ArrowUp).press(Key::Enter);
        player
    };
    let question = "Leave your current game and open Dec 18?";
    check_confirmation(open, question, &("Leave game", Shows("Daily bridge, Dec 18")));
}

#[test]
fn giving_up_a_day() {
    let open = || after_playing(StartTab::Daily, "", "UQ");
    check_confirmation(open, "Give up this daily bridge?", &("Give up", QUITS));
}

#[test]
fn resetting_the_records() {
    let open = || {
        let mut player = after_playing(StartTab::Classic, "3", "UDD");
        player.open_records().click("Reset records");
        player
    };
    let question = "Reset all records and empty the calendar?\nThis cannot be undone. Unfinished games stay.";
    check_confirmation(open, question, &("Reset", Hides("Games played")));
}

/// The marker lies behind the question, and so takes no click.
#[test]
fn closing_with_an_unsaved_game() {
    let cancels = Shows("Outcome: success");
    Table {
        open: || {
            let folder = tempfile::tempdir().unwrap();
            block_writing(folder.path());
            let mut player = Player::in_own_folder(folder, &["--draws", "1"]);
            player.start_classic(3).play_in_one_frame("UUU").try_to_close();
            player
        },
        buttons: &[&[
            ("Cancel", cancels.clone()),
            ("Close anyway", AsksDesktop(ViewportCommand::Close)),
            ("Not saved", Nothing),
        ]],
        keys: &[&first_answer_keys(&cancels), &arrows_to("Close anyway")],
    }
    .check();
}

#[test]
fn second_window() {
    let closes = AsksDesktop(ViewportCommand::Close);
    Table {
        open: Player::in_second_window,
        buttons: &[&[
            ("Close", closes.clone()),
            ("Play without saving", Shows(CLASSIC_TAB)),
            ("Not saved", Nothing),
        ]],
        keys: &[&first_answer_keys(&closes), &arrows_to("Play without saving")],
    }
    .check();
}

/// The focus is on the theme that is chosen, which is the system's.
#[test]
fn menu() {
    let closes = Hides("Theme");
    let asks_first = Shows("Leave your current game and start a new one?");
    Table {
        open: || {
            let mut player = after_playing(StartTab::Classic, "3", "U");
            player.open_settings();
            player
        },
        buttons: &[&HEADER[..3], &[
            ("New game", asks_first.clone()),
            ("Settings", closes.clone()),
            ("System", Nothing),
            ("Light", Sets(|settings| settings.theme = Theme::Light)),
            ("Dark", Sets(|settings| settings.theme = Theme::Dark)),
            ("Sound", Sets(|settings| settings.sound = false)),
            ("Volume", Sets(|settings| settings.volume = 50)),
            ("Reduce motion", Sets(|settings| settings.reduced_motion = Some(false))),
            ("Play with Shift+U, D, R, Q", Sets(|settings| settings.letter_keys = false)),
            ("Zoom out", Sets(|settings| settings.zoom = Zoom::NORMAL.smaller())),
            ("Zoom in", Sets(|settings| settings.zoom = Zoom::NORMAL.larger())),
        ]],
        keys: &[&[
            ("Up", Focuses("Zoom in")),
            ("Down", Focuses("Light")),
            ("Left", Focuses("Zoom in")),
            ("Right", Focuses("Light")),
            ("Ctrl+N", asks_first),
            ("F1", Shows(HELP)),
            ("Escape", closes),
        ]],
    }
    .check();
}
