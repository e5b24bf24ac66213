//! The save file's JSON, as `docs/saves.md` describes it.
//!
//! Every released version must open for ever. To change anything that is serialized, raise
//! [`VERSION`], migrate the older ones in [`decode`], and add a sample to `tests/saves`.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::records::Played;
use super::{Origin, Profile, Records, Round, Settings, Totals};
use crate::rules::{Bridge, Game, Length, Relay, daily_bridge};

const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum FormatError {
    #[error("the save is from a newer version")]
    Newer,
    #[error("the save is malformed or impossible")]
    Damaged,
}

/// All that is sure to be in a file of any version.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u64,
    settings: Settings,
    last_length: Option<usize>,
    game: Option<SavedGame>,
    totals: BTreeMap<usize, Totals>,
    recent: Vec<Played>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    #[serde(with = "super::spelled")]
    bridge: Bridge,
    moves: String,
    origin: SavedOrigin,
    practice: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedOrigin {
    Random,
    Code,
    Daily(Date),
    Relay(Vec<u8>),
}

pub(super) fn encode(profile: &Profile) -> serde_json::Result<String> {
    let Records { totals, recent } = &profile.records;
    let file = File {
        version: VERSION,
        settings: profile.settings,
        last_length: profile.last_length.map(Length::get),
        game: profile.round().filter(|round| !round.game.is_over()).map(SavedGame::of),
        totals: totals.iter().map(|(length, totals)| (length.get(), *totals)).collect(),
        recent: recent.clone(),
    };
    Ok(serde_json::to_string_pretty(&file)? + "\n")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Profile, FormatError> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice(json).map(|header: Header| header.version) {
        Ok(VERSION) => {
            serde_json::from_slice(json).ok().and_then(check).ok_or(FormatError::Damaged)
        }
        Ok(version) if version > VERSION => Err(FormatError::Newer),
        _ => Err(FormatError::Damaged),
    }
}

/// `None` if a length, a total or the game in progress is impossible. Past games are taken on
/// trust: they are only ever shown, and their moves are gone.
fn check(file: File) -> Option<Profile> {
    let totals = file.totals.into_iter().map(|(length, it)| {
        let possible = it.perfect <= it.crossed && it.crossed <= it.played;
        Some((Length::new(length).ok().filter(|_| possible)?, it))
    });
    Some(Profile {
        settings: file.settings,
        last_length: file.last_length.map(Length::new).transpose().ok()?,
        records: Records { totals: totals.collect::<Option<_>>()?, recent: file.recent },
        round: match file.game {
            Some(saved) => Some(saved.replay()?),
            None => None,
        },
    })
}

impl SavedGame {
    fn of(round: &Round) -> Self {
        Self {
            bridge: round.game.bridge(),
            moves: round.game.moves().iter().map(|it| it.letter()).collect(),
            origin: match &round.origin {
                Origin::Random => SavedOrigin::Random,
                Origin::Code => SavedOrigin::Code,
                Origin::Daily(date) => SavedOrigin::Daily(*date),
                Origin::Relay(relay) => SavedOrigin::Relay(relay.order().to_vec()),
            },
            practice: round.practice,
        }
    }

    /// `None` unless the rules lead to this game, and it is still in progress.
    fn replay(self) -> Option<Round> {
        let game = Game::replay(self.bridge, &self.moves)?;
        let origin = match self.origin {
            SavedOrigin::Random => Origin::Random,
            SavedOrigin::Code => Origin::Code,
            SavedOrigin::Daily(date) if daily_bridge(date) == self.bridge => Origin::Daily(date),
            SavedOrigin::Daily(_) => return None,
            SavedOrigin::Relay(order) => Origin::Relay(Relay::from_order(order)?),
        };
        let possible = !game.is_over() && (origin.names_the_bridge() || !self.practice);
        possible.then_some(Round { game, origin, practice: self.practice })
    }
}
