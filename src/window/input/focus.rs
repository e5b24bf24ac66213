//! Where the keyboard focus goes. Some widget always has it.

use egui::{Context, Event, FocusDirection, Id, Key, Memory, Response};

use crate::window::state::form::Field;
use crate::window::state::view::{Page, Popup, View};

/// The widget that takes the focus when a view opens. Each screen names its own with
/// [`Focus::offer`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FocusTarget {
    Page,
    Result,
    Popup,
}

/// What has the focus, as far as that changes the meaning of the arrow keys.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum FocusedControl {
    /// A text field, or the − or + button beside it.
    Field(Field),
    Slider,
    /// A day in the calendar.
    CalendarDay,
    #[default]
    Other,
}

#[derive(Default)]
pub(crate) struct Focus {
    /// The view that was last drawn.
    view: Option<View>,
    /// The target that is to take the focus, until some widget has it.
    wanted: Option<FocusTarget>,
    /// The widget that had the focus after the last drawing.
    last_holder: Option<Id>,
    /// The screens set this while they are drawn.
    pub(crate) control: FocusedControl,
}

impl Focus {
    pub(crate) fn before_drawing(&mut self, ctx: &Context, view: View) {
        self.control = FocusedControl::Other;
        let first_target = match view.active_page() {
            None => FocusTarget::Popup,
            Some(Page::Result) => FocusTarget::Result,
            Some(_) => FocusTarget::Page,
        };

        if self.view != Some(view) {
            self.view = Some(view);
            ctx.memory_mut(Memory::stop_text_input); // despite its name, it unfocuses any widget
            self.wanted = Some(first_target);
        } else if ctx.memory(Memory::focused).is_none() && self.wanted.is_none() {
            // egui clears the focus on Escape, and when the focused widget is gone.
            match self.last_holder.filter(|id| ctx.read_response(*id).is_some()) {
                Some(still_there) => ctx.memory_mut(|memory| memory.request_focus(still_there)),
                None => self.wanted = Some(first_target),
            }
        }
    }

    /// Gives `widget` the focus if the view is waiting for this target. Returns whether it did.
    pub(crate) fn offer(&mut self, target: FocusTarget, widget: &Response) -> bool {
        let is_wanted = self.wanted == Some(target);
        let is_free = widget.ctx.memory(Memory::focused).is_none();
        // egui disables a widget in the pass that only measures it.
        let takes_focus = is_wanted && is_free && widget.enabled();
        if takes_focus {
            widget.request_focus();
            widget.ctx.request_discard("the focus ring is missing");
        }
        takes_focus
    }

    /// Whether `widget` had the focus until now, and has lost it by being disabled.
    pub(crate) fn was_dropped_by(&self, widget: &Response) -> bool {
        self.last_holder == Some(widget.id) && !widget.enabled()
    }

    pub(crate) fn after_drawing(&mut self, ctx: &Context) {
        self.last_holder = ctx.memory(Memory::focused);
        if self.last_holder.is_some() {
            self.wanted = None;
        } else {
            ctx.request_discard("nothing has the focus");
            ctx.request_repaint();
        }
    }

    /// Decides where an arrow key moves the focus. By itself egui would move it to the nearest
    /// widget in that direction. Here ↑ and ↓ step, so they move it only in the menu, and ← and →
    /// act as Shift+Tab and Tab do. egui has chosen before the app sees the key, so the choice is
    /// overruled here: <https://github.com/emilk/egui/issues/7899>
    pub(crate) fn move_on_arrow(&self, ctx: &Context, event: &Event, view: View) {
        let Event::Key { key, pressed: true, repeat, .. } = *event else { return };
        let in_menu = view.popup == Some(Popup::Menu);
        let widget_uses_arrows = ctx.text_edit_focused()
            || matches!(self.control, FocusedControl::Slider | FocusedControl::CalendarDay);
        let focus_stays = repeat || widget_uses_arrows || view.takes_steps();
        let direction = match key {
            Key::ArrowUp if in_menu => FocusDirection::Previous,
            Key::ArrowDown if in_menu => FocusDirection::Next,
            Key::ArrowUp | Key::ArrowDown => FocusDirection::None,
            Key::ArrowLeft | Key::ArrowRight if focus_stays => FocusDirection::None,
            Key::ArrowLeft => FocusDirection::Previous,
            Key::ArrowRight => FocusDirection::Next,
            _ => return,
        };
        ctx.memory_mut(|memory| memory.move_focus(direction));
    }
}
