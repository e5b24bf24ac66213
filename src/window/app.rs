//! The frame loop: keys, then drawing, then what was clicked.

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use eframe::Frame;
use egui::{Context, FocusDirection, Pos2, Theme, ThemePreference, Ui, ViewportCommand, Visuals};
use jiff::civil::Date;

use super::desktop::{self, Announcer, SizeWatcher};
use super::input::{self, Command, Focus, Keyboard};
use super::sound::Cue;
use super::stage::{Speaker, Stage};
use super::state::State;
use super::state::action::{Action, DesktopPreferences, Effect, Report};
use super::state::form::Field;
use super::state::view::Page;
use super::widgets::TextField;
use super::{board, screens, theme};
use crate::cli::Flags;
use crate::play::StartTab;
use crate::rules::Lane;
use crate::save::Store;
use crate::text::Language;

/// Everything outside the window that the app touches, so that tests can stand in for it.
pub(super) struct Environment {
    pub(super) system_language: Language,
    /// The local date.
    pub(super) today: fn() -> Date,
    pub(super) data_folder: Option<PathBuf>,
    pub(super) speaker: Speaker,
    pub(super) preferences: Preferences,
}

type Preferences = Box<dyn Fn(&Context) -> DesktopPreferences>;

pub(super) struct App {
    state: State,
    store: Store,
    today: fn() -> Date,
    preferences: Preferences,
    keyboard: Keyboard,
    focus: Focus,
    /// Where and when a click last changed the view.
    view_changing_click: Option<(Pos2, f64)>,
    stage: Stage,
    announcer: Announcer,
    size: SizeWatcher,
    /// The language for which the desktop was last given a title.
    titled: Option<Language>,
}

impl App {
    pub(super) fn new(ctx: &Context, flags: &Flags, environment: Environment) -> Self {
        theme::install(ctx);
        input::install(ctx);
        let waker = ctx.clone();
        let today = (environment.today)();
        let (store, profile) = Store::open(environment.data_folder.as_deref(), today, move || {
            waker.request_repaint();
        });
        let state = State::new(flags, profile, environment.system_language, today);
        store.save(state.profile()); // `--code` may have started a game
        Self {
            size: SizeWatcher::start(ctx, state.settings().window),
            stage: Stage::new(environment.speaker, &state),
            state,
            store,
            today: environment.today,
            preferences: environment.preferences,
            keyboard: Keyboard::default(),
            focus: Focus::default(),
            view_changing_click: None,

            announcer: Announcer::default(),
            titled: None,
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

    fn apply(&mut self, ctx: &Context, action: Action) {
        match self.state.apply(action) {
            Some(Effect::Focus(field)) => focus_field(ctx, field),
            Some(Effect::Select(field)) => TextField::select_all(ctx, screens::field_id(field)),
            Some(Effect::Copy(text)) => ctx.copy_text(text),
            Some(Effect::Began) => {
                self.stage.reset(&self.state);
                self.stage.play(&self.state, Cue::NewAttempt, 0.0);
                for field in StartTab::ALL.into_iter().flat_map(Field::all_on) {
                    TextField::clear_undo(ctx, screens::field_id(*field));
                }
            }
            Some(Effect::Left) => self.stage.reset(&self.state),
            Some(Effect::Moved) => {
                // A focus ring on the header would vanish only at a fall, and give the verdict away.
                board::focus_bridge(ctx);
                self.stage.start_move(ctx, &self.state);
            }
            Some(Effect::Chime) => {
                self.stage.stop_sound();
                self.stage.play(&self.state, Cue::Step(Lane::Upper), 0.0);
            }
            Some(Effect::Muted) => self.stage.stop_sound(),
            Some(Effect::Paste) => {
                focus_field(ctx, Field::Code);
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            None => {}
        }
        self.store.save(self.state.profile());
        ctx.request_repaint();
    }

    /// Keys come before drawing, so that a step is drawn in the frame that its key arrived in.
    fn read_keys(&mut self, ctx: &Context, frame: &Frame) {
        let mut events = ctx.input_mut(|input| mem::take(&mut input.events));
        events.retain_mut(|event| {
            self.keyboard.follow(event, ctx.os());
            if self.keyboard.is_for_desktop(event) {
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                return false;
            }
            self.stage.follow(ctx, event, &self.state);
            self.focus.follow_arrow(ctx, event, self.state.view());
            let Some(commands) = self.keyboard.meaning(event, &self.state, self.focus.field) else {
                return true;
            };
            for command in commands {
                self.carry_out(ctx, frame, command);
            }
            false
        });
        ctx.input_mut(|input| input.events = events);
    }

    /// Applies what was clicked, unless that is the second half of a double click whose first half
    /// changed the view. Such a half was not aimed at what has since appeared under the pointer.
    fn read_clicks(&mut self, ctx: &Context, frame: &Frame, clicked: Vec<Command>) {
        let (view, now) = (self.state.view(), ctx.input(|input| input.time));
        let click = ctx.input(|input| {
            input.pointer.interact_pos().filter(|_| input.pointer.primary_released())
        });
        if let (Some(place), Some((last_place, last_time))) = (click, self.view_changing_click)
            && now - last_time < 0.5
            && place.distance(last_place) < 12.0
        {
            return;
        }
        for command in clicked {
            self.carry_out(ctx, frame, command);
            // Draw again within this frame, so that the next key finds any new view in place.
            ctx.request_discard("something was clicked");
        }
        if self.state.view() != view {
            self.view_changing_click = click.map(|place| (place, now));
        }
    }

    /// Takes in what the store and the desktop have to say.
    fn read_reports(&mut self, ctx: &Context) {
        for error in self.store.reports() {
            self.apply(ctx, Action::Report(Report::Saving(error)));
        }
        let preferences = (self.preferences)(ctx);
        if preferences != self.state.desktop() {
            self.apply(ctx, Action::Report(Report::Preferences(preferences)));
        }
        let limits = desktop::zoom_limits(ctx);
        if limits != self.state.zoom_limits() {
            self.apply(ctx, Action::Report(Report::ZoomLimits(limits)));
        }
        if let Some(size) = self.size.settled(ctx, self.state.settings().window) {
            self.apply(ctx, Action::Report(Report::Resized(size)));
        }
    }

    /// Moves on to a new date. This comes after the frame's keys and clicks, so that a button which
    /// is pressed just after midnight still does what it said.
    fn follow_date(&mut self, ctx: &Context) {
        let today = (self.today)();
        if today != self.state.today() {
            self.apply(ctx, Action::Report(Report::Date(today)));
        }
        // This page shows the date. A timer for midnight would stop while the machine sleeps.
        if matches!(self.state.view().page, Page::Start(_)) {
            ctx.request_repaint_after(Duration::from_secs(50));
        }
    }

    /// Passes the settings on to egui and to the desktop.
    fn follow_settings(&mut self, ctx: &Context) {
        let theme = self.state.dark().map(Theme::from_dark_mode);
        ctx.set_theme(theme.map_or(ThemePreference::System, ThemePreference::from));
        ctx.set_zoom_factor(self.state.zoom_percent() as f32 / 100.0);
        let language = self.state.language();
        if self.titled.replace(language) != Some(language) {
            ctx.send_viewport_cmd(ViewportCommand::Title(desktop::title(language).to_owned()));
        }
    }
}

fn focus_field(ctx: &Context, field: Field) {
    TextField::select_all(ctx, screens::field_id(field));
    ctx.memory_mut(|memory| memory.request_focus(screens::field_id(field)));
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let ctx = &ui.ctx().clone();
        self.read_reports(ctx);
        self.read_keys(ctx, frame);
        self.follow_settings(ctx);

        let shown = self.stage.advance(ctx, &self.state);
        self.focus.before_drawing(ctx, self.state.view());
        let (clicked, status_label) = screens::show(ui, &self.state, &shown, &mut self.focus);
        self.focus.after_drawing(ctx);
        self.announcer.after_drawing(ctx, &self.state, status_label);

        self.read_clicks(ctx, frame, clicked);
        self.follow_date(ctx);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        if let Some(size) = self.size.unsettled() {
            self.state.apply(Action::Report(Report::Resized(size)));
            self.store.save(self.state.profile());
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
