//! What the window shows, and the one function that changes it.

use super::action::{Action, Effect, Field};
use super::status::Status;
use crate::cli::Flags;
use crate::profile::{Fault, Profile, Settings};
use crate::rules::{Game, Lane, Length, Move, Phase, Question, Source};
use crate::text::{Language, Refusal};

pub(super) struct State {
    profile: Profile,
    /// Why nothing is being saved.
    unsaved: Option<Fault>,
    source: Source,
    /// From `--lang`, until the player switches.
    asked_language: Option<Language>,
    system_language: Language,
    length_text: String,
    records_open: bool,
    popup: Option<Popup>,
    status: Status,
    /// How many statuses there have been, so that the same one twice is still news.
    status_count: u64,
}

/// Something that is open over the rest of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Popup {
    Menu,
    Confirm(Request),
}

/// Something that would lose progress, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Abandon,
    ResetRecords,
}

/// What is in front, and so has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Start,
    Crossing,
    Fallen,
    Result,
    Records,
    Popup(Popup),
}

impl View {
    pub(super) const fn is_dialog(self) -> bool {
        matches!(self, Self::Fallen | Self::Popup(Popup::Confirm(_)))
    }
}

impl State {
    pub(super) fn new(flags: &Flags, system_language: Language, profile: Profile) -> Self {
        Self {
            unsaved: None,
            source: flags.draws.clone().unwrap_or_default(),
            asked_language: flags.lang,
            system_language,
            length_text: last_length(&profile),
            records_open: false,
            popup: None,
            status: if profile.game().is_some() { Status::Resumed } else { Status::Ready },
            status_count: 0,
            profile,
        }
    }

    pub(super) const fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(super) const fn unsaved(&self) -> Option<&Fault> {
        self.unsaved.as_ref()
    }

    pub(super) const fn game(&self) -> Option<&Game> {
        self.profile.game()
    }

    pub(super) const fn settings(&self) -> Settings {
        self.profile.settings
    }

    pub(super) fn language(&self) -> Language {
        self.asked_language.or(self.profile.settings.language).unwrap_or(self.system_language)
    }

    pub(super) fn length_text(&self) -> &str {
        &self.length_text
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
            None => View::Start,
            Some(Phase::Crossing) => View::Crossing,
            Some(Phase::Fallen) => View::Fallen,
            Some(Phase::Crossed | Phase::Quit) => View::Result,
        }
    }

    pub(super) fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Edit(field, text) => self.edit(field, text),
            Action::Start => return self.start(),
            Action::Play(next) => self.play(next),
            Action::Type(character) => self.answer(character),
            Action::Tile(column, lane) => self.click_tile(column, lane),
            Action::NewGame if self.profile.has_progress() => self.ask(Request::Abandon),
            Action::NewGame => self.leave_game(),
            Action::Longer => {
                let longer = self.game()?.bridge().length().longer()?;
                self.begin(longer);
            }
            Action::Confirm => self.confirm(),
            Action::Close if self.popup.is_some() => self.popup = None,
            Action::Close | Action::CloseRecords => self.show_records(false),
            Action::ToggleRecords => self.show_records(!self.records_open),
            Action::ResetRecords => self.ask(Request::ResetRecords),
            Action::ToggleMenu => self.popup = self.popup.xor(Some(Popup::Menu)),
            Action::SwitchLanguage => {
                self.profile.settings.language = Some(self.language().other());
                self.asked_language = None;
            }
            Action::SetTheme(theme) => self.profile.settings.theme = theme,
            Action::ToggleReducedMotion => self.profile.settings.reduced_motion ^= true,
            Action::ToggleLetterKeys => self.profile.settings.letter_keys ^= true,
            Action::SetZoom(zoom) => {
                self.profile.settings.zoom = zoom;
                self.tell(Status::Zoomed(zoom));
            }
            Action::ZoomLimit(zoom) => self.tell(Status::ZoomedFully(zoom)),
            Action::Saving(fault) => {
                self.unsaved = fault.clone().filter(Fault::stops_saving);
                self.tell(fault.map_or(Status::SavingAgain, Status::Fault));
            }
        }
        None
    }

    fn tell(&mut self, status: Status) {
        self.status = status;
        self.status_count += 1;
    }

    fn edit(&mut self, field: Field, text: String) {
        match field {
            _ if text.chars().count() > Field::LIMIT => self.tell(Status::LongText),
            Field::Length => self.length_text = text,
        }
    }

    fn start(&mut self) -> Option<Effect> {
        self.popup = None;
        match self.length_text.parse::<Length>() {
            Ok(length) => {
                self.begin(length);
                None
            }
            Err(cause) => {
                self.tell(Status::Refused(Refusal::Length(cause)));
                Some(Effect::Select(Field::Length))
            }
        }
    }

    fn begin(&mut self, length: Length) {
        self.popup = None;
        self.profile.start(Game::new(self.source.bridge(length)));
        self.tell(Status::Game);
    }

    /// A move that the rules refuse is dropped without a word: fast players overrun a fall.
    fn play(&mut self, next: Move) {
        if self.profile.play(next) {
            self.tell(Status::Game);
        }
    }

    fn answer(&mut self, character: char) {
        let Some(question) = self.game().and_then(Game::question) else { return };
        let text = character.to_string();
        match question.parse(&text) {
            Ok(next) => self.play(next),
            Err(_) if Question::Lane.parse(&text).is_ok() => {} // an overrun, as above
            Err(cause) => self.tell(Status::Refused(Refusal::Letter(question, cause))),
        }
    }

    fn click_tile(&mut self, column: usize, lane: Lane) {
        let next = self.game().map_or(0, Game::progress);
        match self.view() {
            View::Popup(Popup::Menu) => self.popup = None,
            View::Crossing if column == next => self.play(Move::Step(lane)),
            View::Crossing if column > next => self.tell(Status::TooFar { next }),
            _ => {}
        }
    }

    const fn ask(&mut self, request: Request) {
        self.popup = Some(Popup::Confirm(request));
    }

    fn confirm(&mut self) {
        let Some(Popup::Confirm(request)) = self.popup.take() else { return };
        match request {
            Request::Abandon => self.leave_game(),
            Request::ResetRecords => {
                self.profile.reset_records();
                self.tell(Status::RecordsReset);
            }
        }
    }

    fn leave_game(&mut self) {
        self.profile.leave();
        self.length_text = last_length(&self.profile);
        self.show_records(false);
        self.tell(Status::Ready);
    }

    const fn show_records(&mut self, open: bool) {
        self.records_open = open;
        self.popup = None;
    }
}

fn last_length(profile: &Profile) -> String {
    profile.last_length().map(|length| length.to_string()).unwrap_or_default()
}
