//! The result card. The three classic lines run down its left side, and the score keeps to the
//! right.

use egui::{Align2, Aligned, Frame, Id, Margin, Sides, Ui};

use super::{Screen, slip_tags};
use crate::play::{Judgement, Offer, PlayStyle, Turns};
use crate::rules::{AttemptOutcome, Phase};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::status::Status;
use crate::window::state::summary::{self, SEPARATOR};
use crate::window::theme::font::Font;
use crate::window::theme::{CARD_RADIUS, GAP};
use crate::window::widgets::{
    AttemptShapes, Button, Mark, TurnOrder, card, fade, is_entered, landmark, region,
};

/// The most attempts that are shown as shapes.
const MOST_SHAPES: usize = 10;
/// The copy button is wide enough for both its labels, so that its neighbours stay in place.
const COPY_BUTTON_WIDTH: f32 = 114.0;
/// The seconds before Enter presses the main button, so that a doubled one cannot dismiss the
/// result.
const READING_TIME: f64 = 1.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, judgement: &Judgement) {
    // The card starts lower than the others, to leave room for the tags under the bridge.
    let rect =
        screen.regions.card.with_min_y(screen.regions.card.top() + screen.sizes.slip_tags_height);
    // The lines stand beside this landmark, and not in it, or a screen reader would say them twice.
    let landmark = landmark(ui, Id::unique("result"), rect, screen.words.result, CARD_RADIUS);
    screen.focus.offer(FocusTarget::Result, &landmark);
    if is_entered(&landmark) && screen.shown.result_age >= READING_TIME {
        screen.send(accept(judgement.offers.main));
    }

    let mut frame = card(ui);
    if judgement.is_perfect() {
        frame.stroke.color = screen.palette.gold;
    }
    let opacity = screen.shown.moment.result_card(&screen.shown.walk);
    fade(&mut region(ui, "result card", rect), opacity, |ui| {
        slip_tags::show(ui, screen, judgement);
        frame.show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.spacing_mut().item_spacing.y = screen.sizes.spacing * 0.3;
            show_title_line(ui, screen, judgement);
            show_outcome_line(ui, screen, judgement);
            show_attempts_line(ui, screen, judgement);
            ui.add_space(ui.available_height() - screen.sizes.control_height);
            ui.horizontal(|ui| show_buttons(ui, screen, judgement));
        });
    });
}

/// A line with a left side and a right one. The right side is laid out from the right.
fn line(font: Font) -> Sides {
    Sides::new().height(font.line_height())
}

/// "Final result" and the mode, and on the right the code.
fn show_title_line(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let left = |ui: &mut Ui| {
        ui.label(Font::Small.text(screen.words.result).weak());
        for &label in &judgement.labels {
            let text = summary::label(screen.state, label);
            ui.label(Font::Small.text(text).color(screen.palette.accent));
        }
    };
    let right = |ui: &mut Ui| {
        ui.label(Font::Small.text(summary::code_or_best(screen.state, judgement)));
    };
    line(Font::Small).show(ui, left, right);
}

/// The outcome or a relay's winner, and on the right the order of play, the badges or the slips.
fn show_outcome_line(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let words = screen.words;
    let phase = judgement.game.phase();
    let left = |ui: &mut Ui| {
        let text = summary::winner(words, judgement).unwrap_or(words.outcome(phase).to_owned());
        let color =
            if phase == Phase::Crossed { screen.palette.accent } else { screen.palette.text };
        ui.label(screen.sizes.heading_font.text(text).color(color));
    };
    let right = |ui: &mut Ui| match &judgement.style {
        PlayStyle::Relay(turns) => show_order(ui, screen, turns),
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => {
            if judgement.praise.is_some() {
                show_badges(ui, screen, judgement); // praise means that there were no slips
            } else {
                show_slips(ui, screen, judgement.score.count(AttemptOutcome::Slip));
            }
        }
    };
    line(screen.sizes.heading_font).show(ui, left, right);
}

/// The attempts, and on the right the bad luck, or the reason for the magpie's next bridge.
fn show_attempts_line(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let words = screen.words;
    let Judgement { game, score, .. } = judgement;
    let left = |ui: &mut Ui| {
        // In a relay the winner has taken the outcome's line.
        if summary::winner(words, judgement).is_some() {
            ui.label(Font::Large.text(words.outcome(game.phase())));
            ui.add_space(GAP);
        }
        ui.label(Font::Large.text((words.attempts)(game.attempts())));
        let outcomes = summary::abridged(score.outcomes(), MOST_SHAPES);
        ui.add(AttemptShapes { outcomes: &outcomes, name: words.attempt_outcome });
    };
    let right = |ui: &mut Ui| {
        if let Some(reason) = summary::magpie_reason(words, judgement) {
            ui.label(Font::Small.text(reason));
        }
        let unlucky_falls = score.count(AttemptOutcome::Unlucky);
        if unlucky_falls > 0 {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            ui.label(Font::Small.text((words.unlucky)(unlucky_falls)).weak());
            ui.add(Mark::from(AttemptOutcome::Unlucky).sized(10.0));
        }
    };
    line(Font::Large).show(ui, left, right);
}

/// A relay's order of play, with a ring around the winner.
fn show_order(ui: &mut Ui, screen: &Screen<'_>, turns: &Turns) {
    ui.add(TurnOrder {
        players: turns.relay.order(),
        marked: turns.winner,
        radius: 0.68 * screen.sizes.player_radius,
        name: &summary::order(screen.words, turns),
    });
}

fn show_badges(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let palette = screen.palette;
    let (fill, text_color) = if judgement.is_perfect() {
        (palette.gold, palette.on_gold)
    } else {
        (palette.pressed, palette.text)
    };
    let text = summary::badges(screen.words, judgement).join(SEPARATOR);
    let pill =
        Frame::new().fill(fill).corner_radius(CARD_RADIUS).inner_margin(Margin::symmetric(14, 0));
    pill.show(ui, |ui| ui.label(Font::Strong.text(text).color(text_color)));
    if judgement.is_perfect() {
        ui.add(Mark::Star.sized(18.0));
    }
}

fn show_slips(ui: &mut Ui, screen: &Screen<'_>, slips: usize) {
    let text = (screen.words.slips)(slips);
    if slips == 0 {
        ui.label(Font::Body.text(text));
    } else {
        ui.label(Font::Title.text(text));
        ui.add(Mark::from(AttemptOutcome::Slip).sized(13.0));
    }
}

/// The buttons, and on the right the streak that a day is part of.
fn show_buttons(ui: &mut Ui, screen: &mut Screen<'_>, judgement: &Judgement) {
    show_button(ui, screen, judgement.offers.main, Button::primary);
    for &offer in &judgement.offers.others {
        show_button(ui, screen, offer, Button::secondary);
    }
    if let Some(streak) = summary::streak(screen.state) {
        Aligned::new(Align2::RIGHT_CENTER).show(ui, |ui| {
            ui.label(Font::Title.text(streak).color(screen.palette.accent));
        });
    }
}

fn show_button(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    offer: Offer,
    new_button: fn(&'static str) -> Button<'static>,
) {
    let label = (screen.words.offer)(offer);
    let button = if offer == Offer::CopyResult {
        let has_copied = *screen.state.status() == Status::Copied;
        let label = if has_copied { screen.words.has_copied } else { label };
        new_button(label).min_width(COPY_BUTTON_WIDTH)
    } else {
        new_button(label)
    };
    screen.button(ui, button, accept(offer));
}

const fn accept(offer: Offer) -> Action {
    Action::Game(GameAction::Accept(offer))
}
