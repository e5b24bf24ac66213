//! Asking the desktop to call the player to the window.

use egui::{Context, Event, UserAttentionType, ViewportCommand};

/// Has the desktop call the window out, unless the player is in it already.
pub(crate) fn request_attention(ctx: &Context) {
    let has_focus = ctx.input(|input| input.viewport().focused == Some(true));
    if !has_focus {
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Critical));
    }
}

/// Withdraws any such request when the window gets the focus. On X11, winit leaves that to the program.
pub(crate) fn withdraw_attention_on_focus(ctx: &Context) {
    if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Reset));
    }
}
