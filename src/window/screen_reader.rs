//! Telling a screen reader each status, once.
//!
//! Orca 43 ignores live labels, and later versions would say one on top of the focus. So the news
//! travels as the description of whatever has the focus. Readers on other systems say that when
//! the focus arrives but not when it changes in place, so there the live label covers that case.

use egui::accesskit::{Live, Node, TextSelection};
use egui::os::OperatingSystem;
use egui::{Context, Id, Memory};

use super::input::focus::Landmark;
use super::state::{State, speech};

#[derive(Default)]
pub(super) struct Announcer {
    /// The count of the latest status that has been told.
    told: Option<u64>,
    focused: Option<Id>,
    /// What carries the news, until the focus moves on.
    carrier: Option<Carrier>,
    /// The frame in which news took the focus from the bridge.
    left_bridge: Option<u64>,
    /// Readers speak only changes, so every other piece of news ends in an unspoken space.
    padded: bool,
}

#[derive(Clone, Copy)]
enum Carrier {
    Focus,
    StatusLabel,
}

impl Announcer {
    pub(super) fn after_drawing(&mut self, ctx: &Context, state: &State, status_label: Id) {
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label(state.language().words().title);
            window.set_language(state.language().tag());
        });
        ctx.accesskit_node_builder(status_label, |label| label.set_author_id("status"));

        // The news waits out a pass in which nothing has the focus.
        let Some(focused) = ctx.memory(Memory::focused) else { return };
        let before = self.focused.replace(focused);
        let focus_moved = before != Some(focused);
        if ctx.os() == OperatingSystem::Nix {
            ctx.accesskit_node_builder(focused, hide_selection);
        }
        let (_, count) = state.status();
        if self.told.replace(count) != Some(count) {
            let by_focus = focus_moved || ctx.os() == OperatingSystem::Nix;
            self.carrier = Some(if by_focus { Carrier::Focus } else { Carrier::StatusLabel });
            self.padded ^= true;
            let left_bridge = focus_moved && before == Some(Landmark::Bridge.id());
            self.left_bridge = left_bridge.then(|| ctx.cumulative_frame_nr());
        } else if focus_moved {
            (self.carrier, self.left_bridge) = (None, None);
        }

        // Now and then Orca 48 takes a new dialog for a dead one, and goes on listening to the
        // bridge. So the bridge has the news too, a frame later. A reader that has left ignores it.
        if self.left_bridge.is_some_and(|frame| frame < ctx.cumulative_frame_nr()) {
            ctx.accesskit_node_builder(Landmark::Bridge.id(), |bridge| {
                bridge.set_description(state.status_sentence());
            });
        }

        let Some(carrier) = self.carrier else { return };
        let news = Some(speech::of(state)).filter(|news| !news.is_empty());
        let Some(news) = news.map(|news| news + if self.padded { " " } else { "" }) else { return };
        match carrier {
            Carrier::Focus => {
                ctx.accesskit_node_builder(focused, |node| node.set_description(news))
            }
            Carrier::StatusLabel => ctx.accesskit_node_builder(status_label, |label| {
                label.set_live(Live::Polite);
                label.set_value(news);
            }),
        };
    }
}

/// Orca says nothing at all of a field that has selected text, since it then asks for something
/// that AccessKit lacks. So it is told only where the caret is.
fn hide_selection(node: &mut Node) {
    if let Some(&TextSelection { focus, .. }) = node.text_selection() {
        node.set_text_selection(TextSelection { anchor: focus, focus });
    }
}
