//! Journeys through the real app, with no display. The bridge is `UDD`, repeated as needed.

mod access;
mod calendar;
mod contrast;
mod daily;
mod feel;
mod journeys;
mod layout;
mod magpie;
mod paint;
mod player;
mod records;
mod relay;
mod renderer;
mod saving;
mod settings;
mod sharing;
mod snapshots;
mod start;
mod suspense;
mod tabs;
