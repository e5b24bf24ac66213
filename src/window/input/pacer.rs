//! Keeps fast input in order.
//!
//! Steps and typed text are read one event after another, so any number can share a frame. But
//! egui settles clicks and the focus once per frame, against what was drawn before. An Enter that
//! shared a frame with a fall would miss the Retry button, which does not exist yet.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Plugin, RawInput};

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
        // A frame's second pass draws a view for the first time, so it is not ready for input.
        if ctx.current_pass_index() == 0 {
            input.events.extend(self.waiting.drain(..self.ready()));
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
    fn ready(&self) -> usize {
        let Some(aimed) = self.waiting.iter().position(is_aimed_at_widget) else {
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

/// Moving the focus can take egui two frames, so the release of a key that does it counts too.
const fn is_aimed_at_widget(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { key: Key::Enter | Key::Space | Key::Escape, pressed: true, .. }
            | Event::Key { key: Key::Tab | Key::ArrowLeft | Key::ArrowRight, .. }
            | Event::PointerButton { .. }
            | Event::Paste(_)
            | Event::AccessKitActionRequest(_)
    )
}

const fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::Text(_) | Event::Cut)
}
