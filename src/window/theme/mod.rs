//! Colours, type and sizes, and handing them to egui.

pub(super) mod font;
mod palette;
pub(super) mod regions;
mod scenery;
mod sizes;

use egui::style::ScrollStyle;
use egui::{Color32, Context, CursorIcon, Stroke, Style, Theme, vec2};

pub(super) use palette::Palette;
pub(super) use scenery::{Outfit, Plumage, Scenery};
pub(super) use sizes::{CARD_RADIUS, CONTROL_RADIUS, GAP, MAIN_BUTTON_WIDTH, QUIET_HEIGHT, Sizes};

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(font::definitions());
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::of(theme)));
    }
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.spacing.item_spacing = vec2(GAP, 4.0);
    style.spacing.button_padding = vec2(GAP, 1.0);
    style.spacing.interact_size.y = 0.0; // a row is as tall as what is in it
    style.spacing.menu_margin = vec2(1.2 * GAP, 0.8 * GAP).into();
    style.spacing.scroll = ScrollStyle::solid();
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0; // only the board moves, so that one setting stops all motion

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.well;
    visuals.extreme_bg_color = palette.well; // a field, and a scroll bar's track
    visuals.window_fill = palette.hover; // this and the next two are for tooltips
    visuals.menu_corner_radius = CONTROL_RADIUS.into();
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.pressed;
    visuals.selection.stroke.color = palette.text;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    visuals.text_cursor.blink = false; // an idle window draws nothing
    visuals.interact_cursor = Some(CursorIcon::PointingHand);

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.fg_stroke.color = palette.text;
    for (widget, fill) in [
        (&mut widgets.inactive, Color32::TRANSPARENT),
        (&mut widgets.hovered, palette.hover),
        (&mut widgets.active, palette.pressed),
    ] {
        widget.weak_bg_fill = fill; // a button
        widget.bg_fill = palette.outline; // a scroll bar's handle
        widget.bg_stroke = Stroke::new(1.0, palette.outline);
        widget.fg_stroke.color = palette.text;
        widget.corner_radius = CONTROL_RADIUS.into();
        widget.expansion = 0.0;
    }
}

const fn rgb(hex: u32) -> Color32 {
    rgba(hex, 255)
}

const fn rgba(hex: u32, alpha: u8) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}
