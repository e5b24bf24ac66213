//! Stores a bridge as text such as `UDD`, which keeps serde out of the public rules.

use serde::de::Error as _;
use serde::{Deserialize as _, Deserializer, Serializer};

use crate::rules::Bridge;

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
pub(crate) fn serialize<S: Serializer>(bridge: &Bridge, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(bridge)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Bridge, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}
