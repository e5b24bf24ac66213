//! The result card. Above its buttons stand three columns: the one thing that is to catch the
//! eye, the three classic lines, and a few quiet notes.

mod highlight;
mod slip_tags;

use egui::{Align, Id, Layout, TextWrapMode, Ui, vec2};

use super::Screen;
use crate::play::{Judgement, Offer};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::next_day;
use crate::window::state::result::{self, ResultButton};
use crate::window::state::status::Status;
use crate::window::theme::CARD_RADIUS;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, card, centered, fade, is_entered, landmark, region};

const COLUMN_GAP: f32 = 14.0;
const LINE_GAP: f32 = 2.0;
/// The copy button is wide enough for both its labels, so that its neighbours stay in place.
const COPY_BUTTON_WIDTH: f32 = 114.0;
/// The seconds before Enter presses the main button, so that a doubled one cannot dismiss the
/// result.
const READING_TIME: f64 = 1.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, judgement: &Judgement) {
    // The card starts lower than the others, to leave room for the tags under the bridge.
    let rect =
        screen.regions.card.with_min_y(screen.regions.card.top() + screen.sizes.slip_tags_height);
    // The lines stand beside this landmark, and not in it, or a screen reader would say them twice.
    let landmark = landmark(ui, Id::unique("result"), rect, screen.words.result, CARD_RADIUS);
    screen.focus.offer(FocusTarget::Result, &landmark);
    let buttons = result::buttons(screen.state, judgement);
    if is_entered(&landmark)
        && screen.shown.result_age >= READING_TIME
        && let Some(main_button) = buttons.first()
    {
        screen.send(Action::Game(main_button.action));
    }

    let opacity = screen.shown.moment.result_card(&screen.shown.walk);
    fade(&mut region(ui, "result card", rect), opacity, |ui| {
        slip_tags::show(ui, screen, judgement);
        card(ui).show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.spacing_mut().item_spacing.y = screen.sizes.result_gap;
            let buttons_height = screen.sizes.control_height + screen.sizes.result_gap;
            let height = ui.available_height() - buttons_height;
            ui.horizontal_top(|ui| show_columns(ui, screen, judgement, height));
            centered(ui, |ui| {
                ui.horizontal(|ui| show_buttons(ui, screen, &buttons));
            });
        });
    });
}

fn show_columns(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement, height: f32) {
    // A line that wrapped would push the buttons out of the card.
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ui.spacing_mut().item_spacing = vec2(COLUMN_GAP, LINE_GAP);
    let three_lines = 3.0 * Font::Body.line_height() + 2.0 * LINE_GAP;
    let top_margin = ((height - three_lines) / 2.0).floor();

    highlight::show(ui, screen, judgement, height);
    ui.vertical(|ui| {
        ui.add_space(top_margin);
        show_classic_lines(ui, screen, judgement);
    });
    ui.with_layout(Layout::top_down(Align::Max), |ui| {
        ui.add_space(top_margin);
        let line_height = Some(Font::Body.line_height());
        for note in result::notes(screen.state, judgement) {
            ui.label(Font::Small.text(note).line_height(line_height).weak());
        }
        if let Some(note) = next_day::note_on_result(screen.state) {
            let note = Font::SmallStrong.text(note).line_height(line_height);
            ui.label(note.color(screen.palette.accent));
        }
    });
}

fn show_classic_lines(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let words = screen.words;
    let game = &judgement.game;
    ui.label(Font::Strong.text(words.result));
    ui.label(Font::Body.text(words.outcome(game.phase())));
    ui.label(Font::Body.text((words.attempts)(game.attempts())));
}

fn show_buttons(ui: &mut Ui, screen: &mut Screen<'_>, buttons: &[ResultButton]) {
    let has_copied = *screen.state.status() == Status::Copied;
    for (index, ResultButton { label, action }) in buttons.iter().enumerate() {
        let copies = *action == GameAction::Accept(Offer::CopyResult);
        let label = if copies && has_copied { screen.words.has_copied } else { label };
        let mut button = if index == 0 { Button::primary(label) } else { Button::secondary(label) };
        if copies {
            button = button.min_width(COPY_BUTTON_WIDTH);
        }
        screen.button(ui, button, Action::Game(*action));
    }
}
