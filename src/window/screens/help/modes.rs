//! The help's page of modes: each tab of the start screen, and practice.

use egui::{Label, Ui};

use crate::play::{Offer, StartTab};
use crate::window::screens::Screen;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;

const NAME_WIDTH: f32 = 112.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Vec<String> {
    let words = screen.words;
    let mut modes: Vec<(&str, &str)> =
        StartTab::ALL.iter().map(|&tab| ((words.tab_name)(tab), (words.tab_help)(tab))).collect();
    modes.push(((words.offer)(Offer::Practise), words.practice_help));

    ui.spacing_mut().item_spacing.y = GAP + 2.0 * screen.sizes.spacing;
    for &(name, explanation) in &modes {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(NAME_WIDTH);
                ui.label(Font::Strong.text(name));
            });
            ui.add(Label::new(Font::Body.text(explanation)).wrap());
        });
    }
    modes.iter().map(|(name, explanation)| format!("{name}: {explanation}")).collect()
}
