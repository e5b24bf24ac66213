//! The classic text protocol, over any reader and writer.

mod lines;

use std::io::{self, BufRead, Write};

use crate::cli::Flags;
use crate::rules::{Game, Length, Move};
use crate::text::{Refusal, Words};
use lines::Lines;

/// Why a game did not reach its end.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ConsoleError {
    #[error("the input ended")]
    InputEnded,
    #[error("the input could not be read")]
    InputFailed(#[source] io::Error),
    #[error("the output could not be written")]
    OutputClosed(#[from] io::Error),
}

/// Plays one game.
pub(crate) fn play(
    flags: &Flags,
    words: &'static Words,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), ConsoleError> {
    Console { words, lines: Lines::new(input), output }.play(flags)
}

struct Console<R, W> {
    words: &'static Words,
    lines: Lines<R>,
    output: W,
}

impl<R: BufRead, W: Write> Console<R, W> {
    fn play(&mut self, flags: &Flags) -> Result<(), ConsoleError> {
        let words = self.words;
        writeln!(self.output, "{}\n", words.welcome)?;
        let mut game = Game::new(match flags.bridge {
            Some(bridge) => bridge,
            None => flags.draws.bridge(self.ask_length()?),
        });

        while let Some(question) = game.question() {
            let answer = self.ask(words.prompt(question), "", |line| {
                question.parse(line).map_err(|cause| Refusal::Letter(question, cause))
            })?;
            if game.play(answer).is_ok() && matches!(answer, Move::Step(_)) {
                writeln!(self.output, "{}\n", game.map())?;
            }
        }

        writeln!(self.output, "{}\n{}\n", words.result, game.map())?;
        writeln!(self.output, "{}", words.outcome(game.phase()))?;
        writeln!(self.output, "{}", (words.attempts)(game.attempts()))?;
        Ok(self.output.flush()?)
    }

    fn ask_length(&mut self) -> Result<Length, ConsoleError> {
        self.ask(self.words.length_prompt, "\n", |line| line.parse().map_err(Refusal::Length))
    }

    /// Repeats `prompt` until `parse` accepts a line. `gap` follows every answer, good or bad.
    fn ask<T>(
        &mut self,
        prompt: &str,
        gap: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<T, ConsoleError> {
        loop {
            writeln!(self.output, "{prompt}")?;
            self.output.flush()?;
            let line = self
                .lines
                .read()
                .map_err(ConsoleError::InputFailed)?
                .ok_or(ConsoleError::InputEnded)?;
            write!(self.output, "{gap}")?;
            match line.and_then(|line| parse(&line)) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => writeln!(self.output, "{}", self.words.refusal(refusal))?,
            }
        }
    }
}
