//! A game, and the way in which it is played.

use jiff::civil::Date;

use crate::rules::{Bridge, Game, Relay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) kind: Kind,
    /// Whether it has just become the longest perfect crossing in its part of the records.
    pub(crate) set_a_record: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Classic,
    /// A classic game on the bridge of a code.
    Code,
    Day(Date),
    /// On a bridge that has been played before.
    Practice {
        /// The bridge's date, if it is a day's.
        date: Option<Date>,
        /// False if the bridge was only ever left unfinished, so that its path was never shown.
        knows_path: bool,
    },
    /// A magpie shows the path before each attempt.
    Magpie,
    Relay(Relay),
}

/// A way to start a round. Each has a tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    #[default]
    Classic,
    Day,
    Magpie,
    Relay,
    Code,
}

impl Way {
    pub(crate) const ALL: [Self; 5] =
        [Self::Classic, Self::Day, Self::Magpie, Self::Relay, Self::Code];

    /// The tab to the right. After the last comes the first.
    pub(crate) const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// The tab to the left. Before the first comes the last.
    pub(crate) const fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }
}

impl Round {
    pub(crate) const fn new(game: Game, kind: Kind) -> Self {
        Self { game, kind, set_a_record: false }
    }

    pub(crate) const fn on(bridge: Bridge, kind: Kind) -> Self {
        Self::new(Game::new(bridge), kind)
    }

    /// Whether this is a game that the code of `bridge` could have started.
    pub(crate) fn is_game_of_code(&self, bridge: Bridge) -> bool {
        match self.kind {
            Kind::Classic | Kind::Code | Kind::Day(_) | Kind::Practice { .. } => {
                self.game.bridge() == bridge
            }
            Kind::Magpie | Kind::Relay(_) => false,
        }
    }

    /// The round as it was before its latest move, if that was a step.
    pub(crate) fn before_step(&self) -> Option<Self> {
        Some(Self::new(self.game.before_step()?, self.kind.clone()))
    }
}

impl Kind {
    /// The kind of the next round, on a new random bridge.
    pub(crate) fn again(&self) -> Self {
        match self {
            Self::Classic | Self::Code | Self::Day(_) | Self::Practice { .. } => Self::Classic,
            Self::Magpie => Self::Magpie,
            Self::Relay(relay) => Self::Relay(Relay::shuffled(relay.players(), &mut rand::rng())),
        }
    }

    /// The kind of the next round on the same bridge, after a result has shown its path.
    pub(crate) const fn practised(&self) -> Self {
        let date = match *self {
            Self::Day(date) => Some(date),
            Self::Practice { date, .. } => date,
            Self::Classic | Self::Code | Self::Magpie | Self::Relay(_) => None,
        };
        Self::Practice { date, knows_path: true }
    }
}
