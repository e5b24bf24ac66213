//! The modal questions.

use egui::Ui;

use crate::rules::Move;
use crate::window::state::action::Action;
use crate::window::state::view::Confirmation;
use crate::window::widgets::ScreenContext;
use crate::window::widgets::{Button, dialog};

pub(super) fn fall(ui: &Ui, screen: &mut ScreenContext<'_>) {
    let words = screen.words;
    let retry = Button::primary(words.retry, Action::Play(Move::Retry));
    let quit = Button::secondary(words.quit, Action::Play(Move::Quit));
    let turns = screen.state.profile().round().and_then(|round| {
        let (relay, attempt) = (round.relay()?, round.game.attempts());
        Some((words.next_turn)(relay.player(attempt), relay.player(attempt + 1)))
    });
    let no_letters = (!screen.state.settings().letter_keys).then(|| words.letters_off.to_owned());
    let notes: Vec<String> = turns.into_iter().chain(no_letters).collect();
    dialog(ui, screen, words.retry_prompt, &notes, [retry, quit]);
}

pub(super) fn confirm(ui: &Ui, screen: &mut ScreenContext<'_>, confirmation: Confirmation) {
    let words = screen.words;
    let (question, answer) = match confirmation {
        Confirmation::Abandon => (words.ask_abandon, words.abandon),
        Confirmation::Replace(_) => (words.ask_replace, words.abandon),
        Confirmation::ResetRecords => (words.ask_reset, words.reset),
    };
    let cancel = Button::primary(words.cancel, Action::Close);
    dialog(ui, screen, question, &[], [cancel, Button::secondary(answer, Action::Confirm)]);
}
