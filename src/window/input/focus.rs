//! Where the keyboard focus goes. Something always has it.

use egui::{Context, Event, FocusDirection, Id, Key, Memory, Response};

use crate::window::state::form::Field;
use crate::window::state::view::{Page, Popup, View};

/// A widget that the focus can start on when the view changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FocusTarget {
    Page,
    Result,
    Popup,
}

#[derive(Default)]
pub(crate) struct Focus {
    view: Option<View>,
    /// What is to take the focus, until it has.
    wanted: Option<FocusTarget>,
    /// What had the focus at the end of the last pass.
    holder: Option<Id>,
    /// The field that has the focus, on itself or on its − or +. The start screen sets it.
    pub(crate) field: Option<Field>,
    /// Whether a slider has the focus, and so takes ← and → itself. The menu sets it.
    pub(crate) on_slider: bool,
}

impl Focus {
    pub(crate) fn before_drawing(&mut self, ctx: &Context, view: View) {
        (self.field, self.on_slider) = (None, false);
        let first = match view.active_page() {
            None => FocusTarget::Popup,
            Some(Page::Result) => FocusTarget::Result,
            Some(_) => FocusTarget::Page,
        };
        if self.view.replace(view) != Some(view) {
            ctx.memory_mut(Memory::stop_text_input); // it clears the focus of any widget
            self.wanted = Some(first);
        } else if ctx.memory(Memory::focused).is_none() && self.wanted.is_none() {
            // egui clears the focus on Escape, and when its widget is gone.
            match self.holder.filter(|id| ctx.read_response(*id).is_some()) {
                Some(id) => ctx.memory_mut(|memory| memory.request_focus(id)),
                None => self.wanted = Some(first),
            }
        }
    }

    /// Gives this widget the focus if the view is waiting for that target. Returns whether it did.
    pub(crate) fn give(&mut self, target: FocusTarget, widget: &Response) -> bool {
        // egui disables a widget in the pass that only measures it.
        let free = widget.ctx.memory(Memory::focused).is_none();
        let taken = self.wanted == Some(target) && free && widget.enabled();
        if taken {
            widget.request_focus();
            widget.ctx.request_discard("the focus ring is missing");
        }
        taken
    }

    pub(crate) fn after_drawing(&mut self, ctx: &Context) {
        self.holder = ctx.memory(Memory::focused);
        if self.holder.is_some() {
            self.wanted = None;
        } else {
            ctx.request_discard("nothing has the focus");
            ctx.request_repaint();
        }
    }

    /// egui moves the focus to the nearest widget in an arrow's direction. Here ↑ and ↓ step, so
    /// they move it only in the menu, and ← and → act as Tab does.
    pub(crate) fn follow_arrow(&self, ctx: &Context, event: &Event, view: View) {
        let Event::Key { key, pressed: true, repeat, .. } = *event else { return };
        let in_menu = view.popup == Some(Popup::Menu);
        let stays = repeat || self.on_slider || view.takes_steps() || ctx.text_edit_focused();
        let direction = match key {
            Key::ArrowUp if in_menu => FocusDirection::Previous,
            Key::ArrowDown if in_menu => FocusDirection::Next,
            Key::ArrowUp | Key::ArrowDown => FocusDirection::None,
            Key::ArrowLeft | Key::ArrowRight if stays => FocusDirection::None,
            // Of a dialog's two buttons, either arrow picks the other.
            Key::ArrowLeft if !view.has_dialog() => FocusDirection::Previous,
            Key::ArrowLeft | Key::ArrowRight => FocusDirection::Next,
            _ => return,
        };
        ctx.memory_mut(|memory| memory.move_focus(direction));
    }
}
