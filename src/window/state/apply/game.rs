//! Starting, playing and leaving a game.

use jiff::civil::Date;

use crate::play::{Kind, Offer};
use crate::rules::{Bridge, Lane, Length, Move, Question, daily_bridge};
use crate::text::Refusal;
use crate::window::state::action::{Effect, GameAction};
use crate::window::state::form::Tab;
use crate::window::state::status::Status;
use crate::window::state::view::{Confirmation, Popup};
use crate::window::state::{State, summary};

impl State {
    pub(super) fn apply_to_game(&mut self, action: GameAction) -> Option<Effect> {
        match action {
            GameAction::Play(next) => self.play(next),
            GameAction::Type(character) => self.answer(character),
            GameAction::Tile(column, lane) => self.click_tile(column, lane),
            GameAction::Take(offer) => self.take(offer),
        }
    }

    /// Plays the bridge from `--code`, asking first if that would lose a game. A game on the same
    /// bridge simply goes on.
    pub(in crate::window::state) fn propose(&mut self, bridge: Bridge) {
        match self.profile.game() {
            Some(game) if game.bridge() == bridge => {}
            Some(_) => self.popup = Some(Popup::Confirm(Confirmation::Replace(bridge))),
            None => _ = self.open_code(bridge),
        }
    }

    pub(super) fn start_random(&mut self, length: Length, kind: Kind) -> Effect {
        self.profile.start(self.draws.bridge(length), kind);
        self.show_game()
    }

    pub(super) fn open_day(&mut self, date: Date) -> Effect {
        self.profile.open_day(date);
        self.show_game()
    }

    /// The code of a day that can be played is that day's game, or it would count twice.
    pub(super) fn open_code(&mut self, bridge: Bridge) -> Effect {
        match self.recent_days().find(|day| daily_bridge(*day) == bridge) {
            Some(day) => self.profile.open_day(day),
            None => self.profile.open_code(bridge),
        }
        self.show_game()
    }

    pub(super) fn leave_game(&mut self) -> Option<Effect> {
        self.profile.leave();
        self.show_tab(Tab::Classic);
        None
    }

    fn show_game(&mut self) -> Effect {
        self.form.reset();
        (self.side_page, self.popup) = (None, None);
        self.tell(Status::Game);
        Effect::Began
    }

    fn take(&mut self, offer: Offer) -> Option<Effect> {
        let round = self.profile.round.as_ref();
        match offer {
            Offer::Longer(length) | Offer::Again(length) => {
                Some(self.start_random(length, round?.kind.again()))
            }
            Offer::Practise => {
                self.profile.start(round?.game.bridge(), round?.kind.practised());
                Some(self.show_game())
            }
            Offer::NewGame if self.profile.has_progress() => {
                self.popup = Some(Popup::Confirm(Confirmation::Abandon));
                None
            }
            Offer::NewGame => self.leave_game(),
            Offer::CopyResult => {
                let text = summary::shared_text(self.words(), &round?.judge());
                self.tell(Status::Copied);
                Some(Effect::Copy(text))
            }
        }
    }

    /// A move that the rules refuse is dropped without a word: fast players overrun a fall.
    fn play(&mut self, next: Move) -> Option<Effect> {
        if !self.profile.play(next) {
            return None;
        }
        self.tell(Status::Game);
        (next != Move::Quit).then_some(Effect::Moved) // after a quit, the fall plays on
    }

    fn answer(&mut self, character: char) -> Option<Effect> {
        let question = self.profile.game()?.question()?;
        let text = character.to_string();
        match question.parse(&text) {
            Ok(next) => return self.play(next),
            Err(_) if Question::Lane.parse(&text).is_ok() => {} // a step that overran a fall
            Err(cause) => self.tell(Status::Refused(Refusal::Letter(question, cause))),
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
            self.tell(Status::TooFar { next });
        }
        None
    }
}
