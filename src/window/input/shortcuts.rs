//! The table of keys. Reading a key and listing it in the help both use this one table.

use egui::{Event, Key, KeyboardShortcut, Modifiers};

use super::Command::{self, Window};
use crate::play::Offer;
use crate::rules::{Lane, Move};
use crate::text::Words;
use crate::window::desktop::WindowCommand;
use crate::window::state::action::{Action, GameAction, SettingAction, ViewAction};
use crate::window::state::view::SidePage;
use crate::window::state::zoom::ZoomStep;

pub(crate) struct Shortcut {
    pub(crate) keys: KeyboardShortcut,
    pub(crate) command: Command,
    /// Shortcuts with the same description share a row of the help.
    pub(crate) description: Description,
}

/// Returns a shortcut's text in the help, in the given language.
type Description = fn(&Words) -> &'static str;

const PLAIN: Modifiers = Modifiers::NONE;
/// Ctrl, or ⌘ on macOS.
const COMMAND: Modifiers = Modifiers::COMMAND;
/// ⌘, on macOS only. It is for the items that a Mac's menu bar usually has, and winit's lacks.
const MAC: Modifiers = Modifiers::MAC_CMD;
const CTRL_SHIFT: Modifiers = Modifiers::CTRL.plus(Modifiers::SHIFT);

pub(crate) static SHORTCUTS: &[Shortcut] = &[
    row(PLAIN, Key::ArrowUp, game(GameAction::Play(Move::Step(Lane::Upper))), |words| {
        words.step_up
    }),
    row(PLAIN, Key::ArrowDown, game(GameAction::Play(Move::Step(Lane::Lower))), |words| {
        words.step_down
    }),
    row(COMMAND, Key::N, game(GameAction::Accept(Offer::NewGame)), |words| {
        (words.offer)(Offer::NewGame)
    }),
    row(COMMAND, Key::C, game(GameAction::Accept(Offer::CopyResult)), |words| {
        (words.offer)(Offer::CopyResult)
    }),
    // These three use Control on macOS too, where ⌘Tab switches apps and ⌘M minimises.
    row(Modifiers::CTRL, Key::Tab, view(ViewAction::NextTab), |words| words.change_tab),
    row(CTRL_SHIFT, Key::Tab, view(ViewAction::PreviousTab), |words| words.change_tab),
    row(Modifiers::CTRL, Key::M, setting(SettingAction::ToggleSound), |words| words.sound),
    row(COMMAND, Key::Plus, setting(SettingAction::Zoom(ZoomStep::In)), |words| words.zoom),
    row(COMMAND, Key::Minus, setting(SettingAction::Zoom(ZoomStep::Out)), |words| words.zoom),
    row(COMMAND, Key::Num0, setting(SettingAction::Zoom(ZoomStep::Reset)), |words| words.zoom),
    row(PLAIN, Key::F11, FULL_SCREEN, |words| words.full_screen),
    row(MAC.plus(Modifiers::CTRL), Key::F, FULL_SCREEN, |words| words.full_screen),
    row(MAC, Key::M, Window(WindowCommand::Minimise), |words| words.minimise),
    row(PLAIN, Key::F1, view(ViewAction::TogglePage(SidePage::Help)), |words| words.help),
    row(PLAIN, Key::Escape, view(ViewAction::Close), |words| words.close),
    row(COMMAND, Key::W, Window(WindowCommand::Close), |words| words.exit),
    row(COMMAND, Key::Q, Window(WindowCommand::Close), |words| words.exit),
];

const FULL_SCREEN: Command = Window(WindowCommand::ToggleFullScreen);

const fn row(
    modifiers: Modifiers,
    key: Key,
    command: Command,
    description: Description,
) -> Shortcut {
    Shortcut { keys: KeyboardShortcut::new(modifiers, key), command, description }
}

const fn game(action: GameAction) -> Command {
    Command::Apply(Action::Game(action))
}

const fn view(action: ViewAction) -> Command {
    Command::Apply(Action::View(action))
}

const fn setting(action: SettingAction) -> Command {
    Command::Apply(Action::Setting(action))
}

impl Shortcut {
    /// The row that this event is a press of. An extra Shift is allowed, since some layouts need it
    /// to type the key. Where a key has one row without Shift and a later one with it, the later
    /// wins.
    pub(super) fn of(event: &Event) -> Option<&'static Self> {
        let (modifiers, key) = match *event {
            // + and = are one key on many keyboards.
            Event::Key { key: Key::Equals, pressed: true, modifiers, .. } => (modifiers, Key::Plus),
            Event::Key { key, pressed: true, modifiers, .. } => (modifiers, key),
            // egui-winit sends this in place of the key: https://github.com/emilk/egui/issues/4065
            Event::Copy => (COMMAND, Key::C),
            _ => return None,
        };
        if modifiers.alt {
            return None;
        }
        SHORTCUTS.iter().rfind(|Self { keys, .. }| {
            keys.logical_key == key && modifiers.matches_logically(keys.modifiers)
        })
    }
}
