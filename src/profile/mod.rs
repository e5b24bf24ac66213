//! What belongs to the player.

mod settings;

pub(crate) use settings::{Settings, Theme, Zoom};
