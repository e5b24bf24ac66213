//! The records: totals for each length, the latest games, the days and the magpie's games.
//!
//! The types here that derive `Serialize` are part of the save format.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::days::{Day, DayOutcome};
use super::{Accuracy, MagpieRecords};
use crate::play::{Judgement, RecordSection, RecordStatus, Round};
use crate::rules::{AttemptOutcome, Bridge, Length, Phase, daily_bridge};

/// How many games are kept one by one. Older ones are only counted in the totals.
const RECENT_GAMES: usize = 100;
/// A code is practice if its bridge is that of one of this many latest days. There are only 4,096
/// daily bridges, so years of them would claim most codes of that length.
const FAMILIAR_DAYS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    /// The classic games, with daily bridges and codes among them.
    pub(crate) totals: BTreeMap<Length, Totals>,
    /// The latest of those games, the oldest first.
    pub(crate) recent: Vec<RecentGame>,
    /// Every finished day. The profile is cloned for the writer after each action, and there may be
    /// years of days, so clones share them until a day is added.
    pub(crate) days: Arc<BTreeMap<Date, Day>>,
    pub(crate) magpie: MagpieRecords,
}

/// The counts of all classic games of one length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Totals {
    pub(crate) played: u32,
    pub(crate) crossed: u32,
    /// Crossings from memory, with no slip.
    pub(crate) perfect: u32,
    /// The fewest attempts that a crossing took. It measures luck, so it is kept but not shown.
    pub(crate) fewest_attempts: Option<usize>,
    /// Games from a version-1 save add nothing to the accuracy.
    #[serde(default, rename = "recall")]
    pub(crate) accuracy: Accuracy,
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
    #[serde(rename = "recall")]
    pub(crate) accuracy: Option<Accuracy>,
    /// Whether the game was abandoned, and a later one, such as practice, has shown its path.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    path_shown_later: bool,
}

/// What the records say of a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Left before its end.
    Abandoned,
}

impl RecentGame {
    fn of(judgement: &Judgement) -> Self {
        let game = &judgement.game;
        let outcome = match game.phase() {
            Phase::Crossed => GameOutcome::Crossed,
            Phase::Quit => GameOutcome::Quit,
            Phase::Crossing | Phase::Fallen => GameOutcome::Abandoned,
        };
        Self {
            bridge: game.bridge(),
            outcome,
            attempts: game.attempts(),
            slips: judgement.score.count(AttemptOutcome::Slip),
            accuracy: Some(Accuracy::of(&judgement.score)),
            path_shown_later: false,
        }
    }

    fn has_shown_path(&self) -> bool {
        self.outcome != GameOutcome::Abandoned || self.path_shown_later
    }

    /// Whether `games` has this game. It may have had its path shown there since.
    fn is_among(&self, games: &[Self]) -> bool {
        let shown = Self { path_shown_later: true, ..*self };
        let not_shown = Self { path_shown_later: false, ..*self };
        games.contains(&shown) || games.contains(&not_shown)
    }
}

impl Totals {
    fn add(&mut self, game: &RecentGame, is_perfect: bool) {
        let was_crossed = game.outcome == GameOutcome::Crossed;
        self.add_outcome(was_crossed, is_perfect);
        self.accuracy = self.accuracy.plus(game.accuracy.unwrap_or_default());
        if was_crossed {
            let fewest_so_far = self.fewest_attempts.unwrap_or(game.attempts);
            self.fewest_attempts = Some(fewest_so_far.min(game.attempts));
        }
    }

    fn add_outcome(&mut self, was_crossed: bool, is_perfect: bool) {
        self.played = self.played.saturating_add(1);
        self.crossed = self.crossed.saturating_add(was_crossed.into());
        self.perfect = self.perfect.saturating_add(is_perfect.into());
    }
}

impl Records {
    /// Counts a finished or abandoned game in its mode's section, and says whether it is the new
    /// longest perfect crossing there.
    pub(super) fn add(&mut self, round: &Round, today: Date) -> bool {
        let judgement = round.judge();
        match round.mode.record_section() {
            RecordSection::Classic => self.add_classic(&judgement),
            RecordSection::Daily(date) => {
                let day = Day { outcome: DayOutcome::of(&judgement), result: Some(round.clone()) };
                Arc::make_mut(&mut self.days).entry(date).or_insert(day);
                self.add_classic(&judgement)
            }
            RecordSection::Magpie => {
                self.magpie.add(today, round.game.bridge().length(), judgement.is_perfect())
            }
            RecordSection::Nowhere => false,
        }
    }

    fn add_classic(&mut self, judgement: &Judgement) -> bool {
        let longest_before = self.longest_perfect();
        let game = RecentGame::of(judgement);
        let totals = self.totals.entry(game.bridge.length()).or_default();
        totals.add(&game, judgement.is_perfect());

        self.recent.push(game);
        let too_many = self.recent.len().saturating_sub(RECENT_GAMES);
        self.recent.drain(..too_many);
        self.longest_perfect() > longest_before
    }

    /// Adds a day that another copy of the profile has, and counts it in the totals.
    pub(super) fn add_day_from_other_copy(&mut self, date: Date, day: &Day) {
        Arc::make_mut(&mut self.days).insert(date, day.clone());
        let totals = self.totals.entry(Length::DAILY).or_default();
        let is_perfect = day.outcome == DayOutcome::Perfect;
        if let Some(first_game) = day.first_game() {
            totals.add(&RecentGame::of(&first_game.judge()), is_perfect);
        } else {
            totals.add_outcome(day.was_crossed(), is_perfect);
        }
    }

    /// Whether some finished game here is not in `other`. Older games are only counts, so this can
    /// miss one. It errs towards yes if the two have no recent game in common.
    pub(super) fn has_games_missing_from(&self, other: &Self) -> bool {
        let has_other_day = self.days.iter().any(|(date, day)| other.days.get(date) != Some(day));
        let has_more_of_a_length = self.totals.iter().any(|(length, totals)| {
            totals.played > other.totals.get(length).map_or(0, |totals| totals.played)
        });

        // Games before the first common one may merely have dropped out of the other's list.
        let first_common = self.recent.iter().position(|game| game.is_among(&other.recent));
        let is_a_day =
            |game: &RecentGame| self.days.keys().any(|date| daily_bridge(*date) == game.bridge);
        let has_other_recent_game = self.recent[first_common.unwrap_or(0)..]
            .iter()
            .any(|game| !game.is_among(&other.recent) && !is_a_day(game));

        has_other_day
            || has_more_of_a_length
            || has_other_recent_game
            || self.magpie.has_games_missing_from(&other.magpie)
    }

    /// Notes that a result has shown the path of this bridge.
    pub(super) fn note_path_shown(&mut self, bridge: Bridge) {
        for game in &mut self.recent {
            if game.bridge == bridge && game.outcome == GameOutcome::Abandoned {
                game.path_shown_later = true;
            }
        }
    }

    /// What the latest games and days say of this bridge.
    pub(crate) fn familiarity_with(&self, bridge: Bridge) -> Familiarity {
        let games = self.recent.iter().filter(|game| game.bridge == bridge);
        let latest_days = self.days.iter().rev().take(FAMILIAR_DAYS);
        let days = latest_days.filter(|(date, _)| daily_bridge(**date) == bridge);
        let mut paths_shown: Vec<bool> = games.map(RecentGame::has_shown_path).collect();
        paths_shown.extend(days.map(|(_, day)| day.has_shown_path()));

        if paths_shown.is_empty() {
            Familiarity::New
        } else if paths_shown.contains(&true) {
            Familiarity::PathShown
        } else {
            Familiarity::Begun
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a recorded game is known to have been played to its result, and not merely abandoned.
    pub(super) fn has_finished_game(&self) -> bool {
        let has_quit = self.recent.iter().any(|game| game.outcome == GameOutcome::Quit);
        self.crossed() > 0 || has_quit || self.magpie.overall.longest.is_some()
    }

    /// The number of all recorded games, the magpie's included.
    pub(super) fn games(&self) -> u64 {
        self.played() + u64::from(self.magpie.overall.played)
    }

    pub(crate) fn played(&self) -> u64 {
        self.totals.values().map(|totals| u64::from(totals.played)).sum()
    }

    pub(crate) fn crossed(&self) -> u64 {
        self.totals.values().map(|totals| u64::from(totals.crossed)).sum()
    }

    pub(crate) fn perfect(&self) -> u64 {
        self.totals.values().map(|totals| u64::from(totals.perfect)).sum()
    }

    pub(crate) fn longest_perfect(&self) -> Option<Length> {
        self.totals.iter().rfind(|(_, totals)| totals.perfect > 0).map(|(length, _)| *length)
    }

    /// The status of a length, which is that of its best game.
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
    use crate::play::Mode;
    use crate::profile::tests::TODAY;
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
            records.add(&Round::new(Game::after(bridge, moves), Mode::Classic), TODAY);
        }
        let accuracy = Accuracy { right: 5, wrong: 1 };
        let three =
            Totals { played: 4, crossed: 3, perfect: 2, fewest_attempts: Some(2), accuracy };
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
