//! Games as the save stores them. Each is replayed through the rules when it is read.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::play::{Mode, Round};
use crate::profile::{Day, DayOutcome, bridge_as_text};
use crate::rules::{Bridge, Game, Relay, daily_bridge};

/// The game in progress.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    #[serde(with = "bridge_as_text")]
    bridge: Bridge,
    moves: String,
    origin: Origin,
    #[serde(default)]
    practice: bool,
    /// True for practice on a bridge that was only ever left unfinished.
    #[serde(default)]
    path_unknown: bool,
}

/// Where a game's bridge came from. Together with `practice`, this gives the mode.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Random,
    Code,
    Daily(Date),
    /// With the players' order.
    Relay(Vec<u8>),
    Magpie,
}

/// A day whose game is over. Its bridge follows from its date.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FinishedDay {
    outcome: DayOutcome,
    moves: Option<String>,
    /// Whether the moves are those of practice, which only version 3 could store here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
}

/// A day whose game has been left for later.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct UnfinishedDay {
    moves: String,
}

impl SavedGame {
    pub(super) fn of(round: &Round) -> Self {
        let origin = match &round.mode {
            Mode::Classic => Origin::Random,
            Mode::Code | Mode::Practice { date: None, .. } => Origin::Code,
            Mode::Daily(date) | Mode::Practice { date: Some(date), .. } => Origin::Daily(*date),
            Mode::Magpie => Origin::Magpie,
            Mode::Relay(relay) => Origin::Relay(relay.order().to_vec()),
        };
        Self {
            bridge: round.game.bridge(),
            moves: round.game.spell_moves(),
            origin,
            practice: is_practice(round),
            path_unknown: matches!(round.mode, Mode::Practice { knows_path: false, .. }),
        }
    }

    /// The game in progress, or else the path of the field that the rules do not allow.
    pub(super) fn replay(self) -> Result<Round, &'static str> {
        let mode = self.mode()?;
        let game = Game::replay(self.bridge, &self.moves).filter(|game| !game.is_over());
        Ok(Round::new(game.ok_or("game.moves")?, mode))
    }

    fn mode(&self) -> Result<Mode, &'static str> {
        let knows_path = !self.path_unknown;
        match &self.origin {
            Origin::Daily(date) if daily_bridge(*date) != self.bridge => Err("game.origin"),
            Origin::Daily(date) if self.practice => {
                Ok(Mode::Practice { date: Some(*date), knows_path })
            }
            Origin::Code if self.practice => Ok(Mode::Practice { date: None, knows_path }),
            _ if self.practice => Err("game.practice"),
            Origin::Random => Ok(Mode::Classic),
            Origin::Code => Ok(Mode::Code),
            Origin::Daily(date) => Ok(Mode::Daily(*date)),
            Origin::Magpie => Ok(Mode::Magpie),
            Origin::Relay(order) => {
                Relay::from_order(order.clone()).map(Mode::Relay).ok_or("game.origin")
            }
        }
    }
}

impl FinishedDay {
    pub(super) fn of(day: &Day) -> Self {
        Self {
            outcome: day.outcome,
            moves: day.result.as_ref().map(|round| round.game.spell_moves()),
            practice: day.result.as_ref().is_some_and(is_practice),
        }
    }

    /// `None` if the moves do not finish that day's bridge.
    pub(super) fn replay(self, date: Date) -> Option<Day> {
        let Some(moves) = self.moves else {
            return Some(Day { outcome: self.outcome, result: None });
        };
        let game = Game::replay(daily_bridge(date), &moves).filter(Game::is_over)?;
        let mode = if self.practice { Mode::Daily(date).for_practice() } else { Mode::Daily(date) };
        Some(Day { outcome: self.outcome, result: Some(Round::new(game, mode)) })
    }
}

impl UnfinishedDay {
    pub(super) fn of(game: &Game) -> Self {
        Self { moves: game.spell_moves() }
    }

    /// `None` if the moves are impossible on that day's bridge, or finish it.
    pub(super) fn replay(self, date: Date) -> Option<Game> {
        Game::replay(daily_bridge(date), &self.moves).filter(|game| !game.is_over())
    }
}

const fn is_practice(round: &Round) -> bool {
    matches!(round.mode, Mode::Practice { .. })
}
