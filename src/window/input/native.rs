//! Key presses that were meant for something else, and that only winit can tell apart.
//!
//! egui never hears of the Super key or of keys that were down before the window had the focus,
//! and it gets each repeat of Ctrl+V as a new paste.

use std::collections::HashMap;

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, NamedKey, PhysicalKey};
use winit::window::WindowId;

/// Passes every event on to eframe, except those presses.
pub(crate) struct NativeKeys<A> {
    eframe: A,
    keys: HeldKeys,
}

#[derive(Default)]
struct HeldKeys {
    /// For each key that is down, whether it was pressed for this window.
    ours: HashMap<PhysicalKey, bool>,
    /// Super belongs to the desktop, except on macOS, where it is the Command key.
    super_down: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    New,
    Repeat,
    /// The key was found to be down when the window got the focus.
    AlreadyDown,
}

impl HeldKeys {
    fn admits(&mut self, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } if event.state.is_pressed() => {
                let press = match (is_synthetic, event.repeat) {
                    (true, _) => Press::AlreadyDown,
                    (false, true) => Press::Repeat,
                    (false, false) => Press::New,
                };
                return self.admits_press(event.physical_key, &event.logical_key, press);
            }
            WindowEvent::KeyboardInput { event, .. } => _ = self.ours.remove(&event.physical_key),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.super_down = modifiers.state().super_key() && !cfg!(target_os = "macos");
            }
            WindowEvent::Focused(false) => *self = Self::default(),
            _ => {}
        }
        true
    }

    fn admits_press(&mut self, key: PhysicalKey, meaning: &Key, press: Press) -> bool {
        let ours = *self.ours.entry(key).or_insert(press == Press::New && !self.super_down);
        let may_use_clipboard = matches!(
            meaning,
            Key::Character(_) | Key::Named(NamedKey::Insert | NamedKey::Copy | NamedKey::Paste)
        );
        ours && !(press == Press::Repeat && may_use_clipboard)
    }
}

impl<A> NativeKeys<A> {
    pub(crate) fn around(eframe: A) -> Self {
        Self { eframe, keys: HeldKeys::default() }
    }
}

impl<A: ApplicationHandler<UserEvent>> ApplicationHandler<UserEvent> for NativeKeys<A> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        if self.keys.admits(&event) {
            self.eframe.window_event(event_loop, window, event);
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.eframe.device_event(event_loop, device, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::Press::{AlreadyDown, New, Repeat};
    use super::*;

    const UP: Key = Key::Named(NamedKey::ArrowUp);

    fn admitted<const N: usize>(
        keys: &mut HeldKeys,
        meaning: &Key,
        presses: [Press; N],
    ) -> [bool; N] {
        presses.map(|press| keys.admits_press(KeyCode::KeyV.into(), meaning, press))
    }

    #[test]
    fn a_key_held_from_before_the_focus_does_nothing() {
        // X11 calls the first repeat a new press, and macOS reports nothing but the repeats.
        assert_eq!(admitted(&mut HeldKeys::default(), &UP, [AlreadyDown, New, Repeat]), [false; 3]);
        assert_eq!(admitted(&mut HeldKeys::default(), &UP, [Repeat, Repeat]), [false; 2]);
        assert_eq!(admitted(&mut HeldKeys::default(), &UP, [New, Repeat]), [true; 2]);
    }

    #[test]
    fn a_key_pressed_with_super_does_nothing_even_once_super_is_let_go() {
        let mut keys = HeldKeys { super_down: true, ..HeldKeys::default() };
        assert_eq!(admitted(&mut keys, &UP, [New]), [false]);
        keys.super_down = false;
        assert_eq!(admitted(&mut keys, &UP, [Repeat]), [false]);
    }

    #[test]
    fn a_held_paste_is_one_paste() {
        for meaning in [Key::Character("v".into()), Key::Named(NamedKey::Insert)] {
            assert_eq!(admitted(&mut HeldKeys::default(), &meaning, [New, Repeat]), [true, false]);
        }
    }
}
