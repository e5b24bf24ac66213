//! The one function that changes the state.

use super::State;
use crate::profile::{Fault, Origin};
use crate::rules::{Bridge, Game, Lane, Move, Question, Relay, daily_bridge};
use crate::text::Refusal;
use crate::window::action::{Action, Effect, Field};
use crate::window::form::{Mode, Order};
use crate::window::status::Status;
use crate::window::summary;
use crate::window::view::{Popup, Request, View};

impl State {
    pub(in crate::window) fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Edit(_, text) if text.chars().count() > Field::LIMIT => {
                self.tell(Status::LongText);
            }
            Action::Edit(field, text) => self.edit(field, text),
            Action::Start => return self.submit(),
            Action::ToggleMode(mode) if mode == self.form.mode => self.show_form(Mode::Classic),
            Action::ToggleMode(mode) => self.show_form(mode),
            Action::Daily => {
                let today = (self.system.today)();
                self.begin(daily_bridge(today), Origin::Daily(today));
            }

            Action::Play(next) => self.play(next),
            Action::Type(character) => self.answer(character),
            Action::Tile(column, lane) => self.click_tile(column, lane),
            Action::NewGame if self.profile.has_progress() => self.ask(Request::Abandon),
            Action::NewGame => self.leave_game(),
            Action::Longer => self.fulfil(self.one_longer()?),
            Action::CopyResult => {
                let text = summary::shared_text(self.language().words(), self.profile.round()?);
                self.tell(Status::Copied);
                return Some(Effect::Copy(text));
            }

            Action::Confirm => self.confirm(),
            Action::Close => self.close(),
            Action::ToggleRecords => self.show_records(!self.records_open),
            Action::CloseRecords => self.show_records(false),
            Action::ResetRecords => self.ask(Request::ResetRecords),
            Action::ToggleMenu => self.popup = self.popup.xor(Some(Popup::Menu)),

            Action::SwitchLanguage => {
                self.profile.settings.language = Some(self.language().other());
                self.asked_language = None;
            }
            Action::SetTheme(theme) => self.profile.settings.theme = theme,
            Action::ToggleReducedMotion => self.profile.settings.reduced_motion ^= true,
            Action::ToggleLetterKeys => self.profile.settings.letter_keys ^= true,
            Action::SetZoom(zoom, outcome) => {
                self.profile.settings.zoom = zoom;
                self.tell(Status::Zoomed(outcome));
            }
            Action::RepeatStatus => self.status_count += 1,
            Action::Saving(fault) => {
                self.unsaved = fault.clone().filter(Fault::stops_saving);
                self.tell(fault.map_or(Status::SavingAgain, Status::Fault));
            }
        }
        None
    }

    /// Starts the bridge from `--code`, asking first if that would replace a game. The game that
    /// the same code began earlier simply goes on.
    pub(super) fn offer(&mut self, bridge: Bridge) {
        match self.profile.round() {
            Some(round) if round.origin == Origin::Code && round.game.bridge() == bridge => {}
            Some(_) => self.ask(Request::Replace(bridge)),
            None => self.fulfil(Order::Code(bridge)),
        }
    }

    fn tell(&mut self, status: Status) {
        self.status = status;
        self.status_count += 1;
    }

    /// A complaint about the form lasts until the form would be accepted.
    fn edit(&mut self, field: Field, text: String) {
        self.form.edit(field, text);
        let mended = match self.status {
            Status::LongText => true,
            Status::Refused(_) => self.order().is_ok(),
            _ => false,
        };
        if mended {
            self.tell(Status::Ready(self.form.mode));
        }
    }

    fn submit(&mut self) -> Option<Effect> {
        self.popup = None;
        match self.order() {
            Ok(order) => {
                self.fulfil(order);
                None
            }
            Err((field, refusal)) => {
                self.tell(Status::Refused(refusal));
                Some(Effect::Select(field))
            }
        }
    }

    /// The same kind of game on a random bridge with one more column.
    fn one_longer(&self) -> Option<Order> {
        let round = self.profile.round()?;
        let length = round.game.bridge().length().longer()?;
        Some(
            round
                .relay()
                .map_or(Order::Solo(length), |relay| Order::Relay(relay.players(), length)),
        )
    }

    fn fulfil(&mut self, order: Order) {
        match order {
            Order::Solo(length) => self.begin(self.source.bridge(length), Origin::Random),
            Order::Code(bridge) => self.begin(bridge, Origin::Code),
            Order::Relay(players, length) => {
                let relay = Relay::shuffled(players, &mut rand::rng());
                self.begin(self.source.bridge(length), Origin::Relay(relay));
            }
        }
    }

    fn begin(&mut self, bridge: Bridge, origin: Origin) {
        self.profile.start(bridge, origin);
        self.form.reset();
        self.popup = None;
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

    fn leave_game(&mut self) {
        self.profile.leave();
        self.show_form(Mode::Classic);
    }

    const fn ask(&mut self, request: Request) {
        self.popup = Some(Popup::Confirm(request));
    }

    fn confirm(&mut self) {
        let Some(Popup::Confirm(request)) = self.popup.take() else { return };
        match request {
            Request::Abandon => self.leave_game(),
            Request::Replace(bridge) => self.fulfil(Order::Code(bridge)),
            Request::ResetRecords => {
                self.profile.reset_records();
                self.tell(Status::RecordsReset);
            }
        }
    }

    fn close(&mut self) {
        match self.view() {
            View::Popup(_) => self.popup = None,
            View::Records => self.show_records(false),
            View::Start(Mode::Code | Mode::Relay) => self.show_form(Mode::Classic),
            View::Start(Mode::Classic) | View::Crossing | View::Fallen | View::Result => {}
        }
    }

    fn show_form(&mut self, mode: Mode) {
        self.form.mode = mode;
        self.show_records(false);
    }

    /// Turns to the records, or to whatever lies beneath them, and says so.
    fn show_records(&mut self, open: bool) {
        self.records_open = open;
        self.popup = None;
        self.tell(match self.page() {
            View::Records => Status::Records,
            View::Start(mode) => Status::Ready(mode),
            _ => Status::Game,
        });
    }
}
