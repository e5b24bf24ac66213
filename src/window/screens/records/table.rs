//! The totals for each length that has been played, with a column for each.

use egui::{Frame, Margin, Ui, vec2};

use crate::profile::{Records, Totals};
use crate::rules::Length;
use crate::window::screens::Screen;
use crate::window::state::summary;
use crate::window::theme::CONTROL_RADIUS;
use crate::window::theme::font::Font;

const HEADINGS_WIDTH: f32 = 60.0;
const NARROWEST_COLUMN: f32 = 35.0;
/// This keeps a few columns close to their headings.
const WIDEST_COLUMN: f32 = 130.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let headings = screen.words.table_headings;
    let columns: Vec<_> =
        records.totals().iter().map(|(length, totals)| cells(*length, *totals)).collect();
    let frame = Frame::new().fill(screen.palette.well).corner_radius(CONTROL_RADIUS);
    let frame = frame.inner_margin(Margin::symmetric(8, 5));
    // In a narrow window, many lengths make two tables.
    let fits =
        NARROWEST_COLUMN * columns.len() as f32 <= ui.available_width() - HEADINGS_WIDTH - 16.0;
    for part in columns.chunks(if fits { Length::MAX.get() } else { columns.len().div_ceil(2) }) {
        frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
            let room = ui.available_width();
            ui.set_min_width(room);
            ui.horizontal_top(|ui| {
                ui.set_max_width(room.min(HEADINGS_WIDTH + WIDEST_COLUMN * part.len() as f32));
                ui.vertical(|ui| {
                    ui.set_width(HEADINGS_WIDTH);
                    for heading in headings {
                        ui.label(Font::Small.text(heading).weak());
                    }
                });
                ui.columns(part.len(), |uis| {
                    for (ui, cells) in uis.iter_mut().zip(part) {
                        ui.vertical_centered(|ui| show_column(ui, screen, cells));
                    }
                });
            });
        });
    }
}

fn show_column(ui: &mut Ui, screen: &Screen<'_>, cells: &[String; 5]) {
    for (row, (heading, cell)) in screen.words.table_headings.into_iter().zip(cells).enumerate() {
        let color = if row == 0 { screen.palette.accent } else { screen.palette.text };
        let label = ui.label(Font::Small.text(cell).color(color));
        // A screen reader gets each cell with its heading.
        ui.accesskit_node_builder(label.id, |node| node.set_value(format!("{heading} {cell}")));
    }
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
