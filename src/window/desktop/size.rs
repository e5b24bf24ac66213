//! The window's size: noticing when the player changes it, and how much zoom it has room for.

use std::time::Duration;

use egui::{Context, Vec2, ViewportCommand};

use crate::profile::WindowSize;
use crate::window::state::zoom::ZoomLimits;
use crate::window::theme::regions::{ROOMY_WINDOW, SMALLEST_WINDOW};

/// The seconds for which a size must last before it is saved. A drag passes through many sizes, and
/// a desktop may report a maximised window's size before it reports that the window is maximised.
const SETTLE_SECONDS: f64 = 0.3;

/// A large window scales its contents up by itself, but a small one never scales them below this.
const MIN_NATURAL_PERCENT: u32 = 100;
/// However tiny the window is, it does not force the zoom below this.
const MIN_ZOOM_PERCENT: u32 = 30;

/// Watches for a new window size that is worth saving.
pub(crate) struct SizeWatcher {
    pending: Option<PendingSize>,
}

/// A size that differs from the saved one.
#[derive(Clone, Copy)]
struct PendingSize {
    size: WindowSize,
    /// When the window took this size, in seconds on egui's clock.
    since: f64,
}

impl SizeWatcher {
    pub(crate) fn start(ctx: &Context, saved: WindowSize) -> Self {
        // The window was asked to maximise while it was still hidden, which X11 ignores:
        // https://github.com/rust-windowing/winit/issues/2360
        if saved.maximized {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        Self { pending: None }
    }

    /// The size to save in place of `saved`, once the window has kept a new size for long enough.
    pub(crate) fn settled_size(&mut self, ctx: &Context, saved: WindowSize) -> Option<WindowSize> {
        let size = current_size(ctx, saved);
        if size == saved {
            self.pending = None;
            return None;
        }

        let now = ctx.input(|input| input.time);
        let since = match self.pending {
            Some(pending) if pending.size == size => pending.since,
            _ => now,
        };
        self.pending = Some(PendingSize { size, since });
        ctx.request_repaint_after(Duration::from_secs_f64(SETTLE_SECONDS));

        let has_settled = now - since >= SETTLE_SECONDS;
        has_settled.then_some(size)
    }

    /// The size that is still waiting to be saved, if any. Ask for it when the window closes.
    pub(crate) fn pending_size(&self) -> Option<WindowSize> {
        self.pending.map(|pending| pending.size)
    }
}

/// The size that the window should open with next time. A window that is full screen, minimised or
/// maximised keeps the width and height of `saved`.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a window's size")]
fn current_size(ctx: &Context, saved: WindowSize) -> WindowSize {
    let window = ctx.input(|input| input.viewport().clone());
    // On macOS egui never updates `maximized`, so a maximised window counts as a large one there:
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

/// The magnifications that the window's present size allows.
pub(crate) fn zoom_limits(ctx: &Context) -> ZoomLimits {
    let unzoomed_size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    // Half a point more keeps a rounding error from costing an exact fit a whole step.
    let window = unzoomed_size + Vec2::splat(0.5);
    ZoomLimits {
        natural: largest_percent_that_fits(ROOMY_WINDOW, window).max(MIN_NATURAL_PERCENT),
        most: largest_percent_that_fits(SMALLEST_WINDOW, window).max(MIN_ZOOM_PERCENT),
    }
}

/// The largest magnification at which `layout` fits into `window`, in steps of 10%. egui keeps the
/// glyphs of every size that it has drawn, so a scale that followed a drag smoothly would fill the
/// memory.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a small number")]
fn largest_percent_that_fits(layout: Vec2, window: Vec2) -> u32 {
    let whole_tenths = (10.0 * window / layout).min_elem() as u32;
    whole_tenths * 10
}
