//! The next day and its streaks, for every history of nine days. A history is spelled from 1 March on,
//! and today is the 9th: `o` is crossed, `x` is given up, and `.` is neither.

use super::*;

const FIRST: Date = date(2027, 3, 1);
const NINTH: Date = date(2027, 3, 9);

/// One history, with what the game makes of it. Days are known by their number in March.
struct History {
    spelling: String,
    records: Records,
    agenda: Agenda,
}

impl History {
    fn of(spelling: &str) -> Self {
        let records = days_from(FIRST, spelling);
        Self { spelling: spelling.to_owned(), agenda: Agenda::of(&records, NINTH), records }
    }

    /// All 19,683 of them.
    fn all() -> impl Iterator<Item = Self> {
        (0..3_usize.pow(9)).map(|number| {
            let letter = |place: u32| ['o', 'x', '.'][number / 3_usize.pow(place) % 3];
            Self::of(&(0..9).map(letter).collect::<String>())
        })
    }

    fn after_crossing(&self, days: &[i8]) -> Self {
        let letter = |(day, letter): (i8, char)| if days.contains(&day) { 'o' } else { letter };
        Self::of(&(1..).zip(self.spelling.chars()).map(letter).collect::<String>())
    }

    /// The days that the tab marks as days to make up.
    fn marked(&self) -> Vec<i8> {
        (1..=9).filter(|day| self.agenda.is_to_make_up(date(2027, 3, *day))).collect()
    }

    /// The days that Enter alone opens, in order, if each is crossed.
    fn next_days(&self) -> Vec<i8> {
        let Some(next) = self.agenda.next_day.map(Date::day) else { return Vec::new() };
        assert!(!self.records.day_is_over(date(2027, 3, next)), "{}", self.spelling);
        [vec![next], self.after_crossing(&[next]).next_days()].concat()
    }

    fn promised_streak(&self) -> Option<usize> {
        self.agenda.to_make_up.as_ref().map(|days| days.streak)
    }

    fn current_streak(&self) -> usize {
        DailyFigures::of(&self.records, NINTH).current_streak_days()
    }

    fn at_stake(&self, day: i8) -> usize {
        self.agenda.streak_at_stake(&self.records, date(2027, 3, day))
    }
}

#[test]
fn each_example_has_its_days_to_make_up_their_streak_its_next_days_and_what_today_is_worth() {
    let examples: [(&str, &[i8], _, &[i8], _); 12] = [
        ("oooooooo.", &[], None, &[9], Some(9)),
        ("oooooo...", &[7, 8], Some(8), &[7, 8, 9], Some(9)),
        ("oooo.oo..", &[5, 8], Some(8), &[5, 8, 9], Some(9)),
        ("oooo..oo.", &[5, 6], Some(8), &[9, 5, 6], Some(9)),
        ("ooooooo.o", &[8], Some(9), &[8], None),
        ("ooox.o...", &[7, 8], Some(3), &[7, 8, 9], Some(4)),
        ("o..o.ooo.", &[5], Some(5), &[9, 5], Some(6)),
        ("o........", &[], None, &[9], Some(1)),
        ("ooooooo.x", &[], None, &[], None),
        // The longest gap that fits in the week, one with no streak before it, and one behind a day that
        // was given up.
        ("oo.......", &[3, 4, 5, 6, 7, 8], Some(8), &[3, 4, 5, 6, 7, 8, 9], Some(9)),
        ("......oo.", &[], None, &[9], Some(3)),
        ("oooo.xoo.", &[], None, &[9], Some(3)),
    ];
    for (spelling, marked, streak, next_days, at_stake) in examples {
        let history = History::of(spelling);
        assert_eq!(history.marked(), marked, "{spelling}");
        assert_eq!(history.promised_streak(), streak, "{spelling}");
        assert_eq!(history.next_days(), next_days, "{spelling}");
        assert_eq!(spelling.ends_with('.').then(|| history.at_stake(9)), at_stake, "{spelling}");
    }
}

#[test]
fn in_every_history_the_next_days_are_exactly_the_marked_days_and_today() {
    for history in History::all() {
        let mut expected = history.marked();
        expected.extend(history.spelling.ends_with('.').then_some(9));
        let mut next_days = history.next_days();
        next_days.sort_unstable();
        assert_eq!(next_days, expected, "{}", history.spelling);
    }
}

#[test]
fn in_every_history_crossing_the_marked_days_gives_the_promised_streak() {
    for history in History::all() {
        let marked = history.marked();
        let streak = (!marked.is_empty()).then(|| history.after_crossing(&marked).current_streak());
        assert_eq!(history.promised_streak(), streak, "{}", history.spelling);
    }
}

#[test]
fn in_every_history_giving_up_any_next_day_misses_the_streak_that_all_of_them_make() {
    for history in History::all() {
        let next_days = history.next_days();
        let streak = history.after_crossing(&next_days).current_streak();
        for day in next_days {
            assert_eq!(history.at_stake(day), streak, "day {day} of {}", history.spelling);
        }
    }
}

#[test]
fn in_every_history_crossing_one_next_day_changes_no_other_mark() {
    for history in History::all() {
        for day in history.next_days() {
            let mut others = history.marked();
            others.retain(|marked| *marked != day);
            let after = history.after_crossing(&[day]);
            assert_eq!(after.marked(), others, "day {day} of {}", history.spelling);
        }
    }
}

#[test]
fn giving_up_any_other_day_misses_the_streak_through_that_day() {
    for (spelling, day, streak) in [
        ("o.oxoooo.", 2, 3),
        ("o.ooo.oo.", 2, 9),
        ("..oooooo.", 1, 1),
        ("ooooooo.x", 8, 8),
        ("ooooo.o.x", 8, 2),
        // Tomorrow can be begun from a friend's code.
        ("oooooooo.", 10, 10),
    ] {
        assert_eq!(History::of(spelling).at_stake(day), streak, "{spelling}");
    }
}

#[test]
fn a_crossed_day_after_today_adds_to_no_streak() {
    let history = History::of("ooooooo.oo");
    assert_eq!((history.promised_streak(), history.at_stake(8)), (Some(9), 9));
}
