//! The colours of the gorge, by day and by night, and of the magpie and the walker.

use egui::Color32;

use super::{rgb, rgba};

/// The colours of the landscape and the bridge at one time of day.
pub(crate) struct Scenery {
    pub(crate) is_night: bool,
    /// The sky's gradient, from the top of the window to the horizon.
    pub(crate) sky: [Color32; 4],
    pub(crate) sun_or_moon: Color32,
    /// The glow around the sun or the moon.
    pub(crate) halo: Color32,
    pub(crate) crater: Color32,
    /// A cloud's lit top and its shaded underside.
    pub(crate) cloud: [Color32; 2],
    /// The distant birds by day, and the stars by night.
    pub(crate) bird_or_star: Color32,

    /// A mountain's lit side and its shaded side.
    pub(crate) mountain: [Color32; 2],
    /// A snow cap's lit side and its shaded side.
    pub(crate) snow: [Color32; 2],
    /// For each ridge, from the furthest, the colour of its crest and of the haze at its foot.
    pub(crate) ridges: [[Color32; 2]; 6],
    /// The river at its far end and at its near end.
    pub(crate) river: [Color32; 2],
    /// The ripples on the river, and the splash of a fall.
    pub(crate) foam: Color32,

    /// A cliff at its top and at its bottom.
    pub(crate) rock: [Color32; 2],
    /// Rock in full light, which is mixed into each facet of a cliff.
    pub(crate) rock_lit: Color32,
    /// A meadow at its back and at its front.
    pub(crate) grass: [Color32; 2],
    /// The tufts that hang from a meadow over its cliff.
    pub(crate) turf: Color32,
    pub(crate) trail: Color32,
    /// The two colours that the flowers alternate between.
    pub(crate) flowers: [Color32; 2],
    /// A pine's lit side and its shaded side.
    pub(crate) pine: [Color32; 2],
    /// Shadows on the ground, and the hole that a broken tile leaves.
    pub(crate) shadow: Color32,

    /// A tower's lit side and its shaded side.
    pub(crate) tower: [Color32; 2],
    pub(crate) cable: Color32,
    /// The light line along the top of the girder.
    pub(crate) rail: Color32,
    /// The lamps along the cable, which are painted only by night.
    pub(crate) lamp: Color32,
    /// The flag's lit half and its shaded half.
    pub(crate) flag: [Color32; 2],

    /// The colours that a win's balloons take in turn by day, and its lanterns by night.
    pub(crate) balloons_or_lanterns: [Color32; 5],
    /// The brightest light: a lantern's flame, a balloon's gleam, and the spark along the path.
    pub(crate) spark: Color32,
    /// The stripes of the rainbow by day, and of the aurora by night, from the top.
    pub(crate) rainbow_or_aurora: [Color32; 5],
}

pub(super) static DAY: Scenery = Scenery {
    is_night: false,
    sky: [rgb(0x8F_CD_F4), rgb(0xBF_E4_F8), rgb(0xEA_F3_EC), rgb(0xFF_EC_D0)],
    sun_or_moon: rgb(0xFF_FB_E2),
    halo: rgba(0xFF_F3_BE, 210),
    crater: Color32::TRANSPARENT,
    cloud: [rgb(0xFF_FF_FF), rgb(0xE2_EF_F9)],
    bird_or_star: rgb(0x5C_7C_9C),

    mountain: [rgb(0xBB_D3_E6), rgb(0xA2_BF_DA)],
    snow: [rgb(0xFF_FF_FF), rgb(0xE0_EB_F6)],
    ridges: [
        [rgb(0x9C_C2_D2), rgb(0xDD_EC_E6)],
        [rgb(0x7D_B0_BE), rgb(0xCD_E4_DF)],
        [rgb(0x68_A4_AD), rgb(0xBD_DC_D4)],
        [rgb(0x4F_92_96), rgb(0xA2_CC_C2)],
        [rgb(0x39_7C_7B), rgb(0x7C_B3_A7)],
        [rgb(0x25_5F_5E), rgb(0x4B_8A_7F)],
    ],
    river: [rgb(0xE9_F8_F8), rgb(0x8E_D9_EC)],
    foam: rgb(0xFF_FF_FF),

    rock: [rgb(0x98_7B_65), rgb(0x54_46_45)],
    rock_lit: rgb(0xD0_AF_8A),
    grass: [rgb(0xA6_D2_7C), rgb(0x7F_BB_62)],
    turf: rgb(0x58_97_50),
    trail: rgb(0xE6_D5_A4),
    flowers: [rgb(0xFF_FF_FF), rgb(0xFF_D7_5A)],
    pine: [rgb(0x41_8F_5D), rgb(0x2A_69_4B)],
    shadow: rgba(0x10_28_20, 50),

    tower: [rgb(0xE0_5A_41), rgb(0xA8_3C_2E)],
    cable: rgb(0x44_56_6F),
    rail: rgb(0x5B_71_91),
    lamp: Color32::TRANSPARENT,
    flag: [rgb(0xFF_7A_55), rgb(0xE0_5A_41)],

    balloons_or_lanterns: [
        rgb(0xF4_5F_5F),
        rgb(0xFF_BE_2E),
        rgb(0x3F_BF_8A),
        rgb(0x3F_97_EE),
        rgb(0xB0_78_EE),
    ],
    spark: rgb(0xFF_FD_EE),
    rainbow_or_aurora: [
        rgba(0xFF_6B_6B, 130),
        rgba(0xFF_C9_47, 140),
        rgba(0x7B_E0_7F, 130),
        rgba(0x52_B4_FF, 130),
        rgba(0xA5_7B_F5, 110),
    ],
};

pub(super) static NIGHT: Scenery = Scenery {
    is_night: true,
    sky: [rgb(0x09_0F_2E), rgb(0x1C_23_5A), rgb(0x4A_3A_7C), rgb(0xB0_68_86)],
    sun_or_moon: rgb(0xFF_F0_C8),
    halo: rgba(0xFF_E6_B8, 70),
    crater: rgb(0xF0_DB_AA),
    cloud: [rgb(0x3A_3A_78), rgb(0x31_31_6C)],
    bird_or_star: rgb(0xE8_EC_FF),

    mountain: [rgb(0x54_48_8A), rgb(0x41_3A_78)],
    snow: [rgb(0x9A_8E_C6), rgb(0x74_6B_AA)],
    ridges: [
        [rgb(0x38_35_72), rgb(0x6C_52_8A)],
        [rgb(0x2C_2E_68), rgb(0x5A_4A_84)],
        [rgb(0x29_2E_68), rgb(0x66_58_9A)],
        [rgb(0x1E_27_5C), rgb(0x52_53_98)],
        [rgb(0x14_1E_4C), rgb(0x3A_48_8A)],
        [rgb(0x0B_12_33), rgb(0x22_32_68)],
    ],
    river: [rgb(0xA2_9C_D6), rgb(0x4A_7C_C6)],
    foam: rgb(0xFF_F6_E0),

    rock: [rgb(0x2E_2F_58), rgb(0x0A_0D_22)],
    rock_lit: rgb(0x68_62_9E),
    grass: [rgb(0x2F_62_70), rgb(0x24_53_5E)],
    turf: rgb(0x1A_40_4C),
    trail: rgb(0x55_70_80),
    flowers: [rgb(0xC9_F2_9A), rgb(0xFF_E0_8A)],
    pine: [rgb(0x19_47_52), rgb(0x0E_2B_38)],
    shadow: rgba(0x02_06_14, 70),

    tower: [rgb(0xD2_55_3F), rgb(0x8E_35_30)],
    cable: rgb(0x8B_97_CE),
    rail: rgb(0x3A_47_82),
    lamp: rgb(0xFF_DC_96),
    flag: [rgb(0xFF_7A_55), rgb(0xD2_55_3F)],

    balloons_or_lanterns: [
        rgb(0xFF_B4_5E),
        rgb(0xFF_9C_52),
        rgb(0xFF_C8_70),
        rgb(0xFF_8A_5C),
        rgb(0xFF_BC_66),
    ],
    spark: rgb(0xFF_F6_D6),
    rainbow_or_aurora: [
        rgba(0x8A_5C_F0, 0),
        rgba(0x8A_5C_F0, 44),
        rgba(0x3C_B4_DC, 64),
        rgba(0x4A_F0_B0, 120),
        rgba(0x9C_FF_D2, 150),
    ],
};

/// The magpie's colours, which are the same by day and by night.
pub(crate) struct Plumage;

impl Plumage {
    pub(crate) const BLACK: Color32 = rgb(0x17_18_2B);
    pub(crate) const WHITE: Color32 = rgb(0xFF_FF_FF);
    pub(crate) const WING: Color32 = rgb(0x2F_6F_E0);
    pub(crate) const TAIL: Color32 = rgb(0x14_86_8A);
    pub(crate) const SHEEN: Color32 = rgb(0x7F_DD_E6);
    pub(crate) const BEAK: Color32 = rgb(0x4B_4D_66);
}

/// The walker's colours, which are the same by day and by night.
pub(crate) struct Outfit;

impl Outfit {
    /// The outlines, the legs, the features of the face and a player's number.
    pub(crate) const INK: Color32 = rgb(0x1A_15_30);
    pub(crate) const SKIN: Color32 = rgb(0xFF_E9_D2);
    pub(crate) const CHEEK: Color32 = rgb(0xFF_AE_9C);
    pub(crate) const HAIR: Color32 = rgb(0x54_35_2C);
    /// The backpack, the boots and the pompom.
    pub(crate) const GEAR: Color32 = rgb(0xD2_55_3F);
    /// The whites of the eyes, the bandage and a relay's bib.
    pub(crate) const WHITE: Color32 = rgb(0xFF_FF_FF);
    pub(crate) const CROWN: Color32 = rgb(0xFF_E2_6A);

    /// One coat for each player of a relay. A number in [`Self::INK`] can be read on every one.
    const COATS: [Color32; 8] = [
        rgb(0xFF_C8_3D),
        rgb(0xFF_7B_6B),
        rgb(0x5A_D6_8C),
        rgb(0x62_B4_FF),
        rgb(0xC7_9B_FF),
        rgb(0xF4_F4_F8),
        rgb(0xFF_A6_D2),
        rgb(0xC9_A0_72),
    ];

    /// The coat of a relay's player, counted from 1. Someone who plays alone wears the first.
    pub(crate) fn coat(player: Option<u8>) -> Color32 {
        let number = usize::from(player.unwrap_or(1));
        Self::COATS[number - 1]
    }
}
