//! What stands in the sky above each tab of the start screen: a heading, and a rule.

use super::summary::sentences;
use super::{State, next_day};
use crate::play::StartTab;

/// The heading of a tab. That of the daily tab speaks of the next day.
pub(crate) fn heading(state: &State, tab: StartTab) -> String {
    let words = state.words();
    match tab {
        StartTab::Classic => words.welcome.to_owned(),
        StartTab::Daily => next_day::heading(state),
        StartTab::Magpie => words.magpie_heading.to_owned(),
        StartTab::Relay => words.relay_heading.to_owned(),
        StartTab::Code => words.code_heading.to_owned(),
    }
}

/// The line under a tab's heading.
pub(crate) fn rule(state: &State, tab: StartTab) -> String {
    let words = state.words();
    let is_making_up = tab == StartTab::Daily && state.agenda.make_up_next().is_some();
    if !is_making_up {
        (words.tab_rule)(tab).to_owned()
    } else if state.profile.records.day_is_over(state.today) {
        words.make_up_rule.to_owned()
    } else {
        sentences([words.make_up_rule.to_owned(), words.to_play_today_first.to_owned()])
    }
}
