//! The table of keys. It serves the keyboard, the pacer and the help page alike.

use egui::{Event, Key, KeyboardShortcut, Modifiers};

use crate::rules::{Lane, Move};
use crate::text::Words;
use crate::window::state::action::Action;
use crate::window::state::view::SidePage;
use crate::window::state::zoom::ZoomStep;

pub(crate) struct Shortcut {
    pub(crate) keys: KeyboardShortcut,
    pub(crate) action: Action,
    /// Neighbours with the same meaning share a row of the help.
    pub(crate) meaning: Meaning,
}

type Meaning = fn(&Words) -> &'static str;

const PLAIN: Modifiers = Modifiers::NONE;
/// Ctrl, or ⌘ on macOS.
const COMMAND: Modifiers = Modifiers::COMMAND;
/// For what a Mac's menu bar usually has, and winit's lacks.
const MAC: Modifiers = Modifiers::MAC_CMD;

pub(crate) static SHORTCUTS: &[Shortcut] = &[
    row(PLAIN, Key::ArrowUp, Action::Play(Move::Step(Lane::Upper)), |words| words.step),
    row(PLAIN, Key::ArrowDown, Action::Play(Move::Step(Lane::Lower)), |words| words.step),
    row(COMMAND, Key::N, Action::NewGame, |words| words.new_game),
    row(COMMAND, Key::C, Action::CopyResult, |words| words.copy_result),
    // Control on macOS too, where ⌘M minimises.
    row(Modifiers::CTRL, Key::M, Action::ToggleSound, |words| words.sound),
    row(COMMAND, Key::Plus, Action::Zoom(ZoomStep::In), |words| words.zoom),
    row(COMMAND, Key::Minus, Action::Zoom(ZoomStep::Out), |words| words.zoom),
    row(COMMAND, Key::Num0, Action::Zoom(ZoomStep::Reset), |words| words.zoom),
    row(PLAIN, Key::F11, Action::ToggleFullScreen, |words| words.full_screen),
    row(MAC.plus(Modifiers::CTRL), Key::F, Action::ToggleFullScreen, |words| words.full_screen),
    row(MAC, Key::M, Action::Minimise, |words| words.minimise),
    row(PLAIN, Key::F1, Action::TogglePage(SidePage::Help), |words| words.help),
    row(PLAIN, Key::Escape, Action::Close, |words| words.close),
    row(COMMAND, Key::W, Action::Exit, |words| words.exit),
    row(COMMAND, Key::Q, Action::Exit, |words| words.exit),
];

const fn row(modifiers: Modifiers, key: Key, action: Action, meaning: Meaning) -> Shortcut {
    Shortcut { keys: KeyboardShortcut::new(modifiers, key), action, meaning }
}

impl Shortcut {
    /// The row that this event is a press of. Shift makes no difference, since some layouts need it.
    pub(super) fn of(event: &Event) -> Option<&'static Self> {
        let (modifiers, key) = match *event {
            // + and = are one key on many keyboards.
            Event::Key { key: Key::Equals, pressed: true, modifiers, .. } => (modifiers, Key::Plus),
            Event::Key { key, pressed: true, modifiers, .. } => (modifiers, key),
            Event::Copy => (COMMAND, Key::C), // egui-winit sends this in place of the key
            _ => return None,
        };
        SHORTCUTS.iter().find(|Self { keys, .. }| {
            keys.logical_key == key && modifiers.matches_logically(keys.modifiers) && !modifiers.alt
        })
    }
}
