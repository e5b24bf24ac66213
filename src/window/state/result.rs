//! What a result says, for its card, its copied text and the screen reader alike.

use super::{State, summary};
use crate::play::{Judgement, LatestMove, Offer, PlayStyle, Praise};
use crate::rules::{AttemptOutcome, Length};
use crate::text::Words;

/// The one thing that a result puts before all else.
#[derive(Clone, Copy)]
pub(crate) enum Highlight {
    Praise(Praise),
    /// A crossing after this many slips.
    Crossed(usize),
    Winner(u8),
    /// The game was quit, and its best attempt crossed `furthest` columns.
    Quit {
        furthest: usize,
        length: Length,
    },
}

impl Highlight {
    pub(crate) fn of(judgement: &Judgement) -> Self {
        let Judgement { game, score, .. } = judgement;
        if judgement.latest_move == LatestMove::Quit {
            let furthest = score.most_columns_crossed();
            return Self::Quit { furthest, length: game.bridge().length() };
        }
        match (&judgement.style, judgement.praise) {
            (PlayStyle::Relay(turns), _) => Self::Winner(turns.current_player),
            (PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie, Some(praise)) => {
                Self::Praise(praise)
            }
            (PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie, None) => {
                Self::Crossed(score.count(AttemptOutcome::Slip))
            }
        }
    }

    pub(crate) fn headline(self, words: &Words) -> String {
        match self {
            Self::Praise(praise) => (words.praise)(praise).to_owned(),
            Self::Crossed(slips) => (words.crossed_with_slips)(slips),
            Self::Winner(player) => (words.winner)(player),
            Self::Quit { furthest, length } => (words.stopped_at)(furthest, length),
        }
    }
}

/// What comes second, after the headline: a day's streak, the magpie's new level, or that a relay has
/// no winner.
pub(crate) fn second_line(state: &State, judgement: &Judgement) -> Option<String> {
    let words = state.words();
    match &judgement.style {
        PlayStyle::Solo => None,
        PlayStyle::Daily => streak(state),
        PlayStyle::Magpie => judgement.level_change.map(words.level_change),
        PlayStyle::Relay(turns) => turns.winner.is_none().then(|| words.no_winner.to_owned()),
    }
}

/// What else a result has to say. No mode has more than three such notes.
pub(crate) fn notes(state: &State, judgement: &Judgement) -> Vec<String> {
    let labels = judgement.labels.iter();
    let mut notes: Vec<String> = labels.map(|&label| summary::label(state, label)).collect();
    notes.extend(magpie_reason(state.words(), judgement).map(str::to_owned));
    notes.push(code_or_best(state, judgement));
    notes
}

/// Such as `5-day streak`, for the result of a day that is part of the current streak.
pub(super) fn streak(state: &State) -> Option<String> {
    state.streak_of_current_game().map(state.words().streak)
}

/// Who won a relay, or that nobody did. `None` in any other mode.
pub(super) fn winner(words: &Words, judgement: &Judgement) -> Option<String> {
    match &judgement.style {
        PlayStyle::Relay(turns) => {
            Some(turns.winner.map_or(words.no_winner.to_owned(), words.winner))
        }
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => None,
    }
}

/// The line with a result's code. The magpie's results have no code, and give its record instead.
fn code_or_best(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    match judgement.code {
        Some(bridge) => words.code_line(bridge),
        None => summary::magpie_best(words, &state.profile.records.magpie).into_text(),
    }
}

/// Why the magpie's result offers the bridge that it does. `None` in any other mode.
fn magpie_reason(words: &Words, judgement: &Judgement) -> Option<&'static str> {
    match judgement.style {
        PlayStyle::Magpie => {}
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Relay(_) => return None,
    }
    match judgement.offers.main {
        Offer::Longer(_) => Some(words.magpie_longer),
        Offer::Shorter(_) => Some(words.magpie_shorter),
        Offer::Again(Length::MAX) => Some(words.magpie_at_longest),
        Offer::Again(_) => Some(words.magpie_at_shortest),
        Offer::NewGame | Offer::Practise | Offer::CopyResult | Offer::Calendar(_) => None,
    }
}

/// Such as `Column 2: Memory slip 2`.
pub(crate) fn slips_in(words: &Words, column: usize, slips: usize) -> String {
    let slip = (words.attempt_outcome)(AttemptOutcome::Slip);
    format!("{}: {slip} {slips}", (words.column)(column + 1))
}

/// At most `most` entries for a row of attempts. In a longer row the earliest bad luck is left out
/// first, and then the earliest slips. A `None` at the front stands for what is left out.
pub(crate) fn abridged(outcomes: &[AttemptOutcome], most: usize) -> Vec<Option<AttemptOutcome>> {
    if outcomes.len() <= most {
        return outcomes.iter().copied().map(Some).collect();
    }
    let is_bad_luck = |outcome: &AttemptOutcome| *outcome == AttemptOutcome::Unlucky;
    let bad_luck = outcomes.iter().copied().filter(is_bad_luck).count();
    // The `None` is not worth a place that would let every slip be shown.
    let has_gap = outcomes.len() - bad_luck != most;
    let room = most - usize::from(has_gap);

    let mut kept = outcomes.to_vec();
    while kept.len() > room {
        let earliest_bad_luck = kept.iter().position(is_bad_luck);
        kept.remove(earliest_bad_luck.unwrap_or(0));
    }
    let gap = has_gap.then_some(None);
    gap.into_iter().chain(kept.into_iter().map(Some)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `b` is bad luck, `S` a slip, `C` the crossing, and `.` the gap.
    #[test]
    fn a_row_that_is_too_long_drops_bad_luck_first_and_shows_every_slip_that_fits() {
        let entry = |letter: char| match letter {
            'b' => Some(AttemptOutcome::Unlucky),
            'S' => Some(AttemptOutcome::Slip),
            'C' => Some(AttemptOutcome::Crossed),
            _ => None,
        };
        for (attempts, expected) in [
            ("bSbSC", "bSbSC"),
            ("bbbbbC", ".bbbC"),
            ("bbbSbSbbbbbC", ".SSbC"),
            ("bSSbSbC", ".SSSC"),
            ("bSSbSSbC", "SSSSC"),
            ("bSSSSSbC", ".SSSC"),
            ("bSbbSbb", ".SSbb"),
        ] {
            let outcomes: Vec<AttemptOutcome> = attempts.chars().filter_map(entry).collect();
            let expected: Vec<_> = expected.chars().map(entry).collect();
            assert_eq!(abridged(&outcomes, 5), expected, "{attempts}");
        }
    }
}
