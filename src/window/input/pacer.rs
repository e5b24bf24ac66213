//! Keeps fast input in order.
//!
//! Steps and typed text are read one event after another, so any number can share a frame. But
//! egui settles clicks and the focus once per frame, against what was drawn before. An Enter that
//! shared a frame with a fall would miss the Retry button, which does not exist yet.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Modifiers, Plugin, RawInput};

/// Gives each event that is aimed at a widget a frame of its own, and holds later ones back.
#[derive(Default)]
pub(super) struct Pacer {
    waiting: VecDeque<Event>,
}

impl Plugin for Pacer {
    fn debug_name(&self) -> &'static str {
        "Pacer"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        // A frame's later pass draws a view for the first time, so it is not ready for input.
        if ctx.current_pass_index() == 0 {
            input.events.extend(self.waiting.drain(..self.ready(ctx.text_edit_focused())));
        }
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

impl Pacer {
    /// How many of the waiting events can share this frame.
    fn ready(&self, in_field: bool) -> usize {
        let is_aimed = |event: &Event| is_aimed_at_widget(event) || in_field && is_nudge(event);
        let Some(aimed) = self.waiting.iter().position(is_aimed) else {
            return self.waiting.len();
        };
        if self.waiting.range(..aimed).any(is_typing) {
            return aimed;
        }
        // Space comes with its text, which must not end up in a field that it opens.
        let has_text =
            matches!(self.waiting.get(aimed + 1), Some(Event::Text(text)) if text == " ");
        aimed + 1 + usize::from(has_text)
    }
}

/// Whether an event presses a widget or moves the focus. Tab, ← and → can take egui two frames, so
/// their releases count too.
const fn is_aimed_at_widget(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { key: Key::Enter | Key::Space | Key::Escape | Key::F1, pressed: true, .. }
            | Event::Key { key: Key::Tab | Key::ArrowLeft | Key::ArrowRight, .. }
            | Event::Key {
                key: Key::N,
                pressed: true,
                modifiers: Modifiers { command: true, .. },
                ..
            }
            | Event::PointerButton { .. }
            | Event::Paste(_)
            | Event::AccessKitActionRequest(_)
    )
}

/// In a field, ↑ and ↓ change the number that earlier keys have typed.
const fn is_nudge(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::ArrowUp | Key::ArrowDown, pressed: true, .. })
}

const fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::Text(_) | Event::Cut)
}
