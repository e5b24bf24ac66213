//! One press is one action, however long it is held.

use std::collections::HashSet;

use egui::{Context, Event, Key, Plugin, RawInput};

/// Removes auto-repeated keys, and the text that comes with them, before egui sees either.
#[derive(Default)]
pub(super) struct Repeats {
    held: HashSet<Key>,
}

impl Plugin for Repeats {
    fn debug_name(&self) -> &'static str {
        "Repeats"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let editing = ctx.text_edit_focused();
        let mut after_repeat = false;
        input.events.retain(|event| {
            let follows_repeat = std::mem::take(&mut after_repeat);
            match *event {
                // The physical key stays the same if Shift changes while it is down.
                Event::Key { key, physical_key, pressed: true, .. } => {
                    let repeated = !self.held.insert(physical_key.unwrap_or(key));
                    after_repeat = repeated && !(editing && edits_text(key));
                    return !after_repeat;
                }
                Event::Key { key, physical_key, .. } => {
                    self.held.remove(&physical_key.unwrap_or(key));
                }
                Event::Text(_) => return !follows_repeat,
                // Releases go to the other window from here on.
                Event::WindowFocused(false) => self.held.clear(),
                _ => {}
            }
            true
        });
    }
}

/// Keys that people hold on purpose in a text field.
const fn edits_text(key: Key) -> bool {
    matches!(key, Key::Backspace | Key::Delete | Key::ArrowLeft | Key::ArrowRight)
}
