//! Games and records in words, for the screens and the screen reader alike.

use jiff::civil::Date;

use super::State;
use crate::play::{Judgement, Label, RecordStatus, StartTab, Turns};
use crate::profile::{Accuracy, MagpieRecords, Records};
use crate::rules::{AttemptOutcome, Game, Length};
use crate::text::Words;

pub(crate) const SEPARATOR: &str = " · ";

/// A name and its value.
pub(crate) type Figure = (&'static str, String);

/// Joins the parts that are not empty, with a full stop between any two that lack one.
pub(crate) fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let join = |told: String, next: String| {
        format!("{told}{} {next}", if told.ends_with(['.', '!']) { "" } else { "." })
    };
    parts.into_iter().filter(|part| !part.is_empty()).reduce(join).unwrap_or_default()
}

/// Such as `3번째 위 칸: O`.
pub(crate) fn last_step(words: &Words, game: &Game) -> String {
    let step = game.footprints().last();
    step.map(|step| format!("{}: {}", (words.tile)(step.column + 1, step.lane), step.mark()))
        .unwrap_or_default()
}

pub(crate) fn label(state: &State, label: Label) -> String {
    let words = state.words();
    match label {
        Label::Day(date) => days_bridge(state, date, &(words.day)(date)),
        Label::Practice => words.practice.to_owned(),
        Label::Magpie => words.magpie.to_owned(),
    }
}

/// The name of a day's bridge, with its date `written` in. Only today's is called today's.
pub(super) fn days_bridge(state: &State, date: Date, written: &str) -> String {
    let words = state.words();
    (if date == state.today() { words.todays_bridge } else { words.days_bridge })(written)
}

/// Such as `12월 25일: 진행 중`.
pub(crate) fn day(state: &State, date: Date) -> String {
    let words = state.words();
    format!("{}: {}", (words.day)(date), (words.record_status)(state.profile.status_on(date)))
}

pub(crate) fn order(words: &Words, turns: &Turns) -> String {
    let numbers: Vec<String> = turns.relay.order().iter().map(ToString::to_string).collect();
    (words.order)(&numbers.join(", "))
}

/// Who won, if there were turns.
pub(crate) fn winner(words: &Words, judgement: &Judgement) -> Option<String> {
    Some(judgement.turns.as_ref()?.winner.map_or(words.no_winner.to_owned(), words.winner))
}

/// Each way to play, with its rule.
pub(crate) fn modes(words: &Words) -> [(&'static str, &'static str); 5] {
    StartTab::ALL.map(|tab| ((words.tab_name)(tab), (words.tab_rule)(tab)))
}

/// A result's code, or the magpie's best where it has none.
pub(crate) fn code_or_best(state: &State, judgement: &Judgement) -> String {
    let [best, _] = magpie_figures(state.words(), &state.profile.records.magpie);
    judgement.code.map_or(written(best), |bridge| state.words().code_line(bridge))
}

/// What a result has earned.
pub(crate) fn badges(words: &Words, judgement: &Judgement) -> Vec<&'static str> {
    let record = judgement.set_a_record.then_some(words.new_record);
    judgement.praise.map(words.praise).into_iter().chain(record).collect()
}

/// Such as `2번째: 기억 실수 2`.
pub(crate) fn slips_in(words: &Words, column: usize, slips: usize) -> String {
    format!(
        "{}: {} {slips}",
        (words.column)(column + 1),
        (words.attempt_outcome)(AttemptOutcome::Slip)
    )
}

pub(crate) fn written((name, value): Figure) -> String {
    format!("{name}: {value}")
}

pub(crate) fn accuracy(words: &Words, recall: Accuracy) -> Option<Figure> {
    recall.percent().map(|percent| (words.accuracy, format!("{percent}%")))
}

pub(crate) fn classic_figures(words: &Words, records: &Records) -> [Figure; 4] {
    [
        (words.games_played, records.played().to_string()),
        (words.games_crossed, records.crossed().to_string()),
        accuracy(words, records.recall()).unwrap_or((words.accuracy, words.none_yet.to_owned())),
        (
            words.longest_perfect,
            records.longest_perfect().map_or(words.none_yet.to_owned(), words.columns),
        ),
    ]
}

/// The best, and the games.
pub(crate) fn magpie_figures(words: &Words, magpie_records: &MagpieRecords) -> [Figure; 2] {
    [
        (
            words.magpie_record,
            magpie_records.overall.longest.map_or(words.none_yet.to_owned(), words.columns),
        ),
        (words.games_played, magpie_records.overall.played.to_string()),
    ]
}

/// How a length stands, and its figures.
pub(crate) fn length(words: &Words, records: &Records, length: Length) -> String {
    let status = (words.record_status)(records.status_of(length));
    let mut lines = vec![format!("{}: {status}", (words.columns)(length))];
    if let Some(totals) = records.totals.get(&length) {
        let counts = [
            (words.games_played, totals.played),
            (words.games_crossed, totals.crossed),
            (words.games_perfect, totals.perfect),
        ];
        let counts = counts.into_iter().map(|(name, count)| (name, count.to_string()));
        lines.extend(counts.chain(accuracy(words, totals.recall)).map(written));
    }
    lines.join("\n")
}

pub(crate) fn stars(words: &Words, records: &Records) -> String {
    let earned = Length::all().filter(|length| records.status_of(*length) == RecordStatus::Perfect);
    (words.stars)(earned.count(), Length::all().len())
}

/// At most `most` shapes: the first and the latest attempts, and `None` for those between.
pub(crate) fn abridged(outcomes: &[AttemptOutcome], most: usize) -> Vec<Option<AttemptOutcome>> {
    let mut shapes: Vec<Option<AttemptOutcome>> = outcomes.iter().copied().map(Some).collect();
    if shapes.len() > most {
        let first = (most - 1) / 2;
        shapes.splice(first..=shapes.len() - (most - first), [None]);
    }
    shapes
}
