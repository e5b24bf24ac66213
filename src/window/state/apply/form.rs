//! Filling in the start screen, and starting its game.

use crate::play::{Mode, StartTab};
use crate::rules::{CodeError, Relay, find_code};
use crate::text::Refusal;
use crate::window::state::State;
use crate::window::state::action::{Effect, FormAction};
use crate::window::state::form::{Field, FormError};
use crate::window::state::status::Status;

impl State {
    pub(super) fn apply_to_form(&mut self, action: FormAction) -> Option<Effect> {
        match action {
            FormAction::ShowTab(tab) => self.show_tab(tab),
            FormAction::Edit(field, text) => self.edit(field, text),
            FormAction::Nudge(field, nudge) => {
                let text = self.form.nudged(field, nudge, &self.profile)?;
                self.form.edit(field, text);
                self.close_menu();
                self.set_status(Status::Nudged(field));
                return Some(Effect::SelectText(field));
            }
            FormAction::Paste(message) => return self.paste(&message),
            FormAction::RequestPaste => {
                // An empty clipboard sends nothing back, so the status has to explain that now.
                self.set_status(Status::Pasting);
                return Some(Effect::Paste);
            }
            FormAction::Start => return Some(self.submit()),
        }
        None
    }

    pub(super) fn show_tab(&mut self, tab: StartTab) {
        self.form.tab = tab;
        self.show_side_page(None);
    }

    /// Takes a field's new text, and clears the status line's error once that no longer applies.
    fn edit(&mut self, field: Field, text: String) {
        if text.chars().count() > Field::LIMIT {
            return self.set_status(Status::Refused(Refusal::LongText(Field::LIMIT)));
        }
        self.form.edit(field, text);
        let status_is_outdated = match self.status {
            // These are about text that never reached a field.
            Status::Pasting
            | Status::Refused(
                Refusal::LongText(_)
                | Refusal::Code(CodeError::LongText | CodeError::NotFound)
                | Refusal::NoLengthOrCode,
            ) => true,
            Status::Refused(_) => self.form.length(&self.profile).is_ok(),
            _ => false,
        };
        if status_is_outdated {
            self.set_status(Status::Ready);
        }
    }

    /// Finds the code in a pasted message, and shows it on the code's tab.
    fn paste(&mut self, message: &str) -> Option<Effect> {
        match find_code(message) {
            Ok(code) => {
                self.form.paste(code, message);
                self.show_tab(StartTab::Code);
                return Some(Effect::FocusField(Field::Code));
            }
            Err(CodeError::NotFound) if self.form.tab != StartTab::Code => {
                self.set_status(Status::Refused(Refusal::NoLengthOrCode));
            }
            Err(cause) => self.set_status(Status::Refused(Refusal::Code(cause))),
        }
        None
    }

    /// Starts the open tab's game, or else shows the error and focuses the field that has it.
    fn submit(&mut self) -> Effect {
        self.popup = None;
        match self.start_from_form() {
            Ok(effect) => effect,
            Err(FormError { field, refusal }) => {
                self.set_status(Status::Refused(refusal));
                Effect::FocusField(field)
            }
        }
    }

    fn start_from_form(&mut self) -> Result<Effect, FormError> {
        let length = self.form.length(&self.profile)?;
        Ok(match self.form.tab {
            StartTab::Classic => self.start_random(length, Mode::Classic),
            StartTab::Daily => self.open_day(self.day_to_open()),
            StartTab::Magpie => self.start_random(length, Mode::Magpie),
            StartTab::Relay => {
                let players = self.form.players(&self.profile)?;
                self.profile.settings.players = players;
                let relay = Relay::shuffled(players, &mut rand::rng());
                self.start_random(length, Mode::Relay(relay))
            }
            StartTab::Code => self.open_code(self.form.code(&self.profile)?),
        })
    }
}
