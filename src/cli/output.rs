//! Telling the player something outside of the game: on the console, or else in a message box.

use std::io::{self, Write as _};

/// Where a program's messages can be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MessageOutput {
    Console,
    MessageBox,
}

impl MessageOutput {
    /// Where the window program's messages go. On Windows it has no console, unless its output is
    /// redirected.
    #[cfg(windows)]
    pub(crate) fn of_window() -> Self {
        use std::os::windows::io::AsRawHandle as _;
        let has_stdout = !io::stdout().as_raw_handle().is_null();
        let has_stderr = !io::stderr().as_raw_handle().is_null();
        if has_stdout || has_stderr { Self::Console } else { Self::MessageBox }
    }

    /// Where the window program's messages go. On macOS, an app that is opened from the Finder is a
    /// child of launchd, and its output goes nowhere.
    #[cfg(target_os = "macos")]
    pub(crate) fn of_window() -> Self {
        const LAUNCHD_PROCESS_ID: u32 = 1;
        let opened_from_finder = std::os::unix::process::parent_id() == LAUNCHD_PROCESS_ID;
        if opened_from_finder { Self::MessageBox } else { Self::Console }
    }

    /// Where the window program's messages go. Other systems always have a console.
    #[cfg(not(any(windows, target_os = "macos")))]
    pub(crate) const fn of_window() -> Self {
        Self::Console
    }

    /// Shows an error message. Unlike `eprintln!`, it does not panic if standard error is closed.
    pub(crate) fn show_error(self, message: &str) {
        match self {
            Self::Console => {
                // If standard error cannot be written, there is nowhere left to report that.
                let _ = writeln!(io::stderr(), "{message}");
            }
            Self::MessageBox => message_box(message, true),
        }
    }

    /// Shows clap's help, version or error message, and exits with the code that goes with it.
    pub(crate) fn exit_with(self, clap_output: &clap::Error) -> ! {
        if self == Self::Console {
            clap_output.exit();
        }
        let message = clap_output.render().to_string();
        let is_error = clap_output.use_stderr();
        message_box(&message, is_error);
        std::process::exit(clap_output.exit_code())
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn message_box(message: &str, is_error: bool) {
    use rfd::{MessageDialog, MessageLevel};
    MessageDialog::new()
        .set_title(crate::text::Language::of_system().words().title)
        .set_level(if is_error { MessageLevel::Error } else { MessageLevel::Info })
        .set_description(message.trim_end())
        .show();
}

/// Other systems have no message box, so the message goes to the console.
#[cfg(not(any(windows, target_os = "macos")))]
fn message_box(message: &str, _is_error: bool) {
    MessageOutput::Console.show_error(message);
}
