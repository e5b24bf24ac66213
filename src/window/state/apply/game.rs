//! Starting, playing and leaving a game.

use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::play::{Leaving, Mode, Offer, PlayStyle};
use crate::rules::{Bridge, Game, Lane, Length, Move, Question, daily_bridge};
use crate::text::Refusal;
use crate::window::state::action::{Effect, GameAction};
use crate::window::state::form::{Field, Form};
use crate::window::state::status::Status;
use crate::window::state::view::{Confirmation, Popup};
use crate::window::state::{State, share};

/// The code of one of this many latest days is that day's game.
const DAYS_WITH_CODES: usize = 14;

impl State {
    pub(super) fn apply_to_game(&mut self, action: GameAction) -> Option<Effect> {
        match action {
            GameAction::Play(next) => self.play(next),
            GameAction::Type(character) => self.answer(character),
            GameAction::ClickTile(column, lane) => self.click_tile(column, lane),
            GameAction::Accept(offer) => self.accept_offer(offer),
            GameAction::OpenDay(date) if self.profile.leaving() == Leaving::Abandoned => {
                self.selected_day = date;
                self.popup = Some(Popup::Confirm(Confirmation::OpenDay(date)));
                None
            }
            GameAction::OpenDay(date) => Some(self.open_day(date)),
        }
    }

    /// Plays the bridge from `--code`, asking first if that would lose a game. A game that the
    /// code could have started simply goes on.
    pub(in crate::window::state) fn open_code_from_flag(&mut self, bridge: Bridge) {
        if self.profile.round.as_ref().is_some_and(|round| round.is_game_of_code(bridge)) {
            return;
        }
        if self.profile.leaving() == Leaving::Abandoned {
            self.popup = Some(Popup::Confirm(Confirmation::OpenCode(bridge)));
        } else {
            self.open_code(bridge);
        }
    }

    pub(super) fn start_random(&mut self, length: Length, mode: Mode) -> Effect {
        self.profile.start(self.draws.bridge(length), mode);
        self.show_game()
    }

    pub(super) fn open_day(&mut self, date: Date) -> Effect {
        self.profile.leave(self.today);
        self.profile.open_day(date);
        self.show_game()
    }

    pub(super) fn open_code(&mut self, bridge: Bridge) -> Effect {
        self.profile.leave(self.today);
        match self.date_of_code(bridge) {
            Some(date) => self.profile.open_day(date),
            None => self.profile.open_code(bridge),
        }
        self.show_game()
    }

    /// The day whose game a code stands for: one of the last two weeks, an unfinished one, or
    /// tomorrow, which a friend in a later time zone may already have played.
    fn date_of_code(&self, bridge: Bridge) -> Option<Date> {
        let unfinished = self.profile.unfinished_days.keys().copied();
        let recent = self.today.series((-1).day()).take(DAYS_WITH_CODES);
        let mut dates = recent.chain(self.today.tomorrow()).chain(unfinished);
        dates.find(|date| daily_bridge(*date) == bridge)
    }

    /// Leaves the current game, if there is one, and shows its tab.
    pub(super) fn leave_game(&mut self) -> Effect {
        let tab = self.profile.round.as_ref().map_or(self.form.tab, |round| round.mode.tab());
        // The same group is likely to play again.
        if let Some(PlayStyle::Relay(turns)) = self.judgement().map(|judgement| judgement.style) {
            self.form.edit(Field::Players, turns.relay.players().get().to_string());
        }
        let is_kept = self.can_keep_for_later();
        self.profile.leave(self.today);
        self.show_tab(tab);
        if is_kept {
            self.set_status(Status::KeptForLater);
        }
        Effect::GameLeft
    }

    /// Brings the game that has just been opened to the front.
    fn show_game(&mut self) -> Effect {
        self.form = Form::default();
        self.side_page = None;
        self.popup = None;
        let is_unfinished_day = self.can_keep_for_later();
        self.set_status(if is_unfinished_day { Status::Resumed } else { Status::Game });
        Effect::GameOpened
    }

    fn accept_offer(&mut self, offer: Offer) -> Option<Effect> {
        match offer {
            Offer::Longer(length) | Offer::Shorter(length) | Offer::Again(length) => {
                let mode = self.profile.round.as_ref()?.mode.for_new_bridge();
                Some(self.start_random(length, mode))
            }
            Offer::Practise => {
                let round = self.profile.round.as_ref()?;
                self.profile.start(round.game.bridge(), round.mode.for_practice());
                Some(self.show_game())
            }
            Offer::NewGame if self.profile.leaving() == Leaving::Abandoned => {
                self.popup = Some(Popup::Confirm(Confirmation::Abandon));
                None
            }
            Offer::NewGame => Some(self.leave_game()),
            Offer::CopyResult => {
                let text = share::copied_text(self, &self.judgement()?);
                self.set_status(Status::Copied);
                Some(Effect::Copy(text))
            }
        }
    }

    /// A move that the rules refuse is dropped without a word: fast players overrun a fall.
    fn play(&mut self, next: Move) -> Option<Effect> {
        if !self.profile.play(next, self.today()) {
            return None;
        }
        if self.profile.game().is_some_and(Game::is_over) {
            self.count_days();
        }
        self.set_status(Status::Game);
        // A quit has no animation of its own, and lets that of the fall play on.
        if next == Move::Quit { None } else { Some(Effect::MoveMade) }
    }

    /// Reads a typed character as the answer to the game's present question.
    fn answer(&mut self, character: char) -> Option<Effect> {
        let question = self.profile.game()?.question()?;
        let text = character.to_string();
        match question.parse(&text) {
            Ok(next) => return self.play(next),
            // A fast player may type another step before noticing the fall.
            Err(_) if Question::Lane.parse(&text).is_ok() => {}
            Err(cause) => self.set_status(Status::Refused(Refusal::Letter(question, cause))),
        }
        None
    }

    fn click_tile(&mut self, column: usize, lane: Lane) -> Option<Effect> {
        let next = self.profile.game()?.progress();
        if !self.view().takes_steps() {
            self.close_menu();
        } else if column == next {
            return self.play(Move::Step(lane));
        } else if column > next {
            self.set_status(Status::TooFar { next });
        }
        None
    }
}
