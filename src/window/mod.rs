//! The egui front end.
//!
//! Each module uses only those above it in this table. `docs/development.md` has a glossary, and
//! follows one key through them all.
//!
//! | Module | Job |
//! |---|---|
//! | [`state`] | what is true, and the actions that change it; it knows nothing of egui |
//! | [`theme`] | colours, fonts, sizes and regions |
//! | [`widgets`] | buttons, fields and cards; they know nothing of the state |
//! | [`board`] | the gorge, the bridge and the walker |
//! | [`sound`] | the notes, and one small player for each platform |
//! | [`stage`] | what is shown and sounded at this instant |
//! | [`desktop`] | the window's size, preferences, the screen reader, and why there is no window |
//! | [`input`] | from keys to actions; the focus |
//! | [`screens`] | a file or a folder for each page, dialog and bar |
//! | [`app`] | the frame loop |

mod app;
mod board;
mod desktop;
mod input;
mod screens;
mod sound;
mod stage;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::{panic, thread};

use crate::cli::Flags;
use crate::save;
use crate::text::Language;
use app::{App, Environment, local_time};
pub(crate) use desktop::failure::WindowError;
use desktop::{PreferenceWatcher, failure};

/// Shows the window until the player closes it.
pub(crate) fn open(flags: &Flags, system_language: Language) -> Result<(), WindowError> {
    failure::run_and_diagnose(|| run(flags, system_language))
}

fn run(flags: &Flags, system_language: Language) -> eframe::Result {
    // A Linux desktop is slow to tell its preferences, so it is asked before the window is made.
    let early_watcher = cfg!(target_os = "linux").then(PreferenceWatcher::start);
    // Until there is a window, the save is only read: if none opens, the console game takes over,
    // and that must leave the save alone.
    //
    // Years of days take a while to decode, so that is done while the window is being made. Only
    // the settings are needed sooner, for the window's size and title.
    let reader = thread::spawn(|| save::load(save::usual_folder().as_deref(), local_time().date()));
    let settings = save::usual_folder().and_then(|folder| save::peek_settings(&folder));
    let settings = settings.unwrap_or_default();
    let language = flags.language.or(settings.language).unwrap_or(system_language);
    eframe::run_native(
        desktop::title(language),
        desktop::options(settings.window),
        Box::new(|creation| {
            failure::watch_for_first_frame(&creation.egui_ctx);
            desktop::prepare(creation);
            let watcher = early_watcher.unwrap_or_else(PreferenceWatcher::start);
            let preferences = Box::new(move |ctx: &egui::Context| watcher.latest(ctx));
            let loaded = reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            let environment = Environment::real(system_language, loaded, preferences);
            Ok(Box::new(App::new(&creation.egui_ctx, flags, environment)))
        }),
    )
}
