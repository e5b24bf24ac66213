//! How large everything is drawn: the player's zoom, as far as the window has room for it.

use egui::Context;

use super::action::Action;
use super::layout::{ROOMY_WINDOW, SMALLEST_WINDOW};
use crate::profile::Zoom;

/// The window's size is known only after rounding, so smaller changes than this are noise.
const TOLERANCE: f32 = 0.002;

pub(super) fn follow(ctx: &Context, zoom: Zoom) {
    let factor = factor(ctx, zoom);
    if (factor - ctx.zoom_factor()).abs() > TOLERANCE {
        ctx.set_zoom_factor(factor);
    }
}

pub(super) fn larger(ctx: &Context, zoom: Zoom) -> Action {
    if factor(ctx, zoom.larger()) > factor(ctx, zoom) + TOLERANCE {
        Action::SetZoom(zoom.larger())
    } else {
        Action::ZoomLimit(zoom)
    }
}

/// Skips the levels that a window, since made smaller, has no room for.
pub(super) fn smaller(ctx: &Context, zoom: Zoom) -> Action {
    let mut next = zoom.smaller();
    while next != next.smaller() && factor(ctx, next) > factor(ctx, zoom) - TOLERANCE {
        next = next.smaller();
    }
    Action::SetZoom(next)
}

pub(super) const fn reset() -> Action {
    Action::SetZoom(Zoom::NORMAL)
}

/// Large windows scale up by themselves, and no zoom leaves less room than the smallest window.
fn factor(ctx: &Context, zoom: Zoom) -> f32 {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let natural = (window / ROOMY_WINDOW).min_elem().max(1.0);
    let most = (window / SMALLEST_WINDOW).min_elem();
    (natural * f32::from(zoom.percent()) / 100.0).min(most).max(0.25)
}
