//! Why there is no window, in words that a player can act on.

use std::any::Any;

use crate::text::{self, Words};

/// Libraries that are loaded at run time: how an error tells of each, its name, and the Debian
/// packages that hold it. A sign that contains another comes first.
const LIBRARIES: [(&str, &str, &str); 4] = [
    ("libxkbcommon-x11", "libxkbcommon-x11", "libxkbcommon-x11-0"),
    ("libxkbcommon", "libxkbcommon", "libxkbcommon0"),
    ("xlib's shared libraries", "Xlib", "libx11-6 libx11-xcb1 libxcursor1 libxi6"),
    ("wayland library", "libwayland", "libwayland-client0 libwayland-egl1"),
];

/// How an error tells of OpenGL. Errors hold source paths too, so a sign has to be distinctive.
const OPENGL: [&str; 4] = ["glutin", "opengl", "egui_glow", "configuration"];

/// How an error tells of a display that is not there, or that refuses the connection.
const DISPLAY: [&str; 3] = ["display", "x server", "compositor"];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Failure {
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

impl Failure {
    /// Reads the message of a failure before the first frame. Panics carry nothing but text, and
    /// winit's errors keep their kinds private, so the text is all there is to go on.
    pub(super) fn diagnose(cause: &str) -> Self {
        let message = cause.to_lowercase();
        let has_any = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
        if let Some(&(_, name, packages)) = LIBRARIES.iter().find(|it| message.contains(it.0)) {
            Self::NoLibrary { name, packages }
        } else if has_any(&OPENGL) {
            Self::NoOpenGl
        } else if has_any(&DISPLAY) {
            Self::NoDisplay
        } else {
            Self::Unknown(cause.lines().next().unwrap_or_default().to_owned())
        }
    }

    pub(crate) fn explain(&self, words: &Words) -> String {
        match self {
            Self::NoDisplay => words.no_display.to_owned(),
            Self::NoLibrary { name, packages } => (words.no_library)(name, packages),
            Self::NoOpenGl => words.no_opengl.to_owned(),
            Self::Unknown(cause) => (words.no_window)(cause),
            Self::Lost(cause) => text::error(&(words.window_lost)(cause)),
        }
    }
}

pub(super) fn panic_message(payload: &(dyn Any + Send)) -> String {
    let literal = payload.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_messages_are_told_apart() {
        let packages = |message| match Failure::diagnose(message) {
            Failure::NoLibrary { packages, .. } => packages,
            other => panic!("{other:?}"),
        };
        assert_eq!(packages("Library libxkbcommon.so could not be loaded."), "libxkbcommon0");
        assert_eq!(
            packages("Library libxkbcommon-x11.so could not be loaded."),
            "libxkbcommon-x11-0"
        );
        assert!(packages("Failed to load one of xlib's shared libraries").contains("libxcursor1"));

        for message in ["glutin error: [a7] GLXBadFBConfig", "Found no glutin configs matching"] {
            assert_eq!(Failure::diagnose(message), Failure::NoOpenGl);
        }
        for message in [
            "os error at /opengame/winit/mod.rs:788: Failed to open connection to X server",
            "neither WAYLAND_DISPLAY nor WAYLAND_SOCKET nor DISPLAY is set.",
            "Could not find wayland compositor",
        ] {
            assert_eq!(Failure::diagnose(message), Failure::NoDisplay);
        }
        assert_eq!(Failure::diagnose("No Room\nat all"), Failure::Unknown("No Room".into()));
    }
}
