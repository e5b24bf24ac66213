//! Where the keyboard focus goes. Something always has it.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, FocusDirection, Id, Memory, Response, TextEdit};

use super::action::{Action, Field};
use super::form::Mode;
use super::state::State;
use super::view::{Popup, View};
use crate::rules::Move;

/// A part of the window that takes the focus itself, so that a spare Enter presses nothing.
#[derive(Debug, Hash)]
pub(super) enum Landmark {
    Bridge,
    Result,
}

impl Landmark {
    pub(super) fn id(self) -> Id {
        Id::unique(("landmark", self))
    }
}

#[derive(Default)]
pub(super) struct Focus {
    view: Option<View>,
    arrived_at: f64,
    /// What had the focus at the end of the last pass.
    holder: Option<Id>,
}

impl Focus {
    /// Focuses a new view's first stop, and gives back a focus that Escape cleared.
    pub(super) fn before_drawing(&mut self, ctx: &Context, state: &State) {
        let view = state.view();
        if self.view.replace(view) != Some(view) {
            self.arrived_at = ctx.input(|input| input.time);
            focus_first_stop(ctx, state);
        } else if ctx.memory(Memory::focused).is_none() {
            match self.holder {
                Some(id) => give(ctx, id),
                None => focus_first_stop(ctx, state),
            }
        }
    }

    /// egui denies the focus for one pass after a dialog opens or closes, so that takes another.
    pub(super) fn after_drawing(&mut self, ctx: &Context) {
        self.holder = ctx.memory(Memory::focused);
        if self.holder.is_none() {
            ctx.request_repaint();
        }
    }

    /// When the present view appeared, on egui's clock.
    pub(super) const fn arrived_at(&self) -> f64 {
        self.arrived_at
    }
}

fn focus_first_stop(ctx: &Context, state: &State) {
    let id = match state.view() {
        View::Start(Mode::Classic) => return select(ctx, Field::Length),
        View::Start(Mode::Code) => return select(ctx, Field::Code),
        View::Start(Mode::Relay) => return select(ctx, Field::Players),
        View::Crossing => Landmark::Bridge.id(),
        View::Fallen => Action::Play(Move::Retry).id(),
        View::Result => Landmark::Result.id(),
        View::Popup(Popup::Menu) => Action::SetTheme(state.settings().theme).id(),
        View::Records => Action::CloseRecords.id(),
        View::Popup(Popup::Confirm(_)) => Action::Close.id(),
    };
    give(ctx, id);
}

/// Focuses a field with all of its text selected, so that typing replaces it.
pub(super) fn select(ctx: &Context, field: Field) {
    let id = field.id();
    let mut editor = TextEdit::load_state(ctx, id).unwrap_or_default();
    let everything = CCursorRange::two(CCursor::new(0), CCursor::new(Field::LIMIT));
    editor.cursor.set_char_range(Some(everything));
    editor.store(ctx, id);
    give(ctx, id);
}

pub(super) fn give(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
}

/// Whether the player moved the focus to this widget with the keyboard.
pub(super) fn came_by_tab(response: &Response) -> bool {
    matches!(response.focused_via(), Some(FocusDirection::Next | FocusDirection::Previous))
}
