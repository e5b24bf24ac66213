//! Keeps the second half of a double click from pressing whatever its first half brought up.

use egui::{Context, Pos2};

use crate::window::state::view::{Popup, View};

/// How soon and how near a press has to be to belong to the click before it.
#[derive(Clone, Copy)]
struct Reach {
    seconds: f64,
    points: f32,
}

const DOUBLE_CLICK: Reach = Reach { seconds: 0.5, points: 12.0 };
/// A confirmation's answer cannot be undone, so it ignores a slower and less steady hand too.
const SLOW_DOUBLE_CLICK: Reach = Reach { seconds: 1.0, points: 24.0 };

#[derive(Default)]
pub(crate) struct DoubleClickGuard {
    /// The click that last changed the view. `None` if a key did.
    first_click: Option<Click>,
    /// Whether the latest press began within that click's reach.
    is_second_press: bool,
}

#[derive(Clone, Copy)]
struct Click {
    position: Pos2,
    time: f64,
    reach: Reach,
}

impl DoubleClickGuard {
    /// Call this when a widget that was pressed in this frame has changed the view to `view`.
    pub(crate) fn note_view_changed(&mut self, ctx: &Context, view: View) {
        let is_confirmation = matches!(view.popup, Some(Popup::Confirm(_)));
        let reach = if is_confirmation { SLOW_DOUBLE_CLICK } else { DOUBLE_CLICK };
        self.first_click = ctx.input(|input| {
            let position = input.pointer.interact_pos()?;
            input.pointer.primary_released().then_some(Click { position, time: input.time, reach })
        });
    }

    /// Whether this frame ends a second click after one that changed the view. Such a click was not
    /// aimed at what is now under the pointer. Call this in every frame, since it is the start of the
    /// press that counts.
    pub(crate) fn is_stray_second_click(&mut self, ctx: &Context) -> bool {
        ctx.input(|input| {
            if input.pointer.primary_pressed() {
                let press = self.first_click.zip(input.pointer.interact_pos());
                self.is_second_press =
                    press.is_some_and(|(first, position)| first.reaches(position, input.time));
            }
            self.is_second_press && input.pointer.primary_released()
        })
    }
}

impl Click {
    fn reaches(self, position: Pos2, time: f64) -> bool {
        let is_soon = time - self.time < self.reach.seconds;
        let is_near = position.distance(self.position) < self.reach.points;
        is_soon && is_near
    }
}
