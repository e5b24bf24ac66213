//! Every number that the window gives on the way through the next days comes true. The numbers are read
//! from its English words alone, for seeded random histories.

use std::collections::BTreeSet;

use egui::Key::{Enter, Escape};
use jiff::civil::Date;
use proptest::prelude::*;

use super::player::Day::{Crossed, GivenUp, InProgress, Perfect, Unplayed};
use super::player::{CHRISTMAS, DESKTOP, Day, Player, december, path_on};
use crate::play::StartTab;
use crate::window::state::action::DesktopPreferences;

const FIRST_DAY: i8 = 14;

/// The twelve days up to and including today. Gaps and given-up days are rarer than crossings.
fn histories() -> impl Strategy<Value = Vec<Day>> {
    let day = prop_oneof![
        7 => Just(Crossed),
        6 => Just(Perfect),
        6 => Just(Unplayed),
        2 => Just(InProgress),
        1 => Just(GivenUp),
    ];
    prop::collection::vec(day, 12)
}

/// The number in the one name that is just `before`, a number and `after`.
fn number_between(player: &Player, before: &str, after: &str) -> Option<usize> {
    let number_in = |name: &String| name.strip_prefix(before)?.strip_suffix(after)?.parse().ok();
    player.names().iter().find_map(number_in)
}

/// What the daily tab's heading promises.
struct Promise {
    days: usize,
    /// The date, if the heading is about one day.
    date: Option<Date>,
    streak: usize,
}

/// `None` if the heading says that today is done.
fn promise_in_heading(player: &Player) -> Option<Promise> {
    if player.sees("Today is done. A new bridge tomorrow!") {
        return None;
    }
    if player.sees("Today's bridge is waiting for you.") {
        return Some(Promise { days: 1, date: Some(CHRISTMAS), streak: 1 });
    }
    let heading = player.names().into_iter().find(|name| name.ends_with(" days!")).unwrap();
    let (subject, streak) = heading.split_once(" for a streak of ").unwrap();
    let streak = streak.strip_suffix(" days!").unwrap().parse().unwrap();
    let (days, date) = match subject.split(' ').collect::<Vec<_>>()[..] {
        ["Cross", "today's", "bridge"] => (1, Some(CHRISTMAS)),
        ["Cross", "Dec", day] => (1, Some(december(day.parse().unwrap()))),
        ["Cross", days, "missed", "days"] => (days.parse().unwrap(), None),
        _ => panic!("{heading}"),
    };
    Some(Promise { days, date, streak })
}

/// All that the window has said during one day's game, and on its result.
#[derive(Debug)]
struct Said {
    date: Date,
    /// The streak in the question before giving up.
    at_stake: Option<usize>,
    streak: Option<usize>,
    perfect_run: Option<usize>,
    /// The streak in the note about catching up.
    after_catching_up: Option<usize>,
    today_is_open: bool,
}

/// Falls in the open day's next column, thinks of giving up, and then crosses with no slip.
fn play_open_day(player: &mut Player) -> Said {
    let earlier_day = number_between(player, "Daily bridge, Dec ", "");
    let date = earlier_day.map_or(CHRISTMAS, |day| december(day.try_into().unwrap()));
    let path = path_on(date);
    let wrong_step = if path[player.marks().len()..].starts_with('U') { "D" } else { "U" };
    player.play(wrong_step).play("Q");
    let at_stake = number_between(player, "You would miss out on a streak of ", " days.");

    player.press(Escape).play("R").play_in_one_frame(&path).advance_one_slow_frame(1.1);
    Said {
        date,
        at_stake,
        streak: number_between(player, "", "-day streak"),
        perfect_run: number_between(player, "", " perfect in a row"),
        after_catching_up: number_between(player, "Catch up: ", "-day streak"),
        today_is_open: player.sees("Today's bridge is still open"),
    }
}

/// The length of the run in `days` that `day` is part of.
fn run_with(days: &BTreeSet<i8>, day: i8) -> usize {
    let later = (day..i8::MAX).take_while(|day| days.contains(day)).count();
    let earlier = (0..day).rev().take_while(|day| days.contains(day)).count();
    earlier + later
}

/// Plays what the tab's heading promises, again and again, until it says that today is done.
fn keep_every_promise(player: &mut Player) -> Vec<Said> {
    let mut games = Vec::new();
    while let Some(promise) = promise_in_heading(player) {
        // The first day is opened from the tab, and each of the others from a result.
        for _ in 0..promise.days {
            games.push(play_open_day(player.press(Enter)));
        }
        let last = games.last().unwrap();
        assert_eq!(last.streak, Some(promise.streak));
        assert!(promise.date.is_none_or(|date| date == last.date));
        player.new_game();
    }
    games
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::rules::proptest_config() })]

    #[test]
    fn the_numbers_in_the_heading_the_question_the_note_and_the_headline_come_true(
        history in histories(),
    ) {
        DESKTOP.set(DesktopPreferences { dark: None, reduced_motion: true });
        let mut player = Player::with_days(december(FIRST_DAY), &history, &[]);
        let games = keep_every_promise(player.open_tab_unless_selected(StartTab::Daily));
        prop_assert!(player.records().day_is_over(CHRISTMAS));

        let final_streak = games.last().and_then(|game| game.streak);
        let is_perfect = |(_, day): &(i8, Day)| matches!(day, Perfect);
        let mut perfect_days: BTreeSet<i8> =
            (FIRST_DAY..).zip(history).filter(is_perfect).map(|(day, _)| day).collect();
        for (place, game) in games.iter().enumerate() {
            prop_assert_eq!(game.at_stake, final_streak.filter(|days| *days >= 2), "{:?}", game);

            perfect_days.insert(game.date.day());
            let run = run_with(&perfect_days, game.date.day());
            prop_assert_eq!(game.perfect_run, (run >= 2).then_some(run), "{:?}", game);

            // The note is about the games that come next: today's, or those up to it.
            let later_games = &games[place + 1..];
            let today_is_next = later_games.first().is_some_and(|next| next.date == CHRISTMAS);
            let last_made_up = later_games.iter().take_while(|next| next.date != CHRISTMAS).last();
            prop_assert_eq!(game.today_is_open, today_is_next, "{:?}", game);
            let caught_up = last_made_up.and_then(|last| last.streak);
            prop_assert_eq!(game.after_catching_up, caught_up, "{:?}", game);
        }
    }
}
