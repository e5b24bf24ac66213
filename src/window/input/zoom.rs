//! How large everything is drawn: the player's zoom, as far as the window has room for it.

use egui::Context;

use crate::profile::Zoom;
use crate::window::state::action::{Action, Zoomed};
use crate::window::theme::regions::{ROOMY_WINDOW, SMALLEST_WINDOW};

/// The window's size is known only after rounding, so smaller changes than this are noise.
const TOLERANCE: f32 = 0.002;

pub(crate) fn follow(ctx: &Context, zoom: Zoom) {
    let factor = factor(ctx, zoom);
    if (factor - ctx.zoom_factor()).abs() > TOLERANCE {
        ctx.set_zoom_factor(factor);
    }
}

pub(crate) fn larger(ctx: &Context, zoom: Zoom) -> Action {
    set(ctx, if can_grow(ctx, zoom) { zoom.larger() } else { zoom })
}

/// Skips the levels that a window, since made smaller, has no room for.
pub(crate) fn smaller(ctx: &Context, zoom: Zoom) -> Action {
    let mut next = zoom.smaller();
    while next != next.smaller() && !can_grow(ctx, next) {
        next = next.smaller();
    }
    set(ctx, next)
}

pub(crate) fn reset(ctx: &Context) -> Action {
    set(ctx, Zoom::NORMAL)
}

fn set(ctx: &Context, zoom: Zoom) -> Action {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small, positive")]
    let percent = (factor(ctx, zoom) * 100.0).round() as u16;
    Action::SetZoom(zoom, Zoomed { percent, fully: !can_grow(ctx, zoom) })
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
