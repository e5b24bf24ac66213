//! The title and the few quiet buttons across the top of the sky.

use egui::{Align2, Aligned, Frame, Margin, Panel, Ui};

use super::Screen;
use crate::play::Offer;
use crate::window::state::action::{Action, GameAction, SettingAction, ViewAction};
use crate::window::state::next_day;
use crate::window::state::view::{Page, Popup, SidePage};
use crate::window::theme::font::Font;
use crate::window::widgets::Button;

/// A quiet button has padding of its own, so the right side needs less.
const PADDING: Margin = Margin { left: 16, right: 8, top: 0, bottom: 0 };

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let panel = Panel::top("header")
        .exact_size(screen.sizes.header_height)
        .resizable(false)
        .show_separator_line(false)
        .frame(Frame::new().inner_margin(PADDING));
    panel.show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            ui.label(Font::Title.text(screen.words.title));
            // `Sides` would lay the buttons out from the right, and Tab would follow that order.
            Aligned::new(Align2::RIGHT_CENTER).show(ui, |ui| show_buttons(ui, screen));
        });
    });
}

fn show_buttons(ui: &mut Ui, screen: &mut Screen<'_>) {
    let words = screen.words;
    let view = screen.shown.view;
    ui.spacing_mut().item_spacing.x = 4.0;
    if view.has_dialog() {
        ui.disable();
    }
    // On a result, the next day's button takes the place of "New game".
    let has_next_day = view.page == Page::Result && next_day::after_result(screen.state).is_some();
    if view.page == Page::Crossing || has_next_day {
        let new_game = Button::quiet((words.offer)(Offer::NewGame));
        screen.button(ui, new_game, Action::Game(GameAction::Accept(Offer::NewGame)));
    }
    for (label, page) in [(words.records, SidePage::Records), (words.help, SidePage::Help)] {
        let opener = Button::quiet(label).open(view.page == Page::Side(page));
        screen.button(ui, opener, Action::View(ViewAction::TogglePage(page)));
    }
    let other_language = screen.state.language().other();
    let language = Button::quiet(other_language.words().language_name);
    screen.button(ui, language, Action::Setting(SettingAction::SwitchLanguage));
    let settings = Button::quiet(words.settings).open(view.popup == Some(Popup::Menu));
    screen.button(ui, settings, Action::View(ViewAction::ToggleMenu));
}
