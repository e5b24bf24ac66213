//! The modal questions.

use egui::Ui;

use crate::rules::Move;
use crate::window::action::Action;
use crate::window::scene::Scene;
use crate::window::view::Request;
use crate::window::widgets::{Button, dialog};

pub(super) fn fall(ui: &Ui, scene: &mut Scene<'_>) {
    let words = scene.words;
    let retry = Button::primary(words.retry, Action::Play(Move::Retry));
    let quit = Button::secondary(words.quit, Action::Play(Move::Quit));
    let turns = scene.state.profile().round().and_then(|round| {
        let (relay, attempt) = (round.relay()?, round.game.attempts());
        Some((words.next_turn)(relay.player(attempt), relay.player(attempt + 1)))
    });
    let no_letters = (!scene.state.settings().letter_keys).then(|| words.letters_off.to_owned());
    let notes: Vec<String> = turns.into_iter().chain(no_letters).collect();
    dialog(ui, scene, words.retry_prompt, &notes, [retry, quit]);
}

pub(super) fn confirm(ui: &Ui, scene: &mut Scene<'_>, request: Request) {
    let words = scene.words;
    let (question, answer) = match request {
        Request::Abandon => (words.ask_abandon, words.abandon),
        Request::Replace(_) => (words.ask_replace, words.abandon),
        Request::ResetRecords => (words.ask_reset, words.reset),
    };
    let cancel = Button::primary(words.cancel, Action::Close);
    dialog(ui, scene, question, &[], [cancel, Button::secondary(answer, Action::Confirm)]);
}
