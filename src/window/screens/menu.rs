//! The settings menu.

use egui::{Id, LayerId, Order, Popup, PopupCloseBehavior, RectAlign, Response, Ui, vec2};

use super::Screen;
use crate::profile::Theme;
use crate::window::input::Stop;
use crate::window::state::action::Action;
use crate::window::state::zoom::ZoomStep;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, card};

const WIDTH: f32 = 260.0;

pub(super) fn show(ui: &Ui, screen: &mut Screen<'_>) {
    let id = Id::unique("menu");
    // This keeps Tab and the arrows in the menu. Clicks still reach what lies outside it.
    ui.memory_mut(|memory| memory.set_modal_layer(LayerId::new(Order::Foreground, id)));
    let mut open = true;
    Popup::new(
        id,
        ui.ctx().clone(),
        screen.regions.sky.right_top() - vec2(8.0, 0.0),
        ui.layer_id(),
    )
    .open_bool(&mut open)
    .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
    .align(RectAlign::BOTTOM_END)
    .frame(card(ui).inner_margin(14))
    .accessible_name(screen.words.settings)
    .show(|ui| contents(ui, screen));
    if !open {
        screen.send(Action::CloseMenu);
    }
}

fn contents(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (state, words, settings) = (screen.state, screen.words, screen.state.settings());
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 6.0;

    ui.label(Font::Small.text(words.theme).weak());
    ui.horizontal(|ui| {
        for (label, theme) in [
            (words.theme_system, Theme::System),
            (words.theme_light, Theme::Light),
            (words.theme_dark, Theme::Dark),
        ] {
            let chosen = theme == settings.theme;
            let choice = ui.add(Button::choice(label, chosen).min_width((WIDTH - 2.0 * GAP) / 3.0));
            if chosen {
                screen.focus.offer(Stop::Popup, &choice);
            }
            answer(screen, &choice, Action::SetTheme(theme));
        }
    });

    for (label, on, action) in [
        (words.sound, settings.sound, Action::ToggleSound),
        (words.reduced_motion, state.reduced_motion(), Action::ToggleReducedMotion),
        (words.letter_keys, settings.letter_keys, Action::ToggleLetterKeys),
    ] {
        answer(screen, &ui.add(Button::switch(label, on).min_width(WIDTH)), action);
    }

    ui.label(Font::Small.text(format!("{}: {}%", words.zoom, state.zoom_percent())).weak());
    ui.horizontal(|ui| {
        for (label, step) in [(words.zoom_out, ZoomStep::Out), (words.zoom_in, ZoomStep::In)] {
            let button = ui.add(Button::small(label).min_width((WIDTH - GAP) / 2.0));
            answer(screen, &button, Action::Zoom(step));
        }
    });
}

/// In the menu a click takes the focus too, so that a screen reader says the control's new state.
fn answer(screen: &mut Screen<'_>, control: &Response, action: Action) {
    if control.clicked() {
        control.request_focus();
        screen.send(action);
    }
}
