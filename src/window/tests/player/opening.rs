//! Opening a window, and the desktop that it is on.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use clap::Parser as _;
use egui::os::OperatingSystem;
use egui::{Theme, Vec2, ViewportCommand, ViewportEvent, ViewportId, ViewportInfo, vec2};
use egui_kittest::Harness;
use jiff::civil::{Date, Time, Weekday, time};
use tempfile::{TempDir, tempdir};

use super::{CHRISTMAS, HEARD, Player};
use crate::cli::{Arguments, Flags};
use crate::save;
use crate::text::Language;
use crate::window::app::{App, Environment};
use crate::window::state::action::DesktopPreferences;
use crate::window::tests::renderer::CpuRenderer;
use crate::window::theme::regions::SMALLEST_WINDOW;

pub(crate) const USUAL_WINDOW: Vec2 = vec2(960.0, 600.0);
/// The flags that make every random bridge `UDD`, repeated as needed.
const USUAL_FLAGS: &[&str] = &["--draws", "100"];

thread_local! {
    /// The date and the time on the player's clock.
    pub(crate) static TODAY: Cell<Date> = const { Cell::new(CHRISTMAS) };
    pub(crate) static TIME: Cell<Time> = const { Cell::new(time(12, 0, 0, 0)) };
    /// The day on which weeks start in the player's region.
    pub(crate) static FIRST_WEEKDAY: Cell<Weekday> = const { Cell::new(Weekday::Sunday) };
    /// The theme and the motion that the desktop asks for.
    pub(crate) static DESKTOP: Cell<DesktopPreferences> = Cell::default();
    /// Whether a new window has the focus.
    pub(crate) static OPENS_WITH_FOCUS: Cell<bool> = const { Cell::new(true) };
    /// The size of a new window.
    pub(crate) static OPENS_WITH_SIZE: Cell<Vec2> = const { Cell::new(USUAL_WINDOW) };
}

/// Runs `journey` once in each language, in the smallest window.
pub(crate) fn in_both_languages(journey: impl Fn(&mut Player)) {
    for language in Language::ALL {
        let mut player = Player::with_system_language(language);
        player.resize(SMALLEST_WINDOW);
        journey(&mut player);
    }
}

impl Player {
    /// A first run on an English system. Every random bridge is `UDD`, repeated as needed.
    pub(crate) fn new() -> Self {
        Self::with_flags(USUAL_FLAGS)
    }

    /// As [`Self::new`], on a system in this language.
    pub(crate) fn with_system_language(language: Language) -> Self {
        let folder = tempdir().unwrap();
        let harness = launch(folder.path(), USUAL_FLAGS, language);
        Self { harness, _folder: Some(folder), _first_window: None }
    }

    /// A first run with only these flags.
    pub(crate) fn with_flags(flags: &[&str]) -> Self {
        Self::in_own_folder(tempdir().unwrap(), flags)
    }

    /// Opens a window on a data folder that is deleted with the player.
    pub(crate) fn in_own_folder(folder: TempDir, flags: &[&str]) -> Self {
        let harness = launch(folder.path(), flags, Language::English);
        Self { harness, _folder: Some(folder), _first_window: None }
    }

    /// A player whose save is this JSON.
    pub(crate) fn with_save(json: &str, flags: &[&str]) -> Self {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("save.json"), json).unwrap();
        Self::in_own_folder(folder, flags)
    }

    /// A player who has the game open in another window already.
    pub(crate) fn in_second_window() -> Self {
        let first = Self::new();
        let harness = launch(first.state().save_folder().unwrap(), USUAL_FLAGS, Language::English);
        Self { harness, _folder: None, _first_window: Some(Box::new(first)) }
    }

    /// Opens a window on a data folder that a later window can open again.
    pub(crate) fn open(folder: &Path, flags: &[&str]) -> Self {
        Self {
            harness: launch(folder, flags, Language::English),
            _folder: None,
            _first_window: None,
        }
    }

    pub(crate) fn resize(&mut self, pixels: Vec2) -> &mut Self {
        self.harness.set_size(pixels / self.harness.ctx.zoom_factor());
        // egui reports sizes in points, so the real backend tells it again after a zoom.
        self.advance_frames(2);
        self.harness.set_size(pixels / self.harness.ctx.zoom_factor());
        self.wait()
    }

    pub(crate) fn set_os(&mut self, system: OperatingSystem) -> &mut Self {
        self.harness.ctx.set_os(system);
        self
    }

    pub(crate) fn set_system_theme(&mut self, theme: Option<Theme>) -> &mut Self {
        self.harness.input_mut().system_theme = theme;
        self
    }

    /// Asks the window to close, as its title bar does. Returns whether it lets that happen.
    pub(crate) fn try_to_close(&mut self) -> bool {
        !self.commands_after_request_to_close().contains(&ViewportCommand::CancelClose)
    }

    pub(crate) fn commands_after_request_to_close(&mut self) -> Vec<ViewportCommand> {
        self.window().events.push(ViewportEvent::Close);
        let commands = self.advance_frames(1).viewport_commands();
        self.window().events.clear();
        self.wait();
        commands
    }

    /// What the window has asked of the desktop in the latest frame.
    pub(crate) fn viewport_commands(&self) -> Vec<ViewportCommand> {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.clone()
    }

    /// What the desktop says of the window.
    pub(crate) fn window(&mut self) -> &mut ViewportInfo {
        self.harness.input_mut().viewports.get_mut(&ViewportId::ROOT).unwrap()
    }
}

fn launch(folder: &Path, flags: &[&str], system_language: Language) -> Harness<'static, App> {
    let arguments = Arguments::parse_from(["bridge-crossing"].iter().chain(flags));
    let flags = Flags::try_from(arguments).unwrap();
    let environment = Environment {
        system_language,
        first_weekday: FIRST_WEEKDAY.get(),
        now: || TODAY.get().to_datetime(TIME.get()),
        loaded: save::load(Some(folder), TODAY.get()),
        speaker: Box::new(|cue, gain, delay| {
            HEARD.with_borrow_mut(|heard| heard.push((cue, gain, delay)));
        }),
        preferences: Box::new(|_| DESKTOP.get()),
    };
    Harness::builder()
        .with_size(OPENS_WITH_SIZE.get())
        .with_os(OperatingSystem::Nix)
        .with_step_dt(0.05)
        .with_max_steps(400)
        .renderer(CpuRenderer)
        .with_context_setup(|ctx| {
            ctx.add_plugin(FrameClock(0.0));
            ctx.add_plugin(FirstFocus);
        })
        .build_eframe(|creation| App::new(&creation.egui_ctx, &flags, environment))
}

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

/// The harness draws the first frame before a test can say whether the window has the focus.
struct FirstFocus;

impl egui::Plugin for FirstFocus {
    fn debug_name(&self) -> &'static str {
        "FirstFocus"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        if ctx.cumulative_frame_nr() == 0 {
            input.focused = OPENS_WITH_FOCUS.get();
        }
    }
}
