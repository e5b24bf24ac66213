//! The start screen: a length, and a preview of a bridge that long.

use egui::{Align, Layout, Ui, vec2};

use crate::rules::Length;
use crate::window::action::{Action, Field};
use crate::window::board;
use crate::window::layout::region;
use crate::window::scene::Scene;
use crate::window::status::Status;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_HEIGHT, GAP};
use crate::window::widgets::{Button, TextField};

const FIELD_WIDTH: f32 = 132.0;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (state, words, palette) = (scene.state, scene.words, scene.palette);
    let length = state.length_text().parse::<Length>().ok();
    board::preview(ui, scene, length);

    let ui = &mut region(ui, scene.regions.panel, Layout::top_down(Align::Center));
    ui.add_space(4.0);
    ui.label(Font::Heading.text(words.welcome, palette.text));
    ui.label(Font::Body.text(words.rule, palette.muted));
    ui.add_space(14.0);
    let label = ui.label(Font::Body.text(words.length_prompt, palette.text)).id;
    ui.add_space(4.0);

    let field = TextField {
        field: Field::Length,
        text: state.length_text(),
        label,
        hint: "3–20",
        width: FIELD_WIDTH,
        refused: length.is_none() && matches!(state.status().0, Status::Refused(_)),
    };
    let start = Button::primary(words.start, Action::Start);
    let row = vec2(FIELD_WIDTH + GAP + start.size(ui).x, CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        field.show(ui, scene);
        start.show(ui, scene);
    });
}
