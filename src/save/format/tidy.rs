//! Reading a hand-edited save for its plain meaning.

use serde_json_lenient::Value;

/// Rewrites letter case, quoted numbers and the like as the game itself would have written them.
/// `field` is the name under which `value` stands.
pub(super) fn tidy(value: Value, field: &str) -> Value {
    match value {
        Value::Object(fields) => Value::Object(fields.into_iter().map(tidy_field).collect()),
        Value::Array(items) => items.into_iter().map(|item| tidy(item, field)).collect(),
        Value::String(text) if matches!(field, "bridge" | "moves") => {
            text.trim().to_uppercase().into()
        }
        Value::String(text) => tidy_text(&text.trim().to_lowercase()),
        Value::Number(number) => tidy_text(&number.to_string()),
        Value::Bool(_) | Value::Null => value,
    }
}

fn tidy_field((name, value): (String, Value)) -> (String, Value) {
    let name = name.trim().to_lowercase();
    let value = tidy(value, &name);
    (name, value)
}

/// A number, `true`, `false` or `null` if the text spells one, and otherwise the text itself.
fn tidy_text(text: &str) -> Value {
    let bare = text.trim_end_matches('%');
    let bare = bare.strip_suffix(".0").unwrap_or(bare);
    match (bare, bare.parse()) {
        ("on" | "yes", _) => true.into(),
        ("off" | "no", _) => false.into(),
        (_, Ok(value @ (Value::Number(_) | Value::Bool(_) | Value::Null))) => value,
        _ => text.into(),
    }
}
