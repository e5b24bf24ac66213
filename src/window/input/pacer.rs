//! Keeps fast input in order.
//!
//! Steps and typed text are read one event after another, so any number can share a frame. But
//! egui settles clicks and the focus once per frame, against what was drawn before. An Enter that
//! shared a frame with a fall would miss the Retry button, which does not exist yet.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Plugin, RawInput};

use super::{Command, Shortcut};
use crate::window::state::action::{Action, GameAction};

/// Gives each event that may change the view or the focus a frame of its own, and holds later ones back.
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
        let Some(alone) = self.waiting.iter().position(|event| needs_own_frame(event, in_field))
        else {
            return self.waiting.len();
        };
        if self.waiting.range(..alone).any(is_typing) {
            return alone;
        }
        // Space comes with its text, which must not end up in a field that it opens.
        let has_text =
            matches!(self.waiting.get(alone + 1), Some(Event::Text(text)) if text == " ");
        alone + 1 + usize::from(has_text)
    }
}

/// Of the shortcuts, only steps can share a frame. In a field their keys change the number that
/// earlier keys have typed, so there they cannot.
fn needs_own_frame(event: &Event, in_field: bool) -> bool {
    if let Some(shortcut) = Shortcut::of(event) {
        return in_field
            || !matches!(shortcut.command, Command::Apply(Action::Game(GameAction::Play(_))));
    }
    matches!(
        event,
        Event::Key { key: Key::Enter | Key::Space, pressed: true, .. }
            // egui can take two frames to move the focus, so these keys' releases count too.
            | Event::Key { key: Key::Tab | Key::ArrowLeft | Key::ArrowRight, .. }
            | Event::PointerButton { .. }
            | Event::Paste(_)
            | Event::AccessKitActionRequest(_)
    )
}

const fn is_typing(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::Text(_) | Event::Cut)
}
