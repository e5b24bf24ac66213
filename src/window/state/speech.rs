//! What a screen reader is told of each status.
//!
//! That is the status label's sentence, plus what a sighted player would read off a new page.
//! Whatever the reader says by itself, such as the name of a new dialog, is left out.

use super::State;
use super::status::Status;
use super::summary::{self, sentences};
use super::view::{Page, Popup, SidePage};
use crate::play::Way;
use crate::play::{Event, Judgement};
use crate::rules::GROUP;
use crate::text::Words;

pub(crate) fn of(state: &State) -> String {
    let (words, round, view) = (state.words(), state.judgement(), state.view());
    let (status, count) = (state.status(), state.status_count());
    let retried = round.as_ref().is_some_and(|round| round.event == Event::Retried);
    let page = match (status, &round) {
        (Status::Game | Status::Resumed, Some(round))
            if round.awaits_magpie() && view.takes_steps() =>
        {
            return sentences([(words.way_heading)(Way::Magpie).to_owned(), path(words, round)]);
        }
        // The dialog's name tells of a fall, and the bridge's name tells of a retry.
        (Status::Game, _) if view.popup == Some(Popup::Fall) || retried => return String::new(),
        (Status::Resumed, _) if view.has_dialog() => return words.resumed.to_owned(),
        (Status::Game, Some(round)) if view.page == Page::Result => return result(words, round),
        (Status::Nudged(field), _) => return state.text(*field),
        (Status::Ready, _) => match state.form.tab {
            Way::Classic if count > 0 => String::new(), // its rule is said when the window opens
            Way::Day => sentences([
                (words.way_rule)(Way::Day).to_owned(),
                summary::day(state, state.today()),
            ]),
            tab => (words.way_rule)(tab).to_owned(),
        },
        (Status::Opened(SidePage::Help), _) => words.rules.replace('\n', " "),
        (Status::Opened(SidePage::Records), _) => records(words, state),
        _ => String::new(),
    };
    sentences([page, state.status_sentence()])
}

/// The bridge's name, which after a retry includes the attempt and a relay's turn. Those are not
/// in its description, since Orca 48 caches that for two seconds and an attempt can be shorter.
pub(crate) fn bridge_name(words: &Words, round: &Judgement) -> String {
    let attempt = round.game.attempts();
    let mut parts = vec![(words.bridge)(round.game.bridge().length().get())];
    if attempt > 1 {
        parts.push((words.attempt)(attempt));
        parts.extend(round.turns.as_ref().map(|turns| (words.turn)(turns.walking)));
    }
    sentences(parts)
}

/// The lanes that the magpie shows, with a sentence for each group.
fn path(words: &Words, round: &Judgement) -> String {
    let lanes: Vec<&str> = round.game.bridge().lanes().map(words.lane).collect();
    sentences(lanes.chunks(GROUP).map(|group| group.join(", ")))
}

fn result(words: &Words, round: &Judgement) -> String {
    let game = &round.game;
    let mut parts = Vec::new();
    if round.event != Event::Quit {
        parts.push(summary::last_step(words, game));
    }
    parts.extend(summary::winner(words, round));
    parts.extend([words.outcome(game.phase()).to_owned(), (words.attempts)(game.attempts())]);
    parts.extend(summary::badges(words, round).into_iter().map(str::to_owned));
    parts.extend(round.slips().map(|(column, slips)| summary::slips_in(words, column, slips)));
    sentences(parts)
}

fn records(words: &Words, state: &State) -> String {
    let records = &state.profile().records;
    let mut parts = vec![(words.way)(Way::Classic).to_owned()];
    if records.played() == 0 {
        parts.push(words.no_classic_records.to_owned());
    } else {
        parts.extend(summary::classic_figures(words, records).map(summary::written));
        parts.push(summary::stars(words, records));
    }
    parts.push(words.magpie.to_owned());
    if records.magpie.overall.played == 0 {
        parts.push(words.no_magpie_records.to_owned());
    } else {
        parts.extend(summary::magpie_figures(words, &records.magpie).map(summary::written));
    }
    sentences(parts)
}
