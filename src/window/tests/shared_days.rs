//! A friend's result for a daily bridge, which names its date beside its code.

use egui::Key;
use jiff::civil::{Date, date};
use tempfile::tempdir;

use super::player::{Player, TODAY, december, path_on};
use crate::rules::{Code, daily_bridge};
use crate::text::Language;

/// A message with this date, and the code of the bridge of `bridges_date`.
fn message(date: Date, bridges_date: Date) -> String {
    format!("Daily bridge, {date}\nBridge code: {}", Code(daily_bridge(bridges_date)))
}

#[test]
fn a_result_copied_in_either_language_opens_its_day_months_later_pasted_or_as_a_flag() {
    for language in Language::ALL {
        TODAY.set(december(9));
        let mut friend = Player::with_system_language(language);
        let result = friend.open_today().play(&path_on(december(9))).copy_result();

        TODAY.set(date(2027, 6, 1));
        let that_day = ["Daily bridge, Dec 9, 2026"];
        Player::new().paste(&result).press(Key::Enter).assert_sees(&that_day);
        Player::with_flags(&["--code", &result]).assert_sees(&that_day);
    }
}

/// 9 and 24 December have the same bridge.
#[test]
fn the_date_outranks_a_recent_day_with_the_same_bridge_and_a_later_bare_code_forgets_it() {
    let mut player = Player::new();
    player.paste(&message(december(9), december(9))).press(Key::Enter);
    player.assert_sees(&["Daily bridge, Dec 9"]);

    player.new_game().paste(&message(december(9), december(9)));
    player.paste(&Code(daily_bridge(december(9))).to_string()).press(Key::Enter);
    player.assert_sees(&["Daily bridge, Dec 24"]);
}

#[test]
fn the_pasted_date_does_not_apply_to_another_code_that_is_typed_over_it() {
    let mut player = Player::new();
    player.paste(&message(december(9), december(9))).submit("3SMN-73DY");
    player.assert_sees(&["3-column bridge"]);
}

#[test]
fn the_date_counts_only_up_to_tomorrow_and_only_if_the_bridge_is_its_own() {
    let old_day = date(2026, 10, 1);
    for (named, bridges_date, is_a_day) in [
        (december(26), december(26), true),
        (december(27), december(27), false),
        (date(2026, 10, 2), old_day, false),
    ] {
        let player = Player::with_flags(&["--code", &message(named, bridges_date)]);
        assert_eq!(player.sees_mention_of("Daily bridge"), is_a_day, "{named}");
    }
}

#[test]
fn the_flag_goes_on_with_the_named_day_but_not_with_another_day_on_the_same_bridge() {
    let folder = tempdir().unwrap();
    let open = |day: Date| Player::open(folder.path(), &["--code", &message(day, day)]);
    open(december(24)).play(&path_on(december(24))[..2]);
    open(december(24)).assert_sees(&["Daily bridge, Dec 24", "2 / 12"]);
    open(december(9)).assert_sees(&["Daily bridge, Dec 9", "0 / 12"]);
}
