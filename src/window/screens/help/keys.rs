//! The help's list of keys, which is made from the table of shortcuts.

use egui::os::OperatingSystem;
use egui::{Context, Frame, Key, KeyboardShortcut, Margin, Ui, vec2};

use crate::window::input::{Handler, SHORTCUTS, Shortcut};
use crate::window::screens::Screen;
use crate::window::state::State;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::row;

const COLUMN_COUNT: usize = 2;

/// The measures of a row.
struct RowStyle {
    font: Font,
    height: f32,
    gap_below: f32,
    description_width: f32,
    keycap_margin: Margin,
}

static ROOMY_ROW: RowStyle = RowStyle {
    font: Font::Body,
    height: 24.0,
    gap_below: 7.0,
    description_width: 120.0,
    keycap_margin: Margin::symmetric(7, 2),
};

/// With these, the smallest window shows every key at once.
static COMPACT_ROW: RowStyle = RowStyle {
    font: Font::Small,
    height: 19.0,
    gap_below: 3.0,
    description_width: 102.0,
    keycap_margin: Margin::symmetric(4, 0),
};

/// In a narrower page, the roomy rows would not fit side by side.
const LEAST_ROOMY_WIDTH: f32 = 740.0;

/// One row of the list of keys.
struct KeyRow {
    keys: Vec<KeyboardShortcut>,
    description: &'static str,
}

/// Every key that works for this player, with one row for each description.
fn key_rows(state: &State, system: OperatingSystem) -> Vec<KeyRow> {
    let mut rows: Vec<KeyRow> = Vec::new();
    for Shortcut { keys, handler, description } in SHORTCUTS {
        let is_turned_off = *handler == Handler::Answer && !state.settings().letter_keys;
        if is_turned_off || !exists_on(system, *keys) {
            continue;
        }
        let description = description(state.words());
        match rows.iter_mut().find(|row| row.description == description) {
            Some(row) => row.keys.push(*keys),
            None => rows.push(KeyRow { keys: vec![*keys], description }),
        }
    }
    rows
}

/// macOS takes F11 for itself, and no other system has a ⌘ key.
fn exists_on(system: OperatingSystem, keys: KeyboardShortcut) -> bool {
    if system.is_mac() { keys.logical_key != Key::F11 } else { !keys.modifiers.mac_cmd }
}

/// The rows run down two columns.
pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let rows = key_rows(screen.state, ui.os());
    let rows_by_column = rows.chunks(rows.len().div_ceil(COLUMN_COUNT));
    let has_room = !screen.sizes.is_compact && ui.available_width() >= LEAST_ROOMY_WIDTH;
    let style = if has_room { &ROOMY_ROW } else { &COMPACT_ROW };
    let mut text = Vec::new();
    ui.spacing_mut().item_spacing = vec2(GAP / 2.0, style.gap_below);
    ui.columns(COLUMN_COUNT, |columns| {
        for (ui, rows) in columns.iter_mut().zip(rows_by_column) {
            for KeyRow { keys, description } in rows {
                let keys: Vec<String> = keys.iter().map(|keys| spell(ui, *keys)).collect();
                row(ui, style.height, |ui| show_row(ui, screen, style, description, &keys));
                text.push(format!("{description}: {}", keys.join(", ")));
            }
        }
    });
    text
}

fn show_row(
    ui: &mut Ui,
    screen: &Screen<'_>,
    style: &RowStyle,
    description: &str,
    keys: &[String],
) {
    let label = ui.label(style.font.text(description));
    ui.add_space(style.description_width - label.rect.width());
    let keycap = Frame::new()
        .fill(screen.palette.inset)
        .stroke((1.0, screen.palette.card_edge))
        .corner_radius(6)
        .inner_margin(style.keycap_margin);
    for key in keys {
        keycap.show(ui, |ui| ui.label(style.font.text(key)));
    }
}

/// A shortcut as the platform writes it, but with what is printed on the key in place of its name.
fn spell(ctx: &Context, keys: KeyboardShortcut) -> String {
    let key = keys.logical_key;
    let printed = match key {
        Key::ArrowUp => return "↑".to_owned(),
        Key::ArrowDown => return "↓".to_owned(),
        Key::ArrowLeft => return "←".to_owned(),
        Key::ArrowRight => return "→".to_owned(),
        Key::Escape => "Esc",
        _ => key.symbol_or_name(),
    };
    ctx.format_shortcut(&keys).replace(key.name(), printed)
}
