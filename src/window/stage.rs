//! The timing of the animation and the sound that follow a move, and of the magpie's showing.

use std::collections::VecDeque;
use std::time::Duration;

use egui::Context;

use super::board::{LANDING, Moment, Walk, magpie_landing};
use super::sound::Cue;
use super::state::State;
use crate::profile::Round;

/// A cue goes to the speaker this many seconds early, so that a slow frame cannot make it late.
const LEAD: f32 = 0.12;

/// Plays a cue after a delay.
pub(super) type Speaker = Box<dyn FnMut(Cue, Duration)>;

pub(super) struct Stage {
    speaker: Speaker,
    /// When the animation began, on egui's clock. `None` while everything is at rest.
    began: Option<f64>,
    /// The sounds that are still to come, each with its seconds after that.
    cues: VecDeque<(f32, Cue)>,
    /// Whether the magpie is to start as soon as the bridge is in view.
    magpie_due: bool,
}

impl Stage {
    pub(super) fn new(speaker: Speaker) -> Self {
        Self { speaker, began: None, cues: VecDeque::new(), magpie_due: true }
    }

    pub(super) fn begin_game(&mut self, state: &State) {
        (self.began, self.magpie_due) = (None, true);
        self.cues.clear();
        self.play(state, Cue::Silence, 0.0);
    }

    /// Starts the animation and the sound of the step or the retry that has just been made.
    pub(super) fn perform(&mut self, ctx: &Context, state: &State) {
        (self.began, self.magpie_due) = (Some(ctx.input(|input| input.time)), true);
        self.cues.clear();
        if let Some(cue) = state.profile().round().and_then(Cue::of) {
            self.play(state, cue, if state.reduced_motion() { 0.0 } else { LANDING });
        }
    }

    /// The present moment of `walk`. Asks for another frame for as long as anything moves.
    pub(super) fn moment(&mut self, ctx: &Context, state: &State, walk: &Walk) -> Moment {
        let now = ctx.input(|input| input.time);
        if state.profile().round().is_some_and(Round::awaits_magpie) {
            self.direct_magpie(now, state, walk);
        }
        #[expect(clippy::cast_possible_truncation, reason = "it is a few seconds at most")]
        let seconds = self.began.map_or(f32::MAX, |began| (now - began) as f32);
        let Some(moment) = Moment::at(seconds, walk, state.reduced_motion()) else {
            self.began = None;
            self.cues.clear();
            return Moment::AT_REST;
        };
        while let Some((due, cue)) = self.cues.pop_front_if(|(due, _)| *due <= seconds + LEAD) {
            self.play(state, cue, due - seconds);
        }
        ctx.request_repaint();
        moment
    }

    /// A showing that a page or a menu covers starts again once that has closed.
    fn direct_magpie(&mut self, now: f64, state: &State, walk: &Walk) {
        if !state.view().takes_steps() {
            self.magpie_due |= self.began.take().is_some();
        } else if self.magpie_due {
            (self.began, self.magpie_due) = (Some(now), false);
            let notes =
                walk.guide.iter().map(|step| (magpie_landing(step.column), Cue::Step(step.lane)));
            self.cues = notes.collect();
        }
    }

    fn play(&mut self, state: &State, cue: Cue, delay: f32) {
        if state.settings().sound {
            (self.speaker)(cue, Duration::from_secs_f32(delay.max(0.0)));
        }
    }
}
