//! The calendar page: which day is selected, and what the month on show holds.

use jiff::ToSpan as _;
use jiff::civil::Date;

use super::State;
use crate::play::{DayOpening, RecordSection, RecordStatus};
use crate::profile::{DailyFigures, perfect_days_through};

pub(crate) const DAYS_PER_WEEK: usize = 7;

/// A move of the calendar's selected day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CalendarStep {
    PreviousDay,
    NextDay,
    PreviousWeek,
    NextWeek,
    PreviousMonth,
    NextMonth,
    Today,
}

/// How many of one month's days have been crossed.
#[derive(Clone, Copy)]
pub(crate) struct MonthProgress {
    pub(crate) crossed: usize,
    /// For the present month, only the days up to today.
    pub(crate) days: usize,
    /// Whether every day up to the month's last has been crossed.
    pub(crate) is_full: bool,
}

/// Every date in the month of `date`, in order.
fn days_of_month(date: Date) -> impl Iterator<Item = Date> {
    date.first_of_month().series(1.day()).take_while(move |day| day.month() == date.month())
}

impl State {
    /// The day that the arrow keys move. The calendar shows its month.
    pub(crate) const fn selected_day(&self) -> Date {
        self.selected_day
    }

    /// The days that the calendar shows: the selected day's month, with its first and last week filled
    /// from the neighbouring months.
    pub(crate) fn days_on_page(&self) -> Vec<Date> {
        let first = self.selected_day.first_of_month();
        let days_before = first.weekday().since(self.first_weekday).unsigned_abs();
        let count = usize::from(days_before) + days_of_month(first).count();
        let start = first.saturating_sub(i64::from(days_before).days());
        start.series(1.day()).take(count.next_multiple_of(DAYS_PER_WEEK)).collect()
    }

    pub(crate) const fn daily_figures(&self) -> DailyFigures {
        self.daily_figures
    }

    /// The days on the daily tab, up to today.
    pub(crate) fn last_seven_days(&self) -> Vec<Date> {
        let mut dates: Vec<Date> = self.today.series((-1).day()).take(DAYS_PER_WEEK).collect();
        dates.reverse();
        dates
    }

    pub(crate) fn is_day_to_make_up(&self, date: Date) -> bool {
        self.agenda.is_to_make_up(date)
    }

    /// The day that the daily tab's main button opens: the next day, or with none, today's result.
    pub(crate) fn day_to_open(&self) -> Date {
        self.agenda.next_day.unwrap_or(self.today)
    }

    /// Where a step would take the selected day. It is `None` beyond the last month that has a day
    /// to open.
    pub(crate) fn day_after_step(&self, step: CalendarStep) -> Option<Date> {
        let span = match step {
            CalendarStep::PreviousDay => (-1).day(),
            CalendarStep::NextDay => 1.day(),
            CalendarStep::PreviousWeek => (-1).week(),
            CalendarStep::NextWeek => 1.week(),
            CalendarStep::PreviousMonth => (-1).month(),
            CalendarStep::NextMonth => 1.month(),
            CalendarStep::Today => return Some(self.today),
        };
        let date = self.selected_day.checked_add(span).ok()?;
        let last_day_to_open =
            self.profile.latest_day_begun().unwrap_or(self.today).max(self.today);
        let goes_back = date < self.selected_day;
        (goes_back || date <= last_day_to_open.last_of_month()).then_some(date)
    }

    /// Any day up to today can be opened. A later one can if its game has been begun.
    pub(crate) fn can_open_day(&self, date: Date) -> bool {
        date <= self.today || self.profile.status_on(date) != RecordStatus::Unplayed
    }

    /// What opening this day would do.
    pub(crate) fn opening_of(&self, date: Date) -> DayOpening {
        match self.profile.records.days.get(&date) {
            Some(day) if day.result.is_some() => DayOpening::SeeResult,
            Some(_) => DayOpening::Practise,
            None if self.profile.status_on(date) == RecordStatus::InProgress => {
                DayOpening::Continue
            }
            None => DayOpening::Start,
        }
    }

    /// Whether a day is part of some streak: it was crossed, and it is not in the future.
    pub(crate) fn counts_as_crossed(&self, date: Date) -> bool {
        date <= self.today && self.profile.records.day_was_crossed(date)
    }

    pub(crate) fn month_progress(&self) -> MonthProgress {
        let mut dates: Vec<Date> = days_of_month(self.selected_day).collect();
        let crossed = dates.iter().filter(|date| self.counts_as_crossed(**date)).count();
        let is_full = crossed == dates.len();
        if dates.contains(&self.today) {
            dates.retain(|date| *date <= self.today);
        }
        MonthProgress { crossed, days: dates.len(), is_full }
    }

    /// Whether no daily game has been finished up to today.
    pub(crate) fn calendar_is_empty(&self) -> bool {
        self.profile.records.days.range(..=self.today).next().is_none()
    }

    /// The date of the current game, if that is the first game on a day's bridge.
    pub(super) fn date_of_current_game(&self) -> Option<Date> {
        match self.profile.round.as_ref()?.mode.record_section() {
            RecordSection::Daily(date) => Some(date),
            RecordSection::Classic | RecordSection::Magpie | RecordSection::Nowhere => None,
        }
    }

    /// The days in the current streak, if the current game is one of them.
    pub(super) fn streak_of_current_game(&self) -> Option<usize> {
        let streak = self.daily_figures.current_streak?;
        streak.contains(self.date_of_current_game()?).then_some(streak.days)
    }

    /// The perfect days in a row that the current game is one of, if there are two or more.
    pub(super) fn perfect_run_of_current_game(&self) -> Option<usize> {
        let run =
            perfect_days_through(&self.profile.records, self.date_of_current_game()?, self.today);
        (run >= 2).then_some(run)
    }
}
