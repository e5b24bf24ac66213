//! What every screen is given to draw with.

use egui::Ui;

use super::action::Action;
use super::layout::Regions;
use super::state::State;
use super::theme::Palette;
use crate::text::Words;

/// A read-only view of the state, and a list for the actions that the player asks for.
pub(super) struct Scene<'a> {
    pub(super) state: &'a State,
    pub(super) words: &'static Words,
    pub(super) palette: &'static Palette,
    pub(super) regions: Regions,
    actions: Vec<Action>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(ui: &Ui, state: &'a State) -> Self {
        Self {
            state,
            words: state.language().words(),
            palette: Palette::of(ui.ctx().theme()),
            regions: Regions::new(ui.ctx().content_rect()),
            actions: Vec::new(),
        }
    }

    pub(super) fn send(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// Whether anything drawn so far has answered this frame's input.
    pub(super) const fn has_sent(&self) -> bool {
        !self.actions.is_empty()
    }

    pub(super) fn into_actions(self) -> Vec<Action> {
        self.actions
    }
}
