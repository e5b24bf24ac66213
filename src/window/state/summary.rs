//! Games and records in words, for the screens, the screen reader and the clipboard alike.

use crate::profile::{Recall, Records, Round};
use crate::rules::{Ending, Game, Relay, Score};
use crate::text::Words;

pub(crate) const SEPARATOR: &str = " · ";
/// The most shapes in a row, with the gap in a longer one counted as one.
pub(crate) const MOST_SHAPES: usize = 20;

/// Joins the parts that are not empty, with a full stop between any two that lack one.
pub(crate) fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let join = |told: String, next: String| {
        format!("{told}{} {next}", if told.ends_with(['.', '!']) { "" } else { "." })
    };
    parts.into_iter().filter(|part| !part.is_empty()).reduce(join).unwrap_or_default()
}

/// Such as `3번째 위 칸: O`.
pub(crate) fn last_step(words: &Words, game: &Game) -> Option<String> {
    let step = game.footprints().last()?;
    Some(format!("{}: {}", (words.tile)(step.column + 1, step.lane), step.mark()))
}

/// What sets this game apart from a classic one: its day, and whether it is practice.
pub(crate) fn tags(words: &Words, round: &Round) -> Vec<String> {
    let mut tags = Vec::from_iter(date(words, round));
    if round.practice {
        tags.push(words.practice.to_owned());
    }
    tags
}

/// Which day's bridge this is, if it is a daily one.
pub(crate) fn date(words: &Words, round: &Round) -> Option<String> {
    Some(format!("{} {}", words.daily, (words.day)(round.date()?)))
}

pub(crate) fn order(words: &Words, relay: &Relay) -> String {
    let numbers: Vec<String> = relay.order().iter().map(ToString::to_string).collect();
    (words.order)(&numbers.join(", "))
}

/// Who won, if this is a relay.
pub(crate) fn winner(words: &Words, round: &Round) -> Option<String> {
    Some(round.relay()?.winner(&round.game).map_or(words.no_winner.to_owned(), words.winner))
}

/// What a result has earned.
pub(crate) fn badges(words: &Words, round: &Round) -> Vec<String> {
    let badges = [
        round.is_perfect().then_some(words.perfect),
        round.set_a_record.then_some(words.new_record),
    ];
    badges.into_iter().flatten().map(str::to_owned).collect()
}

pub(crate) fn percent(recall: Recall) -> Option<String> {
    recall.percent().map(|percent| format!("{percent}%"))
}

/// The name and the figure of each thing that the records lead with.
pub(crate) fn headline(words: &Words, records: &Records) -> [(&'static str, String); 4] {
    let or_none = |figure: Option<String>| figure.unwrap_or_else(|| words.none_yet.to_owned());
    [
        (words.longest_perfect, or_none(records.longest_perfect().map(words.columns))),
        (words.accuracy, or_none(percent(records.recall()))),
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

/// Four lines that say nothing of where the falls were, since that would give the path away.
///
/// Version 0.1 reads the code back only after its label, and only from 256 characters or fewer.
pub(crate) fn shared_text(words: &Words, round: &Round) -> String {
    let (game, score) = (&round.game, Score::of(&round.game));
    let heading = [
        Some(words.title.to_owned()),
        Some((words.bridge)(game.bridge().length().get())),
        round.date().map(|date| format!("{} {date}", words.daily)),
        round.practice.then(|| words.practice.to_owned()),
    ];
    let heading: Vec<String> = heading.into_iter().flatten().collect();
    let result = [
        words.outcome(game.phase()).to_owned(),
        (words.attempts)(game.attempts()),
        winner(words, round).unwrap_or_else(|| (words.slips)(score.count(Ending::Slip))),
    ];
    let shapes = abridged(score.endings(), MOST_SHAPES).into_iter().map(|shape| match shape {
        Some(Ending::Unlucky) => '◆',
        Some(Ending::Slip) => '▲',
        Some(Ending::Crossed) => '●',
        None => '…',
    });
    [
        heading.join(SEPARATOR),
        result.join(SEPARATOR),
        shapes.collect(),
        words.code_line(game.bridge()),
    ]
    .join("\n")
}
