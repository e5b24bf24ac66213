//! Colours, type and sizes, and handing them to egui.

pub(super) mod font;
mod palette;
pub(super) mod regions;

use egui::{Context, Stroke, Style, ThemePreference, vec2};

use crate::profile::Theme;
pub(super) use palette::Palette;

/// The corner radius of buttons and fields.
pub(super) const CONTROL_RADIUS: f32 = 9.0;
/// The corner radius of panels, menus and dialogs.
pub(super) const CARD_RADIUS: f32 = 14.0;
pub(super) const CONTROL_HEIGHT: f32 = 38.0;
/// The height of the least prominent buttons, which is still 24 points at the smallest zoom.
pub(super) const QUIET_HEIGHT: f32 = 30.0;
/// The space between neighbours in a row.
pub(super) const GAP: f32 = 10.0;

pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(font::definitions());
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Dark);
    for theme in [egui::Theme::Dark, egui::Theme::Light] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::of(theme)));
    }
}

pub(super) fn follow(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.spacing.item_spacing = vec2(GAP, 4.0);
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.background;
    visuals.window_fill = palette.card; // tooltips
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke.color = palette.on_accent;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    visuals.text_cursor.blink = false; // an idle window draws nothing
}
