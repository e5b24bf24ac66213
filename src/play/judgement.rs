//! All that can be said of a round.

use jiff::civil::Date;

use super::StartTab;
use crate::rules::{AttemptOutcome, Bridge, Game, Length, Relay, Score};

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) game: Game,
    pub(crate) score: Score,
    pub(crate) latest_move: LatestMove,
    pub(crate) praise: Option<Praise>,
    pub(crate) set_a_record: bool,
    /// What sets the round apart from a classic one.
    pub(crate) labels: Vec<Label>,
    /// Whether the next column is new glass: one that the player knows nothing of.
    pub(crate) next_is_untried: bool,
    pub(crate) has_magpie: bool,
    pub(crate) turns: Option<Turns>,
    /// The bridge, if its code is worth passing on.
    pub(crate) code: Option<Bridge>,
    pub(crate) record_section: RecordSection,
    pub(crate) leaving: Leaving,
    /// The tab that a new game returns to.
    pub(crate) tab: StartTab,
    /// What the result offers, with its main button first.
    pub(crate) offers: Vec<Offer>,
}

/// What the latest move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LatestMove {
    Began,
    Retried,
    Stepped,
    Fell(Fall),
    Crossed(Achievement),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fall {
    Unlucky,
    /// A slip where an earlier attempt had been.
    Slip,
    /// A slip on a bridge that had been played before.
    Forgot,
    /// A slip off the magpie's path.
    Strayed,
    /// The end of a turn, with the players' numbers.
    Turn {
        fell: u8,
        next: u8,
    },
}

/// The most that can be said for a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Achievement {
    Crossing,
    Record,
    MagpieRecord,
    PerfectTwenty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Praise {
    /// Across by guessing alone, with nothing to remember.
    Lucky,
    /// Across from memory, with no slip.
    Perfect,
    PerfectTwenty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Day(Date),
    Practice,
    Magpie,
}

/// Where a relay stands.
#[derive(Clone, Debug)]
pub(crate) struct Turns {
    pub(crate) relay: Relay,
    /// Who makes the latest attempt.
    pub(crate) walking: u8,
    pub(crate) next: u8,
    pub(crate) winner: Option<u8>,
}

/// The part of the records that a round goes into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordSection {
    Classic,
    /// The classic records, and this date's.
    Daily(Date),
    Magpie,
    Nowhere,
}

/// What leaving a round unfinished does, once a step has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    /// It is lost, so the player is asked first.
    AsksFirst,
    /// It is put aside under this date.
    KeptForLater(Date),
    /// There is nothing to lose.
    Dropped,
}

/// Something to do after a round. One with a length starts the same way to play on a new bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Offer {
    Longer(Length),
    Shorter(Length),
    Again(Length),
    NewGame,
    Practise,
    CopyResult,
}

/// How a day or a length stands in the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordStatus {
    Unplayed,
    InProgress,
    GivenUp,
    /// Played, but never crossed.
    Played,
    Crossed,
    Perfect,
}

impl Praise {
    pub(crate) const fn is_perfect(self) -> bool {
        matches!(self, Self::Perfect | Self::PerfectTwenty)
    }
}

impl Judgement {
    pub(crate) fn is_perfect(&self) -> bool {
        self.praise.is_some_and(Praise::is_perfect)
    }

    /// Whether the magpie may show the path, which is until an attempt's first step.
    pub(crate) const fn awaits_magpie(&self) -> bool {
        self.has_magpie && matches!(self.latest_move, LatestMove::Began | LatestMove::Retried)
    }

    /// How many slips there were in a column, counted from 0, for each that had any.
    pub(crate) fn slips(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = |column: usize| (column, self.score.count_in(column, AttemptOutcome::Slip));
        (0..self.score.reach()).map(count).filter(|(_, slips)| *slips > 0)
    }
}
