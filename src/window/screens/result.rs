//! The result card. The classic lines run down the left, and everything else keeps to the right.

use egui::{Align, Frame, Layout, Margin, Sides, Ui};

use crate::profile::{Recall, Round};
use crate::rules::{Ending, Phase, Score};
use crate::window::board::Moment;
use crate::window::input::focus::{self, Landmark};
use crate::window::state::action::Action;
use crate::window::state::summary::{self, MOST_SHAPES, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::theme::{CARD_RADIUS, GAP};
use crate::window::widgets::{
    AttemptShapes, Button, ScreenContext, TurnOrder, button_row, card, ending_shape, focus_ring,
    landmark, region, text_size,
};

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>, round: &Round, moment: Moment) {
    // The lines stand beside the landmark, not in it, or a screen reader would say them twice.
    let (landmark, _) = landmark(ui, Landmark::Result, screen.regions.card, screen.words.result);
    if focus::came_by_tab(&landmark) {
        focus_ring(ui, &landmark, CARD_RADIUS, screen.palette);
    }
    let ui = &mut region(ui, screen.regions.card, Layout::top_down(Align::Min));
    if round.game.phase() == Phase::Crossed {
        ui.set_opacity(moment.result_card());
    }
    let mut frame = card(screen);
    if round.is_perfect() {
        frame.stroke.color = screen.palette.gold;
    }
    frame.show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        ui.spacing_mut().item_spacing.y = 0.0;
        show_lines(ui, screen, round);
        ui.with_layout(Layout::bottom_up(Align::Min), |ui| show_buttons(ui, screen, round));
    });
}

fn show_lines(ui: &mut Ui, screen: &ScreenContext<'_>, round: &Round) {
    let (words, palette, game) = (screen.words, screen.palette, &round.game);
    let (score, outcome) = (Score::of(game), words.outcome(game.phase()));
    let winner = summary::winner(words, round);
    let color = if game.phase() == Phase::Crossed { palette.accent } else { palette.text };

    let show_title = |ui: &mut Ui| {
        ui.label(Font::Small.text(words.result, palette.muted));
        for tag in summary::tags(words, round) {
            ui.label(Font::Small.text(tag, palette.accent));
        }
    };
    let headline = screen.sizes.heading.text(winner.as_deref().unwrap_or(outcome), color);
    let show_attempts = |ui: &mut Ui| {
        ui.label(Font::Large.text((words.attempts)(game.attempts()), palette.text));
        AttemptShapes::new(score.endings(), MOST_SHAPES).show(ui, screen);
    };
    let show_code =
        |ui: &mut Ui| _ = ui.label(Font::Body.text(words.code_line(game.bridge()), palette.text));

    line(ui, screen, Font::Small, show_title, |_| {});
    let show_standing = |ui: &mut Ui| match round.relay() {
        Some(relay) => TurnOrder { relay, marked: relay.winner(game) }.show(ui, screen),
        None => show_badges(ui, screen, round),
    };
    line(ui, screen, screen.sizes.heading, |ui| _ = ui.label(headline), show_standing);
    if winner.is_some() {
        let outcome = Font::Large.text(outcome, palette.text);
        ui.add_space(GAP / 2.0); // the order of play is taller than its line
        line(ui, screen, Font::Large, |ui| _ = ui.label(outcome), show_code);
        line(ui, screen, Font::Large, show_attempts, |_| {});
    } else {
        line(ui, screen, Font::Large, show_attempts, |_| {});
        line(ui, screen, Font::Body, |ui| show_score(ui, screen, &score), show_code);
    }
}

/// A line as high as `font`, with something at each end.
fn line(
    ui: &mut Ui,
    screen: &ScreenContext<'_>,
    font: Font,
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui),
) {
    let height = text_size(ui, "0", font).y + screen.sizes.spacing * 0.3;
    Sides::new().height(height).show(ui, left, right);
}

fn show_badges(ui: &mut Ui, screen: &ScreenContext<'_>, round: &Round) {
    let badges = summary::badges(screen.words, round).join(SEPARATOR);
    if !badges.is_empty() {
        let pill = Frame::new()
            .fill(screen.palette.gold)
            .corner_radius(CARD_RADIUS)
            .inner_margin(Margin::symmetric(14, 0));
        pill.show(ui, |ui| ui.label(Font::Strong.text(badges, screen.palette.on_gold)));
    }
}

/// The two kinds of fall, each after its shape, and the accuracy if there is one.
fn show_score(ui: &mut Ui, screen: &ScreenContext<'_>, score: &Score) {
    let (words, palette) = (screen.words, screen.palette);
    ui.spacing_mut().item_spacing.x = 5.0;
    for (ending, count) in [(Ending::Unlucky, words.unlucky), (Ending::Slip, words.slips)] {
        ending_shape(ui, ending, 10.0, palette);
        ui.label(Font::Small.text(count(score.count(ending)), palette.muted));
        ui.add_space(GAP);
    }
    if let Some(percent) = summary::percent(Recall::of(score)) {
        ui.label(Font::Small.text(format!("{}: {percent}", words.accuracy), palette.muted));
    }
}

/// The likeliest next thing comes first, and stands out.
fn show_buttons(ui: &mut Ui, screen: &mut ScreenContext<'_>, round: &Round) {
    let (words, game) = (screen.words, &round.game);
    let can_grow = game.phase() == Phase::Crossed && game.bridge().length().longer().is_some();
    let choices = [
        round.relay().map(|_| (words.rematch, Action::Rematch)),
        can_grow.then_some((words.longer, Action::Longer)),
        Some((words.new_game, Action::NewGame)),
        round.date().map(|_| (words.practise_again, Action::Practise)),
        Some((words.copy_result, Action::CopyResult)),
    ];
    let buttons = choices.into_iter().flatten().enumerate().map(|(place, (label, action))| {
        if place == 0 { Button::primary(label, action) } else { Button::secondary(label, action) }
    });
    button_row(ui, screen, buttons);
}
