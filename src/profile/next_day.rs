//! Which daily bridge comes next: a missed day that would mend the streak, or today's.

use std::cmp::Ordering;

use jiff::ToSpan as _;
use jiff::civil::Date;

use super::Records;
use super::streaks::run_through;

/// The most days that can be offered for making up. With today, they fill the daily tab's week.
pub(super) const MOST_DAYS_TO_MAKE_UP: usize = 6;

/// What a daily player is invited to play. Every screen reads this one decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Agenda {
    today: Date,
    pub(crate) to_make_up: Option<DaysToMakeUp>,
    /// `None` if today's game is over and there is nothing to make up.
    pub(crate) next_day: Option<Date>,
}

/// The unplayed or unfinished days between an earlier crossed day and today. They need not be
/// consecutive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DaysToMakeUp {
    /// The earliest is first, and there is at least one.
    pub(crate) dates: Vec<Date>,
    /// The days in the current streak, once they have all been crossed.
    pub(crate) streak: usize,
}

impl Agenda {
    pub(crate) fn of(records: &Records, today: Date) -> Self {
        let dates = dates_to_make_up(records, today);
        let earliest = dates.first().copied();
        // If yesterday was missed, making up comes first. Otherwise today's result would show a streak
        // of one day.
        let has_missed_yesterday = today.yesterday().is_ok_and(|day| dates.contains(&day));
        let next_day =
            if has_missed_yesterday || records.day_is_over(today) { earliest } else { Some(today) };

        let is_in_streak =
            |day: Date| day <= today && (records.day_was_crossed(day) || dates.contains(&day));
        let streak = earliest.map(|earliest| run_through(earliest, is_in_streak));
        let to_make_up = streak.map(|streak| DaysToMakeUp { dates, streak });
        Self { today, to_make_up, next_day }
    }

    /// The days to make up, if the next day is the first of them and not today.
    pub(crate) fn make_up_next(&self) -> Option<&DaysToMakeUp> {
        self.to_make_up.as_ref().filter(|_| self.next_day != Some(self.today))
    }

    pub(crate) fn is_to_make_up(&self, date: Date) -> bool {
        self.to_make_up.as_ref().is_some_and(|days| days.dates.contains(&date))
    }

    /// The streak that giving up `date` would make the player miss. That is the one through this date,
    /// if it, today and the days to make up were all crossed.
    pub(crate) fn streak_at_stake(&self, records: &Records, date: Date) -> usize {
        let would_be_crossed = |day: Date| match day.cmp(&self.today) {
            Ordering::Less => records.day_was_crossed(day) || self.is_to_make_up(day),
            Ordering::Equal => !records.day_was_given_up(day),
            Ordering::Greater => false,
        };
        run_through(date, |day| day == date || would_be_crossed(day))
    }
}

/// The uncrossed days of the daily tab's week that a streak could still reach across, the earliest first.
fn dates_to_make_up(records: &Records, today: Date) -> Vec<Date> {
    // No streak reaches across a day that was given up, today included.
    let week = today.series((-1).day()).take(1 + MOST_DAYS_TO_MAKE_UP);
    let within_reach = week.take_while(|day| !records.day_was_given_up(*day));
    let mut missed: Vec<Date> =
        within_reach.filter(|day| *day != today && !records.day_was_crossed(*day)).collect();
    missed.reverse();

    // A gap that follows no crossed day has no streak to mend.
    let follows_crossed_day =
        |day: &Date| day.yesterday().is_ok_and(|before| records.day_was_crossed(before));
    missed.into_iter().skip_while(|day| !follows_crossed_day(day)).collect()
}
