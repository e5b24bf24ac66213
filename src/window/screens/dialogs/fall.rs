//! The dialog after a fall: retry or quit, with "Later" for a day, or the change of turn in a
//! relay.

use egui::{Margin, Stroke, Ui};

use super::{Answer, Dialog, USUAL_WIDTH, show_heading};
use crate::play::{Fall, Judgement, Offer, PlayStyle};
use crate::rules::{AttemptOutcome, Move, Question};
use crate::window::board::{Look, Portrait};
use crate::window::screens::Screen;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, centered, flat_card, row};

/// A relay's dialog is wider, since it has two players side by side.
const RELAY_WIDTH: f32 = 540.0;
/// The size of the mark beside the heading, as a share of the heading's font size.
const MARK_SHARE: f32 = 0.72;
/// The height of a relay's players, as a share of a button's height.
const PORTRAIT_SHARE: f32 = 1.7;

pub(in crate::window::screens) fn show(
    ui: &Ui,
    screen: &mut Screen<'_>,
    judgement: &Judgement,
    fall: Fall,
) {
    let words = screen.words;
    let heading = match fall {
        Fall::Unlucky => words.unlucky_heading.to_owned(),
        Fall::Slip | Fall::PracticeSlip | Fall::MagpieSlip => words.slip_heading.to_owned(),
        Fall::EndOfTurn { .. } => (words.fell)(fall),
    };
    let last_step = summary::last_step(words, &judgement.game);
    let dialog = Dialog {
        name: &summary::sentences([last_step, heading.clone()]),
        width: match judgement.style {
            PlayStyle::Relay(_) => RELAY_WIDTH,
            PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => USUAL_WIDTH,
        },
        opacity: screen.shown.moment.fall_dialog(),
        answers: answers(screen, judgement),
    };
    dialog.show(ui, screen, |ui, screen| match fall {
        Fall::Unlucky => show_question(ui, screen, judgement, AttemptOutcome::Unlucky, &heading),
        Fall::Slip | Fall::PracticeSlip | Fall::MagpieSlip => {
            show_question(ui, screen, judgement, AttemptOutcome::Slip, &heading);
        }
        Fall::EndOfTurn { fell, next } => show_change_of_turn(ui, screen, &heading, fell, next),
    });
}

fn answers(screen: &Screen<'_>, judgement: &Judgement) -> Vec<Answer> {
    let words = screen.words;
    let retry = Action::Game(GameAction::Play(Move::Retry));
    let quit = Action::Game(GameAction::Play(Move::Quit));
    match judgement.style {
        PlayStyle::Solo | PlayStyle::Magpie => {
            vec![Answer::new(words.retry, retry), Answer::new(words.quit, quit)]
        }
        PlayStyle::Daily => vec![
            Answer::new(words.retry, retry),
            Answer::new(words.later, Action::Game(GameAction::Accept(Offer::NewGame))),
            Answer::new(words.give_up, quit),
        ],
        PlayStyle::Relay(_) => {
            vec![Answer::new(words.pass_turn, retry), Answer::new(words.quit, quit)]
        }
    }
}

/// Whether it was bad luck or a slip, and what the player can do now.
fn show_question(
    ui: &mut Ui,
    screen: &Screen<'_>,
    judgement: &Judgement,
    outcome: AttemptOutcome,
    heading: &str,
) {
    let words = screen.words;
    let font = screen.sizes.heading_font;
    ui.spacing_mut().item_spacing.y = screen.sizes.line_spacing;
    centered(ui, |ui| {
        show_early(ui, screen, font.line_height(), |ui| {
            ui.add(Mark::from(outcome).sized(MARK_SHARE * font.id().size));
            show_heading(ui, font, heading);
        });
    });

    show_hint_to_new_player(ui, screen, words.retry_hides_marks);
    let state = screen.state;
    let has_finished_a_day = !state.profile().records.days.is_empty();
    let last_line = match judgement.style {
        PlayStyle::Daily if state.save_error().is_some() => words.later_keeps_until_closing,
        PlayStyle::Daily if has_finished_a_day => return,
        PlayStyle::Daily => words.later_keeps_game,
        PlayStyle::Solo | PlayStyle::Magpie | PlayStyle::Relay(_) => {
            summary::prompt(state, Question::Retry)
        }
    };
    ui.label(Font::Body.text(last_line).weak());
}

fn show_hint_to_new_player(ui: &mut Ui, screen: &Screen<'_>, hint: &str) {
    if screen.state.profile().is_new_player() {
        ui.label(Font::Strong.text(hint).color(screen.palette.accent));
    }
}

/// The player who fell beside the heading that says so, and then the next player beside their turn.
fn show_change_of_turn(ui: &mut Ui, screen: &Screen<'_>, heading: &str, fell: u8, next: u8) {
    let height = PORTRAIT_SHARE * screen.sizes.control_height;
    ui.spacing_mut().item_spacing.y = 0.0;
    centered(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.scope(|ui| {
                show_early(ui, screen, height, |ui| {
                    ui.add(Portrait { height, look: Look::Dazed, player: Some(fell) });
                    show_heading(ui, Font::Strong, heading);
                });
            });
            ui.add(Portrait { height, look: Look::Calm, player: Some(next) });
            ui.label(
                Font::Strong.text((screen.words.next_turn)(next)).color(screen.palette.accent),
            );
        });
    });
    show_hint_to_new_player(ui, screen, screen.words.next_turn_hides_marks);
}

/// A row that appears as the glass breaks, before the rest of the dialog fades in. So it has a
/// background of its own. This changes the opacity of `ui`.
fn show_early(ui: &mut Ui, screen: &Screen<'_>, height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.set_opacity(screen.shown.moment.fall_heading());
    let background = flat_card(ui).stroke(Stroke::NONE).inner_margin(Margin::symmetric(18, 4));
    background.show(ui, |ui| row(ui, height, contents));
}
