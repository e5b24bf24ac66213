//! What the game asks of the desktop that it runs on.

mod preferences;
mod size;

use std::sync::LazyLock;

use eframe::UserEvent;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use crate::text::Language;
pub(super) use preferences::PreferenceWatcher;
pub(super) use size::{SizeWatcher, room};

static ON_WAYLAND: LazyLock<bool> = LazyLock::new(wayland_answers);

pub(super) fn event_loop() -> Result<EventLoop<UserEvent>, EventLoopError> {
    let mut builder = EventLoop::with_user_event();
    // winit believes a stale `WAYLAND_DISPLAY`, and never falls back to X11 by itself.
    #[cfg(target_os = "linux")]
    if !*ON_WAYLAND && std::env::var_os("DISPLAY").is_some() {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    builder.build()
}

/// The name in the title bar. On Wayland winit may draw that bar itself, in one system font with
/// no fallback, where Hangul comes out as boxes.
pub(super) fn title(language: Language) -> &'static str {
    if *ON_WAYLAND { Language::English } else { language }.words().title
}

#[cfg(target_os = "linux")]
fn wayland_answers() -> bool {
    use std::env::var_os;
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    let folder = PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    var_os("WAYLAND_SOCKET").is_some_and(|number| !number.is_empty())
        || var_os("WAYLAND_DISPLAY")
            .is_some_and(|name| UnixStream::connect(folder.join(name)).is_ok())
}

#[cfg(not(target_os = "linux"))]
const fn wayland_answers() -> bool {
    false
}
