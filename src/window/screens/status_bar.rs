//! The bar along the bottom: the status line, and a marker for as long as nothing is being saved.

use egui::text::LayoutJob;
use egui::{Frame, Id, Label, Margin, Panel, Sides, Ui, UiBuilder};

use super::Screen;
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::save_status::why_unsaved;
use crate::window::theme::font::Font;
use crate::window::widgets::Button;

const MOST_LINES: usize = 2;

/// Returns the id of the status line's label.
pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) -> Id {
    let height = screen.sizes.status_height;
    let sentence = drawable(ui, &screen.shown.status);
    let is_error = screen.state.status().is_error();
    let color = if is_error { screen.palette.warning } else { screen.palette.muted };

    let status_line = |ui: &mut Ui| {
        // A sentence that needs two lines fits only in smaller type.
        let one_line = ui.painter().layout_no_wrap(sentence.clone(), Font::Body.id(), color);
        let font = if one_line.size().x <= ui.available_width() { Font::Body } else { Font::Small };
        let mut text = LayoutJob::simple_singleline(sentence, font.id(), color);
        // egui cuts off any more, and shows the whole text in a tooltip.
        text.wrap.max_rows = MOST_LINES;
        ui.add(Label::new(text).wrap()).id
    };

    // The bar needs no fill, since the window is cleared to its colour.
    let panel = Panel::bottom("status")
        .exact_size(height)
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::new().inner_margin(Margin::symmetric(16, 0)));
    let bar = panel.show(ui, |ui| {
        // With an id of its own, the label stays the same node for a screen reader on every page.
        let mut ui = ui.new_child(UiBuilder::new().scope_id(Id::unique("status line")));
        let sides = Sides::new().height(height).shrink_left();
        let (label_id, ()) = sides.show(&mut ui, status_line, |ui| show_unsaved_marker(ui, screen));
        label_id
    });
    bar.inner
}

/// A file's name may be in any script. Each run of characters that the font lacks becomes `…`, since it
/// would be drawn as boxes.
fn drawable(ui: &Ui, text: &str) -> String {
    let font = Font::Body.id();
    let mut drawable = String::new();
    for character in text.chars() {
        if ui.fonts_mut(|fonts| fonts.has_glyph(&font, character)) {
            drawable.push(character);
        } else if !drawable.ends_with('…') {
            drawable.push('…');
        }
    }
    drawable
}

fn show_unsaved_marker(ui: &mut Ui, screen: &mut Screen<'_>) {
    let Some(error) = screen.state.save_error() else { return };
    let button = Button::warning(screen.words.not_saved);
    let marker = screen.button(ui, button, Action::View(ViewAction::ExplainUnsaved));
    marker.on_hover_text(Font::Body.text(why_unsaved(screen.words, error)));
}
