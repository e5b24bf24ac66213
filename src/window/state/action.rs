//! Everything that can change the state, grouped by what it acts on.

use jiff::civil::Date;

use super::form::{Field, Nudge};
use super::view::{Confirmation, SidePage};
use super::zoom::{ZoomLimits, ZoomStep};
use crate::play::{Offer, StartTab};
use crate::profile::{Theme, WindowSize};
use crate::rules::{Lane, Move};
use crate::save::SaveError;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Form(FormAction),
    Game(GameAction),
    View(ViewAction),
    Setting(SettingAction),
    Report(Report),
}

/// On the start screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FormAction {
    ShowTab(StartTab),
    NextTab,
    PreviousTab,
    /// A field's text was changed to this.
    Edit(Field, String),
    Nudge(Field, Nudge),
    /// A message was pasted, to be searched for a code.
    Paste(String),
    /// Paste what is on the clipboard into the code's field.
    RequestPaste,
    /// Start the game that the form describes.
    Start,
    OpenDay(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameAction {
    Play(Move),
    /// A character was typed as an answer.
    Type(char),
    /// A tile was clicked, in any column.
    Tile(usize, Lane),
    Accept(Offer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ViewAction {
    /// Open this page, or close it if it is open.
    TogglePage(SidePage),
    ToggleMenu,
    CloseMenu,
    Ask(Confirmation),
    /// Agree to what the open confirmation asks.
    Confirm,
    /// Close the topmost thing that can be closed.
    Close,
    /// Say again why nothing is being saved.
    ExplainUnsaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SettingAction {
    SwitchLanguage,
    SetTheme(Theme),
    ToggleReducedMotion,
    ToggleLetterKeys,
    ToggleSound,
    SetVolume(u8),
    Zoom(ZoomStep),
}

/// What the desktop or the store has to say.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Report {
    /// The window's size now allows these magnifications.
    ZoomLimits(ZoomLimits),
    /// The window has settled at a size that is to be remembered.
    Resized(WindowSize),
    Preferences(DesktopPreferences),
    /// The local date has changed to this one.
    Date(Date),
    /// An error, or `None` once saving works again.
    Saving(Option<SaveError>),
}

/// What the desktop prefers. It is followed until the player chooses otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct DesktopPreferences {
    pub(crate) dark: Option<bool>,
    pub(crate) reduced_motion: bool,
}

/// What an action needs from the world outside the state.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Focus this field and select its text.
    Focus(Field),
    /// Select this field's text, and leave the focus where it is.
    Select(Field),
    Copy(String),
    Paste,
    /// Play one note, so that a new volume can be heard.
    Chime,
    Muted,
    /// A game has begun.
    Began,
    /// A game has been left for the start screen.
    Left,
    /// Show and sound the step or the retry that has been made.
    Moved,
}
