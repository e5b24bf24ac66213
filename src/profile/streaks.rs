//! The streaks and the counts of the daily bridges. They are derived from the days, and never
//! saved.

use jiff::ToSpan as _;
use jiff::civil::Date;

use super::{DayOutcome, Records};

/// Days with more slips than this are counted together with those that have this many.
pub(crate) const MOST_SLIPS_COUNTED: usize = 3;

/// The figures beside the calendar. Dates after today count in none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DailyFigures {
    /// The streak that ends today, or that ends yesterday while today's game is still to be
    /// finished.
    pub(crate) current_streak: Option<Streak>,
    /// The number of days in the longest streak.
    pub(crate) longest_streak: usize,
    pub(crate) crossed_days: usize,
    pub(crate) perfect_days: usize,
    /// How many of the crossed days had 0, 1, 2, and 3 or more slips.
    pub(crate) days_by_slips: [usize; MOST_SLIPS_COUNTED + 1],
}

/// A run of consecutive dates that were all crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streak {
    first: Date,
    last: Date,
    pub(crate) days: usize,
}

impl Streak {
    pub(crate) fn contains(self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }
}

impl DailyFigures {
    /// This goes through every day, so keep the result until the days or the date change.
    pub(crate) fn of(records: &Records, today: Date) -> Self {
        let mut figures = Self::default();
        let mut latest_streak: Option<Streak> = None;
        for (&date, day) in records.days.range(..=today).filter(|(_, day)| day.was_crossed()) {
            let streak = match latest_streak {
                Some(streak) if streak.last.tomorrow().ok() == Some(date) => {
                    Streak { last: date, days: streak.days + 1, ..streak }
                }
                _ => Streak { first: date, last: date, days: 1 },
            };
            latest_streak = Some(streak);
            figures.longest_streak = figures.longest_streak.max(streak.days);
            figures.crossed_days += 1;
            if day.outcome == DayOutcome::Perfect {
                figures.perfect_days += 1;
            }
            if let Some(slips) = day.slips() {
                figures.days_by_slips[slips.min(MOST_SLIPS_COUNTED)] += 1;
            }
        }

        let current_end =
            if records.day_is_over(today) { Some(today) } else { today.yesterday().ok() };
        figures.current_streak = latest_streak.filter(|streak| Some(streak.last) == current_end);
        figures
    }

    pub(crate) fn current_streak_days(self) -> usize {
        self.current_streak.map_or(0, |streak| streak.days)
    }
}

/// The number of perfect days in a row that `date` is one of. Dates after today do not count.
pub(crate) fn perfect_days_through(records: &Records, date: Date, today: Date) -> usize {
    run_through(date, |day| day <= today && records.outcome_on(day) == Some(DayOutcome::Perfect))
}

/// The length of the run of consecutive dates that `date` is part of. It is 0 if `date` does not count.
pub(super) fn run_through(date: Date, counts: impl Fn(Date) -> bool) -> usize {
    if !counts(date) {
        return 0;
    }
    let days_before = date.series((-1).day()).skip(1).take_while(|day| counts(*day)).count();
    let days_after = date.series(1.day()).skip(1).take_while(|day| counts(*day)).count();
    days_before + 1 + days_after
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;
    use crate::play::{Mode, Round};
    use crate::profile::Day;
    use crate::profile::tests::days_from;
    use crate::rules::Game;

    #[test]
    fn a_streak_runs_on_across_the_end_of_a_month_and_of_a_year_and_through_29_february() {
        for (first, today) in [
            (date(2027, 4, 29), date(2027, 5, 2)),
            (date(2026, 12, 30), date(2027, 1, 2)),
            (date(2027, 2, 27), date(2027, 3, 2)),
            (date(2028, 2, 27), date(2028, 3, 1)),
        ] {
            let figures = DailyFigures::of(&days_from(first, "o*oo"), today);
            assert_eq!(figures.current_streak, Some(Streak { first, last: today, days: 4 }));
        }
    }

    #[test]
    fn a_missed_29_february_breaks_a_streak() {
        let figures = DailyFigures::of(&days_from(date(2028, 2, 27), "oo.o"), date(2028, 3, 1));
        assert_eq!((figures.current_streak_days(), figures.longest_streak), (1, 2));
    }

    #[test]
    fn the_current_streak_waits_for_today_but_ends_if_today_is_given_up_or_yesterday_was_missed() {
        for (spelling, current) in [("ooo", 3), ("oo.", 2), ("oox", 0), ("o..", 0), ("ox.", 0)] {
            let figures =
                DailyFigures::of(&days_from(date(2027, 3, 1), spelling), date(2027, 3, 3));
            assert_eq!(figures.current_streak_days(), current, "{spelling}");
        }
    }

    /// The day is the third, and today is the fifth.
    #[test]
    fn a_perfect_run_reaches_to_both_sides_of_its_day_but_not_past_today() {
        for (spelling, run) in
            [("*****", 5), ("o***.", 3), ("*x*o*", 1), ("*.*****", 3), ("**o**", 0)]
        {
            let records = days_from(date(2027, 3, 1), spelling);
            let found = perfect_days_through(&records, date(2027, 3, 3), date(2027, 3, 5));
            assert_eq!(found, run, "{spelling}");
        }
        let up_to_tomorrow = days_from(date(2027, 3, 1), "***");
        assert_eq!(perfect_days_through(&up_to_tomorrow, date(2027, 3, 3), date(2027, 3, 2)), 0);
    }

    #[test]
    fn crossed_days_are_counted_by_their_slips_where_those_are_known() {
        // From an old save: a perfect day had no slip, but a crossed one may have had any number.
        let mut records = days_from(date(2027, 3, 1), "*ox");
        let mut add = |day: i8, outcome: DayOutcome, moves: &str, mode: fn(Date) -> Mode| {
            let date = date(2027, 3, day);
            let result = Some(Round::new(Game::after("UDD", moves), mode(date)));
            records.replace_day(date, Day { outcome, result });
        };
        add(4, DayOutcome::Crossed, "UDD", Mode::Daily);
        add(5, DayOutcome::Crossed, "DRDRUDD", Mode::Daily);
        add(6, DayOutcome::Crossed, "DRDRDRDRUDD", Mode::Daily);
        add(7, DayOutcome::Crossed, "DRDRDRDRDRUDD", Mode::Daily);
        // These three are in no bar: given up, practice's moves, and tomorrow.
        add(8, DayOutcome::GivenUp, "DRDRDQ", Mode::Daily);
        add(9, DayOutcome::Crossed, "DRDRDRUDD", |date| Mode::Daily(date).for_practice());
        add(10, DayOutcome::Crossed, "DRDRDRUDD", Mode::Daily);

        assert_eq!(DailyFigures::of(&records, date(2027, 3, 9)).days_by_slips, [2, 1, 0, 2]);
    }

    proptest! {
        #![proptest_config(crate::rules::proptest_config())]

        /// `past` ends with today.
        #[test]
        fn the_figures_match_a_plain_count_of_the_days_up_to_today(
            start in 0..1500_i64,
            past in "(o|o|o|o|\\*|\\*|x|\\.){1,80}",
            future in "[o*x.]{0,5}",
        ) {
            let first = date(2026, 1, 1) + start.days();
            let today = first.series(1.day()).nth(past.len() - 1).unwrap();
            let figures = DailyFigures::of(&days_from(first, &(past.clone() + &future)), today);

            let up_to_the_streaks_end = past.strip_suffix('.').unwrap_or(&past);
            let runs: Vec<usize> = up_to_the_streaks_end.split(['x', '.']).map(str::len).collect();
            prop_assert_eq!(Some(&figures.current_streak_days()), runs.last());
            prop_assert_eq!(Some(&figures.longest_streak), runs.iter().max());
            prop_assert_eq!(figures.crossed_days, past.matches(['o', '*']).count());
            prop_assert_eq!(figures.perfect_days, past.matches('*').count());
        }
    }
}
