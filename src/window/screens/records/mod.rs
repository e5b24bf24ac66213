//! The records page: four figures, then the chart and the days beside the table.

mod chart;
mod days;
mod table;

use egui::{Align, Frame, Layout, Margin, Ui, vec2};

use crate::profile::Records;
use crate::window::screens::{Screen, side_page};
use crate::window::state::action::Action;
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};

/// In less than this, the table goes beneath the rest.
const TWO_COLUMNS_WIDTH: f32 = 740.0;
const TABLE_WIDTH: f32 = 290.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (words, records) = (screen.words, screen.state.profile().records());
    let reset = (records.played() > 0).then_some((words.reset_records, Action::ResetRecords));
    side_page::show(ui, screen, words.records, reset, |ui, screen| {
        if records.played() == 0 {
            return show_empty(ui, screen);
        }
        show_headline(ui, screen, records);
        ui.add_space(GAP);
        let charts = |ui: &mut Ui| {
            chart::show(ui, screen, records);
            ui.add_space(GAP);
            days::show(ui, screen, records);
        };
        if ui.available_width() < TWO_COLUMNS_WIDTH {
            charts(ui);
            ui.add_space(GAP);
            return table::show(ui, screen, records);
        }
        let width = ui.available_width() - TABLE_WIDTH - 2.0 * GAP;
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), charts);
            ui.add_space(GAP);
            ui.vertical(|ui| table::show(ui, screen, records));
        });
    });
}

/// The two figures that measure memory come first, in colour.
fn show_headline(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let palette = screen.palette;
    let tile = Frame::new()
        .fill(palette.well)
        .corner_radius(CONTROL_RADIUS)
        .inner_margin(Margin::symmetric(12, 8));
    let room = ui.available_width() - 3.0 * GAP - 4.0 * tile.total_margin().sum().x;
    let styles =
        [(0.33, palette.accent), (0.25, palette.accent), (0.2, palette.text), (0.22, palette.text)];
    ui.horizontal_top(|ui| {
        for ((name, figure), (share, color)) in
            summary::headline(screen.words, records).into_iter().zip(styles)
        {
            tile.show(ui, |ui| {
                ui.vertical(|ui| {
                    ui.set_width((room * share).floor());
                    ui.label(Font::Small.text(name).weak());
                    ui.label(screen.sizes.heading.text(figure).color(color));
                });
            });
        }
    });
}

fn show_empty(ui: &mut Ui, screen: &Screen<'_>) {
    let room = screen.regions.girder.bottom() - ui.cursor().top();
    ui.vertical_centered(|ui| {
        ui.add_space((0.3 * room).max(4.0 * GAP));
        ui.label(Font::Title.text(screen.words.no_records));
        ui.label(Font::Body.text(screen.words.no_records_advice).weak());
        ui.add_space(6.0 * GAP);
    });
}
