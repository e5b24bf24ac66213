//! The help page: the modes, the marks and terms, the keys and the credits.

use egui::os::OperatingSystem;
use egui::{Context, Frame, Grid, Key, KeyboardShortcut, Label, Margin, Modifiers, Ui, Vec2};

use super::{Screen, side_page};
use crate::text::Words;
use crate::window::input::SHORTCUTS;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::state::view::SidePage;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::Mark;

/// The keys stand beside the terms if the page has room for both, and otherwise under them.
const TERMS_WIDTH: f32 = 465.0;
const KEYS_WIDTH: f32 = 270.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    side_page::show(ui, screen, SidePage::Help, screen.words.help, |ui, screen| {
        let words = screen.words;
        show_list(ui, screen, words.how_to_play, &summary::modes(words), &[]);
        ui.add_space(1.5 * GAP);
        let terms_and_keys = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width(TERMS_WIDTH);
                let marks = [Mark::Diamond, Mark::Triangle, Mark::Disc, Mark::Star];
                show_list(ui, screen, words.terms, &words.glossary, &marks);
            });
            ui.add_space(GAP / 2.0);
            ui.vertical(|ui| show_keys(ui, screen));
        };
        if ui.available_width() < TERMS_WIDTH + KEYS_WIDTH {
            ui.vertical(terms_and_keys);
        } else {
            ui.horizontal_top(terms_and_keys);
        }
        ui.add_space(GAP / 2.0);
        let version = format!("{} {}", words.title, env!("CARGO_PKG_VERSION"));
        ui.label(Font::Small.text([&version, SEPARATOR, words.credits].concat()).weak());
    });
}

/// Names with their meanings. The first few names have `marks`.
fn show_list(ui: &mut Ui, screen: &Screen<'_>, title: &str, rows: &[(&str, &str)], marks: &[Mark]) {
    ui.label(Font::Strong.text(title).color(screen.palette.accent));
    Grid::new(title).num_columns(3).min_col_width(0.0).spacing([0.8 * GAP, 4.0]).show(ui, |ui| {
        for (index, (name, meaning)) in rows.iter().enumerate() {
            ui.label(Font::Strong.text(*name));
            match marks.get(index) {
                Some(mark) => _ = ui.add(mark.sized(12.0)),
                None => _ = ui.allocate_space(Vec2::splat(12.0)),
            }
            ui.add(Label::new(Font::Body.text(*meaning)).wrap());
            ui.end_row();
        }
    });
}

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
    rows
}

/// macOS takes F11 for itself, and no other system has a ⌘ key.
fn exists_on(system: OperatingSystem, keys: KeyboardShortcut) -> bool {
    if system.is_mac() { keys.logical_key != Key::F11 } else { !keys.modifiers.mac_cmd }
}

fn show_keys(ui: &mut Ui, screen: &Screen<'_>) {
    let words = screen.words;
    let palette = screen.palette;
    let keycap =
        Frame::new().fill(palette.inset).corner_radius(6).inner_margin(Margin::symmetric(6, 1));
    ui.label(Font::Strong.text(words.keys).color(palette.accent));
    Grid::new("keys").spacing([GAP, 1.0]).show(ui, |ui| {
        for row in key_rows(words, ui.os()) {
            let keys: Vec<String> = row.keys.iter().map(|keys| spell(ui, *keys)).collect();
            keycap.show(ui, |ui| ui.label(Font::Small.text(keys.join("  "))));
            ui.label(Font::Small.text(row.description));
            ui.end_row();
        }
    });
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
