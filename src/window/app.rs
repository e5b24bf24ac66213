//! The frame loop. Each frame applies the keys, draws the window, and then applies the clicks.

use std::mem;
use std::time::Duration;

use eframe::Frame;
use egui::{Context, FocusDirection, Theme, ThemePreference, Ui, ViewportCommand, Visuals};
use jiff::civil::{DateTime, Weekday};

use super::desktop::{self, Announcer, SizeWatcher};
use super::input::{self, Command, DoubleClickGuard, Focus, Keyboard, Meaning};
use super::sound::{self, Cue};
use super::stage::{NO_DELAY, Speaker, Stage};
use super::state::State;
use super::state::action::{Action, DesktopPreferences, Effect, Report, ViewAction};
use super::state::form::Field;
use super::state::showing::Showing;
use super::state::view::Confirmation;
use super::widgets::TextField;
use super::{board, screens, theme};
use crate::cli::Flags;
use crate::play::StartTab;
use crate::rules::Lane;
use crate::save::{Loaded, Store};
use crate::text::Language;

/// An idle window looks at the date at midnight, and at least this often. The timer for midnight alone
/// would not do, since it stops while the machine sleeps.
const DATE_CHECK_INTERVAL: Duration = Duration::from_secs(50);

/// Everything outside the window that the app touches, so that tests can stand in for it.
pub(super) struct Environment {
    pub(super) system_language: Language,
    pub(super) first_weekday: Weekday,
    /// The local date and time.
    pub(super) now: fn() -> DateTime,
    /// The data folder, and the profile that was read from it.
    pub(super) loaded: Loaded,
    pub(super) speaker: Speaker,
    pub(super) preferences: Preferences,
}

/// Gives the desktop's latest preferences.
type Preferences = Box<dyn Fn(&Context) -> DesktopPreferences>;

impl Environment {
    /// With the machine's own clock and speaker.
    pub(super) fn real(
        system_language: Language,
        loaded: Loaded,
        preferences: Preferences,
    ) -> Self {
        Self {
            system_language,
            first_weekday: desktop::first_weekday(),
            now: local_time,
            loaded,
            speaker: Box::new(sound::speaker()),
            preferences,
        }
    }
}

pub(super) fn local_time() -> DateTime {
    jiff::ZonedDateTime::now().datetime()
}

pub(super) struct App {
    state: State,
    store: Store,
    now: fn() -> DateTime,
    preferences: Preferences,
    keyboard: Keyboard,
    focus: Focus,
    double_click: DoubleClickGuard,
    /// Runs the animations and their sounds.
    stage: Stage,
    announcer: Announcer,
    size: SizeWatcher,
    /// The language of the title that the desktop was last given.
    title_language: Option<Language>,
    /// Whether the player has agreed to close the window although a game is not saved.
    may_close_unsaved: bool,
}

impl App {
    pub(super) fn new(ctx: &Context, flags: &Flags, environment: Environment) -> Self {
        theme::install(ctx);
        input::install(ctx);
        let waker = ctx.clone();
        let today = (environment.now)().date();
        let save_folder = environment.loaded.path.clone();
        let (store, profile) = Store::open(environment.loaded, move || waker.request_repaint());
        let state = State::new(
            flags,
            profile,
            save_folder,
            environment.system_language,
            environment.first_weekday,
            today,
        );
        Self {
            size: SizeWatcher::start(ctx, state.settings().window),
            stage: Stage::new(environment.speaker, &state),
            state,
            store,
            now: environment.now,
            preferences: environment.preferences,
            keyboard: Keyboard::default(),
            focus: Focus::default(),
            double_click: DoubleClickGuard::default(),
            announcer: Announcer::default(),
            title_language: None,
            may_close_unsaved: false,
        }
    }

    #[cfg(test)]
    pub(super) const fn state(&self) -> &State {
        &self.state
    }

    fn carry_out(&mut self, ctx: &Context, frame: &Frame, command: Command) {
        match command {
            Command::Apply(action) => self.apply(ctx, action),
            Command::Window(command) => command.send(ctx, frame),
        }
    }

    /// Applies an action and runs its effect, and then has the new state saved and drawn.
    fn apply(&mut self, ctx: &Context, action: Action) {
        if let Some(effect) = self.state.apply(action) {
            self.run_effect(ctx, effect);
        }
        self.store.save(self.state.profile());
        ctx.request_repaint();
    }

    fn run_effect(&mut self, ctx: &Context, effect: Effect) {
        match effect {
            Effect::FocusField(field) => focus_field(ctx, field),
            Effect::SelectText(field) => TextField::select_all(ctx, screens::field_id(field)),
            Effect::FocusDay(date) => {
                ctx.memory_mut(|memory| memory.request_focus(screens::day_id(date)));
            }
            Effect::Copy(text) => ctx.copy_text(text),
            Effect::Paste => {
                focus_field(ctx, Field::Code);
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Effect::GameOpened => {
                self.stage.reset(&self.state);
                self.stage.play(&self.state, Cue::NewAttempt, NO_DELAY);
                clear_undo_of_every_field(ctx);
            }
            Effect::GameLeft => self.stage.reset(&self.state),
            Effect::MoveMade => {
                // Every move gives the bridge the focus. Otherwise only a fall would take the focus
                // from the header, and would give itself away while the tile is still trembling.
                board::focus_bridge(ctx);
                self.stage.start_move(ctx, &self.state);
            }
            Effect::StepTooSoon => self.stage.restart_showing(),
            Effect::PlayTestNote => {
                self.stage.stop_sound();
                self.stage.play(&self.state, Cue::Step(Lane::Upper), NO_DELAY);
            }
            Effect::StopSound => self.stage.stop_sound(),
            Effect::RecordsReset => self.store.save_reset(self.state.profile()),
            Effect::CloseWindow => {
                self.may_close_unsaved = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Carries out the keys that mean something to the game, and leaves the other events to egui.
    /// This comes before drawing, so that a step is drawn in the frame that its key arrived in.
    fn read_keys(&mut self, ctx: &Context, frame: &Frame) {
        let events = ctx.input_mut(|input| mem::take(&mut input.events));
        let mut events_for_egui = Vec::new();
        for mut event in events {
            self.keyboard.track(&mut event, ctx.os());
            if self.keyboard.is_for_desktop(&event) {
                // egui has already seen the key, and would move the focus for an arrow:
                // https://github.com/emilk/egui/issues/7899
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                continue;
            }
            self.stage.note_input(ctx, &event, &self.state);
            self.focus.move_on_arrow(ctx, &event, self.state.view());
            match self.keyboard.meaning(&event, &self.state, self.focus.control) {
                Meaning::Commands(commands) => {
                    for command in commands {
                        self.carry_out(ctx, frame, command);
                    }
                }
                Meaning::ForWidget => events_for_egui.push(event),
            }
        }
        ctx.input_mut(|input| input.events = events_for_egui);
    }

    /// Carries out the commands of the widgets that were pressed while the window was drawn.
    fn read_clicks(&mut self, ctx: &Context, frame: &Frame, commands: Vec<Command>) {
        if self.double_click.is_stray_second_click(ctx) {
            return;
        }
        let view_before = self.state.view();
        for command in commands {
            self.carry_out(ctx, frame, command);
            // Draw again within this frame, so that the next key finds any new view in place.
            ctx.request_discard("something was clicked");
        }
        if self.state.view() != view_before {
            self.double_click.note_view_changed(ctx, self.state.view());
        }
    }

    /// Applies what the store, the stage and the desktop have reported since the last frame.
    fn read_reports(&mut self, ctx: &Context, frame: &Frame) {
        for report in self.store.reports() {
            self.apply(ctx, Action::Report(Report::Save(report)));
        }
        if self.state.showing() == Showing::Required && !self.stage.has_tiles_to_show(&self.state) {
            self.apply(ctx, Action::Report(Report::PathShown));
        }
        let preferences = (self.preferences)(ctx);
        if preferences != self.state.desktop() {
            self.apply(ctx, Action::Report(Report::Preferences(preferences)));
        }
        let limits = desktop::zoom_limits(ctx);
        if limits != self.state.zoom_limits() {
            self.apply(ctx, Action::Report(Report::ZoomLimits(limits)));
        }
        if let Some(size) = self.size.settled_size(ctx, frame, self.state.settings().window) {
            self.apply(ctx, Action::Report(Report::Resized(size)));
        }
    }

    /// Keeps the window open and asks first, if closing it would lose a finished game.
    fn check_request_to_close(&mut self, ctx: &Context) {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing
            && !self.may_close_unsaved
            && let Some(cause) = self.store.cause_of_unsaved_result()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            // On Wayland winit cannot restore a minimised window, but it can have it called out.
            desktop::request_attention(ctx);
            self.apply(ctx, Action::View(ViewAction::Ask(Confirmation::CloseUnsaved(cause))));
        }
    }

    /// Moves on to a new date. This comes after the frame's keys and clicks, so that a button which
    /// is pressed just after midnight still does what it said.
    fn update_date(&mut self, ctx: &Context) {
        let now = (self.now)();
        if now.date() != self.state.today() {
            self.apply(ctx, Action::Report(Report::Date(now.date())));
        }
        let until_midnight = now.duration_until(now.end_of_day()).unsigned_abs();
        ctx.request_repaint_after(until_midnight.min(DATE_CHECK_INTERVAL));
    }

    /// Passes the settings on to egui and to the desktop.
    fn apply_settings(&mut self, ctx: &Context) {
        let theme = self.state.dark().map(Theme::from_dark_mode);
        ctx.set_theme(theme.map_or(ThemePreference::System, ThemePreference::from));
        ctx.set_zoom_factor(self.state.zoom_percent() as f32 / 100.0);
        let language = self.state.language();
        if self.title_language != Some(language) {
            self.title_language = Some(language);
            ctx.send_viewport_cmd(ViewportCommand::Title(desktop::title(language).to_owned()));
        }
    }
}

fn focus_field(ctx: &Context, field: Field) {
    TextField::select_all(ctx, screens::field_id(field));
    ctx.memory_mut(|memory| memory.request_focus(screens::field_id(field)));
}

fn clear_undo_of_every_field(ctx: &Context) {
    for &tab in StartTab::ALL {
        for &field in Field::all_on(tab) {
            TextField::clear_undo(ctx, screens::field_id(field));
        }
    }
}

impl eframe::App for App {
    /// Unlike `ui`, this also runs while the window is minimised, as it may be when it is closed.
    fn logic(&mut self, ctx: &Context, _frame: &mut Frame) {
        self.check_request_to_close(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let ctx = &ui.ctx().clone();
        desktop::withdraw_attention_on_focus(ctx);
        self.read_reports(ctx, frame);
        self.read_keys(ctx, frame);
        self.apply_settings(ctx);

        let shown = self.stage.advance(ctx, &self.state);
        self.focus.before_drawing(ctx, self.state.view());
        let drawn = screens::show(ui, &self.state, &shown, &mut self.focus);
        self.focus.after_drawing(ctx);
        self.announcer.after_drawing(ctx, &self.state, drawn.status_label, &drawn.help_text);

        self.read_clicks(ctx, frame, drawn.commands);
        self.update_date(ctx);
    }

    /// No frame follows this, so a size that has not yet settled is saved without one.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        if let Some(size) = self.size.pending_size() {
            self.state.apply(Action::Report(Report::Resized(size)));
            self.store.save(self.state.profile());
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
