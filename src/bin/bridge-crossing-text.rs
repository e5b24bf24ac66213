//! Bridge Crossing in the terminal.

fn main() -> std::process::ExitCode {
    bridge_crossing::run_console()
}
