//! Every colour, in both themes.

use egui::Color32;

pub(crate) struct Palette {
    // Surfaces.
    pub(crate) background: Color32,
    pub(crate) card: Color32,
    pub(crate) field: Color32,
    /// The status bar, and the ground of a chart or a switch.
    pub(crate) well: Color32,
    pub(crate) hover: Color32,
    pub(crate) pressed: Color32,

    // Text and lines.
    pub(crate) text: Color32,
    pub(crate) muted: Color32,
    pub(crate) outline: Color32,
    /// Errors and falls.
    pub(crate) warning: Color32,
    /// The keyboard focus and the next column.
    pub(crate) highlight: Color32,

    // Main buttons, and tiles that held.
    pub(crate) accent: Color32,
    pub(crate) accent_hover: Color32,
    pub(crate) accent_pressed: Color32,
    pub(crate) on_accent: Color32,

    // The bridge and the land around it.
    pub(crate) glass: Color32,
    pub(crate) glass_hover: Color32,
    pub(crate) glint: Color32,
    pub(crate) hole: Color32,
    /// The X, which is always drawn on a hole.
    pub(crate) cross: Color32,
    pub(crate) rail: Color32,
    pub(crate) hills: Color32,
    pub(crate) bank: Color32,
    pub(crate) cliff: Color32,
    pub(crate) tree: Color32,
    pub(crate) walker: Color32,
    pub(crate) walker_outline: Color32,
}

impl Palette {
    pub(crate) const fn of(theme: egui::Theme) -> &'static Self {
        match theme {
            egui::Theme::Dark => &DARK,
            egui::Theme::Light => &LIGHT,
        }
    }
}

const DARK: Palette = Palette {
    background: rgb(0x0F_19_2C),
    card: rgb(0x1A_27_41),
    field: rgb(0x08_0E_1A),
    well: rgb(0x08_0E_1A),
    hover: rgb(0x26_38_5A),
    pressed: rgb(0x30_46_6E),

    text: rgb(0xF2_F6_FC),
    muted: rgb(0xB0_BE_D4),
    outline: rgb(0x6F_95_CA),
    warning: rgb(0xFF_A4_55),
    highlight: rgb(0xFF_D6_66),

    accent: rgb(0x58_C4_F6),
    accent_hover: rgb(0x8C_D9_FC),
    accent_pressed: rgb(0x3B_A3_D6),
    on_accent: rgb(0x09_14_24),

    glass: rgb(0x20_3D_68),
    glass_hover: rgb(0x35_60_9C),
    glint: rgb(0x4B_70_A6),
    hole: rgb(0x04_07_0D),
    cross: rgb(0xFF_A4_55),
    rail: rgb(0x56_6D_94),
    hills: rgb(0x15_22_3B),
    bank: rgb(0x2D_41_60),
    cliff: rgb(0x1B_29_44),
    tree: rgb(0x3F_69_78),
    walker: rgb(0xFF_D6_66),
    walker_outline: rgb(0x09_14_24),
};

const LIGHT: Palette = Palette {
    background: rgb(0xF0_F5_FB),
    card: rgb(0xFF_FF_FF),
    field: rgb(0xFF_FF_FF),
    well: rgb(0xE2_EA_F5),
    hover: rgb(0xDC_E8_F7),
    pressed: rgb(0xC5_D8_F0),

    text: rgb(0x13_20_36),
    muted: rgb(0x45_55_6F),
    outline: rgb(0x4E_76_AB),
    warning: rgb(0xA8_3E_06),
    highlight: rgb(0x6D_35_D6),

    accent: rgb(0x14_6A_BA),
    accent_hover: rgb(0x0F_57_9C),
    accent_pressed: rgb(0x0B_44_7C),
    on_accent: rgb(0xFF_FF_FF),

    glass: rgb(0xCF_E5_FB),
    glass_hover: rgb(0xE9_DE_FF),
    glint: rgb(0xFF_FF_FF),
    hole: rgb(0x1B_25_38),
    cross: rgb(0xFF_A4_55),
    rail: rgb(0x7C_8F_AC),
    hills: rgb(0xE1_EA_F6),
    bank: rgb(0xBC_D9_B0),
    cliff: rgb(0xD3_CB_BB),
    tree: rgb(0x72_A8_7C),
    walker: rgb(0xFF_C8_3D),
    walker_outline: rgb(0x13_20_36),
};

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::*;

    /// The contrast ratio as WCAG 2.2 defines it. `Rgba` is linear.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] =
            [a, b].map(Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b());
        (a.max(b) + 0.05) / (a.min(b) + 0.05)
    }

    #[track_caller]
    fn assert_contrast(least: f32, fronts: &[Color32], backs: &[Color32]) {
        for &front in fronts {
            for &back in backs {
                let ratio = contrast(front, back);
                assert!(ratio >= least, "{front:?} on {back:?} is {ratio:.2}:1");
            }
        }
    }

    #[test]
    fn the_ratio_matches_known_values() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(rgb(0x76_76_76), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_has_four_and_a_half_to_one() {
        for p in [DARK, LIGHT] {
            let inks = [p.text, p.muted, p.warning, p.highlight, p.accent];
            assert_contrast(4.5, &inks, &[p.background, p.card, p.field, p.well, p.hills]);
            assert_contrast(4.5, &[p.text, p.muted], &[p.hover, p.pressed]);
            assert_contrast(4.5, &[p.on_accent], &[p.accent, p.accent_hover, p.accent_pressed]);
        }
    }

    #[test]
    fn marks_tiles_and_controls_have_three_to_one() {
        for p in [DARK, LIGHT] {
            let edges = [p.outline, p.accent, p.warning, p.highlight];
            assert_contrast(3.0, &edges, &[p.background, p.card, p.well, p.glass]);
            assert_contrast(3.0, &[p.highlight], &[p.glass_hover, p.pressed]);
            assert_contrast(3.0, &[p.on_accent], &[p.accent]);
            assert_contrast(3.0, &[p.cross], &[p.hole]);
            for ground in [p.bank, p.accent] {
                let best = contrast(p.walker, ground).max(contrast(p.walker_outline, ground));
                assert!(best >= 3.0, "the walker on {ground:?}");
            }
        }
    }
}
