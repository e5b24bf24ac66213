//! What a screen reader is told of each status.
//!
//! That is the status line's sentence, plus what a sighted player would read off the page.
//! Whatever the reader says by itself, such as the name of a new dialog, is left out.

use super::result::{self, Highlight};
use super::showing::Showing;
use super::status::Status;
use super::summary::{self, Figure, sentences};
use super::view::{Page, SidePage};
use super::{State, next_day, tabs};
use crate::play::{Judgement, LatestMove, StartTab};
use crate::profile::MOST_SLIPS_COUNTED;
use crate::rules::{COLUMNS_PER_GROUP, Footprint};
use crate::text::Words;

/// What to say about the latest status. It may be nothing. `help_text` is all that the help shows,
/// if it is open.
pub(crate) fn of(state: &State, help_text: &str) -> String {
    let words = state.words();
    let status_line = state.status_sentence();
    // Any status cuts the reading of the magpie's path short, so each is followed by that path.
    if state.showing != Showing::Off && state.view().takes_steps() {
        return sentences([status_line, path(words, state.path_to_show())]);
    }
    match (&state.status, state.judgement()) {
        // The dialog's name says the rest.
        (Status::Resumed, _) if state.view().has_dialog() => summary::resumption(state),
        (Status::Game | Status::Resumed, Some(judgement)) => game(state, &judgement, status_line),
        (Status::Nudged(field), _) => state.text(*field),
        (Status::MonthTurned, _) => month(state),
        (Status::Opened(SidePage::Calendar), _) => sentences([calendar(state), status_line]),
        (Status::Ready | Status::KeptForLater, _) => sentences([start_screen(state), status_line]),
        (Status::Opened(SidePage::Help), _) => sentences([help_text.to_owned(), status_line]),
        (Status::Opened(SidePage::Records), _) => sentences([records(state), status_line]),
        _ => status_line,
    }
}

/// The bridge's name, which after a retry includes the attempt and a relay's turn. Those are not
/// in its description, since Orca 48 caches that for two seconds and an attempt can be shorter.
pub(crate) fn bridge_name(words: &Words, judgement: &Judgement) -> String {
    let attempt = judgement.game.attempts();
    let mut parts = vec![(words.bridge)(judgement.game.bridge().length().get())];
    if attempt > 1 {
        parts.push((words.attempt)(attempt));
        parts.extend(summary::whose_turn(words, judgement));
    }
    sentences(parts)
}

/// Names the open tab, because the focus goes straight to its form and skips the tab itself.
fn start_screen(state: &State) -> String {
    let words = state.words();
    let tab = state.form.tab;
    let mut parts = vec![(words.tab_name)(tab).to_owned()];
    // The classic rule is said only when the window opens.
    if tab != StartTab::Classic || state.status_count == 0 {
        parts.push(tabs::rule(state, tab));
    }
    if tab == StartTab::Daily {
        parts.push(summary::day(state, state.today()));
        parts.push(next_day::heading(state));
        // With no current streak, a heading about days to make up has given the tab's figure already.
        let is_in_heading =
            state.daily_figures.current_streak.is_none() && state.agenda.to_make_up.is_some();
        if state.daily_figures.longest_streak > 0 && !is_in_heading {
            parts.push(next_day::streak_on_tab(state).into_text());
        }
    }
    sentences(parts)
}

fn game(state: &State, judgement: &Judgement, status_line: String) -> String {
    let words = state.words();
    if state.view().page == Page::Result {
        return result_card(state, judgement);
    }
    // The dialog's name tells of a fall, and the bridge's name tells of a retry.
    let is_told_by_focus =
        matches!(judgement.latest_move, LatestMove::Fell(_) | LatestMove::Retried);
    if is_told_by_focus && state.status == Status::Game {
        return String::new();
    }
    if judgement.next_is_untried {
        return sentences([status_line, words.untried_next.to_owned()]);
    }
    status_line
}

/// The lanes of these tiles, with one sentence for each group of columns.
fn path(words: &Words, tiles: impl IntoIterator<Item = Footprint>) -> String {
    let lanes: Vec<&str> = tiles.into_iter().map(|tile| (words.lane)(tile.lane)).collect();
    sentences(lanes.chunks(COLUMNS_PER_GROUP).map(|group| group.join(", ")))
}

fn result_card(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let game = &judgement.game;
    let has_quit = judgement.latest_move == LatestMove::Quit;
    let mut parts = Vec::new();

    if !has_quit {
        parts.push(summary::last_step(words, game));
    }
    parts.push(Highlight::of(state, judgement).headline(words));
    parts.extend(result::second_line(state, judgement));
    if judgement.is_new_record {
        parts.push(words.new_record.to_owned());
    }
    parts.push(words.outcome(game.phase()).to_owned());
    parts.push((words.attempts)(game.attempts()));
    for (column, slips) in judgement.slips_by_column() {
        parts.push(result::slips_in(words, column, slips));
    }
    if has_quit {
        parts.push(format!("{}: {}", words.whole_path, path(words, game.path())));
    }
    parts.extend(result::notes(state, judgement));
    parts.extend(next_day::note_on_result(state));
    if let Some(main_button) = result::buttons(state, judgement).first() {
        parts.push(format!("Enter: {}", main_button.label));
    }
    sentences(parts)
}

fn calendar(state: &State) -> String {
    let mut parts = vec![state.words().calendar.to_owned(), month(state)];
    parts.extend(summary::daily_figures(state).map(Figure::into_text));
    if state.daily_figures.crossed_days > 0 {
        parts.extend((0..=MOST_SLIPS_COUNTED).map(|slips| summary::slips_bar(state, slips)));
    }
    sentences(parts)
}

fn month(state: &State) -> String {
    sentences([(state.words().month)(state.selected_day), summary::month_message(state)])
}

fn records(state: &State) -> String {
    let words = state.words();
    let records = &state.profile.records;
    let mut parts =
        vec![(words.tab_name)(StartTab::Classic).to_owned(), words.classic_includes.to_owned()];
    if records.played() == 0 {
        parts.push(words.no_classic_records.to_owned());
    } else {
        parts.extend(summary::classic_figures(words, records).map(Figure::into_text));
    }
    parts.push(summary::stars(words, records));
    parts.push(words.magpie.to_owned());
    if records.magpie.overall.played > 0 {
        parts.extend(summary::magpie_figures(words, &records.magpie).map(Figure::into_text));
    }
    if !records.magpie.has_chart(state.today()) {
        parts.push(words.no_magpie_records.to_owned());
    }
    sentences(parts)
}
