//! The result card. The classic lines run down the left, and everything else keeps to the right.

use egui::{Frame, Id, Margin, Sides, Ui};

use super::Screen;
use crate::profile::{Recall, Round};
use crate::rules::{Ending, Phase, Score};
use crate::window::input::Stop;
use crate::window::state::action::Action;
use crate::window::state::summary::{self, MOST_SHAPES, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::theme::{CARD_RADIUS, GAP};
use crate::window::widgets::{
    AttemptShapes, Button, Mark, TurnOrder, card, fade, landmark, region,
};

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, round: &Round) {
    let room = screen.regions.card;
    // The lines stand beside the landmark, not in it, or a screen reader would say them twice.
    let panel = landmark(ui, Id::unique("result"), room, screen.words.result, CARD_RADIUS);
    screen.focus.offer(Stop::Page, &panel);

    let mut frame = card(ui);
    if round.is_perfect() {
        frame.stroke.color = screen.palette.gold;
    }
    let crossed = round.game.phase() == Phase::Crossed;
    let opacity = if crossed { screen.moment.result_card() } else { 1.0 };
    fade(&mut region(ui, "result card", room), opacity, |ui| {
        frame.show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.spacing_mut().item_spacing.y = screen.sizes.spacing * 0.3;
            show_lines(ui, screen, round);
            ui.add_space(ui.available_height() - screen.sizes.control);
            ui.horizontal(|ui| show_buttons(ui, screen, round));
        });
    });
}

fn show_lines(ui: &mut Ui, screen: &Screen<'_>, round: &Round) {
    let (words, palette, game) = (screen.words, screen.palette, &round.game);
    let (score, outcome) = (Score::of(game), words.outcome(game.phase()));
    let winner = summary::winner(words, round);
    let line = |font: Font| Sides::new().height(1.2 * font.id().size);

    ui.horizontal(|ui| {
        ui.label(Font::Small.text(words.result).weak());
        for tag in summary::tags(words, round) {
            ui.label(Font::Small.text(tag).color(palette.accent));
        }
    });
    let color = if game.phase() == Phase::Crossed { palette.accent } else { palette.text };
    let headline = screen.sizes.heading.text(winner.as_deref().unwrap_or(outcome)).color(color);
    line(screen.sizes.heading).show(
        ui,
        |ui| ui.label(headline),
        |ui| show_standing(ui, screen, round),
    );

    let code = |ui: &mut Ui| ui.label(Font::Body.text(words.code_line(game.bridge())));
    if winner.is_some() {
        ui.add_space(GAP / 2.0); // the order of play is taller than its line
        line(Font::Large).show(ui, |ui| ui.label(Font::Large.text(outcome)), code);
    }
    ui.horizontal(|ui| {
        ui.label(Font::Large.text((words.attempts)(game.attempts())));
        let endings = &summary::abridged(score.endings(), MOST_SHAPES);
        ui.add(AttemptShapes { endings, name: words.ending });
    });
    if winner.is_none() {
        line(Font::Body).show(ui, |ui| show_score(ui, screen, &score), code);
    }
}

/// A relay's order of play, or else the badges.
fn show_standing(ui: &mut Ui, screen: &Screen<'_>, round: &Round) {
    let badges = summary::badges(screen.words, round).join(SEPARATOR);
    if let Some(relay) = round.relay() {
        let (name, marked) = (&summary::order(screen.words, relay), relay.winner(&round.game));
        ui.add(TurnOrder { players: relay.order(), marked, name });
    } else if !badges.is_empty() {
        let pill = Frame::new().fill(screen.palette.gold).corner_radius(CARD_RADIUS);
        let badges = Font::Strong.text(badges).color(screen.palette.on_gold);
        pill.inner_margin(Margin::symmetric(14, 0)).show(ui, |ui| ui.label(badges));
    }
}

/// The two kinds of fall, each after its shape, and the accuracy if there is one.
fn show_score(ui: &mut Ui, screen: &Screen<'_>, score: &Score) {
    let words = screen.words;
    ui.spacing_mut().item_spacing.x = 5.0;
    for (ending, count) in [(Ending::Unlucky, words.unlucky), (Ending::Slip, words.slips)] {
        ui.add(Mark::from(ending).sized(10.0));
        ui.label(Font::Small.text(count(score.count(ending))).weak());
        ui.add_space(GAP);
    }
    if let Some(percent) = summary::percent(Recall::of(score)) {
        ui.label(Font::Small.text(format!("{}: {percent}", words.accuracy)).weak());
    }
}

/// The likeliest next thing comes first, and stands out.
fn show_buttons(ui: &mut Ui, screen: &mut Screen<'_>, round: &Round) {
    let (words, game) = (screen.words, &round.game);
    let can_grow = game.phase() == Phase::Crossed && game.bridge().length().longer().is_some();
    let choices = [
        (round.relay().is_some(), words.rematch, Action::Rematch),
        (can_grow, words.longer, Action::Longer),
        (true, words.new_game, Action::NewGame),
        (round.date().is_some(), words.practise_again, Action::Practise),
        (true, words.copy_result, Action::CopyResult),
    ];
    let offered = choices.into_iter().filter(|(offered, ..)| *offered);
    for (place, (_, label, action)) in offered.enumerate() {
        let button = if place == 0 { Button::primary(label) } else { Button::secondary(label) };
        if ui.add(button).clicked() {
            screen.send(action);
        }
    }
}
