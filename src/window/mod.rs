//! The egui front end.
//!
//! Data flows one way. [`input`] turns keys into actions and [`screens`] turn clicks into them;
//! [`state::State::apply`] is the one function that changes anything; drawing only reads the state.
//! Each module uses only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | [`state`] | what is shown, and the actions that change it; it knows nothing of egui |
//! | [`theme`] | colours, fonts, sizes and regions |
//! | [`input`] | from keys to actions; the focus |
//! | [`widgets`] | buttons, fields and cards; they know nothing of the state |
//! | [`board`] | the gorge, the bridge and the walker |
//! | [`screens`] | one file for each page, dialog and bar |
//! | [`sound`] | the notes, and one small player for each platform |
//! | [`stage`] | when each animation and sound plays |
//! | [`screen_reader`] | telling a screen reader each status |
//! | [`desktop`] | what the game asks of the desktop that it runs on |
//! | [`app`] | the frame loop |
//! | [`failure`] | why there is no window |

mod app;
mod board;
mod desktop;
mod failure;
mod input;
mod screen_reader;
mod screens;
mod sound;
mod stage;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use eframe::NativeOptions;
use winit::error::EventLoopError;

use crate::cli::Flags;
use crate::save;
use crate::text::Language;
use app::{App, Machine};
use desktop::PreferenceWatcher;
pub(crate) use failure::WindowError;
use input::NativeKeys;
use state::System;

/// Shows the window until the player closes it.
pub(crate) fn open(flags: &Flags, language: Language) -> Result<(), WindowError> {
    failure::explain(|| run(flags, language))
}

fn run(flags: &Flags, language: Language) -> Result<(), EventLoopError> {
    let event_loop = desktop::event_loop()?;
    let watcher = PreferenceWatcher::start();
    let machine = Machine {
        system: System { language, today: || jiff::ZonedDateTime::now().date() },
        data_folder: save::usual_folder(),
        speaker: Box::new(sound::speaker()),
        preferences: Box::new(move |ctx| watcher.latest(ctx)),
    };
    // The save is only read until there is a window, since the console must leave it alone.
    let settings = machine.data_folder.as_deref().and_then(save::peek_settings).unwrap_or_default();
    let eframe = eframe::create_native(
        desktop::title(flags.language.or(settings.language).unwrap_or(language)),
        // Without a graphics card, dithering is more work for the CPU on every pixel.
        NativeOptions {
            viewport: desktop::viewport(settings.window),
            dithering: false,
            ..NativeOptions::default()
        },
        Box::new(|creation| {
            failure::watch(&creation.egui_ctx);
            desktop::prepare(creation);
            Ok(Box::new(App::new(&creation.egui_ctx, flags, machine)))
        }),
        &event_loop,
    );
    event_loop.run_app(&mut NativeKeys::around(eframe))
}
