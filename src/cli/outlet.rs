//! Telling the player something outside of the game: on the console, or else in a message box.

use std::io::{self, Write as _};

/// Where a program's messages can be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outlet {
    Console,
    MessageBox,
}

impl Outlet {
    /// The window program has no console on Windows, unless its output is redirected.
    #[cfg(windows)]
    pub(crate) fn of_window() -> Self {
        use std::os::windows::io::AsRawHandle as _;
        let unconnected =
            io::stdout().as_raw_handle().is_null() && io::stderr().as_raw_handle().is_null();
        if unconnected { Self::MessageBox } else { Self::Console }
    }

    /// An app that is opened from the Finder is a child of launchd, and its output goes nowhere.
    #[cfg(target_os = "macos")]
    pub(crate) fn of_window() -> Self {
        if std::os::unix::process::parent_id() == 1 { Self::MessageBox } else { Self::Console }
    }

    #[cfg(not(any(windows, target_os = "macos")))]
    pub(crate) const fn of_window() -> Self {
        Self::Console
    }

    /// Tells of a problem. Unlike `eprintln!`, it does not panic if standard error is closed.
    pub(crate) fn complain(self, message: &str) {
        match self {
            Self::Console => _ = writeln!(io::stderr(), "{message}"),
            Self::MessageBox => message_box(message, true),
        }
    }

    /// Shows clap's help, version or complaint, and exits with its code.
    pub(crate) fn exit_with(self, answer: &clap::Error) -> ! {
        if self == Self::Console {
            answer.exit();
        }
        message_box(&answer.render().to_string(), answer.use_stderr());
        std::process::exit(answer.exit_code())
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

/// Other systems always have a console to write to.
#[cfg(not(any(windows, target_os = "macos")))]
fn message_box(message: &str, _is_error: bool) {
    Outlet::Console.complain(message);
}
