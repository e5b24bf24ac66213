//! How large everything is drawn: the player's zoom, as far as the window has room for it.

use egui::Context;

use crate::profile::Zoom;
use crate::window::state::action::{Action, ZoomStep, Zoomed};
use crate::window::theme::regions::{ROOMY_WINDOW, SMALLEST_WINDOW};

/// The window's size is known only after rounding, so smaller changes than this are noise.
const TOLERANCE: f32 = 0.002;

pub(crate) fn follow(ctx: &Context, zoom: Zoom) {
    let factor = factor(ctx, zoom);
    if (factor - ctx.zoom_factor()).abs() > TOLERANCE {
        ctx.set_zoom_factor(factor);
    }
}

/// The action that carries out `step` in a window of the present size.
pub(crate) fn resolve(ctx: &Context, step: ZoomStep, zoom: Zoom) -> Action {
    let zoom = match step {
        ZoomStep::In if can_grow(ctx, zoom) => zoom.larger(),
        ZoomStep::In => zoom,
        ZoomStep::Out => smaller(ctx, zoom),
        ZoomStep::Reset => Zoom::NORMAL,
    };
    Action::SetZoom(zoom, Zoomed { percent: percent(ctx, zoom), fully: !can_grow(ctx, zoom) })
}

/// The real magnification.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small, positive")]
pub(crate) fn percent(ctx: &Context, zoom: Zoom) -> u16 {
    (factor(ctx, zoom) * 100.0).round() as u16
}

/// Skips the levels that a window, since made smaller, has no room for.
fn smaller(ctx: &Context, zoom: Zoom) -> Zoom {
    let mut next = zoom.smaller();
    while next != next.smaller() && !can_grow(ctx, next) {
        next = next.smaller();
    }
    next
}

fn can_grow(ctx: &Context, zoom: Zoom) -> bool {
    factor(ctx, zoom.larger()) > factor(ctx, zoom) + TOLERANCE
}

/// Large windows scale up by themselves, and no zoom leaves less room than the smallest window.
fn factor(ctx: &Context, zoom: Zoom) -> f32 {
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let natural = (window / ROOMY_WINDOW).min_elem().max(1.0);
    let most = (window / SMALLEST_WINDOW).min_elem();
    (natural * f32::from(zoom.percent()) / 100.0).min(most).max(0.25)
}
