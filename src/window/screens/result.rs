//! The result panel.

use egui::{Ui, vec2};

use crate::rules::{Game, Phase};
use crate::window::action::Action;
use crate::window::focus::Landmark;
use crate::window::scene::Scene;
use crate::window::theme::CARD_RADIUS;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, card, focus_ring, landmark};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, game: &Game) {
    let (words, palette) = (scene.words, scene.palette);
    let rect = scene.regions.panel.shrink2(vec2(120.0, 8.0));
    let (panel, mut ui) = landmark(ui, Landmark::Result, rect, words.result);
    let shown = card(palette).show(&mut ui, |ui| {
        ui.vertical_centered(|ui| {
            let color =
                if game.phase() == Phase::Crossed { palette.accent } else { palette.warning };
            ui.label(Font::Small.text(words.result, palette.muted));
            ui.label(Font::Heading.text(words.outcome(game.phase()), color));
            ui.label(Font::Large.text((words.attempts)(game.attempts()), palette.text));
            ui.add_space(8.0);
            Button::primary(words.new_game, Action::NewGame).show(ui, scene);
        });
    });
    focus_ring(&ui, &panel, shown.response.rect, CARD_RADIUS, palette);
}
