//! A game, and the way in which it is played.

use jiff::civil::Date;

use crate::rules::{Bridge, Game, Relay};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) mode: Mode,
    /// Whether it has just become the longest perfect crossing in its part of the records.
    pub(crate) set_a_record: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Classic,
    /// A classic game on the bridge of a code.
    Code,
    Daily(Date),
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
pub(crate) enum StartTab {
    #[default]
    Classic,
    Daily,
    Magpie,
    Relay,
    Code,
}

impl StartTab {
    pub(crate) const ALL: [Self; 5] =
        [Self::Classic, Self::Daily, Self::Magpie, Self::Relay, Self::Code];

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
    pub(crate) const fn new(game: Game, mode: Mode) -> Self {
        Self { game, mode, set_a_record: false }
    }

    pub(crate) const fn on(bridge: Bridge, mode: Mode) -> Self {
        Self::new(Game::new(bridge), mode)
    }

    /// Whether this is a game that the code of `bridge` could have started.
    pub(crate) fn is_game_of_code(&self, bridge: Bridge) -> bool {
        match self.mode {
            Mode::Classic | Mode::Code | Mode::Daily(_) | Mode::Practice { .. } => {
                self.game.bridge() == bridge
            }
            Mode::Magpie | Mode::Relay(_) => false,
        }
    }

    /// The round as it was before its latest move, if that was a step.
    pub(crate) fn before_step(&self) -> Option<Self> {
        Some(Self::new(self.game.before_step()?, self.mode.clone()))
    }
}

impl Mode {
    /// The mode of the next round, on a new random bridge.
    pub(crate) fn again(&self) -> Self {
        match self {
            Self::Classic | Self::Code | Self::Daily(_) | Self::Practice { .. } => Self::Classic,
            Self::Magpie => Self::Magpie,
            Self::Relay(relay) => Self::Relay(Relay::shuffled(relay.players(), &mut rand::rng())),
        }
    }

    /// The mode of the next round on the same bridge, after a result has shown its path.
    pub(crate) const fn practised(&self) -> Self {
        let date = match *self {
            Self::Daily(date) => Some(date),
            Self::Practice { date, .. } => date,
            Self::Classic | Self::Code | Self::Magpie | Self::Relay(_) => None,
        };
        Self::Practice { date, knows_path: true }
    }
}
