//! Where the keyboard focus goes. Something always has it.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, FocusDirection, Id, Memory, Response, TextEdit};

use crate::rules::Move;
use crate::window::state::State;
use crate::window::state::action::Action;
use crate::window::state::form::{Field, Mode, Nudge};
use crate::window::state::view::{Page, Popup, View};

/// A part of the window that takes the focus itself, so that a spare Enter presses nothing.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) enum Landmark {
    Bridge,
    Result,
}

impl Landmark {
    pub(crate) fn id(self) -> Id {
        Id::unique(("landmark", self))
    }
}

/// A button is known by its action, so that it keeps the focus when its label changes.
pub(crate) fn button_id(action: &Action) -> Id {
    Id::unique(("button", action))
}

pub(crate) fn field_id(field: Field) -> Id {
    Id::unique(("field", field))
}

/// Whether the focus is in a field, or on its − or +.
pub(super) fn is_at(ctx: &Context, field: Field) -> bool {
    let [less, more] = [Nudge::Less, Nudge::More].map(|way| button_id(&Action::Nudge(field, way)));
    ctx.memory(Memory::focused).is_some_and(|id| [less, field_id(field), more].contains(&id))
}

#[derive(Default)]
pub(crate) struct Focus {
    view: Option<View>,
    arrived_at: f64,
    /// What had the focus at the end of the last pass.
    holder: Option<Id>,
}

impl Focus {
    /// Focuses a new view's first stop, and gives back a focus that Escape cleared.
    pub(crate) fn before_drawing(&mut self, ctx: &Context, state: &State) {
        let view = state.view();
        let before = self.view.replace(view);
        if before != Some(view) {
            self.arrived_at = ctx.input(|input| input.time);
            // A result has been read once already, so the focus goes back to the header instead.
            match before.and_then(opener).filter(|_| view.active_page() == Some(Page::Result)) {
                Some(opener) => give(ctx, button_id(&opener)),
                None => focus_first_stop(ctx, state),
            }
        } else if ctx.memory(Memory::focused).is_none() {
            match self.holder {
                Some(id) => give(ctx, id),
                None => focus_first_stop(ctx, state),
            }
        }
    }

    /// In the pass in which a dialog opens or closes, egui lets nothing take the focus. This asks
    /// for another pass, in which [`Self::before_drawing`] can give it.
    pub(crate) fn after_drawing(&mut self, ctx: &Context) {
        self.holder = ctx.memory(Memory::focused);
        if self.holder.is_none() {
            ctx.request_discard("nothing has the focus");
            ctx.request_repaint();
        }
    }

    /// When the present view appeared, on egui's clock.
    pub(crate) const fn arrived_at(&self) -> f64 {
        self.arrived_at
    }
}

/// The action of the header's button that opened this view, if one did.
fn opener(view: View) -> Option<Action> {
    match view.page {
        Page::Side(page) => Some(Action::TogglePage(page)),
        Page::Result => (view.popup == Some(Popup::Menu)).then_some(Action::ToggleMenu),
        Page::Start(_) | Page::Crossing => None,
    }
}

fn focus_first_stop(ctx: &Context, state: &State) {
    let View { page, popup } = state.view();
    let id = match (popup, page) {
        (Some(Popup::Menu), _) => button_id(&Action::SetTheme(state.settings().theme)),
        (Some(Popup::Fall), _) => button_id(&Action::Play(Move::Retry)),
        (Some(Popup::Confirm(_)), _) => button_id(&Action::Close),
        (None, Page::Start(Mode::Classic)) => select(ctx, Field::Length),
        (None, Page::Start(Mode::Code)) => select(ctx, Field::Code),
        (None, Page::Start(Mode::Relay)) => select(ctx, Field::Players),
        (None, Page::Crossing) => Landmark::Bridge.id(),
        (None, Page::Result) => Landmark::Result.id(),
        (None, Page::Side(page)) => button_id(&Action::ClosePage(page)),
    };
    give(ctx, id);
}

/// Selects all of a field's text, so that typing replaces it. Returns the field.
pub(crate) fn select(ctx: &Context, field: Field) -> Id {
    let id = field_id(field);
    let mut editor = TextEdit::load_state(ctx, id).unwrap_or_default();
    let everything = CCursorRange::two(CCursor::new(0), CCursor::new(Field::LIMIT));
    editor.cursor.set_char_range(Some(everything));
    editor.store(ctx, id);
    id
}

pub(crate) fn give(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
}

/// Whether the player moved the focus to this widget with the keyboard.
pub(crate) fn came_by_tab(response: &Response) -> bool {
    matches!(response.focused_via(), Some(FocusDirection::Next | FocusDirection::Previous))
}
