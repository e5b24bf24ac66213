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
use super::scene::Scene;
use super::view::{Popup, View};

/// Draws the whole window, in reading order. `age` is the time since the latest move, in seconds.
pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, age: f32) {
    let state = scene.state;
    ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |window| {
        window.set_label(scene.words.title);
    });

    header::show(ui, scene);
    match (state.page(), state.profile().round()) {
        (View::Records, _) => records::show(ui, scene),
        (_, None) => start::show(ui, scene),
        (page, Some(round)) => {
            board::show(ui, scene, &round.game, age);
            if page == View::Result {
                result::show(ui, scene, round);
            } else {
                crossing::show(ui, scene, round);
            }
        }
    }
    match state.view() {
        View::Fallen => dialogs::fall(ui, scene),
        View::Popup(Popup::Confirm(request)) => dialogs::confirm(ui, scene, request),
        View::Popup(Popup::Menu) => menu::show(ui, scene),
        View::Start(_) | View::Crossing | View::Result | View::Records => {}
    }
    status_bar::show(ui, scene);
}
