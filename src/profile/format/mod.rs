//! The save file's JSON, as `docs/saves.md` describes it.
//!
//! Every released version must open for ever. To change anything that is serialized, raise
//! [`VERSION`], migrate the older ones in [`decode`], and add a sample to `tests/saves`.

pub(super) mod bridge_as_text;
mod tidy;

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json_lenient::{self as json, Value};

use super::records::Played;
use super::{Damage, Origin, Profile, Records, Round, Settings, Totals};
use crate::rules::{Bridge, Game, Length, Relay, daily_bridge};
use crate::text::Encoding;

const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum FormatError {
    #[error("the save is from a newer version")]
    Newer,
    #[error("the save is malformed or impossible")]
    Damaged(Damage),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u64,
    #[serde(default)]
    settings: Settings,
    last_length: Option<usize>,
    game: Option<SavedGame>,
    #[serde(default)]
    totals: BTreeMap<usize, Totals>,
    #[serde(default)]
    recent: Vec<Played>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    #[serde(with = "bridge_as_text")]
    bridge: Bridge,
    moves: String,
    origin: SavedOrigin,
    #[serde(default)]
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

pub(super) fn encode(profile: &Profile) -> json::Result<String> {
    let Records { totals, recent } = &profile.records;
    let file = File {
        version: VERSION,
        settings: profile.settings,
        last_length: profile.last_length.map(Length::get),
        game: profile.round().filter(|round| !round.game.is_over()).map(SavedGame::of),
        totals: totals.iter().map(|(length, totals)| (length.get(), *totals)).collect(),
        recent: recent.clone(),
    };
    Ok(json::to_string_pretty(&file)? + "\n")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Profile, FormatError> {
    let value = parse(bytes).map_err(|line| FormatError::Damaged(Damage::Line(line)))?;
    let field = match value["version"].as_u64() {
        Some(1..=VERSION) => match serde_path_to_error::deserialize(value) {
            Ok(file) => check(file),
            Err(error) => Err(error.path().to_string()),
        },
        Some(0) | None => Err("version".to_owned()),
        Some(_) => return Err(FormatError::Newer),
    };
    field.map_err(|path| FormatError::Damaged(Damage::Field(shorten(&path))))
}

/// The JSON, or the line at which it goes wrong. Comments and trailing commas are allowed.
fn parse(bytes: &[u8]) -> Result<Value, usize> {
    let Some(text) = Encoding::of(bytes).decode(bytes) else {
        let readable = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        return Err(readable.split('\n').count());
    };
    let value = json::from_str_lenient(text.trim_start_matches('\u{feff}'));
    value.map(|value| tidy::tidy(value, "")).map_err(|error| error.line().max(1))
}

/// A field's name comes from the file, so it may be of any length and hold any character.
fn shorten(path: &str) -> String {
    let printable = |character: char| if character.is_ascii_graphic() { character } else { '?' };
    path.chars().take(40).map(printable).collect()
}

/// The profile, or the field that is impossible. Past games are taken on trust: they are only ever
/// shown, and their moves are gone.
fn check(file: File) -> Result<Profile, String> {
    let totals = file.totals.into_iter().map(|(columns, totals)| {
        let possible = totals.perfect <= totals.crossed && totals.crossed <= totals.played;
        let length = Length::new(columns).ok().filter(|_| possible);
        length.map(|length| (length, totals)).ok_or(format!("totals.{columns}"))
    });
    Ok(Profile {
        settings: file.settings,
        last_length: file.last_length.map(Length::new).transpose().map_err(|_| "last_length")?,
        records: Records { totals: totals.collect::<Result<_, _>>()?, recent: file.recent },
        round: file.game.map(SavedGame::replay).transpose()?,
    })
}

impl SavedGame {
    fn of(round: &Round) -> Self {
        Self {
            bridge: round.game.bridge(),
            moves: round.game.moves().iter().map(|made| made.letter()).collect(),
            origin: match &round.origin {
                Origin::Random => SavedOrigin::Random,
                Origin::Code => SavedOrigin::Code,
                Origin::Daily(date) => SavedOrigin::Daily(*date),
                Origin::Relay(relay) => SavedOrigin::Relay(relay.order().to_vec()),
            },
            practice: round.practice,
        }
    }

    /// The game in progress that the rules lead to, or else the field that is impossible.
    fn replay(self) -> Result<Round, &'static str> {
        let game = Game::replay(self.bridge, &self.moves).filter(|game| !game.is_over());
        let origin = match self.origin {
            SavedOrigin::Random => Some(Origin::Random),
            SavedOrigin::Code => Some(Origin::Code),
            SavedOrigin::Daily(date) => {
                (daily_bridge(date) == self.bridge).then_some(Origin::Daily(date))
            }
            SavedOrigin::Relay(order) => Relay::from_order(order).map(Origin::Relay),
        };
        let origin = origin.ok_or("game.origin")?;
        if self.practice && !origin.names_the_bridge() {
            return Err("game.practice");
        }
        Ok(Round { game: game.ok_or("game.moves")?, origin, practice: self.practice })
    }
}
