//! Totals for each length, and the latest games. What derives serde here is in the save format.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Bridge, Ending, Game, Length, Phase, Score};

/// How many games are kept one by one. Older ones live on in the totals.
const RECENT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    pub(super) totals: BTreeMap<Length, Totals>,
    /// The oldest first.
    pub(super) recent: Vec<Played>,
}

/// Every game of one length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Totals {
    pub(crate) played: u32,
    pub(crate) crossed: u32,
    /// Crossings with no slip.
    pub(crate) perfect: u32,
    /// Among the crossings.
    pub(crate) fewest_attempts: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Played {
    #[serde(with = "super::format::bridge_as_text")]
    bridge: Bridge,
    outcome: Outcome,
    attempts: usize,
    slips: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Crossed,
    Quit,
    Abandoned,
}

impl Records {
    pub(super) fn add(&mut self, game: &Game) {
        let (bridge, attempts, score) = (game.bridge(), game.attempts(), Score::of(game));
        let outcome = match game.phase() {
            Phase::Crossed => Outcome::Crossed,
            Phase::Quit => Outcome::Quit,
            Phase::Crossing | Phase::Fallen => Outcome::Abandoned,
        };

        let totals = self.totals.entry(bridge.length()).or_default();
        totals.played = totals.played.saturating_add(1);
        if outcome == Outcome::Crossed {
            totals.crossed = totals.crossed.saturating_add(1);
            totals.perfect = totals.perfect.saturating_add(score.is_perfect().into());
            totals.fewest_attempts = Some(totals.fewest_attempts.unwrap_or(attempts).min(attempts));
        }

        self.recent.push(Played { bridge, outcome, attempts, slips: score.count(Ending::Slip) });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
    }

    /// Whether this bridge is among the latest games'.
    pub(super) fn remembers(&self, bridge: Bridge) -> bool {
        self.recent.iter().any(|played| played.bridge == bridge)
    }

    pub(crate) fn played(&self) -> u64 {
        self.totals.values().map(|totals| u64::from(totals.played)).sum()
    }

    pub(crate) fn crossed(&self) -> u64 {
        self.totals.values().map(|totals| u64::from(totals.crossed)).sum()
    }

    pub(crate) fn longest_perfect(&self) -> Option<Length> {
        self.totals.iter().rfind(|(_, totals)| totals.perfect > 0).map(|(length, _)| *length)
    }

    pub(crate) fn totals(&self, length: Length) -> Option<Totals> {
        self.totals.get(&length).copied()
    }

    /// The slips in each of the last `games` games, the oldest first.
    pub(crate) fn recent_slips(&self, games: usize) -> Vec<usize> {
        let older = self.recent.len().saturating_sub(games);
        self.recent.iter().skip(older).map(|played| played.slips).collect()
    }
}

/// Slips per game, in the earlier and in the later half of some games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trend {
    /// The games in each half. Of an odd number, the oldest is left out.
    pub(crate) games: usize,
    pub(crate) earlier: f32,
    pub(crate) later: f32,
}

impl Trend {
    /// `None` for fewer than four games. The means are rounded to the one decimal that is shown.
    pub(crate) fn of(slips: &[usize]) -> Option<Self> {
        let games = slips.len() / 2;
        let (earlier, later) = slips[slips.len() % 2..].split_at(games);
        let mean = |half: &[usize]| {
            (half.iter().map(|slips| *slips as f32).sum::<f32>() * 10.0 / games as f32).round()
                / 10.0
        };
        (games >= 2).then(|| Self { games, earlier: mean(earlier), later: mean(later) })
    }

    /// `Less` if slips are getting rarer.
    pub(crate) fn direction(self) -> Ordering {
        self.later.total_cmp(&self.earlier)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_are_kept_for_each_length() {
        let mut records = Records::default();
        for (bridge, moves) in [
            ("UDD", "DRUURUDD"),
            ("UDD", "DRUDD"),
            ("UDD", "DRDRUDD"),
            ("UDD", "DQ"),
            ("UUUU", "DRDRUUUU"),
            ("UUUUU", "UU"),
        ] {
            records.add(&Game::after(bridge, moves));
        }
        let three = Totals { played: 4, crossed: 3, perfect: 2, fewest_attempts: Some(2) };
        assert_eq!(records.totals(Length::MIN), Some(three));
        assert_eq!((records.played(), records.crossed()), (6, 4));
        assert_eq!(records.longest_perfect(), Some(Length::MIN));
        assert_eq!(records.recent_slips(4), [1, 0, 1, 0]);
    }

    #[test]
    fn a_trend_compares_two_halves() {
        assert_eq!(Trend::of(&[3, 2, 1]), None);
        let trend = Trend::of(&[9, 3, 2, 1, 0]).unwrap();
        assert_eq!(trend, Trend { games: 2, earlier: 2.5, later: 0.5 });
        assert_eq!(trend.direction(), Ordering::Less);
        assert_eq!(Trend::of(&[0, 1, 1, 0]).unwrap().direction(), Ordering::Equal);
    }
}
