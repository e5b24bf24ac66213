//! Reading a save only as far as its settings.
//!
//! The window's size is needed before the window can be made. The settings come at the top of the
//! file, and even skipping over the years of days after them would delay the start.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json_lenient::{Deserializer, Value};

use super::settings;
use crate::profile::Settings;

/// `None` if the bytes are not JSON up to the end of the settings, or have no settings.
pub(in crate::save) fn peek_settings(bytes: &[u8]) -> Option<Settings> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let mut json = Deserializer::from_str(&text);
    json.set_allow_comments(true);
    json.set_ignore_trailing_commas(true);

    let mut found = None;
    // Stopping in the middle of the object is an error to the parser, and is expected here.
    _ = json.deserialize_map(SettingsFinder { found: &mut found });
    Some(settings::read(Some(&found?)).known)
}

/// Goes through the fields of a save, and stops at the settings.
struct SettingsFinder<'a> {
    found: &'a mut Option<Value>,
}

impl<'de> Visitor<'de> for SettingsFinder<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a save")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            if settings::is_field_name(&name) {
                *self.found = Some(fields.next_value()?);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
