//! Why there is no window, in words that a player can act on.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use egui::Context;

use crate::text::{self, Words};

/// Libraries that are loaded at run time: the phrase that an error has when one is missing, its
/// name, and its Debian packages. A phrase that contains another comes first.
const LIBRARIES: [(&str, &str, &str); 4] = [
    ("libxkbcommon-x11", "libxkbcommon-x11", "libxkbcommon-x11-0"),
    ("libxkbcommon", "libxkbcommon", "libxkbcommon0"),
    ("xlib's shared libraries", "Xlib", "libx11-6 libx11-xcb1 libxcursor1 libxi6"),
    ("wayland library", "libwayland", "libwayland-client0 libwayland-egl1"),
];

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
    /// Why there was no first frame. `error` is eframe's, or `None` after a panic. Neither a panic
    /// nor winit has a type for a missing library, so that much is read from the `cause`.
    fn diagnose(error: Option<&eframe::Error>, cause: &str) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
        let message = cause.to_lowercase();
        let library = LIBRARIES.into_iter().find(|(phrase, ..)| message.contains(phrase));
        match (library, error) {
            (Some((_, name, packages)), _) => Self::NoLibrary { name, packages },
            (None, Some(WinitEventLoop(_))) => Self::NoDisplay,
            (None, Some(Glutin(_) | NoGlutinConfigs(..) | OpenGL(_))) => Self::NoOpenGl,
            (None, None) if message.contains("glutin") => Self::NoOpenGl, // no usable configuration
            (None, _) => Self::Unknown(cause.lines().next().unwrap_or_default().to_owned()),
        }
    }

    pub(crate) fn advice(&self, words: &Words) -> String {
        match self {
            Self::NoDisplay => words.no_display.to_owned(),
            Self::NoLibrary { name, packages } => (words.no_library)(name, packages),
            Self::NoOpenGl => opengl_advice(words, std::env::consts::OS),
            Self::Unknown(cause) => (words.no_window)(cause),
            Self::Lost(cause) => text::error(&(words.window_lost)(cause)),
        }
    }
}

fn opengl_advice(words: &Words, system: &str) -> String {
    let remedy = match system {
        "windows" => words.windows_driver,
        "macos" => words.macos_driver,
        _ => words.linux_driver,
    };
    format!("{} {remedy}", words.no_opengl)
}

/// Whether a frame has been drawn. The panic hook reads it, so it is kept outside of egui's lock.
static HAS_DRAWN: AtomicBool = AtomicBool::new(false);
/// The message of the latest panic.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub(crate) fn watch(ctx: &Context) {
    ctx.on_end_pass("first frame", Arc::new(|_| HAS_DRAWN.store(true, Ordering::Relaxed)));
}

/// Runs the window, and turns every way in which it can fail into a [`WindowError`].
///
/// Some missing libraries make the windowing stack panic instead of returning an error. So a panic
/// before the first frame is not printed, and becomes one line of advice. A later one is a bug, and
/// is reported as usual. So is any on macOS, where it may abort before it could be explained.
pub(crate) fn explain(run: impl FnOnce() -> eframe::Result) -> Result<(), WindowError> {
    let usual_hook = Arc::new(panic::take_hook());
    let later_hook = usual_hook.clone();
    panic::set_hook(Box::new(move |panic| {
        // A panic on another thread does not end the window.
        if thread::current().name() == Some("main") {
            let message = panic.payload_as_str().unwrap_or_default();
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) =
                format!("{message} ({place})");
        }
        if HAS_DRAWN.load(Ordering::Relaxed) || cfg!(target_os = "macos") {
            usual_hook(panic);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    panic::set_hook(Box::new(move |panic| later_hook(panic)));

    let (cause, error) = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => (error.to_string(), Some(error)),
        Err(_) => (LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone(), None),
    };
    if HAS_DRAWN.load(Ordering::Relaxed) {
        return Err(WindowError::Lost(cause));
    }
    Err(WindowError::diagnose(error.as_ref(), &cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_gets_its_own_way_to_opengl() {
        for (system, remedy) in
            [("windows", ".exe"), ("macos", "update macOS"), ("linux", "libgl1")]
        {
            assert!(
                opengl_advice(text::Language::English.words(), system).contains(remedy),
                "{system}"
            );
        }
    }

    #[test]
    fn real_panics_are_told_apart() {
        let diagnose = |message| WindowError::diagnose(None, message);
        for (message, name, packages) in [
            ("Library libxkbcommon.so could not be loaded.", "libxkbcommon", "libxkbcommon0"),
            (
                "Library libxkbcommon-x11.so could not be loaded.",
                "libxkbcommon-x11",
                "libxkbcommon-x11-0",
            ),
        ] {
            assert_eq!(diagnose(message), WindowError::NoLibrary { name, packages });
        }
        let no_configuration = "failed to find a matching configuration for creating glutin config";
        assert_eq!(diagnose(no_configuration), WindowError::NoOpenGl);
        assert_eq!(diagnose("No Room\nat all"), WindowError::Unknown("No Room".into()));
    }
}
