//! Drives the app as a player would, and reads it as a screen reader would.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::time::Duration;

use clap::Parser as _;
use egui::accesskit::Role;
use egui::epaint::ClippedShape;
use egui::os::OperatingSystem;
use egui::{
    ColorImage, Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, Vec2, ViewportCommand,
    ViewportId, ViewportInfo, vec2,
};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use egui_kittest::{Harness, Node};
use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::renderer::{self, CpuRenderer};
use crate::cli::{Arguments, Flags};
use crate::play::StartTab;
use crate::profile::Records;
use crate::save;
use crate::text::{Language, Words};
use crate::window::app::{App, Environment};
use crate::window::sound::Cue;
use crate::window::state::action::DesktopPreferences;

thread_local! {
    pub(super) static TODAY: Cell<Date> = const { Cell::new(date(2026, 12, 25)) };
    pub(super) static DESKTOP: Cell<DesktopPreferences> = Cell::default();
    /// What would have gone to the speaker.
    pub(super) static HEARD: RefCell<Vec<(Cue, f32, Duration)>> = RefCell::default();
}

/// Ctrl, as every backend but that of macOS reports it.
pub(super) const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

/// Makes each frame 0.05 s long. The harness alone would count that for each of its passes.
struct FrameClock(f64);

impl egui::Plugin for FrameClock {
    fn debug_name(&self) -> &'static str {
        "FrameClock"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        if ctx.current_pass_index() == 0 {
            self.0 = input.time.unwrap_or(self.0 + 0.05);
        }
        input.time = Some(self.0);
    }
}

pub(super) struct Player {
    pub(super) harness: Harness<'static, App>,
    /// A data folder that no other player uses. It must outlive the app.
    _folder: Option<TempDir>,
}

impl Player {
    pub(super) fn new() -> Self {
        Self::with_flags(&["--draws", "100"])
    }

    pub(super) fn with_flags(flags: &[&str]) -> Self {
        Self::in_own_folder(tempfile::tempdir().unwrap(), flags)
    }

    /// Opens a window on a data folder that is deleted with the player.
    pub(super) fn in_own_folder(folder: TempDir, flags: &[&str]) -> Self {
        let Self { harness, .. } = Self::open(folder.path(), flags);
        Self { harness, _folder: Some(folder) }
    }

    /// Opens a window on this data folder. Dropping the player closes it.
    pub(super) fn open(folder: &Path, flags: &[&str]) -> Self {
        let flags = Flags::try_from(Arguments::parse_from(["bridge-crossing"].iter().chain(flags)))
            .unwrap();
        let environment = Environment {
            system_language: Language::Korean,
            today: || TODAY.get(),
            loaded: save::load(Some(folder), TODAY.get()),
            speaker: Box::new(|cue, gain, delay| {
                HEARD.with_borrow_mut(|heard| heard.push((cue, gain, delay)));
            }),
            preferences: Box::new(|_| DESKTOP.get()),
        };
        let harness = Harness::builder()
            .with_size(vec2(960.0, 600.0))
            .with_os(OperatingSystem::Nix)
            .with_step_dt(0.05)
            .with_max_steps(400)
            .renderer(CpuRenderer)
            .with_context_setup(|ctx| ctx.add_plugin(FrameClock(0.0)))
            .build_eframe(|creation| App::new(&creation.egui_ctx, &flags, environment));
        Self { harness, _folder: None }
    }

    /// A player who has already pressed `keys`.
    pub(super) fn after(keys: &str) -> Self {
        let mut player = Self::new();
        player.press(keys);
        player
    }

    /// Presses keys at leisure. See [`events`] for their spelling.
    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(events(&key.to_string()));
        }
        self
    }

    /// Presses keys all at once.
    pub(super) fn rush(&mut self, keys: &str) -> &mut Self {
        self.send(events(keys))
    }

    /// Presses keys in one frame, and stops the clock this many frames of 0.05 s after that one.
    pub(super) fn freeze(&mut self, keys: &str, frames: usize) -> &mut Self {
        self.harness.input_mut().events.extend(events(keys));
        self.harness.run_steps(1 + frames);
        self
    }

    /// Waits for a report from the thread that saves.
    pub(super) fn wait_until(&mut self, happened: impl Fn(&Self) -> bool) {
        let done = (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            happened(self.send([]))
        });
        assert!(done, "still at {:?}", self.status());
    }

    /// Delivers all of `events` in one frame, then waits until the window is still.
    pub(super) fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.harness.run();
        self
    }

    pub(super) fn shortcut(&mut self, key: Key) -> &mut Self {
        self.shortcut_with(key, CTRL)
    }

    pub(super) fn shortcut_with(&mut self, key: Key, modifiers: Modifiers) -> &mut Self {
        self.send([true, false].map(|pressed| key_event(key, pressed, modifiers)))
    }

    /// What the desktop says of the window.
    pub(super) fn window(&mut self) -> &mut ViewportInfo {
        self.harness.input_mut().viewports.get_mut(&ViewportId::ROOT).unwrap()
    }

    /// What the window asks of the desktop in the frame of a key.
    pub(super) fn commands_after(
        &mut self,
        key: Key,
        modifiers: Modifiers,
    ) -> Vec<ViewportCommand> {
        self.send([]).harness.input_mut().events.push(key_event(key, true, modifiers));
        self.harness.step();
        let commands = self.harness.output().viewport_output[&ViewportId::ROOT].commands.clone();
        self.send([key_event(key, false, modifiers)]);
        commands
    }

    pub(super) fn click(&mut self, name: &str) -> &mut Self {
        self.click_at(self.middle_of(name))
    }

    pub(super) fn click_at(&mut self, at: Pos2) -> &mut Self {
        // Long enough after the last click not to make a double one.
        let later = self.harness.ctx.input(|input| input.time) + 1.0;
        self.harness.input_mut().time = Some(later);
        self.harness.step();
        self.harness.input_mut().time = None;
        self.send(click(at))
    }

    pub(super) fn resize(&mut self, pixels: Vec2) -> &mut Self {
        self.harness.set_size(pixels / self.harness.ctx.zoom_factor());
        self.harness.step();
        // egui reports sizes in points, so the real backend tells it again after a zoom.
        self.harness.step();
        self.harness.set_size(pixels / self.harness.ctx.zoom_factor());
        self.send([])
    }

    pub(super) fn picture(&self) -> ColorImage {
        self.picture_of(|_, _| true)
    }

    /// The window with only some of its [`Self::shapes`].
    pub(super) fn picture_of(&self, keep: impl Fn(&Shape, Rect) -> bool) -> ColorImage {
        let mut shapes = self.clipped_shapes();
        shapes.retain(|part| keep(&part.shape, bounds(part)));
        renderer::render(&self.harness.ctx, shapes)
    }

    /// What is painted, in order, each with the part of the window that it can touch.
    pub(super) fn shapes(&self) -> Vec<(Shape, Rect)> {
        self.clipped_shapes().iter().map(|part| (part.shape.clone(), bounds(part))).collect()
    }

    fn clipped_shapes(&self) -> Vec<ClippedShape> {
        let ungroup = |part: &ClippedShape| {
            match &part.shape {
                Shape::Vec(group) => group.clone(),
                shape => vec![shape.clone()],
            }
            .into_iter()
            .map(|shape| ClippedShape { shape, ..part.clone() })
            .collect::<Vec<_>>()
        };
        self.harness.output().shapes.iter().flat_map(ungroup).collect()
    }

    pub(super) fn words(&self) -> &'static Words {
        self.harness.state().state().words()
    }

    pub(super) fn nodes(&self) -> Vec<Node<'_>> {
        self.harness.query_all_by(|node| node.role() != Role::TextRun).collect()
    }

    /// The last node of this name, which is the one in front.
    #[track_caller]
    pub(super) fn node(&self, wanted: &str) -> Node<'_> {
        let found = self.nodes().into_iter().rfind(|node| name(node) == wanted);
        found.unwrap_or_else(|| panic!("no {wanted:?} among {:#?}", self.names()))
    }

    #[track_caller]
    pub(super) fn middle_of(&self, name: &str) -> Pos2 {
        self.node(name).rect().center()
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.nodes().iter().map(name).filter(|name| !name.is_empty()).collect()
    }

    /// Clicks a tab, whose name may go on to say that it is done.
    pub(super) fn tab(&mut self, tab: StartTab) -> &mut Self {
        let is_tab = |node: &Node<'_>| {
            node.accesskit_node().role() == Role::Tab
                && name(node).starts_with((self.words().tab_name)(tab))
        };
        self.click_at(self.nodes().into_iter().find(is_tab).unwrap().rect().center())
    }

    /// Starts, continues or shows today's bridge.
    pub(super) fn open_today(&mut self) -> &mut Self {
        self.tab(StartTab::Daily).press("⏎")
    }

    pub(super) fn selected_tab(&self) -> String {
        name(
            &self
                .harness
                .get_by(|node| node.role() == Role::Tab && node.is_selected() == Some(true)),
        )
    }

    pub(super) fn records(&self) -> &Records {
        &self.harness.state().state().profile().records
    }

    pub(super) fn sees(&self, wanted: &str) -> bool {
        self.names().iter().any(|name| name == wanted)
    }

    #[track_caller]
    pub(super) fn assert_sees(&self, wanted: &[&str]) {
        for name in wanted {
            self.node(name);
        }
    }

    pub(super) fn status_node(&self) -> Node<'_> {
        self.harness.get_by(|node| node.author_id() == Some("status"))
    }

    pub(super) fn status(&self) -> String {
        name(&self.status_node())
    }

    /// What a screen reader gets from whatever has the focus.
    pub(super) fn spoken(&self) -> String {
        self.focused_node().accesskit_node().description().unwrap_or_default().trim_end().to_owned()
    }

    pub(super) fn focused_node(&self) -> Node<'_> {
        self.nodes().into_iter().find(Node::is_focused).unwrap()
    }

    pub(super) fn focused(&self) -> String {
        name(&self.focused_node())
    }

    /// The text of the focused field.
    pub(super) fn typed(&self) -> String {
        self.focused_node().value().unwrap_or_default()
    }

    pub(super) fn dialog(&self) -> Option<Node<'_>> {
        self.nodes().into_iter().find(|node| node.accesskit_node().role() == Role::Dialog)
    }

    pub(super) fn in_dialog(&self) -> bool {
        self.dialog().is_some()
    }

    /// The marks from left to right, such as `OOX`.
    pub(super) fn marks(&self) -> String {
        let marked = |name: &String| name.ends_with(", O") || name.ends_with(", X");
        self.names().into_iter().filter(marked).filter_map(|mut name| name.pop()).collect()
    }
}

fn bounds(part: &ClippedShape) -> Rect {
    part.shape.visual_bounding_rect().intersect(part.clip_rect)
}

pub(super) fn name(node: &Node<'_>) -> String {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }.unwrap_or_default()
}

/// The events of pressing and releasing each key: `↑↓←→`, `⏎` for Enter, `⇥` for Tab, `⎋` for
/// Escape, `⌫` for Backspace, `✚` for Ctrl+N, `❓` for F1, and any other character for itself.
pub(super) fn events(keys: &str) -> Vec<Event> {
    keys.chars().flat_map(|key| held(key, 1)).collect()
}

/// The events of holding a key until it has been reported `times` times.
pub(super) fn held(character: char, times: usize) -> Vec<Event> {
    let (key, text) = match character {
        '↑' => (Some(Key::ArrowUp), None),
        '↓' => (Some(Key::ArrowDown), None),
        '←' => (Some(Key::ArrowLeft), None),
        '→' => (Some(Key::ArrowRight), None),
        '⏎' => (Some(Key::Enter), None),
        '⇥' => (Some(Key::Tab), None),
        '⎋' => (Some(Key::Escape), None),
        '✚' => (Some(Key::N), None),
        '❓' => (Some(Key::F1), None),
        '⌫' => (Some(Key::Backspace), None),
        _ => (Key::from_name(&character.to_string()), Some(Event::Text(character.into()))),
    };
    let modifiers = if character == '✚' { CTRL } else { Modifiers::NONE };
    let event = |pressed| key.map(|key| key_event(key, pressed, modifiers));
    let presses = (0..times).flat_map(|_| [event(true), text.clone()]);
    presses.chain([event(false)]).flatten().collect()
}

pub(super) fn click(pos: Pos2) -> Vec<Event> {
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    vec![Event::PointerMoved(pos), button(true), button(false)]
}

/// Backends leave `repeat` unset, even on a repeat.
pub(super) fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}
