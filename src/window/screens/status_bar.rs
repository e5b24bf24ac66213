//! The status label, and the marker that says when nothing is being saved.

use egui::{Frame, Id, Label, Margin, Panel, Sides, Ui, UiBuilder};

use super::Screen;
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::status::explain;
use crate::window::theme::font::Font;
use crate::window::widgets::Button;

/// Returns the status label.
pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) -> Id {
    let (state, words, palette) = (screen.state, screen.words, screen.palette);
    let (height, sentence) = (screen.sizes.status, &screen.shown.status);
    let color = if state.status().is_error() { palette.warning } else { palette.muted };

    let label = |ui: &mut Ui| {
        // Two lines fit only in smaller type.
        let line = ui.painter().layout_no_wrap(sentence.to_owned(), Font::Body.id(), color);
        let font = if line.size().x <= ui.available_width() { Font::Body } else { Font::Small };
        ui.add(Label::new(font.text(sentence).color(color)).wrap()).id
    };
    let marker = |ui: &mut Ui| {
        if let Some(error) = state.unsaved() {
            let action = Action::View(ViewAction::ExplainUnsaved);
            let marker = screen.button(ui, Button::warning(words.not_saved), action);
            marker.on_hover_text(Font::Body.text(explain(words, error)));
        }
    };
    // The bar needs no fill, since the window is cleared to its colour.
    let frame = Frame::new().inner_margin(Margin::symmetric(16, 0));
    let panel = Panel::bottom("status").exact_size(height).resizable(false).frame(frame);
    let bar = panel.show_separator_line(false).show(ui, |ui| {
        // With an id of its own, the label stays the same node for a screen reader on every page.
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique("status line")));
        Sides::new().height(height).shrink_left().show(ui, label, marker).0
    });
    bar.inner
}
