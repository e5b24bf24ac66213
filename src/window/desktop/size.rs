//! Noticing when the player changes the window's size.

use std::time::Duration;

use eframe::Frame;
use egui::{Context, ViewportCommand};
use winit::dpi::PhysicalSize;

use crate::profile::WindowSize;

/// The seconds for which a size must last before it is saved. A drag passes through many sizes, and
/// a desktop may report a maximised window's size before it reports that the window is maximised.
const SETTLE_SECONDS: f64 = 0.3;

/// For this many seconds after a window comes to a monitor, its size is the desktop's doing.
const FITTING_SECONDS: f64 = 0.5;

/// Watches for a size that the player has chosen, and that is worth saving.
///
/// A screen that is too small for the saved size imposes another. Saving that would make a mere look
/// at the game a change of the save, which another computer may share.
pub(crate) struct SizeWatcher {
    /// The size of the window's monitor.
    monitor: Option<PhysicalSize<u32>>,
    /// When the window came to that monitor, in seconds on egui's clock. `None` before the first frame.
    arrived: Option<f64>,
    /// The latest size that was imposed or saved.
    settled: WindowSize,
    pending: Option<PendingSize>,
}

/// A size that differs from the settled one.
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
        Self { monitor: None, arrived: None, settled: saved, pending: None }
    }

    /// The size to save in place of `saved`, once the player has kept a new size for long enough.
    pub(crate) fn settled_size(
        &mut self,
        ctx: &Context,
        frame: &Frame,
        saved: WindowSize,
    ) -> Option<WindowSize> {
        let now = ctx.input(|input| input.time);
        let size = current_size(ctx, saved).unwrap_or(self.settled);
        if self.seconds_on_monitor(frame, now) < FITTING_SECONDS {
            self.settled = size;
        }
        if size == self.settled {
            self.pending = None;
            return None;
        }

        let since = match self.pending {
            Some(pending) if pending.size == size => pending.since,
            _ => now,
        };
        self.pending = Some(PendingSize { size, since });
        ctx.request_repaint_after(Duration::from_secs_f64(SETTLE_SECONDS));
        if now - since < SETTLE_SECONDS {
            return None;
        }
        self.settled = size;
        Some(size)
    }

    /// The size that is still waiting to be saved, if any. Ask for it when the window closes.
    pub(crate) fn pending_size(&self) -> Option<WindowSize> {
        self.pending.map(|pending| pending.size)
    }

    /// The time since the window opened, or since its monitor last changed.
    fn seconds_on_monitor(&mut self, frame: &Frame, now: f64) -> f64 {
        // egui has this size only in points, which also change with the zoom.
        let monitor = frame.winit_window().and_then(|window| window.current_monitor());
        let monitor = monitor.map(|monitor| monitor.size());
        if monitor != self.monitor {
            self.monitor = monitor;
            self.arrived = None;
        }
        now - *self.arrived.get_or_insert(now)
    }
}

/// The size that the window should open with next time. A maximised window keeps the width and height
/// of `saved`, and one that is full screen or minimised has no size to remember.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a window's size")]
fn current_size(ctx: &Context, saved: WindowSize) -> Option<WindowSize> {
    let window = ctx.input(|input| input.viewport().clone());
    // On macOS egui never updates `maximized`, so a maximised window counts as a large one there:
    // https://github.com/emilk/egui/issues/3494
    let maximized = window.maximized == Some(true) && !cfg!(target_os = "macos");
    if window.fullscreen == Some(true) || window.minimized == Some(true) {
        None
    } else if maximized {
        Some(WindowSize { maximized, ..saved })
    } else {
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        Some(WindowSize { width: size.x as u32, height: size.y as u32, maximized })
    }
}
