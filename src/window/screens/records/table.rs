//! The totals for each length that has been played.

use egui::{Align, Grid, Layout, Ui};

use crate::profile::{Records, Totals};
use crate::rules::Length;
use crate::window::screens::Screen;
use crate::window::state::summary;
use crate::window::theme::font::Font;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let headings = screen.words.table_headings;
    let width = (ui.available_width() / headings.len() as f32).floor();
    let centred = Layout::left_to_right(Align::Center).with_main_justify(true);
    let grid = Grid::new("totals").striped(true).spacing([0.0, 0.0]).min_row_height(24.0);
    grid.min_col_width(width).max_col_width(width).show(ui, |ui| {
        for heading in headings {
            ui.with_layout(centred, |ui| ui.label(Font::Small.text(heading).weak()));
        }
        ui.end_row();
        for (length, totals) in records.totals() {
            for (heading, cell) in headings.into_iter().zip(cells(*length, *totals)) {
                let label = ui.with_layout(centred, |ui| ui.label(Font::Body.text(&cell))).inner;
                // A screen reader gets each cell with its heading.
                ui.ctx().accesskit_node_builder(label.id, |node| {
                    node.set_value(format!("{heading} {cell}"));
                });
            }
            ui.end_row();
        }
    });
}

fn cells(length: Length, totals: Totals) -> [String; 5] {
    [
        length.to_string(),
        totals.played.to_string(),
        totals.crossed.to_string(),
        totals.perfect.to_string(),
        summary::percent(totals.recall).unwrap_or_else(|| "–".to_owned()),
    ]
}
