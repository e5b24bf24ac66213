//! What can be in front of the player: one page, and at most one popup over it.

use jiff::civil::Date;
use strum::VariantArray;

use crate::play::StartTab;
use crate::rules::SharedBridge;
use crate::save::SaveError;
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

    pub(crate) const fn name(self, words: &Words) -> &'static str {
        match self {
            Self::HowToPlay => words.how_to_play,
            Self::Modes => words.modes,
            Self::Marks => words.marks,
            Self::Keys => words.keys,
        }
    }
}

/// One of a row of tabs, which Ctrl+Tab goes round.
pub(super) trait Tab: VariantArray + Copy + PartialEq {
    /// The tab to the right. After the last comes the first.
    fn next(self) -> Self {
        self.to_the_right(1)
    }

    /// The tab to the left. Before the first comes the last.
    fn previous(self) -> Self {
        self.to_the_right(Self::VARIANTS.len() - 1)
    }

    fn to_the_right(self, steps: usize) -> Self {
        let tabs = Self::VARIANTS;
        let place = tabs.iter().take_while(|tab| **tab != self).count();
        tabs[(place + steps) % tabs.len()]
    }
}

impl Tab for StartTab {}
impl Tab for HelpTab {}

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
    /// Give up the game of this date.
    GiveUp(Date),
    ResetRecords,
    /// Play on, although another window has the save.
    PlayUnsaved,
    /// Close the window, although a finished game could not be saved, for this cause.
    CloseUnsaved(SaveError),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tabs_follow_one_another_in_a_ring() {
        let next_tabs = StartTab::ALL.iter().cycle().skip(1);
        for (&tab, &next) in StartTab::ALL.iter().zip(next_tabs) {
            assert_eq!((tab.next(), next.previous()), (next, tab));
        }
    }
}
