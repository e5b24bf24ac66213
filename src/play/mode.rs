//! The modes, and what each one decides before a move is made.
//!
//! Every question about a mode is a match with no catch-all arm, here and in `judge.rs`. So after a
//! mode has been added, the compiler lists each one that it still has to answer.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::Relay;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// A random bridge, of a length that the player chose.
    Classic,
    /// A classic game on the bridge of a code.
    Code,
    /// The first game on the bridge of this date.
    Daily(Date),
    /// Another game on a bridge that has been played before.
    Practice {
        /// The bridge's date, if it is a daily bridge.
        date: Option<Date>,
        /// False if the bridge was only ever left unfinished, so that its path was never shown.
        knows_path: bool,
    },
    /// A magpie shows the path before each attempt.
    Magpie,
    /// Several players take turns, with one attempt each.
    Relay(Relay),
}

/// A tab of the start screen, in their order from the left. This type is in the save format.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StartTab {
    #[default]
    Classic,
    Daily,
    Magpie,
    Relay,
    Code,
}

/// The section of the records that a game is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordSection {
    Classic,
    /// The classic records, and also the result of this date.
    Daily(Date),
    Magpie,
    Nowhere,
}

/// What happens to a game that is left after a step has been taken and before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    /// The game is counted as abandoned and cannot be resumed, so the window asks first.
    Abandoned,
    /// The game is kept under this date, and can be resumed.
    KeptForLater(Date),
    /// The game is dropped with no question, since there is nothing to lose.
    Dropped,
}

impl Mode {
    pub(crate) const fn record_section(&self) -> RecordSection {
        match self {
            Self::Classic | Self::Code => RecordSection::Classic,
            Self::Daily(date) => RecordSection::Daily(*date),
            Self::Magpie => RecordSection::Magpie,
            Self::Practice { .. } | Self::Relay(_) => RecordSection::Nowhere,
        }
    }

    pub(crate) const fn leaving(&self) -> Leaving {
        match self {
            Self::Classic | Self::Code | Self::Magpie | Self::Relay(_) => Leaving::Abandoned,
            Self::Daily(date) => Leaving::KeptForLater(*date),
            Self::Practice { .. } => Leaving::Dropped,
        }
    }

    /// The tab that "New game" returns to, and that the window opens on next time.
    pub(crate) const fn tab(&self) -> StartTab {
        match self {
            Self::Classic | Self::Code | Self::Practice { date: None, .. } => StartTab::Classic,
            Self::Daily(_) | Self::Practice { date: Some(_), .. } => StartTab::Daily,
            Self::Magpie => StartTab::Magpie,
            Self::Relay(_) => StartTab::Relay,
        }
    }

    /// Whether the classic tab offers this game's length next time.
    pub(crate) const fn sets_last_length(&self) -> bool {
        match self {
            Self::Classic => true,
            Self::Code | Self::Daily(_) | Self::Practice { .. } | Self::Magpie | Self::Relay(_) => {
                false
            }
        }
    }

    /// The date whose bridge this game is on, as its first game or as practice.
    pub(crate) const fn date(&self) -> Option<Date> {
        match *self {
            Self::Daily(date) => Some(date),
            Self::Practice { date, .. } => date,
            Self::Classic | Self::Code | Self::Magpie | Self::Relay(_) => None,
        }
    }

    /// Whether entering a bridge's code can lead to a game like this one.
    pub(super) const fn can_start_from_code(&self) -> bool {
        match self {
            Self::Classic | Self::Code | Self::Daily(_) | Self::Practice { .. } => true,
            Self::Magpie | Self::Relay(_) => false,
        }
    }

    /// The mode of the next game on a new random bridge. A relay keeps its players, in a new order.
    pub(crate) fn for_new_bridge(&self) -> Self {
        match self {
            Self::Classic | Self::Code | Self::Daily(_) | Self::Practice { .. } => Self::Classic,
            Self::Magpie => Self::Magpie,
            Self::Relay(relay) => Self::Relay(Relay::shuffled(relay.players(), &mut rand::rng())),
        }
    }

    /// The mode of the next game on the same bridge, after a result has shown its path.
    pub(crate) const fn for_practice(&self) -> Self {
        Self::Practice { date: self.date(), knows_path: true }
    }
}

impl StartTab {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;
}
