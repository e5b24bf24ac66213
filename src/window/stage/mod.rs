//! What is shown and sounded at this instant, which may lag behind the state: a step takes time to
//! land, an untried tile keeps the player in suspense, and the magpie shows one tile after another.

mod shown;

use std::collections::VecDeque;
use std::time::Duration;

use egui::Context;

use super::board::{
    BREAK_TIME, LANDING_TIME, Moment, SPLASH_TIME, SUSPENSE_END, Walk, magpie_has_tiles_to_show,
    magpie_landing_time, note_time,
};
use super::sound::Cue;
use super::state::State;
use super::state::showing::Showing;
use super::state::view::Page;
use crate::play::{Judgement, LatestMove, Praise, Round};
pub(super) use shown::{Shown, walk_of};

/// A cue goes to the speaker this many seconds early, so that a slow frame cannot make it late.
const CUE_LEAD: f32 = 0.12;
/// A cue that is more seconds late than this is dropped, as after a time with the window hidden.
const STALE_CUE: f32 = 0.5;
/// One frame advances the magpie's showing by at most this many seconds. That is a fifth of the
/// time for which a tile is lit, so a slow computer delays the showing and never skips a tile.
const LONGEST_FRAME: f32 = 0.1;

/// The delay of a cue that is to be heard at once.
pub(super) const NO_DELAY: f32 = 0.0;

/// Plays a cue with a gain, after a delay.
pub(super) type Speaker = Box<dyn FnMut(Cue, f32, Duration)>;

pub(super) struct Stage {
    animation: Animation,
    speaker: Speaker,
    /// The sounds that are still to come, each with its time in seconds into the animation.
    cues: VecDeque<(f32, Cue)>,
    /// Whether the player has turned to another window.
    player_is_away: bool,
    /// When the result came into view on egui's clock, for as long as it is in view.
    result_since: Option<f64>,
}

/// What is moving on the board. Times such as `began` are seconds on egui's clock.
#[derive(Clone, Copy)]
enum Animation {
    AtRest,
    /// A step or a retry, and the fall or the celebration that follows it.
    Move {
        began: f64,
        onto_untried: bool,
    },
    /// The magpie will show the path as soon as the player can see the bridge.
    MagpieWaiting,
    /// The magpie is this many seconds into its showing.
    MagpieShowing {
        seconds: f32,
        last_frame: f64,
    },
}

impl Animation {
    /// How a game starts or resumes.
    const fn opening(state: &State) -> Self {
        match state.showing() {
            Showing::Required | Showing::Optional => Self::MagpieWaiting,
            Showing::Off => Self::AtRest,
        }
    }
}

impl Stage {
    pub(super) fn new(speaker: Speaker, state: &State) -> Self {
        Self {
            animation: Animation::opening(state),
            speaker,
            cues: VecDeque::new(),
            player_is_away: false,
            result_since: None,
        }
    }

    /// Drops all that the previous game had still to show and to play.
    pub(super) fn reset(&mut self, state: &State) {
        self.animation = Animation::opening(state);
        self.result_since = None;
        self.cues.clear();
        self.stop_sound();
    }

    /// Starts the animation and the sound of the step or the retry that has just been made.
    pub(super) fn start_move(&mut self, ctx: &Context, state: &State) {
        self.skip_suspense(ctx, state);
        self.cues.clear();
        let Some(judgement) = state.judgement() else { return };
        let before_step = state.profile().round.as_ref().and_then(Round::before_step);
        let onto_untried = before_step.is_some_and(|round| round.judge().next_is_untried);

        self.animation = match state.showing() {
            Showing::Required | Showing::Optional => Animation::MagpieWaiting,
            Showing::Off => Animation::Move { began: ctx.input(|input| input.time), onto_untried },
        };
        match cue_of_step(&judgement) {
            None => self.play(state, Cue::NewAttempt, NO_DELAY),
            Some(cue) if state.reduced_motion() => self.play(state, cue, NO_DELAY),
            Some(cue) if onto_untried => {
                self.cues.extend([(LANDING_TIME, Cue::Creak), (SUSPENSE_END, cue)]);
            }
            Some(cue) => self.play(state, cue, LANDING_TIME),
        }
    }

    /// Call this for every input event, in order: a window that was minimised draws no frames, so
    /// it may lose the focus and get it back within one.
    pub(super) fn note_input(&mut self, ctx: &Context, event: &egui::Event, state: &State) {
        match event {
            egui::Event::WindowFocused(true) => self.player_is_away = false,
            egui::Event::WindowFocused(false) => {
                self.player_is_away = true;
                self.restart_showing();
            }
            egui::Event::Key { pressed: true, repeat: false, .. }
            | egui::Event::PointerButton { pressed: true, .. }
            | egui::Event::AccessKitActionRequest(_) => {
                // Some desktops never say that the window has the focus, but a press proves it:
                // https://github.com/rust-windowing/winit/issues/4586
                self.player_is_away = false;
                self.skip_suspense(ctx, state);
            }
            _ => {}
        }
    }

    /// Plays the sounds that are due, and returns what is to be painted. It asks for another frame
    /// for as long as anything moves.
    pub(super) fn advance(&mut self, ctx: &Context, state: &State) -> Shown {
        let now = ctx.input(|input| input.time);
        let judgement = state.judgement();
        let onto_untried = matches!(self.animation, Animation::Move { onto_untried: true, .. });
        let mut walk = shown::walk(state, judgement.as_ref(), onto_untried);

        // A window can open behind another, and then no event says that it lacks the focus.
        if ctx.cumulative_frame_nr() == 0 {
            self.player_is_away = !ctx.input(|input| input.focused);
        }
        self.advance_magpie(now, state, &walk);
        let moment = match self.animation {
            Animation::AtRest => Moment::AT_REST,
            Animation::MagpieWaiting => Moment::BEFORE_SHOWING,
            Animation::MagpieShowing { seconds, .. } => self.run(ctx, state, &walk, seconds),
            Animation::Move { began, .. } => {
                self.run(ctx, state, &walk, seconds_between(began, now))
            }
        };
        if matches!(self.animation, Animation::AtRest) {
            walk.magpie_path.clear(); // the showing is over
        }

        let shows_result = state.view().page == Page::Result && moment.result_card(&walk) > 0.0;
        self.result_since = shows_result.then(|| self.result_since.unwrap_or(now));
        let result_age = self.result_since.map_or(0.0, |since| now - since);
        Shown::at(moment, walk, state, judgement, result_age)
    }

    /// Whether the magpie has yet to land on the last tile of the path.
    pub(super) fn has_tiles_to_show(&self, state: &State) -> bool {
        match self.animation {
            Animation::MagpieWaiting => true,
            Animation::MagpieShowing { seconds, .. } => {
                magpie_has_tiles_to_show(&state.path_to_show(), seconds)
            }
            Animation::AtRest | Animation::Move { .. } => false,
        }
    }

    pub(super) fn play(&mut self, state: &State, cue: Cue, delay: f32) {
        let gain = state.settings().gain();
        if gain > 0.0 {
            (self.speaker)(cue, gain, Duration::from_secs_f32(delay.max(0.0)));
        }
    }

    pub(super) fn stop_sound(&mut self) {
        (self.speaker)(Cue::Stop, 0.0, Duration::ZERO);
    }

    /// Takes the animation to this many seconds in, and ends it if nothing moves any more.
    fn run(&mut self, ctx: &Context, state: &State, walk: &Walk, seconds: f32) -> Moment {
        while let Some((due, cue)) = self.cues.pop_front_if(|(due, _)| *due <= seconds + CUE_LEAD) {
            if seconds - due < STALE_CUE {
                self.play(state, cue, due - seconds);
            }
        }
        if let Some(moment) = Moment::at(seconds, walk, state.reduced_motion()) {
            ctx.request_repaint();
            moment
        } else {
            self.animation = Animation::AtRest;
            Moment::AT_REST
        }
    }

    /// Lets a trembling tile hold or break at once, for a player who has pressed something else.
    fn skip_suspense(&mut self, ctx: &Context, state: &State) {
        /// So that rounding cannot leave one more frame of the suspense.
        const MARGIN: f32 = 0.001;

        let Animation::Move { began, onto_untried: true } = &mut self.animation else { return };
        let now = ctx.input(|input| input.time);
        if seconds_between(*began, now) >= SUSPENSE_END {
            return;
        }
        *began = now - f64::from(SUSPENSE_END + MARGIN);
        let sound_of_step = self.cues.pop_back();
        self.cues.clear();
        if let Some((_, cue)) = sound_of_step {
            self.play(state, cue, NO_DELAY);
        }
    }

    /// Starts the magpie's showing, or moves it on, but only while the player can see it.
    fn advance_magpie(&mut self, now: f64, state: &State, walk: &Walk) {
        if self.player_is_away || !state.view().takes_steps() {
            self.restart_showing();
            return;
        }
        match &mut self.animation {
            Animation::MagpieWaiting => {
                self.animation = Animation::MagpieShowing { seconds: 0.0, last_frame: now };
                for (place, tile) in walk.magpie_path.iter().enumerate() {
                    self.cues.push_back((magpie_landing_time(place), Cue::Step(tile.lane)));
                }
            }
            Animation::MagpieShowing { seconds, last_frame } => {
                *seconds += seconds_between(*last_frame, now).min(LONGEST_FRAME);
                *last_frame = now;
            }
            Animation::AtRest | Animation::Move { .. } => {}
        }
    }

    /// Sends the magpie back to the start of its showing, unless it has finished.
    pub(super) fn restart_showing(&mut self) {
        if matches!(self.animation, Animation::MagpieShowing { .. }) {
            self.animation = Animation::MagpieWaiting;
            self.cues.clear();
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "an animation lasts a few seconds")]
fn seconds_between(earlier: f64, later: f64) -> f32 {
    (later - earlier) as f32
}

/// The sound of the latest move, if that was a step. It starts as the walker lands, and its parts
/// keep time with the board from there.
fn cue_of_step(judgement: &Judgement) -> Option<Cue> {
    let lane = judgement.game.footprints().last()?.lane;
    match judgement.latest_move {
        LatestMove::Began | LatestMove::Retried | LatestMove::Quit => None,
        LatestMove::Stepped => Some(Cue::Step(lane)),
        LatestMove::Fell(_) => {
            Some(Cue::Fall { crash: BREAK_TIME - LANDING_TIME, splash: SPLASH_TIME - LANDING_TIME })
        }
        LatestMove::Crossed(_) => Some(cue_of_crossing(judgement)),
    }
}

/// The path as a tune, and then a chord that has more notes for higher praise.
fn cue_of_crossing(judgement: &Judgement) -> Cue {
    let path = judgement.game.bridge();
    let first_note = note_time(0.0, path.length().get());
    let second_note = note_time(1.0, path.length().get());
    let chord = match judgement.starred_praise() {
        None | Some(Praise::Lucky) => 4,
        Some(Praise::Perfect) => 6,
        Some(Praise::PerfectTwenty) => 7,
    };
    Cue::Win { path, tune: first_note - LANDING_TIME, beat: second_note - first_note, chord }
}
