//! The settings menu.

use egui::style::HandleShape;
use egui::{
    Id, LayerId, Order, Popup, PopupCloseBehavior, RectAlign, Response, Slider, SliderClamping, Ui,
    vec2,
};

use super::Screen;
use crate::profile::Theme;
use crate::window::input::{FocusTarget, FocusedControl};
use crate::window::state::action::{Action, SettingAction, ViewAction};
use crate::window::state::zoom::ZoomStep;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};
use crate::window::widgets::{Button, card, focus_ring, is_pressed};

const WIDTH: f32 = 290.0;
/// The room for the volume's number, so that the slider stays still as that changes.
const NUMBER_WIDTH: f32 = 58.0;
const SLIDER_HEIGHT: f32 = 24.0;
/// The per cent by which an arrow key changes the volume.
const VOLUME_STEP: f64 = 5.0;

pub(super) fn show(ui: &Ui, screen: &mut Screen<'_>) {
    let id = Id::unique("menu");
    // This keeps Tab and the arrows in the menu. Clicks still reach what lies outside it.
    ui.memory_mut(|memory| memory.set_modal_layer(LayerId::new(Order::Foreground, id)));
    let top_right = screen.regions.sky.right_top() - vec2(8.0, 0.0);
    let mut open = true;
    Popup::new(id, ui.ctx().clone(), top_right, ui.layer_id())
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
    let words = screen.words;
    let settings = screen.state.settings();
    let reduced_motion = screen.state.reduced_motion();
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 5.0;

    show_themes(ui, screen);
    show_switch(ui, screen, words.sound, settings.sound, SettingAction::ToggleSound);
    ui.horizontal(|ui| show_volume(ui, screen));
    show_switch(
        ui,
        screen,
        words.reduced_motion,
        reduced_motion,
        SettingAction::ToggleReducedMotion,
    );
    show_switch(
        ui,
        screen,
        words.letter_keys,
        settings.letter_keys,
        SettingAction::ToggleLetterKeys,
    );
    show_zoom(ui, screen);
}

fn show_themes(ui: &mut Ui, screen: &mut Screen<'_>) {
    let words = screen.words;
    let button_width = (WIDTH - 2.0 * GAP) / 3.0;
    ui.label(Font::Small.text(words.theme).weak());
    ui.horizontal(|ui| {
        for (label, theme) in [
            (words.theme_system, Theme::System),
            (words.theme_light, Theme::Light),
            (words.theme_dark, Theme::Dark),
        ] {
            let is_chosen = theme == screen.state.settings().theme;
            let button = ui.add(Button::choice(label, is_chosen).min_width(button_width));
            if is_chosen {
                screen.focus.offer(FocusTarget::Popup, &button);
            }
            send_if_pressed(screen, &button, SettingAction::SetTheme(theme));
        }
    });
}

fn show_switch(ui: &mut Ui, screen: &mut Screen<'_>, label: &str, on: bool, action: SettingAction) {
    let switch = ui.add(Button::switch(label, on).min_width(WIDTH));
    send_if_pressed(screen, &switch, action);
}

fn show_volume(ui: &mut Ui, screen: &mut Screen<'_>) {
    ui.set_height(SLIDER_HEIGHT);
    ui.add_space(GAP);
    let label = ui.label(Font::Body.text(screen.words.volume));

    let palette = screen.palette;
    let slider_width = ui.available_width() - NUMBER_WIDTH;
    let style = ui.style_mut();
    style.spacing.slider_width = slider_width;
    style.spacing.interact_size.y = SLIDER_HEIGHT;
    style.visuals.selection.bg_fill = palette.accent;
    style.visuals.widgets.inactive.bg_fill = palette.pressed;
    style.visuals.widgets.hovered.bg_fill = palette.accent;
    style.visuals.widgets.active.bg_fill = palette.accent;

    let mut volume = screen.state.settings().volume;
    let slider = Slider::new(&mut volume, 0..=100)
        .step_by(VOLUME_STEP)
        .show_value(false)
        .trailing_fill(true)
        .handle_shape(HandleShape::Circle)
        .clamping(SliderClamping::Edits);
    let slider = ui.add(slider).labelled_by(label.id);
    ui.label(Font::Body.text(format!("{volume}%")));
    focus_ring(ui, &slider, CONTROL_RADIUS);
    if slider.has_focus() {
        screen.focus.control = FocusedControl::Slider;
    }
    if slider.changed() {
        slider.request_focus();
        screen.send(Action::Setting(SettingAction::SetVolume(volume)));
    }
}

fn show_zoom(ui: &mut Ui, screen: &mut Screen<'_>) {
    let words = screen.words;
    let button_width = (WIDTH - GAP) / 2.0;
    ui.label(Font::Small.text(format!("{}: {}%", words.zoom, screen.state.zoom_percent())).weak());
    ui.horizontal(|ui| {
        for (label, step) in [(words.zoom_out, ZoomStep::Out), (words.zoom_in, ZoomStep::In)] {
            let button = ui.add(Button::small(label).min_width(button_width));
            send_if_pressed(screen, &button, SettingAction::Zoom(step));
        }
    });
}

/// In the menu a click takes the focus too, so that a screen reader says the control's new state.
fn send_if_pressed(screen: &mut Screen<'_>, control: &Response, action: SettingAction) {
    if is_pressed(control) {
        control.request_focus();
        screen.send(Action::Setting(action));
    }
}
