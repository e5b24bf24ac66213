//! Games as the file spells them. Each is replayed through the rules when it is read.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::play::{Mode, Round};
use crate::profile::{Day, DayOutcome, bridge_as_text};
use crate::rules::{Bridge, Game, Relay, daily_bridge};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct UnfinishedDay {
    moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedDay {
    outcome: DayOutcome,
    moves: Option<String>,
    #[serde(default)]
    practice: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    #[serde(with = "bridge_as_text")]
    bridge: Bridge,
    moves: String,
    origin: SavedOrigin,
    #[serde(default)]
    practice: bool,
    /// For practice on a bridge that was only ever left unfinished.
    #[serde(default)]
    path_unknown: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedOrigin {
    Random,
    Code,
    Daily(Date),
    Relay(Vec<u8>),
    Magpie,
}

impl SavedGame {
    pub(super) fn of(round: &Round) -> Self {
        let (origin, practice) = match &round.mode {
            Mode::Classic => (SavedOrigin::Random, false),
            Mode::Code => (SavedOrigin::Code, false),
            Mode::Daily(date) => (SavedOrigin::Daily(*date), false),
            Mode::Practice { date, .. } => {
                (date.map_or(SavedOrigin::Code, SavedOrigin::Daily), true)
            }
            Mode::Magpie => (SavedOrigin::Magpie, false),
            Mode::Relay(relay) => (SavedOrigin::Relay(relay.order().to_vec()), false),
        };
        let path_unknown = matches!(round.mode, Mode::Practice { knows_path: false, .. });
        Self {
            bridge: round.game.bridge(),
            moves: spell_moves(&round.game),
            origin,
            practice,
            path_unknown,
        }
    }

    /// The game in progress that the rules lead to, or else the field that is impossible.
    pub(super) fn replay(self) -> Result<Round, &'static str> {
        let mode = match self.origin {
            SavedOrigin::Random => Some(Mode::Classic),
            SavedOrigin::Code => Some(Mode::Code),
            SavedOrigin::Daily(date) => {
                (daily_bridge(date) == self.bridge).then_some(Mode::Daily(date))
            }
            SavedOrigin::Magpie => Some(Mode::Magpie),
            SavedOrigin::Relay(order) => Relay::from_order(order).map(Mode::Relay),
        };
        let mode = match mode.ok_or("game.origin")? {
            mode if !self.practice => mode,
            Mode::Code => Mode::Practice { date: None, knows_path: !self.path_unknown },
            Mode::Daily(date) => {
                Mode::Practice { date: Some(date), knows_path: !self.path_unknown }
            }
            _ => return Err("game.practice"),
        };
        let game = Game::replay(self.bridge, &self.moves).filter(|game| !game.is_over());
        Ok(Round::new(game.ok_or("game.moves")?, mode))
    }
}

impl SavedDay {
    pub(super) fn of(day: &Day) -> Self {
        let result = day.result.as_ref();
        let practice = result.is_some_and(|round| matches!(round.mode, Mode::Practice { .. }));
        Self { outcome: day.outcome, moves: result.map(|round| spell_moves(&round.game)), practice }
    }

    /// `None` if there are moves that do not finish that day's bridge.
    pub(super) fn replay(self, date: Date) -> Option<Day> {
        let mode = if self.practice { Mode::Daily(date).practised() } else { Mode::Daily(date) };
        let game = match self.moves {
            Some(moves) => Some(Game::replay(daily_bridge(date), &moves).filter(Game::is_over)?),
            None => None,
        };
        Some(Day { outcome: self.outcome, result: game.map(|game| Round::new(game, mode)) })
    }
}

impl UnfinishedDay {
    pub(super) fn of(game: &Game) -> Self {
        Self { moves: spell_moves(game) }
    }

    pub(super) fn replay(&self, date: Date) -> Option<Game> {
        Game::replay(daily_bridge(date), &self.moves).filter(|game| !game.is_over())
    }
}

fn spell_moves(game: &Game) -> String {
    game.moves().iter().map(|made| made.letter()).collect()
}
