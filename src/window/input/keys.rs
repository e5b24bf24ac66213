//! What a key, typed text or a paste means in each view.

use egui::{Event, Key};

use super::Shortcut;
use crate::find_code::find_code;
use crate::rules::{Lane, Move};
use crate::window::state::State;
use crate::window::state::action::Action;
use crate::window::state::form::{Field, Mode, Nudge};
use crate::window::state::view::{Page, Popup, View};

/// The end of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24F}';

/// The actions that an event asks for, or `None` if it is for the focused widget.
///
/// `key` is the latest key event, since egui's text events say nothing of auto-repeat or Alt.
/// `field` is the one that has the focus, on itself or on its − or +.
pub(crate) fn meaning(
    event: &Event,
    key: Option<&Event>,
    state: &State,
    field: Option<Field>,
) -> Option<Vec<Action>> {
    let view = state.view();
    let held = matches!(key, Some(Event::Key { repeat: true, .. }));
    let with_alt = matches!(key, Some(Event::Key { modifiers, .. }) if modifiers.alt);
    let takes_letters = view.takes_steps() || view.popup == Some(Popup::Fall);
    match event {
        // A held Space that has opened a field must not go on to type in it.
        Event::Text(text) if held && (takes_letters || text == " ") => Some(Vec::new()),
        Event::Text(text) if takes_letters && state.settings().letter_keys && !with_alt => {
            Some(text.chars().filter(|typed| !typed.is_whitespace()).map(Action::Type).collect())
        }
        // A code or a whole message is searched, instead of going into the focused field.
        Event::Paste(text)
            if matches!(view.active_page(), Some(Page::Start(_)))
                && (text.chars().count() > Field::LIMIT || find_code(text).is_some()) =>
        {
            Some(vec![Action::Paste(text.clone())])
        }
        _ => {
            let action = in_view(Shortcut::of(event)?.action.clone(), view, field)?;
            // One press is one action. Zoom is exempt, since egui takes + for held ever after if
            // Shift was let go first. `NativeKeys` has dropped its real repeats.
            Some(if held && !matches!(action, Action::Zoom(_)) { Vec::new() } else { vec![action] })
        }
    }
}

/// What a shortcut's action comes to in this view, if anything.
fn in_view(action: Action, view: View, field: Option<Field>) -> Option<Action> {
    match (action, view.active_page()) {
        (Action::Play(Move::Step(lane)), Some(Page::Start(mode))) if mode != Mode::Code => {
            let nudge = if lane == Lane::Upper { Nudge::More } else { Nudge::Less };
            Some(Action::Nudge(field.unwrap_or(Field::Length), nudge))
        }
        (Action::Play(_), page) if page != Some(Page::Crossing) => None,
        (Action::CopyResult, page) if page != Some(Page::Result) => None,
        (Action::NewGame, _) if view.has_dialog() => None,
        (Action::TogglePage(_), _) if matches!(view.popup, Some(Popup::Confirm(_))) => None,
        (action, _) => Some(action),
    }
}

/// The game takes only digits and Latin letters, so text in another script is replaced by the
/// letter of the key that typed it: `Г` on a Russian layout becomes `U`.
pub(crate) fn make_latin(event: &mut Event, key: Option<&Event>) {
    if let Event::Text(text) = event
        && let Some(Event::Key { physical_key: Some(key), pressed: true, modifiers, .. }) = key
        && (Key::A..=Key::Z).contains(key)
        && let Some(typed) = text.chars().next().filter(|typed| *typed > LAST_LATIN)
    {
        // A script with capitals shows Caps Lock as well. In one without, only Shift can tell.
        let capital = typed.is_uppercase() || modifiers.shift && !typed.is_lowercase();
        *text = if capital { key.name().to_owned() } else { key.name().to_lowercase() };
    }
}
