//! Everything that can change the state, grouped by what it acts on.

use jiff::civil::Date;

use super::calendar::CalendarStep;
use super::form::{Field, Nudge};
use super::view::{Confirmation, HelpTab, SidePage};
use super::zoom::{ZoomLimits, ZoomStep};
use crate::play::{Offer, StartTab};
use crate::profile::{Theme, WindowSize};
use crate::rules::{Lane, Move};
use crate::save::SaveReport;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Form(FormAction),
    Game(GameAction),
    View(ViewAction),
    Setting(SettingAction),
    Report(Report),
}

/// Something that is done on the start screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FormAction {
    ShowTab(StartTab),
    /// A field's text was changed to this.
    Edit(Field, String),
    Nudge(Field, Nudge),
    /// A message was pasted, to be searched for a code.
    Paste(String),
    /// Paste what is on the clipboard into the code's field.
    RequestPaste,
    /// Start the game that the form describes.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameAction {
    Play(Move),
    /// A character was typed as an answer.
    Type(char),
    /// The tile in this column and lane was clicked. It need not be in the next column.
    ClickTile(usize, Lane),
    /// One of a result's buttons was pressed. "New game" is also offered during a game.
    Accept(Offer),
    /// Start or continue a day's game, or open its result.
    OpenDay(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ViewAction {
    /// Open this page, or close it if it is open.
    TogglePage(SidePage),
    /// Go to a neighbouring tab, of the help if it is open, and otherwise of the start screen.
    NextTab,
    PreviousTab,
    ShowHelpTab(HelpTab),
    /// Move the calendar's selected day, and the focus with it.
    SelectDay(CalendarStep),
    /// Turn the calendar to another month, and leave the focus on the button that did so.
    TurnMonth(CalendarStep),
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

/// News from the desktop, the clock, the stage or the store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Report {
    /// The window's size now allows these magnifications.
    ZoomLimits(ZoomLimits),
    /// The window has settled at a size that is to be remembered.
    Resized(WindowSize),
    Preferences(DesktopPreferences),
    /// The local date has changed to this one.
    Date(Date),
    /// The magpie has landed on the last tile of the path.
    PathShown,
    Save(SaveReport),
}

/// What the desktop prefers. It is followed until the player chooses otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct DesktopPreferences {
    pub(crate) dark: Option<bool>,
    pub(crate) reduced_motion: bool,
}

/// What the app has to do after an action, because the state cannot do it by itself.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Focus this field and select its text.
    FocusField(Field),
    /// Select this field's text, and leave the focus where it is.
    SelectText(Field),
    /// Focus this day's button in the calendar.
    FocusDay(Date),
    /// Put this text on the clipboard.
    Copy(String),
    /// Paste the clipboard into the code's field.
    Paste,
    /// Play one note, so that a new volume can be heard.
    PlayTestNote,
    StopSound,
    /// A game has been started or resumed, or a day's result has been opened.
    GameOpened,
    /// A game has been left for the start screen.
    GameLeft,
    /// A step or a retry has been made, and is to be shown and sounded.
    MoveMade,
    /// A step came before the magpie had shown the whole path, so the showing starts again.
    StepTooSoon,
    /// The records have been emptied, and no copy of the save may bring them back.
    RecordsReset,
    /// The player has agreed to close the window, whatever that loses.
    CloseWindow,
}
