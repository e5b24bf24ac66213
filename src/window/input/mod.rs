//! From raw events to actions; the focus; zoom.

mod clicks;
pub(super) mod focus;
mod keys;
mod latin;
mod native;
mod pacer;
mod repeats;
pub(super) mod zoom;

use std::num::NonZeroUsize;

use egui::{Context, SurrenderFocusOn};

pub(super) use clicks::{DoubleClicks, is_click};
pub(super) use keys::actions;
pub(super) use native::NativeKeys;

/// The filters are egui plugins, not eframe's input hook, so that tests run through them too.
pub(super) fn install(ctx: &Context) {
    ctx.add_plugin(repeats::Repeats::default());
    ctx.add_plugin(latin::LatinLetters);
    ctx.add_plugin(pacer::Pacer::default());
    ctx.options_mut(|options| {
        // One pass finds a click, one measures the dialog that it opens, and one shows that.
        options.max_passes = NonZeroUsize::MIN.saturating_add(2);
        options.zoom_with_keyboard = false; // the game has its own limits
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
        clicks::allow_slow_presses(&mut options.input_options);
    });
}
