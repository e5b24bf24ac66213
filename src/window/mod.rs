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
//! | [`input`] | from events to actions; the focus; zoom |
//! | [`widgets`] | buttons, fields and cards, and what a screen is given to draw with |
//! | [`board`] | the gorge, the bridge and the walker |
//! | [`screens`] | one file for each page, dialog and bar |
//! | [`desktop`] | what the game asks of the desktop that it runs on |
//! | [`app`] | the frame loop |
//! | [`failure`] | why there is no window |

mod app;
mod board;
mod desktop;
mod failure;
mod input;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use eframe::NativeOptions;
use egui::ViewportBuilder;
use winit::error::EventLoopError;

use crate::cli::Flags;
use crate::profile::Store;
use crate::text::Language;
use app::App;
use failure::Progress;
pub(crate) use failure::WindowError;
use input::NativeKeys;
use state::System;
use theme::regions::{FIRST_WINDOW, SMALLEST_WINDOW};

/// The name of the desktop entry and of its icon, by which a desktop knows this window.
const APP_ID: &str = "bridge-crossing";

/// Shows the window until the player closes it.
pub(crate) fn open(flags: &Flags, language: Language) -> Result<(), WindowError> {
    failure::explain(|progress| run(flags, language, progress))
}

fn run(flags: &Flags, language: Language, progress: &Progress) -> Result<(), EventLoopError> {
    let event_loop = desktop::event_loop()?;
    let eframe = eframe::create_native(
        desktop::title(flags.language.unwrap_or(language)),
        options(),
        Box::new(|creation| {
            progress.follow(&creation.egui_ctx);
            // The save is opened only now that there is a window: the console must leave it alone.
            let system = System { language, today: || jiff::ZonedDateTime::now().date() };
            let folder = Store::usual_folder();
            Ok(Box::new(App::new(&creation.egui_ctx, flags, system, folder.as_deref())))
        }),
        &event_loop,
    );
    event_loop.run_app(&mut NativeKeys::around(eframe))
}

fn options() -> NativeOptions {
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../assets/bridge-crossing.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(FIRST_WINDOW)
        .with_min_inner_size(SMALLEST_WINDOW);
    // Without a graphics card, dithering is more work for the CPU on every pixel.
    NativeOptions { viewport, dithering: false, ..NativeOptions::default() }
}
