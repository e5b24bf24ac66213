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
            FormAction::NextTab => self.show_tab(self.form.tab.next()),
            FormAction::PreviousTab => self.show_tab(self.form.tab.previous()),
            FormAction::Edit(field, text) => self.edit(field, text),
            FormAction::Nudge(field, nudge) => {
                self.form.edit(field, self.form.nudged(field, nudge, &self.profile)?);
                self.close_menu();
                self.set_status(Status::Nudged(field));
                return Some(Effect::Select(field));
            }
            FormAction::Paste(message) => return self.paste(&message),
            FormAction::RequestPaste => {
                self.set_status(Status::Pasting); // an empty clipboard sends nothing back
                return Some(Effect::Paste);
            }
            FormAction::Start => {
                self.popup = None;
                return Some(self.submit().unwrap_or_else(|FormError { field, refusal }| {
                    self.set_status(Status::Refused(refusal));
                    Effect::Focus(field)
                }));
            }
            FormAction::OpenDay(date) => return Some(self.open_day(date)),
        }
        None
    }

    pub(super) fn show_tab(&mut self, tab: StartTab) {
        self.form.tab = tab;
        self.show_side_page(None);
    }

    /// A complaint about the form lasts until the form would be accepted.
    fn edit(&mut self, field: Field, text: String) {
        if text.chars().count() > Field::LIMIT {
            return self.set_status(Status::Refused(Refusal::LongText(Field::LIMIT)));
        }
        self.form.edit(field, text);
        let mended = match self.status {
            Status::Pasting
            | Status::Refused(
                Refusal::LongText(_)
                | Refusal::Code(CodeError::LongText | CodeError::NotFound)
                | Refusal::NoLengthOrCode,
            ) => true,
            Status::Refused(_) => self.form.length(&self.profile).is_ok(),
            _ => false,
        };
        if mended {
            self.set_status(Status::Ready);
        }
    }

    /// Opens the code's tab on the code in a message.
    fn paste(&mut self, message: &str) -> Option<Effect> {
        match find_code(message) {
            Ok(code) => {
                self.form.edit(Field::Code, code);
                self.show_tab(StartTab::Code);
                return Some(Effect::Focus(Field::Code));
            }
            Err(CodeError::NotFound) if self.form.tab != StartTab::Code => {
                self.set_status(Status::Refused(Refusal::NoLengthOrCode));
            }
            Err(cause) => self.set_status(Status::Refused(Refusal::Code(cause))),
        }
        None
    }

    fn submit(&mut self) -> Result<Effect, FormError> {
        let length = self.form.length(&self.profile)?;
        Ok(match self.form.tab {
            StartTab::Classic => self.start_random(length, Mode::Classic),
            StartTab::Daily => self.open_day(self.today()),
            StartTab::Magpie => self.start_random(length, Mode::Magpie),
            StartTab::Relay => {
                let relay = Relay::shuffled(self.form.players(&self.profile)?, &mut rand::rng());
                self.start_random(length, Mode::Relay(relay))
            }
            StartTab::Code => self.open_code(self.form.code(&self.profile)?),
        })
    }
}
