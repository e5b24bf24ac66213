//! What winit gets wrong on X11, done through a connection of the game's own.

use egui::{Context, FullOutput, Plugin, RawInput, ViewportCommand, ViewportId};
use winit::raw_window_handle::{HasWindowHandle as _, RawWindowHandle};
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::APP_ID;

/// winit knows only of a full screen that it asked for itself, and will not leave any other. This
/// plugin reads the window manager's own record instead, and takes over the requests.
pub(super) struct X11Window {
    connection: RustConnection,
    root: Window,
    window: Window,
    state: Atom,
    full_screen: Atom,
}

impl X11Window {
    /// `None` if the window is not on X11.
    pub(super) fn adopt(window: &winit::window::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let window = Window::try_from(handle.window).ok()?;
        let (connection, screen) = x11rb::connect(None).ok()?;

        // egui-winit leaves the first of the two names empty. The window is not yet shown.
        let (class, names) = (AtomEnum::WM_CLASS, format!("{APP_ID}\0{APP_ID}\0"));
        connection
            .change_property8(PropMode::REPLACE, window, class, AtomEnum::STRING, names.as_bytes())
            .ok()?;

        let atom = |name: &[u8]| Some(connection.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let (state, full_screen) = (atom(b"_NET_WM_STATE")?, atom(b"_NET_WM_STATE_FULLSCREEN")?);
        let root = connection.setup().roots.get(screen)?.root;
        Some(Self { connection, root, window, state, full_screen })
    }

    fn is_full_screen(&self) -> Option<bool> {
        let states =
            self.connection.get_property(false, self.window, self.state, AtomEnum::ATOM, 0, 32);
        let states = states.ok()?.reply().ok()?;
        Some(states.value32().into_iter().flatten().any(|state| state == self.full_screen))
    }

    fn set_full_screen(&self, full: bool) {
        let request = ClientMessageEvent::new(
            32,
            self.window,
            self.state,
            [full.into(), self.full_screen, 0, 1, 0],
        );
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        _ = self.connection.send_event(false, self.root, manager, request);
        _ = self.connection.flush();
    }
}

impl Plugin for X11Window {
    fn debug_name(&self) -> &'static str {
        "X11Window"
    }

    fn input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        input.viewports.entry(ViewportId::ROOT).or_default().fullscreen = self.is_full_screen();
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        for viewport in output.viewport_output.values_mut() {
            viewport.commands.retain(|command| {
                let ViewportCommand::Fullscreen(full) = *command else { return true };
                self.set_full_screen(full);
                false
            });
        }
    }
}
