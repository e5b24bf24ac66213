//! egui's text field, on one line and in the game's look.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Context, Frame, Id, Margin, Response, Stroke, TextEdit, Ui, Widget, vec2};

use super::came_by_tab;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, Palette, Sizes};

pub(crate) struct TextField<'a> {
    pub(crate) id: Id,
    pub(crate) text: &'a mut String,
    /// The faint text that is shown while the field is empty.
    pub(crate) hint: &'a str,
    pub(crate) width: f32,
    /// The most characters that the field takes.
    pub(crate) limit: usize,
    /// Whether the text has been refused, which gives the field's outline the warning colour.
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

    /// The field's background and outline, which show an error, the focus or the pointer.
    fn frame(&self, ui: &Ui) -> Frame {
        let palette = Palette::of(ui.theme());
        let focused = ui.memory(|memory| memory.has_focus(self.id));
        let hovered = ui.read_response(self.id).is_some_and(|response| response.hovered());
        let outline_color = if self.refused {
            palette.warning
        } else if focused {
            palette.highlight
        } else if hovered {
            palette.text
        } else {
            palette.outline
        };
        // The margin shrinks as the outline thickens, so that the text does not move sideways.
        let outline_width = if focused { 2.0 } else { 1.0 };
        let side_margin = if focused { 8 } else { 9 };
        Frame::new()
            .fill(palette.inset)
            .stroke(Stroke::new(outline_width, outline_color))
            .corner_radius(CONTROL_RADIUS)
            .inner_margin(Margin::symmetric(side_margin, 1))
    }
}

impl Widget for TextField<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let frame = self.frame(ui);
        let editor = TextEdit::singleline(self.text)
            .id(self.id)
            .frame(frame)
            .font(Font::Title.id())
            .hint_text(Font::Large.text(self.hint))
            .align(Align2::CENTER_CENTER)
            .desired_width(self.width)
            .min_size(vec2(self.width, Sizes::of(ui).control_height))
            .char_limit(self.limit)
            .return_key(None);
        let response = ui.add(editor);
        if came_by_tab(&response) && response.gained_focus() {
            Self::select_all(ui, self.id);
        }
        // Fields take only digits and Latin letters, so the input method (IME) is turned off. It
        // would turn those letters into Hangul, and lose unfinished ones when the field closes.
        ui.output_mut(|output| output.ime = None);
        response
    }
}
