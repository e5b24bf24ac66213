//! What a key, typed text or a paste means in each view.

use egui::os::OperatingSystem;
use egui::{Event, Key};

use super::{Command, Shortcut};
use crate::play::{Offer, StartTab};
use crate::rules::{Lane, Move, find_code};
use crate::window::desktop::WindowCommand;
use crate::window::state::State;
use crate::window::state::action::{Action, FormAction, GameAction, SettingAction, ViewAction};
use crate::window::state::form::{Field, Nudge};
use crate::window::state::view::{Confirmation, Page, Popup, View};

/// The end of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24F}';

/// What earlier events say about the next one.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// The latest key event, since egui's text events say nothing of auto-repeat or Alt.
    key: Option<Event>,
    /// egui has no modifier for Super, and reports it as a key.
    super_is_down: bool,
}

impl Keyboard {
    /// Call this for every event, in order: Super's press and release can share a frame.
    pub(crate) fn follow(&mut self, event: &mut Event, system: OperatingSystem) {
        match *event {
            Event::Key { key: Key::SuperLeft | Key::SuperRight, pressed, .. } => {
                // Only Linux desktops let keys that are pressed with Super reach the window.
                // Windows keeps them, and after Win+V it does not even report Super's release.
                self.super_is_down = pressed && system == OperatingSystem::Nix;
            }
            Event::Key { .. } => self.key = Some(event.clone()),
            Event::WindowFocused(_) => *self = Self::default(),
            Event::Text(ref mut text) => self.make_latin(text),
            _ => {}
        }
    }

    /// Whether a key was pressed with Super, and so belongs to the desktop. Keys with Ctrl never
    /// do, since a Super key that has been remapped to Ctrl is reported as both.
    pub(crate) const fn is_for_desktop(&self, event: &Event) -> bool {
        match event {
            Event::Key { pressed: true, modifiers, .. } => self.super_is_down && !modifiers.ctrl,
            Event::Text(_) => self.super_is_down,
            _ => false,
        }
    }

    /// The commands that an event asks for, or `None` if it is for the focused widget.
    /// `field` is the one that has the focus, on itself or on its − or +.
    pub(crate) fn meaning(
        &self,
        event: &Event,
        state: &State,
        field: Option<Field>,
    ) -> Option<Vec<Command>> {
        let view = state.view();
        let held = self.is_auto_repeat(event);
        let with_alt = matches!(self.key, Some(Event::Key { modifiers, .. }) if modifiers.alt);
        let takes_letters = view.takes_steps() || view.popup == Some(Popup::Fall);
        match event {
            // A held Space that has opened a field must not go on to type in it.
            Event::Text(text) if held && (takes_letters || text == " ") => Some(Vec::new()),
            Event::Text(text) if takes_letters && state.settings().letter_keys && !with_alt => {
                let letters = text.chars().filter(|typed| !typed.is_whitespace());
                Some(letters.map(|typed| Action::Game(GameAction::Type(typed)).into()).collect())
            }
            // A code or a whole message is searched, instead of going into the focused field.
            Event::Paste(text)
                if matches!(view.active_page(), Some(Page::Start(_)))
                    && (text.chars().count() > Field::LIMIT || find_code(text).is_ok()) =>
            {
                Some(vec![Action::Form(FormAction::Paste(text.clone())).into()])
            }
            _ => {
                let command = in_view(Shortcut::of(event)?.command.clone(), view, field)?;
                // One press is one action. Zoom repeats, since egui takes + for held ever after if
                // Shift was let go first.
                let zooms =
                    matches!(command, Command::Apply(Action::Setting(SettingAction::Zoom(_))));
                Some(if held && !zooms { Vec::new() } else { vec![command] })
            }
        }
    }

    /// Whether an event comes from a key that is being held down. Ctrl+C arrives with no key event
    /// of its own, so it never counts as held.
    const fn is_auto_repeat(&self, event: &Event) -> bool {
        match event {
            Event::Key { repeat, .. } => *repeat,
            Event::Text(_) => matches!(self.key, Some(Event::Key { repeat: true, .. })),
            _ => false,
        }
    }

    /// The game takes only digits and Latin letters, so text in another script is replaced by the
    /// letter of the key that typed it: `Г` on a Russian layout becomes `U`.
    fn make_latin(&self, text: &mut String) {
        if let Some(Event::Key { physical_key: Some(key), pressed: true, modifiers, .. }) = self.key
            && (Key::A..=Key::Z).contains(&key)
            && let Some(typed) = text.chars().next().filter(|typed| *typed > LAST_LATIN)
        {
            // A script with capitals shows Caps Lock as well. In one without, only Shift can tell.
            let capital = typed.is_uppercase() || modifiers.shift && !typed.is_lowercase();
            *text = if capital { key.name().to_owned() } else { key.name().to_lowercase() };
        }
    }
}

/// What a shortcut comes to in this view, if anything.
fn in_view(command: Command, view: View, field: Option<Field>) -> Option<Command> {
    let Command::Apply(action) = &command else { return Some(command) };
    let page = view.active_page();
    let applies = match *action {
        Action::View(ViewAction::Close) => return Some(escape(view)),
        Action::Game(GameAction::Play(Move::Step(lane))) => {
            if let Some(Page::Start(tab)) = page
                && let Some(length_field) = Field::length_on(tab)
            {
                let nudge = if lane == Lane::Upper { Nudge::More } else { Nudge::Less };
                let field = field.unwrap_or(length_field);
                return Some(Action::Form(FormAction::Nudge(field, nudge)).into());
            }
            view.takes_steps()
        }
        Action::Form(FormAction::NextTab | FormAction::PreviousTab) => {
            matches!(page, Some(Page::Start(_)))
        }
        Action::Game(GameAction::Accept(Offer::CopyResult)) => page == Some(Page::Result),
        Action::Game(GameAction::Accept(Offer::NewGame)) => !view.has_dialog(),
        Action::View(ViewAction::TogglePage(_)) => !matches!(view.popup, Some(Popup::Confirm(_))),
        _ => true,
    };
    applies.then_some(command)
}

/// What Escape does, as does a confirmation's first button.
pub(crate) fn escape(view: View) -> Command {
    match (view.popup, view.page) {
        (Some(Popup::Confirm(Confirmation::Unsaved)), _) => Command::Window(WindowCommand::Close),
        (None, Page::Start(StartTab::Classic) | Page::Crossing | Page::Result) => {
            Command::Window(WindowCommand::LeaveFullScreen)
        }
        _ => Action::View(ViewAction::Close).into(),
    }
}
