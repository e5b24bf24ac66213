//! The help's list of keys, which is made from the table of shortcuts.

use egui::os::OperatingSystem;
use egui::{Context, Frame, Grid, Key, KeyboardShortcut, Margin, Modifiers, Ui};

use crate::text::Words;
use crate::window::input::SHORTCUTS;
use crate::window::screens::Screen;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;

/// The room that a row needs for its keys and its description.
const COLUMN_WIDTH: f32 = 245.0;

/// One row of the list of keys.
struct KeyRow {
    keys: Vec<KeyboardShortcut>,
    description: String,
}

fn key_rows(words: &Words, system: OperatingSystem) -> Vec<KeyRow> {
    // Letters are typed answers, as in the console, and so are not in the table of shortcuts.
    let capital = |key: Key| KeyboardShortcut::new(Modifiers::SHIFT, key);
    let mut rows = vec![
        KeyRow { keys: vec![capital(Key::U), capital(Key::D)], description: words.step.to_owned() },
        KeyRow {
            keys: vec![capital(Key::R), capital(Key::Q)],
            description: format!("{}, {}", words.retry, words.quit),
        },
    ];
    for shortcut in SHORTCUTS.iter().filter(|shortcut| exists_on(system, shortcut.keys)) {
        let description = (shortcut.description)(words);
        match rows.iter_mut().find(|row| row.description == description) {
            Some(row) => row.keys.push(shortcut.keys),
            None => {
                rows.push(KeyRow {
                    keys: vec![shortcut.keys],
                    description: description.to_owned(),
                });
            }
        }
    }
    // The calendar reads these two itself, since they mean nothing elsewhere.
    let plain = |key: Key| KeyboardShortcut::new(Modifiers::NONE, key);
    rows.push(KeyRow {
        keys: vec![plain(Key::PageUp), plain(Key::PageDown)],
        description: words.change_month.to_owned(),
    });
    rows
}

/// macOS takes F11 for itself, and no other system has a ⌘ key.
fn exists_on(system: OperatingSystem, keys: KeyboardShortcut) -> bool {
    if system.is_mac() { keys.logical_key != Key::F11 } else { !keys.modifiers.mac_cmd }
}

/// The rows run down each column in turn: three columns if there is room, and otherwise two.
pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) {
    let rows = key_rows(screen.words, ui.os());
    let columns = if ui.available_width() >= 3.0 * COLUMN_WIDTH { 3 } else { 2 };
    ui.horizontal_top(|ui| {
        for (index, column) in rows.chunks(rows.len().div_ceil(columns)).enumerate() {
            Grid::new(("keys", index)).spacing([0.8 * GAP, 1.0]).show(ui, |ui| {
                for row in column {
                    show_row(ui, screen, row);
                    ui.end_row();
                }
            });
            ui.add_space(GAP);
        }
    });
}

fn show_row(ui: &mut Ui, screen: &Screen<'_>, row: &KeyRow) {
    let keys: Vec<String> = row.keys.iter().map(|keys| spell(ui, *keys)).collect();
    let keycap = Frame::new()
        .fill(screen.palette.inset)
        .corner_radius(6)
        .inner_margin(Margin::symmetric(6, 0));
    keycap.show(ui, |ui| ui.label(Font::Small.text(keys.join(" / "))));
    ui.label(Font::Small.text(&row.description));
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
