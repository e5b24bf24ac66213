//! The status as a screen reader says it: with what the eye would take from the page, and without
//! what the reader says anyway.

use super::State;
use super::form::Mode;
use super::status::Status;
use super::summary::{self, sentences};
use super::view::{Page, Popup, SidePage};
use crate::profile::Round;
use crate::rules::{Move, Phase};
use crate::text::Words;

pub(crate) fn of(state: &State) -> String {
    let (words, round, view) = (state.language().words(), state.profile().round(), state.view());
    let (status, count) = state.status();
    let before = match (status, round) {
        // The dialog's own name tells of the fall.
        (Status::Game, _) if view.popup == Some(Popup::Fall) => return String::new(),
        // So does the bridge's, of a retry.
        (Status::Game, Some(round)) if round.game.moves().last() == Some(&Move::Retry) => {
            return String::new();
        }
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
    sentences([before, Some(state.status_sentence())])
}

/// After a retry it has the attempt and a relay's turn in it. A description would not do for them:
/// Orca 48 remembers that for two seconds, and an attempt can be shorter.
pub(crate) fn bridge_name(state: &State) -> String {
    let (words, Some(round)) = (state.language().words(), state.profile().round()) else {
        return String::new();
    };
    let attempt = Some(round.game.attempts()).filter(|attempt| *attempt > 1);
    sentences([
        Some((words.bridge)(round.game.bridge().length().get())),
        attempt.map(words.attempt),
        attempt.zip(round.relay()).map(|(attempt, relay)| (words.turn)(relay.player(attempt))),
    ])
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
