//! Keeps the second half of a double click from pressing whatever its first half brought up.

use egui::{Context, Pos2};

/// Two clicks are a double click if they are less than this many seconds apart, and less than this
/// many points.
const MAX_SECONDS: f64 = 0.5;
const MAX_DISTANCE: f32 = 12.0;

#[derive(Default)]
pub(crate) struct DoubleClickGuard {
    /// The click that last changed the view. `None` if a key did.
    first_click: Option<Click>,
}

#[derive(Clone, Copy)]
struct Click {
    position: Pos2,
    time: f64,
}

impl DoubleClickGuard {
    /// Call this when a widget that was pressed in this frame has changed the view.
    pub(crate) fn note_view_changed(&mut self, ctx: &Context) {
        self.first_click = click_in_this_frame(ctx);
    }

    /// Whether this frame's click completes a double click whose first half changed the view. Such
    /// a click was not aimed at what is now under the pointer.
    pub(crate) fn is_stray_second_click(&self, ctx: &Context) -> bool {
        let Some(first) = self.first_click else { return false };
        let Some(second) = click_in_this_frame(ctx) else { return false };
        let is_soon = second.time - first.time < MAX_SECONDS;
        let is_near = second.position.distance(first.position) < MAX_DISTANCE;
        is_soon && is_near
    }
}

fn click_in_this_frame(ctx: &Context) -> Option<Click> {
    ctx.input(|input| {
        let position = input.pointer.interact_pos()?;
        input.pointer.primary_released().then_some(Click { position, time: input.time })
    })
}
