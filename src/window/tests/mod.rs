//! Journeys through the real app, with no display. Unless a test says otherwise, the system is in
//! English, today is 25 December 2026, and the safe path is `UDD`, repeated as needed.
//!
//! Moves are letters: `U` for up, `D` for down, `R` to retry and `Q` to quit.

mod access;
mod calendar;
mod chart;
mod choices;
mod codes;
mod contrast;
mod copies;
mod daily;
mod desktop;
mod feel;
mod giving_up;
mod help;
mod journeys;
mod keyboard;
mod languages;
mod layout;
mod magpie;
mod mornings;
mod paint;
mod player;
mod pointer;
mod promises;
mod records;
mod relay;
mod renderer;
mod result;
mod saving;
mod shared_days;
mod sharing;
mod showing;
mod snapshots;
mod sound;
mod start;
mod suspense;
mod tabs;
mod timing;
mod wiring;
