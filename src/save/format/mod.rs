//! The save file's JSON, as `docs/saves.md` describes it.
//!
//! Every released version must open for ever. To change anything but the list of settings, raise
//! [`VERSION`], [`migrate`] the older ones, and add a sample to `tests/saves`.

mod migrate;
mod settings;
mod tidy;

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json_lenient::{self as json, Map, Value};

use super::Damage;
use crate::play::{Kind, Round};
use crate::profile::{Day, DayOutcome, Played, Profile, Records, Settings, Totals, bridge_as_text};
use crate::rules::{Bridge, Game, Length, Relay, daily_bridge};

const VERSION: u64 = 3;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum FormatError {
    #[error("the save is from a newer version")]
    Newer,
    #[error("the save is malformed or impossible")]
    Damaged(Damage),
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Decoded {
    pub(super) profile: Profile,
    /// The paths of the settings that were wrong, and took their defaults.
    pub(super) wrong_settings: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<S> {
    version: u64,
    #[serde(default)]
    settings: S,
    last_length: Option<usize>,
    game: Option<SavedGame>,
    #[serde(default)]
    totals: BTreeMap<usize, Totals>,
    #[serde(default)]
    recent: Vec<Played>,
    #[serde(default)]
    days: BTreeMap<Date, SavedDay>,
    longest_magpie: Option<usize>,
}

/// The settings as they are written.
#[derive(Serialize)]
struct AllSettings<'a> {
    #[serde(flatten)]
    known: Settings,
    #[serde(flatten)]
    unknown: &'a Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDay {
    outcome: DayOutcome,
    moves: Option<String>,
    #[serde(default)]
    practice: bool,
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
    Magpie,
}

pub(super) fn encode(profile: &Profile) -> json::Result<String> {
    let Records { totals, recent, days, longest_magpie } = &profile.records;
    let file = File {
        version: VERSION,
        settings: AllSettings { known: profile.settings, unknown: &profile.unknown_settings },
        last_length: profile.last_length.map(Length::get),
        game: profile.round.as_ref().filter(|round| !round.game.is_over()).map(SavedGame::of),
        totals: totals.iter().map(|(length, totals)| (length.get(), *totals)).collect(),
        recent: recent.clone(),
        days: days.iter().map(|(date, day)| (*date, SavedDay::of(day))).collect(),
        longest_magpie: longest_magpie.map(Length::get),
    };
    Ok(json::to_string_pretty(&file)? + "\n")
}

pub(super) fn decode(bytes: &[u8], today: Date) -> Result<Decoded, FormatError> {
    let damaged = |path: &str| FormatError::Damaged(Damage::Field(shorten(path)));
    let value = parse(bytes).map_err(|line| FormatError::Damaged(Damage::Line(line)))?;
    let settings = settings::read(&value);
    let value = tidy::tidy(value, "");
    let version = match value["version"].as_u64() {
        Some(version @ 1..=VERSION) => version,
        Some(0) | None => return Err(damaged("version")),
        Some(_) => return Err(FormatError::Newer),
    };
    let file = serde_path_to_error::deserialize(value)
        .map_err(|error| damaged(&error.path().to_string()))?;
    let mut profile = check(file).map_err(|path| damaged(&path))?;
    (profile.settings, profile.unknown_settings) = (settings.known, settings.unknown);
    migrate::migrate(&mut profile, version, today);
    Ok(Decoded { profile, wrong_settings: settings.wrong })
}

/// The JSON, or the line at which it goes wrong. Comments and trailing commas are allowed.
fn parse(bytes: &[u8]) -> Result<Value, usize> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(1 + text.lines().take_while(|line| !line.contains('\u{fffd}')).count());
    }
    json::from_str_lenient(&text).map_err(|error| error.line().max(1))
}

/// A field's name comes from the file, so it may be of any length and hold any character.
fn shorten(path: &str) -> String {
    let printable = |character: char| if character.is_ascii_graphic() { character } else { '?' };
    path.chars().take(40).map(printable).collect()
}

/// The profile, or the field that is impossible. Past games are taken on trust: they are only ever
/// shown, and their moves are gone.
fn check(file: File<IgnoredAny>) -> Result<Profile, String> {
    let totals = file.totals.into_iter().map(|(columns, totals)| {
        let possible = totals.perfect <= totals.crossed && totals.crossed <= totals.played;
        let length = Length::new(columns).ok().filter(|_| possible);
        length.map(|length| (length, totals)).ok_or(format!("totals.{columns}"))
    });
    let days = file
        .days
        .into_iter()
        .map(|(date, day)| day.replay(date).map(|day| (date, day)).ok_or(format!("days.{date}")));
    let length = |columns: Option<usize>, field: &'static str| {
        columns.map(Length::new).transpose().map_err(|_| field)
    };
    Ok(Profile {
        last_length: length(file.last_length, "last_length")?,
        records: Records {
            totals: totals.collect::<Result<_, _>>()?,
            recent: file.recent,
            days: days.collect::<Result<_, _>>()?,
            longest_magpie: length(file.longest_magpie, "longest_magpie")?,
        },
        round: file.game.map(SavedGame::replay).transpose()?,
        ..Profile::default()
    })
}

impl SavedGame {
    fn of(round: &Round) -> Self {
        let (origin, practice) = match &round.kind {
            Kind::Classic => (SavedOrigin::Random, false),
            Kind::Code => (SavedOrigin::Code, false),
            Kind::Day(date) => (SavedOrigin::Daily(*date), false),
            Kind::Practice(date) => (date.map_or(SavedOrigin::Code, SavedOrigin::Daily), true),
            Kind::Magpie => (SavedOrigin::Magpie, false),
            Kind::Relay(relay) => (SavedOrigin::Relay(relay.order().to_vec()), false),
        };
        Self { bridge: round.game.bridge(), moves: spell_moves(&round.game), origin, practice }
    }

    /// The game in progress that the rules lead to, or else the field that is impossible.
    fn replay(self) -> Result<Round, &'static str> {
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
            kind @ (Kind::Code | Kind::Day(_)) => kind.practised(),
            _ => return Err("game.practice"),
        };
        let game = Game::replay(self.bridge, &self.moves).filter(|game| !game.is_over());
        Ok(Round::new(game.ok_or("game.moves")?, kind))
    }
}

impl SavedDay {
    fn of(day: &Day) -> Self {
        let (moves, practice) = day
            .result
            .as_ref()
            .map(SavedGame::of)
            .map(|saved| (saved.moves, saved.practice))
            .unzip();
        Self { outcome: day.outcome, moves, practice: practice == Some(true) }
    }

    /// `None` if there are moves that do not finish that day's bridge.
    fn replay(self, date: Date) -> Option<Day> {
        let kind = if self.practice { Kind::Practice(Some(date)) } else { Kind::Day(date) };
        let game = match self.moves {
            Some(moves) => Some(Game::replay(daily_bridge(date), &moves).filter(Game::is_over)?),
            None => None,
        };
        Some(Day { outcome: self.outcome, result: game.map(|game| Round::new(game, kind)) })
    }
}

fn spell_moves(game: &Game) -> String {
    game.moves().iter().map(|made| made.letter()).collect()
}
