//! One file for each thing that the window can show. Screens read the state and send actions.

mod bridge;
mod crossing;
mod dialogs;
mod header;
mod help;
mod menu;
mod records;
mod result;
mod review;
mod side_page;
mod start;
mod status_bar;

use egui::{Id, Ui};

use super::board::{Moment, Walk};
use super::input::Focus;
use super::state::State;
use super::state::action::Action;
use super::state::status::Status;
use super::state::view::{Page, Popup, SidePage};
use super::theme::regions::Regions;
use super::theme::{Palette, Sizes};
use crate::profile::Round;
use crate::text::Words;
pub(super) use bridge::walk;
pub(super) use start::field_id;

/// What every screen is given to draw with, and a list for the actions that the player asks for.
struct Screen<'a> {
    state: &'a State,
    words: &'static Words,
    palette: &'static Palette,
    sizes: &'static Sizes,
    regions: Regions,
    moment: Moment,
    /// The game before its latest step, for as long as that step's verdict is not to be seen. The
    /// dialog or the result is there already, for keys and screen readers, but is transparent.
    before_verdict: Option<&'a Round>,
    focus: &'a mut Focus,
    actions: Vec<Action>,
}

impl Screen<'_> {
    fn send(&mut self, action: Action) {
        self.actions.push(action);
    }
}

/// Draws the whole window, in reading order. Returns what was clicked, and the status label.
pub(super) fn show(
    ui: &mut Ui,
    state: &State,
    focus: &mut Focus,
    walk: &Walk,
    moment: Moment,
) -> (Vec<Action>, Id) {
    let (view, round) = (state.view(), state.profile().round());
    let in_suspense = !moment.has_verdict() && *state.status().0 == Status::Game;
    let before_verdict = if in_suspense { round.and_then(Round::before_step) } else { None };
    let mut screen = Screen {
        state,
        words: state.language().words(),
        palette: Palette::of(ui.theme()),
        sizes: Sizes::of(ui),
        regions: Regions::of(ui),
        moment,
        before_verdict: before_verdict.as_ref(),
        focus,
        actions: Vec::new(),
    };

    bridge::board(&screen, walk).paint_backdrop(ui.painter());
    header::show(ui, &mut screen);
    bridge::show(ui, &mut screen, walk);
    if let Some(before) = &before_verdict {
        crossing::show(ui, &screen, before);
    }
    match (view.page, round) {
        (Page::Start(mode), _) if !view.has_dialog() => start::show(ui, &mut screen, mode),
        (Page::Crossing, Some(round)) if before_verdict.is_none() => {
            crossing::show(ui, &screen, round);
        }
        (Page::Result, Some(round)) => result::show(ui, &mut screen, round),
        (Page::Start(_) | Page::Crossing | Page::Result, _) => {}
        (Page::Side(SidePage::Records), _) => records::show(ui, &mut screen),
        (Page::Side(SidePage::Help), _) => help::show(ui, &mut screen),
    }
    match (view.popup, round) {
        (Some(Popup::Menu), _) => menu::show(ui, &mut screen),
        (Some(Popup::Confirm(question)), _) => dialogs::confirm(ui, &mut screen, question),
        (Some(Popup::Fall), Some(round)) => dialogs::fall(ui, &mut screen, round),
        (Some(Popup::Fall), None) | (None, _) => {}
    }
    let status_label = status_bar::show(ui, &mut screen);
    (screen.actions, status_label)
}
