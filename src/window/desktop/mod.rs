//! The game's dealings with the desktop that it runs on. This file sets up the native window.

mod attention;
mod command;
pub(super) mod failure;
mod preferences;
mod screen_reader;
mod size;
mod week;
#[cfg(windows)]
mod work_area;
#[cfg(target_os = "linux")]
mod x11;
mod zoom;

use std::sync::LazyLock;

use eframe::{CreationContext, NativeOptions};
use egui::{IconData, ViewportBuilder, vec2};

use super::theme::regions::SMALLEST_WINDOW;
use crate::profile::WindowSize;
use crate::text::Language;
pub(super) use attention::{request_attention, withdraw_attention_on_focus};
pub(super) use command::WindowCommand;
pub(super) use preferences::PreferenceWatcher;
pub(super) use screen_reader::Announcer;
pub(super) use size::SizeWatcher;
pub(super) use week::first_weekday;
pub(super) use zoom::zoom_limits;

/// The name of the desktop entry and of its icon, by which a desktop knows this window.
const APP_ID: &str = "bridge-crossing";

/// Whether the window is shown by Wayland. It is false on X11, and on every system but Linux.
static ON_WAYLAND: LazyLock<bool> = LazyLock::new(wayland_is_available);

/// The options with which eframe opens the window.
pub(super) fn options(size: WindowSize) -> NativeOptions {
    NativeOptions {
        viewport: viewport(size),
        // Without a graphics card, dithering is more work for the CPU on every pixel.
        dithering: false,
        // winit trusts `WAYLAND_DISPLAY` even if no compositor is there any more, and never falls
        // back to X11 by itself: https://github.com/rust-windowing/winit/issues/4267
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(|builder| {
            use winit::platform::x11::EventLoopBuilderExtX11 as _;
            if !*ON_WAYLAND && std::env::var_os("DISPLAY").is_some() {
                builder.with_x11();
            }
        })),
        ..NativeOptions::default()
    }
}

fn viewport(size: WindowSize) -> ViewportBuilder {
    let saved_size = vec2(size.width as f32, size.height as f32);
    ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(icon())
        .with_inner_size(saved_size.max(SMALLEST_WINDOW))
        .with_maximized(size.maximized)
        .with_min_inner_size(SMALLEST_WINDOW)
        // Wayland reports a scale of 125% as 200%, so eframe would think the screen smaller than
        // it is. On Wayland the compositor keeps the window within the screen anyway.
        // https://github.com/rust-windowing/winit/issues/3183
        .with_clamp_size_to_monitor_size(!*ON_WAYLAND)
}

fn icon() -> IconData {
    let program = std::env::current_exe().unwrap_or_default();
    let is_macos_app = program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS"));
    if is_macos_app {
        // An empty icon keeps eframe from replacing the app's own, which is sharper.
        return IconData::default();
    }
    let png = include_bytes!("../../../assets/bridge-crossing.png");
    eframe::icon_data::from_png_bytes(png).unwrap_or_default()
}

/// Applies each platform's fixes to the window. Call it once the window exists, before it is shown.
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

/// The name in the title bar. It is always English on Wayland, where winit may draw that bar
/// itself, in a single system font that shows Hangul as boxes:
/// <https://github.com/PolyMeilex/sctk-adwaita/issues/96>
pub(super) fn title(language: Language) -> &'static str {
    let title_language = if *ON_WAYLAND { Language::English } else { language };
    title_language.words().title
}

/// Whether the process was handed a connection to a Wayland compositor, or can make one.
#[cfg(target_os = "linux")]
fn wayland_is_available() -> bool {
    use std::env::var_os;
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    let has_connection = var_os("WAYLAND_SOCKET").is_some_and(|descriptor| !descriptor.is_empty());
    if has_connection {
        return true;
    }
    let Some(socket_name) = var_os("WAYLAND_DISPLAY") else { return false };
    let runtime_folder = PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    UnixStream::connect(runtime_folder.join(socket_name)).is_ok()
}

#[cfg(not(target_os = "linux"))]
const fn wayland_is_available() -> bool {
    false
}
