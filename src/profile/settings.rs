//! The player's preferences, and what the window remembers between runs. These types are in the
//! save format.
//!
//! A new setting is one field with a default. It needs no new version of the format.

use std::ops::RangeInclusive;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::play::StartTab;
use crate::rules::PlayerCount;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    /// `None` follows the system.
    pub(crate) reduced_motion: Option<bool>,
    /// Whether U, D, R and Q are answers in the window.
    pub(crate) letter_keys: bool,
    pub(crate) sound: bool,
    /// In per cent.
    #[serde(deserialize_with = "read_volume")]
    pub(crate) volume: u8,
    pub(crate) zoom: Zoom,
    pub(crate) window: WindowSize,
    /// The tab of the latest game, on which the window opens.
    pub(crate) tab: StartTab,
    /// The number of players in the latest relay.
    pub(crate) players: PlayerCount,
    /// Whether any game has been played to its result. The records cannot tell, since relays and
    /// practice are not in them.
    pub(crate) has_finished_game: bool,
}

impl Settings {
    const DEFAULT_VOLUME: u8 = 80;

    /// What to multiply each sound sample by. It is the volume squared, so that equal steps of the
    /// slider sound about equal.
    pub(crate) fn gain(self) -> f32 {
        if !self.sound {
            return 0.0;
        }
        (f32::from(self.volume) / f32::from(Self::DEFAULT_VOLUME)).powi(2)
    }
}

fn read_volume<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    let volume = u8::deserialize(from)?;
    if volume <= 100 { Ok(volume) } else { Err(D::Error::custom("the volume is over 100%")) }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            reduced_motion: None,
            letter_keys: true,
            sound: true,
            volume: Self::DEFAULT_VOLUME,
            zoom: Zoom::NORMAL,
            window: WindowSize::default(),
            tab: StartTab::Classic,
            players: PlayerCount::DEFAULT,
            has_finished_game: false,
        }
    }
}

/// The window's size when it is neither maximised nor full screen, in the desktop's own units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WindowSize {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) maximized: bool,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 960, height: 600, maximized: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    System,
    #[serde(alias = "day")]
    Light,
    #[serde(alias = "night")]
    Dark,
}

/// The player's zoom, from 80% to 200% of the size that suits the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Zoom(u8);

impl Zoom {
    pub(crate) const NORMAL: Self = Self(100);
    const STEP: u8 = 10;
    const RANGE: RangeInclusive<u8> = 80..=200;

    pub(crate) const fn percent(self) -> u8 {
        self.0
    }

    pub(crate) fn larger(self) -> Self {
        Self((self.0 + Self::STEP).min(*Self::RANGE.end()))
    }

    pub(crate) fn smaller(self) -> Self {
        Self((self.0 - Self::STEP).max(*Self::RANGE.start()))
    }
}

impl TryFrom<u8> for Zoom {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        if Self::RANGE.contains(&percent) {
            Ok(Self(percent))
        } else {
            Err("the zoom is out of range")
        }
    }
}
