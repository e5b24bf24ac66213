//! The colours that carry meaning: text, controls, tiles and marks.

use egui::Color32;

use super::scenery::{DAY, NIGHT, Scenery};
use super::{rgb, rgba};

/// The colours of one theme. A colour named `on_x` is for text or marks on the colour `x`.
pub(crate) struct Palette {
    // Surfaces.
    pub(crate) card: Color32,
    pub(crate) card_edge: Color32,
    /// The shadow under a card.
    pub(crate) shadow: Color32,
    /// The background of the status bar, a text field, a table or a switch.
    pub(crate) inset: Color32,
    /// The fill of a plain button under the pointer, and of a tooltip.
    pub(crate) hover: Color32,
    /// The fill of a plain button that is pressed, and of selected text.
    pub(crate) pressed: Color32,

    // Text and lines.
    pub(crate) text: Color32,
    /// Text of lesser importance.
    pub(crate) muted: Color32,
    /// The line around a control.
    pub(crate) outline: Color32,
    /// The colour of errors, of slips, and of the edge of a breaking tile.
    pub(crate) warning: Color32,
    /// The colour that points out the keyboard focus and the next column.
    pub(crate) highlight: Color32,
    /// The colour of stars, of the girder's marker and of a crossed path.
    pub(crate) gold: Color32,

    // Main buttons.
    pub(crate) accent: Color32,
    pub(crate) accent_hover: Color32,
    pub(crate) accent_pressed: Color32,
    pub(crate) on_accent: Color32,

    // The calendar.
    /// The band that joins the days of a streak, and the line around it.
    pub(crate) streak: Color32,
    pub(crate) streak_edge: Color32,
    /// The same band in a month that has no gap, and the background of a star on a result.
    pub(crate) reward: Color32,
    /// The line around a star.
    pub(crate) gold_edge: Color32,

    // Tiles.
    /// The fill of a tile that held the walker.
    pub(crate) held: Color32,
    /// The O on a tile that held.
    pub(crate) on_held: Color32,
    pub(crate) glass: Color32,
    pub(crate) glass_hover: Color32,
    pub(crate) glass_edge: Color32,
    /// The slanting band of reflected sky on a blank tile.
    pub(crate) sheen: Color32,
    /// The two streaks of light in a blank tile's corner.
    pub(crate) glint: Color32,
    /// The pieces of a broken tile.
    pub(crate) shard: Color32,
    /// The X on a broken tile.
    pub(crate) cross: Color32,
    /// The line around that X.
    pub(crate) cross_edge: Color32,

    // The beam under the tiles, which carries the column numbers.
    pub(crate) girder: Color32,
    /// The lighter band under every second group of columns.
    pub(crate) girder_group: Color32,
    pub(crate) on_girder: Color32,

    /// The landscape's colours: night for the dark theme, and day for the light theme.
    pub(crate) scenery: &'static Scenery,
}

impl Palette {
    pub(crate) const fn of(theme: egui::Theme) -> &'static Self {
        match theme {
            egui::Theme::Dark => &DARK,
            egui::Theme::Light => &LIGHT,
        }
    }
}

static DARK: Palette = Palette {
    card: rgb(0x10_17_38),
    card_edge: rgb(0x46_54_92),
    shadow: rgba(0x02_03_0F, 110),
    inset: rgb(0x07_0B_20),
    hover: rgb(0x23_2E_60),
    pressed: rgb(0x2F_3D_78),

    text: rgb(0xF4_F6_FF),
    muted: rgb(0xB9_C3_E6),
    outline: rgb(0x6A_7B_BE),
    warning: rgb(0xFF_A0_5C),
    highlight: rgb(0xFF_D4_5E),
    gold: rgb(0xFF_D4_5E),

    accent: rgb(0x5F_D4_F5),
    accent_hover: rgb(0x98_E5_FB),
    accent_pressed: rgb(0x3D_B2_DA),
    on_accent: rgb(0x07_20_3A),

    streak: rgb(0x16_4A_7C),
    streak_edge: rgb(0x2F_86_BC),
    reward: rgb(0x40_2A_86),
    gold_edge: rgb(0xFF_D4_5E),

    held: rgba(0x22_A4_DC, 150),
    on_held: rgb(0xFF_FF_FF),
    glass: rgba(0x18_27_5A, 196),
    glass_hover: rgb(0x37_4B_96),
    glass_edge: rgb(0x8F_B2_EE),
    sheen: rgba(0xC8_DC_FF, 17),
    glint: rgb(0x6F_93_D6),
    shard: rgb(0xA9_CB_FA),
    cross_edge: rgb(0x04_06_14),
    cross: rgb(0xFF_A4_68),
    girder: rgb(0x0D_13_30),
    girder_group: rgb(0x2C_38_74),
    on_girder: rgb(0xB9_C3_E6),

    scenery: &NIGHT,
};

static LIGHT: Palette = Palette {
    card: rgb(0xFF_FF_FF),
    card_edge: rgb(0x9D_B4_CB),
    shadow: rgba(0x0C_24_30, 70),
    inset: rgb(0xEF_F5_FB),
    hover: rgb(0xE1_EE_FA),
    pressed: rgb(0xC8_DD_F3),

    text: rgb(0x12_20_3A),
    muted: rgb(0x44_56_6F),
    outline: rgb(0x68_83_A4),
    warning: rgb(0xB4_44_06),
    highlight: rgb(0x6A_2F_D0),
    gold: rgb(0xFF_CE_45),

    accent: rgb(0x12_66_B8),
    accent_hover: rgb(0x0E_55_9C),
    accent_pressed: rgb(0x0B_44_7C),
    on_accent: rgb(0xFF_FF_FF),

    streak: rgb(0xC9_E7_FD),
    streak_edge: rgb(0x74_B9_F0),
    reward: rgb(0xFF_F1_C2),
    gold_edge: rgb(0x8F_5A_00),

    held: rgba(0x46_B0_FA, 185),
    on_held: rgb(0x08_36_66),
    glass: rgba(0xE8_F7_FF, 186),
    glass_hover: rgb(0xE9_DE_FF),
    glass_edge: rgb(0x33_63_98),
    sheen: rgba(0xFF_FF_FF, 92),
    glint: rgb(0xFC_FE_FF),
    shard: rgb(0xD9_F0_FF),
    cross_edge: rgb(0x14_1C_2C),
    cross: rgb(0xFF_A4_68),
    girder: rgb(0x26_36_4E),
    girder_group: rgb(0x47_5E_82),
    on_girder: rgb(0xDF_E8_F5),

    scenery: &DAY,
};
