//! Colours, type and sizes, and handing them to egui.

pub(super) mod font;
mod palette;
pub(super) mod regions;
mod scenery;
mod sizes;

use egui::style::ScrollStyle;
use egui::{Color32, Context, Stroke, Style, Theme, ThemePreference, vec2};

pub(super) use palette::Palette;
pub(super) use scenery::{Outfit, Scenery};
pub(super) use sizes::{CARD_RADIUS, CONTROL_RADIUS, GAP, QUIET_HEIGHT, Sizes};

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(font::definitions());
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::of(theme)));
    }
}

/// With `None`, egui follows the window system.
pub(super) fn follow(ctx: &Context, dark: Option<bool>) {
    ctx.set_theme(dark.map_or(ThemePreference::System, |dark| Theme::from_dark_mode(dark).into()));
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.spacing.item_spacing = vec2(GAP, 4.0);
    style.spacing.interact_size.y = 0.0; // a row is as tall as what is in it
    style.spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0; // only the board moves, so that one setting stops all motion

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.well;
    visuals.extreme_bg_color = palette.well; // a scroll bar's track
    visuals.widgets.inactive.fg_stroke.color = palette.outline; // and its handle
    visuals.faint_bg_color = palette.well; // a table's stripes
    visuals.window_fill = palette.card; // tooltips
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.pressed;
    visuals.selection.stroke.color = palette.text;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    visuals.text_cursor.blink = false; // an idle window draws nothing
}

const fn rgb(hex: u32) -> Color32 {
    rgba(hex, 255)
}

const fn rgba(hex: u32, alpha: u8) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}
