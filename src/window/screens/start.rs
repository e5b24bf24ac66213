//! The start screen: a heading and the rule in the sky, and a card with a tab for each mode.

use egui::{Align2, Aligned, Id, Response, Ui, vec2};

use super::{Screen, daily_tab};
use crate::play::{RecordStatus, StartTab};
use crate::window::input::{FocusTarget, FocusedControl};
use crate::window::state::action::{Action, FormAction};
use crate::window::state::form::{Field, Nudge};
use crate::window::state::summary::SEPARATOR;
use crate::window::state::tabs;
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, MAIN_BUTTON_WIDTH};
use crate::window::widgets::{
    Button, TextField, card, centered, is_entered, is_pressed_or_held, region, tab_bar,
};

const NUMBER_FIELD_WIDTH: f32 = 76.0;
const CODE_FIELD_WIDTH: f32 = 190.0;

pub(crate) fn field_id(field: Field) -> Id {
    Id::unique(("field", field))
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, tab: StartTab) {
    show_heading(ui, screen, tab);

    let mut frame = card(ui);
    frame.inner_margin.top /= 2;
    frame.show(&mut region(ui, "start card", screen.regions.card), |ui| {
        ui.take_available_space();
        ui.spacing_mut().item_spacing.y = screen.sizes.spacing.max(6.0);
        tab_bar(ui, |ui| show_tabs(ui, screen, tab));
        // The daily tab's days fill its card, and show its rule well enough.
        if !screen.regions.has_open_sky() && tab != StartTab::Daily {
            let rule = Font::Small.text(tabs::rule(screen.state, tab)).weak();
            ui.vertical_centered(|ui| ui.label(rule));
        }
        Aligned::new(Align2::LEFT_CENTER).show(ui, |ui| show_form(ui, screen, tab));
    });
}

/// A small sky has room above the cable for the heading alone, so the rule goes on the card.
fn show_heading(ui: &mut Ui, screen: &Screen<'_>, tab: StartTab) {
    let heading = tabs::heading(screen.state, tab);
    let mut sky = region(ui, "heading", screen.regions.caption);
    if !screen.regions.has_open_sky() {
        sky.vertical_centered(|ui| ui.label(Font::Title.text(heading)));
        return;
    }
    Aligned::new(Align2::CENTER_CENTER).show(&mut sky, |ui| {
        ui.vertical_centered(|ui| {
            ui.set_width(screen.regions.caption.width());
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.label(Font::Heading.text(heading));
            ui.label(Font::Body.text(tabs::rule(screen.state, tab)));
        });
    });
}

fn show_tabs(ui: &mut Ui, screen: &mut Screen<'_>, selected: StartTab) {
    let state = screen.state;
    let words = screen.words;
    let end_of_today = match state.profile().status_on(state.today()) {
        RecordStatus::Crossed | RecordStatus::Perfect => Some(words.done),
        RecordStatus::GivenUp => Some((words.record_status)(RecordStatus::GivenUp)),
        RecordStatus::Unplayed | RecordStatus::InProgress | RecordStatus::Played => None,
    };
    for &tab in StartTab::ALL {
        let mut name = (words.tab_name)(tab).to_owned();
        if tab == StartTab::Daily
            && let Some(end) = end_of_today
        {
            name = format!("{name}{SEPARATOR}{end}");
        }
        let button = Button::tab(&name, tab == selected);
        let response = screen.button(ui, button, Action::Form(FormAction::ShowTab(tab)));
        if tab == selected && is_entered(&response) {
            screen.send(Action::Form(FormAction::Start));
        }
    }
}

fn show_form(ui: &mut Ui, screen: &mut Screen<'_>, tab: StartTab) {
    match tab {
        StartTab::Classic => show_single_field_form(ui, screen, Field::ClassicLength),
        StartTab::Daily => daily_tab::show(ui, screen),
        StartTab::Magpie => show_single_field_form(ui, screen, Field::MagpieLength),
        StartTab::Relay => show_relay_form(ui, screen),
        StartTab::Code => show_single_field_form(ui, screen, Field::Code),
    }
}

/// A prompt, and under it the field and the start button.
fn show_single_field_form(ui: &mut Ui, screen: &mut Screen<'_>, field: Field) {
    let prompt = ui.vertical_centered(|ui| show_prompt(ui, screen, field)).inner;
    centered(ui, |ui| show_field_row(ui, screen, field, prompt));
}

/// The players and the length side by side, each under its own prompt.
fn show_relay_form(ui: &mut Ui, screen: &mut Screen<'_>) {
    centered(ui, |ui| {
        ui.horizontal_top(|ui| {
            for &field in Field::all_on(StartTab::Relay) {
                ui.vertical(|ui| {
                    let prompt = show_prompt(ui, screen, field);
                    show_field_row(ui, screen, field, prompt);
                });
            }
        });
    });
}

/// Returns the label's id, by which a screen reader finds the field's name.
fn show_prompt(ui: &mut Ui, screen: &Screen<'_>, field: Field) -> Id {
    let words = screen.words;
    let prompt = match field {
        Field::ClassicLength | Field::RelayLength => words.length_prompt,
        Field::MagpieLength => {
            let level = screen.state.profile().records.magpie.level();
            &format!("{} {}", (words.your_level)(level), words.length_prompt)
        }
        Field::Players => words.players,
        Field::Code => words.code_prompt,
    };
    ui.label(Font::Strong.text(prompt)).id
}

/// A field with its own buttons. A form's last field is followed by the start button.
fn show_field_row(ui: &mut Ui, screen: &mut Screen<'_>, field: Field, prompt: Id) {
    let words = screen.words;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
        match field {
            Field::ClassicLength | Field::MagpieLength | Field::RelayLength => {
                show_number_field(ui, screen, field, prompt, "3–20", words.change_length);
            }
            Field::Players => {
                show_number_field(ui, screen, field, prompt, "2–8", words.change_players);
            }
            Field::Code => {
                show_text_field(ui, screen, field, prompt, "XXXX-XXXX", CODE_FIELD_WIDTH);
                let paste = Action::Form(FormAction::RequestPaste);
                screen.button(ui, Button::secondary(words.paste), paste);
            }
        }
        ui.add_space(GAP);
        if Field::all_on(screen.state.form().tab).last() == Some(&field) {
            let start = Button::primary(words.start).min_width(MAIN_BUTTON_WIDTH);
            screen.button(ui, start, Action::Form(FormAction::Start));
        }
    });
}

/// A text field between a − and a + button, which a screen reader calls by the two names.
fn show_number_field(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    field: Field,
    prompt: Id,
    hint: &str,
    [less_name, more_name]: [&str; 2],
) {
    let less = show_nudge_button(ui, screen, less_name, field, Nudge::Less);
    let editor = show_text_field(ui, screen, field, prompt, hint, NUMBER_FIELD_WIDTH);
    let more = show_nudge_button(ui, screen, more_name, field, Nudge::More);
    if less.has_focus() || editor.has_focus() || more.has_focus() {
        screen.focus.control = FocusedControl::Field(field);
    }
}

fn show_text_field(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    field: Field,
    prompt: Id,
    hint: &str,
    width: f32,
) -> Response {
    let id = field_id(field);
    let mut text = screen.state.text(field);
    let editor = TextField {
        id,
        text: &mut text,
        hint,
        width,
        // One over the limit tells the state that there was too much, without laying it all out.
        limit: Field::LIMIT + 1,
        refused: screen.state.is_refused(field),
    };
    let response = ui.add(editor).labelled_by(prompt);
    if response.changed() {
        screen.send(Action::Form(FormAction::Edit(field, text)));
    }
    if is_entered(&response) {
        screen.send(Action::Form(FormAction::Start));
    }
    if screen.focus.offer(FocusTarget::Page, &response) {
        TextField::select_all(ui, id);
    }
    response
}

fn show_nudge_button(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    name: &str,
    field: Field,
    nudge: Nudge,
) -> Response {
    let symbol = if nudge == Nudge::Less { "−" } else { "+" };
    let button =
        ui.add(Button::secondary(symbol).symbol_for(name).min_width(screen.sizes.control_height));
    if is_pressed_or_held(&button) {
        screen.send(Action::Form(FormAction::Nudge(field, nudge)));
    }
    button
}
