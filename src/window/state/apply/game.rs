//! Starting, playing and leaving a game.

use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::play::{Leaving, Mode, Offer, Round, StartTab};
use crate::rules::{Bridge, Game, Lane, Length, Move, Phase, Question, SharedBridge, daily_bridge};
use crate::text::Refusal;
use crate::window::state::action::{Effect, GameAction};
use crate::window::state::form::Form;
use crate::window::state::showing::Showing;
use crate::window::state::status::Status;
use crate::window::state::view::{Confirmation, Popup, SidePage};
use crate::window::state::{State, share};

/// With no date beside it, the code of one of this many latest days is that day's game.
const DAYS_WITH_CODES: usize = 14;

impl State {
    pub(super) fn apply_to_game(&mut self, action: GameAction) -> Option<Effect> {
        match action {
            GameAction::Play(next) => self.play_or_ask(next),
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
    pub(in crate::window::state) fn open_code_from_flag(&mut self, shared: SharedBridge) {
        let date = self.date_in_message(shared);
        let is_that_game = |round: &Round| {
            round.is_game_of_code(shared.bridge) && (date.is_none() || round.mode.date() == date)
        };
        if self.profile.round.as_ref().is_some_and(is_that_game) {
            return;
        }
        if self.profile.leaving() == Leaving::Abandoned {
            self.popup = Some(Popup::Confirm(Confirmation::OpenCode(shared)));
        } else {
            self.open_code(shared);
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

    pub(super) fn open_code(&mut self, shared: SharedBridge) -> Effect {
        self.profile.leave(self.today);
        match self.date_in_message(shared).or_else(|| self.date_of_code(shared.bridge)) {
            Some(date) => self.profile.open_day(date),
            None => self.profile.open_code(shared.bridge),
        }
        self.show_game()
    }

    /// The day that a friend's result names, however old it is. It may be tomorrow, which a friend in
    /// a later time zone can already have played.
    fn date_in_message(&self, shared: SharedBridge) -> Option<Date> {
        shared.date.filter(|date| *date <= self.today.saturating_add(1.day()))
    }

    /// The day whose game a bare code stands for: one of the last two weeks, tomorrow, or an
    /// unfinished one.
    fn date_of_code(&self, bridge: Bridge) -> Option<Date> {
        let unfinished = self.profile.unfinished_days.keys().copied();
        let recent = self.today.series((-1).day()).take(DAYS_WITH_CODES);
        let mut dates = recent.chain(self.today.tomorrow()).chain(unfinished);
        dates.find(|date| daily_bridge(*date) == bridge)
    }

    /// Leaves the current game, if there is one, and shows its tab.
    pub(super) fn leave_game(&mut self) -> Effect {
        let tab = self.tab_of_game();
        let is_kept = self.can_keep_for_later();
        self.profile.leave(self.today);
        self.showing = Showing::Off;
        self.show_tab(tab);
        if is_kept {
            self.set_status(Status::KeptForLater);
        }
        Effect::GameLeft
    }

    /// Brings the game that has just been opened to the front.
    fn show_game(&mut self) -> Effect {
        self.showing = self.showing_on_opening();
        self.form = Form::on(self.tab_of_game());
        self.side_page = None;
        self.popup = None;
        let is_unfinished_day = self.can_keep_for_later();
        self.set_status(if is_unfinished_day { Status::Resumed } else { Status::Game });
        Effect::GameOpened
    }

    /// The tab of the current game, or with no game the one that is open.
    fn tab_of_game(&self) -> StartTab {
        self.profile.round.as_ref().map_or(self.form.tab, |round| round.mode.tab())
    }

    /// Notes, for later runs, what has been played last. Opening a game or a result is not playing.
    fn remember_play(&mut self) {
        self.profile.settings.tab = self.tab_of_game();
        if self.profile.game().is_some_and(Game::is_over) {
            self.profile.settings.has_finished_game = true;
        }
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
            Offer::Calendar(date) => {
                self.selected_day = date;
                self.show_side_page(Some(SidePage::Calendar));
                None
            }
            Offer::CopyResult => {
                let text = share::copied_text(self, &self.judgement()?);
                self.set_status(Status::Copied);
                Some(Effect::Copy(text))
            }
        }
    }

    /// Makes a move, but asks first if it would give up a day, which cannot be undone.
    fn play_or_ask(&mut self, next: Move) -> Option<Effect> {
        let has_fallen = self.profile.game()?.phase() == Phase::Fallen;
        if next == Move::Quit
            && has_fallen
            && let Leaving::KeptForLater(date) = self.profile.leaving()
        {
            self.popup = Some(Popup::Confirm(Confirmation::GiveUp(date)));
            return None;
        }
        self.play(next)
    }

    /// A move that the rules refuse is dropped without a word: fast players overrun a fall.
    pub(super) fn play(&mut self, next: Move) -> Option<Effect> {
        if self.showing == Showing::Required {
            return Some(self.refuse_early_step());
        }
        if !self.profile.play(next, self.today()) {
            return None;
        }
        self.showing = if next == Move::Retry { self.showing_after_retry() } else { Showing::Off };
        self.remember_play();
        if self.profile.game().is_some_and(Game::is_over) {
            self.count_days();
        }
        self.set_status(Status::Game);
        // A quit has no animation of its own, and lets that of the fall play on.
        if next == Move::Quit { None } else { Some(Effect::MoveMade) }
    }

    fn refuse_early_step(&mut self) -> Effect {
        self.set_status(Status::StepTooSoon);
        Effect::StepTooSoon
    }

    /// Reads a typed character as the answer to the game's present question.
    fn answer(&mut self, character: char) -> Option<Effect> {
        let question = self.profile.game()?.question()?;
        let text = character.to_string();
        match question.parse(&text) {
            Ok(next) => return self.play_or_ask(next),
            // A fast player may type another step before noticing the fall.
            Err(_) if Question::Lane.parse(&text).is_ok() => {}
            // The usual error would ask for a step, which would be refused too.
            Err(_) if self.showing == Showing::Required => return Some(self.refuse_early_step()),
            Err(cause) => self.set_status(Status::Refused(Refusal::Letter(question, cause))),
        }
        None
    }

    fn click_tile(&mut self, column: usize, lane: Lane) -> Option<Effect> {
        let next = self.profile.game()?.progress();
        if !self.view().takes_steps() {
            self.close_menu();
        } else if self.showing == Showing::Required {
            return Some(self.refuse_early_step());
        } else if column == next {
            return self.play(Move::Step(lane));
        } else if column > next {
            self.set_status(Status::TooFar { next });
        }
        None
    }
}
