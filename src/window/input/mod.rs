//! From raw events to actions.

mod keys;
mod pacer;
mod repeats;

use egui::{Context, PointerButton, SurrenderFocusOn};

pub(super) use keys::actions;

/// The longest gap between the two halves of a double click, in seconds.
const DOUBLE_CLICK: f64 = 0.4;

/// The filters are egui plugins, not eframe's input hook, so that tests run through them too.
pub(super) fn install(ctx: &Context) {
    ctx.add_plugin(repeats::Repeats::default());
    ctx.add_plugin(pacer::Pacer::default());
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false; // the game has its own limits
        options.input_options.max_double_click_delay = DOUBLE_CLICK;
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
    });
}

/// Whether this is the second half of a double click whose first half changed the view. It was
/// not aimed at whatever has since appeared under the pointer.
pub(super) fn is_stray_click(ctx: &Context, view_changed_at: f64) -> bool {
    ctx.input(|input| {
        let repeated = input.pointer.button_double_clicked(PointerButton::Primary)
            || input.pointer.button_triple_clicked(PointerButton::Primary);
        repeated && input.time - view_changed_at < 2.0 * DOUBLE_CLICK
    })
}
