//! The records page: a summary and a chart on the left, a table on the right.

mod chart;
mod table;

use egui::{Align, Layout, Rect, Ui, vec2};

use crate::window::state::action::Action;
use crate::window::theme::CONTROL_HEIGHT;
use crate::window::theme::font::Font;
use crate::window::theme::regions::{MARGIN, region};
use crate::window::widgets::ScreenContext;
use crate::window::widgets::{Button, button_row};

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>) {
    let (words, palette, records) =
        (screen.words, screen.palette, screen.state.profile().records());
    let page = screen.regions.page;
    if records.played() == 0 {
        return show_empty(ui, screen, page);
    }
    let ui = &mut region(ui, page, Layout::default());
    if screen.state.view().has_dialog() {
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
    chart::show(summary, screen, records);

    table::show(ui, screen, records, right);

    let close = Button::primary(words.close, Action::ClosePage);
    let reset = Button::secondary(words.reset_records, Action::ResetRecords);
    button_row(&mut region(ui, footer, Layout::top_down(Align::Min)), screen, [close, reset]);
}

fn show_empty(ui: &mut Ui, screen: &mut ScreenContext<'_>, page: Rect) {
    let (words, palette) = (screen.words, screen.palette);
    let middle = Rect::from_center_size(page.center(), vec2(page.width(), 160.0));
    let ui = &mut region(ui, middle, Layout::top_down(Align::Center));
    ui.label(Font::Heading.text(words.no_records, palette.text));
    ui.label(Font::Body.text(words.no_records_advice, palette.muted));
    ui.add_space(MARGIN);
    Button::primary(words.close, Action::ClosePage).show(ui, screen);
}
