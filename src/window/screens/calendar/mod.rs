//! The calendar page: one month of daily bridges, and beside it the streaks and the counts.

mod month;
mod progress;

use egui::{Id, Ui};

use super::Screen;
use super::side_page::PageFrame;
use crate::window::state::calendar::DAYS_PER_WEEK;
use crate::window::state::view::SidePage;
use crate::window::theme::GAP;

/// The month's share of the page's width. The figures have the rest.
const MONTH_SHARE: f32 = 0.6;
/// In a narrow page the figures keep this much, which holds two streaks of thousands of days.
const LEAST_FIGURES_WIDTH: f32 = 225.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let frame = PageFrame {
        page: SidePage::Calendar,
        title: screen.words.calendar,
        title_row: progress::show_in_title_row,
        contents_id: Id::unique("calendar"),
    };
    frame.show(ui, screen, |ui, screen| {
        let size = ui.available_size().floor();
        let gap = GAP + screen.sizes.spacing;
        let month_width = (MONTH_SHARE * size.x).min(size.x - gap - LEAST_FIGURES_WIDTH);
        let day_width = (month_width / DAYS_PER_WEEK as f32).floor();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = gap;
            ui.vertical(|ui| {
                ui.set_width(day_width * DAYS_PER_WEEK as f32);
                ui.set_height(size.y);
                month::show(ui, screen, day_width);
            });
            ui.vertical(|ui| {
                ui.set_height(size.y);
                progress::show(ui, screen);
            });
        });
    });
}
