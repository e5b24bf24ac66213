//! One file for each thing that the window can show. They read the state and send actions.

mod banner;
mod crossing;
mod dialogs;
mod header;
mod menu;
mod records;
mod result;
mod score;
mod start;
mod status_bar;

use egui::Ui;

use super::board;
use crate::window::state::view::{Page, Popup, SidePage};
use crate::window::widgets::ScreenContext;

/// Draws the whole window, in reading order. `age` is the time since the latest move, in seconds.
pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>, age: f32) {
    let state = screen.state;
    ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |window| {
        window.set_label(screen.words.title);
    });

    header::show(ui, screen);
    match (state.view().page, state.profile().round()) {
        (Page::Side(SidePage::Records), _) => records::show(ui, screen),
        (_, None) => start::show(ui, screen),
        (page, Some(round)) => {
            board::show(ui, screen, &round.game, age);
            if page == Page::Result {
                result::show(ui, screen, round);
            } else {
                crossing::show(ui, screen, round);
            }
        }
    }
    match state.view().popup {
        Some(Popup::Fall) => dialogs::fall(ui, screen),
        Some(Popup::Confirm(confirmation)) => dialogs::confirm(ui, screen, confirmation),
        Some(Popup::Menu) => menu::show(ui, screen),
        None => {}
    }
    status_bar::show(ui, screen);
}
