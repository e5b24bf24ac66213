//! The text around the bridge during a game: the progress above it, and the prompt below it.

use egui::{Align, Align2, Aligned, Layout, Margin, Ui, vec2};

use super::{Screen, bridge};
use crate::play::{Judgement, PlayStyle, Turns};
use crate::rules::{Phase, Question};
use crate::window::state::attempts;
use crate::window::state::showing::Showing;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::widgets::{AttemptShapes, TurnOrder, flat_card, region, row};

/// The room above the bridge for the shapes of the attempts.
const SHAPES_WIDTH: f32 = 204.0;
/// The same, when a label such as a daily bridge's date takes up some of it.
const SHAPES_WIDTH_BESIDE_LABEL: f32 = 108.0;
/// The room for a count such as `3 / 12`. It is fixed, so that nothing shifts at each step.
const COUNT_WIDTH: f32 = 60.0;
const PROGRESS_SPACING: f32 = 14.0;
/// The room that a low window keeps above the deck, for the head of a walker on the upper lane.
const HEADROOM: f32 = 10.0;
const PROMPT_WIDTH: f32 = 380.0;
/// After this many moves, the prompt stops explaining the controls.
const MOVES_TO_LEARN: usize = 3;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    show_progress(ui, screen, judgement);
    if !screen.shown.view.has_dialog() {
        show_prompt(ui, screen, judgement);
    }
}

fn show_progress(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let height = match judgement.style {
        PlayStyle::Relay(_) => 2.0 * screen.sizes.player_radius + PROGRESS_SPACING,
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => screen.sizes.control_height,
    };
    let pill = flat_card(ui).corner_radius(height / 2.0);
    let inner_height = height - 2.0 * pill.stroke.width;

    let caption = screen.regions.caption;
    let bottom = caption.bottom().min(screen.regions.deck.top() - HEADROOM);
    let mut ui = region(ui, "progress", caption.with_max_y(bottom));
    Aligned::new(Align2::CENTER_CENTER).show(&mut ui, |ui| {
        pill.show(ui, |ui| row(ui, inner_height, |ui| progress_contents(ui, screen, judgement)));
    });
}

/// The mode, the attempt, the earlier attempts or a relay's order, and the columns crossed.
fn progress_contents(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let words = screen.words;
    let game = &judgement.game;
    ui.spacing_mut().item_spacing.x = PROGRESS_SPACING;

    let labels: Vec<String> =
        judgement.labels.iter().map(|label| summary::label(screen.state, *label)).collect();
    if !labels.is_empty() {
        ui.label(Font::Small.text(labels.join(SEPARATOR)).weak());
    }
    ui.label(Font::Title.text((words.attempt)(game.attempts())));

    match &judgement.style {
        PlayStyle::Relay(turns) => show_order(ui, screen, turns, game.phase()),
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => {
            show_earlier_attempts(ui, screen, judgement);
        }
    }

    let count = format!("{} / {}", game.progress(), game.bridge().length());
    let size = vec2(COUNT_WIDTH, ui.available_height());
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.label(Font::Large.text(count));
    });
}

fn show_earlier_attempts(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let width = if judgement.labels.is_empty() { SHAPES_WIDTH } else { SHAPES_WIDTH_BESIDE_LABEL };
    let outcomes = attempts::abridged(judgement.score.outcomes(), AttemptShapes::most_in(width));
    if !outcomes.is_empty() {
        let name = screen.words.attempt_outcome;
        ui.add(AttemptShapes { outcomes: &outcomes, max_width: width, name });
    }
}

/// A relay's order, with a ring around the player who moves next.
fn show_order(ui: &mut Ui, screen: &Screen<'_>, turns: &Turns, phase: Phase) {
    let player = if phase == Phase::Fallen { turns.next_player } else { turns.current_player };
    ui.add(TurnOrder {
        players: turns.relay.order(),
        marked: Some(player),
        radius: screen.sizes.player_radius,
        name: &summary::order(screen.words, turns),
    });
}

fn show_prompt(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let card = screen.regions.card;
    let side_margin = (card.width() - PROMPT_WIDTH) / 2.0;
    let mut ui = region(ui, "prompt", card.shrink2(vec2(side_margin, 0.0)));
    let frame = flat_card(&ui).inner_margin(Margin::symmetric(12, 9));
    frame.show(&mut ui, |ui| ui.vertical_centered(|ui| prompt_contents(ui, screen, judgement)));
}

fn prompt_contents(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let words = screen.words;
    match screen.state.showing() {
        Showing::Required => show_call_to_watch(ui, screen, words.wait_for_magpie),
        Showing::Optional if bridge::board(screen).magpie_has_tiles_to_show() => {
            show_call_to_watch(ui, screen, words.step_ends_showing);
        }
        Showing::Optional => show_call_to_step(ui, screen, judgement, Some(words.follow_magpie)),
        Showing::Off => {
            let is_learning = judgement.game.moves().len() < MOVES_TO_LEARN;
            show_call_to_step(ui, screen, judgement, is_learning.then_some(words.controls));
        }
    }
}

fn show_call_to_watch(ui: &mut Ui, screen: &Screen<'_>, advice: &str) {
    ui.label(Font::Title.text(screen.words.watch_magpie).color(screen.palette.accent));
    ui.label(Font::Body.text(advice).weak());
}

fn show_call_to_step(
    ui: &mut Ui,
    screen: &Screen<'_>,
    judgement: &Judgement,
    advice: Option<&str>,
) {
    if let Some(turn) = summary::whose_turn(screen.words, judgement) {
        ui.label(screen.sizes.heading_font.text(turn).color(screen.palette.accent));
    }
    ui.label(Font::Large.text(summary::prompt(screen.state, Question::Lane)));
    if let Some(advice) = advice {
        ui.label(Font::Body.text(advice).weak());
    }
}
