//! How much zoom the window has room for.

use egui::{Context, Vec2};

use crate::window::state::zoom::ZoomLimits;
use crate::window::theme::regions::{ROOMY_WINDOW, SMALLEST_WINDOW};

/// A large window scales its contents up by itself, but a small one never scales them below this.
const MIN_NATURAL_PERCENT: u32 = 100;
/// However tiny the window is, it does not force the zoom below this.
const MIN_ZOOM_PERCENT: u32 = 30;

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
