//! What a key, typed text or a paste means in each view.

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers};

use super::{Command, FocusedControl, shortcuts};
use crate::play::{Offer, StartTab};
use crate::rules::{Lane, Move, find_code};
use crate::window::desktop::WindowCommand;
use crate::window::state::State;
use crate::window::state::action::{Action, FormAction, GameAction, SettingAction, ViewAction};
use crate::window::state::calendar::CalendarStep;
use crate::window::state::form::{Field, Nudge};
use crate::window::state::view::{Confirmation, Page, Popup, SidePage, View};

/// The end of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24F}';

/// What an input event means to the game.
pub(crate) enum Meaning {
    /// The game uses the event up, and carries these out. With none, the event is ignored.
    Commands(Vec<Command>),
    /// The game has no use for the event, so egui gives it to the focused widget.
    ForWidget,
}

impl Meaning {
    const IGNORED: Self = Self::Commands(Vec::new());

    fn one(command: impl Into<Command>) -> Self {
        Self::Commands(vec![command.into()])
    }
}

/// Remembers what egui's events leave out.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// The key that is typing. A text event follows it, and says nothing of its key.
    typing_key: Option<KeyPress>,
    /// egui has no modifier for Super, and reports it as a key:
    /// <https://github.com/emilk/egui/pull/4320>
    super_is_down: bool,
}

#[derive(Clone, Copy)]
struct KeyPress {
    /// The key at that place on a US keyboard.
    physical_key: Option<Key>,
    modifiers: Modifiers,
    is_auto_repeat: bool,
}

impl Keyboard {
    /// Call this for every event, in order, since a press and its release can share a frame. It may
    /// rewrite typed text: see [`Self::make_latin`].
    pub(crate) fn track(&mut self, event: &mut Event, system: OperatingSystem) {
        match *event {
            Event::Key { key: Key::SuperLeft | Key::SuperRight, pressed, .. } => {
                // Only Linux desktops let keys that are pressed with Super reach the window.
                // Windows keeps them, and after Win+V it does not even report Super's release.
                self.super_is_down = pressed && system == OperatingSystem::Nix;
            }
            Event::Key { pressed: true, physical_key, modifiers, repeat, .. } => {
                self.typing_key =
                    Some(KeyPress { physical_key, modifiers, is_auto_repeat: repeat });
            }
            Event::Key { pressed: false, .. } => self.typing_key = None,
            // A key's release may go to another window.
            Event::WindowFocused(_) => *self = Self::default(),
            // On KDE's Wayland, dragging the window with Super held swallows Super's release, and
            // the focus never changes. But the drag takes the pointer from the window.
            Event::PointerGone => self.super_is_down = false,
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

    pub(crate) fn meaning(&self, event: &Event, state: &State, focused: FocusedControl) -> Meaning {
        match event {
            Event::Text(text) => self.meaning_of_text(text, state),
            Event::Paste(text) => meaning_of_paste(text, state.view()),
            _ => meaning_of_shortcut(event, state, focused),
        }
    }

    fn meaning_of_text(&self, text: &str, state: &State) -> Meaning {
        let view = state.view();
        let asks_for_letter = view.takes_steps() || view.popup == Some(Popup::Fall);
        let is_held = self.typing_key.is_some_and(|key| key.is_auto_repeat);
        let with_alt = self.typing_key.is_some_and(|key| key.modifiers.alt);

        // One press is one answer. And a held Space that has opened a field must not type in it.
        if is_held && (asks_for_letter || text == " ") {
            return Meaning::IGNORED;
        }
        if !asks_for_letter || with_alt || !state.settings().letter_keys {
            return Meaning::ForWidget;
        }
        let letters = text.chars().filter(|character| !character.is_whitespace());
        let answers = letters.map(|letter| Action::Game(GameAction::Type(letter)).into());
        Meaning::Commands(answers.collect())
    }

    /// The game takes only digits and Latin letters, so text in another script is replaced by the
    /// letter of the key that typed it: `Г` on a Russian layout becomes `U`.
    fn make_latin(&self, text: &mut String) {
        let Some(KeyPress { physical_key: Some(key), modifiers, .. }) = self.typing_key else {
            return;
        };
        let Some(typed) = text.chars().next() else { return };
        if typed <= LAST_LATIN || !(Key::A..=Key::Z).contains(&key) {
            return;
        }
        // A script with capitals shows Caps Lock as well. In one without, only Shift can tell.
        let is_capital = typed.is_uppercase() || (modifiers.shift && !typed.is_lowercase());
        *text = if is_capital { key.name().to_owned() } else { key.name().to_lowercase() };
    }
}

/// On the start screen, a code or a long message is searched for its code, whichever field has the
/// focus. Anything else goes into that field.
fn meaning_of_paste(text: &str, view: View) -> Meaning {
    if !matches!(view.active_page(), Some(Page::Start(_))) {
        return Meaning::ForWidget;
    }
    if text.chars().count() > Field::LIMIT || find_code(text).is_ok() {
        Meaning::one(Action::Form(FormAction::Paste(text.to_owned())))
    } else {
        Meaning::ForWidget
    }
}

fn meaning_of_shortcut(event: &Event, state: &State, focused: FocusedControl) -> Meaning {
    let mut commands = shortcuts::commands_of(event).into_iter().cloned();
    let Some(command) = commands.find_map(|command| adapt_to_view(command, state, focused)) else {
        return Meaning::ForWidget;
    };
    // One press is one action, except in the calendar and for zoom. Zoom has to repeat: if Shift is
    // let go before the + key, egui takes + for held ever after.
    let is_held = matches!(event, Event::Key { repeat: true, .. });
    let repeats = matches!(
        command,
        Command::Apply(
            Action::View(ViewAction::SelectDay(_)) | Action::Setting(SettingAction::Zoom(_))
        )
    );
    if is_held && !repeats { Meaning::IGNORED } else { Meaning::one(command) }
}

/// The command that a shortcut gives in this view, or `None` if it does nothing here.
fn adapt_to_view(command: Command, state: &State, focused: FocusedControl) -> Option<Command> {
    let Command::Apply(action) = &command else { return Some(command) };
    let view = state.view();
    let page = view.active_page();
    let applies = match *action {
        Action::View(ViewAction::Close) => return Some(escape(view)),
        Action::Game(GameAction::Play(Move::Step(lane))) => {
            if let Some(Page::Start(tab)) = page {
                return nudge(tab, lane, focused);
            }
            view.takes_steps()
        }
        Action::View(ViewAction::NextTab | ViewAction::PreviousTab) => {
            matches!(page, Some(Page::Start(_) | Page::Side(SidePage::Help)))
        }
        Action::View(ViewAction::SelectDay(
            CalendarStep::PreviousMonth | CalendarStep::NextMonth | CalendarStep::Today,
        )) => page == Some(Page::Side(SidePage::Calendar)),
        Action::View(ViewAction::SelectDay(_)) => focused == FocusedControl::CalendarDay,
        Action::Game(GameAction::Accept(Offer::CopyResult)) => page == Some(Page::Result),
        Action::Game(GameAction::Accept(Offer::NewGame)) => match view.popup {
            None | Some(Popup::Menu) => true,
            Some(Popup::Fall) => state.can_keep_for_later(), // there it means "Later"
            Some(Popup::Confirm(_)) => false,
        },
        Action::View(ViewAction::TogglePage(_)) => !matches!(view.popup, Some(Popup::Confirm(_))),
        _ => true,
    };
    applies.then_some(command)
}

/// On a tab that asks for a length, ↑ and ↓ change the focused number, or else that length.
fn nudge(tab: StartTab, lane: Lane, focused: FocusedControl) -> Option<Command> {
    let length_field = Field::length_on(tab)?;
    let field = if let FocusedControl::Field(field) = focused { field } else { length_field };
    let nudge = if lane == Lane::Upper { Nudge::More } else { Nudge::Less };
    Some(Action::Form(FormAction::Nudge(field, nudge)).into())
}

/// What Escape does in this view. A confirmation's first button does the same.
pub(crate) fn escape(view: View) -> Command {
    match (view.popup, view.page) {
        (Some(Popup::Confirm(Confirmation::PlayUnsaved)), _) => {
            Command::Window(WindowCommand::Close)
        }
        // With nothing open that could be closed, Escape leaves the full screen.
        (None, Page::Start(StartTab::Classic) | Page::Crossing | Page::Result) => {
            Command::Window(WindowCommand::LeaveFullScreen)
        }
        _ => Action::View(ViewAction::Close).into(),
    }
}
