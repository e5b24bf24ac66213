//! What a screen reader is told of each status.
//!
//! That is the status label's sentence, plus what a sighted player would read off the page.
//! Whatever the reader says by itself, such as the name of a new dialog, is left out.

use super::State;
use super::status::Status;
use super::summary::{self, sentences, written};
use super::view::{Page, SidePage};
use crate::play::{Judgement, LatestMove, StartTab};
use crate::profile::{Accuracy, Records};
use crate::rules::{AttemptOutcome, GROUP};
use crate::text::Words;

pub(crate) fn of(state: &State) -> String {
    let (words, sentence) = (state.words(), state.status_sentence());
    let page = match (&state.status, state.judgement()) {
        (Status::Resumed, _) if state.view().has_dialog() => return words.resumed.to_owned(),
        (Status::Game | Status::Resumed, Some(judgement)) => {
            return in_game(state, &judgement, sentence);
        }
        (Status::Nudged(field), _) => return state.text(*field),
        (Status::Ready, _) => start(state),
        (Status::Opened(SidePage::Help), _) => {
            let lines = summary::modes(words).into_iter().chain(words.glossary);
            sentences(lines.map(|(name, meaning)| written((name, meaning.to_owned()))))
        }
        (Status::Opened(SidePage::Records), _) => records(words, &state.profile.records),
        _ => String::new(),
    };
    sentences([page, sentence])
}

/// The bridge's name, which after a retry includes the attempt and a relay's turn. Those are not
/// in its description, since Orca 48 caches that for two seconds and an attempt can be shorter.
pub(crate) fn bridge_name(words: &Words, judgement: &Judgement) -> String {
    let attempt = judgement.game.attempts();
    let mut parts = vec![(words.bridge)(judgement.game.bridge().length().get())];
    if attempt > 1 {
        parts.push((words.attempt)(attempt));
        parts.extend(judgement.turns.as_ref().map(|turns| (words.turn)(turns.walking)));
    }
    sentences(parts)
}

/// The focus goes straight to a tab's form, so this names the tab.
fn start(state: &State) -> String {
    let (words, tab) = (state.words(), state.form.tab);
    let mut parts = vec![(words.tab_name)(tab).to_owned()];
    // The classic rule is said only when the window opens.
    if tab != StartTab::Classic || state.status_count == 0 {
        parts.push((words.tab_rule)(tab).to_owned());
    }
    if tab == StartTab::Daily {
        parts.push(summary::day(state, state.today()));
    }
    sentences(parts)
}

fn in_game(state: &State, judgement: &Judgement, sentence: String) -> String {
    let words = state.words();
    match judgement.latest_move {
        _ if judgement.awaits_magpie() => {
            sentences([(words.tab_heading)(StartTab::Magpie).to_owned(), path(words, judgement)])
        }
        _ if state.view().page == Page::Result => result(state, judgement),
        // The dialog's name tells of a fall, and the bridge's name tells of a retry.
        LatestMove::Fell(_) | LatestMove::Retried if state.status == Status::Game => String::new(),
        _ if judgement.next_is_untried => sentences([sentence, words.untried_next.to_owned()]),
        _ => sentence,
    }
}

/// The safe lanes, with a sentence for each group.
fn path(words: &Words, judgement: &Judgement) -> String {
    let lanes: Vec<&str> = judgement.game.bridge().lanes().map(words.lane).collect();
    sentences(lanes.chunks(GROUP).map(|group| group.join(", ")))
}

fn result(state: &State, judgement: &Judgement) -> String {
    let (words, game, has_quit) =
        (state.words(), &judgement.game, judgement.latest_move == LatestMove::Quit);
    let mut parts = Vec::from_iter((!has_quit).then(|| summary::last_step(words, game)));
    parts.extend(judgement.labels.iter().map(|label| summary::label(state, *label)));
    parts.extend(summary::winner(words, judgement));
    parts.extend([words.outcome(game.phase()).to_owned(), (words.attempts)(game.attempts())]);
    parts.extend(summary::badges(words, judgement).into_iter().map(str::to_owned));
    if judgement.turns.is_none() && judgement.praise.is_none() {
        parts.push((words.slips)(judgement.score.count(AttemptOutcome::Slip)));
        parts.extend(
            judgement.slips().map(|(column, slips)| summary::slips_in(words, column, slips)),
        );
        parts.extend(summary::accuracy(words, Accuracy::of(&judgement.score)).map(written));
    }
    parts.extend(has_quit.then(|| written((words.whole_path, path(words, judgement)))));
    parts.push(summary::code_or_best(state, judgement));
    parts.push(written(("Enter", (words.offer)(judgement.offers[0]).to_owned())));
    sentences(parts)
}

fn records(words: &Words, records: &Records) -> String {
    let mut parts = vec![(words.tab_name)(StartTab::Classic).to_owned()];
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
