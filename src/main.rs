//! Bridge Crossing in a window.

// On Windows, open no console window beside the game's own.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    bridge_crossing::run_window()
}
