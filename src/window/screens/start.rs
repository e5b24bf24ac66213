//! The start screen: the rule in the sky, and a card with a length and three other ways to play.

use egui::{Align, Frame, Id, Layout, Margin, Ui, vec2};

use crate::window::state::action::Action;
use crate::window::state::form::{Field, Mode, Nudge};
use crate::window::state::summary::SEPARATOR;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{
    Button, ScreenContext, TextField, button_row, card, plate, region, row, text_size,
};

const START_WIDTH: f32 = 140.0;
const NUMBER_WIDTH: f32 = 76.0;
const CODE_WIDTH: f32 = 190.0;
/// Between a number and its − and +.
const STEPPER_GAP: f32 = 6.0;

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>, mode: Mode) {
    let words = screen.words;
    let (heading, advice, fields): (&str, &str, &[Field]) = match mode {
        Mode::Classic => (words.welcome, words.rule, &[Field::Length]),
        Mode::Code => (words.code_heading, words.code_advice, &[Field::Code]),
        Mode::Relay => (words.relay_heading, words.relay_rule, &[Field::Players, Field::Length]),
    };
    show_heading(ui, screen, heading, advice);

    card(screen).show(
        &mut region(ui, screen.regions.card, Layout::top_down(Align::Center)),
        |ui| {
            ui.spacing_mut().item_spacing.y = screen.sizes.spacing.max(6.0);
            show_fields(ui, screen, fields);
            ui.add_space(screen.sizes.spacing);
            show_other_ways(ui, screen, mode);
        },
    );
}

/// Where the sky is too small for it to stand clear of the cable, it gets a plate.
fn show_heading(ui: &mut Ui, screen: &ScreenContext<'_>, heading: &str, advice: &str) {
    let (frame, heading_font, advice_font, gap) = if screen.regions.has_open_sky() {
        (Frame::NONE, Font::Heading, Font::Body, 6.0)
    } else {
        (plate(screen).inner_margin(Margin::symmetric(16, 2)), Font::Title, Font::Small, 0.0)
    };
    let [first, second] =
        [text_size(ui, heading, heading_font), text_size(ui, advice, advice_font)];
    let size =
        vec2(first.x.max(second.x) + 1.0, first.y + gap + second.y) + frame.total_margin().sum();
    let rect = egui::Align2::CENTER_CENTER.align_size_within_rect(size, screen.regions.caption);
    frame.show(&mut region(ui, rect, Layout::top_down(Align::Center)), |ui| {
        ui.spacing_mut().item_spacing.y = gap;
        ui.label(heading_font.text(heading, screen.palette.text));
        ui.label(advice_font.text(advice, screen.palette.text));
    });
}

/// A row of labels, and under it the fields and the start button.
fn show_fields(ui: &mut Ui, screen: &mut ScreenContext<'_>, fields: &[Field]) {
    let (words, height) = (screen.words, screen.sizes.control);
    let width = |field: Field| match field {
        Field::Code => CODE_WIDTH,
        Field::Length | Field::Players => NUMBER_WIDTH + 2.0 * (height + STEPPER_GAP),
    };
    let gap = 2.0 * GAP;
    let whole = fields.iter().map(|field| width(*field) + gap).sum::<f32>() + START_WIDTH;

    // The last label has the room above the start button as well.
    let mut labels: Vec<Id> = Vec::new();
    let line = text_size(ui, words.start, Font::Strong).y;
    let align = if fields.len() == 1 { Align::Center } else { Align::Min };
    row(ui, vec2(whole, line), |ui| {
        ui.spacing_mut().item_spacing.x = gap;
        for (index, &field) in fields.iter().enumerate() {
            let room = if index + 1 == fields.len() { ui.available_width() } else { width(field) };
            let text = match field {
                Field::Length => words.length_prompt,
                Field::Code => words.code_prompt,
                Field::Players => words.players,
            };
            ui.allocate_ui_with_layout(vec2(room, line), Layout::top_down(align), |ui| {
                ui.set_width(room);
                labels.push(ui.label(Font::Strong.text(text, screen.palette.text)).id);
            });
        }
    });

    row(ui, vec2(whole, height), |ui| {
        ui.spacing_mut().item_spacing.x = STEPPER_GAP;
        for (&field, label) in fields.iter().zip(labels) {
            show_field(ui, screen, field, label);
            ui.add_space(gap - STEPPER_GAP);
        }
        Button::primary(words.start, Action::Start).width(START_WIDTH).show(ui, screen);
    });
}

fn show_field(ui: &mut Ui, screen: &mut ScreenContext<'_>, field: Field, label: Id) {
    let (hint, [less, more]) = match field {
        Field::Code => {
            return TextField { field, label, hint: "XXXX-XXXX", width: CODE_WIDTH }
                .show(ui, screen);
        }
        Field::Length => ("3–20", screen.words.change_length),
        Field::Players => ("2–8", screen.words.change_players),
    };
    let side = screen.sizes.control;
    Button::secondary("−", Action::Nudge(field, Nudge::Less))
        .symbol_for(less)
        .width(side)
        .show(ui, screen);
    TextField { field, label, hint, width: NUMBER_WIDTH }.show(ui, screen);
    Button::secondary("+", Action::Nudge(field, Nudge::More))
        .symbol_for(more)
        .width(side)
        .show(ui, screen);
}

fn show_other_ways(ui: &mut Ui, screen: &mut ScreenContext<'_>, mode: Mode) {
    let (words, today) = (screen.words, screen.state.today());
    let done = screen.state.profile().records().result_on(today).is_some();
    let daily =
        [words.daily, SEPARATOR, &if done { words.done.to_owned() } else { (words.day)(today) }]
            .concat();
    let buttons = [
        Button::secondary(&daily, Action::Daily),
        Button::secondary(words.enter_code, Action::ToggleMode(Mode::Code))
            .open(mode == Mode::Code),
        Button::secondary(words.relay, Action::ToggleMode(Mode::Relay)).open(mode == Mode::Relay),
    ];
    let width = ((ui.available_width() - 2.0 * GAP) / 3.0).floor();
    button_row(ui, screen, buttons.map(|button| button.width(width)));
}
