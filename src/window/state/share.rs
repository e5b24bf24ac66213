//! A result to send to a friend.

use super::State;
use super::summary::{SEPARATOR, abridged, days_bridge, label, winner};
use crate::play::{Judgement, Label, LatestMove};
use crate::rules::AttemptOutcome;

/// The most shapes in a copied result, with the gap in a longer one counted as one.
const MOST_SHAPES: usize = 20;

/// It leads with the slips, since attempts mostly measure luck, and
/// does not list where the falls were.
///
/// The code follows its label, and the whole fits 256 characters, so that every release can read it.
pub(super) fn copied_text(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let (game, score, length) =
        (&judgement.game, &judgement.score, judgement.game.bridge().length());
    let mut heading = vec![words.title.to_owned(), (words.bridge)(length.get())];
    heading.extend(judgement.labels.iter().map(|each| match *each {
        Label::Day(date) => days_bridge(state, date, &date.to_string()), // with its year, since messages are kept
        Label::Practice | Label::Magpie => label(state, *each),
    }));
    let mut result = vec![
        winner(words, judgement)
            .unwrap_or_else(|| (words.slips)(score.count(AttemptOutcome::Slip))),
    ];
    if judgement.latest_move == LatestMove::Quit {
        result.push(format!("{}: {}/{length}", words.furthest, score.furthest()));
    }
    result.extend([(words.attempts)(game.attempts()), words.outcome(game.phase()).to_owned()]);
    let shapes = abridged(score.outcomes(), MOST_SHAPES).into_iter().map(|shape| match shape {
        Some(AttemptOutcome::Unlucky) => '◆',
        Some(AttemptOutcome::Slip) => '▲',
        Some(AttemptOutcome::Crossed) => '●',
        None => '…',
    });
    let mut lines = vec![heading.join(SEPARATOR), result.join(SEPARATOR), shapes.collect()];
    lines.extend(judgement.code.map(|bridge| words.code_line(bridge)));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
