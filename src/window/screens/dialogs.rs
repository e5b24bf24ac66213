//! The modal questions.

use egui::Ui;

use crate::rules::Move;
use crate::window::action::Action;
use crate::window::scene::Scene;
use crate::window::widgets::{Button, dialog};

pub(super) fn fall(ui: &Ui, scene: &mut Scene<'_>) {
    let words = scene.words;
    let retry = Button::primary(words.retry, Action::Play(Move::Retry));
    let quit = Button::secondary(words.quit, Action::Play(Move::Quit));
    dialog(ui, scene, words.retry_prompt, [retry, quit]);
}

pub(super) fn confirm_abandon(ui: &Ui, scene: &mut Scene<'_>) {
    let words = scene.words;
    let cancel = Button::primary(words.cancel, Action::Close);
    let agree = Button::secondary(words.abandon, Action::Confirm);
    dialog(ui, scene, words.ask_abandon, [cancel, agree]);
}
