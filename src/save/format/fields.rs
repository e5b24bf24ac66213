//! The fields of the save file, and copying a profile into them and back.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json_lenient::{Map, Value};

use super::VERSION;
use super::games::{FinishedDay, SavedGame, UnfinishedDay};
use crate::play::Round;
use crate::profile::{MagpieRecords, MagpieTally, Profile, RecentGame, Records, Settings, Totals};
use crate::rules::Length;

/// The path of a field whose value is impossible, such as `totals.21`.
type BadField = String;

/// The whole file. `S` is the type of the settings, which are written and read in different ways.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveFile<S> {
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
    days: BTreeMap<Date, FinishedDay>,
    longest_magpie: Option<usize>,
    #[serde(default)]
    magpie: SavedMagpie,
}

/// The settings as they are written: those of this release, and then those of later ones.
#[derive(Serialize)]
pub(super) struct AllSettings<'a> {
    #[serde(flatten)]
    known: Settings,
    #[serde(flatten)]
    unknown: &'a Map<String, Value>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedMagpie {
    #[serde(rename = "rung")]
    level: Option<usize>,
    played: u32,
    dates: BTreeMap<Date, SavedTally>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTally {
    played: u32,
    longest: Option<usize>,
}

impl<'a> SaveFile<AllSettings<'a>> {
    pub(super) fn of(profile: &'a Profile) -> Self {
        let Records { totals, recent, days, forgotten_before: _, magpie } = &profile.records;
        Self {
            version: VERSION,
            settings: AllSettings { known: profile.settings, unknown: &profile.unknown_settings },
            last_length: profile.last_length.map(Length::get),
            game: profile.round_in_progress().map(SavedGame::of),
            waiting: write_dates(&profile.unfinished_days, UnfinishedDay::of),
            totals: totals.iter().map(|(length, totals)| (length.get(), *totals)).collect(),
            recent: recent.clone(),
            days: write_dates(days, FinishedDay::of),
            longest_magpie: magpie.overall.longest.map(Length::get),
            magpie: SavedMagpie {
                level: magpie.level.map(Length::get),
                played: magpie.overall.played,
                dates: write_dates(&magpie.dates, |tally| SavedTally::of(*tally)),
            },
        }
    }
}

impl SaveFile<IgnoredAny> {
    /// The profile, with default settings. The recent games cannot be checked against the rules,
    /// since their moves are not kept.
    pub(super) fn into_profile(self) -> Result<Profile, BadField> {
        let longest = read_length(self.longest_magpie, "longest_magpie")?;
        let magpie = MagpieRecords {
            level: read_length(self.magpie.level, "magpie.rung")?,
            overall: MagpieTally { played: self.magpie.played, longest },
            dates: read_dates(self.magpie.dates, "magpie.dates", |tally, _| tally.read())?,
        };
        let round = self.game.map(SavedGame::replay).transpose()?;
        Ok(Profile {
            last_length: read_length(self.last_length, "last_length")?,
            records: Records {
                totals: read_totals(self.totals)?,
                recent: self.recent,
                days: read_dates(self.days, "days", FinishedDay::replay)?.into(),
                forgotten_before: None,
                magpie,
            },
            // Older saves may hold a game in which no step was taken.
            round: round.filter(Round::is_in_progress),
            unfinished_days: read_dates(self.waiting, "waiting", UnfinishedDay::replay)?,
            ..Profile::default()
        })
    }
}

impl SavedTally {
    fn of(tally: MagpieTally) -> Self {
        Self { played: tally.played, longest: tally.longest.map(Length::get) }
    }

    /// `None` if the length is impossible.
    fn read(self) -> Option<MagpieTally> {
        let longest = self.longest.map(Length::new).transpose().ok()?;
        Some(MagpieTally { played: self.played, longest })
    }
}

fn read_length(columns: Option<usize>, field: &str) -> Result<Option<Length>, BadField> {
    columns.map(Length::new).transpose().map_err(|_| field.to_owned())
}

fn read_totals(saved: BTreeMap<usize, Totals>) -> Result<BTreeMap<Length, Totals>, BadField> {
    let mut by_length = BTreeMap::new();
    for (columns, totals) in saved {
        let adds_up = totals.perfect <= totals.crossed && totals.crossed <= totals.played;
        match Length::new(columns) {
            Ok(length) if adds_up => by_length.insert(length, totals),
            _ => return Err(format!("totals.{columns}")),
        };
    }
    Ok(by_length)
}

/// Converts each date's entry to the form in which it is saved.
fn write_dates<T, Saved>(
    entries: &BTreeMap<Date, T>,
    write: impl Fn(&T) -> Saved,
) -> BTreeMap<Date, Saved> {
    entries.iter().map(|(date, entry)| (*date, write(entry))).collect()
}

/// Converts each date's entry back. `read` returns `None` for one that is impossible.
fn read_dates<T, Saved>(
    entries: BTreeMap<Date, Saved>,
    field: &str,
    read: impl Fn(Saved, Date) -> Option<T>,
) -> Result<BTreeMap<Date, T>, BadField> {
    let read_entry = |(date, saved): (Date, Saved)| match read(saved, date) {
        Some(entry) => Ok((date, entry)),
        None => Err(format!("{field}.{date}")),
    };
    entries.into_iter().map(read_entry).collect()
}
