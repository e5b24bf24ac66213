//! What counts as pressing a button, where egui's own rule does not suit the game.

use egui::{Event, Key, Response};

/// Use this in place of `clicked()`, on every pass, for a widget that senses clicks and drags. It
/// answers two habits of egui:
///
/// - A press that lasts over 0.8 s or moves over 6 points is no click, which shuts out unsteady
///   hands (<https://github.com/emilk/egui/issues/5495>). On a touch screen it becomes a long
///   press. Here any press counts that begins and ends on the widget.
/// - Enter and Space click the focused widget with any modifier, and again at each auto-repeat.
pub(crate) fn is_pressed(response: &Response) -> bool {
    let (ctx, id) = (&response.ctx, response.id.with("held"));
    let (down, released) =
        ctx.input(|input| (input.pointer.primary_down(), input.pointer.primary_released()));
    let was_held = ctx.data_mut(|data| data.remove_temp::<()>(id)).is_some();
    if down && (was_held || response.is_pointer_button_down_on()) {
        ctx.data_mut(|data| data.insert_temp(id, ()));
    }

    let is_stray = |event: &Event| {
        matches!(event, Event::Key { key: Key::Enter | Key::Space, pressed: true, .. })
            && !is_plain_press(event)
    };
    let is_click = response.clicked() && !ctx.input(|input| input.events.iter().any(is_stray));
    is_click || was_held && released && response.contains_pointer() && response.enabled()
}

/// The same, for a button that is pressed again and again while the pointer holds it down.
pub(crate) fn is_pressed_or_held(response: &Response) -> bool {
    let (delay, interval) = (0.4, 0.09);
    let (ctx, id) = (&response.ctx, response.id.with("next repeat"));
    let (now, pressed_at) = ctx.input(|input| (input.time, input.pointer.press_start_time()));
    let pressed = is_pressed(response);
    let is_held = ctx.data(|data| data.get_temp::<()>(response.id.with("held"))).is_some();
    let Some(pressed_at) = pressed_at.filter(|_| is_held) else {
        // Letting go after repeats is not one more press.
        return ctx.data_mut(|data| data.remove_temp::<f64>(id)).is_none() && pressed;
    };
    ctx.request_repaint();
    let due = ctx.data(|data| data.get_temp(id)).unwrap_or(pressed_at + delay);
    let repeats = now >= due && response.contains_pointer();
    if repeats {
        ctx.data_mut(|data| data.insert_temp(id, now + interval));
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

/// Whether a key has just gone down, with no modifier but Shift.
const fn is_plain_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, repeat: false, modifiers, .. }
        if !(modifiers.alt || modifiers.ctrl || modifiers.command))
}
