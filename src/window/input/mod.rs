//! From keys to actions, and the keyboard focus.
//!
//! The whole path of a key:
//!
//! 1. [`NativeKeys`] drops it if winit shows that it was meant for the desktop or another window.
//! 2. The [`pacer`] holds it back a frame if an earlier key may change what it is aimed at.
//! 3. Before anything is drawn, the app asks [`keys::meaning`] what it means in the present view,
//!    mostly by the table of [`SHORTCUTS`], and applies that at once.
//! 4. A key with no meaning there is left to egui, which gives it to the focused widget.

mod focus;
pub(super) mod keys;
mod native;
mod pacer;
mod shortcuts;

use std::num::NonZeroUsize;

use egui::{Context, SurrenderFocusOn};

pub(super) use focus::{Focus, Stop};
pub(super) use native::NativeKeys;
pub(super) use shortcuts::{SHORTCUTS, Shortcut};

pub(super) fn install(ctx: &Context) {
    // A plugin, since egui_kittest never calls eframe's `raw_input_hook`.
    ctx.add_plugin(pacer::Pacer::default());
    ctx.options_mut(|options| {
        // A click opens a dialog within one frame. After the pass that finds the click, egui needs
        // passes to measure the dialog, to centre its rows and to move the focus there.
        options.max_passes = NonZeroUsize::MIN.saturating_add(4);
        // Zooming and quitting are in the game's own table of shortcuts.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
    });
}
