//! Whether a game that is paused in one copy of the profile has been ended in another.
//!
//! A game has no identity in the save, so this is read from the records. An ended classic game is
//! among the recent games, and an ended magpie game has raised the magpie's count.

use std::collections::BTreeMap;

use super::records::RECENT_GAMES;
use super::{Profile, RecentGame};
use crate::play::{RecordSection, Round};
use crate::rules::{Bridge, Length};

/// A copy's paused game, and the part of its records that tells which games it has ended.
pub(super) struct PlayHistory {
    /// The game in progress, unless that is a day's. Days are joined by their dates.
    pub(super) paused: Option<Round>,
    /// The classic games of each length. Days are left out, since a join adds those of other copies.
    games_by_length: BTreeMap<Length, u32>,
    /// All the classic games, days included, as `recent` includes them.
    classic_games: u64,
    magpie_games: u32,
    recent: Vec<RecentGame>,
}

impl PlayHistory {
    pub(super) fn of(profile: &Profile) -> Self {
        let records = &profile.records;
        let lengths = records.totals.keys();
        Self {
            paused: profile.paused_game().cloned(),
            games_by_length: lengths
                .map(|&length| (length, records.games_other_than_days(length)))
                .collect(),
            classic_games: records.played(),
            magpie_games: records.magpie.overall.played,
            recent: records.recent.clone(),
        }
    }

    /// Whether this copy has ended the game that is paused in `other`.
    pub(super) fn has_ended_game_of(&self, other: &Self) -> bool {
        match other.section_of_paused_game() {
            Some(RecordSection::Classic) => self.record_of_game_of(other).is_some(),
            Some(RecordSection::Magpie) => self.magpie_games > other.magpie_games,
            Some(RecordSection::Daily(_) | RecordSection::Nowhere) | None => false,
        }
    }

    /// Whether this copy's records would show it, had it ended the game that is paused in `other`. A
    /// relay or practice leaves no record, and the recent games reach back only so far.
    pub(super) fn can_tell_of_game_of(&self, other: &Self) -> bool {
        match other.section_of_paused_game() {
            Some(RecordSection::Classic) => {
                self.classic_games <= other.classic_games + RECENT_GAMES as u64
            }
            Some(RecordSection::Magpie) => true,
            Some(RecordSection::Daily(_) | RecordSection::Nowhere) | None => false,
        }
    }

    /// The record that this copy made when it ended the classic game that is paused in `other`.
    ///
    /// Short bridges come up again and again, so any game on the same bridge will not do. It has to be
    /// one that this copy has played beyond the games of `other`.
    pub(super) fn record_of_game_of(&self, other: &Self) -> Option<&RecentGame> {
        if other.section_of_paused_game()? != RecordSection::Classic {
            return None;
        }
        let bridge = other.paused.as_ref()?.game.bridge();
        let length = bridge.length();
        let games_beyond = self.games_of(length).saturating_sub(other.games_of(length));
        if games_beyond == 0 {
            return None;
        }

        let latest_first = self.recent.iter().rev();
        let mut of_length = latest_first.filter(|game| game.bridge.length() == length).enumerate();
        let (games_since, record) = of_length.find(|(_, game)| game.bridge == bridge)?;
        let is_among_games_beyond = games_since < games_beyond as usize;
        // More games may have followed it than the counts say: days, or games on two computers at once.
        let is_unknown_to_other = self.games_on(bridge) > other.games_on(bridge);
        (is_among_games_beyond || is_unknown_to_other).then_some(record)
    }

    fn section_of_paused_game(&self) -> Option<RecordSection> {
        self.paused.as_ref().map(|round| round.mode.record_section())
    }

    fn games_of(&self, length: Length) -> u32 {
        self.games_by_length.get(&length).copied().unwrap_or(0)
    }

    /// The number of recent games on this bridge.
    fn games_on(&self, bridge: Bridge) -> usize {
        self.recent.iter().filter(|game| game.bridge == bridge).count()
    }
}
