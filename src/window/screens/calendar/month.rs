//! The calendar's month: its name, the buttons that turn it, and its days.

use egui::{Label, Response, Ui, Vec2, vec2};
use jiff::civil::Date;

use crate::window::input::{FocusTarget, FocusedControl};
use crate::window::screens::Screen;
use crate::window::screens::days::{self, DayLook, DayStyle};
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::calendar::{CalendarStep, DAYS_PER_WEEK};
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, QUIET_BUTTON_HEIGHT};
use crate::window::widgets::{Button, row};

const ARROW_BUTTON_WIDTH: f32 = 40.0;
const TODAY_BUTTON_WIDTH: f32 = 68.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, day_width: f32) {
    row(ui, QUIET_BUTTON_HEIGHT, |ui| show_heading(ui, screen));
    ui.add_space(screen.sizes.spacing / 2.0);
    show_days(ui, screen, day_width);
}

/// The month's name between the buttons for the previous month and the next, and then "Today".
fn show_heading(ui: &mut Ui, screen: &mut Screen<'_>) {
    let words = screen.words;
    let arrow = |symbol: &'static str, name: &'static str| {
        Button::small(symbol).symbol_for(name).min_width(ARROW_BUTTON_WIDTH)
    };
    ui.spacing_mut().item_spacing.x = 0.0;

    let previous = arrow("‹", words.previous_month);
    let previous = show_turn_button(ui, screen, previous, CalendarStep::PreviousMonth);
    let name = Font::Title.text((words.month)(screen.state.selected_day()));
    let name_width = ui.available_width() - ARROW_BUTTON_WIDTH - GAP - TODAY_BUTTON_WIDTH;
    ui.add_sized([name_width, QUIET_BUTTON_HEIGHT], Label::new(name));
    let next = show_turn_button(ui, screen, arrow("›", words.next_month), CalendarStep::NextMonth);
    ui.add_space(GAP);
    let today = Button::small(words.go_to_today).min_width(TODAY_BUTTON_WIDTH);
    let today = show_turn_button(ui, screen, today, CalendarStep::Today);

    // If the focus fell to a day, one Enter too many would open that day.
    if screen.focus.was_dropped_by(&previous) || screen.focus.was_dropped_by(&next) {
        today.request_focus();
    }
}

fn show_turn_button(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    button: Button<'_>,
    step: CalendarStep,
) -> Response {
    let has_month = screen.state.day_after_step(step).is_some();
    let turn = Action::View(ViewAction::TurnMonth(step));
    ui.add_enabled_ui(has_month, |ui| screen.button(ui, button, turn)).inner
}

/// The weekdays and the days, which fill the height that is left.
fn show_days(ui: &mut Ui, screen: &mut Screen<'_>, day_width: f32) {
    let dates = screen.state.days_on_page();
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.horizontal(|ui| {
        for date in dates.iter().take(DAYS_PER_WEEK) {
            days::show_weekday(ui, screen, date.weekday(), day_width);
        }
    });

    let weeks = dates.chunks(DAYS_PER_WEEK);
    let size = vec2(day_width, (ui.available_height() / weeks.len() as f32).floor());
    let is_full_month = screen.state.month_progress().is_full;
    let look_in_month = if is_full_month { DayLook::InFullMonth } else { DayLook::Usual };
    for week in weeks {
        ui.horizontal(|ui| {
            for &date in week {
                let is_in_month = date.month() == screen.state.selected_day().month();
                let look = if is_in_month { look_in_month } else { DayLook::InOtherMonth };
                show_day(ui, screen, date, DayStyle { size, look });
            }
        });
    }
}

/// Only the selected day is a Tab stop.
fn show_day(ui: &mut Ui, screen: &mut Screen<'_>, date: Date, style: DayStyle) {
    let is_selected = date == screen.state.selected_day();
    let day = days::show_day(ui, screen, date, style, is_selected);
    if is_selected {
        screen.focus.offer(FocusTarget::Page, &day);
        if day.has_focus() {
            screen.focus.control = FocusedControl::CalendarDay;
        }
    }
}
