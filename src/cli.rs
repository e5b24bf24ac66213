//! The flags, which are the same on both programs.

use clap::{CommandFactory as _, FromArgMatches as _, Parser};

use crate::rules::Source;
use crate::text::Language;

/// Bridge Crossing (다리 건너기): cross a two-lane bridge on which one tile per column holds.
#[derive(Clone, Debug, Default, Parser)]
#[command(version)]
pub(crate) struct Flags {
    /// Use these draws instead of random ones, repeated as needed (1: upper is safe, 0: lower)
    #[arg(long, value_name = "DIGITS")]
    pub(crate) draws: Option<Source>,

    /// The language for this run
    #[arg(long, value_name = "LANG")]
    pub(crate) lang: Option<Language>,
}

impl Flags {
    /// Reads this process's flags. It exits with 0 after `--help` or `--version`, and with 2
    /// after a bad flag.
    pub(crate) fn read(program: &'static str) -> Self {
        let matches = Self::command().name(program).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}
