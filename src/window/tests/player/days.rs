//! Daily bridges: a save that has some, and the buttons that open them.

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::Node;
use jiff::ToSpan as _;
use jiff::civil::{Date, date};
use serde_json::json;

use super::{Player, name};
use crate::play::StartTab;
use crate::profile::tests::wrong_first_step;
use crate::rules::daily_bridge;

/// Today, unless a test sets another date.
pub(crate) const CHRISTMAS: Date = december(25);
/// The moves that cross the daily bridge of [`CHRISTMAS`].
pub(crate) const CHRISTMAS_PATH: &str = "DUUDDDUDUUUD";

/// A day in the month of [`CHRISTMAS`].
pub(crate) const fn december(day: i8) -> Date {
    date(2026, 12, day)
}

/// The moves that cross the daily bridge of this date.
pub(crate) fn path_on(date: Date) -> String {
    daily_bridge(date).to_string()
}

/// What a save holds for one date.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Day {
    /// Crossed at the second attempt, with no slip.
    Perfect,
    /// Crossed at the third attempt, after one slip.
    Crossed,
    GivenUp,
    /// Left after two safe steps.
    InProgress,
    Unplayed,
}

impl Player {
    /// A player whose save has these days, one after another from `first` on.
    pub(crate) fn with_days(first: Date, days: &[Day], flags: &[&str]) -> Self {
        let mut save = json!({"version": 5, "days": {}, "waiting": {}});
        for (date, day) in first.series(1.day()).zip(days) {
            let path = path_on(date);
            let fall = wrong_first_step(date);
            let finished = |outcome, moves| ("days", json!({"outcome": outcome, "moves": moves}));
            let (section, entry) = match day {
                Day::Perfect => finished("perfect", format!("{fall}R{path}")),
                Day::Crossed => finished("crossed", format!("{fall}R{fall}R{path}")),
                Day::GivenUp => finished("given_up", format!("{fall}Q")),
                Day::InProgress => ("waiting", json!({"moves": path[..2]})),
                Day::Unplayed => continue,
            };
            save[section][date.to_string()] = entry;
        }
        Self::with_save(&save.to_string(), flags)
    }

    /// Presses Enter on the daily tab. With no day to make up first, that opens today's bridge.
    pub(crate) fn open_today(&mut self) -> &mut Self {
        self.open_tab(StartTab::Daily).press(Key::Enter)
    }

    /// Clicks a day on the daily tab or in the calendar, whichever is open.
    #[track_caller]
    pub(crate) fn open_day(&mut self, date: Date) -> &mut Self {
        self.click_at(self.day_button(date).rect().center())
    }

    /// Gives up a daily bridge from its fall dialog.
    #[track_caller]
    pub(crate) fn give_up_day(&mut self) -> &mut Self {
        let give_up = self.words().give_up;
        self.play("Q").click(give_up)
    }

    #[track_caller]
    pub(crate) fn day_button(&self, date: Date) -> Node<'_> {
        let words = self.words();
        let is_this_year = date.year() == self.state().today().year();
        let written = if is_this_year { (words.day)(date) } else { (words.day_with_year)(date) };
        let prefix = format!("{written}: ");
        let mut buttons = self.nodes_with_role(Role::Button).into_iter();
        let Some(button) = buttons.find(|button| name(button).starts_with(&prefix)) else {
            panic!("no button for {date} among {:#?}", self.names());
        };
        button
    }

    /// The status in the name of a day's button, such as `In progress`.
    #[track_caller]
    pub(crate) fn day_status(&self, date: Date) -> String {
        let name = name(&self.day_button(date));
        let (_date, rest) = name.split_once(": ").unwrap();
        let (status, _weekday) = rest.split_once(", ").unwrap();
        status.to_owned()
    }

    #[track_caller]
    pub(crate) fn assert_focus_is_on_day(&self, date: Date) {
        assert_eq!(self.focused(), name(&self.day_button(date)));
    }
}
