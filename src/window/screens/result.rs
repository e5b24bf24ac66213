//! The result card. The classic lines run down the left, and everything else keeps to the right.

use egui::{Frame, Id, Margin, Sides, Ui};

use super::{Screen, review};
use crate::play::Judgement;
use crate::profile::Accuracy;
use crate::rules::{AttemptOutcome, Phase};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::theme::{CARD_RADIUS, GAP};
use crate::window::widgets::{
    AttemptShapes, Button, Mark, TurnOrder, card, fade, is_entered, landmark, region,
};

const MOST_SHAPES: usize = 10;
/// The seconds before Enter presses the main button, so that a doubled one cannot dismiss the result.
const READING_TIME: f64 = 1.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, judgement: &Judgement) {
    let room = screen.regions.card.with_min_y(screen.regions.card.top() + screen.sizes.review);
    // The lines stand beside the landmark, not in it, or a screen reader would say them twice.
    let panel = landmark(ui, Id::unique("result"), room, screen.words.result, CARD_RADIUS);
    screen.focus.give(FocusTarget::Result, &panel);
    if is_entered(&panel) && screen.shown.result_age >= READING_TIME {
        screen.send(Action::Game(GameAction::Accept(judgement.offers[0])));
    }

    let mut frame = card(ui);
    if judgement.is_perfect() {
        frame.stroke.color = screen.palette.gold;
    }
    let opacity = screen.shown.moment.result_card(&screen.shown.walk);
    fade(&mut region(ui, "result card", room), opacity, |ui| {
        review::show(ui, screen, judgement);
        frame.show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.spacing_mut().item_spacing.y = screen.sizes.spacing * 0.3;
            show_lines(ui, screen, judgement);
            ui.add_space(ui.available_height() - screen.sizes.control);
            ui.horizontal(|ui| show_buttons(ui, screen, judgement));
        });
    });
}

fn show_lines(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let (words, palette, game) = (screen.words, screen.palette, &judgement.game);
    let (score, outcome) = (&judgement.score, words.outcome(game.phase()));
    let winner = summary::winner(words, judgement);
    let line = |font: Font| Sides::new().height(1.2 * font.id().size);

    let title = |ui: &mut Ui| {
        ui.label(Font::Small.text(words.result).weak());
        for label in &judgement.labels {
            ui.label(Font::Small.text(summary::label(screen.state, *label)).color(palette.accent));
        }
    };
    let note = summary::code_or_best(screen.state, judgement);
    line(Font::Small).show(ui, title, |ui| ui.label(Font::Small.text(note)));

    let color = if game.phase() == Phase::Crossed { palette.accent } else { palette.text };
    let headline = screen.sizes.heading.text(winner.as_deref().unwrap_or(outcome)).color(color);
    line(screen.sizes.heading).show(
        ui,
        |ui| ui.label(headline),
        |ui| show_highlight(ui, screen, judgement),
    );

    let attempts = |ui: &mut Ui| {
        if winner.is_some() {
            ui.label(Font::Large.text(outcome));
            ui.add_space(GAP);
        }
        ui.label(Font::Large.text((words.attempts)(game.attempts())));
        let outcomes = &summary::abridged(score.outcomes(), MOST_SHAPES);
        ui.add(AttemptShapes { outcomes, name: words.attempt_outcome });
    };
    line(Font::Large).show(ui, attempts, |ui| {
        if winner.is_none() {
            show_details(ui, screen, judgement);
        }
    });
}

/// A relay's order of play, the badges, or else the slips. A badge means that there were none.
fn show_highlight(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let (words, palette) = (screen.words, screen.palette);
    let badges = summary::badges(words, judgement).join(SEPARATOR);
    if let Some(turns) = &judgement.turns {
        let (name, marked) = (&summary::order(words, turns), turns.winner);
        ui.add(TurnOrder {
            players: turns.relay.order(),
            marked,
            radius: 0.68 * screen.sizes.player,
            name,
        });
    } else if !badges.is_empty() {
        let (fill, ink) = if judgement.is_perfect() {
            (palette.gold, palette.on_gold)
        } else {
            (palette.pressed, palette.text)
        };
        let pill = Frame::new()
            .fill(fill)
            .corner_radius(CARD_RADIUS)
            .inner_margin(Margin::symmetric(14, 0));
        pill.show(ui, |ui| ui.label(Font::Strong.text(badges).color(ink)));
    } else {
        let slips = judgement.score.count(AttemptOutcome::Slip);
        ui.label(if slips > 0 { Font::Title } else { Font::Body }.text((words.slips)(slips)));
        if slips > 0 {
            ui.add(Mark::from(AttemptOutcome::Slip).sized(13.0));
        }
    }
}

/// The accuracy, and before it any bad luck. They are laid out from the right.
fn show_details(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let (words, unlucky) = (screen.words, judgement.score.count(AttemptOutcome::Unlucky));
    if let Some(accuracy) = summary::accuracy(words, Accuracy::of(&judgement.score)) {
        ui.label(Font::Small.text(summary::written(accuracy)).weak());
    }
    if unlucky > 0 {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.label(Font::Small.text((words.unlucky)(unlucky)).weak());
        ui.add(Mark::from(AttemptOutcome::Unlucky).sized(10.0));
    }
}

/// The main button comes first, and stands out.
fn show_buttons(ui: &mut Ui, screen: &mut Screen<'_>, judgement: &Judgement) {
    for (place, offer) in judgement.offers.iter().enumerate() {
        let look = if place == 0 { Button::primary } else { Button::secondary };
        screen.button(
            ui,
            look((screen.words.offer)(*offer)),
            Action::Game(GameAction::Accept(*offer)),
        );
    }
}
