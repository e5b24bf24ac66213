//! What a screen reader is told of each status.
//!
//! That is the status label's sentence, plus what a sighted player would read off the page.
//! Whatever the reader says by itself, such as the name of a new dialog, is left out.

use super::State;
use super::status::Status;
use super::summary::{self, sentences, written};
use super::view::{Page, SidePage};
use crate::play::{Event, Judgement, Way};
use crate::profile::{Recall, Records};
use crate::rules::{Ending, GROUP};
use crate::text::Words;

pub(crate) fn of(state: &State) -> String {
    let (words, sentence) = (state.words(), state.status_sentence());
    let page = match (&state.status, state.judgement()) {
        (Status::Resumed, _) if state.view().has_dialog() => return words.resumed.to_owned(),
        (Status::Game | Status::Resumed, Some(round)) => return in_game(state, &round, sentence),
        (Status::Nudged(field), _) => return state.text(*field),
        (Status::Ready, _) => start(state),
        (Status::Opened(SidePage::Help), _) => {
            let lines = summary::ways(words).into_iter().chain(words.glossary);
            sentences(lines.map(|(name, meaning)| written((name, meaning.to_owned()))))
        }
        (Status::Opened(SidePage::Records), _) => records(words, &state.profile.records),
        _ => String::new(),
    };
    sentences([page, sentence])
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

/// The focus goes straight to a tab's form, so this names the tab.
fn start(state: &State) -> String {
    let (words, tab) = (state.words(), state.form.tab);
    let mut parts = vec![(words.way)(tab).to_owned()];
    // The classic rule is said only when the window opens.
    if tab != Way::Classic || state.status_count == 0 {
        parts.push((words.way_rule)(tab).to_owned());
    }
    if tab == Way::Day {
        parts.push(summary::day(state, state.today()));
    }
    sentences(parts)
}

fn in_game(state: &State, round: &Judgement, sentence: String) -> String {
    let words = state.words();
    match round.event {
        _ if round.awaits_magpie() => {
            sentences([(words.way_heading)(Way::Magpie).to_owned(), path(words, round)])
        }
        _ if state.view().page == Page::Result => result(state, round),
        // The dialog's name tells of a fall, and the bridge's name tells of a retry.
        Event::Fell(_) | Event::Retried if state.status == Status::Game => String::new(),
        _ if round.faces_new_glass => sentences([sentence, words.untried_next.to_owned()]),
        _ => sentence,
    }
}

/// The safe lanes, with a sentence for each group.
fn path(words: &Words, round: &Judgement) -> String {
    let lanes: Vec<&str> = round.game.bridge().lanes().map(words.lane).collect();
    sentences(lanes.chunks(GROUP).map(|group| group.join(", ")))
}

fn result(state: &State, round: &Judgement) -> String {
    let (words, game, has_quit) = (state.words(), &round.game, round.event == Event::Quit);
    let mut parts = Vec::from_iter((!has_quit).then(|| summary::last_step(words, game)));
    parts.extend(round.labels.iter().map(|label| summary::label(state, *label)));
    parts.extend(summary::winner(words, round));
    parts.extend([words.outcome(game.phase()).to_owned(), (words.attempts)(game.attempts())]);
    parts.extend(summary::badges(words, round).into_iter().map(str::to_owned));
    if round.turns.is_none() && round.praise.is_none() {
        parts.push((words.slips)(round.score.count(Ending::Slip)));
        parts.extend(round.slips().map(|(column, slips)| summary::slips_in(words, column, slips)));
        parts.extend(summary::accuracy(words, Recall::of(&round.score)).map(written));
    }
    parts.extend(has_quit.then(|| written((words.whole_path, path(words, round)))));
    parts.push(summary::code_or_best(state, round));
    parts.push(written(("Enter", (words.offer)(round.offers[0]).to_owned())));
    sentences(parts)
}

fn records(words: &Words, records: &Records) -> String {
    let mut parts = vec![(words.way)(Way::Classic).to_owned()];
    if records.played() == 0 {
        parts.push(words.no_classic_records.to_owned());
    } else {
        parts.extend(summary::classic_figures(words, records).map(written));
        parts.push(summary::stars(words, records));
    }
    parts.push(words.magpie.to_owned());
    if records.magpie.overall.played == 0 {
        parts.push(words.no_magpie_records.to_owned());
    } else {
        parts.extend(summary::magpie_figures(words, &records.magpie).map(written));
    }
    sentences(parts)
}
