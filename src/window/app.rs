//! The frame loop: keys, then drawing, then what was clicked.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Ui, ViewportCommand, Visuals};

use super::board::{Clock, LANDING};
use super::desktop::{self, SizeWatcher};
use super::input::focus::{self, Focus};
use super::input::{self, DoubleClicks, zoom};
use super::screen_reader::Announcer;
use super::sound::Cue;
use super::state::action::{Action, DesktopPreferences, Effect};
use super::state::{State, System};
use super::widgets::ScreenContext;
use super::{screens, theme};
use crate::cli::Flags;
use crate::profile::Store;
use crate::rules::Move;
use crate::text::Language;

/// Everything outside the window that the app touches, so that tests can stand in for it.
pub(super) struct Machine {
    pub(super) system: System,
    pub(super) data_folder: Option<PathBuf>,
    /// Plays a cue after a delay.
    pub(super) speaker: Box<dyn FnMut(Cue, Duration)>,
    pub(super) preferences: Box<dyn Fn(&Context) -> DesktopPreferences>,
}

pub(super) struct App {
    state: State,
    store: Store,
    machine: Machine,
    focus: Focus,
    double_clicks: DoubleClicks,
    clock: Clock,
    announcer: Announcer,
    size: SizeWatcher,
    /// The language for which the desktop was last given a title.
    titled: Option<Language>,
}

impl App {
    pub(super) fn new(ctx: &Context, flags: &Flags, machine: Machine) -> Self {
        theme::install(ctx);
        input::install(ctx);
        let waker = ctx.clone();
        let (store, profile) =
            Store::open(machine.data_folder.as_deref(), move || waker.request_repaint());
        let state = State::new(flags, machine.system, profile);
        store.save(state.profile()); // `--code` may have started a game
        Self {
            size: SizeWatcher::start(ctx, state.settings().window),
            state,
            store,
            machine,
            focus: Focus::default(),
            double_clicks: DoubleClicks::default(),
            clock: Clock::default(),
            announcer: Announcer::default(),
            titled: None,
        }
    }

    #[cfg(test)]
    pub(super) const fn state(&self) -> &State {
        &self.state
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        match self.state.apply(action) {
            Some(Effect::Focus(field)) => focus::give(ctx, focus::select(ctx, field)),
            Some(Effect::Select(field)) => _ = focus::select(ctx, field),
            Some(Effect::Copy(text)) => ctx.copy_text(text),
            Some(Effect::Moved(made)) => self.perform(ctx, made),
            Some(Effect::Zoom(step)) => {
                self.apply(ctx, zoom::resolve(ctx, step, self.state.settings().zoom));
            }
            Some(Effect::ToggleFullScreen) => {
                let full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
            }
            None => {}
        }
        self.store.save(self.state.profile());
        ctx.request_repaint();
    }

    /// Starts a move's animation, and has its sound played when the walker lands.
    fn perform(&mut self, ctx: &Context, made: Move) {
        if made == Move::Quit {
            return; // the fall plays on
        }
        self.clock.restart(ctx);
        if let Some(cue) =
            self.state.profile().round().and_then(Cue::of).filter(|_| self.state.settings().sound)
        {
            let delay = if self.state.reduced_motion() { 0.0 } else { LANDING };
            (self.machine.speaker)(cue, Duration::from_secs_f32(delay));
        }
    }

    /// Keys come before drawing, so that a step is drawn in the frame that its key arrived in.
    fn read_keys(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            for action in input::actions(ctx, &event, &self.state) {
                // A focused field must not take the same key or paste again.
                ctx.input_mut(|input| input.events.retain(|other| *other != event));
                self.apply(ctx, action);
            }
        }
    }

    /// Takes in what the store and the desktop have to say.
    fn read_news(&mut self, ctx: &Context) {
        for error in self.store.news() {
            self.apply(ctx, Action::Saving(error));
        }
        let preferences = (self.machine.preferences)(ctx);
        if preferences != self.state.desktop() {
            self.apply(ctx, Action::FollowDesktop(preferences));
        }
        if let Some(size) = self.size.settled(ctx, self.state.settings().window) {
            self.apply(ctx, Action::Resized(size));
        }
        // The start screen and the records show the date, so an idle window wakes when it changes.
        let day_gone = self.state.now().time().duration_since(jiff::civil::Time::midnight());
        ctx.request_repaint_after(
            Duration::from_hours(24).saturating_sub(day_gone.unsigned_abs())
                + Duration::from_secs(1),
        );
    }

    /// Passes the settings on to egui and to the desktop.
    fn follow_settings(&mut self, ctx: &Context) {
        theme::follow(ctx, self.state.dark());
        zoom::follow(ctx, self.state.settings().zoom);
        if self.state.reduced_motion() {
            self.clock.stop();
        }
        let language = self.state.language();
        if self.titled.replace(language) != Some(language) {
            ctx.send_viewport_cmd(ViewportCommand::Title(desktop::title(language).to_owned()));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.read_keys(ctx);
        self.read_news(ctx);
        self.follow_settings(ctx);

        let view = self.state.view();
        self.focus.before_drawing(ctx, &self.state);
        let mut screen = ScreenContext::new(ui, &self.state);
        let status_label = screens::show(ui, &mut screen, &mut self.clock);
        let clicked = screen.into_actions();
        self.focus.after_drawing(ctx);
        self.announcer.after_drawing(ctx, &self.state, status_label);

        if !self.double_clicks.is_stray(ctx, self.focus.arrived_at()) {
            for action in clicked {
                self.apply(ctx, action);
            }
        }
        if self.state.view() != view {
            // Draw again within this frame, so that the next key finds the new view in place.
            ctx.request_discard("the view changed");
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        if let Some(size) = self.size.unsettled() {
            self.state.apply(Action::Resized(size));
            self.store.save(self.state.profile());
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
