//! Bridge Crossing (다리 건너기): a small game of luck and memory.
//!
//! The library has the game's [`rules`], and one entry point for each of its two programs:
//! [`run_window`] and [`run_console`].

// Each module uses only those above it here, and the two front ends do not know each other.
//
//   rules    bridges, games, scores, codes and relays, and parsing what players type
//   play     the modes: a game with its mode, and how that is judged
//   text     every sentence, in each language
//   profile  settings, records and the current game, in memory
//   save     keeping the profile on disk
//   cli      the flags, and where messages go outside the game
//   console  the text front end
//   window   the egui front end, and the only module that names egui

mod cli;
mod console;
mod play;
mod profile;
pub mod rules;
mod save;
mod text;
mod window;

use std::io;
use std::process::ExitCode;

use cli::{Flags, MessageOutput};
use console::ConsoleError;
use text::Language;
use window::WindowError;

/// The console game's language, unless `--lang` names another. It does not follow the system's
/// language, because scripts read the console's output.
const CONSOLE_LANGUAGE: Language = Language::Korean;

/// The `bridge-crossing` program: reads the process's flags and opens the window. Where no window
/// can be opened, it says why on standard error and plays the console game. Where it has no console
/// either, as is usual on Windows, it says everything in a message box and plays nothing.
///
/// Call it once, from the main thread. It replaces the panic hook while the window is open.
///
/// It may exit the process instead of returning: with 0 after `--help` or `--version`, and with 2
/// after a bad flag.
#[must_use]
pub fn run_window() -> ExitCode {
    let system_language = Language::of_system();
    let output = MessageOutput::of_window();
    let flags = Flags::read("bridge-crossing", system_language, output);
    let Err(failure) = window::open(&flags, system_language) else { return ExitCode::SUCCESS };

    let words = flags.language.unwrap_or(system_language).words();
    output.show_error(&failure.advice(words));

    let window_was_shown = matches!(failure, WindowError::Lost(_));
    let has_console = output != MessageOutput::MessageBox;
    if window_was_shown || !has_console {
        return ExitCode::FAILURE;
    }
    output.show_error(words.console_instead);
    play_in_console(&flags)
}

/// The `bridge-crossing-text` program: reads the process's flags, then plays one game on standard
/// input and output.
///
/// It may exit the process instead of returning, just as [`run_window`] may.
#[must_use]
pub fn run_console() -> ExitCode {
    let flags = Flags::read("bridge-crossing-text", CONSOLE_LANGUAGE, MessageOutput::Console);
    play_in_console(&flags)
}

/// Plays one game on standard input and output. If it is cut short, standard error says why.
fn play_in_console(flags: &Flags) -> ExitCode {
    let words = flags.language.unwrap_or(CONSOLE_LANGUAGE).words();
    let output = io::BufWriter::new(io::stdout().lock());
    let input = io::stdin().lock();
    let Err(error) = console::play(flags, words, input, output) else { return ExitCode::SUCCESS };

    let message = match error {
        ConsoleError::InputEnded => words.input_ended.to_owned(),
        ConsoleError::InputFailed(cause) => (words.input_failed)(&cause.to_string()),
        // Output usually closes because its reader has seen enough, which needs no message.
        ConsoleError::OutputClosed => return ExitCode::FAILURE,
    };
    MessageOutput::Console.show_error(&text::error(&message));
    ExitCode::FAILURE
}
