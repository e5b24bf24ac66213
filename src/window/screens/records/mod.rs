//! The records page, in two parts: the classic games, and the magpie's.

mod chart;
mod lengths;

use egui::{Align, Id, Layout, Ui};

use super::Screen;
use super::figures::{self, inset_box};
use super::side_page::PageFrame;
use crate::play::StartTab;
use crate::profile::{MagpieRecords, Records};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::summary;
use crate::window::state::view::{Confirmation, SidePage};
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::Button;

const LOW_CHART_HEIGHT: f32 = 140.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let words = screen.words;
    let records = &screen.state.profile().records;
    let frame = PageFrame {
        page: SidePage::Records,
        title: words.records,
        title_row: show_calendar_button,
        contents_id: Id::unique("records"),
    };
    let close = frame.show(ui, screen, |ui, screen| {
        ui.spacing_mut().item_spacing.y = screen.sizes.line_spacing + 2.0;
        show_classic(ui, screen, records);
        ui.add_space(screen.sizes.spacing);
        show_magpie(ui, screen, &records.magpie);
        // A reset that is not saved would be undone at the next start.
        if !records.is_empty() && screen.state.save_error().is_none() {
            let reset = Action::View(ViewAction::Ask(Confirmation::ResetRecords));
            screen.button(ui, Button::small(words.reset_records), reset);
        }
    });
    screen.focus.offer(FocusTarget::Page, &close);
}

fn show_calendar_button(ui: &mut Ui, screen: &mut Screen<'_>) {
    let open_calendar = Action::View(ViewAction::TogglePage(SidePage::Calendar));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        screen.button(ui, Button::secondary(screen.words.calendar), open_calendar);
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

fn show_magpie(ui: &mut Ui, screen: &Screen<'_>, records: &MagpieRecords) {
    ui.label(Font::Title.text(screen.words.magpie));
    if records.overall.played == 0 {
        inset_box(ui, screen, |ui| show_chart(ui, screen, records));
    } else if screen.sizes.is_compact || !records.has_chart(screen.state.today()) {
        show_figures_above_chart(ui, screen, records);
    } else {
        inset_box(ui, screen, |ui| show_figures_beside_chart(ui, screen, records));
    }
}

/// The smallest window has no room for the chart. So the figures have a box of their own, which
/// ends the part in view, and the whole chart is found by scrolling.
fn show_figures_above_chart(ui: &mut Ui, screen: &Screen<'_>, records: &MagpieRecords) {
    inset_box(ui, screen, |ui| {
        figures::show_row(ui, screen, summary::magpie_figures(screen.words, records));
    });
    ui.add_space(GAP);
    inset_box(ui, screen, |ui| {
        ui.set_max_height(LOW_CHART_HEIGHT);
        show_chart(ui, screen, records);
    });
    ui.add_space(screen.sizes.spacing);
}

/// The figures stand one above the other, and the chart is as tall as they are.
fn show_figures_beside_chart(ui: &mut Ui, screen: &Screen<'_>, records: &MagpieRecords) {
    ui.horizontal_top(|ui| {
        let column = ui.vertical(|ui| {
            for figure in summary::magpie_figures(screen.words, records) {
                ui.add_space(1.5 * GAP);
                figures::show(ui, screen, figure);
            }
            ui.add_space(GAP);
        });
        ui.set_height(column.response.rect.height());
        ui.add_space(2.0 * GAP);
        ui.vertical(|ui| show_chart(ui, screen, records));
    });
}

/// Until there is something to plot, a sentence stands in the chart's place.
fn show_chart(ui: &mut Ui, screen: &Screen<'_>, records: &MagpieRecords) {
    if records.has_chart(screen.state.today()) {
        chart::show(ui, screen, records);
    } else {
        ui.label(Font::Body.text(screen.words.no_magpie_records));
    }
}
