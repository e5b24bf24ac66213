//! The window's colours, fonts and sizes, and the egui style that is made from them.

pub(super) mod font;
mod palette;
pub(super) mod regions;
mod scenery;
mod sizes;

use egui::style::{ScrollStyle, Spacing, WidgetVisuals};
use egui::{Color32, Context, CursorIcon, Stroke, Style, Theme, Visuals, vec2};

pub(super) use palette::Palette;
pub(super) use scenery::{Outfit, Plumage, Scenery};
pub(super) use sizes::{
    CARD_RADIUS, CONTROL_RADIUS, GAP, MAIN_BUTTON_WIDTH, QUIET_BUTTON_HEIGHT, Sizes,
};

/// Gives egui the game's fonts, and its style for both the dark and the light theme.
pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(font::definitions());
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::of(theme)));
    }
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.interaction.selectable_labels = false;
    // Only the board is animated, so that one setting can stop all motion.
    style.animation_time = 0.0;
    set_spacing(&mut style.spacing);
    set_visuals(&mut style.visuals, palette);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(GAP, 4.0);
    spacing.button_padding = vec2(GAP, 1.0);
    // With no minimum height, a row is only as tall as what is in it.
    spacing.interact_size.y = 0.0;
    spacing.menu_margin = vec2(1.2 * GAP, 0.8 * GAP).into();
    spacing.scroll = ScrollStyle::solid();
}

fn set_visuals(visuals: &mut Visuals, palette: &Palette) {
    visuals.panel_fill = palette.inset;
    // egui fills a text field and a scroll bar's track with this colour.
    visuals.extreme_bg_color = palette.inset;
    visuals.weak_text_color = Some(palette.muted);
    visuals.interact_cursor = Some(CursorIcon::PointingHand);

    // Tooltips take their look from egui's settings for windows and menus.
    visuals.window_fill = palette.hover;
    visuals.menu_corner_radius = CONTROL_RADIUS.into();
    visuals.window_stroke = Stroke::new(1.0, palette.outline);

    visuals.selection.bg_fill = palette.pressed;
    visuals.selection.stroke.color = palette.text;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    // A blinking cursor would make an idle window draw frames.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.fg_stroke.color = palette.text;
    set_widget_visuals(&mut widgets.inactive, Color32::TRANSPARENT, palette);
    set_widget_visuals(&mut widgets.hovered, palette.hover, palette);
    set_widget_visuals(&mut widgets.active, palette.pressed, palette);
}

/// Sets how widgets look in one state. The states differ only in the fill of a button.
fn set_widget_visuals(widget: &mut WidgetVisuals, button_fill: Color32, palette: &Palette) {
    widget.weak_bg_fill = button_fill;
    // egui fills a scroll bar's handle with this colour.
    widget.bg_fill = palette.outline;
    widget.bg_stroke = Stroke::new(1.0, palette.outline);
    widget.fg_stroke.color = palette.text;
    widget.corner_radius = CONTROL_RADIUS.into();
    widget.expansion = 0.0;
}

/// An opaque colour, written as `0xRR_GG_BB`.
const fn rgb(hex: u32) -> Color32 {
    rgba(hex, 255)
}

/// A colour written as `0xRR_GG_BB`, with an opacity from 0 to 255.
const fn rgba(hex: u32, alpha: u8) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}
