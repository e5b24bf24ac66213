//! What the status line says: the latest error, or else what just happened.

use super::form::Field;
use super::showing::Showing;
use super::summary::{self, sentences};
use super::view::SidePage;
use super::{State, next_day, save_status};
use crate::play::{Fall, Judgement, Label, LatestMove, PlayStyle, StartTab};
use crate::rules::{LetterError, Question};
use crate::save::{Opening, Saving};
use crate::text::{self, Refusal, Words};

/// A status is kept as data, and not as a sentence, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The start screen is waiting for its form to be filled in.
    Ready,
    /// The same, just after − or + has changed this field.
    Nudged(Field),
    /// A game has begun, or a move has been made in it.
    Game,
    /// An unfinished game has been opened again.
    Resumed,
    /// A day's game has been left for later.
    KeptForLater,
    /// A step came before the magpie had landed on the last tile, so the showing has started again.
    StepTooSoon,
    /// The magpie has landed on the last tile, and steps count from now on.
    FollowMagpie,
    Copied,
    Pasting,
    Opened(SidePage),
    /// A button has turned the calendar to another month.
    MonthTurned,
    BackAtResult,
    RecordsReset,
    /// The reset has left the copy of this name, with the old records in it.
    ResetIncomplete(String),
    SoundToggled,
    Zoomed,
    Refused(Refusal),
    /// Something unusual was found in the data folder at start-up.
    SaveOpened(Opening),
    /// The play now goes somewhere else than before.
    Saving(Saving),
    /// A tile was clicked beyond the next column, which is counted from 0.
    TooFar {
        next: usize,
    },
}

impl Status {
    pub(crate) const fn is_error(&self) -> bool {
        match self {
            Self::Refused(_) | Self::TooFar { .. } | Self::ResetIncomplete(_) => true,
            Self::SaveOpened(opening) => opening.fault.is_some(),
            Self::Saving(saving) => save_status::is_error(saving),
            _ => false,
        }
    }

    /// Whether this status stays when the magpie's showing ends. News of the save is told only once, and
    /// a showing can be over before it has been read.
    pub(super) const fn outlasts_showing(&self) -> bool {
        matches!(self, Self::SaveOpened(_) | Self::Saving(_) | Self::ResetIncomplete(_))
    }

    /// The status in words. `judgement` is that of the game as the player sees it at this instant.
    pub(crate) fn sentence(&self, state: &State, judgement: Option<&Judgement>) -> String {
        let words = state.words();
        match *self {
            Self::Ready | Self::Nudged(_) => ready(state),
            Self::Game => judgement.map(|game| latest_move(state, game)).unwrap_or_default(),
            Self::Resumed => judgement.map(|game| resumed(state, game)).unwrap_or_default(),
            Self::StepTooSoon => words.step_came_too_soon.to_owned(),
            Self::FollowMagpie => words.follow_magpie.to_owned(),
            Self::Copied => words.copied.to_owned(),
            Self::Pasting => words.pasting.to_owned(),
            Self::KeptForLater if state.save_error.is_some() => words.kept_until_closing.to_owned(),
            Self::KeptForLater => kept_for_later(state),
            Self::Opened(SidePage::Calendar) | Self::MonthTurned => calendar(state),
            Self::Opened(SidePage::Records | SidePage::Help) => words.escape_goes_back.to_owned(),
            Self::BackAtResult => words.back_at_result.to_owned(),
            Self::RecordsReset => words.records_were_reset.to_owned(),
            Self::ResetIncomplete(ref name) => {
                text::error(&(words.reset_incomplete)(&save_status::short_name(name)))
            }
            Self::SoundToggled if state.settings().sound => words.sound_on.to_owned(),
            Self::SoundToggled => words.sound_off.to_owned(),
            Self::Zoomed => zoom(state),
            Self::Refused(Refusal::Letter(question, cause)) => {
                refused_letter(words, judgement, question, cause)
            }
            Self::Refused(refusal) => words.refusal(refusal),
            Self::SaveOpened(ref opening) => self.marked(save_status::opening(words, opening)),
            Self::Saving(ref saving) => self.marked(save_status::saving(words, saving)),
            Self::TooFar { next } => text::error(&(words.too_far)(next + 1)),
        }
    }

    /// `sentence`, with `[ERROR]` before it if this status is one.
    fn marked(&self, sentence: String) -> String {
        if self.is_error() { text::error(&sentence) } else { sentence }
    }
}

/// What to do on the open tab of the start screen.
fn ready(state: &State) -> String {
    let words = state.words();
    match state.form.tab {
        StartTab::Classic | StartTab::Magpie => words.choose_length.to_owned(),
        StartTab::Daily => next_day::status(state),
        StartTab::Relay => words.choose_players.to_owned(),
        StartTab::Code if state.form.code(&state.profile).is_ok() => words.code_is_good.to_owned(),
        StartTab::Code => words.type_code.to_owned(),
    }
}

/// The next day need not be the one that was just left, so this says which it is.
fn kept_for_later(state: &State) -> String {
    sentences([state.words().kept_for_later.to_owned(), next_day::status(state)])
}

fn calendar(state: &State) -> String {
    let words = state.words();
    let mut parts = vec![words.calendar_keys.to_owned()];
    parts.extend(state.agenda.to_make_up.as_ref().map(|days| next_day::invitation(words, days)));
    sentences(parts)
}

fn zoom(state: &State) -> String {
    let words = state.words();
    let mut parts = vec![format!("{}: {}%", words.zoom, state.zoom_percent())];
    if !state.zoom_limits.can_grow(state.settings().zoom) {
        parts.push(words.zoomed_fully.to_owned());
    }
    sentences(parts)
}

/// The console's error for a letter, followed by advice that only applies in the window.
fn refused_letter(
    words: &Words,
    judgement: Option<&Judgement>,
    question: Question,
    cause: LetterError,
) -> String {
    let q_gives_up = judgement.is_some_and(|judgement| match judgement.style {
        PlayStyle::Daily => true,
        PlayStyle::Solo | PlayStyle::Magpie | PlayStyle::Relay(_) => false,
    });
    let error = if question == Question::Retry && q_gives_up {
        text::error(&(words.bad_letter)(cause, words.give_up_choices))
    } else {
        words.refusal(Refusal::Letter(question, cause))
    };
    let mut parts = vec![error];
    if cause == LetterError::LowerCase {
        parts.push(words.hold_shift.to_owned());
    }
    if question == Question::Lane {
        parts.push(words.arrows_work.to_owned());
    }
    sentences(parts)
}

fn resumed(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let mut parts = vec![summary::resumption(state), latest_move(state, judgement)];
    // Every other move names the player by itself.
    if judgement.latest_move == LatestMove::Stepped {
        parts.extend(whose_turn(words, judgement));
    }
    sentences(parts)
}

/// The latest move, and whatever else a player who cannot see the window needs to know with it.
fn latest_move(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    if state.showing == Showing::Required {
        return wait_for_magpie(words, judgement);
    }
    let step = summary::last_step(words, &judgement.game);
    match judgement.latest_move {
        LatestMove::Began => beginning(state, judgement),
        LatestMove::Retried => {
            let mut parts = vec![(words.retried)(judgement.game.attempts())];
            parts.extend(whose_turn(words, judgement));
            if state.profile.is_new_player() {
                parts.push(words.gold_line.to_owned());
            }
            sentences(parts)
        }
        LatestMove::Stepped => step,
        LatestMove::Fell(fall @ Fall::EndOfTurn { next, .. }) => {
            sentences([step, (words.fell)(fall), (words.next_turn)(next) + "."])
        }
        LatestMove::Fell(fall) => sentences([step, (words.fell)(fall)]),
        LatestMove::Crossed(achievement) => {
            sentences([step, (words.crossed)(achievement).to_owned()])
        }
        LatestMove::Quit => words.gave_up.to_owned(),
    }
}

/// What the magpie is showing, and for how long the player has to wait.
fn wait_for_magpie(words: &Words, judgement: &Judgement) -> String {
    let has_crossed_columns = judgement.game.progress() > 0;
    let showing = if has_crossed_columns { words.magpie_shows_rest } else { words.magpie_heading };
    sentences([showing.to_owned(), words.wait_for_magpie.to_owned()])
}

fn beginning(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let mut parts = Vec::new();
    for &label in &judgement.labels {
        match label {
            Label::Day(_) => parts.push(summary::label(state, label)),
            Label::Practice => parts.push(words.practising.to_owned()),
            Label::Magpie => {}
        }
    }
    parts.push(words.started.to_owned());
    parts.extend(whose_turn(words, judgement));
    match &judgement.style {
        PlayStyle::Relay(turns) => parts.push(summary::order(words, turns)),
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => {}
    }
    sentences(parts)
}

/// `None` outside a relay.
fn whose_turn(words: &Words, judgement: &Judgement) -> Option<String> {
    Some(summary::whose_turn(words, judgement)? + ".")
}
