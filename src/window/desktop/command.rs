//! Commands to the window itself, such as closing it. None of them changes the game's state.

use egui::{Context, ViewportCommand};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WindowCommand {
    ToggleFullScreen,
    LeaveFullScreen,
    Minimise,
    Close,
}

impl WindowCommand {
    pub(crate) fn send(self, ctx: &Context, frame: &eframe::Frame) {
        let is_full_screen = ctx.input(|input| input.viewport().fullscreen == Some(true));
        match self {
            Self::LeaveFullScreen if !is_full_screen => {}
            Self::ToggleFullScreen | Self::LeaveFullScreen => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen));
            }
            // This asks winit directly, because on macOS eframe would never draw again after
            // `ViewportCommand::Minimized`:
            // https://github.com/emilk/egui/issues/8246
            Self::Minimise => {
                if let Some(window) = frame.winit_window() {
                    window.set_minimized(true);
                }
            }
            Self::Close => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }
}
