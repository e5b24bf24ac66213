//! The settings menu.

use egui::accesskit::Role;
use egui::{Align2, Area, Id, Order, Ui, vec2};

use crate::profile::Theme;
use crate::window::input::zoom;
use crate::window::state::action::{Action, ZoomStep};
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, ScreenContext, button_row, card};

const WIDTH: f32 = 260.0;

pub(super) fn show(ui: &Ui, screen: &mut ScreenContext<'_>) {
    let area = Area::new(Id::unique("menu"))
        .order(Order::Foreground)
        .anchor(Align2::RIGHT_TOP, vec2(-8.0, screen.sizes.header))
        .fade_in(false)
        .role(Role::Group)
        .accessible_name(screen.words.settings);
    // This keeps Tab and the arrows in the menu. Clicks still reach what lies outside it.
    ui.memory_mut(|memory| memory.set_modal_layer(area.layer()));
    let menu =
        area.show(ui.ctx(), |ui| card(screen).inner_margin(14).show(ui, |ui| contents(ui, screen)));
    if menu.response.clicked_elsewhere() && !screen.has_sent() {
        screen.send(Action::Close);
    }
}

fn contents(ui: &mut Ui, screen: &mut ScreenContext<'_>) {
    let (state, words, muted) = (screen.state, screen.words, screen.palette.muted);
    let settings = state.settings();
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 6.0;

    ui.label(Font::Small.text(words.theme, muted));
    let themes = [
        (words.theme_system, Theme::System),
        (words.theme_light, Theme::Light),
        (words.theme_dark, Theme::Dark),
    ];
    let choices = themes.map(|(name, theme)| {
        Button::choice(name, Action::SetTheme(theme), theme == settings.theme)
            .width((WIDTH - 2.0 * GAP) / 3.0)
    });
    button_row(ui, screen, choices);

    for (label, action, on) in [
        (words.sound, Action::ToggleSound, settings.sound),
        (words.reduced_motion, Action::ToggleReducedMotion, state.reduced_motion()),
        (words.letter_keys, Action::ToggleLetterKeys, settings.letter_keys),
    ] {
        Button::switch(label, action, on).width(WIDTH).show(ui, screen);
    }

    ui.label(
        Font::Small
            .text(format!("{}: {}%", words.zoom, zoom::percent(ui.ctx(), settings.zoom)), muted),
    );
    let steps = [(words.zoom_out, ZoomStep::Out), (words.zoom_in, ZoomStep::In)];
    let buttons = steps
        .map(|(label, step)| Button::small(label, Action::Zoom(step)).width((WIDTH - GAP) / 2.0));
    button_row(ui, screen, buttons);
}
