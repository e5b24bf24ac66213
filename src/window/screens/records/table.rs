//! The totals for each length. All eighteen rows fit the smallest window.

use egui::accesskit::Role;
use egui::{Align2, Color32, Id, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::profile::{Records, Totals};
use crate::rules::Length;
use crate::window::theme::font::Font;
use crate::window::widgets::ScreenContext;
use crate::window::widgets::card;

const NOTHING: &str = "–";

pub(super) fn show(ui: &Ui, screen: &ScreenContext<'_>, records: &Records, rect: Rect) {
    let (headings, palette) = (screen.words.table_headings, screen.palette);
    let surface = card(palette).inner_margin(8.0);
    let inside = rect - surface.total_margin();
    ui.painter().add(surface.paint(inside));

    let height = inside.height() / (Length::all().count() + 1) as f32;
    let mut row = inside.with_max_y(inside.top() + height);
    let ends = column_ends(ui, headings, inside);
    let paint_row = |row: Rect, cells: [&str; 5], color: Color32| {
        for (cell, end) in cells.into_iter().zip(ends) {
            let at = pos2(end, row.center().y);
            ui.painter().text(at, Align2::RIGHT_CENTER, cell, Font::Small.id(), color);
        }
    };
    paint_row(row, headings, palette.muted);

    for length in Length::all() {
        row = row.translate(vec2(0.0, height));
        let Some(totals) = records.totals(length) else {
            paint_row(row, [&length.to_string(), NOTHING, "", "", ""], palette.muted);
            continue;
        };
        let cells = cells(length, totals);
        ui.painter().rect_filled(row.shrink2(vec2(0.0, 1.0)), 4.0, palette.hover);
        paint_row(row, cells.each_ref().map(String::as_str), palette.text);

        // A screen reader gets each row as one phrase, headings included.
        ui.interact(row, Id::unique(("totals", length)), Sense::hover()).widget_info(|| {
            let named = headings.iter().zip(&cells).filter(|(_, cell)| *cell != NOTHING);
            let parts: Vec<String> =
                named.map(|(heading, cell)| format!("{heading} {cell}")).collect();
            WidgetInfo::labeled(Role::Label, true, parts.join(", "))
        });
    }
}

/// Where each column's text ends, so that the headings have equal gaps around them.
fn column_ends(ui: &Ui, headings: [&str; 5], table: Rect) -> [f32; 5] {
    let measure = |text: &str| {
        ui.painter().layout_no_wrap(text.into(), Font::Small.id(), Color32::PLACEHOLDER)
    };
    let widths = headings.map(|heading| measure(heading).size().x);
    let gap = (table.width() - widths.iter().sum::<f32>()) / widths.len() as f32;
    let mut end = table.left() - gap / 2.0;
    widths.map(|width| {
        end += gap + width;
        end
    })
}

fn cells(length: Length, totals: Totals) -> [String; 5] {
    [
        length.to_string(),
        totals.played.to_string(),
        totals.crossed.to_string(),
        totals.perfect.to_string(),
        totals.fewest_attempts.map_or(NOTHING.to_owned(), |attempts| attempts.to_string()),
    ]
}
