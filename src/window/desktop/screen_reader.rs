//! Telling a screen reader each status, once.
//!
//! A live label is the usual way, but Orca 43 ignores those, and Orca 48 would say one on top of a
//! change of focus. So the speech becomes the description of the focused widget instead. Readers on
//! Windows say a description only when the focus arrives, so while the focus stays in place they
//! get the live label. VoiceOver treats a description as a mere hint, so it always gets the label.

use egui::accesskit::{Live, Node, TextSelection};
use egui::os::OperatingSystem;
use egui::{Context, Id, Memory};

use crate::window::board::bridge_id;
use crate::window::state::{State, speech};

#[derive(Default)]
pub(crate) struct Announcer {
    /// The number of the latest status that has been told.
    last_status_count: Option<u64>,
    last_focused: Option<Id>,
    /// The node that holds the latest speech, until the focus moves on.
    target: Option<SpeechTarget>,
    /// The frame in which a fall or a result took the focus from the bridge.
    left_bridge_in_frame: Option<u64>,
    /// Whether the speech ends in a space. This alternates, since a reader speaks only what changes.
    has_trailing_space: bool,
}

#[derive(Clone, Copy)]
enum SpeechTarget {
    Focus,
    StatusLabel,
}

impl Announcer {
    pub(crate) fn after_drawing(&mut self, ctx: &Context, state: &State, status_label: Id) {
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label(state.words().title);
            window.set_language(state.language().tag());
        });
        ctx.accesskit_node_builder(status_label, |label| {
            label.set_author_id("status");
            label.set_value(state.status_sentence()); // a reader does not wait for the animation
        });

        // With nothing focused, the speech is kept for a later pass.
        let Some(focused) = ctx.memory(Memory::focused) else { return };
        let before = self.last_focused.replace(focused);
        let focus_moved = before != Some(focused);
        if ctx.os() == OperatingSystem::Nix {
            ctx.accesskit_node_builder(focused, hide_selection);
        }
        let count = state.status_count();
        if self.last_status_count.replace(count) != Some(count) {
            let by_focus = match ctx.os() {
                OperatingSystem::Nix => true,
                OperatingSystem::Mac => false,
                _ => focus_moved,
            };
            self.target =
                Some(if by_focus { SpeechTarget::Focus } else { SpeechTarget::StatusLabel });
            self.has_trailing_space ^= true;
            let left_bridge = focus_moved && before == Some(bridge_id());
            self.left_bridge_in_frame =
                if left_bridge { Some(ctx.cumulative_frame_nr()) } else { None };
        } else if focus_moved {
            (self.target, self.left_bridge_in_frame) = (None, None);
        }

        // Now and then Orca 48 misses the move to a new dialog, and goes on listening to the bridge.
        // So a frame later the bridge gets the speech too. A reader that did move ignores that.
        if self.left_bridge_in_frame.is_some_and(|frame| frame < ctx.cumulative_frame_nr()) {
            ctx.accesskit_node_builder(bridge_id(), |bridge| {
                bridge.set_description(state.status_sentence());
            });
        }

        let Some(target) = self.target else { return };
        let mut said = speech::of(state);
        if said.is_empty() {
            return;
        }
        if self.has_trailing_space {
            said.push(' ');
        }
        match target {
            SpeechTarget::Focus => {
                ctx.accesskit_node_builder(focused, |node| node.set_description(said))
            }
            SpeechTarget::StatusLabel => ctx.accesskit_node_builder(status_label, |label| {
                label.set_live(Live::Polite);
                label.set_value(said);
            }),
        };
    }
}

/// Orca is silent on a field that has selected text, since it then calls a method that AccessKit
/// lacks. So the field reports only its caret.
fn hide_selection(node: &mut Node) {
    if let Some(&TextSelection { focus, .. }) = node.text_selection() {
        node.set_text_selection(TextSelection { anchor: focus, focus });
    }
}
