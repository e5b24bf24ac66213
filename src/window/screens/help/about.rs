//! The end of the help's last page: the version, the licences and the save's folder.

use egui::{Event, Id, Label, Ui};

use crate::window::screens::{Screen, figures};
use crate::window::state::summary::sentences;
use crate::window::theme::CONTROL_RADIUS;
use crate::window::theme::font::Font;
use crate::window::widgets::landmark;

/// The mouse can select any of the text. Tab reaches the box, and Ctrl+C then copies all of it.
pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let words = screen.words;
    let version = format!("{} {}", words.title, env!("CARGO_PKG_VERSION"));
    let mut lines = vec![version, words.licences.to_owned()];
    if let Some(folder) = screen.state.save_folder() {
        lines.push(format!("{}: {}", words.save_folder, folder.display()));
    }

    let text = lines.join("\n");
    let rect = figures::inset_box(ui, screen, |ui| {
        ui.add(Label::new(Font::Small.text(&text)).selectable(true));
    });
    let name = sentences(lines.clone());
    let tab_stop = landmark(ui, Id::unique("about"), rect, &name, CONTROL_RADIUS);
    if tab_stop.has_focus() && ui.input(|input| input.events.contains(&Event::Copy)) {
        ui.copy_text(text);
    }
    lines
}
