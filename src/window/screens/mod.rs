//! A file or a folder for each thing that the window can show. Screens read the state and send
//! actions.

mod bridge;
mod calendar;
mod crossing;
mod daily_tab;
mod days;
mod dialogs;
mod figures;
mod header;
mod help;
mod menu;
mod records;
mod result;
mod side_page;
mod start;
mod status_bar;
mod statuses;

use egui::{Id, Response, Ui, UiBuilder};

use super::input::{Command, Focus};
use super::stage::Shown;
use super::state::State;
use super::state::view::{Page, Popup, SidePage};
use super::theme::regions::Regions;
use super::theme::{Palette, Sizes};
use super::widgets::{Button, is_pressed};
use crate::play::LatestMove;
use crate::text::Words;
pub(super) use days::day_id;
pub(super) use start::field_id;

/// What every screen is given to draw with, and a list for the commands that the player gives.
struct Screen<'a> {
    /// The source of the form, the settings and the records. The game and the view must be read
    /// from `shown`, which hides a step's outcome during the suspense.
    state: &'a State,
    shown: &'a Shown,
    words: &'static Words,
    palette: &'static Palette,
    sizes: &'static Sizes,
    regions: Regions,
    focus: &'a mut Focus,
    commands: Vec<Command>,
}

/// What drawing the window has produced.
pub(super) struct Drawn {
    /// The commands of the widgets that were pressed.
    pub(super) commands: Vec<Command>,
    pub(super) status_label: Id,
    /// All that the help shows, for a screen reader to say. It is empty unless the help is open.
    pub(super) help_text: String,
}

impl Screen<'_> {
    fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Adds a button that sends `command`. The button's id is made from the command, so it keeps
    /// the focus when its label changes or its neighbours come and go.
    fn button(&mut self, ui: &mut Ui, button: Button<'_>, command: impl Into<Command>) -> Response {
        let command = command.into();
        let scope = UiBuilder::new().scope_id(ui.make_persistent_id(&command));
        let response = ui.scope_builder(scope, |ui| ui.add(button)).inner;
        if is_pressed(&response) {
            self.send(command);
        }
        response
    }
}

/// Draws the whole window, in the order in which Tab and a screen reader go through it.
pub(super) fn show(ui: &mut Ui, state: &State, shown: &Shown, focus: &mut Focus) -> Drawn {
    let mut screen = Screen {
        state,
        shown,
        words: state.words(),
        palette: Palette::of(ui.theme()),
        sizes: Sizes::of(ui),
        regions: Regions::of(ui),
        focus,
        commands: Vec::new(),
    };

    bridge::board(&screen).paint_backdrop(ui.painter());
    header::show(ui, &mut screen);
    bridge::show(ui, &mut screen);
    let mut help_text = String::new();
    match (shown.view.page, &shown.judgement) {
        (Page::Start(tab), _) if !shown.view.has_dialog() => start::show(ui, &mut screen, tab),
        (Page::Crossing, Some(judgement)) => crossing::show(ui, &screen, judgement),
        (Page::Side(SidePage::Records), _) => records::show(ui, &mut screen),
        (Page::Side(SidePage::Calendar), _) => calendar::show(ui, &mut screen),
        (Page::Side(SidePage::Help), _) => help_text = help::show(ui, &mut screen),
        (Page::Start(_) | Page::Crossing | Page::Result, _) => {}
    }
    if let Some(judgement) = &shown.open_card {
        match judgement.latest_move {
            LatestMove::Fell(fall) => dialogs::fall::show(ui, &mut screen, judgement, fall),
            _ => result::show(ui, &mut screen, judgement),
        }
    }
    match shown.view.popup {
        Some(Popup::Menu) => menu::show(ui, &mut screen),
        Some(Popup::Confirm(question)) => dialogs::confirm::show(ui, &mut screen, question),
        Some(Popup::Fall) | None => {}
    }
    let status_label = status_bar::show(ui, &mut screen);
    Drawn { commands: screen.commands, status_label, help_text }
}
