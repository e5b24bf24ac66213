//! What can be in front of the player: one page, and at most one popup over it.

use jiff::civil::Date;
use strum::VariantArray;

use crate::play::StartTab;
use crate::rules::SharedBridge;
use crate::text::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) page: Page,
    /// While there is a popup, it has the keyboard.
    pub(crate) popup: Option<Popup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Start(StartTab),
    Crossing,
    Result,
    Side(SidePage),
}

/// A page that opens in place of the game, which waits beneath it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SidePage {
    Records,
    Calendar,
    Help,
}

/// The help's tabs, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub(crate) enum HelpTab {
    HowToPlay,
    Modes,
    Marks,
    Keys,
}

impl HelpTab {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// The tab to the right. After the last comes the first.
    pub(super) const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// The tab to the left. Before the first comes the last.
    pub(super) const fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }

    pub(crate) const fn name(self, words: &Words) -> &'static str {
        match self {
            Self::HowToPlay => words.how_to_play,
            Self::Modes => words.modes,
            Self::Marks => words.marks,
            Self::Keys => words.keys,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Popup {
    Menu,
    /// The dialog that asks whether to retry or quit.
    Fall,
    Confirm(Confirmation),
}

/// Something that would lose progress, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Confirmation {
    /// Leave the game in progress for the start screen.
    Abandon,
    /// Leave the game in progress for the bridge of a code.
    OpenCode(SharedBridge),
    /// Leave the game in progress for a day in the calendar.
    OpenDay(Date),
    /// Give up a day's game, which would end a streak of this many days.
    GiveUp {
        streak: usize,
    },
    ResetRecords,
    /// Play on, although another window has the save.
    PlayUnsaved,
}

impl View {
    /// The page, unless a popup has taken the keyboard from it.
    pub(crate) const fn active_page(self) -> Option<Page> {
        if self.popup.is_none() { Some(self.page) } else { None }
    }

    /// Whether a key or a click can step onto a tile now.
    pub(crate) fn takes_steps(self) -> bool {
        self.active_page() == Some(Page::Crossing)
    }

    pub(crate) const fn has_dialog(self) -> bool {
        matches!(self.popup, Some(Popup::Fall | Popup::Confirm(_)))
    }
}
