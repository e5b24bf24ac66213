//! The save file's JSON, as `docs/save-format.md` describes it.
//!
//! Every released version must open for ever. To change anything but the list of settings, raise
//! [`VERSION`], [`migrate`] the older ones, and add a sample to `tests/saves`.

mod fields;
mod games;
mod migrate;
mod peek;
mod settings;
mod tidy;

use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde_json_lenient::{self as json, Value};

use super::{Damage, OpenError};
use crate::profile::Profile;
use fields::SaveFile;
pub(super) use peek::peek_settings;

const VERSION: u64 = 5;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Decoded {
    pub(super) profile: Profile,
    /// The paths of the settings that were wrong, and took their defaults.
    pub(super) wrong_settings: Vec<String>,
}

pub(super) fn encode(profile: &Profile) -> json::Result<String> {
    Ok(json::to_string_pretty(&SaveFile::of(profile))? + "\n")
}

/// Reads a save of any released version. Migrating the oldest ones needs `today`.
pub(super) fn decode(bytes: &[u8], today: Date) -> Result<Decoded, OpenError> {
    let value = parse(bytes)?;
    let settings = settings::read(settings::find_in(&value));
    let value = tidy::tidy(value, "");
    let version = match value["version"].as_u64() {
        Some(version @ 1..=VERSION) => version,
        Some(0) | None => return Err(damaged_field("version")),
        Some(_) => return Err(OpenError::Newer),
    };

    // The settings have been read above, one by one.
    let file: SaveFile<IgnoredAny> = serde_path_to_error::deserialize(value)
        .map_err(|error| damaged_field(&error.path().to_string()))?;
    let mut profile = file.into_profile().map_err(|path| damaged_field(&path))?;
    profile.settings = settings.known;
    profile.unknown_settings = settings.unknown;
    migrate::migrate(&mut profile, version, today);
    Ok(Decoded { profile, wrong_settings: settings.wrong })
}

/// Reads JSON, in which comments and trailing commas are allowed.
fn parse(bytes: &[u8]) -> Result<Value, OpenError> {
    let damaged_line = |line: usize| OpenError::Damaged(Damage::Line(line));
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let is_good = |line: &&str| !line.contains(char::REPLACEMENT_CHARACTER);
        return Err(damaged_line(text.lines().take_while(is_good).count() + 1));
    }
    json::from_str(&text).map_err(|error| damaged_line(error.line().max(1)))
}

/// The error for a field. Its path comes from the file and is shown to the player, so it is cut
/// short and kept to plain characters.
fn damaged_field(path: &str) -> OpenError {
    const LONGEST_PATH: usize = 40;
    let printable = |character: char| if character.is_ascii_graphic() { character } else { '?' };
    let path = path.chars().take(LONGEST_PATH).map(printable).collect();
    OpenError::Damaged(Damage::Field(path))
}
