//! What each key means in each view. Enter, Space and Tab are left to the focused widget.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use super::focus;
use crate::rules::{Lane, Move};
use crate::text;
use crate::window::state::State;
use crate::window::state::action::{Action, ZoomStep};
use crate::window::state::form::{Field, Mode, Nudge};
use crate::window::state::view::{Page, Popup, SidePage, View};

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
        Event::Copy if state.view().active_page() == Some(Page::Result) => vec![Action::CopyResult],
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
    let view = state.view();
    match key {
        Key::Plus | Key::Equals if modifiers.command => Some(Action::Zoom(ZoomStep::In)),
        Key::Minus if modifiers.command => Some(Action::Zoom(ZoomStep::Out)),
        Key::Num0 if modifiers.command => Some(Action::Zoom(ZoomStep::Reset)),
        // Control on macOS too, where ⌘M minimises.
        Key::M if modifiers.ctrl && !modifiers.alt => Some(Action::ToggleSoundByKey),
        Key::N if modifiers.command_only() && !view.has_dialog() => Some(Action::NewGame),
        _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
        Key::F1 if !view.has_dialog() => Some(Action::TogglePage(SidePage::Help)),
        Key::F11 => Some(Action::ToggleFullScreen),
        Key::Escape => Some(Action::Close),
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => arrow(ctx, key, view),
        _ => None,
    }
}

/// egui would move the focus to the nearest widget in the arrow's direction. Here ↑ and ↓ are
/// for stepping and for changing a number, so that stray ones move nothing, and ← and → act as Tab
/// does. Of a dialog's two buttons, either one picks the other.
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

    let (lane, nudge) = match key {
        Key::ArrowUp => (Lane::Upper, Nudge::More),
        Key::ArrowDown => (Lane::Lower, Nudge::Less),
        _ => return None,
    };
    match view.active_page()? {
        Page::Crossing => Some(Action::Play(Move::Step(lane))),
        Page::Start(Mode::Relay) if focus::is_at(ctx, Field::Players) => {
            Some(Action::Nudge(Field::Players, nudge))
        }
        Page::Start(Mode::Classic | Mode::Relay) => Some(Action::Nudge(Field::Length, nudge)),
        Page::Start(Mode::Code) | Page::Result | Page::Side(_) => None,
    }
}
