//! The table of keys. Reading a key and listing it in the help both use this one table.

use egui::{Event, Key, KeyboardShortcut, Modifiers};

use super::Command;
use crate::play::Offer;
use crate::rules::{Lane, Move};
use crate::text::Words;
use crate::window::desktop::WindowCommand;
use crate::window::state::action::{Action, GameAction, SettingAction, ViewAction};
use crate::window::state::calendar::CalendarStep;
use crate::window::state::view::SidePage;
use crate::window::state::zoom::ZoomStep;

pub(crate) struct Shortcut {
    pub(crate) keys: KeyboardShortcut,
    pub(crate) handler: Handler,
    /// Shortcuts with the same description share a row of the help.
    pub(crate) description: Description,
}

/// What acts on a key.
#[derive(PartialEq, Eq)]
pub(crate) enum Handler {
    /// The key gives this command, in the views where that applies.
    Command(Command),
    /// The key types a letter, which is parsed as an answer in the console would be.
    Answer,
    /// egui moves the focus, presses the focused widget or fetches the clipboard, or `scroll_by_keys`
    /// scrolls the page.
    Egui,
}

/// Returns a shortcut's text in the help, in the given language.
type Description = fn(&Words) -> &'static str;

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::CTRL;
/// Ctrl, or ⌘ on macOS.
const COMMAND: Modifiers = Modifiers::COMMAND;
/// ⌘, on macOS only. It is for the items that a Mac's menu bar usually has, and winit's lacks.
const MAC: Modifiers = Modifiers::MAC_CMD;

/// In the order of the help.
#[rustfmt::skip]
pub(crate) static SHORTCUTS: &[Shortcut] = &[
    row(PLAIN, Key::ArrowUp, step(Lane::Upper), |words| words.step_up),
    row(SHIFT, Key::U, Handler::Answer, |words| words.step_up),
    row(PLAIN, Key::ArrowDown, step(Lane::Lower), |words| words.step_down),
    row(SHIFT, Key::D, Handler::Answer, |words| words.step_down),
    row(SHIFT, Key::R, Handler::Answer, |words| words.retry),
    row(SHIFT, Key::Q, Handler::Answer, |words| words.quit_after_fall),
    row(PLAIN, Key::Enter, Handler::Egui, |words| words.press_button),
    row(PLAIN, Key::Space, Handler::Egui, |words| words.press_button),
    row(PLAIN, Key::Tab, Handler::Egui, |words| words.move_focus),
    row(SHIFT, Key::Tab, Handler::Egui, |words| words.move_focus),
    row(PLAIN, Key::ArrowLeft, Handler::Egui, |words| words.move_focus),
    row(PLAIN, Key::ArrowRight, Handler::Egui, |words| words.move_focus),
    row(COMMAND, Key::N, accept(Offer::NewGame), |words| (words.offer)(Offer::NewGame)),
    row(COMMAND, Key::C, accept(Offer::CopyResult), |words| (words.offer)(Offer::CopyResult)),
    row(COMMAND, Key::V, Handler::Egui, |words| words.paste_code),
    // These three use Control on macOS too, where ⌘Tab switches apps and ⌘M minimises.
    row(CTRL, Key::Tab, view(ViewAction::NextTab), |words| words.change_tab),
    row(CTRL.plus(SHIFT), Key::Tab, view(ViewAction::PreviousTab), |words| words.change_tab),
    row(CTRL, Key::M, setting(SettingAction::ToggleSound), |words| words.sound),
    row(PLAIN, Key::ArrowLeft, select(CalendarStep::PreviousDay), |words| words.change_day),
    row(PLAIN, Key::ArrowRight, select(CalendarStep::NextDay), |words| words.change_day),
    row(PLAIN, Key::ArrowUp, select(CalendarStep::PreviousWeek), |words| words.change_day),
    row(PLAIN, Key::ArrowDown, select(CalendarStep::NextWeek), |words| words.change_day),
    row(PLAIN, Key::PageUp, select(CalendarStep::PreviousMonth), |words| words.change_month),
    row(PLAIN, Key::PageDown, select(CalendarStep::NextMonth), |words| words.change_month),
    row(PLAIN, Key::Home, select(CalendarStep::Today), |words| words.back_to_today),
    row(PLAIN, Key::ArrowUp, Handler::Egui, |words| words.scroll),
    row(PLAIN, Key::ArrowDown, Handler::Egui, |words| words.scroll),
    row(PLAIN, Key::Home, Handler::Egui, |words| words.scroll),
    row(PLAIN, Key::End, Handler::Egui, |words| words.scroll),
    row(COMMAND, Key::Plus, setting(SettingAction::Zoom(ZoomStep::In)), |words| words.zoom),
    row(COMMAND, Key::Minus, setting(SettingAction::Zoom(ZoomStep::Out)), |words| words.zoom),
    row(COMMAND, Key::Num0, setting(SettingAction::Zoom(ZoomStep::Reset)), |words| words.zoom),
    row(PLAIN, Key::F11, window(WindowCommand::ToggleFullScreen), |words| words.full_screen),
    row(MAC.plus(CTRL), Key::F, window(WindowCommand::ToggleFullScreen), |words| words.full_screen),
    row(MAC, Key::M, window(WindowCommand::Minimise), |words| words.minimise),
    row(PLAIN, Key::F1, view(ViewAction::TogglePage(SidePage::Help)), |words| words.help),
    row(PLAIN, Key::Escape, view(ViewAction::Close), |words| words.close),
    row(COMMAND, Key::W, window(WindowCommand::Close), |words| words.exit),
    row(COMMAND, Key::Q, window(WindowCommand::Close), |words| words.exit),
];

const fn row(
    modifiers: Modifiers,
    key: Key,
    handler: Handler,
    description: Description,
) -> Shortcut {
    Shortcut { keys: KeyboardShortcut::new(modifiers, key), handler, description }
}

const fn step(lane: Lane) -> Handler {
    Handler::Command(Command::Apply(Action::Game(GameAction::Play(Move::Step(lane)))))
}

const fn accept(offer: Offer) -> Handler {
    Handler::Command(Command::Apply(Action::Game(GameAction::Accept(offer))))
}

const fn select(step: CalendarStep) -> Handler {
    view(ViewAction::SelectDay(step))
}

const fn view(action: ViewAction) -> Handler {
    Handler::Command(Command::Apply(Action::View(action)))
}

const fn setting(action: SettingAction) -> Handler {
    Handler::Command(Command::Apply(Action::Setting(action)))
}

const fn window(command: WindowCommand) -> Handler {
    Handler::Command(Command::Window(command))
}

/// The commands of every row that this event is a press of, the last row first. An extra Shift is
/// allowed, since some layouts need it to type the key.
pub(super) fn commands_of(event: &Event) -> Vec<&'static Command> {
    let (modifiers, key) = match *event {
        // + and = are one key on many keyboards.
        Event::Key { key: Key::Equals, pressed: true, modifiers, .. } => (modifiers, Key::Plus),
        Event::Key { key, pressed: true, modifiers, .. } => (modifiers, key),
        // egui-winit sends this in place of the key: https://github.com/emilk/egui/issues/4065
        Event::Copy => (COMMAND, Key::C),
        _ => return Vec::new(),
    };
    let mut commands = Vec::new();
    for Shortcut { keys, handler, .. } in SHORTCUTS.iter().rev() {
        let is_pressed = keys.logical_key == key
            && modifiers.matches_logically(keys.modifiers)
            && !modifiers.alt;
        if is_pressed && let Handler::Command(command) = handler {
            commands.push(command);
        }
    }
    commands
}
