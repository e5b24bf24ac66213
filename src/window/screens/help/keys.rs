//! The help's list of keys, which is made from the table of shortcuts.

use egui::os::OperatingSystem;
use egui::{Context, Frame, Key, KeyboardShortcut, Margin, Ui, vec2};

use crate::window::input::{Handler, SHORTCUTS, Shortcut};
use crate::window::screens::Screen;
use crate::window::state::State;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::row;

/// The room that a row needs for its keys and its description.
const COLUMN_WIDTH: f32 = 340.0;
const DESCRIPTION_WIDTH: f32 = 120.0;
const ROW_HEIGHT: f32 = 24.0;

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

/// The rows run down two columns if there is room, and otherwise down one.
pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let rows = key_rows(screen.state, ui.os());
    let column_count = if ui.available_width() >= 2.0 * COLUMN_WIDTH { 2 } else { 1 };
    let rows_by_column = rows.chunks(rows.len().div_ceil(column_count));
    let mut text = Vec::new();
    ui.spacing_mut().item_spacing = vec2(GAP / 2.0, screen.sizes.line_spacing + 3.0);
    ui.columns(column_count, |columns| {
        for (ui, rows) in columns.iter_mut().zip(rows_by_column) {
            for KeyRow { keys, description } in rows {
                let keys: Vec<String> = keys.iter().map(|keys| spell(ui, *keys)).collect();
                row(ui, ROW_HEIGHT, |ui| show_row(ui, screen, description, &keys));
                text.push(format!("{description}: {}", keys.join(", ")));
            }
        }
    });
    text
}

fn show_row(ui: &mut Ui, screen: &Screen<'_>, description: &str, keys: &[String]) {
    let label = ui.label(Font::Body.text(description));
    ui.add_space(DESCRIPTION_WIDTH - label.rect.width());
    let keycap = Frame::new()
        .fill(screen.palette.inset)
        .stroke((1.0, screen.palette.card_edge))
        .corner_radius(6)
        .inner_margin(Margin::symmetric(7, 2));
    for key in keys {
        keycap.show(ui, |ui| ui.label(Font::Body.text(key)));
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
