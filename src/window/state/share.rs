//! The text that "Copy result" puts on the clipboard.
//!
//! It puts the slips before the attempts, which mostly measure luck, and it never says where the
//! falls were. A run of perfect days heads it all. The code follows its label, by which it is found
//! when it is pasted.

use super::result::{self, Highlight};
use super::summary::{self, SEPARATOR};
use super::{State, attempts};
use crate::play::{Judgement, Label, LatestMove};
use crate::rules::AttemptOutcome;
use crate::text::Words;

/// The most shapes that look good on one line of a message. The "…" in a longer row counts as one.
const MOST_SHAPES: usize = 20;

pub(super) fn copied_text(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let mut lines = vec![heading(state, judgement), figures(words, judgement), shapes(judgement)];
    match state.perfect_run_of_current_game() {
        Some(_) => lines.insert(0, achievements(state, judgement)),
        None => lines.push(achievements(state, judgement)),
    }
    if let Some(bridge) = judgement.code {
        lines.push(words.code_line(bridge));
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

/// The game's title, the length and the mode.
fn heading(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let length = judgement.game.bridge().length();
    let mut parts = vec![words.title.to_owned(), (words.bridge)(length.get())];
    for &label in &judgement.labels {
        parts.push(match label {
            // A date has its year here, since people keep their messages.
            Label::Day(date) => summary::daily_bridge_name(state, date, &date.to_string()),
            Label::Practice | Label::Magpie => summary::label(state, label),
        });
    }
    parts.join(SEPARATOR)
}

/// The slips or a relay's winner, how far a failed game got, the attempts and the outcome.
fn figures(words: &Words, judgement: &Judgement) -> String {
    let Judgement { game, score, .. } = judgement;
    let slips = (words.slips)(score.count(AttemptOutcome::Slip));
    let mut parts = vec![result::winner(words, judgement).unwrap_or(slips)];
    if judgement.latest_move == LatestMove::Quit {
        parts.push(words.furthest_line(score.most_columns_crossed(), game.bridge().length()));
    }
    parts.push((words.attempts)(game.attempts()));
    parts.push(words.outcome(game.phase()).to_owned());
    parts.join(SEPARATOR)
}

/// The run of perfect days or else the praise, with its star if it has one, and a day's streak.
fn achievements(state: &State, judgement: &Judgement) -> String {
    let mut parts = Vec::new();
    let highlight = Highlight::of(state, judgement);
    if matches!(highlight, Highlight::Praise(_) | Highlight::PerfectRun(_)) {
        let star = if judgement.has_star { "★ " } else { "" };
        parts.push(format!("{star}{}", highlight.headline(state.words())));
    }
    parts.extend(result::streak(state));
    parts.join(SEPARATOR)
}

/// One shape for each attempt.
fn shapes(judgement: &Judgement) -> String {
    let shape = |outcome: Option<AttemptOutcome>| match outcome {
        Some(AttemptOutcome::Unlucky) => '◆',
        Some(AttemptOutcome::Slip) => '▲',
        Some(AttemptOutcome::Crossed) => '●',
        None => '…',
    };
    attempts::abridged(judgement.score.outcomes(), MOST_SHAPES).into_iter().map(shape).collect()
}
