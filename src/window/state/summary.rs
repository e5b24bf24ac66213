//! A game in words: its tags, and the text that is copied to share its result.

use crate::profile::{Origin, Round};
use crate::rules::{Ending, Relay, Score};
use crate::text::Words;

pub(crate) const SEPARATOR: &str = " · ";

/// What sets this game apart from a classic one: its date, and whether it is practice.
pub(crate) fn tags(words: &Words, round: &Round) -> Vec<String> {
    date(words, round)
        .into_iter()
        .chain(round.practice.then(|| words.practice.to_owned()))
        .collect()
}

/// Which day's bridge this is, if it is a daily one.
pub(crate) fn date(words: &Words, round: &Round) -> Option<String> {
    let Origin::Daily(date) = round.origin else { return None };
    Some(format!("{} {date}", words.daily))
}

pub(crate) fn order(words: &Words, relay: &Relay) -> String {
    let numbers: Vec<String> = relay.order().iter().map(ToString::to_string).collect();
    (words.order)(&numbers.join(", "))
}

/// Who won, if this is a relay.
pub(crate) fn winner(words: &Words, round: &Round) -> Option<String> {
    Some(round.relay()?.winner(&round.game).map_or(words.no_winner.to_owned(), words.winner))
}

/// Three lines that say nothing of where the falls were, since that would give the path away.
pub(crate) fn shared_text(words: &Words, round: &Round) -> String {
    let game = &round.game;
    let bridge = (words.bridge)(game.bridge().length().get());
    let heading = [vec![words.title.to_owned(), bridge], tags(words, round)].concat();
    let result = [
        words.outcome(game.phase()).to_owned(),
        (words.attempts)(game.attempts()),
        winner(words, round).unwrap_or_else(|| (words.slips)(Score::of(game).count(Ending::Slip))),
    ];
    [heading.join(SEPARATOR), result.join(SEPARATOR), words.code_line(game.bridge())].join("\n")
}
