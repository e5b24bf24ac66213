//! The modal questions. They stand beneath the bridge and dim nothing, since a fall is when players
//! learn the path.

pub(super) mod confirm;
pub(super) mod fall;

use egui::accesskit::Role;
use egui::{Align2, Color32, Frame, Id, Modal, Ui, vec2};

use super::Screen;
use crate::window::input::{Command, FocusTarget};
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, MAIN_BUTTON_WIDTH};
use crate::window::widgets::{Button, card, centered, fade};

const USUAL_WIDTH: f32 = 430.0;

/// What every dialog has, besides its question.
struct Dialog<'a> {
    /// What a screen reader calls it.
    name: &'a str,
    width: f32,
    opacity: f32,
    /// The buttons, from the left. The first has the focus.
    answers: Vec<Answer>,
}

struct Answer {
    label: &'static str,
    command: Command,
}

impl Answer {
    fn new(label: &'static str, command: impl Into<Command>) -> Self {
        Self { label, command: command.into() }
    }
}

impl Dialog<'_> {
    fn show(self, ui: &Ui, screen: &mut Screen<'_>, question: impl FnOnce(&mut Ui, &Screen<'_>)) {
        let id = Id::unique("dialog");
        let area = Modal::default_area(id)
            .anchor(Align2::CENTER_TOP, vec2(0.0, screen.regions.card.top()))
            .accessible_name(self.name)
            // It has the keyboard from the start, but the pointer passes through until it is in
            // view.
            .interactable(screen.shown.view.has_dialog());
        let modal =
            Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT).frame(Frame::NONE);
        modal.show(ui, |ui| {
            fade(ui, self.opacity, |ui| {
                card(ui).show(ui, |ui| {
                    ui.set_width(self.width);
                    ui.vertical_centered(|ui| question(ui, screen));
                    ui.add_space(screen.sizes.spacing + 2.0);
                    centered(ui, |ui| self.show_answers(ui, screen));
                    ui.add_space(screen.sizes.spacing / 2.0);
                });
            });
        });
    }

    fn show_answers(&self, ui: &mut Ui, screen: &mut Screen<'_>) {
        let count = self.answers.len() as f32;
        let room_for_each = (self.width - (count - 1.0) * GAP) / count;
        let width = room_for_each.floor().min(MAIN_BUTTON_WIDTH);
        ui.horizontal(|ui| {
            for (index, Answer { label, command }) in self.answers.iter().enumerate() {
                if index == 0 {
                    let button = Button::primary(label).min_width(width);
                    let response = screen.button(ui, button, command.clone());
                    screen.focus.offer(FocusTarget::Popup, &response);
                } else {
                    screen.button(ui, Button::secondary(label).min_width(width), command.clone());
                }
            }
        });
    }
}

/// Text that is already in the dialog's name. Orca says a dialog's labels when it opens, but not
/// its headings, so as a heading it is not said twice.
fn show_heading(ui: &mut Ui, font: Font, text: &str) {
    let heading = ui.label(font.text(text));
    ui.accesskit_node_builder(heading.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
    });
}
