//! The colours that carry meaning: text, controls, tiles and marks.

use egui::Color32;

use super::scenery::{DAY, NIGHT, Scenery};
use super::{rgb, rgba};

pub(crate) struct Palette {
    // Surfaces.
    pub(crate) card: Color32,
    pub(crate) card_edge: Color32,
    pub(crate) shadow: Color32,
    /// The status bar, a field, and the ground of a table or a switch.
    pub(crate) well: Color32,
    pub(crate) hover: Color32,
    pub(crate) pressed: Color32,

    // Text and lines.
    pub(crate) text: Color32,
    pub(crate) muted: Color32,
    pub(crate) outline: Color32,
    /// Errors and slips.
    pub(crate) warning: Color32,
    /// The keyboard focus and the next column.
    pub(crate) highlight: Color32,
    /// Badges, the girder's marker and a crossed path.
    pub(crate) gold: Color32,
    pub(crate) on_gold: Color32,

    // Main buttons.
    pub(crate) accent: Color32,
    pub(crate) accent_hover: Color32,
    pub(crate) accent_pressed: Color32,
    pub(crate) on_accent: Color32,

    // Tiles.
    pub(crate) held: Color32,
    /// The O.
    pub(crate) on_held: Color32,
    pub(crate) glass: Color32,
    pub(crate) glass_hover: Color32,
    pub(crate) glass_edge: Color32,
    pub(crate) sheen: Color32,
    pub(crate) glint: Color32,
    pub(crate) shard: Color32,
    /// The X, and the line around it.
    pub(crate) cross: Color32,
    pub(crate) cross_edge: Color32,
    pub(crate) girder: Color32,
    pub(crate) girder_group: Color32,
    pub(crate) on_girder: Color32,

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
    well: rgb(0x07_0B_20),
    hover: rgb(0x23_2E_60),
    pressed: rgb(0x2F_3D_78),

    text: rgb(0xF4_F6_FF),
    muted: rgb(0xB9_C3_E6),
    outline: rgb(0x6A_7B_BE),
    warning: rgb(0xFF_A0_5C),
    highlight: rgb(0xFF_D4_5E),
    gold: rgb(0xFF_D4_5E),
    on_gold: rgb(0x10_17_38),

    accent: rgb(0x5F_D4_F5),
    accent_hover: rgb(0x98_E5_FB),
    accent_pressed: rgb(0x3D_B2_DA),
    on_accent: rgb(0x07_20_3A),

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
    well: rgb(0xEF_F5_FB),
    hover: rgb(0xE1_EE_FA),
    pressed: rgb(0xC8_DD_F3),

    text: rgb(0x12_20_3A),
    muted: rgb(0x44_56_6F),
    outline: rgb(0x68_83_A4),
    warning: rgb(0xB4_44_06),
    highlight: rgb(0x6A_2F_D0),
    gold: rgb(0xFF_CE_45),
    on_gold: rgb(0x12_20_3A),

    accent: rgb(0x12_66_B8),
    accent_hover: rgb(0x0E_55_9C),
    accent_pressed: rgb(0x0B_44_7C),
    on_accent: rgb(0xFF_FF_FF),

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
