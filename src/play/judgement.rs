//! What [`Round::judge`](super::Round::judge) says of a round.

use std::cmp::Ordering;

use jiff::civil::Date;

use crate::rules::{AttemptOutcome, Bridge, Game, Length, Relay, Score};

/// A round's game, with all that the window says about it. A game in progress has one too.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) game: Game,
    pub(crate) score: Score,
    pub(crate) latest_move: LatestMove,
    pub(crate) praise: Option<Praise>,
    /// Whether the praise comes with a star, a crown and a rainbow. That takes a perfect crossing
    /// which goes into some records, so practice gets the words alone.
    pub(crate) has_star: bool,
    pub(crate) is_new_record: bool,
    pub(crate) level_change: Option<LevelChange>,
    /// The words that tell this round from a classic one, above the bridge and on the result.
    pub(crate) labels: Vec<Label>,
    /// Whether the player knows nothing of the next column.
    pub(crate) next_is_untried: bool,
    pub(crate) style: PlayStyle,
    /// The bridge whose code the result shows, if it shows one.
    pub(crate) code: Option<Bridge>,
    pub(crate) offers: Offers,
}

/// The ways in which the modes differ on the screen. The window matches on this in full, so a new
/// style does not compile until every screen has decided what to show for it.
#[derive(Clone, Debug)]
pub(crate) enum PlayStyle {
    /// One player, who retries or quits after a fall.
    Solo,
    /// The first game on a day's bridge, which can also be left for later.
    Daily,
    /// One player, to whom a magpie shows the path.
    Magpie,
    /// Several players, who take turns.
    Relay(Turns),
}

/// What the latest move of a game did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LatestMove {
    /// The game has just begun, and no move has been made.
    Began,
    Retried,
    /// A step onto a tile that held, short of the last column.
    Stepped,
    Fell(Fall),
    Crossed(Achievement),
    Quit,
}

/// What the game calls a fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fall {
    /// A fall in an untried column.
    Unlucky,
    /// A fall in a column that an earlier attempt had entered.
    Slip,
    /// A fall on a path that an earlier game had shown.
    PracticeSlip,
    /// A fall on the path that the magpie had shown.
    MagpieSlip,
    /// A fall in a relay, with the numbers of the two players.
    EndOfTurn { fell: u8, next: u8 },
}

/// The achievement that the status line announces after a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Achievement {
    Crossing,
    Record,
    MagpieRecord,
    PerfectTwenty,
}

/// The badge that a crossing earns. One with a slip earns none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Praise {
    /// Across by guessing alone, with nothing to remember.
    Lucky,
    /// Across from memory, with no slip.
    Perfect,
    /// The same, on the longest bridge.
    PerfectTwenty,
}

/// How a game with the magpie has changed the player's level, and to what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelChange {
    Up(Length),
    Down(Length),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Day(Date),
    Practice,
    Magpie,
}

/// Whose turn it is in a relay. Players are known by their numbers.
#[derive(Clone, Debug)]
pub(crate) struct Turns {
    pub(crate) relay: Relay,
    /// The player of the latest attempt, even if it has ended in a fall.
    pub(crate) current_player: u8,
    pub(crate) next_player: u8,
    pub(crate) winner: Option<u8>,
}

/// The buttons that a mode puts on its result. On a day's result, the window adds the next day's.
#[derive(Clone, Debug)]
pub(crate) struct Offers {
    /// The first button, which Enter presses.
    pub(crate) main: Offer,
    pub(crate) others: Vec<Offer>,
}

/// Something to do after a game. An offer with a length starts a new bridge of that length.
///
/// After the main button, a result's buttons stand in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Offer {
    CopyResult,
    /// Open the calendar on this date.
    Calendar(Date),
    Longer(Length),
    Shorter(Length),
    Again(Length),
    Practise,
    NewGame,
}

/// What opening a day would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayOpening {
    Start,
    Continue,
    SeeResult,
    /// The day is over, but an older save did not keep its result.
    Practise,
}

/// How far the player has got with a day or a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordStatus {
    Unplayed,
    /// A day whose game is unfinished.
    InProgress,
    /// A day whose game was quit.
    GivenUp,
    /// A length that has been played, but never crossed.
    Played,
    Crossed,
    Perfect,
}

impl Praise {
    pub(crate) const fn is_perfect(self) -> bool {
        matches!(self, Self::Perfect | Self::PerfectTwenty)
    }
}

impl LevelChange {
    pub(crate) fn between(before: Length, after: Length) -> Option<Self> {
        match after.cmp(&before) {
            Ordering::Greater => Some(Self::Up(after)),
            Ordering::Less => Some(Self::Down(after)),
            Ordering::Equal => None,
        }
    }
}

impl Judgement {
    /// The praise, if the scenery and the sound are to celebrate it.
    pub(crate) fn starred_praise(&self) -> Option<Praise> {
        self.praise.filter(|_| self.has_star)
    }

    pub(crate) fn is_perfect(&self) -> bool {
        self.praise.is_some_and(Praise::is_perfect)
    }

    /// Each column that had slips, counted from 0, with the number of its slips.
    pub(crate) fn slips_by_column(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.score.entered_columns())
            .map(|column| (column, self.score.count_in(column, AttemptOutcome::Slip)))
            .filter(|(_, slips)| *slips > 0)
    }
}
