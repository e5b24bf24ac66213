//! The title and the few quiet buttons across the top of the sky.

use egui::{Frame, Margin, Panel, Sides, Ui};

use crate::window::state::action::Action;
use crate::window::state::view::{Page, Popup, SidePage};
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, ScreenContext, button_row};

/// A quiet button has padding of its own, so the right side needs less.
const PADDING: Margin = Margin { left: 16, right: 8, top: 0, bottom: 0 };

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>) {
    let (words, view, height) = (screen.words, screen.state.view(), screen.sizes.header);
    let opener = |label: &'static str, page: SidePage| {
        Button::quiet(label, Action::TogglePage(page)).open(view.page == Page::Side(page))
    };
    let buttons = [
        (view.page == Page::Crossing).then(|| Button::quiet(words.new_game, Action::NewGame)),
        Some(opener(words.records, SidePage::Records)),
        Some(opener(words.help, SidePage::Help)),
        Some(Button::quiet(
            screen.state.language().other().words().language_name,
            Action::SwitchLanguage,
        )),
        Some(
            Button::quiet(words.settings, Action::ToggleMenu).open(view.popup == Some(Popup::Menu)),
        ),
    ];
    let title = Font::Title.text(words.title, screen.palette.text);

    let panel = Panel::top("header").exact_size(height).resizable(false).show_separator_line(false);
    panel.frame(Frame::new().inner_margin(PADDING)).show(ui, |ui| {
        Sides::new().height(height).show(
            ui,
            |ui| ui.label(title),
            |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.add_enabled_ui(!view.has_dialog(), |ui| {
                    button_row(ui, screen, buttons.into_iter().flatten());
                });
            },
        );
    });
}
