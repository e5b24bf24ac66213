//! The next day in words, for the daily tab, the status line and a day's result.
//!
//! [`Agenda`](crate::profile::Agenda) has decided which day that is, and these only read it.

use jiff::civil::Date;

use super::State;
use super::summary::{self, Figure, sentences};
use crate::play::{DayOpening, Offer};
use crate::profile::DaysToMakeUp;
use crate::text::Words;

/// The heading of the daily tab.
pub(crate) fn heading(state: &State) -> String {
    let words = state.words();
    if let Some(run) = state.agenda.make_up_next() {
        return invitation(words, run);
    }
    if state.agenda.next_day.is_none() {
        return words.today_is_done.to_owned();
    }
    match state.daily_figures.current_streak {
        Some(streak) => (words.extend_streak)(streak.days + 1),
        None => words.today_is_waiting.to_owned(),
    }
}

/// Such as `Cross Dec 23–24 for a streak of 10 days!`
pub(super) fn invitation(words: &Words, run: DaysToMakeUp) -> String {
    let dates = if run.first == run.last {
        (words.day)(run.first)
    } else {
        (words.day_range)(run.first, run.last)
    };
    (words.make_up_days)(&dates, run.streak)
}

/// The streak on the daily tab. In place of a streak of 0, this is the one that the days to make up
/// would make.
pub(crate) fn streak_on_tab(state: &State) -> Figure {
    let words = state.words();
    match state.agenda.to_make_up {
        Some(run) if state.daily_figures.current_streak.is_none() => {
            Figure::of_days(words, words.if_caught_up, run.streak)
        }
        _ => summary::current_streak(state),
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

/// What Enter does on the daily tab.
pub(super) fn what_enter_does(state: &State) -> String {
    let words = state.words();
    let date = state.day_to_open();
    let opening = state.opening_of(date);
    if date == state.today {
        return (words.enter_on_today)(opening).to_owned();
    }
    let is_begun = opening == DayOpening::Continue;
    let sentence = if is_begun { words.enter_continues_day } else { words.enter_starts_day };
    sentence(&(words.day)(date))
}

/// The status line of the daily tab.
pub(super) fn status(state: &State) -> String {
    let mut parts = vec![what_enter_does(state)];
    parts.extend(state.agenda.to_make_up.map(|run| (state.words().catching_up_makes)(run.streak)));
    sentences(parts)
}

/// The next day, if there is one and the current game is a day's.
pub(crate) fn after_result(state: &State) -> Option<Date> {
    state.date_of_current_game().and(state.agenda.next_day)
}

/// What a result with a button for the next day says is still to be played.
pub(crate) fn note_on_result(state: &State) -> Option<String> {
    after_result(state)?;
    let words = state.words();
    let note = match state.agenda.to_make_up {
        Some(run) => (words.catch_up_for)(run.streak),
        None => words.today_is_open.to_owned(),
    };
    Some(note)
}
