//! The modal questions.

use egui::Ui;

use crate::profile::Round;
use crate::rules::{Ending, Move, Score};
use crate::window::board::Moment;
use crate::window::state::action::Action;
use crate::window::state::summary;
use crate::window::state::view::Confirmation;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, Dialog, ScreenContext};

pub(super) fn fall(ui: &Ui, screen: &mut ScreenContext<'_>, round: &Round, moment: Moment) {
    let (words, game) = (screen.words, &round.game);
    let ending = Score::of(game).endings().last().copied();
    let (heading, shape) = match round.relay() {
        Some(relay) => ((words.next_turn)(relay.player(game.attempts() + 1)), None),
        None if ending == Some(Ending::Slip) => (words.slip_heading.to_owned(), ending),
        None => (words.unlucky_heading.to_owned(), ending),
    };
    let both_lines = [words.retry_prompt, words.letters_off];
    Dialog {
        name: &summary::sentences([summary::last_step(words, game), Some(heading.clone())]),
        heading: &heading,
        heading_font: screen.sizes.heading,
        shape,
        lines: if screen.state.settings().letter_keys { &both_lines[..1] } else { &both_lines },
        buttons: [
            Button::primary(words.retry, Action::Play(Move::Retry)),
            Button::secondary(words.quit, Action::Play(Move::Quit)),
        ],
        opacity: moment.fall_dialog(),
        heading_opacity: moment.fall_heading(),
    }
    .show(ui, screen);
}

pub(super) fn confirm(ui: &Ui, screen: &mut ScreenContext<'_>, confirmation: Confirmation) {
    let words = screen.words;
    let (question, answer) = match confirmation {
        Confirmation::Abandon => (words.ask_abandon, words.abandon),
        Confirmation::Replace(_) => (words.ask_replace, words.abandon),
        Confirmation::ResetRecords => (words.ask_reset, words.reset),
    };
    Dialog {
        name: question,
        heading: question,
        heading_font: Font::Large,
        shape: None,
        lines: &[],
        buttons: [
            Button::primary(words.cancel, Action::Close),
            Button::secondary(answer, Action::Confirm),
        ],
        opacity: 1.0,
        heading_opacity: 1.0,
    }
    .show(ui, screen);
}
