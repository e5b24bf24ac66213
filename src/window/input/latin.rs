//! Letter keys type their Latin letters, whatever the keyboard layout.

use egui::{Context, Event, Key, Plugin, RawInput};

/// The end of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24F}';

/// The game takes only digits and Latin letters, so text in another script is replaced by the
/// letter of the key that typed it: `Г` on a Russian layout becomes `U`.
pub(super) struct LatinLetters;

impl Plugin for LatinLetters {
    fn debug_name(&self) -> &'static str {
        "LatinLetters"
    }

    fn input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        for index in 1..input.events.len() {
            if let [
                Event::Key { physical_key: Some(key), pressed: true, modifiers, .. },
                Event::Text(text),
            ] = &mut input.events[index - 1..=index]
                && let Some(letter) = latin_letter(*key, text, modifiers.shift)
            {
                *text = letter.to_string();
            }
        }
    }
}

fn latin_letter(key: Key, typed: &str, shift: bool) -> Option<char> {
    let letter = key.name().parse().ok().filter(char::is_ascii_uppercase)?;
    let typed = typed.chars().next().filter(|typed| *typed > LAST_LATIN)?;
    // A script with capitals shows Caps Lock as well. In one without, only Shift can tell.
    let capital = typed.is_uppercase() || shift && !typed.is_lowercase();
    Some(if capital { letter } else { letter.to_ascii_lowercase() })
}
