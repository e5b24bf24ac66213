//! The daily tab: the last seven days, the current streak, and buttons for the next day and the calendar.

use egui::{Ui, Vec2, vec2};

use super::days::{self, DayLook, DayStyle, WEEKDAY_HEIGHT};
use super::{Screen, figures};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, FormAction, ViewAction};
use crate::window::state::next_day;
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
            figures::show(ui, screen, next_day::streak_on_tab(screen.state));
        });
        ui.vertical(|ui| show_buttons(ui, screen));
    });
}

fn show_week(ui: &mut Ui, screen: &mut Screen<'_>, day_size: Vec2) {
    let dates = screen.state.last_seven_days();

    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.horizontal(|ui| {
        for date in &dates {
            days::show_weekday(ui, screen, date.weekday(), day_size.x);
        }
    });
    ui.horizontal(|ui| {
        for &date in &dates {
            let style = DayStyle { size: day_size, look: DayLook::Usual };
            days::show_day(ui, screen, date, style, true);
        }
    });
}

fn show_buttons(ui: &mut Ui, screen: &mut Screen<'_>) {
    let state = screen.state;
    ui.spacing_mut().item_spacing.y = BUTTON_GAP;
    let label = next_day::button_on_tab(state);
    let open = Button::primary(&label).min_width(MAIN_BUTTON_WIDTH);
    let open = screen.button(ui, open, Action::Form(FormAction::Start));
    screen.focus.offer(FocusTarget::Page, &open);

    let calendar = Button::secondary(screen.words.calendar).min_width(MAIN_BUTTON_WIDTH);
    screen.button(ui, calendar, Action::View(ViewAction::TogglePage(SidePage::Calendar)));
}
