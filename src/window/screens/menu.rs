//! The settings menu.

use egui::style::HandleShape;
use egui::{
    Id, LayerId, Order, Popup, PopupCloseBehavior, RectAlign, Response, Slider, SliderClamping, Ui,
    vec2,
};

use super::Screen;
use crate::profile::Theme;
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, SettingAction, ViewAction};
use crate::window::state::zoom::ZoomStep;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};
use crate::window::widgets::{Button, card, focus_ring, is_pressed};

const WIDTH: f32 = 290.0;
/// The room for the volume's number, so that the slider stays still as that changes.
const NUMBER_WIDTH: f32 = 58.0;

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
        screen.send(Action::View(ViewAction::CloseMenu));
    }
}

fn contents(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (state, words, settings) = (screen.state, screen.words, screen.state.settings());
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 5.0;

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
                screen.focus.give(FocusTarget::Popup, &choice);
            }
            answer(screen, &choice, SettingAction::SetTheme(theme));
        }
    });

    for (label, on, action) in [
        (words.sound, settings.sound, SettingAction::ToggleSound),
        (words.reduced_motion, state.reduced_motion(), SettingAction::ToggleReducedMotion),
        (words.letter_keys, settings.letter_keys, SettingAction::ToggleLetterKeys),
    ] {
        answer(screen, &ui.add(Button::switch(label, on).min_width(WIDTH)), action);
        if action == SettingAction::ToggleSound {
            ui.horizontal(|ui| show_volume(ui, screen));
        }
    }

    ui.label(Font::Small.text(format!("{}: {}%", words.zoom, state.zoom_percent())).weak());
    ui.horizontal(|ui| {
        for (label, step) in [(words.zoom_out, ZoomStep::Out), (words.zoom_in, ZoomStep::In)] {
            let button = ui.add(Button::small(label).min_width((WIDTH - GAP) / 2.0));
            answer(screen, &button, SettingAction::Zoom(step));
        }
    });
}

fn show_volume(ui: &mut Ui, screen: &mut Screen<'_>) {
    let mut volume = screen.state.settings().volume;
    ui.set_height(24.0);
    ui.add_space(GAP);
    let label = ui.label(Font::Body.text(screen.words.volume));
    let (style, palette) = (ui.style_mut(), screen.palette);
    style.spacing.interact_size.y = 24.0;
    style.visuals.selection.bg_fill = palette.accent;
    style.visuals.widgets.inactive.bg_fill = palette.pressed;
    style.visuals.widgets.hovered.bg_fill = palette.accent;
    style.visuals.widgets.active.bg_fill = palette.accent;
    ui.spacing_mut().slider_width = ui.available_width() - NUMBER_WIDTH;

    let slider =
        Slider::new(&mut volume, 0..=100).step_by(5.0).show_value(false).trailing_fill(true);
    let slider = ui
        .add(slider.handle_shape(HandleShape::Circle).clamping(SliderClamping::Edits))
        .labelled_by(label.id);
    ui.label(Font::Body.text(format!("{volume}%")));
    focus_ring(ui, &slider, CONTROL_RADIUS);
    screen.focus.on_slider = slider.has_focus();
    if slider.changed() {
        slider.request_focus();
        screen.send(Action::Setting(SettingAction::SetVolume(volume)));
    }
}

/// In the menu a click takes the focus too, so that a screen reader says the control's new state.
fn answer(screen: &mut Screen<'_>, control: &Response, action: SettingAction) {
    if is_pressed(control) {
        control.request_focus();
        screen.send(Action::Setting(action));
    }
}
