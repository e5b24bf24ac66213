//! The one function that changes the state.

use jiff::civil::Date;

use super::action::{Action, Effect};
use super::form::{Field, Mode, Nudge, Setup};
use super::status::Status;
use super::view::{Confirmation, Page, Popup, SidePage, View};
use super::{State, summary};
use crate::find_code::{PASTE_LIMIT, find_code};
use crate::profile::Origin;
use crate::rules::{Bridge, Lane, Length, Move, Question, Relay, daily_bridge};
use crate::save::SaveError;
use crate::text::Refusal;

impl State {
    pub(crate) fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Edit(_, text) if text.chars().count() > Field::LIMIT => {
                self.tell(Status::Refused(Refusal::LongText(Field::LIMIT)));
            }
            Action::Edit(field, text) => self.edit(field, text),
            Action::Nudge(field, nudge) => return self.nudge(field, nudge),
            Action::Paste(text) => return self.paste(&text),
            Action::RequestPaste => {
                self.tell(Status::Pasting); // an empty clipboard sends nothing back
                return Some(Effect::Paste);
            }
            Action::Start => return Some(self.submit()),
            Action::ToggleMode(mode) if mode == self.form.mode => self.show_form(Mode::Classic),
            Action::ToggleMode(mode) => self.show_form(mode),
            Action::Daily(date) => return self.open_day(date),

            Action::Play(next) => return self.play(next),
            Action::Type(character) => return self.answer(character),
            Action::Tile(column, lane) => return self.click_tile(column, lane),
            Action::NewGame if self.profile.has_progress() => self.ask(Confirmation::Abandon),
            Action::NewGame => self.leave_game(),
            Action::Longer => return self.start_another(self.game()?.bridge().length().longer()?),
            Action::Rematch => return self.start_another(self.game()?.bridge().length()),
            Action::Practise => {
                self.profile.practise();
                return Some(self.show_game());
            }
            Action::CopyResult => {
                let text = summary::shared_text(self.language().words(), self.profile.round()?);
                self.tell(Status::Copied);
                return Some(Effect::Copy(text));
            }

            Action::Confirm => return self.confirm(),
            Action::Close => return self.close(),
            Action::TogglePage(page) if self.side_page == Some(page) => self.turn_to(None),
            Action::TogglePage(page) => self.turn_to(Some(page)),
            Action::ResetRecords => self.ask(Confirmation::ResetRecords),
            Action::ToggleMenu if self.popup.is_none() => self.popup = Some(Popup::Menu),
            Action::ToggleMenu | Action::CloseMenu => self.close_menu(),

            Action::SwitchLanguage => {
                self.profile.settings.language = Some(self.language().other());
                self.asked_language = None;
            }
            Action::SetTheme(theme) => self.profile.settings.theme = theme,
            Action::ToggleReducedMotion => {
                self.profile.settings.reduced_motion = Some(!self.reduced_motion());
            }
            Action::ToggleLetterKeys => self.profile.settings.letter_keys ^= true,
            Action::ToggleSound => {
                self.profile.settings.sound ^= true;
                // In the menu, the switch itself tells of the change.
                if self.popup != Some(Popup::Menu) {
                    self.tell(Status::Sound);
                }
            }
            Action::SetVolume(volume) => {
                self.profile.settings.volume = volume;
                return Some(Effect::Chime);
            }
            Action::ToggleFullScreen => return Some(Effect::ToggleFullScreen),
            Action::Resized(size) => self.profile.settings.window = size,
            Action::FollowDesktop(preferences) => self.desktop = preferences,
            Action::Fit(room) => self.room = room,
            Action::Zoom(step) => {
                self.profile.settings.zoom = self.room.step(self.settings().zoom, step);
                self.tell(Status::Zoomed);
            }
            Action::Minimise => return Some(Effect::Minimise),
            Action::Exit => return Some(Effect::Exit),
            Action::ExplainUnsaved => self.tell(Status::SaveError(self.unsaved.clone()?)),
            Action::Saving(error) => self.note_saving(error),
        }
        None
    }

    /// Starts the bridge from `--code`, asking first if that would replace a game. A game on the
    /// same bridge simply goes on.
    pub(super) fn offer(&mut self, bridge: Bridge) {
        match self.profile.round() {
            Some(round) if round.origin.names_the_bridge() && round.game.bridge() == bridge => {}
            Some(_) => self.ask(Confirmation::Replace(Setup::Code(bridge))),
            None => _ = self.start_game(Setup::Code(bridge)),
        }
    }

    fn tell(&mut self, status: Status) {
        self.status = status;
        self.status_count += 1;
    }

    fn note_saving(&mut self, error: Option<SaveError>) {
        self.unsaved = error.clone().filter(SaveError::stops_saving);
        if self.unsaved.is_some() {
            self.profile.claim_no_record();
        }
        if error == Some(SaveError::Locked) {
            self.ask(Confirmation::Unsaved);
        }
        self.tell(error.map_or(Status::SavingAgain, Status::SaveError));
    }

    /// A complaint about the form lasts until the form would be accepted.
    fn edit(&mut self, field: Field, text: String) {
        self.form.edit(field, text);
        let mended = match self.status {
            Status::Pasting
            | Status::Refused(Refusal::LongText(_) | Refusal::NoCode | Refusal::NoLengthOrCode) => {
                true
            }
            Status::Refused(_) => self.setup().is_ok(),
            _ => false,
        };
        if mended {
            self.tell(Status::Ready);
        }
    }

    fn nudge(&mut self, field: Field, nudge: Nudge) -> Option<Effect> {
        self.form.edit(field, self.form.nudged(field, nudge, &self.profile)?);
        self.close_menu();
        self.tell(Status::Nudged(field));
        Some(Effect::Select(field))
    }

    /// Opens the code form on the code in a message.
    fn paste(&mut self, message: &str) -> Option<Effect> {
        if message.chars().count() > PASTE_LIMIT {
            self.tell(Status::Refused(Refusal::LongText(PASTE_LIMIT)));
        } else if let Some(code) = find_code(message) {
            self.form.edit(Field::Code, code);
            self.show_form(Mode::Code);
            return Some(Effect::Focus(Field::Code));
        } else if self.form.mode == Mode::Code {
            self.tell(Status::Refused(Refusal::NoCode));
        } else {
            self.tell(Status::Refused(Refusal::NoLengthOrCode));
        }
        None
    }

    fn submit(&mut self) -> Effect {
        self.popup = None;
        match self.setup() {
            Ok(setup) => self.start_game(setup),
            Err((field, refusal)) => {
                self.tell(Status::Refused(refusal));
                Effect::Focus(field)
            }
        }
    }

    fn open_day(&mut self, date: Date) -> Option<Effect> {
        if !self.profile.has_progress() {
            return Some(self.start_game(Setup::Daily(date)));
        }
        if self.profile.round()?.date() == Some(date) {
            self.turn_to(None);
        } else {
            self.ask(Confirmation::Replace(Setup::Daily(date)));
        }
        None
    }

    /// Starts the same kind of game as the last, on a new random bridge.
    fn start_another(&mut self, length: Length) -> Option<Effect> {
        let setup = match &self.profile.round()?.origin {
            Origin::Relay(relay) => Setup::Relay(relay.players(), length),
            Origin::Magpie => Setup::Magpie(length),
            _ => Setup::Solo(length),
        };
        Some(self.start_game(setup))
    }

    fn start_game(&mut self, setup: Setup) -> Effect {
        match setup {
            Setup::Solo(length) => self.profile.start(self.draws.bridge(length), Origin::Random),
            Setup::Magpie(length) => self.profile.start(self.draws.bridge(length), Origin::Magpie),
            Setup::Daily(date) => self.profile.open_daily(date),
            Setup::Code(bridge) => {
                // The code of a day that can still be played is that day, or it would count twice.
                let day = self.recent_days().find(|day| daily_bridge(*day) == bridge);
                self.profile.start(bridge, day.map_or(Origin::Code, Origin::Daily));
            }
            Setup::Relay(players, length) => {
                let relay = Relay::shuffled(players, &mut rand::rng());
                self.profile.start(self.draws.bridge(length), Origin::Relay(relay));
            }
        }
        self.show_game()
    }

    fn show_game(&mut self) -> Effect {
        self.form.reset();
        (self.side_page, self.popup) = (None, None);
        self.tell(Status::Game);
        Effect::Began
    }

    /// A move that the rules refuse is dropped without a word: fast players overrun a fall.
    fn play(&mut self, next: Move) -> Option<Effect> {
        if !self.profile.play(next) {
            return None;
        }
        if self.unsaved.is_some() {
            self.profile.claim_no_record();
        }
        self.tell(Status::Game);
        if next == Move::Quit { None } else { Some(Effect::Moved) } // after a quit, the fall plays on
    }

    fn answer(&mut self, character: char) -> Option<Effect> {
        let question = self.game()?.question()?;
        let text = character.to_string();
        match question.parse(&text) {
            Ok(next) => return self.play(next),
            Err(_) if Question::Lane.parse(&text).is_ok() => {} // a step that overran a fall
            Err(cause) => self.tell(Status::Refused(Refusal::Letter(question, cause))),
        }
        None
    }

    fn click_tile(&mut self, column: usize, lane: Lane) -> Option<Effect> {
        let next = self.game()?.progress();
        if !self.view().takes_steps() {
            self.close_menu();
        } else if column == next {
            return self.play(Move::Step(lane));
        } else if column > next {
            self.tell(Status::TooFar { next });
        }
        None
    }

    fn close_menu(&mut self) {
        if self.popup == Some(Popup::Menu) {
            self.popup = None;
        }
    }

    fn leave_game(&mut self) {
        self.profile.leave();
        self.show_form(Mode::Classic);
    }

    const fn ask(&mut self, confirmation: Confirmation) {
        self.popup = Some(Popup::Confirm(confirmation));
    }

    fn confirm(&mut self) -> Option<Effect> {
        let Some(Popup::Confirm(confirmation)) = self.popup.take() else { return None };
        match confirmation {
            Confirmation::Abandon => self.leave_game(),
            Confirmation::Replace(setup) => return Some(self.start_game(setup)),
            Confirmation::Unsaved => {}
            Confirmation::ResetRecords => {
                self.profile.reset_records();
                self.tell(Status::RecordsReset);
            }
        }
        None
    }

    fn close(&mut self) -> Option<Effect> {
        let View { page, popup } = self.view();
        match (popup, page) {
            (Some(Popup::Confirm(Confirmation::Unsaved)), _) => return Some(Effect::Exit),
            (Some(_), _) => self.popup = None, // the fall dialog follows from the game, and stays
            (None, Page::Side(_)) => self.turn_to(None),
            (None, Page::Start(mode)) if mode != Mode::Classic => self.show_form(Mode::Classic),
            (None, _) => return Some(Effect::LeaveFullScreen),
        }
        None
    }

    fn show_form(&mut self, mode: Mode) {
        self.form.switch_to(mode);
        self.turn_to(None);
    }

    /// Turns to a side page, or back to whatever lies beneath one, and says so.
    fn turn_to(&mut self, side_page: Option<SidePage>) {
        self.side_page = side_page;
        self.popup = None;
        self.tell(match self.view().page {
            Page::Side(page) => Status::Opened(page),
            Page::Start(_) => Status::Ready,
            Page::Crossing => Status::Game,
            Page::Result => Status::BackAtResult,
        });
    }
}
