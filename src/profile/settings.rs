//! The player's preferences. These types are in the save format.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
#[serde(from = "f64")]
pub(crate) struct Zoom(u8);

impl Zoom {
    pub(crate) const NORMAL: Self = Self(100);
    const STEP: u8 = 10;

    pub(crate) const fn percent(self) -> u8 {
        self.0
    }

    pub(crate) fn larger(self) -> Self {
        Self::from(f64::from(self.0 + Self::STEP))
    }

    pub(crate) fn smaller(self) -> Self {
        Self::from(f64::from(self.0 - Self::STEP))
    }
}

impl From<f64> for Zoom {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
    fn from(percent: f64) -> Self {
        Self(percent.clamp(80.0, 200.0) as u8)
    }
}
