//! The records: totals for each length, the latest games, the days and the magpie's games.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::civil::Date;

use super::{Day, DayOutcome, GameOutcome, MagpieRecords, RecentGame, Totals};
use crate::play::{Judgement, RecordSection, RecordStatus, Round};
use crate::rules::{Bridge, Length, daily_bridge};

/// How many games are kept one by one. Older ones are only counted in the totals.
pub(super) const RECENT_GAMES: usize = 100;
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
    /// An older save dropped its earliest days, and went on counting them in the totals. So a day before
    /// this date, which another copy brings back, is not counted again. This is not saved.
    pub(crate) forgotten_before: Option<Date>,
    pub(crate) magpie: MagpieRecords,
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

    /// Counts a classic game, and says whether it is the new longest perfect crossing.
    fn add_classic(&mut self, judgement: &Judgement) -> bool {
        let longest_before = self.longest_perfect();
        let totals = self.totals.entry(judgement.game.bridge().length()).or_default();
        *totals = totals.plus(Totals::of_game(judgement));

        self.add_recent(RecentGame::of(judgement));
        self.longest_perfect() > longest_before
    }

    /// Makes `game` the latest of the recent games. The totals stay as they are.
    pub(super) fn add_recent(&mut self, game: RecentGame) {
        self.recent.push(game);
        let too_many = self.recent.len().saturating_sub(RECENT_GAMES);
        self.recent.drain(..too_many);
    }

    /// Takes each finished day that is new or better in `other`, and returns their dates. Each date
    /// counts exactly once in the totals.
    pub(super) fn take_better_days(&mut self, other: &Self) -> BTreeSet<Date> {
        let mut dates = BTreeSet::new();
        for (&date, day) in other.days.iter() {
            if self.days.get(&date).is_none_or(|own_day| day.is_better_than(own_day)) {
                self.replace_day(date, day.clone());
                dates.insert(date);
            }
        }
        if self.forgotten_before.is_some() && !dates.is_empty() {
            self.count_at_least_every_day();
        }
        dates
    }

    /// Makes `day` the result of this date. In the totals it takes the place of any earlier result.
    pub(super) fn replace_day(&mut self, date: Date, day: Day) {
        let was_forgotten = self.forgotten_before.is_some_and(|limit| date < limit);
        let totals = self.totals.entry(Length::DAILY).or_default();
        match self.days.get(&date) {
            Some(earlier) => *totals = totals.minus(earlier.totals()).plus(day.totals()),
            None if was_forgotten => {}
            None => *totals = totals.plus(day.totals()),
        }
        Arc::make_mut(&mut self.days).insert(date, day);
    }

    /// A day that was taken for a forgotten one may never have been played here. That shows once there
    /// are more days than the totals count.
    fn count_at_least_every_day(&mut self) {
        let of_days = self.days.values().map(Day::totals).fold(Totals::default(), Totals::plus);
        let totals = self.totals.entry(Length::DAILY).or_default();
        *totals = totals.highest(of_days);
    }

    /// Raises each count to that of `other`, where that is higher. Returns whether any length now has
    /// more games, crossings or stars.
    pub(super) fn take_higher_totals(&mut self, other: &Self) -> bool {
        let mut has_risen = false;
        for (&length, &other_totals) in &other.totals {
            let totals = self.totals.entry(length).or_default();
            has_risen |= other_totals.played > totals.played
                || other_totals.crossed > totals.crossed
                || other_totals.perfect > totals.perfect;
            *totals = totals.highest(other_totals);
        }
        // These totals now count whatever days the other's did.
        self.forgotten_before = self.forgotten_before.max(other.forgotten_before);
        has_risen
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
        // For each game on this bridge, whether the player has seen its path.
        let mut paths_shown = Vec::new();
        for game in &self.recent {
            if game.bridge == bridge {
                paths_shown.push(game.has_shown_path());
            }
        }
        for (&date, day) in self.days.iter().rev().take(FAMILIAR_DAYS) {
            if daily_bridge(date) == bridge {
                paths_shown.push(day.has_shown_path());
            }
        }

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

    /// The number of classic games of this length, without the daily bridges.
    pub(super) fn games_other_than_days(&self, length: Length) -> usize {
        let played = self.totals.get(&length).map_or(0, |totals| totals.played);
        let days = if length == Length::DAILY { self.days.len() } else { 0 };
        (played as usize).saturating_sub(days)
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
    use crate::profile::Accuracy;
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
