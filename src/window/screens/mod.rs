//! One file for each thing that the window can show. They read the state and send actions.

mod bridge;
mod crossing;
mod dialogs;
mod header;
mod help;
mod menu;
mod records;
mod result;
mod start;
mod status_bar;

use egui::{Id, Ui};

use super::board::Clock;
use super::state::view::{Page, Popup, SidePage};
use super::widgets::ScreenContext;

/// Draws the whole window, in reading order. Returns the status label.
pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>, clock: &mut Clock) -> Id {
    let (view, round) = (screen.state.view(), screen.state.profile().round());
    let walk = bridge::walk(screen.state);
    let moment = clock.moment(ui.ctx(), &walk);

    bridge::paint_backdrop(ui, screen, &walk, moment);
    header::show(ui, screen);
    bridge::show(ui, screen, &walk, moment);
    match (view.page, round) {
        (Page::Start(mode), _) => start::show(ui, screen, mode),
        (Page::Crossing, Some(round)) => crossing::show(ui, screen, round, moment),
        (Page::Result, Some(round)) => result::show(ui, screen, round, moment),
        (Page::Crossing | Page::Result, None) => {} // these pages follow from a game
        (Page::Side(SidePage::Records), _) => records::show(ui, screen),
        (Page::Side(SidePage::Help), _) => help::show(ui, screen),
    }
    match (view.popup, round) {
        (Some(Popup::Menu), _) => menu::show(ui, screen),
        (Some(Popup::Confirm(confirmation)), _) => dialogs::confirm(ui, screen, confirmation),
        (Some(Popup::Fall), Some(round)) => dialogs::fall(ui, screen, round, moment),
        (Some(Popup::Fall), None) | (None, _) => {}
    }
    status_bar::show(ui, screen)
}
