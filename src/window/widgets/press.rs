//! What counts as pressing a button, where egui's own rule does not suit the game.

use egui::response::Flags;
use egui::{Event, Key, Response};

/// Corrects `clicked()` for a widget that senses clicks and drags. It answers two habits of egui:
///
/// - A press that lasts over 0.8 s or moves over 6 points is no click, which shuts out unsteady
///   hands. Here any press counts that begins and ends on the widget.
/// - Enter and Space click the focused widget with any modifier, and again at each auto-repeat.
pub(crate) fn settle_click(mut response: Response) -> Response {
    let (ctx, id) = (response.ctx.clone(), response.id.with("held"));
    let (down, released) =
        ctx.input(|input| (input.pointer.primary_down(), input.pointer.primary_released()));
    let was_held = ctx.data_mut(|data| data.remove_temp::<()>(id)).is_some();
    if down && response.is_pointer_button_down_on() {
        ctx.data_mut(|data| data.insert_temp(id, ()));
    }

    let is_stray = |event: &Event| {
        matches!(event, Event::Key { key: Key::Enter | Key::Space, pressed: true, .. })
            && !is_plain_press(event)
    };
    if ctx.input(|input| input.events.iter().any(is_stray)) {
        response.flags.remove(Flags::FAKE_PRIMARY_CLICKED);
    }
    if was_held && released && response.contains_pointer() && response.enabled() {
        response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
    }
    response
}

/// Makes a button click again and again while the pointer holds it down.
pub(crate) fn repeat_while_held(mut response: Response) -> Response {
    let (delay, interval) = (0.4, 0.09);
    let (ctx, id) = (response.ctx.clone(), response.id.with("next repeat"));
    let (now, pressed_at) = ctx.input(|input| (input.time, input.pointer.press_start_time()));
    if let Some(pressed_at) = pressed_at
        && response.is_pointer_button_down_on()
    {
        let due = ctx.data(|data| data.get_temp(id)).unwrap_or(pressed_at + delay);
        if now >= due && response.contains_pointer() {
            response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
            ctx.data_mut(|data| data.insert_temp(id, now + interval));
        }
        ctx.request_repaint();
    } else if ctx.data_mut(|data| data.remove_temp::<f64>(id)).is_some() {
        // Letting go after repeats is not one more click.
        response.flags.remove(Flags::CLICKED | Flags::FAKE_PRIMARY_CLICKED);
    }
    response
}

/// Whether a key has just gone down, with no modifier but Shift.
pub(crate) const fn is_plain_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, repeat: false, modifiers, .. }
        if !(modifiers.alt || modifiers.ctrl || modifiers.command))
}
