//! What the eye may know at one instant. The screens paint it, and know nothing of the suspense.

use crate::play::{Event, Judgement, Round, Way};
use crate::rules::Length;
use crate::window::board::{Moment, Walk};
use crate::window::state::State;
use crate::window::state::view::{Page, Popup, View};

pub(crate) struct Shown {
    /// Until the latest step is seen to hold or break, these three are as they were before it.
    pub(crate) round: Option<Judgement>,
    pub(crate) view: View,
    pub(crate) status: String,
    /// The round whose fall dialog or result is open. That takes keys and is announced at once,
    /// however long it takes to fade in.
    pub(crate) panel: Option<Judgement>,
    /// For how many seconds the result has been in view.
    pub(crate) result_age: f64,
    pub(crate) walk: Walk,
    pub(crate) moment: Moment,
}

impl Shown {
    pub(super) fn at(
        moment: Moment,
        walk: Walk,
        state: &State,
        latest: Option<Judgement>,
        result_age: f64,
    ) -> Self {
        let in_suspense = state.profile().round.as_ref().filter(|_| !moment.has_verdict());
        let round = match in_suspense.and_then(Round::before_step) {
            Some(before) => Some(before.judge()),
            None => latest.clone(),
        };
        let View { page, popup } = state.view();
        Self {
            view: state.view_of(round.as_ref().map(|round| &round.game)),
            status: state.status().sentence(state, round.as_ref()),
            round,
            panel: latest.filter(|_| page == Page::Result || popup == Some(Popup::Fall)),
            result_age,
            walk,
            moment,
        }
    }
}

/// What the board is told: the game so far, or else the bridge that the start screen describes.
pub(super) fn walk(state: &State, latest: Option<&Judgement>, gambled: bool) -> Walk {
    let Some(judged) = latest else {
        let preview = Walk::untried(state.form().length(state.profile()).unwrap_or(Length::USUAL));
        return Walk { has_magpie: state.form().tab == Way::Magpie, ..preview };
    };
    let game = &judged.game;
    let rest_of_path =
        |given: bool| if given { game.path().skip(game.progress()).collect() } else { Vec::new() };
    Walk {
        length: game.bridge().length(),
        footprints: game.footprints().collect(),
        gambled,
        faces_new_glass: judged.faces_new_glass,
        has_magpie: judged.has_magpie,
        magpie_path: rest_of_path(judged.awaits_magpie()),
        revealed: rest_of_path(judged.event == Event::Quit),
        reach: judged.score.reach(),
        praise: judged.praise,
        players: judged.turns.as_ref().map(|turns| [turns.walking, turns.next]),
    }
}
