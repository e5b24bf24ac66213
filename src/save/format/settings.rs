//! Reading the settings one by one, so that a wrong one costs nothing but itself.

use serde_json_lenient::{self as json, Map, Value};

use super::tidy::tidy;
use crate::profile::Settings;

#[derive(Default)]
pub(super) struct ReadSettings {
    pub(super) known: Settings,
    /// Settings that a later release added, exactly as they were written.
    pub(super) unknown: Map<String, Value>,
    /// The paths of the settings that were wrong, and took their defaults.
    pub(super) wrong: Vec<String>,
}

/// Reads a save's `settings` field, which may be missing.
pub(super) fn read(field: Option<&Value>) -> ReadSettings {
    let mut settings = ReadSettings::default();
    match field {
        None => {}
        Some(Value::Object(fields)) => {
            for (name, value) in fields {
                settings.read_one(name, value);
            }
        }
        Some(_) => settings.wrong.push("settings".to_owned()),
    }
    settings
}

/// The `settings` field of a whole save, in any letter case.
pub(super) fn find_in(save: &Value) -> Option<&Value> {
    let mut fields = save.as_object()?.iter();
    let (_, settings) = fields.find(|(name, _)| is_field_name(name))?;
    Some(settings)
}

pub(super) fn is_field_name(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("settings")
}

impl ReadSettings {
    /// Puts one value into the JSON of the settings so far, and keeps it if that JSON still reads.
    fn read_one(&mut self, name_as_written: &str, value: &Value) {
        let name = name_as_written.trim().to_lowercase();
        let mut trial = json::to_value(self.known).unwrap_or_default();
        let Some(field) = trial.get_mut(&name) else {
            self.unknown.insert(name_as_written.to_owned(), value.clone());
            return;
        };
        *field = tidy(value.clone(), &name);
        match json::from_value(trial) {
            Ok(known) => self.known = known,
            Err(_) => self.wrong.push(format!("settings.{name}")),
        }
    }
}
