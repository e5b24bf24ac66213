//! Totals for each length, and the latest games. What derives serde here is in the save format.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::days::{Day, DayOutcome};
use super::{Accuracy, MagpieRecords};
use crate::play::{Judgement, Mode, RecordStatus, Round};
use crate::rules::{AttemptOutcome, Bridge, Length, Phase, daily_bridge};

/// How many games are kept one by one. Older ones live on in the totals.
const RECENT: usize = 100;
/// How many daily bridges are kept. It is more than are shown, in case the clock was once wrong.
const DAYS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    pub(crate) totals: BTreeMap<Length, Totals>,
    /// The oldest first.
    pub(crate) recent: Vec<RecentGame>,
    pub(crate) days: BTreeMap<Date, Day>,
    pub(crate) magpie: MagpieRecords,
}

/// Every game of one length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Totals {
    pub(crate) played: u32,
    pub(crate) crossed: u32,
    /// Crossings from memory, with no slip.
    pub(crate) perfect: u32,
    /// Among the crossings. It measures luck, so it is kept but not shown.
    pub(crate) fewest_attempts: Option<usize>,
    /// Games from a version-1 save add nothing to it.
    #[serde(default)]
    pub(crate) recall: Accuracy,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RecentGame {
    #[serde(with = "super::bridge_as_text")]
    pub(crate) bridge: Bridge,
    pub(crate) outcome: GameOutcome,
    attempts: usize,
    pub(crate) slips: usize,
    /// `None` for a game from a version-1 save.
    pub(crate) recall: Option<Accuracy>,
    /// Whether the game was abandoned, and a later one, such as practice, has shown its path.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    path_shown_later: bool,
}

/// What the records say of a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Familiarity {
    /// It is not among the latest games or days.
    New,
    /// Every game on it was left unfinished, so its path has never been shown.
    Begun,
    /// A crossing or a quit has shown its whole path.
    PathShown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameOutcome {
    Crossed,
    Quit,
    Abandoned,
}

impl Records {
    /// Counts a classic game, and says whether it is a new longest perfect crossing.
    pub(super) fn add(&mut self, judgement: &Judgement) -> bool {
        let (game, score, longest) = (&judgement.game, &judgement.score, self.longest_perfect());
        let (bridge, attempts, recall) = (game.bridge(), game.attempts(), Accuracy::of(score));
        let outcome = match game.phase() {
            Phase::Crossed => GameOutcome::Crossed,
            Phase::Quit => GameOutcome::Quit,
            Phase::Crossing | Phase::Fallen => GameOutcome::Abandoned,
        };

        let totals = self.totals.entry(bridge.length()).or_default();
        totals.played = totals.played.saturating_add(1);
        totals.recall = totals.recall.plus(recall);
        if outcome == GameOutcome::Crossed {
            totals.crossed = totals.crossed.saturating_add(1);
            totals.perfect = totals.perfect.saturating_add(judgement.is_perfect().into());
            totals.fewest_attempts = Some(totals.fewest_attempts.unwrap_or(attempts).min(attempts));
        }

        let slips = score.count(AttemptOutcome::Slip);
        self.recent.push(RecentGame {
            bridge,
            outcome,
            attempts,
            slips,
            recall: Some(recall),
            path_shown_later: false,
        });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        self.longest_perfect() > longest
    }

    /// The same for a day's game, which also settles its date.
    pub(super) fn add_day(&mut self, date: Date, judgement: &Judgement) -> bool {
        while self.days.len() >= DAYS {
            self.days.pop_first();
        }
        let result = Some(Round::new(judgement.game.clone(), Mode::Daily(date)));
        self.days.entry(date).or_insert(Day { outcome: DayOutcome::of(judgement), result });
        self.add(judgement)
    }

    /// Notes that a result has shown the path of this bridge.
    pub(super) fn note_path_shown(&mut self, bridge: Bridge) {
        for played in &mut self.recent {
            if played.bridge == bridge && played.outcome == GameOutcome::Abandoned {
                played.path_shown_later = true;
            }
        }
    }

    /// The most that the latest games and days say of this bridge.
    pub(crate) fn familiarity_with(&self, bridge: Bridge) -> Familiarity {
        let games = self.recent.iter().filter(|played| played.bridge == bridge);
        let from_games =
            games.map(|played| played.outcome != GameOutcome::Abandoned || played.path_shown_later);
        let days = self.days.iter().filter(|(date, _)| daily_bridge(**date) == bridge);
        let from_days = days.map(|(_, day)| day.has_shown_path());
        match from_games.chain(from_days).max() {
            None => Familiarity::New,
            Some(false) => Familiarity::Begun,
            Some(true) => Familiarity::PathShown,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn played(&self) -> u64 {
        self.totals.values().map(|totals| u64::from(totals.played)).sum()
    }

    pub(crate) fn crossed(&self) -> u64 {
        self.totals.values().map(|totals| u64::from(totals.crossed)).sum()
    }

    pub(crate) fn recall(&self) -> Accuracy {
        self.totals.values().map(|totals| totals.recall).fold(Accuracy::default(), Accuracy::plus)
    }

    pub(crate) fn longest_perfect(&self) -> Option<Length> {
        self.totals.iter().rfind(|(_, totals)| totals.perfect > 0).map(|(length, _)| *length)
    }

    pub(crate) fn status_of(&self, length: Length) -> RecordStatus {
        match self.totals.get(&length) {
            Some(Totals { perfect: 1.., .. }) => RecordStatus::Perfect,
            Some(Totals { crossed: 1.., .. }) => RecordStatus::Crossed,
            Some(Totals { played: 1.., .. }) => RecordStatus::Played,
            _ => RecordStatus::Unplayed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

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
            records.add(&Round::new(Game::after(bridge, moves), Mode::Classic).judge());
        }
        let recall = Accuracy { right: 5, wrong: 1 };
        let three = Totals { played: 4, crossed: 3, perfect: 2, fewest_attempts: Some(2), recall };
        assert_eq!(records.totals[&Length::MIN], three);
        assert_eq!((records.played(), records.crossed()), (6, 4));
        assert_eq!(records.longest_perfect(), Some(Length::MIN));
        let statuses = Length::all().take(4).map(|length| records.status_of(length));
        assert!(statuses.eq([
            RecordStatus::Perfect,
            RecordStatus::Crossed,
            RecordStatus::Played,
            RecordStatus::Unplayed
        ]));
    }
}
