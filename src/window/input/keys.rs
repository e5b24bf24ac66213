//! What each key means in each view. Enter, Space and Tab are left to the focused widget.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use super::zoom;
use crate::rules::{Lane, Move};
use crate::text;
use crate::window::state::State;
use crate::window::state::action::Action;
use crate::window::state::form::Field;
use crate::window::state::view::{Page, Popup, View};

/// The actions that one event asks for, given the state that all earlier events led to.
pub(crate) fn actions(ctx: &Context, event: &Event, state: &State) -> Vec<Action> {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            Vec::from_iter(press(ctx, *key, *modifiers, state))
        }
        Event::Text(text) if takes_letters(ctx, state) => {
            text.chars().filter(|character| !character.is_whitespace()).map(Action::Type).collect()
        }
        Event::Paste(text) if is_message(text, state) => vec![Action::Paste(text.clone())],
        _ => Vec::new(),
    }
}

/// Whether pasted text is to be searched for a code, instead of going into the focused field.
fn is_message(text: &str, state: &State) -> bool {
    matches!(state.view().active_page(), Some(Page::Start(_)))
        && (text.chars().count() > Field::LIMIT || text::find_code(text).is_some())
}

fn takes_letters(ctx: &Context, state: &State) -> bool {
    // With Ctrl there is no text at all; with Alt there is, but it is still a shortcut.
    (state.view().takes_steps() || state.view().popup == Some(Popup::Fall))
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
    let in_menu = view.popup == Some(Popup::Menu);
    let direction = match key {
        _ if view.takes_steps() || ctx.text_edit_focused() => FocusDirection::None,
        Key::ArrowLeft if !view.has_dialog() => FocusDirection::Previous,
        Key::ArrowLeft | Key::ArrowRight => FocusDirection::Next,
        Key::ArrowUp if in_menu => FocusDirection::Previous,
        Key::ArrowDown if in_menu => FocusDirection::Next,
        _ => FocusDirection::None,
    };
    ctx.memory_mut(|memory| memory.move_focus(direction));

    match key {
        Key::ArrowUp if view.takes_steps() => Some(Action::Play(Move::Step(Lane::Upper))),
        Key::ArrowDown if view.takes_steps() => Some(Action::Play(Move::Step(Lane::Lower))),
        _ => None,
    }
}
