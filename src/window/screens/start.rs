//! The start screen: the rule in the sky, and a card with a tab for each way to play.

use egui::accesskit::Role;
use egui::os::OperatingSystem;
use egui::{Align2, Aligned, Frame, Id, Margin, Response, Ui, UiBuilder, vec2};

use super::{Screen, days};
use crate::play::StartTab;
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, FormAction};
use crate::window::state::form::{Field, Nudge};
use crate::window::state::summary::SEPARATOR;
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, MAIN_BUTTON_WIDTH};
use crate::window::widgets::{
    Button, TextField, card, centered, is_entered, is_pressed_or_held, plate, region,
};

const HEADING_WIDTH: f32 = 500.0;

pub(crate) fn field_id(field: Field) -> Id {
    Id::unique(("field", field))
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, tab: StartTab) {
    let words = screen.words;
    show_heading(ui, screen, (words.tab_heading)(tab), (words.tab_rule)(tab));

    let mut frame = card(ui);
    frame.inner_margin.top /= 2;
    frame.show(&mut region(ui, "start card", screen.regions.card), |ui| {
        ui.take_available_space();
        ui.spacing_mut().item_spacing.y = screen.sizes.spacing.max(6.0);
        // Told of a list's new selection, Orca would turn to that tab and miss all that the form says.
        let role = if ui.os() == OperatingSystem::Nix { Role::Group } else { Role::TabList };
        let tabs = UiBuilder::new().accessibility_role(role);
        let tabs = ui.scope_builder(tabs, |ui| centered(ui, |ui| show_tabs(ui, screen, tab)));
        let edge = (1.0, screen.palette.card_edge);
        ui.painter().hline(ui.max_rect().x_range(), tabs.response.rect.bottom(), edge);
        Aligned::new(Align2::LEFT_CENTER).show(ui, |ui| show_form(ui, screen, tab));
    });
}

fn show_tabs(ui: &mut Ui, screen: &mut Screen<'_>, selected: StartTab) {
    let (state, words) = (screen.state, screen.words);
    let today_is_done = state.profile().records.days.contains_key(&state.today());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 1.3 * GAP;
        for way in StartTab::ALL {
            let mut name = (words.tab_name)(way).to_owned();
            if way == StartTab::Daily && today_is_done {
                name = [&name, SEPARATOR, words.done].concat();
            }
            let tab = Button::tab(&name, way == selected).min_size(vec2(0.0, screen.sizes.control));
            let tab = screen.button(ui, tab, Action::Form(FormAction::ShowTab(way)));
            if way == selected && is_entered(&tab) {
                screen.send(Action::Form(FormAction::Start));
            }
        }
    });
}

/// Where the sky is too small for the heading to stand clear of the cable, it gets a plate.
fn show_heading(ui: &mut Ui, screen: &Screen<'_>, heading: &str, advice: &str) {
    let (frame, width, fonts, gap) = if screen.regions.has_open_sky() {
        (Frame::NONE, screen.regions.caption.width(), [Font::Heading, Font::Body], 6.0)
    } else {
        let frame = plate(ui).inner_margin(Margin::symmetric(8, 2));
        (frame, HEADING_WIDTH, [Font::Title, Font::Small], 0.0)
    };
    Aligned::new(Align2::CENTER_CENTER).show(
        &mut region(ui, "heading", screen.regions.caption),
        |ui| {
            frame.show(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = gap;
                ui.vertical_centered(|ui| {
                    ui.label(fonts[0].text(heading));
                    ui.label(fonts[1].text(advice));
                });
            });
        },
    );
}

/// The prompt, and under it the field and the start button. A relay has the players before those.
fn show_form(ui: &mut Ui, screen: &mut Screen<'_>, tab: StartTab) {
    let words = screen.words;
    let (field, prompt) = match tab {
        StartTab::Daily => return days::show(ui, screen),
        StartTab::Code => (Field::Code, words.code_prompt),
        StartTab::Classic => (Field::ClassicLength, words.length_prompt),
        StartTab::Magpie => (Field::MagpieLength, words.length_prompt),
        StartTab::Relay => (Field::RelayLength, words.length_prompt),
    };
    let mut show_row = |ui: &mut Ui, field: Field, label: Id| {
        ui.horizontal(|ui| {
            show_field(ui, screen, field, label);
            if field == Field::Code {
                screen.button(
                    ui,
                    Button::secondary(words.paste),
                    Action::Form(FormAction::RequestPaste),
                );
            }
            ui.add_space(GAP);
            if field != Field::Players {
                let start = Button::primary(words.start).min_width(MAIN_BUTTON_WIDTH);
                screen.button(ui, start, Action::Form(FormAction::Start));
            }
        });
    };
    if tab == StartTab::Relay {
        centered(ui, |ui| {
            ui.horizontal_top(|ui| {
                for (field, prompt) in [(Field::Players, words.players), (field, prompt)] {
                    ui.vertical(|ui| {
                        let label = ui.label(Font::Strong.text(prompt)).id;
                        show_row(ui, field, label);
                    });
                }
            });
        });
    } else {
        let label = ui.vertical_centered(|ui| ui.label(Font::Strong.text(prompt)).id).inner;
        centered(ui, |ui| show_row(ui, field, label));
    }
}

/// A text field that `label` names. A number has − and + beside it.
fn show_field(ui: &mut Ui, screen: &mut Screen<'_>, field: Field, label: Id) {
    let (state, id) = (screen.state, field_id(field));
    let (hint, width, names) = match field {
        Field::Code => ("XXXX-XXXX", 190.0, None),
        Field::ClassicLength | Field::MagpieLength | Field::RelayLength => {
            ("3–20", 76.0, Some(screen.words.change_length))
        }
        Field::Players => ("2–8", 76.0, Some(screen.words.change_players)),
    };
    ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
    let less = names.map(|[name, _]| show_nudge(ui, screen, name, field, Nudge::Less));

    let mut text = state.text(field);
    // One over the limit tells the state that there was too much, without laying it all out.
    let (limit, refused) = (Field::LIMIT + 1, state.is_refused(field));
    let editor =
        ui.add(TextField { id, text: &mut text, hint, width, limit, refused }).labelled_by(label);
    if editor.changed() {
        screen.send(Action::Form(FormAction::Edit(field, text)));
    }
    if is_entered(&editor) {
        screen.send(Action::Form(FormAction::Start));
    }
    if screen.focus.give(FocusTarget::Page, &editor) {
        TextField::select_all(ui, id);
    }

    let more = names.map(|[_, name]| show_nudge(ui, screen, name, field, Nudge::More));
    if [less, Some(editor), more].iter().flatten().any(Response::has_focus) {
        screen.focus.field = Some(field);
    }
}

fn show_nudge(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    name: &str,
    field: Field,
    nudge: Nudge,
) -> Response {
    let symbol = if nudge == Nudge::Less { "−" } else { "+" };
    let button = ui.add(Button::secondary(symbol).symbol_for(name).min_width(screen.sizes.control));
    if is_pressed_or_held(&button) {
        screen.send(Action::Form(FormAction::Nudge(field, nudge)));
    }
    button
}
