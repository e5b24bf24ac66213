//! What the player can ask of the window itself. None of it concerns the state.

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
        let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
        match self {
            Self::LeaveFullScreen if !is_full => {}
            Self::ToggleFullScreen | Self::LeaveFullScreen => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            // After `ViewportCommand::Minimized`, eframe would never draw again on macOS:
            // https://github.com/emilk/egui/issues/8246
            Self::Minimise => _ = frame.winit_window().map(|window| window.set_minimized(true)),
            Self::Close => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }
}
