//! Reading the settings one by one, so that a wrong one costs nothing but itself.

use serde_json_lenient::{self as json, Map, Value};

use super::tidy::tidy;
use crate::profile::Settings;

#[derive(Default)]
pub(super) struct ReadSettings {
    pub(super) known: Settings,
    /// Settings that a later release added, exactly as they were written.
    pub(super) unknown: Map<String, Value>,
    /// The paths of those that took their defaults.
    pub(super) wrong: Vec<String>,
}

pub(super) fn read(save: &Value) -> ReadSettings {
    let mut read = ReadSettings::default();
    let mut fields = save.as_object().into_iter().flatten();
    let found = fields.find(|(name, _)| name.trim().eq_ignore_ascii_case("settings"));
    let Some((_, settings)) = found else { return read };
    if !settings.is_object() {
        read.wrong.push("settings".to_owned());
    }
    for (written, value) in settings.as_object().into_iter().flatten() {
        let name = written.trim().to_lowercase();
        let mut trial = json::to_value(read.known).unwrap_or_default();
        let Some(slot) = trial.get_mut(&name) else {
            read.unknown.insert(written.clone(), value.clone());
            continue;
        };
        *slot = tidy(value.clone(), &name);
        match json::from_value(trial) {
            Ok(known) => read.known = known,
            Err(_) => read.wrong.push(format!("settings.{name}")),
        }
    }
    read
}
