//! All that can be said of a round.

use jiff::civil::Date;

use super::Way;
use crate::rules::{Bridge, Ending, Game, Length, Relay, Score};

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) game: Game,
    pub(crate) score: Score,
    pub(crate) event: Event,
    pub(crate) praise: Option<Praise>,
    pub(crate) set_a_record: bool,
    /// What sets the round apart from a classic one.
    pub(crate) labels: Vec<Label>,
    /// Whether the next column is new glass: one that the player knows nothing of.
    pub(crate) faces_new_glass: bool,
    pub(crate) has_magpie: bool,
    pub(crate) turns: Option<Turns>,
    /// The bridge, if its code is worth passing on.
    pub(crate) code: Option<Bridge>,
    pub(crate) ledger: Ledger,
    pub(crate) leaving: Leaving,
    /// The tab that a new game returns to.
    pub(crate) way: Way,
    /// What the result offers, with its main button first.
    pub(crate) offers: Vec<Offer>,
}

/// What the latest move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Began,
    Retried,
    Stepped,
    Fell(Fall),
    Crossed(Feat),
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
pub(crate) enum Feat {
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
pub(crate) enum Ledger {
    Classic,
    /// The classic records, and this date's.
    Day(Date),
    Magpie,
    Nowhere,
}

/// What leaving a round unfinished does, once a step has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    /// It is lost, so the player is asked first.
    Asks,
    /// It is put aside under this date.
    Waits(Date),
    /// There is nothing to lose.
    Free,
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
pub(crate) enum Standing {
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
        self.has_magpie && matches!(self.event, Event::Began | Event::Retried)
    }

    /// How many slips there were in a column, counted from 0, for each that had any.
    pub(crate) fn slips(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = |column: usize| (column, self.score.count_in(column, Ending::Slip));
        (0..self.score.reach()).map(count).filter(|(_, slips)| *slips > 0)
    }
}
