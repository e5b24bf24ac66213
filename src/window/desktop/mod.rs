//! What the game asks of the desktop that it runs on.

mod command;
pub(super) mod failure;
mod preferences;
mod screen_reader;
mod size;
#[cfg(windows)]
mod work_area;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::LazyLock;

use eframe::{CreationContext, NativeOptions};
use egui::{IconData, ViewportBuilder, vec2};

use super::theme::regions::SMALLEST_WINDOW;
use crate::profile::WindowSize;
use crate::text::Language;
pub(super) use command::WindowCommand;
pub(super) use preferences::PreferenceWatcher;
pub(super) use screen_reader::Announcer;
pub(super) use size::{SizeWatcher, zoom_limits};

/// The name of the desktop entry and of its icon, by which a desktop knows this window.
const APP_ID: &str = "bridge-crossing";

static ON_WAYLAND: LazyLock<bool> = LazyLock::new(wayland_is_available);

/// The window to ask eframe for.
pub(super) fn options(size: WindowSize) -> NativeOptions {
    NativeOptions {
        viewport: viewport(size),
        // Without a graphics card, dithering is more work for the CPU on every pixel.
        dithering: false,
        // winit believes a stale `WAYLAND_DISPLAY`, and never falls back to X11 by itself.
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(|builder| {
            if !*ON_WAYLAND && std::env::var_os("DISPLAY").is_some() {
                winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
            }
        })),
        ..NativeOptions::default()
    }
}

fn viewport(size: WindowSize) -> ViewportBuilder {
    // In a macOS app, an empty icon keeps eframe from replacing the app's own sharper one.
    let program = std::env::current_exe().unwrap_or_default();
    let icon = if program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS")) {
        IconData::default()
    } else {
        eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/bridge-crossing.png"))
            .unwrap_or_default()
    };
    ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(icon)
        .with_inner_size(vec2(size.width as f32, size.height as f32).max(SMALLEST_WINDOW))
        .with_maximized(size.maximized)
        .with_min_inner_size(SMALLEST_WINDOW)
        // Wayland tells eframe a scale of 125% as 200%, so it would take the screen for a small one.
        // There the compositor keeps the window within the screen.
        .with_clamp_size_to_monitor_size(!*ON_WAYLAND)
}

/// What each platform's window needs once it exists, and before it is shown.
#[cfg_attr(target_os = "macos", expect(unused_variables, reason = "it needs nothing"))]
pub(super) fn prepare(creation: &CreationContext<'_>) {
    let Some(window) = creation.winit_window() else { return };
    #[cfg(target_os = "linux")]
    if let Some(x11) = x11::X11Window::adopt(window) {
        creation.egui_ctx.add_plugin(x11);
    }
    #[cfg(windows)]
    if !window.is_maximized() {
        work_area::fit(window);
    }
}

/// The name in the title bar. On Wayland winit may draw that bar itself, in one system font with
/// no fallback, where Hangul comes out as boxes.
pub(super) fn title(language: Language) -> &'static str {
    if *ON_WAYLAND { Language::English } else { language }.words().title
}

#[cfg(target_os = "linux")]
fn wayland_is_available() -> bool {
    use std::env::var_os;
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    let folder = PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    var_os("WAYLAND_SOCKET").is_some_and(|number| !number.is_empty())
        || var_os("WAYLAND_DISPLAY")
            .is_some_and(|name| UnixStream::connect(folder.join(name)).is_ok())
}

#[cfg(not(target_os = "linux"))]
const fn wayland_is_available() -> bool {
    false
}
