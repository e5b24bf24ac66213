//! egui's text field, on one line and in the game's look.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Context, Frame, Id, Margin, Response, Stroke, TextEdit, Ui, Widget, vec2};

use super::came_by_tab;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, Palette, Sizes};

pub(crate) struct TextField<'a> {
    pub(crate) id: Id,
    pub(crate) text: &'a mut String,
    pub(crate) hint: &'a str,
    pub(crate) width: f32,
    /// The most characters that it takes.
    pub(crate) limit: usize,
    /// Whether its edge shows an error.
    pub(crate) refused: bool,
}

impl TextField<'_> {
    /// Selects all of a field's text, so that typing replaces it.
    pub(crate) fn select_all(ctx: &Context, id: Id) {
        let mut editor = TextEdit::load_state(ctx, id).unwrap_or_default();
        let everything = CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX));
        editor.cursor.set_char_range(Some(everything));
        editor.store(ctx, id);
    }

    /// Forgets a field's earlier texts, so that Ctrl+Z cannot bring them back.
    pub(crate) fn clear_undo(ctx: &Context, id: Id) {
        if let Some(mut editor) = TextEdit::load_state(ctx, id) {
            editor.clear_undoer();
            editor.store(ctx, id);
        }
    }
}

impl Widget for TextField<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui.theme());
        let focused = ui.memory(|memory| memory.has_focus(self.id));
        let hovered = ui.read_response(self.id).is_some_and(|response| response.hovered());
        let edge = match (self.refused, focused, hovered) {
            (true, ..) => palette.warning,
            (_, true, _) => palette.highlight,
            (_, _, true) => palette.text,
            _ => palette.outline,
        };
        let frame = Frame::new()
            .fill(palette.well)
            .stroke(Stroke::new(if focused { 2.0 } else { 1.0 }, edge))
            .corner_radius(CONTROL_RADIUS)
            .inner_margin(Margin::symmetric(if focused { 8 } else { 9 }, 1));
        let editor = TextEdit::singleline(self.text)
            .id(self.id)
            .frame(frame)
            .font(Font::Title.id())
            .hint_text(Font::Large.text(self.hint))
            .align(Align2::CENTER_CENTER)
            .desired_width(self.width)
            .min_size(vec2(self.width, Sizes::of(ui).control))
            .char_limit(self.limit)
            .return_key(None);
        let response = ui.add(editor);
        if came_by_tab(&response) && response.gained_focus() {
            Self::select_all(ui, self.id);
        }
        // Fields take digits and Latin letters, so they ask for no input method. One would turn
        // those letters into Hangul, and it loses the keys that it holds when the field closes.
        ui.output_mut(|output| output.ime = None);
        response
    }
}
