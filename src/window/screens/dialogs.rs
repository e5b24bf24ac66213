//! The modal questions. They stand beneath the bridge and dim nothing, since a fall is when players
//! learn the path.

use egui::accesskit::Role;
use egui::{Align2, Color32, Frame, Id, Margin, Modal, Stroke, Ui, vec2};

use super::Screen;
use crate::play::{Fall, Judgement, Offer};
use crate::rules::{AttemptOutcome, Move};
use crate::window::input::{Command, FocusTarget, escape};
use crate::window::state::action::{Action, GameAction, ViewAction};
use crate::window::state::summary;
use crate::window::state::view::Confirmation;
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, MAIN_BUTTON_WIDTH};
use crate::window::widgets::{Button, Mark, card, centered, fade, flat_card, row};

const WIDTH: f32 = 430.0;
/// The size of the mark beside a heading, as a share of the heading's font size.
const MARK_SHARE: f32 = 0.72;

/// What every dialog has, besides its question.
struct Dialog<'a> {
    /// What a screen reader calls it.
    name: &'a str,
    opacity: f32,
    /// The buttons, from the left. The first has the focus.
    answers: Vec<Answer>,
}

struct Answer {
    label: &'static str,
    command: Command,
}

impl Answer {
    fn new(label: &'static str, command: impl Into<Command>) -> Self {
        Self { label, command: command.into() }
    }

    fn playing(label: &'static str, answer: Move) -> Self {
        Self::new(label, Action::Game(GameAction::Play(answer)))
    }
}

pub(super) fn fall(ui: &Ui, screen: &mut Screen<'_>, judgement: &Judgement, fall: Fall) {
    let words = screen.words;
    let (outcome, heading) = match fall {
        Fall::Unlucky => (Some(AttemptOutcome::Unlucky), words.unlucky_heading.to_owned()),
        Fall::Slip | Fall::PracticeSlip | Fall::MagpieSlip => {
            (Some(AttemptOutcome::Slip), words.slip_heading.to_owned())
        }
        Fall::EndOfTurn { .. } => (None, (words.fell)(fall)),
    };
    let keeps_for_later = screen.state.can_keep_for_later();
    let retry = Answer::playing(words.retry, Move::Retry);
    let quit = Answer::playing(words.quit, Move::Quit);
    let answers = if keeps_for_later {
        let later = Answer::new(words.later, Action::Game(GameAction::Accept(Offer::NewGame)));
        vec![retry, later, Answer::playing(words.give_up, Move::Quit)]
    } else if judgement.turns.is_some() {
        vec![Answer::playing(words.pass_turn, Move::Retry), quit]
    } else {
        vec![retry, quit]
    };

    let mut lines = match fall {
        Fall::EndOfTurn { next, .. } => vec![(words.next_turn)(next)],
        _ if keeps_for_later => {
            vec![words.later_keeps_game.to_owned(), words.giving_up_is_final.to_owned()]
        }
        _ => vec![words.retry_prompt.to_owned()],
    };
    if !keeps_for_later && !screen.state.settings().letter_keys {
        lines.push(words.letters_off.to_owned());
    }

    let last_step = summary::last_step(words, &judgement.game);
    let dialog = Dialog {
        name: &summary::sentences([last_step, heading.clone()]),
        opacity: screen.shown.moment.fall_dialog(),
        answers,
    };
    dialog.show(ui, screen, |ui, screen| {
        centered(ui, |ui| show_fall_heading(ui, screen, outcome, &heading));
        for line in lines {
            ui.label(Font::Body.text(line).weak());
        }
    });
}

/// The heading has a background of its own, so that it can be read before the card fades in.
fn show_fall_heading(
    ui: &mut Ui,
    screen: &Screen<'_>,
    outcome: Option<AttemptOutcome>,
    text: &str,
) {
    let font = screen.sizes.heading_font;
    ui.set_opacity(screen.shown.moment.fall_heading());
    let background = flat_card(ui).stroke(Stroke::NONE).inner_margin(Margin::symmetric(18, 4));
    background.show(ui, |ui| {
        row(ui, font.line_height(), |ui| {
            if let Some(outcome) = outcome {
                ui.add(Mark::from(outcome).sized(MARK_SHARE * font.id().size));
            }
            show_heading(ui, font, text);
        });
    });
}

pub(super) fn confirm(ui: &Ui, screen: &mut Screen<'_>, confirmation: Confirmation) {
    let words = screen.words;
    let ask_open_day;
    let (question, no, yes) = match confirmation {
        Confirmation::OpenDay(date) => {
            ask_open_day = (words.ask_open_day)(&summary::date(screen.state, date));
            (ask_open_day.as_str(), words.cancel, words.open_day)
        }
        Confirmation::Abandon => (words.ask_abandon, words.cancel, words.abandon),
        Confirmation::OpenCode(_) => (words.ask_replace, words.cancel, words.abandon),
        Confirmation::ResetRecords => (words.ask_reset, words.cancel, words.reset),
        Confirmation::PlayUnsaved => (words.ask_unsaved, words.close, words.play_unsaved),
    };
    let answers = vec![
        Answer::new(no, escape(screen.shown.view)),
        Answer::new(yes, Action::View(ViewAction::Confirm)),
    ];
    let dialog = Dialog { name: question, opacity: 1.0, answers };
    dialog.show(ui, screen, |ui, _| {
        ui.add_space(4.0);
        show_heading(ui, Font::Large, question);
    });
}

impl Dialog<'_> {
    fn show(self, ui: &Ui, screen: &mut Screen<'_>, question: impl FnOnce(&mut Ui, &Screen<'_>)) {
        let id = Id::unique("dialog");
        let area = Modal::default_area(id)
            .anchor(Align2::CENTER_TOP, vec2(0.0, screen.regions.card.top()))
            .accessible_name(self.name)
            // It has the keyboard from the start, but the pointer passes through until it is in view.
            .interactable(screen.shown.view.has_dialog());
        let modal =
            Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT).frame(Frame::NONE);
        modal.show(ui, |ui| {
            fade(ui, self.opacity, |ui| {
                card(ui).show(ui, |ui| {
                    ui.set_width(WIDTH);
                    ui.vertical_centered(|ui| question(ui, screen));
                    ui.add_space(screen.sizes.spacing + 2.0);
                    centered(ui, |ui| show_answers(ui, screen, self.answers));
                    ui.add_space(screen.sizes.spacing / 2.0);
                });
            });
        });
    }
}

fn show_answers(ui: &mut Ui, screen: &mut Screen<'_>, answers: Vec<Answer>) {
    let count = answers.len() as f32;
    let width = ((WIDTH - (count - 1.0) * GAP) / count).floor().min(MAIN_BUTTON_WIDTH);
    ui.horizontal(|ui| {
        for (index, Answer { label, command }) in answers.into_iter().enumerate() {
            if index == 0 {
                let button = Button::primary(label).min_width(width);
                let response = screen.button(ui, button, command);
                screen.focus.offer(FocusTarget::Popup, &response);
            } else {
                screen.button(ui, Button::secondary(label).min_width(width), command);
            }
        }
    });
}

/// Text that is already in the dialog's name. Orca says a dialog's labels when it opens, but not its
/// headings, so as a heading it is not said twice.
fn show_heading(ui: &mut Ui, font: Font, text: &str) {
    let heading = ui.label(font.text(text));
    ui.accesskit_node_builder(heading.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
    });
}
