//! What is shown and sounded at this instant, which may lag behind the state: a step takes time to
//! land, new glass holds the player in suspense, and the magpie shows one tile after another.

mod shown;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use egui::Context;

use super::board::{BREAK, LANDING, Moment, SPLASHDOWN, SUSPENSE, Walk, magpie_landing, tune_time};
use super::sound::Cue;
use super::state::State;
use super::state::view::Page;
use crate::play::{Event, Judgement, Praise, Round};
pub(super) use shown::Shown;

/// A cue goes to the speaker this many seconds early, so that a slow frame cannot make it late.
const LEAD: f32 = 0.12;

/// After this many seconds with no frame, the window must have been minimised or hidden. Wayland
/// gives no other sign of that: <https://github.com/emilk/egui/issues/5136>
const UNSEEN: f32 = 0.4;

/// Plays a cue with a gain, after a delay.
pub(super) type Speaker = Box<dyn FnMut(Cue, f32, Duration)>;

pub(super) struct Stage {
    speaker: Speaker,
    /// When the animation began, on egui's clock. `None` while everything is at rest.
    began: Option<f64>,
    /// The sounds that are still to come, each with its seconds after that.
    cues: VecDeque<(f32, Cue)>,
    /// Whether the latest step was onto new glass.
    gambled: bool,
    /// When the suspense of a step onto new glass ends, on that clock.
    suspense_ends: f64,
    /// Whether the magpie is to start as soon as the bridge is in view.
    magpie_due: bool,
    /// When the result came into view, for as long as it is.
    result_since: Option<f64>,
}

impl Stage {
    pub(super) fn new(speaker: Speaker) -> Self {
        Self {
            speaker,
            began: None,
            cues: VecDeque::new(),
            gambled: false,
            suspense_ends: 0.0,
            magpie_due: true,
            result_since: None,
        }
    }

    /// Ends all that the last game had still to show and to play.
    pub(super) fn clear(&mut self) {
        (self.began, self.result_since, self.suspense_ends) = (None, None, 0.0);
        (self.gambled, self.magpie_due) = (false, true);
        self.cues.clear();
        self.stop_sound();
    }

    pub(super) fn stop_sound(&mut self) {
        (self.speaker)(Cue::Stop, 0.0, Duration::ZERO);
    }

    /// Starts the animation and the sound of the step or the retry that has just been made.
    pub(super) fn perform(&mut self, ctx: &Context, state: &State) {
        self.end_suspense(ctx, state);
        let now = ctx.input(|input| input.time);
        (self.began, self.magpie_due) = (Some(now), true);
        self.cues.clear();
        let before = state.profile().round.as_ref().and_then(Round::before_step);
        self.gambled = before.is_some_and(|before| before.judge().faces_new_glass);
        match state.judgement().and_then(|judged| cue_of_step(&judged)) {
            None => self.play(state, Cue::NewAttempt, 0.0),
            Some(cue) if state.reduced_motion() => self.play(state, cue, 0.0),
            Some(cue) if self.gambled => {
                self.cues.extend([(LANDING, Cue::Creak), (LANDING + SUSPENSE, cue)]);
                self.suspense_ends = now + f64::from(LANDING + SUSPENSE);
            }
            Some(cue) => self.play(state, cue, LANDING),
        }
    }

    /// Skips to the verdict, for a player who has pressed something else.
    pub(super) fn end_suspense(&mut self, ctx: &Context, state: &State) {
        let left = mem::take(&mut self.suspense_ends) - ctx.input(|input| input.time);
        if left > 0.0 {
            // A millisecond more, so that rounding cannot leave a frame of the suspense.
            self.began = self.began.map(|began| began - left - 0.001);
            if let Some((_, verdict)) = mem::take(&mut self.cues).pop_back() {
                self.play(state, verdict, 0.0);
            }
        }
    }

    /// Plays what is due, and returns what is to be painted. It asks for another frame for as long
    /// as anything moves.
    pub(super) fn advance(&mut self, ctx: &Context, state: &State) -> Shown {
        let (now, latest) = (ctx.input(|input| input.time), state.judgement());
        let mut walk = shown::walk(state, latest.as_ref(), self.gambled);
        if !walk.magpie_path.is_empty() {
            self.direct_magpie(ctx, state, &walk);
        }
        #[expect(clippy::cast_possible_truncation, reason = "it is a few seconds at most")]
        let seconds = self.began.map_or(f32::MAX, |began| (now - began) as f32);
        while let Some((due, cue)) = self.cues.pop_front_if(|(due, _)| *due <= seconds + LEAD) {
            // A window that was hidden drew no frames, and does not catch up on its notes.
            if seconds - due < 0.5 {
                self.play(state, cue, due - seconds);
            }
        }
        let moment = Moment::at(seconds, &walk, state.reduced_motion());
        match moment {
            Some(_) => ctx.request_repaint(),
            None => self.began = None,
        }
        if self.began.is_none() && !self.magpie_due {
            walk.magpie_path.clear(); // the showing is over
        }

        let moment = moment.unwrap_or(Moment::AT_REST);
        let shows_result = state.view().page == Page::Result && moment.result_card(&walk) > 0.0;
        self.result_since = shows_result.then(|| self.result_since.unwrap_or(now));
        Shown::at(moment, walk, state, latest, self.result_since.map_or(0.0, |since| now - since))
    }

    /// A showing that was covered, minimised or hidden starts again once it can be seen.
    fn direct_magpie(&mut self, ctx: &Context, state: &State, walk: &Walk) {
        let (now, gap) = ctx.input(|input| (input.time, input.unstable_dt));
        let covered = !state.view().takes_steps();
        if covered || gap > UNSEEN {
            self.magpie_due |= self.began.take().is_some();
        }
        if self.magpie_due && !covered {
            (self.began, self.magpie_due) = (Some(now), false);
            let notes = walk
                .magpie_path
                .iter()
                .map(|step| (magpie_landing(step.column), Cue::Step(step.lane)));
            self.cues = notes.collect();
        }
    }

    pub(super) fn play(&mut self, state: &State, cue: Cue, delay: f32) {
        let gain = state.settings().gain();
        if gain > 0.0 {
            (self.speaker)(cue, gain, Duration::from_secs_f32(delay.max(0.0)));
        }
    }
}

/// The sound of the latest move, if that was a step. It starts as the walker lands, and keeps time
/// with the board from there.
fn cue_of_step(judged: &Judgement) -> Option<Cue> {
    let (path, lane) = (judged.game.bridge(), judged.game.footprints().last()?.lane);
    let [first, second] = [0.0, 1.0].map(|column| tune_time(column, path.length().get()));
    Some(match judged.event {
        Event::Began | Event::Retried | Event::Quit => return None,
        Event::Stepped => Cue::Step(lane),
        Event::Fell(_) => Cue::Fall { crash: BREAK - LANDING, splash: SPLASHDOWN - LANDING },
        Event::Crossed(_) => {
            let chord = match judged.praise {
                None | Some(Praise::Lucky) => 4,
                Some(Praise::Perfect) => 6,
                Some(Praise::PerfectTwenty) => 7,
            };
            Cue::Win { path, tune: first - LANDING, beat: second - first, chord }
        }
    })
}
