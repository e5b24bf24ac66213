//! The flags, which are the same on both programs.

mod outlet;

use std::process;

use clap::{CommandFactory as _, FromArgMatches as _, Parser};

use crate::rules::{Bridge, Draws, read_code};
use crate::text::{Language, Refusal};
pub(crate) use outlet::Outlet;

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

/// What the arguments ask for, once checked.
pub(crate) struct Flags {
    pub(crate) bridge: Option<Bridge>,
    pub(crate) draws: Draws,
    pub(crate) language: Option<Language>,
}

impl Flags {
    /// Reads this process's flags. It exits with 0 after `--help` or `--version`, and with 2
    /// after a bad flag. A bad code is explained in `language`, unless the flags name another.
    pub(crate) fn read(program: &'static str, language: Language, outlet: Outlet) -> Self {
        let matches = Arguments::command().name(program).try_get_matches();
        let arguments = matches.and_then(|matches| Arguments::from_arg_matches(&matches));
        let arguments = arguments.unwrap_or_else(|answer| outlet.exit_with(&answer));
        let words = arguments.lang.unwrap_or(language).words();
        Self::try_from(arguments).unwrap_or_else(|refusal| {
            outlet.complain(&words.refusal(refusal));
            process::exit(2)
        })
    }
}

impl TryFrom<Arguments> for Flags {
    type Error = Refusal;

    fn try_from(Arguments { code, draws, lang }: Arguments) -> Result<Self, Refusal> {
        let bridge = code.as_deref().map(read_code).transpose().map_err(Refusal::Code)?;
        Ok(Self { bridge, draws: draws.unwrap_or_default(), language: lang })
    }
}
