//! The words around the bridge while a game is on: where it stands above, and the prompt below.

use egui::{Align, Align2, Aligned, Layout, Margin, Ui, vec2};

use super::Screen;
use crate::play::Judgement;
use crate::rules::Phase;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::widgets::{AttemptShapes, TurnOrder, plate, region, row};

const MOST_SHAPES: usize = 12;
/// The most shapes beside a label, such as a day's.
const FEWER_SHAPES: usize = 7;
/// The progress has a fixed width, so that nothing shifts at each step.
const PROGRESS_WIDTH: f32 = 60.0;
/// What a low window keeps clear above the deck, for the head of a walker on the upper lane.
const HEADROOM: f32 = 10.0;
const PROMPT_WIDTH: f32 = 380.0;
/// After this many moves, the prompt stops explaining the controls.
const MOVES_TO_LEARN: usize = 3;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let height = if judgement.turns.is_some() {
        2.0 * screen.sizes.player + 14.0
    } else {
        screen.sizes.control
    };
    let pill = plate(ui).corner_radius(height / 2.0);
    let caption = screen.regions.caption;
    let room = caption.with_max_y(caption.bottom().min(screen.regions.deck.top() - HEADROOM));
    Aligned::new(Align2::CENTER_CENTER).show(&mut region(ui, "progress", room), |ui| {
        pill.show(ui, |ui| row(ui, height - 2.0, |ui| show_progress(ui, screen, judgement)));
    });
    if !screen.shown.view.has_dialog() {
        let room = screen.regions.card;
        let ui =
            &mut region(ui, "prompt", room.shrink2(vec2((room.width() - PROMPT_WIDTH) / 2.0, 0.0)));
        let frame = plate(ui).inner_margin(Margin::symmetric(12, 9));
        frame.show(ui, |ui| ui.vertical_centered(|ui| show_prompt(ui, screen, judgement)));
    }
}

/// The attempt, a relay's order or the shapes so far, and the progress.
fn show_progress(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let (words, game) = (screen.words, &judgement.game);
    let labels: Vec<String> =
        judgement.labels.iter().map(|label| summary::label(screen.state, *label)).collect();
    let labels = labels.join(SEPARATOR);

    ui.spacing_mut().item_spacing.x = 14.0;
    if !labels.is_empty() {
        ui.label(Font::Small.text(&labels).weak());
    }
    ui.label(Font::Title.text((words.attempt)(game.attempts())));
    if let Some(turns) = &judgement.turns {
        let marked = Some(if game.phase() == Phase::Fallen { turns.next } else { turns.walking });
        let (players, name) = (turns.relay.order(), &summary::order(words, turns));
        ui.add(TurnOrder { players, marked, radius: screen.sizes.player, name });
    } else if !judgement.score.outcomes().is_empty() {
        let most = if labels.is_empty() { MOST_SHAPES } else { FEWER_SHAPES };
        let outcomes = &summary::abridged(judgement.score.outcomes(), most);
        ui.add(AttemptShapes { outcomes, name: words.attempt_outcome });
    }
    let size = vec2(PROGRESS_WIDTH, ui.available_height());
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.label(Font::Large.text(format!("{} / {}", game.progress(), game.bridge().length())));
    });
}

fn show_prompt(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let words = screen.words;
    if !screen.shown.walk.magpie_path.is_empty() {
        ui.label(Font::Title.text(words.watch_magpie).color(screen.palette.accent));
        ui.label(Font::Body.text(words.step_ends_showing).weak());
        return;
    }
    if let Some(turns) = &judgement.turns {
        let turn = (words.turn)(turns.walking);
        ui.label(screen.sizes.heading.text(turn).color(screen.palette.accent));
    }
    ui.label(Font::Large.text(words.lane_prompt));
    if judgement.awaits_magpie() {
        ui.label(Font::Body.text(words.follow_it).weak());
    } else if judgement.game.moves().len() < MOVES_TO_LEARN {
        ui.label(Font::Body.text(words.controls).weak());
    }
    if !screen.state.settings().letter_keys {
        ui.label(Font::Body.text(words.letters_off).weak());
    }
}
