//! What counts as pressing a button, where egui's own rule does not suit the game.

use egui::{Event, Id, Key, Response};

/// The seconds for which a button must be held before it repeats, and between the repeats.
const REPEAT_DELAY: f64 = 0.4;
const REPEAT_INTERVAL: f64 = 0.09;

/// Use this in place of `clicked()`, on every pass, for a widget that senses clicks and drags. It
/// differs from egui in two ways:
///
/// - For egui, a press that lasts over 0.8 s or moves over 6 points is no click, which shuts out
///   unsteady hands (<https://github.com/emilk/egui/issues/5495>). Here any press or touch counts
///   that begins and ends on the widget.
/// - For egui, Enter and Space click the focused widget with any modifier, and again at each
///   auto-repeat. Here they do neither.
pub(crate) fn is_pressed(response: &Response) -> bool {
    let was_held = is_held(response);
    let is_down = response.ctx.input(|input| input.pointer.primary_down());
    set_held(response, is_down && (was_held || response.is_pointer_button_down_on()));

    let was_released = response.ctx.input(|input| input.pointer.primary_released());
    let press_ended_here = was_held && was_released && response.contains_pointer();
    let has_stray_key = response.ctx.input(|input| input.events.iter().any(is_stray_key));
    (press_ended_here && response.enabled()) || (response.clicked() && !has_stray_key)
}

/// Like [`is_pressed`], but also true again and again while the pointer holds the button down.
pub(crate) fn is_pressed_or_held(response: &Response) -> bool {
    let ctx = &response.ctx;
    let next_repeat_id = response.id.with("next repeat");
    let pressed = is_pressed(response);
    let press_start = ctx.input(|input| input.pointer.press_start_time());
    let Some(press_start) = press_start.filter(|_| is_held(response)) else {
        // Letting go after repeats is not one more press.
        let has_repeated = ctx.data_mut(|data| data.remove_temp::<f64>(next_repeat_id)).is_some();
        return pressed && !has_repeated;
    };

    ctx.request_repaint();
    let now = ctx.input(|input| input.time);
    let next_repeat = ctx.data(|data| data.get_temp(next_repeat_id));
    let is_due = now >= next_repeat.unwrap_or(press_start + REPEAT_DELAY);
    let repeats = is_due && response.contains_pointer();
    if repeats {
        ctx.data_mut(|data| data.insert_temp(next_repeat_id, now + REPEAT_INTERVAL));
    }
    repeats
}

/// Whether Enter has just gone down while this widget has the focus.
pub(crate) fn is_entered(response: &Response) -> bool {
    let is_enter = |event: &Event| {
        matches!(event, Event::Key { key: Key::Enter, .. }) && is_plain_press(event)
    };
    response.has_focus() && response.ctx.input(|input| input.events.iter().any(is_enter))
}

/// Whether a press that began on this widget has not yet ended. egui forgets that for a long touch.
fn is_held(response: &Response) -> bool {
    response.ctx.data(|data| data.get_temp::<()>(held_id(response))).is_some()
}

fn set_held(response: &Response, held: bool) {
    let id = held_id(response);
    response.ctx.data_mut(|data| {
        if held {
            data.insert_temp(id, ());
        } else {
            data.remove::<()>(id);
        }
    });
}

fn held_id(response: &Response) -> Id {
    response.id.with("held")
}

/// Whether this is an Enter or a Space that repeats, or that comes with a modifier.
const fn is_stray_key(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter | Key::Space, pressed: true, .. })
        && !is_plain_press(event)
}

/// Whether a key has just gone down, with no modifier but Shift.
const fn is_plain_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, repeat: false, modifiers, .. }
        if !(modifiers.alt || modifiers.ctrl || modifiers.command))
}
