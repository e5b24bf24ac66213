//! Presses every button and every key on every screen, and checks what each one did.
//!
//! A screen's table must list each of its enabled buttons, so a new one fails here until it has a
//! row. A key of [`SHORTCUTS`] that a table does not list must do nothing on that screen.

// The tables are laid out by hand, with one row to a line.
#[rustfmt::skip]
mod dialogs;
#[rustfmt::skip]
mod games;
#[rustfmt::skip]
mod pages;
#[rustfmt::skip]
mod start;

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Event, Key, KeyboardShortcut, ModifierNames, OutputCommand, ViewportCommand};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT as _;

use super::player::{CTRL, DESKTOP, Input, Player, key_event, name};
use crate::play::StartTab;
use crate::profile::{Settings, Zoom};
use crate::window::input::{Handler, SHORTCUTS};
use crate::window::state::action::DesktopPreferences;
use Effect::{AsksDesktop, Copies, Focuses, Hides, Nothing, Sets, Shows, Types, TypesOn};

/// What a press does. Unless it is `Nothing`, it must not be so already before the press.
#[derive(Clone)]
enum Effect {
    /// Something of this name appears. The status line's name is its sentence.
    Shows(&'static str),
    Hides(&'static str),
    /// Something whose name starts with this gets the focus.
    Focuses(&'static str),
    /// The focused field gets this text.
    Types(&'static str),
    /// The focused field's text now ends with this.
    TypesOn(&'static str),
    /// The settings change in this way, and in no other.
    Sets(fn(&mut Settings)),
    /// A text with this in it goes to the clipboard.
    Copies(&'static str),
    AsksDesktop(ViewportCommand),
    Nothing,
}

/// The name of a button or a key, and what pressing it does.
type Row = (&'static str, Effect);

struct Table<'a> {
    /// Leads a new player to the screen.
    open: fn() -> Player,
    /// Lists of rows, so that screens can share some.
    buttons: &'a [&'a [Row]],
    keys: &'a [&'a [Row]],
}

/// A new player who has turned to this tab.
fn on_tab(tab: StartTab) -> Player {
    let mut player = Player::new();
    player.open_tab_unless_selected(tab);
    player
}

/// A new player who has typed this on a tab, started its game and made these moves.
fn after_playing(tab: StartTab, typed: &str, moves: &str) -> Player {
    let mut player = on_tab(tab);
    player.submit(typed).play_in_one_frame(moves);
    player
}

/// The code that Ctrl+V pastes here, which is that of the bridge `UDD`.
const CODE: &str = "3SMN-73DY";

/// Texts that are each on one page alone.
const CLASSIC_TAB: &str = "Welcome to Bridge Crossing.";
const DAILY_TAB: &str =
    "Everyone gets the same bridge today. Cross one every day to build a streak.";
const MAGPIE_TAB: &str = "A magpie shows the way.";
const RELAY_TAB: &str = "Take turns. If you fall, the next player goes.";
const CODE_TAB: &str = "Play a friend's bridge.";
const RECORDS: &str = "Daily bridges and codes count here too.";
const CALENDAR: &str = "Previous month";
const HELP: &str = "How to play";

const HEADER: &[Row] = &[
    ("Records", Shows(RECORDS)),
    ("Help", Shows(HELP)),
    ("한국어", Shows("English")),
    ("Settings", Shows("Theme")),
];

/// These keys do the same on every screen. One player presses them all, in this order.
const KEYS_EVERYWHERE: &[Row] = &[
    ("Ctrl+M", Sets(|settings| settings.sound = !settings.sound)),
    ("F11", AsksDesktop(ViewportCommand::Fullscreen(true))),
    ("Ctrl+W", AsksDesktop(ViewportCommand::Close)),
    ("Ctrl+Q", AsksDesktop(ViewportCommand::Close)),
    ("Ctrl+Minus", Sets(|settings| settings.zoom = settings.zoom.smaller())),
    ("Ctrl+0", Sets(|settings| settings.zoom = Zoom::NORMAL)),
    ("Ctrl+Plus", Sets(|settings| settings.zoom = settings.zoom.larger())),
];

impl Table<'_> {
    fn check(&self) {
        // With no animations to wait for, the many journeys here are much shorter.
        DESKTOP.set(DesktopPreferences { dark: None, reduced_motion: true });
        self.check_buttons();
        self.check_keys();
    }

    fn player(&self) -> Player {
        let mut player = (self.open)();
        // A result takes Enter only after a second, and a quicker click would be half of a double.
        player.advance_one_slow_frame(1.1);
        player
    }

    fn check_buttons(&self) {
        let rows = self.buttons.concat();
        let listed: BTreeSet<String> = rows.iter().map(|(name, _)| (*name).to_owned()).collect();
        let on_screen: BTreeSet<String> = buttons(&self.player()).iter().map(name).collect();
        assert_eq!(on_screen, listed, "the table must list just the screen's buttons");

        for row in &rows {
            let mut player = self.player();
            let button = buttons(&player).into_iter().find(|button| name(button) == row.0);
            let click = Input::ClickAt(button.unwrap().rect().center()).events();
            assert_effect(&mut player, click, row);
        }
    }

    fn check_keys(&self) {
        let rows = self.keys.concat();
        for row in &rows {
            assert_effect(&mut self.player(), key_events(row.0), row);
        }

        let mut player = self.player();
        let listed: Vec<&str> = rows.iter().chain(KEYS_EVERYWHERE).map(|row| row.0).collect();
        for shortcut in SHORTCUTS {
            let name = key_name(shortcut.keys);
            // Tab, Shift+Tab and the keys of macOS have tests of their own.
            let is_tested_elsewhere =
                name == "Tab" || name == "Shift+Tab" || shortcut.keys.modifiers.mac_cmd;
            if !listed.contains(&name.as_str()) && !is_tested_elsewhere {
                assert_effect(&mut player, key_events(&name), &(name.as_str(), Nothing));
            }
        }
        for row in KEYS_EVERYWHERE {
            assert_effect(&mut player, key_events(row.0), row);
        }
    }
}

/// Everything that can be clicked, but for the text fields.
fn buttons(player: &Player) -> Vec<Node<'_>> {
    let roles = [Role::Button, Role::Tab, Role::RadioButton, Role::CheckBox, Role::Slider];
    let mut nodes = player.nodes();
    nodes.retain(|node| roles.contains(&node.accesskit_node().role()));
    nodes.retain(|node| !node.accesskit_node().is_disabled());
    nodes
}

/// Such as `Ctrl+N` or `PageUp`.
fn key_name(keys: KeyboardShortcut) -> String {
    keys.format(&ModifierNames::NAMES, false)
}

/// What a backend reports for the shortcut of this name.
fn key_events(name: &str) -> Vec<Event> {
    let shortcut = SHORTCUTS.iter().find(|shortcut| key_name(shortcut.keys) == name).unwrap();
    let KeyboardShortcut { mut modifiers, logical_key: key } = shortcut.keys;
    if modifiers.ctrl || modifiers.command {
        modifiers |= CTRL;
    }
    match key {
        Key::Space => Input::Press(key).events(),
        Key::C => vec![Event::Copy],
        Key::V => vec![Event::Paste(CODE.to_owned())],
        _ if shortcut.handler == Handler::Answer => Input::Play(key.name()).events(),
        _ => vec![key_event(key, true, modifiers), key_event(key, false, modifiers)],
    }
}

/// All that a press can change within the window.
#[derive(PartialEq)]
struct Sight {
    names: Vec<String>,
    focused: String,
    typed: String,
    settings: Settings,
}

impl Sight {
    fn of(player: &Player) -> Self {
        Self {
            names: player.names(),
            focused: player.focused(),
            typed: player.typed(),
            settings: player.state().settings(),
        }
    }

    fn has(&self, wanted: &str) -> bool {
        self.names.iter().any(|name| name == wanted)
    }
}

#[track_caller]
fn assert_effect(player: &mut Player, press: Vec<Event>, (pressed, effect): &(&str, Effect)) {
    let before = Sight::of(player);
    let mut requests = Vec::new();
    let mut copied = String::new();
    player.queue(press);
    // A click takes two frames: one for the press, and one for the release.
    for _ in 0..2 {
        requests.extend(player.advance_frames(1).viewport_commands());
        for command in &player.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                copied.push_str(text);
            }
        }
    }
    let after = Sight::of(player.wait());

    let has_happened = match effect {
        Shows(name) => !before.has(name) && after.has(name),
        Hides(name) => before.has(name) && !after.has(name),
        Focuses(name) => !before.focused.starts_with(name) && after.focused.starts_with(name),
        Types(text) => before.typed != *text && after.typed == *text,
        TypesOn(text) => before.typed != after.typed && after.typed.ends_with(text),
        Sets(change) => {
            let mut expected = before.settings;
            change(&mut expected);
            expected != before.settings && after.settings == expected
        }
        Copies(part) => copied.contains(part),
        AsksDesktop(request) => requests.contains(request),
        Nothing => {
            // A text field copies whatever is selected in it.
            after == before && requests.is_empty() && before.typed.contains(&copied)
        }
    };
    assert!(has_happened, "{pressed} led to {:?}, on {:?}", after.names, after.focused);
}
