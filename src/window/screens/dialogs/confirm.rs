//! The question that comes before anything is lost. The focus starts on the answer that loses
//! nothing.

use egui::Ui;

use super::{Answer, Dialog, USUAL_WIDTH, show_heading};
use crate::window::input::escape;
use crate::window::screens::Screen;
use crate::window::state::action::{Action, ViewAction};
use crate::window::state::view::Confirmation;
use crate::window::state::{cost, summary};
use crate::window::theme::font::Font;

pub(in crate::window::screens) fn show(
    ui: &Ui,
    screen: &mut Screen<'_>,
    confirmation: Confirmation,
) {
    let words = screen.words;
    let question = match confirmation {
        Confirmation::Abandon => words.ask_abandon.to_owned(),
        Confirmation::OpenCode(_) => words.ask_replace.to_owned(),
        Confirmation::OpenDay(date) => (words.ask_open_day)(&summary::date(screen.state, date)),
        Confirmation::GiveUp(_) => words.ask_give_up.to_owned(),
        Confirmation::ResetRecords => words.ask_reset.to_owned(),
        Confirmation::PlayUnsaved => words.ask_unsaved.to_owned(),
        Confirmation::CloseUnsaved(_) => words.ask_close.to_owned(),
    };
    let (no, yes) = match confirmation {
        Confirmation::Abandon | Confirmation::OpenCode(_) => (words.cancel, words.abandon),
        Confirmation::OpenDay(_) => (words.cancel, words.open_day),
        Confirmation::GiveUp(_) => (words.cancel, words.give_up),
        Confirmation::ResetRecords => (words.cancel, words.reset),
        Confirmation::PlayUnsaved => (words.close, words.play_unsaved),
        Confirmation::CloseUnsaved(_) => (words.cancel, words.close_anyway),
    };
    let answers = vec![
        Answer::new(no, escape(screen.shown.view)),
        Answer::new(yes, Action::View(ViewAction::Confirm)),
    ];
    let dialog = Dialog { name: &question, width: USUAL_WIDTH, opacity: 1.0, answers };
    dialog.show(ui, screen, |ui, screen| {
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = screen.sizes.line_spacing + 2.0;
        show_question(ui, screen, confirmation, &question);
    });
}

/// The question, and under it what agreeing would cost.
fn show_question(ui: &mut Ui, screen: &Screen<'_>, confirmation: Confirmation, question: &str) {
    match confirmation {
        Confirmation::GiveUp(_) => {
            show_heading(ui, Font::Title, question);
            ui.label(Font::Body.text(screen.words.giving_up_is_final).weak());
        }
        Confirmation::CloseUnsaved(_) => show_heading(ui, Font::Title, question),
        Confirmation::Abandon
        | Confirmation::OpenCode(_)
        | Confirmation::OpenDay(_)
        | Confirmation::ResetRecords
        | Confirmation::PlayUnsaved => show_heading(ui, Font::Large, question),
    }
    if let Some(warning) = cost::warning(screen.state, confirmation) {
        ui.label(Font::Strong.text(warning).color(screen.palette.warning));
    }
}
