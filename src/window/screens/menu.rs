//! The settings menu.

use egui::accesskit::Role;
use egui::{Align2, Area, Id, Order, Ui, vec2};

use crate::profile::Theme;
use crate::window::state::action::Action;
use crate::window::theme::font::Font;
use crate::window::widgets::ScreenContext;
use crate::window::widgets::{Button, button_row, card};

const WIDTH: f32 = 248.0;

pub(super) fn show(ui: &Ui, screen: &mut ScreenContext<'_>) {
    let area = Area::new(Id::unique("menu"))
        .order(Order::Foreground)
        .anchor(Align2::RIGHT_TOP, vec2(-8.0, screen.regions.header.bottom()))
        .fade_in(false)
        .role(Role::Group)
        .accessible_name(screen.words.settings);
    // This keeps Tab and the arrows in the menu. Clicks still reach what lies outside it.
    ui.memory_mut(|memory| memory.set_modal_layer(area.layer()));
    let menu = area.show(ui.ctx(), |ui| card(screen.palette).show(ui, |ui| contents(ui, screen)));
    if menu.response.clicked_elsewhere() && !screen.has_sent() {
        screen.send(Action::Close);
    }
}

fn contents(ui: &mut Ui, screen: &mut ScreenContext<'_>) {
    let (words, muted, settings) = (screen.words, screen.palette.muted, screen.state.settings());
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 8.0;

    ui.label(Font::Small.text(words.theme, muted));
    let themes = [
        (words.theme_system, Theme::System),
        (words.theme_light, Theme::Light),
        (words.theme_dark, Theme::Dark),
    ];
    let choices = themes.map(|(name, theme)| {
        Button::choice(name, Action::SetTheme(theme), theme == settings.theme)
    });
    button_row(ui, screen, choices);

    Button::switch(words.reduced_motion, Action::ToggleReducedMotion, settings.reduced_motion)
        .show(ui, screen);
    Button::switch(words.letter_keys, Action::ToggleLetterKeys, settings.letter_keys)
        .show(ui, screen);
    ui.label(Font::Small.text(words.zoom_keys, muted));
}
