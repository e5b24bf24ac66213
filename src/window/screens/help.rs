//! The help page: the rule, the three shapes, the keys and the credits.

use egui::{Align, Frame, Grid, Layout, Margin, Stroke, Ui, vec2};

use crate::rules::Ending;
use crate::window::state::summary::SEPARATOR;
use crate::window::state::view::SidePage;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{ScreenContext, ending_shape, side_page};

const KEYS_WIDTH: f32 = 262.0;

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>) {
    side_page(ui, screen, SidePage::Help, screen.words.help, None, |ui, screen| {
        let (words, palette) = (screen.words, screen.palette);
        ui.spacing_mut().item_spacing = vec2(2.0 * GAP, 8.0);
        let rules_width = ui.available_width() - KEYS_WIDTH - 2.0 * GAP;
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(rules_width, 0.0),
                Layout::top_down(Align::Min),
                |ui| {
                    ui.set_width(rules_width);
                    show_rules(ui, screen);
                },
            );
            ui.vertical(|ui| show_keys(ui, screen));
        });
        ui.add_space(GAP);
        let version = format!("{} {}", words.title, env!("CARGO_PKG_VERSION"));
        ui.label(Font::Small.text([&version, SEPARATOR, words.credits].concat(), palette.muted));
    });
}

fn show_rules(ui: &mut Ui, screen: &ScreenContext<'_>) {
    let (words, palette) = (screen.words, screen.palette);
    ui.label(Font::Strong.text(words.how_to_play, palette.accent));
    for rule in words.rules.lines() {
        ui.label(Font::Body.text(rule, palette.text));
    }
    ui.add_space(GAP);
    ui.label(Font::Strong.text(words.shapes, palette.accent));
    for ending in [Ending::Unlucky, Ending::Slip, Ending::Crossed] {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ending_shape(ui, ending, 15.0, palette);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(Font::Strong.text((words.ending)(ending), palette.text));
                ui.label(Font::Body.text((words.ending_meaning)(ending), palette.muted));
            });
        });
    }
}

fn show_keys(ui: &mut Ui, screen: &ScreenContext<'_>) {
    let (words, palette) = (screen.words, screen.palette);
    // ⌘M minimises on macOS, so the sound is on the Control key there too.
    let (command, control) =
        if ui.ctx().os().is_mac() { ("⌘", "⌃") } else { ("Ctrl+", "Ctrl+") };
    let keys = [
        ("↑ ↓  U D".to_owned(), words.step.to_owned()),
        ("R  Q".to_owned(), format!("{}, {}", words.retry, words.quit)),
        (format!("{command}N"), words.new_game.to_owned()),
        (format!("{command}C"), words.copy_result.to_owned()),
        (format!("{control}M"), words.sound.to_owned()),
        (format!("{} + − 0", command.trim_end_matches('+')), words.zoom.to_owned()),
        ("F11".to_owned(), words.full_screen.to_owned()),
        ("F1".to_owned(), words.help.to_owned()),
        ("Esc".to_owned(), words.close.to_owned()),
    ];
    let keycap = Frame::new()
        .fill(palette.well)
        .stroke(Stroke::new(1.0, palette.card_edge))
        .corner_radius(6)
        .inner_margin(Margin::symmetric(8, 2));
    ui.label(Font::Strong.text(words.keys, palette.accent));
    Grid::new("keys").spacing([GAP, 6.0]).show(ui, |ui| {
        for (key, meaning) in keys {
            keycap.show(ui, |ui| ui.label(Font::Small.text(key, palette.text)));
            ui.label(Font::Body.text(meaning, palette.text));
            ui.end_row();
        }
    });
}
