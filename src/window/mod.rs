//! The egui front end.
//!
//! Data flows one way. [`input`] turns keys into [`action::Action`]s and [`screens`] turn clicks
//! into them; [`state::State::apply`] is the one function that changes anything; drawing only reads
//! the state. [`app`] runs that loop once per frame.

mod action;
mod app;
mod board;
mod failure;
mod focus;
mod form;
mod input;
mod layout;
mod scene;
mod screens;
mod state;
mod status;
mod summary;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;
mod zoom;

use std::panic::{self, AssertUnwindSafe};

use eframe::NativeOptions;
use egui::{Context, ViewportBuilder};

use crate::cli::Flags;
use crate::profile::Store;
use crate::text::Language;
use app::App;
pub(crate) use failure::Failure;
use state::System;

/// The name of the desktop entry and of its icon, by which a desktop knows this window.
const APP_ID: &str = "bridge-crossing";

/// Shows the window until the player closes it.
pub(crate) fn open(flags: &Flags, language: Language) -> Result<(), Failure> {
    let mut context: Option<Context> = None;

    // Some missing libraries make the windowing stack panic instead of returning an error. So any
    // panic is caught, and its message becomes one line of explanation instead of a crash report.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native(
            title(flags.language.unwrap_or(language)),
            options(),
            Box::new(|creation| {
                let context = context.insert(creation.egui_ctx.clone());
                // Only now that there is a window: the console game must leave the save alone.
                let system = System { language, today: || jiff::ZonedDateTime::now().date() };
                Ok(Box::new(App::new(context, flags, system, Store::usual_folder().as_deref())))
            }),
        )
    }));
    panic::set_hook(usual_hook);

    let cause = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(payload) => failure::panic_message(&*payload),
    };
    let was_shown = context.is_some_and(|context| context.cumulative_frame_nr() > 0);
    Err(if was_shown { Failure::Lost(cause) } else { Failure::diagnose(&cause) })
}

/// The name in the title bar. On Wayland winit may draw that bar itself, in one system font with
/// no fallback, where Hangul comes out as boxes.
fn title(language: Language) -> &'static str {
    let on_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    if on_wayland { Language::English } else { language }.words().title
}

fn options() -> NativeOptions {
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../assets/bridge-crossing.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(layout::FIRST_WINDOW)
        .with_min_inner_size(layout::SMALLEST_WINDOW);
    // Every fill is flat, so dithering would only be more work per pixel.
    NativeOptions { viewport, dithering: false, ..NativeOptions::default() }
}
