//! Why there is no window, in words that a player can act on.

use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use egui::Context;

use crate::text::{self, Words};

/// A Linux library that the window loads at run time, and that may therefore be missing.
struct Library {
    /// The phrase, in lower case, that an error message contains when this library is missing.
    error_phrase: &'static str,
    name: &'static str,
    /// The Debian packages that provide the library.
    packages: &'static str,
}

/// The first library whose phrase matches is reported, so a phrase that contains another must come
/// before it.
const LIBRARIES: [Library; 4] = [
    Library {
        error_phrase: "libxkbcommon-x11",
        name: "libxkbcommon-x11",
        packages: "libxkbcommon-x11-0",
    },
    Library { error_phrase: "libxkbcommon", name: "libxkbcommon", packages: "libxkbcommon0" },
    Library {
        error_phrase: "xlib's shared libraries",
        name: "Xlib",
        packages: "libx11-6 libx11-xcb1 libxcursor1 libxi6",
    },
    Library {
        error_phrase: "wayland library",
        name: "libwayland",
        packages: "libwayland-client0 libwayland-egl1",
    },
];

/// Why the window could not be opened, or could not be kept open.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum WindowError {
    NoDisplay,
    NoLibrary {
        name: &'static str,
        packages: &'static str,
    },
    NoOpenGl,
    /// Any other failure before the first frame, with the first line of its message.
    Unknown(String),
    /// A failure after the window had been shown. A game in the terminal is no substitute then.
    Lost(String),
}

impl WindowError {
    /// Describes a failure. `error` is eframe's error, or `None` after a panic, and `message` is
    /// the text of either.
    fn new(error: Option<&eframe::Error>, message: String) -> Self {
        if HAS_DRAWN.load(Ordering::Relaxed) {
            Self::Lost(message)
        } else {
            Self::diagnose(error, &message)
        }
    }

    /// Works out why the first frame was never drawn.
    fn diagnose(error: Option<&eframe::Error>, message: &str) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};

        // No type of error stands for a missing library, so only the message can show one.
        let lower_case = message.to_lowercase();
        for library in LIBRARIES {
            if lower_case.contains(library.error_phrase) {
                return Self::NoLibrary { name: library.name, packages: library.packages };
            }
        }
        match error {
            Some(WinitEventLoop(_)) => Self::NoDisplay,
            Some(Glutin(_) | NoGlutinConfigs(..) | OpenGL(_)) => Self::NoOpenGl,
            // eframe panics when glutin, which sets up OpenGL, finds no usable configuration.
            None if lower_case.contains("glutin") => Self::NoOpenGl,
            _ => {
                let first_line = message.lines().next().unwrap_or_default();
                Self::Unknown(first_line.to_owned())
            }
        }
    }

    /// The message that tells the player what went wrong, and what they can do about it.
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

/// Says that OpenGL is missing, and how to get it on this operating system.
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
/// The message of the main thread's latest panic.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Has egui record that a frame has been drawn. [`run_and_diagnose`] needs that to tell a window
/// that never opened from one that was lost.
pub(crate) fn watch_for_first_frame(ctx: &Context) {
    ctx.on_end_pass("first frame", Arc::new(|_| HAS_DRAWN.store(true, Ordering::Relaxed)));
}

/// Runs the window, and turns every way in which it can fail into a [`WindowError`].
///
/// Some missing libraries make the windowing stack panic instead of returning an error. So a panic
/// before the first frame is not printed, and becomes one line of advice. A later panic is a bug,
/// and is printed as usual. On macOS every panic is printed, because it may abort the process
/// before any advice could be given.
pub(crate) fn run_and_diagnose(run: impl FnOnce() -> eframe::Result) -> Result<(), WindowError> {
    match catch_panic(run) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) => Err(WindowError::new(Some(&error), error.to_string())),
        Err(panic_message) => Err(WindowError::new(None, panic_message)),
    }
}

/// Calls `run`, and returns its result, or the message of the panic that ended it. Meanwhile it
/// replaces the panic hook with one that prints nothing before the first frame, except on macOS.
fn catch_panic(run: impl FnOnce() -> eframe::Result) -> Result<eframe::Result, String> {
    let original_hook = Arc::new(panic::take_hook());
    let hook_to_restore = Arc::clone(&original_hook);
    panic::set_hook(Box::new(move |panic| {
        record_panic(panic);
        if HAS_DRAWN.load(Ordering::Relaxed) || cfg!(target_os = "macos") {
            original_hook(panic);
        }
    }));

    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    panic::set_hook(Box::new(move |panic| hook_to_restore(panic)));
    outcome.map_err(|_| last_panic().clone())
}

fn record_panic(panic: &PanicHookInfo<'_>) {
    // A panic on another thread does not end the window.
    if thread::current().name() == Some("main") {
        let message = panic.payload_as_str().unwrap_or_default();
        let location = panic.location().map(ToString::to_string).unwrap_or_default();
        *last_panic() = format!("{message} ({location})");
    }
}

fn last_panic() -> MutexGuard<'static, String> {
    LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_gets_its_own_way_to_opengl() {
        for (system, remedy) in
            [("windows", ".exe"), ("macos", "update macOS"), ("linux", "libgl1")]
        {
            let advice = opengl_advice(text::Language::English.words(), system);
            assert!(advice.contains(remedy), "{system}");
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
