//! Games as the file spells them. Each is replayed through the rules when it is read.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::play::{Kind, Round};
use crate::profile::{Day, DayOutcome, bridge_as_text};
use crate::rules::{Bridge, Game, Relay, daily_bridge};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WaitingDay {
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
        let (origin, practice) = match &round.kind {
            Kind::Classic => (SavedOrigin::Random, false),
            Kind::Code => (SavedOrigin::Code, false),
            Kind::Day(date) => (SavedOrigin::Daily(*date), false),
            Kind::Practice { date, .. } => {
                (date.map_or(SavedOrigin::Code, SavedOrigin::Daily), true)
            }
            Kind::Magpie => (SavedOrigin::Magpie, false),
            Kind::Relay(relay) => (SavedOrigin::Relay(relay.order().to_vec()), false),
        };
        let path_unknown = matches!(round.kind, Kind::Practice { knows_path: false, .. });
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
        let kind = match self.origin {
            SavedOrigin::Random => Some(Kind::Classic),
            SavedOrigin::Code => Some(Kind::Code),
            SavedOrigin::Daily(date) => {
                (daily_bridge(date) == self.bridge).then_some(Kind::Day(date))
            }
            SavedOrigin::Magpie => Some(Kind::Magpie),
            SavedOrigin::Relay(order) => Relay::from_order(order).map(Kind::Relay),
        };
        let kind = match kind.ok_or("game.origin")? {
            kind if !self.practice => kind,
            Kind::Code => Kind::Practice { date: None, knows_path: !self.path_unknown },
            Kind::Day(date) => Kind::Practice { date: Some(date), knows_path: !self.path_unknown },
            _ => return Err("game.practice"),
        };
        let game = Game::replay(self.bridge, &self.moves).filter(|game| !game.is_over());
        Ok(Round::new(game.ok_or("game.moves")?, kind))
    }
}

impl SavedDay {
    pub(super) fn of(day: &Day) -> Self {
        let result = day.result.as_ref();
        let practice = result.is_some_and(|round| matches!(round.kind, Kind::Practice { .. }));
        Self { outcome: day.outcome, moves: result.map(|round| spell_moves(&round.game)), practice }
    }

    /// `None` if there are moves that do not finish that day's bridge.
    pub(super) fn replay(self, date: Date) -> Option<Day> {
        let kind = if self.practice { Kind::Day(date).practised() } else { Kind::Day(date) };
        let game = match self.moves {
            Some(moves) => Some(Game::replay(daily_bridge(date), &moves).filter(Game::is_over)?),
            None => None,
        };
        Some(Day { outcome: self.outcome, result: game.map(|game| Round::new(game, kind)) })
    }
}

impl WaitingDay {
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
