//! Keeps fast input in order.
//!
//! Steps and typed text are read one event after another, so any number can share a frame. But
//! egui settles clicks and the focus once per frame, against what was drawn before. An Enter that
//! shared a frame with a fall would miss the Retry button, which does not exist yet.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Plugin, RawInput};

use super::{Command, shortcuts};
use crate::window::state::action::{Action, GameAction};

/// Gives each event that may change the view or the focus a frame of its own, and holds later ones
/// back.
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
        // Only a frame's first pass gets input. A later one may be drawing a view for the first
        // time.
        if ctx.current_pass_index() == 0 {
            let count = self.count_for_this_frame(ctx.text_edit_focused());
            input.events.extend(self.waiting.drain(..count));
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
    fn count_for_this_frame(&self, in_field: bool) -> usize {
        let first_special = self.waiting.iter().position(|event| needs_own_frame(event, in_field));
        let Some(special) = first_special else { return self.waiting.len() };
        // Keys that were typed before that event must take effect first.
        if self.waiting.range(..special).any(is_typing) {
            return special;
        }
        // Space is followed by its text, which must not end up in a field that Space opens.
        match self.waiting.get(special + 1) {
            Some(Event::Text(text)) if text == " " => special + 2,
            _ => special + 1,
        }
    }
}

/// Whether an event may change the view or the focus.
fn needs_own_frame(event: &Event, in_field: bool) -> bool {
    let commands = shortcuts::commands_of(event);
    if !commands.is_empty() {
        // Steps can share a frame. But in a field, ↑ and ↓ change the number that has been typed.
        let is_step = commands
            .iter()
            .any(|command| matches!(command, Command::Apply(Action::Game(GameAction::Play(_)))));
        return in_field || !is_step;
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

#[cfg(test)]
mod tests {
    use super::*;

    /// egui repaints after any input by itself, but forgets that in a frame of several passes.
    #[test]
    fn another_frame_is_asked_for_as_long_as_events_wait() {
        let ctx = Context::default();
        crate::window::input::install(&ctx);
        let mut events = vec![Event::Paste("a".to_owned()); 2];
        for events_wait in [true, false] {
            let input = RawInput { events: std::mem::take(&mut events), ..RawInput::default() };
            let mut output = ctx.run_ui(input, |ui| ui.request_discard("as when a dialog opens"));
            output.textures_delta.clear();
            assert_eq!(ctx.has_requested_repaint(), events_wait);
        }
    }
}
