//! A one-line text field that sends its edits as actions.

use egui::{Align2, Frame, Id, Key, Margin, Stroke, TextEdit, Ui, vec2};

use super::ScreenContext;
use crate::window::input::focus;
use crate::window::state::action::Action;
use crate::window::state::form::Field;
use crate::window::theme::CONTROL_RADIUS;
use crate::window::theme::font::Font;

pub(crate) struct TextField<'a> {
    pub(crate) field: Field,
    /// The label that names this field to a screen reader.
    pub(crate) label: Id,
    pub(crate) hint: &'a str,
    pub(crate) width: f32,
}

impl TextField<'_> {
    pub(crate) fn show(self, ui: &mut Ui, screen: &mut ScreenContext<'_>) {
        let palette = screen.palette;
        let id = focus::field_id(self.field);
        let focused = ui.memory(|memory| memory.has_focus(id));
        let hovered = ui.ctx().read_response(id).is_some_and(|response| response.hovered());
        let edge = match (screen.state.is_refused(self.field), focused, hovered) {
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

        let mut text = screen.state.text(self.field);
        let editor = TextEdit::singleline(&mut text)
            .id(id)
            .frame(frame)
            .font(Font::Title.id())
            .text_color(palette.text)
            .hint_text(Font::Large.text(self.hint, palette.muted))
            .align(Align2::CENTER_CENTER)
            .desired_width(self.width)
            .min_size(vec2(self.width, screen.sizes.control))
            // One over the limit tells the state that there was too much, without laying it all out.
            .char_limit(Field::LIMIT + 1)
            .return_key(None);
        let response = ui.add(editor).labelled_by(self.label);
        if response.changed() {
            screen.send(Action::Edit(self.field, text));
        }
        if focus::came_by_tab(&response) && response.gained_focus() {
            focus::select(ui.ctx(), self.field);
        }
        // Fields take digits and Latin letters, so they ask for no input method. One would turn
        // those letters into Hangul, and it loses the keys that it holds when the field closes.
        ui.output_mut(|output| output.ime = None);

        if focused && ui.input(|input| input.key_pressed(Key::Enter)) {
            screen.send(Action::Start);
        }
    }
}
