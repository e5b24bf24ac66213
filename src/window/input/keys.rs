//! What each key means in each view. Enter, Space and Tab are left to the focused widget.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use crate::rules::{Lane, Move};
use crate::window::action::Action;
use crate::window::state::State;
use crate::window::view::{Popup, View};
use crate::window::zoom;

/// The actions that one event asks for, given the state that all earlier events led to.
pub(crate) fn actions(ctx: &Context, event: &Event, state: &State) -> Vec<Action> {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            Vec::from_iter(press(ctx, *key, *modifiers, state))
        }
        Event::Text(text) if takes_letters(ctx, state) => {
            text.chars().filter(|it| !it.is_whitespace()).map(Action::Type).collect()
        }
        _ => Vec::new(),
    }
}

fn takes_letters(ctx: &Context, state: &State) -> bool {
    // With Ctrl there is no text at all; with Alt there is, but it is still a shortcut.
    matches!(state.view(), View::Crossing | View::Fallen)
        && state.settings().letter_keys
        && !ctx.input(|input| input.modifiers.alt)
}

fn press(ctx: &Context, key: Key, modifiers: Modifiers, state: &State) -> Option<Action> {
    let zoom = state.settings().zoom;
    match key {
        Key::Plus | Key::Equals if modifiers.command => Some(zoom::larger(ctx, zoom)),
        Key::Minus if modifiers.command => Some(zoom::smaller(ctx, zoom)),
        Key::Num0 if modifiers.command => Some(zoom::reset(ctx)),
        _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
        Key::Escape => Some(Action::Close),
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => {
            arrow(ctx, key, state.view())
        }
        _ => None,
    }
}

/// egui would move the focus to the nearest widget in the arrow's direction. Here ↑ and ↓ are
/// for stepping, so that stray ones move nothing, and ← and → act as Tab does. Of a dialog's two
/// buttons, either one picks the other.
fn arrow(ctx: &Context, key: Key, view: View) -> Option<Action> {
    let in_menu = view == View::Popup(Popup::Menu);
    let direction = match key {
        _ if view == View::Crossing || ctx.text_edit_focused() => FocusDirection::None,
        Key::ArrowLeft if !view.is_dialog() => FocusDirection::Previous,
        Key::ArrowLeft | Key::ArrowRight => FocusDirection::Next,
        Key::ArrowUp if in_menu => FocusDirection::Previous,
        Key::ArrowDown if in_menu => FocusDirection::Next,
        _ => FocusDirection::None,
    };
    ctx.memory_mut(|memory| memory.move_focus(direction));

    match (view, key) {
        (View::Crossing, Key::ArrowUp) => Some(Action::Play(Move::Step(Lane::Upper))),
        (View::Crossing, Key::ArrowDown) => Some(Action::Play(Move::Step(Lane::Lower))),
        _ => None,
    }
}
