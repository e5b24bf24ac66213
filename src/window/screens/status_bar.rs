//! The status label, and the marker that says when nothing is being saved.

use egui::{Frame, Id, Label, Margin, Panel, Sides, Ui, UiBuilder};

use crate::window::state::action::Action;
use crate::window::state::status::explain;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, ScreenContext, text_size};

const PADDING: Margin = Margin::symmetric(16, 0);

/// Returns the status label.
pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>) -> Id {
    let (state, words, palette, height) =
        (screen.state, screen.words, screen.palette, screen.sizes.status);
    let (status, _) = state.status();
    let sentence = state.status_sentence();
    let color = if status.is_error() { palette.warning } else { palette.muted };

    let label = |ui: &mut Ui| {
        // Two lines fit only in smaller type.
        let fits = text_size(ui, &sentence, Font::Body).x <= ui.available_width();
        let font = if fits { Font::Body } else { Font::Small };
        // The label stays the same node, or a screen reader could find it gone.
        ui.scope_builder(UiBuilder::new().scope_id(Id::unique("status label")), |ui| {
            ui.add(Label::new(font.text(&sentence, color)).wrap()).id
        })
        .inner
    };
    let marker = |ui: &mut Ui| {
        if let Some(error) = state.unsaved() {
            let marker = Button::warning(words.not_saved, Action::ExplainUnsaved).show(ui, screen);
            marker.on_hover_text(Font::Body.text(explain(words, error), palette.text));
        }
    };
    let panel =
        Panel::bottom("status").exact_size(height).resizable(false).show_separator_line(false);
    let bar = panel.frame(Frame::new().fill(palette.well).inner_margin(PADDING));
    bar.show(ui, |ui| Sides::new().height(height).shrink_left().show(ui, label, marker).0).inner
}
