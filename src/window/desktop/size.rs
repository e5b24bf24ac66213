//! Noticing the size that the player gives the window.

use egui::{Context, Vec2, ViewportCommand};

use crate::profile::WindowSize;
use crate::window::state::zoom::ZoomLimits;
use crate::window::theme::regions::{ROOMY_WINDOW, SMALLEST_WINDOW};

/// The seconds for which a size must last. A drag passes through many, and a desktop may tell of a
/// maximised window's size before it says that it is maximised.
const SETTLE_SECONDS: f64 = 0.3;

pub(crate) struct SizeWatcher {
    /// A size that differs from the saved one, and since when.
    changed: Option<(WindowSize, f64)>,
}

impl SizeWatcher {
    pub(crate) fn start(ctx: &Context, saved: WindowSize) -> Self {
        // X11 ignores the request that was made while the window was still hidden.
        if saved.maximized {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        Self { changed: None }
    }

    /// The size to save in place of `saved`, once there is one and it has settled.
    pub(crate) fn settled(&mut self, ctx: &Context, saved: WindowSize) -> Option<WindowSize> {
        let (size, now) = (current_size(ctx, saved), ctx.input(|input| input.time));
        self.changed.take_if(|(changed, _)| *changed != size || size == saved);
        if size == saved {
            return None;
        }
        let (_, since) = *self.changed.get_or_insert((size, now));
        ctx.request_repaint_after(std::time::Duration::from_secs_f64(SETTLE_SECONDS));
        (now - since >= SETTLE_SECONDS).then_some(size)
    }

    /// A size that had no time to settle before the window closed.
    pub(crate) fn unsettled(&self) -> Option<WindowSize> {
        self.changed.map(|(size, _)| size)
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a window's size")]
fn current_size(ctx: &Context, saved: WindowSize) -> WindowSize {
    let window = ctx.input(|input| input.viewport().clone());
    // On macOS egui never updates this, so a maximised window is only a large one there:
    // https://github.com/emilk/egui/issues/3494
    let maximized = window.maximized == Some(true) && !cfg!(target_os = "macos");
    if window.fullscreen == Some(true) || window.minimized == Some(true) {
        saved
    } else if maximized {
        WindowSize { maximized, ..saved }
    } else {
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        WindowSize { width: size.x as u32, height: size.y as u32, maximized }
    }
}

/// What the window's present size allows, in steps of 10%. egui keeps the glyphs of every size
/// that it has drawn, so a scale that followed a drag smoothly would fill the memory.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a small number")]
pub(crate) fn zoom_limits(ctx: &Context) -> ZoomLimits {
    let window = (ctx.content_rect().size() * ctx.zoom_factor()).round() + Vec2::splat(0.5);
    let percent = |of: Vec2| (10.0 * window / of).min_elem() as u32 * 10;
    ZoomLimits { natural: percent(ROOMY_WINDOW).max(100), most: percent(SMALLEST_WINDOW).max(30) }
}
