//! What counts as a click, for hands both unsteady and quick.

use egui::{Context, InputOptions, PointerButton, Pos2, Response};

/// The longest gap between the two halves of a double click, in seconds.
const DOUBLE_CLICK_GAP: f64 = 0.4;
/// How far the pointer may move between them, in points.
const DOUBLE_CLICK_DRIFT: f32 = 12.0;

/// A press may last any time and wander any distance. [`is_click`] checks where it ends.
pub(super) const fn allow_slow_presses(options: &mut InputOptions) {
    options.max_click_duration = f64::INFINITY;
    options.max_click_dist = f32::INFINITY;
    options.max_double_click_delay = DOUBLE_CLICK_GAP;
}

/// Whether a widget was activated by a key, or by a press that both began and ended on it.
pub(crate) fn is_click(response: &Response) -> bool {
    let ended_on_it =
        response.interact_pointer_pos().is_some_and(|end| response.rect.contains(end));
    response.clicked() && (ended_on_it || !response.clicked_by(PointerButton::Primary))
}

/// Finds double clicks. With no limit on a click's distance, egui would take any two for one.
#[derive(Default)]
pub(crate) struct DoubleClicks {
    /// Where and when the latest click ended.
    last: Option<(Pos2, f64)>,
}

impl DoubleClicks {
    /// Whether this frame has the second half of a double click whose first half changed the view.
    /// That half was not aimed at whatever has since appeared under the pointer.
    pub(crate) fn is_stray(&mut self, ctx: &Context, view_changed_at: f64) -> bool {
        let click = ctx.input(|input| {
            Some((
                input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked())?,
                input.time,
            ))
        });
        let Some((place, now)) = click else { return false };
        self.last.replace((place, now)).is_some_and(|(last_place, last_time)| {
            now - last_time < DOUBLE_CLICK_GAP
                && place.distance(last_place) < DOUBLE_CLICK_DRIFT
                && now - view_changed_at < 2.0 * DOUBLE_CLICK_GAP
        })
    }
}
