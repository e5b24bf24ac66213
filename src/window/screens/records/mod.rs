//! The records page: a summary and a chart on the left, a table on the right.

mod chart;
mod table;

use egui::{Align, Layout, Rect, Ui, vec2};

use crate::window::action::Action;
use crate::window::layout::{MARGIN, region};
use crate::window::scene::Scene;
use crate::window::theme::CONTROL_HEIGHT;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, button_row};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (words, palette, records) = (scene.words, scene.palette, scene.state.profile().records());
    let page = scene.regions.page;
    if records.played() == 0 {
        return show_empty(ui, scene, page);
    }
    let ui = &mut region(ui, page, Layout::default());
    if scene.state.view().is_dialog() {
        ui.disable();
    }
    let (left, right) = page.split_left_right_at_fraction(0.52);
    let (left, footer) = left.split_top_bottom_at_y(left.bottom() - CONTROL_HEIGHT);

    let summary =
        &mut region(ui, left.with_max_x(left.right() - MARGIN), Layout::top_down(Align::Min));
    summary.label(Font::Heading.text(words.records, palette.text));
    summary.label(Font::Large.text((words.games_played)(records.played()), palette.text));
    summary.label(Font::Large.text((words.games_crossed)(records.crossed()), palette.text));
    summary
        .label(Font::Body.text((words.longest_perfect)(records.longest_perfect()), palette.accent));
    summary.add_space(14.0);
    chart::show(summary, scene, records);

    table::show(ui, scene, records, right);

    let close = Button::primary(words.close, Action::CloseRecords);
    let reset = Button::secondary(words.reset_records, Action::ResetRecords);
    button_row(&mut region(ui, footer, Layout::top_down(Align::Min)), scene, [close, reset]);
}

fn show_empty(ui: &mut Ui, scene: &mut Scene<'_>, page: Rect) {
    let (words, palette) = (scene.words, scene.palette);
    let middle = Rect::from_center_size(page.center(), vec2(page.width(), 160.0));
    let ui = &mut region(ui, middle, Layout::top_down(Align::Center));
    ui.label(Font::Heading.text(words.no_records, palette.text));
    ui.label(Font::Body.text(words.no_records_advice, palette.muted));
    ui.add_space(MARGIN);
    Button::primary(words.close, Action::CloseRecords).show(ui, scene);
}
