//! The calendar page: one month of daily bridges, and beside it the streaks and the counts.

use egui::{Align2, Aligned, Frame, Grid, Label, Margin, Stroke, Ui, Vec2, vec2};
use jiff::civil::{Date, Weekday};

use super::days::{self, DAYS_PER_WEEK, DayStyle};
use super::{Screen, figures, side_page, statuses};
use crate::play::RecordStatus::{Crossed, GivenUp, InProgress, Perfect};
use crate::window::board::{Look, Portrait};
use crate::window::input::{FocusTarget, FocusedControl};
use crate::window::state::action::{Action, GameAction, ViewAction};
use crate::window::state::calendar::{CalendarStep, days_of_month};
use crate::window::state::summary;
use crate::window::state::view::SidePage;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP, QUIET_BUTTON_HEIGHT};
use crate::window::widgets::{Button, centered, row};

/// The month's share of the page's width. The figures have the rest.
const MONTH_SHARE: f32 = 0.6;
const ARROW_BUTTON_WIDTH: f32 = 40.0;
/// In a lower box, the walker stands beside the month's message and not above it.
const LOWEST_STACKED_MESSAGE: f32 = 140.0;
/// The room under the walker for two lines of that message.
const MESSAGE_HEIGHT: f32 = 48.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    side_page::show(ui, screen, SidePage::Calendar, screen.words.calendar, |ui, screen| {
        let size = ui.available_size().floor();
        let day_width = (MONTH_SHARE * size.x / DAYS_PER_WEEK as f32).floor();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP + screen.sizes.spacing;
            ui.vertical(|ui| {
                ui.set_width(day_width * DAYS_PER_WEEK as f32);
                ui.set_height(size.y);
                row(ui, QUIET_BUTTON_HEIGHT, |ui| show_month_heading(ui, screen));
                ui.add_space(screen.sizes.spacing / 2.0);
                show_month(ui, screen, day_width);
            });
            ui.vertical(|ui| {
                ui.set_height(size.y);
                show_summary(ui, screen);
            });
        });
    });
}

/// The month's name, between the buttons for the previous month and the next.
fn show_month_heading(ui: &mut Ui, screen: &mut Screen<'_>) {
    let words = screen.words;
    ui.spacing_mut().item_spacing.x = 0.0;
    show_month_button(ui, screen, "‹", words.previous_month, CalendarStep::PreviousMonth);
    let name = Font::Title.text((words.month)(screen.state.selected_day()));
    ui.add_sized(
        [ui.available_width() - ARROW_BUTTON_WIDTH, QUIET_BUTTON_HEIGHT],
        Label::new(name),
    );
    show_month_button(ui, screen, "›", words.next_month, CalendarStep::NextMonth);
}

fn show_month_button(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    arrow: &str,
    name: &str,
    step: CalendarStep,
) {
    let has_month = screen.state.day_after_step(step).is_some();
    ui.add_enabled_ui(has_month, |ui| {
        let button = Button::small(arrow).symbol_for(name).min_width(ARROW_BUTTON_WIDTH);
        screen.button(ui, button, Action::View(ViewAction::TurnMonth(step)));
    });
}

/// The weekdays and the days, which fill the height that is left. Only the selected day is a Tab
/// stop.
fn show_month(ui: &mut Ui, screen: &mut Screen<'_>, day_width: f32) {
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    ui.horizontal(|ui| {
        for weekday in Weekday::Sunday.cycle_forward().take(DAYS_PER_WEEK) {
            days::show_weekday(ui, screen, weekday, day_width);
        }
    });

    let selected = screen.state.selected_day();
    let places = places_in_month(selected);
    let weeks = places.chunks(DAYS_PER_WEEK);
    let day_height = (ui.available_height() / weeks.len() as f32).floor();
    let is_full_month = screen.state.month_progress().is_full();
    let style = DayStyle { size: vec2(day_width, day_height), is_full_month };
    for week in weeks {
        ui.horizontal(|ui| {
            for &place in week {
                match place {
                    None => ui.add_space(day_width),
                    Some(date) if date == selected => show_selected_day(ui, screen, date, style),
                    Some(date) => {
                        days::show_day(ui, screen, date, style, false);
                    }
                }
            }
        });
    }
}

fn show_selected_day(ui: &mut Ui, screen: &mut Screen<'_>, date: Date, style: DayStyle) {
    let day = days::show_day(ui, screen, date, style, true);
    screen.focus.offer(FocusTarget::Page, &day);
    if day.has_focus() {
        screen.focus.control = FocusedControl::CalendarDay;
    }
}

/// The month of `date` from its first Sunday on, with `None` for the places before its first day.
fn places_in_month(date: Date) -> Vec<Option<Date>> {
    let empty_places = days::column_of(date.first_of_month().weekday());
    let mut places = vec![None; empty_places];
    places.extend(days_of_month(date).map(Some));
    places
}

/// The four figures, the legend of the marks, and the month's message in the height that is left.
fn show_summary(ui: &mut Ui, screen: &mut Screen<'_>) {
    ui.spacing_mut().item_spacing = vec2(GAP / 2.0, screen.sizes.spacing);
    let [current_streak, longest_streak, crossed, perfect] = summary::daily_figures(screen.state);
    figures::inset_box(ui, screen, |ui| {
        figures::show_row(ui, screen, [current_streak, longest_streak]);
        figures::show_row(ui, screen, [crossed, perfect]);
    });
    centered(ui, |ui| {
        Grid::new("legend").spacing([GAP, 0.0]).show(ui, |ui| {
            for pair in [[Perfect, Crossed], [GivenUp, InProgress]] {
                for status in pair {
                    ui.horizontal(|ui| {
                        ui.set_height(Font::Small.line_height());
                        statuses::legend(ui, screen.words, &[status]);
                    });
                }
                ui.end_row();
            }
        });
    });
    ui.add_space(GAP / 2.0);
    show_message_box(ui, screen);
}

/// The walker, and what the calendar says of the month. For a month with no gap the box is edged
/// with gold.
fn show_message_box(ui: &mut Ui, screen: &mut Screen<'_>) {
    let palette = screen.palette;
    let progress = screen.state.month_progress();
    let mut frame = Frame::new()
        .fill(palette.inset)
        .corner_radius(CONTROL_RADIUS)
        .inner_margin(Margin::symmetric(10, 4));
    let look = if progress.is_full() {
        frame = frame.fill(palette.full_month).stroke(Stroke::new(1.5, palette.gold));
        Look::Crowned
    } else if progress.crossed > 0 {
        Look::Cheering
    } else {
        Look::Calm
    };

    let size = ui.available_size() - frame.total_margin().sum();
    frame.show(ui, |ui| {
        ui.set_min_size(size);
        ui.set_max_size(size);
        if size.y >= LOWEST_STACKED_MESSAGE {
            ui.vertical_centered(|ui| {
                let mut height = size.y - MESSAGE_HEIGHT;
                if screen.state.calendar_is_empty() {
                    height -= screen.sizes.control_height + screen.sizes.spacing;
                }
                ui.add(Portrait { height, look, player: None });
                show_message(ui, screen, Font::Strong);
            });
        } else {
            ui.horizontal_top(|ui| {
                ui.add(Portrait { height: size.y, look, player: None });
                ui.vertical_centered(|ui| {
                    let middle = Aligned::new(Align2::CENTER_CENTER);
                    middle.show(ui, |ui| show_message(ui, screen, Font::Small));
                });
            });
        }
    });
}

/// In an empty calendar, the message is followed by a button for today's bridge.
fn show_message(ui: &mut Ui, screen: &mut Screen<'_>, font: Font) {
    let state = screen.state;
    ui.add(Label::new(font.text(summary::month_message(state))).wrap());
    if state.calendar_is_empty() {
        let button = Button::primary(summary::todays_button(state));
        screen.button(ui, button, Action::Game(GameAction::OpenDay(state.today())));
    }
}
