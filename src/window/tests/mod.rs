//! Journeys through the real app, with no display. The bridge is `UDD`, repeated as needed.

mod access;
mod feel;
mod journeys;
mod layout;
mod player;
mod records;
mod relay;
mod saving;
mod sharing;
