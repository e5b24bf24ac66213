//! The start screen: the rule in the sky, and a card with a length and the other ways to play.

use egui::{Align2, Aligned, Frame, Id, Margin, Response, Ui, vec2};

use super::Screen;
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, FormAction};
use crate::window::state::form::{Field, Nudge, Tab};
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{
    Button, TextField, card, centered, is_entered, is_pressed_or_held, plate, region,
};

const HEADING_WIDTH: f32 = 500.0;
const START_WIDTH: f32 = 140.0;

pub(crate) fn field_id(field: Field) -> Id {
    Id::unique(("field", field))
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, tab: Tab) {
    let words = screen.words;
    let magpie_advice = summary::magpie_advice(words, &screen.state.profile().records);
    let (heading, advice) = match tab {
        Tab::Classic => (words.welcome, words.rule),
        Tab::Code => (words.code_heading, words.code_advice),
        Tab::Magpie => (words.magpie_heading, magpie_advice.as_str()),
        Tab::Relay => (words.relay_heading, words.relay_rule),
    };
    show_heading(ui, screen, heading, advice);

    card(ui).show(&mut region(ui, "form", screen.regions.card), |ui| {
        ui.spacing_mut().item_spacing.y = screen.sizes.spacing.max(6.0);
        show_form(ui, screen, tab);
        ui.add_space(screen.sizes.spacing);
        show_other_ways(ui, screen, tab);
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
fn show_form(ui: &mut Ui, screen: &mut Screen<'_>, tab: Tab) {
    let words = screen.words;
    let (field, prompt) = match tab {
        Tab::Code => (Field::Code, words.code_prompt),
        Tab::Classic | Tab::Magpie | Tab::Relay => (Field::Length, words.length_prompt),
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
                let start = Button::primary(words.start).min_width(START_WIDTH);
                screen.button(ui, start, Action::Form(FormAction::Start));
            }
        });
    };
    if tab == Tab::Relay {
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
        Field::Length => ("3–20", 76.0, Some(screen.words.change_length)),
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
    if screen.focus.offer(FocusTarget::Page, &editor) {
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

fn show_other_ways(ui: &mut Ui, screen: &mut Screen<'_>, tab: Tab) {
    let (words, today) = (screen.words, screen.state.today());
    let done =
        screen.state.profile().records.days.get(&today).is_some_and(|day| day.result.is_some());
    let day = if done { words.done.to_owned() } else { (words.day)(today) };
    // The longer names get more of the room.
    let room = ui.available_width() - 3.0 * GAP;
    let ways = [
        (words.magpie, Tab::Magpie, 0.275),
        (words.enter_code, Tab::Code, 0.21),
        (words.relay, Tab::Relay, 0.21),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        let daily = [words.daily, SEPARATOR, &day].concat();
        screen.button(
            ui,
            Button::secondary(&daily).min_width(0.305 * room),
            Action::Form(FormAction::OpenDay(today)),
        );
        for (label, way, share) in ways {
            screen.button(
                ui,
                Button::secondary(label).open(tab == way).min_width(share * room),
                Action::Form(FormAction::ShowTab(way)),
            );
        }
    });
}
