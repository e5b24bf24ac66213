//! Which daily bridge comes next: a missed day that would mend the streak, or today's.

use std::collections::BTreeMap;

use jiff::ToSpan as _;
use jiff::civil::Date;

use super::{Day, days_joined_by};

/// The most days that can be offered for making up. With today, they fill the daily tab's week.
pub(super) const MOST_DAYS_TO_MAKE_UP: usize = 6;

/// What a daily player is invited to play. Every screen reads this one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Agenda {
    pub(crate) to_make_up: Option<DaysToMakeUp>,
    /// `None` if today's game is over and there is nothing to make up.
    pub(crate) next_day: Option<Date>,
}

/// A run of unplayed or unfinished days, which parts an earlier streak from the current one or from
/// today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DaysToMakeUp {
    pub(crate) first: Date,
    pub(crate) last: Date,
    /// The days in the streaks on both sides of the run, together.
    pub(crate) days_on_both_sides: usize,
    /// The days in the current streak, once the whole run has been crossed.
    pub(crate) streak: usize,
}

impl Agenda {
    pub(crate) fn of(days: &BTreeMap<Date, Day>, today: Date) -> Self {
        let to_make_up = DaysToMakeUp::find(days, today);
        let today_is_over = days.contains_key(&today);
        let next_day = match to_make_up {
            // With yesterday missed, today's result would show a streak of one day.
            Some(run) if run.last.tomorrow().ok() == Some(today) => Some(run.first),
            _ if !today_is_over => Some(today),
            Some(run) => Some(run.first),
            None => None,
        };
        Self { to_make_up, next_day }
    }

    /// The days to make up, if the next day is the first of them and not today.
    pub(crate) fn make_up_next(self) -> Option<DaysToMakeUp> {
        self.to_make_up.filter(|run| Some(run.first) == self.next_day)
    }
}

impl DaysToMakeUp {
    /// The latest run of uncrossed days before today. It must follow a crossed day, and fit in the
    /// daily tab's week. Neither today nor a day of the run may have been given up, since no streak
    /// could then reach across.
    fn find(days: &BTreeMap<Date, Day>, today: Date) -> Option<Self> {
        let was_crossed = |date: &Date| days.get(date).is_some_and(Day::was_crossed);
        let was_given_up = |date: &Date| days.get(date).is_some_and(|day| !day.was_crossed());

        let earlier_dates = today.series((-1).day()).skip(1).take(MOST_DAYS_TO_MAKE_UP);
        let latest_first: Vec<Date> =
            earlier_dates.skip_while(was_crossed).take_while(|date| !was_crossed(date)).collect();
        let first = *latest_first.last()?;
        let last = *latest_first.first()?;

        let follows_crossed_day = was_crossed(&first.yesterday().ok()?);
        if !follows_crossed_day || was_given_up(&today) || latest_first.iter().any(was_given_up) {
            return None;
        }
        let days_on_both_sides = days_joined_by(days, first..=last, today);
        let streak = days_on_both_sides + latest_first.len();
        Some(Self { first, last, days_on_both_sides, streak })
    }

    pub(crate) fn contains(self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::profile::tests::days_from;

    /// Each row ends with today, which is the 9th. A run is its first day, its last and its streak.
    #[test]
    fn missed_days_come_before_today_only_if_yesterday_is_one_of_them() {
        for (spelling, run, next_day) in [
            ("oooooooo.", None, Some(9)),
            ("ooooooooo", None, None),
            (".........", None, Some(9)),
            ("ooooooo..", Some((8, 8, 8)), Some(8)),
            ("ooooooo.o", Some((8, 8, 9)), Some(8)),
            ("x.oooo...", Some((7, 8, 6)), Some(7)),
            ("oooo..oo.", Some((5, 6, 8)), Some(9)),
            ("oooo..ooo", Some((5, 6, 9)), Some(5)),
            // Only the latest of two runs is offered.
            ("ooo.oo.o.", Some((7, 7, 4)), Some(9)),
            // The longest run that fits, and two that reach a day too far back.
            ("oo.......", Some((3, 8, 8)), Some(3)),
            ("o........", None, Some(9)),
            ("o..ooooo.", None, Some(9)),
            // No streak comes before the run.
            ("......oo.", None, Some(9)),
            // A day was given up.
            ("ooooo.x..", None, Some(9)),
            ("ooooox.o.", None, Some(9)),
            ("ooooooo.x", None, None),
            ("ooooo.oox", None, None),
        ] {
            let agenda = Agenda::of(&days_from(date(2027, 3, 1), spelling), date(2027, 3, 9));
            let found = agenda.to_make_up.map(|run| (run.first.day(), run.last.day(), run.streak));
            assert_eq!(found, run, "{spelling}");
            assert_eq!(agenda.next_day.map(Date::day), next_day, "{spelling}");
        }
    }

    #[test]
    fn a_day_after_today_adds_nothing_to_the_promised_streak() {
        let agenda = Agenda::of(&days_from(date(2027, 3, 1), "o.oo"), date(2027, 3, 3));
        assert_eq!(agenda.to_make_up.unwrap().streak, 3);
    }
}
