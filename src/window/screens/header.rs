//! The title and the few quiet buttons across the top.

use egui::{Align, Layout, Ui, vec2};

use crate::window::state::action::Action;
use crate::window::state::view::{Page, Popup, SidePage};
use crate::window::theme::QUIET_HEIGHT;
use crate::window::theme::font::Font;
use crate::window::theme::regions::{MARGIN, region};
use crate::window::widgets::ScreenContext;
use crate::window::widgets::{Button, button_row};

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>) {
    let (state, words) = (screen.state, screen.words);
    let header = screen.regions.header;
    let rect = header.shrink2(vec2(MARGIN, (header.height() - QUIET_HEIGHT) / 2.0));
    region(ui, rect, Layout::left_to_right(Align::Center))
        .label(Font::Title.text(words.title, screen.palette.text));

    let playing = state.view().page == Page::Crossing;
    let menu_open = state.view().popup == Some(Popup::Menu);
    let buttons = [
        playing.then(|| Button::quiet(words.new_game, Action::NewGame)),
        Some(Button::opener(
            words.records,
            Action::TogglePage(SidePage::Records),
            state.view().page == Page::Side(SidePage::Records),
        )),
        Some(Button::quiet(state.language().other().words().language_name, Action::SwitchLanguage)),
        Some(Button::opener(words.settings, Action::ToggleMenu, menu_open)),
    ];
    let mut ui = region(ui, rect.translate(vec2(8.0, 0.0)), Layout::top_down(Align::Max));
    if state.view().has_dialog() {
        ui.disable();
    }
    button_row(&mut ui, screen, buttons.into_iter().flatten());
}
