//! The game as text: it prints a question, reads a line in answer, and prints the bridge.
//!
//! It works over any reader and writer.

mod lines;

use std::io::{self, BufRead, Write};

use crate::cli::Flags;
use crate::rules::{Game, Length, Move, Question};
use crate::text::{Refusal, Words};
use lines::Lines;

/// Why a game did not reach its end.
#[derive(Debug)]
pub(crate) enum ConsoleError {
    InputEnded,
    InputFailed(io::Error),
    OutputClosed,
}

/// A failed read is named where it happens, so `?` on any other I/O error means a failed write.
impl From<io::Error> for ConsoleError {
    fn from(_: io::Error) -> Self {
        Self::OutputClosed
    }
}

/// Plays one game, from the welcome to the result.
pub(crate) fn play(
    flags: &Flags,
    words: &'static Words,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), ConsoleError> {
    let mut console = Console { words, lines: Lines::new(input), output };
    console.play(flags)
}

struct Console<R, W> {
    words: &'static Words,
    lines: Lines<R>,
    output: W,
}

impl<R: BufRead, W: Write> Console<R, W> {
    fn play(&mut self, flags: &Flags) -> Result<(), ConsoleError> {
        writeln!(self.output, "{}\n", self.words.welcome)?;
        let bridge = if let Some(shared) = flags.code {
            shared.bridge
        } else {
            let length = self.ask_length()?;
            flags.draws.bridge(length)
        };

        let mut game = Game::new(bridge);
        while let Some(question) = game.question() {
            let answer = self.ask_move(question)?;
            let was_played = game.play(answer).is_ok();
            if was_played && matches!(answer, Move::Step(_)) {
                writeln!(self.output, "{}\n", game.map())?;
            }
        }
        self.print_result(&game)
    }

    fn print_result(&mut self, game: &Game) -> Result<(), ConsoleError> {
        let words = self.words;
        writeln!(self.output, "{}\n{}\n", words.result, game.map())?;
        writeln!(self.output, "{}", words.outcome(game.phase()))?;
        writeln!(self.output, "{}", (words.attempts)(game.attempts()))?;
        self.output.flush()?;
        Ok(())
    }

    fn ask_length(&mut self) -> Result<Length, ConsoleError> {
        let parse = |line: &str| line.parse().map_err(Refusal::Length);
        self.ask(self.words.length_prompt, "\n", parse)
    }

    fn ask_move(&mut self, question: Question) -> Result<Move, ConsoleError> {
        let parse =
            |line: &str| question.parse(line).map_err(|cause| Refusal::Letter(question, cause));
        self.ask(self.words.prompt(question), "", parse)
    }

    /// Repeats `prompt` until `parse` accepts a line. It prints `after_answer` after every answer,
    /// good or bad.
    fn ask<T>(
        &mut self,
        prompt: &str,
        after_answer: &str,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<T, ConsoleError> {
        loop {
            writeln!(self.output, "{prompt}")?;
            self.output.flush()?;

            let next_line = self.lines.read().map_err(ConsoleError::InputFailed)?;
            let Some(line) = next_line else { return Err(ConsoleError::InputEnded) };
            write!(self.output, "{after_answer}")?;

            match line.and_then(|line| parse(&line)) {
                Ok(answer) => return Ok(answer),
                Err(refusal) => writeln!(self.output, "{}", self.words.refusal(refusal))?,
            }
        }
    }
}
