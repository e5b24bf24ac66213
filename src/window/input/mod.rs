//! From keys to actions, and the keyboard focus.
//!
//! The whole path of a key:
//!
//! 1. The [`pacer`] holds it back a frame if an earlier key may change what it is aimed at.
//! 2. Before anything is drawn, the app asks the [`Keyboard`] what it means in the present view,
//!    mostly by the table of [`SHORTCUTS`], and carries that out at once.
//! 3. A key with no meaning there is left to egui, which gives it to the focused widget.

mod double_click;
mod focus;
mod keys;
mod pacer;
mod shortcuts;

use std::num::NonZeroUsize;

use egui::{Context, SurrenderFocusOn};

use super::desktop::WindowCommand;
use super::state::action::Action;
pub(super) use double_click::DoubleClickGuard;
pub(super) use focus::{Focus, FocusTarget, FocusedControl};
pub(super) use keys::{Keyboard, Meaning, escape};
pub(super) use shortcuts::{Handler, SHORTCUTS, Shortcut};

/// How often egui may lay out one frame. A click opens a dialog within one frame: after the pass
/// that finds the click, egui needs more to measure the dialog, to centre its rows and to move the
/// focus.
const MAX_PASSES: NonZeroUsize = NonZeroUsize::new(5).unwrap();

/// What a key or a click asks for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Command {
    Apply(Action),
    Window(WindowCommand),
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Apply(action)
    }
}

pub(super) fn install(ctx: &Context) {
    // A plugin, since egui_kittest never calls eframe's `raw_input_hook`.
    ctx.add_plugin(pacer::Pacer::default());
    ctx.options_mut(|options| {
        options.max_passes = MAX_PASSES;
        // Zooming and quitting are in the game's own table of shortcuts.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
    });
}
