//! The command-line flags, which are the same on both programs.

mod output;

use std::process;

use clap::{CommandFactory as _, FromArgMatches as _, Parser};

use crate::rules::{Draws, SharedBridge};
use crate::text::{Language, Refusal};
pub(crate) use output::MessageOutput;

/// The exit code after a bad flag. It is the one that clap uses too.
const USAGE_ERROR: i32 = 2;

// clap turns the doc comments of this struct into the text of `--help`.
/// Bridge Crossing (다리 건너기): cross a two-lane bridge on which one tile per column holds.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Arguments {
    /// Play the bridge of this code, or of the last code in this text
    #[arg(long, conflicts_with = "draws", allow_hyphen_values = true)]
    code: Option<String>,

    /// Use these draws instead of random ones, repeated as needed (1: upper is safe, 0: lower)
    #[arg(long, value_name = "DIGITS")]
    draws: Option<Draws>,

    /// The language for this run
    #[arg(long)]
    lang: Option<Language>,
}

impl Arguments {
    /// Parses this process's arguments. clap reports `--help` and `--version` as errors too.
    fn of_process(program: &'static str) -> Result<Self, clap::Error> {
        let matches = Self::command().name(program).try_get_matches()?;
        Self::from_arg_matches(&matches)
    }
}

/// What the arguments ask for, once checked.
pub(crate) struct Flags {
    /// The bridge that `--code` names.
    pub(crate) code: Option<SharedBridge>,
    pub(crate) draws: Draws,
    pub(crate) language: Option<Language>,
}

impl Flags {
    /// Reads this process's flags. It exits with 0 after `--help` or `--version`, and with 2
    /// after a bad flag. A bad code is explained in `language`, unless the flags name another.
    pub(crate) fn read(program: &'static str, language: Language, output: MessageOutput) -> Self {
        let arguments = match Arguments::of_process(program) {
            Ok(arguments) => arguments,
            Err(error) => output.exit_with(&error),
        };
        let words = arguments.lang.unwrap_or(language).words();
        match Self::try_from(arguments) {
            Ok(flags) => flags,
            Err(refusal) => {
                output.show_error(&words.refusal(refusal));
                process::exit(USAGE_ERROR)
            }
        }
    }
}

impl TryFrom<Arguments> for Flags {
    type Error = Refusal;

    fn try_from(arguments: Arguments) -> Result<Self, Refusal> {
        let code = match &arguments.code {
            Some(text) => Some(SharedBridge::read(text).map_err(Refusal::Code)?),
            None => None,
        };
        Ok(Self { code, draws: arguments.draws.unwrap_or_default(), language: arguments.lang })
    }
}
