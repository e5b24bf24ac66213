//! The status as a screen reader says it: with what the eye would take from the page, and without
//! what the reader says anyway.

use super::State;
use super::form::Mode;
use super::status::Status;
use super::summary::{self, sentences};
use super::view::{Page, Popup, SidePage};
use crate::profile::Round;
use crate::rules::Phase;
use crate::text::Words;

pub(crate) fn of(state: &State) -> String {
    let (words, round, view) = (state.language().words(), state.profile().round(), state.view());
    let (status, count) = state.status();
    let shown = status.sentence(words, state.form().mode, round);
    let before = match (status, round) {
        // The dialog's own name tells of the fall.
        (Status::Game, _) if view.popup == Some(Popup::Fall) => return String::new(),
        (Status::Resumed, _) if view.has_dialog() => return words.resumed.to_owned(),
        (Status::Game, Some(round)) if view.page == Page::Result => return result(words, round),
        (Status::Nudged(field), _) => return state.text(*field),
        (Status::Ready, _) => match state.form().mode {
            Mode::Classic => (count == 0).then(|| words.rule.to_owned()),
            Mode::Code => None,
            Mode::Relay => Some(words.relay_rule.to_owned()),
        },
        (Status::Opened(SidePage::Help), _) => Some(words.rules.replace('\n', " ")),
        (Status::Opened(SidePage::Records), _) => Some(records(words, state)),
        _ => None,
    };
    sentences([before, Some(shown)])
}

fn result(words: &Words, round: &Round) -> String {
    let game = &round.game;
    let lines = [
        summary::last_step(words, game).filter(|_| game.phase() == Phase::Crossed),
        summary::winner(words, round),
        Some(words.outcome(game.phase()).to_owned()),
        Some((words.attempts)(game.attempts())),
    ];
    sentences(lines.into_iter().chain(summary::badges(words, round).into_iter().map(Some)))
}

fn records(words: &Words, state: &State) -> String {
    let records = state.profile().records();
    if records.played() == 0 {
        return words.no_records.to_owned();
    }
    sentences(
        summary::headline(words, records).map(|(name, figure)| Some(format!("{name}: {figure}"))),
    )
}
