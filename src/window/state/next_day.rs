//! The next day in words, for the daily tab, the status line and a day's result.
//!
//! [`Agenda`](crate::profile::Agenda) has decided which day that is, and these only read it.

use jiff::civil::Date;

use super::State;
use super::summary::{self, Figure};
use crate::play::{DayOpening, Offer};
use crate::profile::DaysToMakeUp;
use crate::text::Words;

/// The heading of the daily tab.
pub(crate) fn heading(state: &State) -> String {
    let words = state.words();
    if let Some(days) = state.agenda.make_up_next() {
        return invitation(words, days);
    }
    if state.agenda.next_day.is_none() {
        return words.today_is_done.to_owned();
    }
    match state.daily_figures.current_streak {
        Some(streak) => (words.extend_streak)(streak.days + 1),
        None => words.today_is_waiting.to_owned(),
    }
}

/// Such as `Cross Dec 24 for a streak of 10 days!` or `Cross 2 missed days for a streak of 10 days!`
pub(super) fn invitation(words: &Words, days: &DaysToMakeUp) -> String {
    match days.dates[..] {
        [date] => (words.make_up_day)(&(words.day)(date), days.streak),
        _ => (words.make_up_days)(days.dates.len(), days.streak),
    }
}

/// The one figure on the daily tab. It is the first of these that is not 0: the current streak, the one
/// that the days to make up would make, and the longest.
pub(crate) fn streak_on_tab(state: &State) -> Figure {
    let words = state.words();
    let figures = state.daily_figures;
    if figures.current_streak.is_some() || figures.longest_streak == 0 {
        return summary::current_streak(state);
    }
    match &state.agenda.to_make_up {
        Some(days) => Figure::of_days(words, words.if_caught_up, days.streak),
        None => Figure::of_days(words, words.longest_streak, figures.longest_streak),
    }
}

/// The label of the daily tab's main button.
pub(crate) fn button_on_tab(state: &State) -> String {
    let words = state.words();
    let date = state.day_to_open();
    if date != state.today {
        return button_for_earlier_day(state, date);
    }
    let label = match state.opening_of(date) {
        DayOpening::Start => words.start,
        DayOpening::Continue => words.carry_on,
        DayOpening::SeeResult => words.see_result,
        DayOpening::Practise => (words.offer)(Offer::Practise),
    };
    label.to_owned()
}

/// The label of the button that leads from another day's result to the next day, which is `date`.
pub(super) fn button_on_result(state: &State, date: Date) -> String {
    if date == state.today {
        state.words().go_to_todays_bridge.to_owned()
    } else {
        button_for_earlier_day(state, date)
    }
}

fn button_for_earlier_day(state: &State, date: Date) -> String {
    let words = state.words();
    let is_begun = state.opening_of(date) == DayOpening::Continue;
    let label = if is_begun { words.continue_day } else { words.cross_day };
    label(&(words.day)(date))
}

/// The status line of the daily tab. It names no key, since what Enter does depends on the focus.
pub(super) fn status(state: &State) -> String {
    let words = state.words();
    match (state.agenda.next_day, &state.agenda.to_make_up) {
        (None, _) => words.no_day_is_next.to_owned(),
        (Some(date), _) if date != state.today => (words.day_is_next)(&(words.day)(date)),
        (Some(_), Some(days)) => (words.today_and_then_make_up)(days.dates.len()),
        (Some(_), None) => words.today_is_next.to_owned(),
    }
}

/// The next day, if there is one and the current game is a day's.
pub(crate) fn after_result(state: &State) -> Option<Date> {
    state.date_of_current_game().and(state.agenda.next_day)
}

/// What a day's result says of the next day, which its main button opens.
pub(crate) fn note_on_result(state: &State) -> Option<String> {
    after_result(state)?;
    let words = state.words();
    let note = match state.agenda.make_up_next() {
        Some(days) => (words.catch_up_for)(days.streak),
        None => words.today_is_open.to_owned(),
    };
    Some(note)
}
