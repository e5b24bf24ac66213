//! The words around the bridge while a game is on.

use egui::{Align, Direction, Layout, Ui};

use crate::rules::Game;
use crate::window::layout::region;
use crate::window::scene::Scene;
use crate::window::theme::font::Font;

pub(super) fn show(ui: &mut Ui, scene: &Scene<'_>, game: &Game) {
    let (state, words, palette) = (scene.state, scene.words, scene.palette);
    let attempt = (words.attempt)(game.attempts());
    let caption = format!("{attempt}  ·  {} / {}", game.progress(), game.bridge().length());
    region(ui, scene.regions.caption, Layout::centered_and_justified(Direction::TopDown))
        .label(Font::Body.text(caption, palette.muted));

    if state.view().is_dialog() {
        return; // it stands where the prompt would
    }
    let ui = &mut region(ui, scene.regions.panel, Layout::top_down(Align::Center));
    ui.add_space(24.0);
    ui.label(Font::Large.text(words.lane_prompt, palette.text));
    let letters = state.settings().letter_keys;
    let controls = if letters { words.controls } else { words.controls_without_letters };
    ui.label(Font::Body.text(controls, palette.muted));
}
