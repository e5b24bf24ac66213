//! The title and the few quiet buttons across the top.

use egui::{Align, Layout, Ui, vec2};

use crate::window::action::Action;
use crate::window::layout::{MARGIN, region};
use crate::window::scene::Scene;
use crate::window::theme::QUIET_HEIGHT;
use crate::window::theme::font::Font;
use crate::window::view::{Popup, View};
use crate::window::widgets::{Button, button_row};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (state, words) = (scene.state, scene.words);
    let header = scene.regions.header;
    let rect = header.shrink2(vec2(MARGIN, (header.height() - QUIET_HEIGHT) / 2.0));
    region(ui, rect, Layout::left_to_right(Align::Center))
        .label(Font::Title.text(words.title, scene.palette.text));

    let playing = matches!(state.page(), View::Crossing | View::Fallen);
    let menu_open = state.view() == View::Popup(Popup::Menu);
    let buttons = [
        playing.then(|| Button::quiet(words.new_game, Action::NewGame)),
        Some(Button::opener(words.records, Action::ToggleRecords, state.page() == View::Records)),
        Some(Button::quiet(state.language().other().words().language_name, Action::SwitchLanguage)),
        Some(Button::opener(words.settings, Action::ToggleMenu, menu_open)),
    ];
    let mut ui = region(ui, rect.translate(vec2(8.0, 0.0)), Layout::top_down(Align::Max));
    if state.view().is_dialog() {
        ui.disable();
    }
    button_row(&mut ui, scene, buttons.into_iter().flatten());
}
