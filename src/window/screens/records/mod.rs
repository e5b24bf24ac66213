//! The records page: five figures, the chart, the days and the table, each across the whole page.

mod chart;
mod days;
mod table;

use egui::{Frame, Margin, Ui};

use super::{Screen, side_page};
use crate::profile::Records;
use crate::window::state::action::Action;
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};

/// About what everything but the chart needs. The chart gets the rest of the page.
const FIXED_HEIGHT: f32 = 372.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (words, records) = (screen.words, &screen.state.profile().records);
    let reset = if records.is_empty() {
        None
    } else {
        Some((
            words.reset_records,
            Action::View(crate::window::state::action::ViewAction::Ask(
                crate::window::state::view::Confirmation::ResetRecords,
            )),
        ))
    };
    side_page::show(ui, screen, words.records, reset, |ui, screen| {
        if records.is_empty() {
            show_empty(ui, screen);
        } else {
            show_headline(ui, screen, records);
            chart::show(
                ui,
                screen,
                records,
                (screen.regions.page.height() - FIXED_HEIGHT).max(110.0),
            );
        }
        ui.add_space(GAP);
        days::show(ui, screen, records);
        table::show(ui, screen, records);
    });
}

/// The three figures that measure memory come first, in colour.
fn show_headline(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let tile = Frame::new().fill(screen.palette.well).corner_radius(CONTROL_RADIUS);
    let tile = tile.inner_margin(Margin::symmetric(8, 5));
    let room = ui.available_width() - 4.0 * GAP - 5.0 * tile.total_margin().sum().x;
    let figures = summary::headline(screen.words, records).into_iter();
    ui.horizontal_top(|ui| {
        for (place, ((name, figure), share)) in
            figures.zip([0.275, 0.235, 0.21, 0.13, 0.15]).enumerate()
        {
            let color = if place < 3 { screen.palette.accent } else { screen.palette.text };
            tile.show(ui, |ui| {
                ui.vertical(|ui| {
                    ui.set_width((room * share).floor());
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(Font::Small.text(name).weak());
                    ui.label(screen.sizes.heading.text(figure).color(color));
                });
            });
        }
    });
    ui.add_space(GAP);
}

fn show_empty(ui: &mut Ui, screen: &Screen<'_>) {
    let space = 0.08 * screen.regions.page.height();
    ui.vertical_centered(|ui| {
        ui.add_space(space);
        ui.label(Font::Title.text(screen.words.no_records));
        ui.label(Font::Body.text(screen.words.no_records_advice).weak());
        ui.add_space(space);
    });
}
