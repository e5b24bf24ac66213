//! Drives the app as a player would, and reads it as a screen reader would.
//!
//! Each file gives [`Player`] the methods for one job. A method that gives input waits until the
//! window is still, unless its name says that it freezes the clock.

mod actions;
mod days;
mod fitting;
mod hearing;
mod input;
mod opening;
mod pictures;
mod reading;

use egui_kittest::Harness;
use tempfile::TempDir;

use crate::window::app::App;
pub(super) use actions::safe_path;
pub(super) use days::{CHRISTMAS, CHRISTMAS_PATH, Day, december, path_on};
pub(super) use hearing::{HEARD, forget_sounds, heard, heard_cues};
pub(super) use input::{CTRL, Input, key_down, key_event, key_up, mouse_down, mouse_up};
pub(super) use opening::{
    DESKTOP, FIRST_WEEKDAY, OPENS_WITH_FOCUS, OPENS_WITH_SIZE, TIME, TODAY, USUAL_WINDOW,
    in_both_languages,
};
pub(super) use reading::name;

/// Someone at an open window. Dropping the player closes it.
pub(super) struct Player {
    pub(super) harness: Harness<'static, App>,
    /// A data folder that no other player uses. It must outlive the app.
    _folder: Option<TempDir>,
    /// The window that holds the data folder's lock, if this is a second one.
    _first_window: Option<Box<Self>>,
}
