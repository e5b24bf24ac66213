//! The keyboard, the mouse and the clock. A frame lasts 0.05 s.

use std::thread;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, ViewportCommand};

use super::Player;

/// Ctrl, as every backend but that of macOS reports it.
pub(crate) const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

/// One thing done with the keyboard or the mouse, for tests that need a list of them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input<'a> {
    Press(Key),
    /// Presses a key with Ctrl.
    Ctrl(Key),
    Type(&'a str),
    /// Types moves: `U` for up, `D` for down, `R` to retry and `Q` to quit.
    Play(&'a str),
    ClickAt(Pos2),
}

impl Input<'_> {
    /// The events that a backend reports for this input.
    pub(crate) fn events(self) -> Vec<Event> {
        match self {
            Self::Press(key) => [key_down(key), key_up(key)].concat(),
            Self::Ctrl(key) => vec![key_event(key, true, CTRL), key_event(key, false, CTRL)],
            Self::Type(text) => text.chars().flat_map(typing).collect(),
            Self::Play(moves) => {
                assert!(moves.chars().all(|letter| "UDRQ".contains(letter)), "not moves: {moves}");
                Self::Type(moves).events()
            }
            Self::ClickAt(position) => [mouse_down(position), mouse_up(position)].concat(),
        }
    }
}

impl Player {
    pub(crate) fn press(&mut self, key: Key) -> &mut Self {
        self.send(Input::Press(key).events())
    }

    pub(crate) fn press_times(&mut self, key: Key, times: usize) -> &mut Self {
        for _ in 0..times {
            self.press(key);
        }
        self
    }

    pub(crate) fn press_ctrl(&mut self, key: Key) -> &mut Self {
        self.send(Input::Ctrl(key).events())
    }

    pub(crate) fn press_with(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.send([key_event(key, true, modifiers), key_event(key, false, modifiers)])
    }

    /// Holds a key until it has been reported this many times, and lets it go.
    pub(crate) fn hold(&mut self, key: Key, times: usize) -> &mut Self {
        let presses = (0..times).flat_map(|_| key_down(key));
        self.send(presses.chain(key_up(key)))
    }

    pub(crate) fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.send(typing(character));
        }
        self
    }

    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Paste(text.to_owned())])
    }

    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) -> &mut Self {
        self.click_at(self.middle_of(name))
    }

    pub(crate) fn click_at(&mut self, position: Pos2) -> &mut Self {
        // Long enough after the last click not to make a double one.
        self.advance_one_slow_frame(1.0);
        self.send(Input::ClickAt(position).events())
    }

    pub(crate) fn point_at(&mut self, position: Pos2) -> &mut Self {
        self.send([Event::PointerMoved(position)])
    }

    /// Rests the pointer here until any tooltip has appeared.
    pub(crate) fn hover(&mut self, position: Pos2) -> &mut Self {
        self.point_at(position).advance_frames(20)
    }

    /// Moves the focus straight to a control, as a screen reader can.
    #[track_caller]
    pub(crate) fn focus(&mut self, name: &str) -> &mut Self {
        self.node(name).focus();
        self.wait()
    }

    /// Waits for the window to be still after every key, even within a text.
    pub(crate) fn one_at_a_time(&mut self, inputs: &[Input<'_>]) -> &mut Self {
        for &input in inputs {
            match input {
                Input::Type(text) => self.type_text(text),
                Input::Play(moves) => self.play_slowly(moves),
                _ => self.send(input.events()),
            };
        }
        self
    }

    pub(crate) fn in_one_frame(&mut self, inputs: &[Input<'_>]) -> &mut Self {
        self.send(inputs.iter().flat_map(|input| input.events()))
    }

    /// Delivers all of `events` in one frame, and waits until the window is still.
    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.queue(events).wait()
    }

    /// Keeps `events` for the next frame, without drawing it.
    pub(crate) fn queue(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self
    }

    /// Draws only the frame in which the key is pressed.
    pub(crate) fn press_and_freeze(&mut self, key: Key) -> &mut Self {
        self.queue(Input::Press(key).events()).advance_frames(1)
    }

    /// Makes all of the moves in one frame, and draws only that frame.
    pub(crate) fn play_and_freeze(&mut self, moves: &str) -> &mut Self {
        self.queue(Input::Play(moves).events()).advance_frames(1)
    }

    /// Draws exactly this many frames, and leaves the clock frozen.
    pub(crate) fn advance_frames(&mut self, frames: usize) -> &mut Self {
        self.harness.run_steps(frames);
        self
    }

    /// Draws one frame that comes this many seconds after the last.
    pub(crate) fn advance_one_slow_frame(&mut self, seconds: f64) -> &mut Self {
        self.harness.input_mut().time = Some(self.now() + seconds);
        self.advance_frames(1);
        self.harness.input_mut().time = None;
        self
    }

    /// The seconds on the window's clock.
    pub(crate) fn now(&self) -> f64 {
        self.harness.ctx.input(|input| input.time)
    }

    /// Draws at least one frame, and goes on until the window is still.
    pub(crate) fn wait(&mut self) -> &mut Self {
        self.harness.run();
        self
    }

    /// Waits, in real time, for a report from the thread that saves. Like a real window, this draws
    /// only when it is asked to.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        let happened = (0..6000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            if self.harness.ctx.has_requested_repaint() {
                self.wait();
            }
            has_happened(self)
        });
        assert!(happened, "still at {:?}", self.status());
    }

    /// Presses a key, and returns what the window asks of the desktop in that frame.
    pub(crate) fn commands_after(
        &mut self,
        key: Key,
        modifiers: Modifiers,
    ) -> Vec<ViewportCommand> {
        self.wait();
        self.queue([key_event(key, true, modifiers)]).advance_frames(1);
        let commands = self.viewport_commands();
        self.send([key_event(key, false, modifiers)]);
        commands
    }
}

/// A key goes down, or repeats. Space types a space, and a letter types its capital.
pub(crate) fn key_down(key: Key) -> Vec<Event> {
    let mut events = vec![key_event(key, true, Modifiers::NONE)];
    if key == Key::Space {
        events.push(Event::Text(" ".to_owned()));
    } else if (Key::A..=Key::Z).contains(&key) {
        events.push(Event::Text(key.name().to_owned()));
    }
    events
}

pub(crate) fn key_up(key: Key) -> Vec<Event> {
    vec![key_event(key, false, Modifiers::NONE)]
}

/// Backends leave `repeat` unset, even on a repeat.
pub(crate) fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

/// A character's text, between the press and the release of its key if egui knows one.
fn typing(character: char) -> Vec<Event> {
    let text = Event::Text(character.to_string());
    let Some(key) = Key::from_name(&character.to_string()) else { return vec![text] };
    vec![key_event(key, true, Modifiers::NONE), text, key_event(key, false, Modifiers::NONE)]
}

pub(crate) fn mouse_down(position: Pos2) -> Vec<Event> {
    vec![Event::PointerMoved(position), mouse_button(position, true)]
}

pub(crate) fn mouse_up(position: Pos2) -> Vec<Event> {
    vec![mouse_button(position, false)]
}

fn mouse_button(pos: Pos2, pressed: bool) -> Event {
    let button = PointerButton::Primary;
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}
