//! The save file's JSON, as `docs/saves.md` describes it.
//!
//! Every released version must open for ever. To change anything but the list of settings, raise
//! [`VERSION`], [`migrate`] the older ones, and add a sample to `tests/saves`.

mod games;
mod migrate;
mod settings;
mod tidy;

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json_lenient::{self as json, Map, Value};

use super::Damage;
use crate::profile::{MagpieRecords, MagpieTally, Profile, RecentGame, Records, Settings, Totals};
use crate::rules::Length;
use games::{SavedDay, SavedGame, UnfinishedDay};

const VERSION: u64 = 5;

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
    waiting: BTreeMap<Date, UnfinishedDay>,
    #[serde(default)]
    totals: BTreeMap<usize, Totals>,
    #[serde(default)]
    recent: Vec<RecentGame>,
    #[serde(default)]
    days: BTreeMap<Date, SavedDay>,
    longest_magpie: Option<usize>,
    #[serde(default)]
    magpie: SavedMagpie,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedMagpie {
    rung: Option<usize>,
    played: u32,
    dates: BTreeMap<Date, SavedTally>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTally {
    played: u32,
    longest: Option<usize>,
}

/// The settings as they are written.
#[derive(Serialize)]
struct AllSettings<'a> {
    #[serde(flatten)]
    known: Settings,
    #[serde(flatten)]
    unknown: &'a Map<String, Value>,
}

pub(super) fn encode(profile: &Profile) -> json::Result<String> {
    let Records { totals, recent, days, magpie } = &profile.records;
    let tally = |tally: &MagpieTally| SavedTally {
        played: tally.played,
        longest: tally.longest.map(Length::get),
    };
    let file = File {
        version: VERSION,
        settings: AllSettings { known: profile.settings, unknown: &profile.unknown_settings },
        last_length: profile.last_length.map(Length::get),
        game: profile.round.as_ref().filter(|round| !round.game.is_over()).map(SavedGame::of),
        waiting: profile
            .unfinished_days
            .iter()
            .map(|(date, game)| (*date, UnfinishedDay::of(game)))
            .collect(),
        totals: totals.iter().map(|(length, totals)| (length.get(), *totals)).collect(),
        recent: recent.clone(),
        days: days.iter().map(|(date, day)| (*date, SavedDay::of(day))).collect(),
        longest_magpie: magpie.overall.longest.map(Length::get),
        magpie: SavedMagpie {
            rung: magpie.level.map(Length::get),
            played: magpie.overall.played,
            dates: magpie.dates.iter().map(|(date, each)| (*date, tally(each))).collect(),
        },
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

/// The profile, or the field that is impossible. Past games are taken on trust: their moves are gone.
fn check(file: File<IgnoredAny>) -> Result<Profile, String> {
    let totals = file.totals.into_iter().map(|(columns, totals)| {
        let possible = totals.perfect <= totals.crossed && totals.crossed <= totals.played;
        let length = Length::new(columns).ok().filter(|_| possible);
        length.map(|length| (length, totals)).ok_or(format!("totals.{columns}"))
    });
    let length = |columns: Option<usize>, field: &'static str| {
        columns.map(Length::new).transpose().map_err(|_| field)
    };
    let longest = length(file.longest_magpie, "longest_magpie")?;
    let magpie = MagpieRecords {
        level: length(file.magpie.rung, "magpie.rung")?,
        overall: MagpieTally { played: file.magpie.played, longest },
        dates: by_date(file.magpie.dates, "magpie.dates", |tally, _| {
            Some(MagpieTally { played: tally.played, longest: length(tally.longest, "").ok()? })
        })?,
    };
    Ok(Profile {
        last_length: length(file.last_length, "last_length")?,
        records: Records {
            totals: totals.collect::<Result<_, _>>()?,
            recent: file.recent,
            days: by_date(file.days, "days", SavedDay::replay)?,
            magpie,
        },
        round: file.game.map(SavedGame::replay).transpose()?,
        unfinished_days: by_date(file.waiting, "waiting", |day, date| day.replay(date))?,
        ..Profile::default()
    })
}

/// Each date's entry as `read` gives it, or else the path of one that is impossible.
fn by_date<S, T>(
    saved: BTreeMap<Date, S>,
    field: &str,
    read: impl Fn(S, Date) -> Option<T>,
) -> Result<BTreeMap<Date, T>, String> {
    let entry = |(date, saved)| Ok((date, read(saved, date).ok_or(format!("{field}.{date}"))?));
    saved.into_iter().map(entry).collect()
}
