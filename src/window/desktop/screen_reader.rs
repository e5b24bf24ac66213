//! Having a screen reader announce each new status, exactly once.
//!
//! The usual way is a live label, which a reader speaks whenever its text changes. The other way is
//! to make the speech the description of the focused widget. Each system needs its own choice:
//!
//! - On Linux it is always the description. Orca 43 ignores live labels, and Orca 48 would speak
//!   one on top of a change of focus. AccessKit's side of this is
//!   <https://github.com/AccessKit/accesskit/pull/299>.
//! - On Windows, readers speak a description only when the focus arrives. So it is the description
//!   if the focus has just moved, and otherwise the live label.
//! - On macOS it is always the live label, since VoiceOver treats a description as a mere hint.

use egui::accesskit::{Live, Node, TextSelection};
use egui::os::OperatingSystem;
use egui::{Context, Id, Memory};

use crate::window::board::bridge_id;
use crate::window::state::{State, speech};

/// Puts the speech for each status into the accessibility tree. egui builds that tree afresh in
/// every frame, so the announcer remembers where the speech belongs.
#[derive(Default)]
pub(crate) struct Announcer {
    /// The value of [`State::status_count`] at the latest announcement.
    last_status_count: Option<u64>,
    /// The widget that had the focus most recently.
    last_focused: Option<Id>,
    /// Where the latest announcement is put. It is `None` once the focus has moved on.
    target: Option<SpeechTarget>,
    /// The frame in which the latest status, such as a fall, took the focus away from the bridge.
    left_bridge_in_frame: Option<u64>,
    /// Whether a space is added to the speech. A reader speaks only text that has changed, so this
    /// alternates, and the same status twice in a row is spoken twice.
    has_trailing_space: bool,
}

/// The place in the accessibility tree that holds an announcement.
#[derive(Clone, Copy)]
enum SpeechTarget {
    /// The description of the focused widget.
    Focus,
    /// The status label, which is then marked as live.
    StatusLabel,
}

impl Announcer {
    /// Adds the status to this frame's accessibility tree. Call it once all widgets are drawn.
    pub(crate) fn after_drawing(
        &mut self,
        ctx: &Context,
        state: &State,
        status_label: Id,
        help_text: &str,
    ) {
        describe_window(ctx, state);
        describe_status_label(ctx, state, status_label);

        // While nothing has the focus, a new status waits to be announced.
        let Some(focused) = ctx.memory(Memory::focused) else { return };
        if ctx.os() == OperatingSystem::Nix {
            ctx.accesskit_node_builder(focused, hide_selection);
        }

        let status_is_new = self.last_status_count != Some(state.status_count());
        let focus_moved = self.last_focused != Some(focused);
        if status_is_new {
            self.start_announcement(ctx, focus_moved);
        } else if focus_moved {
            self.end_announcement();
        }
        self.last_status_count = Some(state.status_count());
        self.last_focused = Some(focused);

        self.repeat_status_on_bridge(ctx, state);
        if let Some(target) = self.target {
            let node = match target {
                SpeechTarget::Focus => focused,
                SpeechTarget::StatusLabel => status_label,
            };
            self.write_speech(ctx, target, node, speech::of(state, help_text));
        }
    }

    /// Chooses how a new status is announced. `self.last_focused` must not yet have been updated.
    fn start_announcement(&mut self, ctx: &Context, focus_moved: bool) {
        self.target = Some(SpeechTarget::choose(ctx.os(), focus_moved));
        self.has_trailing_space = !self.has_trailing_space;

        let focus_left_bridge = focus_moved && self.last_focused == Some(bridge_id());
        self.left_bridge_in_frame = focus_left_bridge.then(|| ctx.cumulative_frame_nr());
    }

    /// Withdraws the announcement, so that it is not spoken again for the next focused widget.
    const fn end_announcement(&mut self) {
        self.target = None;
        self.left_bridge_in_frame = None;
    }

    /// Makes the status the bridge's description too, from the frame after the focus left it.
    ///
    /// Now and then Orca 48 misses the move to a new dialog, and goes on listening to the bridge. A
    /// reader that did follow the focus ignores this description.
    fn repeat_status_on_bridge(&self, ctx: &Context, state: &State) {
        let Some(left_in_frame) = self.left_bridge_in_frame else { return };
        if ctx.cumulative_frame_nr() > left_in_frame {
            ctx.accesskit_node_builder(bridge_id(), |bridge| {
                bridge.set_description(state.status_sentence());
            });
        }
    }

    /// Puts the speech into the node that was chosen for it.
    fn write_speech(&self, ctx: &Context, target: SpeechTarget, node: Id, mut text: String) {
        if text.is_empty() {
            return;
        }
        if self.has_trailing_space {
            text.push(' ');
        }
        match target {
            SpeechTarget::Focus => {
                ctx.accesskit_node_builder(node, |widget| widget.set_description(text));
            }
            SpeechTarget::StatusLabel => {
                ctx.accesskit_node_builder(node, |label| {
                    label.set_live(Live::Polite);
                    label.set_value(text);
                });
            }
        }
    }
}

impl SpeechTarget {
    /// The target that this system's readers will speak. The top of this file gives the reasons.
    const fn choose(system: OperatingSystem, focus_moved: bool) -> Self {
        match system {
            OperatingSystem::Nix => Self::Focus,
            OperatingSystem::Mac => Self::StatusLabel,
            _ if focus_moved => Self::Focus,
            _ => Self::StatusLabel,
        }
    }
}

/// Gives the window its name, and the language in which a reader should speak.
fn describe_window(ctx: &Context, state: &State) {
    ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| {
        window.set_label(state.words().title);
        window.set_language(state.language().tag());
    });
}

/// Gives the status label the latest status at once, though its drawn text waits for the animation.
fn describe_status_label(ctx: &Context, state: &State, status_label: Id) {
    ctx.accesskit_node_builder(status_label, |label| {
        label.set_author_id("status");
        label.set_value(state.status_sentence());
    });
}

/// Makes a text field report only its caret, and no selection. Orca is silent on a field that has
/// selected text, since it then calls a method that AccessKit lacks.
fn hide_selection(node: &mut Node) {
    if let Some(selection) = node.text_selection() {
        let caret = selection.focus;
        node.set_text_selection(TextSelection { anchor: caret, focus: caret });
    }
}
