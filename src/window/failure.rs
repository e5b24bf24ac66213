//! Why there is no window, in words that a player can act on.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use egui::Context;
use winit::error::EventLoopError;

use crate::text::{self, Words};

/// Libraries that are loaded at run time: the phrase that an error has when one is missing, its
/// name, and its Debian packages. A phrase that contains another comes first.
const LIBRARIES: [(&str, &str, &str); 4] = [
    ("libxkbcommon-x11", "libxkbcommon-x11", "libxkbcommon-x11-0"),
    ("libxkbcommon", "libxkbcommon", "libxkbcommon0"),
    ("xlib's shared libraries", "Xlib", "libx11-6 libx11-xcb1 libxcursor1 libxi6"),
    ("wayland library", "libwayland", "libwayland-client0 libwayland-egl1"),
];

/// Phrases in an error about OpenGL. Errors hold source paths too, so each has to be distinctive.
const OPENGL: [&str; 4] = ["glutin", "opengl", "egui_glow", "configuration"];

/// Phrases in an error about a display that is not there, or that refuses the connection.
const DISPLAY: [&str; 3] = ["display", "x server", "compositor"];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum WindowError {
    NoDisplay,
    NoLibrary {
        name: &'static str,
        packages: &'static str,
    },
    NoOpenGl,
    /// Anything else before the first frame, in its own words.
    Unknown(String),
    /// The window had already been shown, so a game in the terminal is no substitute.
    Lost(String),
}

impl WindowError {
    /// Reads the message of a failure before the first frame. Panics carry nothing but text, and
    /// winit's errors keep their kinds private, so the text is all there is to go on.
    fn diagnose(cause: &str) -> Self {
        let message = cause.to_lowercase();
        let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
        if let Some(&(_, name, packages)) =
            LIBRARIES.iter().find(|(phrase, ..)| message.contains(phrase))
        {
            Self::NoLibrary { name, packages }
        } else if has_any(&OPENGL) {
            Self::NoOpenGl
        } else if has_any(&DISPLAY) {
            Self::NoDisplay
        } else {
            Self::Unknown(cause.lines().next().unwrap_or_default().to_owned())
        }
    }

    pub(crate) fn advice(&self, words: &Words) -> String {
        match self {
            Self::NoDisplay => words.no_display.to_owned(),
            Self::NoLibrary { name, packages } => (words.no_library)(name, packages),
            Self::NoOpenGl => {
                let remedy = match std::env::consts::OS {
                    "windows" => words.windows_driver,
                    "macos" => words.macos_driver,
                    _ => words.linux_driver,
                };
                format!("{} {remedy}", words.no_opengl)
            }
            Self::Unknown(cause) => (words.no_window)(cause),
            Self::Lost(cause) => text::error(&(words.window_lost)(cause)),
        }
    }
}

/// Whether a frame has been drawn. The panic hook reads it, so it is kept outside of egui's lock.
static HAS_DRAWN: AtomicBool = AtomicBool::new(false);
/// The message of the latest panic, or of the error that made eframe stop.
static CAUSE: Mutex<String> = Mutex::new(String::new());

pub(super) fn watch(ctx: &Context) {
    ctx.on_end_pass("first frame", Arc::new(|_| HAS_DRAWN.store(true, Ordering::Relaxed)));
}

/// When eframe fails under `create_native`, it ends the event loop as if all were well, and only
/// logs why. This logger listens for that line.
struct EframeLog;

impl log::Log for EframeLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("eframe")
    }

    fn log(&self, record: &log::Record<'_>) {
        if let Some(cause) = record.args().to_string().strip_prefix("Exiting because of error: ") {
            cause.clone_into(&mut CAUSE.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }

    fn flush(&self) {}
}

/// Runs the window, and turns every way in which it can fail into a [`WindowError`].
///
/// Some missing libraries make the windowing stack panic instead of returning an error. So a panic
/// before the first frame is not printed, and becomes one line of advice. A later one is a bug, and
/// is reported as usual. So is any on macOS, where it may abort before it could be explained.
pub(super) fn explain(run: impl FnOnce() -> Result<(), EventLoopError>) -> Result<(), WindowError> {
    if log::set_logger(&EframeLog).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let usual_hook = Arc::new(panic::take_hook());
    let later_hook = usual_hook.clone();
    panic::set_hook(Box::new(move |panic| {
        // A panic on another thread does not end the window.
        if thread::current().name() == Some("main") {
            let message = panic.payload_as_str().unwrap_or_default();
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            *CAUSE.lock().unwrap_or_else(PoisonError::into_inner) = format!("{message} ({place})");
        }
        if HAS_DRAWN.load(Ordering::Relaxed) || cfg!(target_os = "macos") {
            usual_hook(panic);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    panic::set_hook(Box::new(move |panic| later_hook(panic)));

    let noted = CAUSE.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let cause = match outcome {
        Ok(Ok(())) if noted.is_empty() => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Ok(Ok(())) | Err(_) => noted,
    };
    let has_drawn = HAS_DRAWN.load(Ordering::Relaxed);
    Err(if has_drawn { WindowError::Lost(cause) } else { WindowError::diagnose(&cause) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_that_eframe_only_logs_is_a_failure() {
        let outcome = explain(|| {
            log::error!(target: "eframe::native::run", "Exiting because of error: no swap");
            Ok(())
        });
        assert_eq!(outcome, Err(WindowError::Unknown("no swap".into())));
    }

    #[test]
    fn real_messages_are_told_apart() {
        let packages = |message| match WindowError::diagnose(message) {
            WindowError::NoLibrary { packages, .. } => packages,
            other => panic!("{other:?}"),
        };
        assert_eq!(packages("Library libxkbcommon.so could not be loaded."), "libxkbcommon0");
        assert_eq!(
            packages("Library libxkbcommon-x11.so could not be loaded."),
            "libxkbcommon-x11-0"
        );
        assert!(packages("Failed to load one of xlib's shared libraries").contains("libxcursor1"));

        for message in ["glutin error: [a7] GLXBadFBConfig", "Found no glutin configs matching"] {
            assert_eq!(WindowError::diagnose(message), WindowError::NoOpenGl);
        }
        for message in [
            "os error at /opengame/winit/mod.rs:788: Failed to open connection to X server",
            "neither WAYLAND_DISPLAY nor WAYLAND_SOCKET nor DISPLAY is set.",
            "Could not find wayland compositor",
        ] {
            assert_eq!(WindowError::diagnose(message), WindowError::NoDisplay);
        }
        assert_eq!(
            WindowError::diagnose("No Room\nat all"),
            WindowError::Unknown("No Room".into())
        );
    }
}
