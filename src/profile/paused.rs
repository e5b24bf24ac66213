//! Whether a game that is paused in one copy of the profile has been ended in another.
//!
//! A game has no identity in the save. So this compares the records of the two copies: a game that has
//! been finished or left has added to the counts, and a classic one is among the recent games too.

use std::collections::BTreeMap;

use super::records::RECENT_GAMES;
use super::{Profile, RecentGame, Records};
use crate::play::{RecordSection, Round};
use crate::rules::{Bridge, Length};

/// A copy's game in progress, other than a day's. Days are joined by their dates.
pub(super) struct PausedGame {
    pub(super) round: Round,
    /// What its own copy had played before it.
    before: History,
}

/// The part of a copy's records that tells which games it has played.
pub(super) struct History {
    /// The latest classic games, with the days among them. The oldest is first.
    recent: Vec<RecentGame>,
    /// The number of all such games.
    classic_games: u64,
    /// The classic games of each length, without the days.
    games_by_length: BTreeMap<Length, usize>,
    magpie_games: u32,
}

impl PausedGame {
    pub(super) fn of(profile: &Profile) -> Option<Self> {
        let round = profile.paused_game()?.clone();
        Some(Self { round, before: History::of(&profile.records) })
    }

    /// Whether the copy with this history has finished or left the game.
    ///
    /// The magpie's games are only counted, so any further one is taken for this one. That is the safer
    /// mistake, since a game that reopened could cost a level twice.
    pub(super) fn is_ended_in(&self, other: &History) -> bool {
        match self.round.mode.record_section() {
            RecordSection::Classic => self.record_in(other).is_some(),
            RecordSection::Magpie => other.magpie_games > self.before.magpie_games,
            RecordSection::Daily(_) | RecordSection::Nowhere => false,
        }
    }

    /// Whether this history could tell of the game's end at all. A relay or practice leaves no record,
    /// and the record of a classic game is dropped once enough games have followed it.
    pub(super) fn is_traceable_in(&self, other: &History) -> bool {
        let games_since = other.classic_games.saturating_sub(self.before.classic_games);
        match self.round.mode.record_section() {
            RecordSection::Classic => games_since <= RECENT_GAMES as u64,
            RecordSection::Magpie => true,
            RecordSection::Daily(_) | RecordSection::Nowhere => false,
        }
    }

    /// The record of this game among another copy's recent games, if that copy has ended it.
    ///
    /// The same bridge is not enough, since short bridges come up again and again. The record also has to
    /// be newer than the pause.
    pub(super) fn record_in<'a>(&self, other: &'a History) -> Option<&'a RecentGame> {
        if self.round.mode.record_section() != RecordSection::Classic {
            return None;
        }
        let bridge = self.round.game.bridge();
        let length = bridge.length();
        let new_games =
            other.count_of_length(length).saturating_sub(self.before.count_of_length(length));
        if new_games == 0 {
            return None;
        }

        // With 7 games of this length there and 5 here, its latest 2 are newer than the pause.
        let mut newer_than_pause = other.latest_of_length(length).take(new_games);
        let is_among_new_games = newer_than_pause.any(|game| game.bridge == bridge);
        // Days may have pushed the record further back. It then shows as one more game on this bridge.
        let has_more_on_bridge =
            other.count_on_bridge(bridge) > self.before.count_on_bridge(bridge);
        if is_among_new_games || has_more_on_bridge {
            other.latest_of_length(length).find(|game| game.bridge == bridge)
        } else {
            None
        }
    }
}

impl History {
    pub(super) fn of(records: &Records) -> Self {
        let with_count = |length: Length| (length, records.games_other_than_days(length));
        Self {
            recent: records.recent.clone(),
            classic_games: records.played(),
            games_by_length: Length::all().map(with_count).collect(),
            magpie_games: records.magpie.overall.played,
        }
    }

    fn count_of_length(&self, length: Length) -> usize {
        self.games_by_length.get(&length).copied().unwrap_or(0)
    }

    /// The number of recent games on this bridge.
    fn count_on_bridge(&self, bridge: Bridge) -> usize {
        self.recent.iter().filter(|game| game.bridge == bridge).count()
    }

    /// The recent games of this length, the latest first.
    fn latest_of_length(&self, length: Length) -> impl Iterator<Item = &RecentGame> {
        self.recent.iter().rev().filter(move |game| game.bridge.length() == length)
    }
}
