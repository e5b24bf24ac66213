//! The daily tab: the last seven days, the current streak, and buttons for today and the calendar.

use egui::{Ui, Vec2, vec2};

use super::days::{self, DayLook, DayStyle, WEEKDAY_HEIGHT};
use super::{Screen, figures};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, GameAction, ViewAction};
use crate::window::state::summary;
use crate::window::state::view::SidePage;
use crate::window::theme::{GAP, MAIN_BUTTON_WIDTH};
use crate::window::widgets::Button;

const DAY_WIDTH: f32 = 43.0;
const BUTTON_GAP: f32 = 8.0;

/// The week, the streak and the two buttons stand side by side, and are all as tall as the buttons.
pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let height = 2.0 * screen.sizes.control_height + BUTTON_GAP;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| show_week(ui, screen, vec2(DAY_WIDTH, height - WEEKDAY_HEIGHT)));
        let streak_width = ui.available_width() - MAIN_BUTTON_WIDTH - GAP;
        ui.vertical(|ui| {
            ui.set_width(streak_width);
            // The figure stands level with the days, below the weekdays.
            ui.add_space(WEEKDAY_HEIGHT + screen.sizes.spacing);
            figures::show(ui, screen, summary::streak_on_tab(screen.state));
        });
        ui.vertical(|ui| show_buttons(ui, screen));
    });
}

fn show_week(ui: &mut Ui, screen: &mut Screen<'_>, day_size: Vec2) {
    let dates = screen.state.last_seven_days();
    let day_to_make_up = screen.state.day_to_make_up().map(|missed| missed.date);

    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.horizontal(|ui| {
        for date in &dates {
            days::show_weekday(ui, screen, date.weekday(), day_size.x);
        }
    });
    ui.horizontal(|ui| {
        for &date in &dates {
            let look =
                if Some(date) == day_to_make_up { DayLook::ToMakeUp } else { DayLook::Usual };
            days::show_day(ui, screen, date, DayStyle { size: day_size, look }, true);
        }
    });
}

fn show_buttons(ui: &mut Ui, screen: &mut Screen<'_>) {
    let state = screen.state;
    ui.spacing_mut().item_spacing.y = BUTTON_GAP;
    let today = Button::primary(summary::todays_button(state)).min_width(MAIN_BUTTON_WIDTH);
    let today = screen.button(ui, today, Action::Game(GameAction::OpenDay(state.today())));
    screen.focus.offer(FocusTarget::Page, &today);

    let calendar = Button::secondary(screen.words.calendar).min_width(MAIN_BUTTON_WIDTH);
    screen.button(ui, calendar, Action::View(ViewAction::TogglePage(SidePage::Calendar)));
}
