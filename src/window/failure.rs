//! Why there is no window, in words that a player can act on.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use egui::{Context, FullOutput, Plugin};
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

/// How far the window got. The panic hook reads it, so it is kept outside of egui's lock.
#[derive(Clone, Default)]
pub(super) struct Progress {
    has_opengl: Arc<AtomicBool>,
    has_drawn: Arc<AtomicBool>,
}

impl Progress {
    /// Call this when eframe asks for the app, which it does once OpenGL works.
    pub(super) fn follow(&self, ctx: &Context) {
        self.has_opengl.store(true, Ordering::Relaxed);
        ctx.add_plugin(self.clone());
    }
}

impl Plugin for Progress {
    fn debug_name(&self) -> &'static str {
        "Progress"
    }

    fn output_hook(&mut self, _ctx: &Context, _output: &mut FullOutput) {
        self.has_drawn.store(true, Ordering::Relaxed);
    }
}

/// Runs the window, and turns every way in which it can fail into a [`WindowError`].
///
/// Some missing libraries make the windowing stack panic instead of returning an error. So a panic
/// before the first frame is not printed, and becomes one line of advice. A later one is a bug, and
/// is reported as usual. So is any on macOS, where it may abort before it could be explained.
pub(super) fn explain(
    run: impl FnOnce(&Progress) -> Result<(), EventLoopError>,
) -> Result<(), WindowError> {
    let progress = Progress::default();
    let last_panic = Arc::new(Mutex::new(String::new()));
    let usual_hook = Arc::new(panic::take_hook());
    panic::set_hook(Box::new({
        let (has_drawn, last_panic) = (progress.has_drawn.clone(), last_panic.clone());
        let usual_hook = usual_hook.clone();
        move |panic| {
            let message = panic.payload_as_str().unwrap_or_default();
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            *last_panic.lock().unwrap_or_else(PoisonError::into_inner) =
                format!("{message} ({place})");
            if has_drawn.load(Ordering::Relaxed) || cfg!(target_os = "macos") {
                usual_hook(panic);
            }
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run(&progress)));
    panic::set_hook(Box::new(move |panic| usual_hook(panic)));

    let has_opengl = progress.has_opengl.load(Ordering::Relaxed);
    let cause = match outcome {
        Ok(Ok(())) if has_opengl => return Ok(()),
        // eframe ends the event loop without a word when it cannot set OpenGL up.
        Ok(Ok(())) => return Err(WindowError::NoOpenGl),
        Ok(Err(error)) => error.to_string(),
        Err(_) => last_panic.lock().unwrap_or_else(PoisonError::into_inner).clone(),
    };
    Err(match (progress.has_drawn.load(Ordering::Relaxed), has_opengl) {
        (true, _) => WindowError::Lost(cause),
        (false, true) => WindowError::Unknown(cause),
        (false, false) => WindowError::diagnose(&cause),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
