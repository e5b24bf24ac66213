//! The help page: the rule, the three shapes, the keys and the credits.

use egui::{Context, Frame, Grid, Key, Margin, Ui, vec2};

use super::{Screen, side_page};
use crate::rules::Ending;
use crate::window::input::{SHORTCUTS, Shortcut};
use crate::window::state::summary::SEPARATOR;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::Mark;

const KEYS_WIDTH: f32 = 290.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    side_page::show(ui, screen, screen.words.help, |ui, screen| {
        let words = screen.words;
        ui.spacing_mut().item_spacing = vec2(2.0 * GAP, 8.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - KEYS_WIDTH - 2.0 * GAP);
                show_rules(ui, screen);
            });
            ui.vertical(|ui| show_keys(ui, screen));
        });
        ui.add_space(GAP);
        let version = format!("{} {}", words.title, env!("CARGO_PKG_VERSION"));
        ui.label(Font::Small.text([&version, SEPARATOR, words.credits].concat()).weak());
    });
}

fn show_rules(ui: &mut Ui, screen: &Screen<'_>) {
    let (words, accent) = (screen.words, screen.palette.accent);
    ui.label(Font::Strong.text(words.how_to_play).color(accent));
    for rule in words.rules.lines() {
        ui.label(Font::Body.text(rule));
    }
    ui.add_space(GAP);
    ui.label(Font::Strong.text(words.shapes).color(accent));
    for ending in [Ending::Unlucky, Ending::Slip, Ending::Crossed] {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 2.0);
            ui.add(Mark::from(ending).sized(15.0));
            ui.label(Font::Strong.text((words.ending)(ending)));
            ui.label(Font::Body.text((words.ending_meaning)(ending)).weak());
        });
    }
}

fn show_keys(ui: &mut Ui, screen: &Screen<'_>) {
    let (words, palette) = (screen.words, screen.palette);
    // Letters are typed answers, as in the console, and so are not in the table of shortcuts.
    let mut rows = vec![
        ("R  Q".to_owned(), format!("{}, {}", words.retry, words.quit)),
        ("U  D".to_owned(), words.step.to_owned()),
    ];
    // macOS takes F11 for itself, and no other system has a ⌘ key.
    let is_here = |Shortcut { keys, .. }: &&Shortcut| {
        if ui.os().is_mac() { keys.logical_key != Key::F11 } else { !keys.modifiers.mac_cmd }
    };
    for shortcut in SHORTCUTS.iter().filter(is_here) {
        let (keys, meaning) = (spell(ui, shortcut), (shortcut.meaning)(words));
        match rows.last_mut() {
            Some(last) if last.1 == meaning => last.0 = format!("{}  {keys}", last.0),
            _ => rows.push((keys, meaning.to_owned())),
        }
    }
    rows.swap(0, 1); // stepping comes first

    let keycap = Frame::new().fill(palette.well).stroke((1.0, palette.card_edge));
    let keycap = keycap.corner_radius(6).inner_margin(Margin::symmetric(8, 2));
    ui.label(Font::Strong.text(words.keys).color(palette.accent));
    Grid::new("keys").spacing([GAP, 6.0]).show(ui, |ui| {
        for (keys, meaning) in rows {
            keycap.show(ui, |ui| ui.label(Font::Small.text(keys)));
            ui.label(Font::Body.text(meaning));
            ui.end_row();
        }
    });
}

/// As the platform writes it, but with what is printed on the key in place of its name.
fn spell(ctx: &Context, shortcut: &Shortcut) -> String {
    let key = shortcut.keys.logical_key;
    let printed = match key {
        Key::ArrowUp => return "↑".to_owned(),
        Key::ArrowDown => return "↓".to_owned(),
        Key::Escape => "Esc",
        _ => key.symbol_or_name(),
    };
    ctx.format_shortcut(&shortcut.keys).replace(key.name(), printed)
}
