//! Games and records in words, for the screens, the screen reader and the clipboard alike.

use crate::play::{Event, Judgement, Label, Turns};
use crate::profile::{Recall, Records};
use crate::rules::{Ending, Game, Score};
use crate::text::Words;

pub(crate) const SEPARATOR: &str = " · ";
/// The most shapes in a copied result, with the gap in a longer one counted as one.
const MOST_SHAPES: usize = 20;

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

pub(crate) fn label(words: &Words, label: Label) -> String {
    match label {
        Label::Day(date) => format!("{} {}", words.daily, (words.day)(date)),
        Label::Practice => words.practice.to_owned(),
        Label::Magpie => words.magpie.to_owned(),
    }
}

pub(crate) fn order(words: &Words, turns: &Turns) -> String {
    let numbers: Vec<String> = turns.relay.order().iter().map(ToString::to_string).collect();
    (words.order)(&numbers.join(", "))
}

/// Who won, if there were turns.
pub(crate) fn winner(words: &Words, round: &Judgement) -> Option<String> {
    Some(round.turns.as_ref()?.winner.map_or(words.no_winner.to_owned(), words.winner))
}

/// What a result has earned.
pub(crate) fn badges(words: &Words, round: &Judgement) -> Vec<&'static str> {
    let record = round.set_a_record.then_some(words.new_record);
    round.praise.map(words.praise).into_iter().chain(record).collect()
}

/// Each kind of fall that happened in a column, and how often.
pub(crate) fn falls_in(score: &Score, column: usize) -> Vec<(Ending, usize)> {
    let counts = [Ending::Unlucky, Ending::Slip].map(|kind| (kind, score.count_in(column, kind)));
    counts.into_iter().filter(|(_, count)| *count > 0).collect()
}

/// Such as `2번째: 불운 1, 기억 실수 2`.
pub(crate) fn review(words: &Words, score: &Score, column: usize) -> String {
    let falls = falls_in(score, column).into_iter();
    let falls: Vec<String> =
        falls.map(|(kind, count)| format!("{} {count}", (words.ending)(kind))).collect();
    format!("{}: {}", (words.column)(column + 1), falls.join(", "))
}

pub(crate) fn magpie_record(words: &Words, records: &Records) -> String {
    let record = records
        .longest_magpie
        .map(|length| format!("{}: {}", words.magpie_record, (words.columns)(length)));
    record.unwrap_or_default()
}

pub(crate) fn magpie_advice(words: &Words, records: &Records) -> String {
    sentences([words.magpie_rule.to_owned(), magpie_record(words, records)])
}

pub(crate) fn percent(recall: Recall) -> Option<String> {
    recall.percent().map(|percent| format!("{percent}%"))
}

/// The name and the figure of each thing that the records lead with.
pub(crate) fn headline(words: &Words, records: &Records) -> [(&'static str, String); 5] {
    let or_none = |figure: Option<String>| figure.unwrap_or_else(|| words.none_yet.to_owned());
    [
        (words.longest_perfect, or_none(records.longest_perfect().map(words.columns))),
        (words.accuracy, or_none(percent(records.recall()))),
        (words.magpie_record, or_none(records.longest_magpie.map(words.columns))),
        (words.games_played, records.played().to_string()),
        (words.games_crossed, records.crossed().to_string()),
    ]
}

/// At most `most` shapes: the first and the latest attempts, and `None` for those between.
pub(crate) fn abridged(endings: &[Ending], most: usize) -> Vec<Option<Ending>> {
    let mut shapes: Vec<Option<Ending>> = endings.iter().copied().map(Some).collect();
    if shapes.len() > most {
        let first = (most - 1) / 2;
        shapes.splice(first..=shapes.len() - (most - first), [None]);
    }
    shapes
}

/// A result to send to a friend. It leads with the slips, since attempts mostly measure luck, and
/// does not list where the falls were.
///
/// Version 0.1 reads the code back only after its label, and only from 256 characters or fewer.
pub(crate) fn shared_text(words: &Words, round: &Judgement) -> String {
    let (game, score, length) = (&round.game, &round.score, round.game.bridge().length());
    let mut heading = vec![words.title.to_owned(), (words.bridge)(length.get())];
    heading.extend(round.labels.iter().map(|each| match *each {
        Label::Day(date) => format!("{} {date}", words.daily), // with its year, since messages are kept
        Label::Practice | Label::Magpie => label(words, *each),
    }));
    let mut result =
        vec![winner(words, round).unwrap_or_else(|| (words.slips)(score.count(Ending::Slip)))];
    if round.event == Event::Quit {
        result.push(format!("{}: {}/{length}", words.furthest, score.furthest()));
    }
    result.extend([(words.attempts)(game.attempts()), words.outcome(game.phase()).to_owned()]);
    let shapes = abridged(score.endings(), MOST_SHAPES).into_iter().map(|shape| match shape {
        Some(Ending::Unlucky) => '◆',
        Some(Ending::Slip) => '▲',
        Some(Ending::Crossed) => '●',
        None => '…',
    });
    let mut lines = vec![heading.join(SEPARATOR), result.join(SEPARATOR), shapes.collect()];
    lines.extend(round.code.map(|bridge| words.code_line(bridge)));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
