//! The words around the bridge while a game is on.

use egui::{Align, Layout, Ui};

use super::banner;
use crate::profile::Round;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::theme::regions::region;
use crate::window::widgets::ScreenContext;

pub(super) fn show(ui: &mut Ui, screen: &ScreenContext<'_>, round: &Round) {
    let (words, palette, game) = (screen.words, screen.palette, &round.game);
    let mut caption = summary::tags(words, round);
    caption.push((words.attempt)(game.attempts()));
    caption.push(format!("{} / {}", game.progress(), game.bridge().length()));
    region(ui, screen.regions.caption, Layout::top_down(Align::Center))
        .label(Font::Body.text(caption.join(SEPARATOR), palette.muted));

    if screen.state.view().has_dialog() {
        return; // it stands where the rest would
    }
    let ui = &mut region(ui, screen.regions.panel, Layout::top_down(Align::Center));
    let turn = round.relay().map(|relay| (relay, relay.player(game.attempts())));
    match turn {
        Some((_, player)) => _ = ui.label(Font::Heading.text((words.turn)(player), palette.accent)),
        None => ui.add_space(24.0),
    }
    ui.label(Font::Large.text(words.lane_prompt, palette.text));
    let letters = screen.state.settings().letter_keys;
    let controls = if letters { words.controls } else { words.controls_without_letters };
    ui.label(Font::Body.text(controls, palette.muted));
    if let Some((relay, player)) = turn {
        ui.add_space(10.0);
        banner::show(ui, screen, relay, player);
    }
}
