//! The modal questions. They stand beneath the bridge and dim nothing, since a fall is when players
//! learn the path.

use egui::accesskit::Role;
use egui::{Align2, Color32, Frame, Id, Margin, Modal, Stroke, Ui, vec2};

use super::Screen;
use crate::play::{Fall, Judgement};
use crate::rules::{AttemptOutcome, Move};
use crate::window::input::{Command, FocusTarget, escape};
use crate::window::state::action::{Action, GameAction, ViewAction};
use crate::window::state::summary;
use crate::window::state::view::Confirmation;
use crate::window::theme::MAIN_BUTTON_WIDTH;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, Mark, card, centered, fade, plate, row};

const WIDTH: f32 = 430.0;

pub(super) fn fall(ui: &Ui, screen: &mut Screen<'_>, judgement: &Judgement, fall: Fall) {
    let (words, moment, font) = (screen.words, screen.shown.moment, screen.sizes.heading);
    let (mut prompt, mut retry) = (words.retry_prompt.to_owned(), words.retry);
    let (shape, heading) = match fall {
        Fall::Unlucky => (Some(AttemptOutcome::Unlucky), words.unlucky_heading.to_owned()),
        Fall::Slip | Fall::Forgot | Fall::Strayed => {
            (Some(AttemptOutcome::Slip), words.slip_heading.to_owned())
        }
        Fall::Turn { next, .. } => {
            (prompt, retry) = ((words.next_turn)(next), words.pass_turn);
            (None, (words.fell)(fall))
        }
    };
    let name = summary::sentences([summary::last_step(words, &judgement.game), heading.clone()]);
    let answers = [(retry, Move::Retry), (words.quit, Move::Quit)]
        .map(|(label, answer)| (label, Action::Game(GameAction::Play(answer)).into()));
    let letter_keys = screen.state.settings().letter_keys;
    show(ui, screen, &name, moment.fall_dialog(), answers, |ui| {
        centered(ui, |ui| {
            // The heading has a ground of its own, so that it can be read before the rest fades in.
            ui.set_opacity(moment.fall_heading());
            let ground = plate(ui).stroke(Stroke::NONE).inner_margin(Margin::symmetric(18, 4));
            ground.show(ui, |ui| {
                row(ui, 1.2 * font.id().size, |ui| {
                    if let Some(outcome) = shape {
                        ui.add(Mark::from(outcome).sized(0.72 * font.id().size));
                    }
                    show_heading(ui, font, &heading);
                });
            });
        });
        ui.label(Font::Body.text(prompt).weak());
        if !letter_keys {
            ui.label(Font::Body.text(words.letters_off).weak());
        }
    });
}

pub(super) fn confirm(ui: &Ui, screen: &mut Screen<'_>, confirmation: Confirmation) {
    let words = screen.words;
    let (question, no, yes) = match confirmation {
        Confirmation::Abandon => (words.ask_abandon, words.cancel, words.abandon),
        Confirmation::Replace(_) => (words.ask_replace, words.cancel, words.abandon),
        Confirmation::ResetRecords => (words.ask_reset, words.cancel, words.reset),
        Confirmation::Unsaved => (words.ask_unsaved, words.close, words.play_unsaved),
    };
    let answers =
        [(no, escape(screen.shown.view)), (yes, Action::View(ViewAction::Confirm).into())];
    show(ui, screen, question, 1.0, answers, |ui| {
        ui.add_space(4.0);
        show_heading(ui, Font::Large, question);
    });
}

/// A dialog that a screen reader calls `name`. The first answer has the focus.
fn show(
    ui: &Ui,
    screen: &mut Screen<'_>,
    name: &str,
    opacity: f32,
    answers: [(&str, Command); 2],
    question: impl FnOnce(&mut Ui),
) {
    let id = Id::unique("dialog");
    let top = vec2(0.0, screen.regions.card.top());
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, top).accessible_name(name);
    // It has the keyboard from the start, but the pointer passes through until it is in view.
    let area = area.interactable(screen.shown.view.has_dialog());
    let modal = Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT).frame(Frame::NONE);
    modal.show(ui, |ui| {
        fade(ui, opacity, |ui| {
            card(ui).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.vertical_centered(question);
                ui.add_space(screen.sizes.spacing + 2.0);
                centered(ui, |ui| _ = ui.horizontal(|ui| show_answers(ui, screen, answers)));
                ui.add_space(screen.sizes.spacing / 2.0);
            });
        });
    });
}

fn show_answers(ui: &mut Ui, screen: &mut Screen<'_>, [first, second]: [(&str, Command); 2]) {
    let usual = screen.button(ui, Button::primary(first.0).min_width(MAIN_BUTTON_WIDTH), first.1);
    screen.focus.give(FocusTarget::Popup, &usual);
    screen.button(ui, Button::secondary(second.0).min_width(MAIN_BUTTON_WIDTH), second.1);
}

/// Orca says a dialog's labels when it opens, but not its headings. This one is in its name already.
fn show_heading(ui: &mut Ui, font: Font, text: &str) {
    let heading = ui.label(font.text(text));
    ui.accesskit_node_builder(heading.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
    });
}
