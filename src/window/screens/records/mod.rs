//! The records page, in two parts: the classic games, and the magpie's.

mod chart;
mod lengths;

use egui::Ui;

use super::figures::{self, inset_box};
use super::{Screen, side_page};
use crate::play::StartTab;
use crate::profile::{MagpieRecords, Records};
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::summary;
use crate::window::state::view::{Confirmation, SidePage};
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::Button;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let words = screen.words;
    let records = &screen.state.profile().records;
    side_page::show(ui, screen, SidePage::Records, words.records, |ui, screen| {
        ui.spacing_mut().item_spacing.y = 6.0;
        show_classic(ui, screen, records);
        ui.add_space(GAP);
        show_magpie(ui, screen, &records.magpie);
        if !records.is_empty() {
            let reset = Action::View(ViewAction::Ask(Confirmation::ResetRecords));
            screen.button(ui, Button::small(words.reset_records), reset);
        }
    });
}

fn show_classic(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let words = screen.words;
    ui.horizontal(|ui| {
        ui.label(Font::Title.text((words.tab_name)(StartTab::Classic)));
        ui.label(Font::Small.text(words.classic_includes).weak());
    });
    inset_box(ui, screen, |ui| {
        if records.played() == 0 {
            ui.label(Font::Body.text(words.no_classic_records));
        } else {
            figures::show_row(ui, screen, summary::classic_figures(words, records));
        }
    });
    lengths::show(ui, screen, records);
}

/// The figures stand one above the other, and the chart is as tall as they are.
fn show_magpie(ui: &mut Ui, screen: &Screen<'_>, magpie_records: &MagpieRecords) {
    let words = screen.words;
    ui.label(Font::Title.text(words.magpie));
    inset_box(ui, screen, |ui| {
        ui.horizontal_top(|ui| {
            if magpie_records.overall.played > 0 {
                let column = ui.vertical(|ui| {
                    for figure in summary::magpie_figures(words, magpie_records) {
                        ui.add_space(1.5 * GAP);
                        figures::show(ui, screen, figure);
                    }
                    ui.add_space(GAP);
                });
                ui.set_height(column.response.rect.height());
                ui.add_space(2.0 * GAP);
            }
            ui.vertical(|ui| {
                if magpie_records.has_chart(screen.state.today()) {
                    chart::show(ui, screen, magpie_records);
                } else {
                    ui.label(Font::Body.text(words.no_magpie_records));
                }
            });
        });
    });
}
