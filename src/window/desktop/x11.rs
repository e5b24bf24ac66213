//! Two fixes for X11, made through the game's own connection to the X server: the window's class,
//! and full screen.

use egui::{Context, FullOutput, Plugin, RawInput, ViewportCommand, ViewportId};
use winit::raw_window_handle::{HasWindowHandle as _, RawWindowHandle};
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::APP_ID;

/// The most entries that are read from the window's list of states. Real lists are far shorter.
const MAX_STATES: u32 = 32;
/// The size, in bits, of each value in a message to the window manager.
const MESSAGE_FORMAT: u8 = 32;
/// The value by which a message says that it comes from an ordinary application.
const FROM_APPLICATION: u32 = 1;

/// An egui plugin that handles full screen in place of winit.
///
/// winit knows that the window is full screen only if it asked for that itself, and otherwise will
/// not leave it. This plugin reads the window manager's own record, and sends it the requests.
/// A related report is <https://github.com/rust-windowing/winit/issues/2334>.
pub(super) struct X11Window {
    connection: RustConnection,
    root: Window,
    window: Window,
    /// The name of the property that lists the window's states.
    state_atom: Atom,
    /// The entry in that list that means full screen.
    full_screen_atom: Atom,
}

impl X11Window {
    /// Connects to the window's X server, and sets the window's class. Call it before the window is
    /// shown. It returns `None` if the window is not on X11.
    pub(super) fn adopt(window: &winit::window::Window) -> Option<Self> {
        let handle = window.window_handle().ok()?.as_raw();
        let RawWindowHandle::Xlib(handle) = handle else { return None };
        let window = Window::try_from(handle.window).ok()?;
        let (connection, screen) = x11rb::connect(None).ok()?;

        set_class(&connection, window)?;
        let state_atom = atom(&connection, b"_NET_WM_STATE")?;
        let full_screen_atom = atom(&connection, b"_NET_WM_STATE_FULLSCREEN")?;
        let root = connection.setup().roots.get(screen)?.root;
        Some(Self { connection, root, window, state_atom, full_screen_atom })
    }

    /// Whether the window manager lists the window as full screen, or `None` if it cannot be asked.
    fn is_full_screen(&self) -> Option<bool> {
        let delete = false;
        let offset = 0;
        let request = self.connection.get_property(
            delete,
            self.window,
            self.state_atom,
            AtomEnum::ATOM,
            offset,
            MAX_STATES,
        );
        let reply = request.ok()?.reply().ok()?;
        let Some(mut states) = reply.value32() else { return Some(false) };
        Some(states.any(|state| state == self.full_screen_atom))
    }

    /// Asks the window manager to add full screen to the window's states, or to remove it.
    fn set_full_screen(&self, full_screen: bool) {
        let add_or_remove = u32::from(full_screen);
        let no_second_state = 0;
        let data = [add_or_remove, self.full_screen_atom, no_second_state, FROM_APPLICATION, 0];
        let message = ClientMessageEvent::new(MESSAGE_FORMAT, self.window, self.state_atom, data);

        let propagate = false;
        let to_window_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        // If the request cannot be sent, the window stays as it is.
        let _ = self.connection.send_event(propagate, self.root, to_window_manager, message);
        let _ = self.connection.flush();
    }
}

/// Sets both names in `WM_CLASS`, by which a desktop matches the window to its desktop entry.
/// egui-winit leaves the first of them empty.
fn set_class(connection: &RustConnection, window: Window) -> Option<()> {
    let names = format!("{APP_ID}\0{APP_ID}\0");
    connection
        .change_property8(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            names.as_bytes(),
        )
        .ok()?;
    Some(())
}

/// Looks up an atom, which is the number by which the X server knows a name.
fn atom(connection: &RustConnection, name: &[u8]) -> Option<Atom> {
    let only_if_exists = false;
    let request = connection.intern_atom(only_if_exists, name).ok()?;
    let reply = request.reply().ok()?;
    Some(reply.atom)
}

impl Plugin for X11Window {
    fn debug_name(&self) -> &'static str {
        "X11Window"
    }

    /// Replaces winit's idea of whether the window is full screen with the window manager's.
    fn input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.fullscreen = self.is_full_screen();
    }

    /// Carries out the full-screen commands, and removes them so that winit never sees them.
    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        for viewport in output.viewport_output.values_mut() {
            for command in &viewport.commands {
                if let ViewportCommand::Fullscreen(full_screen) = command {
                    self.set_full_screen(*full_screen);
                }
            }
            viewport.commands.retain(|command| !matches!(command, ViewportCommand::Fullscreen(_)));
        }
    }
}
