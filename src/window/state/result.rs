//! What a result says, for its card, its copied text and the screen reader alike.

use super::action::GameAction;
use super::{State, next_day, summary};
use crate::play::{Judgement, LatestMove, Offer, PlayStyle, Praise};
use crate::rules::{AttemptOutcome, Length};
use crate::text::Words;

/// The one thing that a result puts before all else.
#[derive(Clone, Copy)]
pub(crate) enum Highlight {
    Praise(Praise),
    /// A perfect day that is one of this many in a row.
    PerfectRun(usize),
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
    pub(crate) fn of(state: &State, judgement: &Judgement) -> Self {
        let Judgement { game, score, .. } = judgement;
        if judgement.latest_move == LatestMove::Quit {
            let furthest = score.most_columns_crossed();
            return Self::Quit { furthest, length: game.bridge().length() };
        }
        if let Some(days) = state.perfect_run_of_current_game() {
            return Self::PerfectRun(days);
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
            Self::PerfectRun(days) => (words.perfect_run)(days),
            Self::Crossed(slips) => (words.crossed_with_slips)(slips),
            Self::Winner(player) => (words.winner)(player),
            Self::Quit { furthest, length } => words.furthest_line(furthest, length),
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

/// What else a result has to say. No mode has more than three such notes, and a day leaves room for one
/// about the next day.
pub(crate) fn notes(state: &State, judgement: &Judgement) -> Vec<String> {
    let labels = judgement.labels.iter();
    let mut notes: Vec<String> = labels.map(|&label| summary::label(state, label)).collect();
    notes.extend(magpie_reason(state.words(), judgement).map(str::to_owned));
    notes.push(code_or_best(state, judgement));
    notes
}

/// A button on a result.
pub(crate) struct ResultButton {
    pub(crate) label: String,
    pub(crate) action: GameAction,
}

/// A result's buttons, from the left. The first is the main one, which Enter presses.
pub(crate) fn buttons(state: &State, judgement: &Judgement) -> Vec<ResultButton> {
    let mut offers = vec![judgement.offers.main];
    offers.extend(&judgement.offers.others);
    let button_for = |offer: Offer| ResultButton {
        label: (state.words().offer)(offer).to_owned(),
        action: GameAction::Accept(offer),
    };
    let Some(date) = next_day::after_result(state) else {
        return offers.into_iter().map(button_for).collect();
    };

    // The card has room for four buttons. The header has "New game" in the meantime.
    offers.retain(|offer| *offer != Offer::NewGame);
    let mut buttons: Vec<ResultButton> = offers.into_iter().map(button_for).collect();
    let label = next_day::button_on_result(state, date);
    buttons.insert(0, ResultButton { label, action: GameAction::OpenDay(date) });
    buttons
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
