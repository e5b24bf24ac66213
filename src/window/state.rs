//! What the window shows, and the one function that changes it.

use super::action::{Action, Effect, Field};
use super::status::Status;
use crate::cli::Flags;
use crate::profile::Settings;
use crate::rules::{Game, Lane, Length, Move, Phase, Question, Source};
use crate::text::{Language, Refusal};

pub(super) struct State {
    game: Option<Game>,
    settings: Settings,
    source: Source,
    /// From `--lang`, until the player switches.
    asked_language: Option<Language>,
    system_language: Language,
    length_text: String,
    popup: Option<Popup>,
    status: Status,
    /// How many statuses there have been, so that the same one twice is still news.
    status_count: u64,
}

/// Something that is open over the rest of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Popup {
    Menu,
    ConfirmAbandon,
}

/// What is in front, and so has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Start,
    Crossing,
    Fallen,
    Result,
    Popup(Popup),
}

impl View {
    pub(super) const fn is_dialog(self) -> bool {
        matches!(self, Self::Fallen | Self::Popup(Popup::ConfirmAbandon))
    }
}

impl State {
    pub(super) fn new(flags: &Flags, system_language: Language) -> Self {
        Self {
            game: None,
            settings: Settings::default(),
            source: flags.draws.clone().unwrap_or_default(),
            asked_language: flags.lang,
            system_language,
            length_text: String::new(),
            popup: None,
            status: Status::Ready,
            status_count: 0,
        }
    }

    pub(super) const fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub(super) const fn settings(&self) -> Settings {
        self.settings
    }

    pub(super) fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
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
            Action::NewGame if self.has_progress() => self.popup = Some(Popup::ConfirmAbandon),
            Action::NewGame | Action::Confirm => self.leave_game(),
            Action::Close => self.popup = None,
            Action::ToggleMenu => self.popup = self.popup.xor(Some(Popup::Menu)),
            Action::SwitchLanguage => {
                self.settings.language = Some(self.language().other());
                self.asked_language = None;
            }
            Action::SetTheme(theme) => self.settings.theme = theme,
            Action::ToggleReducedMotion => self.settings.reduced_motion ^= true,
            Action::ToggleLetterKeys => self.settings.letter_keys ^= true,
            Action::SetZoom(zoom) => {
                self.settings.zoom = zoom;
                self.tell(Status::Zoomed(zoom));
            }
            Action::ZoomLimit(zoom) => self.tell(Status::ZoomedFully(zoom)),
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
                self.game = Some(Game::new(self.source.bridge(length)));
                self.tell(Status::Game);
                None
            }
            Err(cause) => {
                self.tell(Status::Refused(Refusal::Length(cause)));
                Some(Effect::Select(Field::Length))
            }
        }
    }

    /// A move that the rules refuse is dropped without a word: fast players overrun a fall.
    fn play(&mut self, next: Move) {
        if self.game.as_mut().is_some_and(|game| game.play(next).is_ok()) {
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

    fn has_progress(&self) -> bool {
        self.game().is_some_and(|game| game.question().is_some() && !game.moves().is_empty())
    }

    fn leave_game(&mut self) {
        self.game = None;
        self.popup = None;
        self.tell(Status::Ready);
    }
}
