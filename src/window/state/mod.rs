//! What the window shows. This file only reads it; [`apply`] changes it.

mod apply;

use jiff::civil::Date;

use super::action::Field;
use super::form::{Form, Order};
use super::status::Status;
use super::view::{Popup, View};
use crate::cli::Flags;
use crate::profile::{Fault, Profile, Settings};
use crate::rules::{Game, Phase, Source};
use crate::text::{Language, Refusal};

/// What the game asks of the machine, so that tests can answer instead.
#[derive(Clone, Copy)]
pub(super) struct System {
    pub(super) language: Language,
    pub(super) today: fn() -> Date,
}

pub(super) struct State {
    profile: Profile,
    /// Why nothing is being saved.
    unsaved: Option<Fault>,
    system: System,
    source: Source,
    /// From `--lang`, until the player switches.
    asked_language: Option<Language>,
    form: Form,
    records_open: bool,
    popup: Option<Popup>,
    status: Status,
    /// How many statuses there have been, so that the same one twice is still news.
    status_count: u64,
}

impl State {
    pub(super) fn new(flags: &Flags, system: System, profile: Profile) -> Self {
        let form = Form::default();
        let mut state = Self {
            unsaved: None,
            system,
            source: flags.source.clone(),
            asked_language: flags.language,
            records_open: false,
            popup: None,
            status: if profile.game().is_some() {
                Status::Resumed
            } else {
                Status::Ready(form.mode)
            },
            status_count: 0,
            form,
            profile,
        };
        if let Some(bridge) = flags.bridge {
            state.offer(bridge);
        }
        state
    }

    pub(super) const fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(super) const fn unsaved(&self) -> Option<&Fault> {
        self.unsaved.as_ref()
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.profile.game()
    }

    pub(super) const fn settings(&self) -> Settings {
        self.profile.settings
    }

    pub(super) fn language(&self) -> Language {
        self.asked_language.or(self.settings().language).unwrap_or(self.system.language)
    }

    pub(super) const fn form(&self) -> &Form {
        &self.form
    }

    pub(super) fn text(&self, field: Field) -> String {
        self.form.text(field, self.profile.last_length())
    }

    /// The game that the start screen describes, or the first field at fault.
    pub(super) fn order(&self) -> Result<Order, (Field, Refusal)> {
        self.form.read(self.profile.last_length())
    }

    /// Whether the status label complains of this field, and the fault is still there.
    pub(super) fn is_refused(&self, field: Field) -> bool {
        self.order()
            .is_err_and(|(at, refusal)| at == field && self.status == Status::Refused(refusal))
    }

    pub(super) const fn status(&self) -> (&Status, u64) {
        (&self.status, self.status_count)
    }

    /// What is in front.
    pub(super) fn view(&self) -> View {
        self.popup.map_or_else(|| self.page(), View::Popup)
    }

    /// What is in front once any popup is closed.
    pub(super) fn page(&self) -> View {
        match self.game().map(Game::phase) {
            _ if self.records_open => View::Records,
            None => View::Start(self.form.mode),
            Some(Phase::Crossing) => View::Crossing,
            Some(Phase::Fallen) => View::Fallen,
            Some(Phase::Crossed | Phase::Quit) => View::Result,
        }
    }
}
