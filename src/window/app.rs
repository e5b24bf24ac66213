//! The frame loop: keys, then drawing, then what was clicked.

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Event, Pos2, Theme, ThemePreference, Ui, ViewportCommand, Visuals};

use super::desktop::{self, SizeWatcher};
use super::input::{self, Focus, keys};
use super::screen_reader::Announcer;
use super::sound::Cue;
use super::stage::{Speaker, Stage};
use super::state::action::{Action, DesktopPreferences, Effect};
use super::state::form::Field;
use super::state::view::{Page, SidePage};
use super::state::{State, System};
use super::widgets::TextField;
use super::{board, screens, theme};
use crate::cli::Flags;
use crate::rules::Lane;
use crate::save::Store;
use crate::text::Language;

/// Everything outside the window that the app touches, so that tests can stand in for it.
pub(super) struct Machine {
    pub(super) system: System,
    pub(super) data_folder: Option<PathBuf>,
    pub(super) speaker: Speaker,
    pub(super) preferences: Preferences,
}

type Preferences = Box<dyn Fn(&Context) -> DesktopPreferences>;

pub(super) struct App {
    state: State,
    store: Store,
    preferences: Preferences,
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
    pub(super) fn new(ctx: &Context, flags: &Flags, machine: Machine) -> Self {
        theme::install(ctx);
        input::install(ctx);
        let waker = ctx.clone();
        let (store, profile) =
            Store::open(machine.data_folder.as_deref(), (machine.system.today)(), move || {
                waker.request_repaint();
            });
        let state = State::new(flags, machine.system, profile);
        store.save(state.profile()); // `--code` may have started a game
        Self {
            size: SizeWatcher::start(ctx, state.settings().window),
            state,
            store,
            preferences: machine.preferences,
            focus: Focus::default(),
            view_changing_click: None,
            stage: Stage::new(machine.speaker),
            announcer: Announcer::default(),
            titled: None,
        }
    }

    #[cfg(test)]
    pub(super) const fn state(&self) -> &State {
        &self.state
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        let is_full_screen = ctx.input(|input| input.viewport().fullscreen == Some(true));
        match self.state.apply(action) {
            Some(Effect::Focus(field)) => focus_field(ctx, field),
            Some(Effect::Select(field)) => TextField::select_all(ctx, screens::field_id(field)),
            Some(Effect::Copy(text)) => ctx.copy_text(text),
            Some(Effect::Began) => self.stage.begin_game(&self.state),
            Some(Effect::Moved) => {
                // A focus ring on the header would vanish only at a fall, and give the verdict away.
                board::focus_bridge(ctx);
                self.stage.perform(ctx, &self.state);
            }
            Some(Effect::Chime) => self.stage.play(&self.state, Cue::Step(Lane::Upper), 0.0),
            Some(Effect::Paste) => {
                focus_field(ctx, Field::Code);
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Some(Effect::Exit) => ctx.send_viewport_cmd(ViewportCommand::Close),
            Some(Effect::Minimise) => ctx.send_viewport_cmd(ViewportCommand::Minimized(true)),
            Some(Effect::ToggleFullScreen | Effect::LeaveFullScreen) if is_full_screen => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
            }
            Some(Effect::ToggleFullScreen) => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
            }
            Some(Effect::LeaveFullScreen) | None => {}
        }
        self.store.save(self.state.profile());
        ctx.request_repaint();
    }

    /// Keys come before drawing, so that a step is drawn in the frame that its key arrived in.
    fn read_keys(&mut self, ctx: &Context) {
        let mut events = ctx.input_mut(|input| mem::take(&mut input.events));
        let mut key = None;
        events.retain_mut(|event| {
            if matches!(event, Event::Key { .. }) {
                key = Some(event.clone());
            }
            if matches!(
                event,
                Event::Key { pressed: true, repeat: false, .. }
                    | Event::PointerButton { pressed: true, .. }
            ) {
                self.stage.end_suspense(ctx, &self.state);
            }
            keys::make_latin(event, key.as_ref());
            self.focus.follow_arrow(ctx, event, self.state.view());
            let Some(actions) = keys::meaning(event, key.as_ref(), &self.state, self.focus.field)
            else {
                return true;
            };
            for action in actions {
                self.apply(ctx, action);
            }
            false
        });
        ctx.input_mut(|input| input.events = events);
    }

    /// Applies what was clicked, unless that is the second half of a double click whose first half
    /// changed the view. Such a half was not aimed at what has since appeared under the pointer.
    fn read_clicks(&mut self, ctx: &Context, clicked: Vec<Action>) {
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
        for action in clicked {
            self.apply(ctx, action);
            // Draw again within this frame, so that the next key finds any new view in place.
            ctx.request_discard("something was clicked");
        }
        if self.state.view() != view {
            self.view_changing_click = click.map(|place| (place, now));
        }
    }

    /// Takes in what the store and the desktop have to say.
    fn read_news(&mut self, ctx: &Context) {
        for error in self.store.reports() {
            self.apply(ctx, Action::Saving(error));
        }
        let preferences = (self.preferences)(ctx);
        if preferences != self.state.desktop() {
            self.apply(ctx, Action::FollowDesktop(preferences));
        }
        let room = desktop::room(ctx);
        if room != self.state.room() {
            self.apply(ctx, Action::Fit(room));
        }
        if let Some(size) = self.size.settled(ctx, self.state.settings().window) {
            self.apply(ctx, Action::Resized(size));
        }
        // These pages show the date. A timer for midnight would stop while the machine sleeps.
        if matches!(self.state.view().page, Page::Start(_) | Page::Side(SidePage::Records)) {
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
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.read_news(ctx);
        self.read_keys(ctx);
        self.follow_settings(ctx);

        let walk = screens::walk(&self.state);
        let moment = self.stage.moment(ctx, &self.state, &walk);
        self.focus.before_drawing(ctx, self.state.view());
        let (clicked, status_label) =
            screens::show(ui, &self.state, &mut self.focus, &walk, moment);
        self.focus.after_drawing(ctx);
        self.announcer.after_drawing(ctx, &self.state, status_label);

        self.read_clicks(ctx, clicked);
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
