//! The help's list of keys, which is made from the table of shortcuts.

use egui::os::OperatingSystem;
use egui::{Context, Frame, Key, KeyboardShortcut, Margin, Modifiers, Ui, vec2};

use crate::text::Words;
use crate::window::input::SHORTCUTS;
use crate::window::screens::Screen;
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

fn key_rows(words: &Words, system: OperatingSystem) -> Vec<KeyRow> {
    let mut rows: Vec<KeyRow> = Vec::new();
    let mut add = |keys: KeyboardShortcut, description: &'static str| match rows
        .iter_mut()
        .find(|row| row.description == description)
    {
        Some(row) => row.keys.push(keys),
        None => rows.push(KeyRow { keys: vec![keys], description }),
    };
    // Letters are typed answers, as in the console, and so are not in the table of shortcuts.
    let capital = |key: Key| KeyboardShortcut::new(Modifiers::SHIFT, key);
    add(capital(Key::U), words.step_up);
    add(capital(Key::D), words.step_down);
    add(capital(Key::R), words.retry);
    add(capital(Key::Q), words.quit_after_fall);

    for shortcut in SHORTCUTS.iter().filter(|shortcut| exists_on(system, shortcut.keys)) {
        add(shortcut.keys, (shortcut.description)(words));
    }

    // The calendar reads these itself, since they mean nothing elsewhere.
    let plain = |key: Key| KeyboardShortcut::new(Modifiers::NONE, key);
    add(plain(Key::PageUp), words.change_month);
    add(plain(Key::PageDown), words.change_month);
    add(plain(Key::Home), words.back_to_today);

    // A key that needs no modifier is the easier one, and so comes first in its row.
    for row in &mut rows {
        row.keys.sort_by_key(|keys| keys.modifiers.any());
    }
    rows
}

/// macOS takes F11 for itself, and no other system has a ⌘ key.
fn exists_on(system: OperatingSystem, keys: KeyboardShortcut) -> bool {
    if system.is_mac() { keys.logical_key != Key::F11 } else { !keys.modifiers.mac_cmd }
}

/// The rows run down two columns if there is room, and otherwise down one.
pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let rows = key_rows(screen.words, ui.os());
    let column_count = if ui.available_width() >= 2.0 * COLUMN_WIDTH { 2 } else { 1 };
    let rows_by_column = rows.chunks(rows.len().div_ceil(column_count));
    let mut text = Vec::new();
    ui.spacing_mut().item_spacing = vec2(GAP / 2.0, screen.sizes.spacing);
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
        Key::Escape => "Esc",
        _ => key.symbol_or_name(),
    };
    ctx.format_shortcut(&keys).replace(key.name(), printed)
}
