//! The player's preferences. These types are in the save format.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) reduced_motion: bool,
    pub(crate) letter_keys: bool,
    pub(crate) zoom: Zoom,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            reduced_motion: false,
            letter_keys: true,
            zoom: Zoom::NORMAL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

/// From 80% to 200% of the size that suits the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u8")]
pub(crate) struct Zoom(u8);

impl Zoom {
    pub(crate) const NORMAL: Self = Self(100);
    const STEP: u8 = 10;

    pub(crate) const fn percent(self) -> u8 {
        self.0
    }

    pub(crate) fn larger(self) -> Self {
        Self::from(self.0 + Self::STEP)
    }

    pub(crate) fn smaller(self) -> Self {
        Self::from(self.0 - Self::STEP)
    }
}

impl From<u8> for Zoom {
    fn from(percent: u8) -> Self {
        Self(percent.clamp(80, 200))
    }
}
