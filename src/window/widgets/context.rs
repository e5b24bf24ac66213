//! What every screen is given to draw with.

use egui::Ui;

use crate::text::Words;
use crate::window::state::State;
use crate::window::state::action::Action;
use crate::window::theme::regions::Regions;
use crate::window::theme::{Palette, Sizes};

/// A read-only view of the state, and a list for the actions that the player asks for.
pub(crate) struct ScreenContext<'a> {
    pub(crate) state: &'a State,
    pub(crate) words: &'static Words,
    pub(crate) palette: &'static Palette,
    pub(crate) sizes: &'static Sizes,
    pub(crate) regions: Regions,
    actions: Vec<Action>,
}

impl<'a> ScreenContext<'a> {
    pub(crate) fn new(ui: &Ui, state: &'a State) -> Self {
        Self {
            state,
            words: state.language().words(),
            palette: Palette::of(ui.ctx().theme()),
            sizes: Sizes::of(ui.ctx().content_rect().size()),
            regions: Regions::new(ui.ctx().content_rect()),
            actions: Vec::new(),
        }
    }

    pub(crate) fn send(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// Whether anything drawn so far has answered this frame's input.
    pub(crate) const fn has_sent(&self) -> bool {
        !self.actions.is_empty()
    }

    pub(crate) fn into_actions(self) -> Vec<Action> {
        self.actions
    }
}
