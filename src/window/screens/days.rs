//! The day's tab: a button for each of the last two weeks' bridges, and one for today's.

use egui::{Sides, Ui};
use jiff::civil::Date;

use super::{Screen, statuses};
use crate::play::Offer;
use crate::play::RecordStatus::{Crossed, GivenUp, InProgress, Perfect, Unplayed};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, FormAction};
use crate::window::state::summary;
use crate::window::theme::MAIN_BUTTON_WIDTH;
use crate::window::widgets::Button;

/// How many older days have room beside the two weeks.
const OLDER_DAYS: usize = 4;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let state = screen.state;
    let words = screen.words;
    let mut dates: Vec<Date> = state.recent_days().collect();
    // The latest days that still wait from before the two weeks stay within reach.
    let oldest = dates.last().copied().unwrap_or_default();
    dates.extend(
        state
            .profile()
            .unfinished_days
            .range(..oldest)
            .rev()
            .take(OLDER_DAYS)
            .map(|(date, _)| date),
    );
    statuses::row(ui, dates.into_iter().rev(), |ui, date| {
        let status = state.profile().status_on(date);
        let name = summary::day(state, date);
        let button = Button::small("").symbol_for(&name);
        let day = screen.button(
            ui,
            button.min_size(ui.available_size()),
            Action::Form(FormAction::OpenDay(date)),
        );
        statuses::paint(ui, &day, status, date.day());
        (day, name)
    });

    let label = match state.profile().records.days.get(&state.today()) {
        Some(day) if day.result.is_some() => words.see_result,
        Some(_) => (words.offer)(Offer::Practise),
        None if state.profile().status_on(state.today()) == InProgress => words.carry_on,
        None => words.start,
    };
    Sides::new().height(screen.sizes.control_height).show(
        ui,
        |ui| statuses::legend(ui, words, &[Perfect, Crossed, GivenUp, InProgress, Unplayed]),
        |ui| {
            let main = Button::primary(label).min_width(MAIN_BUTTON_WIDTH);
            let main = screen.button(ui, main, Action::Form(FormAction::OpenDay(state.today())));
            screen.focus.offer(FocusTarget::Page, &main);
        },
    );
}
