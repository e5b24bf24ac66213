//! The frame loop: keys, then drawing, then what was clicked.

use std::path::Path;

use egui::{Context, Ui, ViewportCommand, Visuals};

use super::board::Motion;
use super::input;
use super::input::DoubleClicks;
use super::input::focus::{self, Focus};
use super::input::zoom;
use super::{desktop, screens, theme};
use crate::cli::Flags;
use crate::profile::Store;
use crate::text::Language;
use crate::window::state::action::{Action, Effect};
use crate::window::state::{State, System};
use crate::window::widgets::ScreenContext;

pub(super) struct App {
    state: State,
    store: Store,
    focus: Focus,
    double_clicks: DoubleClicks,
    motion: Motion,
    /// The language for which the desktop was last given a title.
    titled: Option<Language>,
    has_screen_reader: bool,
}

impl App {
    pub(super) fn new(ctx: &Context, flags: &Flags, system: System, folder: Option<&Path>) -> Self {
        theme::install(ctx);
        input::install(ctx);
        let waker = ctx.clone();
        let (store, profile) = Store::open(folder, move || waker.request_repaint());
        let state = State::new(flags, system, profile);
        store.save(state.profile()); // `--code` may have started a game
        let motion = Motion::at_rest(state.game());
        Self {
            state,
            store,
            focus: Focus::default(),
            double_clicks: DoubleClicks::default(),
            motion,
            titled: None,
            has_screen_reader: false,
        }
    }

    #[cfg(test)]
    pub(super) const fn state(&self) -> &State {
        &self.state
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        match self.state.apply(action) {
            Some(Effect::Select(field)) => focus::select(ctx, field),
            Some(Effect::Copy(text)) => ctx.copy_text(text),
            None => {}
        }
        self.store.save(self.state.profile());
        ctx.request_repaint();
    }

    /// A screen reader speaks only changes, so it would miss a status from before it connected,
    /// such as a fault in the save.
    fn greet_screen_reader(&mut self, ctx: &Context) {
        if !self.has_screen_reader && ctx.has_accesskit_node(egui::accesskit_root_id()) {
            self.has_screen_reader = true;
            self.apply(ctx, Action::RepeatStatus);
        }
    }

    /// Passes the settings on to egui and to the desktop.
    fn follow_settings(&mut self, ctx: &Context) {
        let settings = self.state.settings();
        theme::follow(ctx, settings.theme);
        zoom::follow(ctx, settings.zoom);

        let language = self.state.language();
        if self.titled.replace(language) != Some(language) {
            ctx.send_viewport_cmd(ViewportCommand::Title(desktop::title(language).to_owned()));
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();

        // Keys come first, so that a step is drawn in the frame that its key arrived in.
        for event in ctx.input(|input| input.events.clone()) {
            for action in input::actions(ctx, &event, &self.state) {
                if matches!(action, Action::Paste(_)) {
                    // The focused field must not take it as well.
                    ctx.input_mut(|input| input.events.retain(|other| *other != event));
                }
                self.apply(ctx, action);
            }
        }
        for error in self.store.news() {
            self.apply(ctx, Action::Saving(error));
        }
        self.follow_settings(ctx);

        let view = self.state.view();
        self.focus.before_drawing(ctx, &self.state);
        let age = self.motion.age(ctx, self.state.game(), self.state.settings().reduced_motion);
        let mut screen = ScreenContext::new(ui, &self.state);
        screens::show(ui, &mut screen, age);
        let clicked = screen.into_actions();
        self.focus.after_drawing(ctx);

        if !self.double_clicks.is_stray(ctx, self.focus.arrived_at()) {
            for action in clicked {
                self.apply(ctx, action);
            }
        }
        self.greet_screen_reader(ctx);
        if self.state.view() != view {
            // Draw again within this frame, so that the next key finds the new view in place.
            ctx.request_discard("the view changed");
        }
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
