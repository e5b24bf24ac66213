//! What the eye may know at one instant. The screens paint it, and know nothing of the suspense.

use crate::play::{Judgement, LatestMove, Round, StartTab};
use crate::rules::Length;
use crate::window::board::{Moment, Walk};
use crate::window::state::State;
use crate::window::state::view::{Page, Popup, View};

pub(crate) struct Shown {
    /// Until the latest step is seen to hold or break, these three are as they were before it.
    pub(crate) judgement: Option<Judgement>,
    pub(crate) view: View,
    pub(crate) status: String,
    /// The judgement whose fall dialog or result is open. That takes keys and is announced at once,
    /// however long it takes to fade in.
    pub(crate) open_card: Option<Judgement>,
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
        let judgement = match in_suspense.and_then(Round::before_step) {
            Some(before) => Some(before.judge()),
            None => latest.clone(),
        };
        let View { page, popup } = state.view();
        Self {
            view: state.view_of(judgement.as_ref().map(|judgement| &judgement.game)),
            status: state.status().sentence(state, judgement.as_ref()),
            judgement,
            open_card: latest.filter(|_| page == Page::Result || popup == Some(Popup::Fall)),
            result_age,
            walk,
            moment,
        }
    }
}

/// What the board is told: the game so far, or else the bridge that the start screen describes.
pub(super) fn walk(state: &State, latest: Option<&Judgement>, stepped_on_untried: bool) -> Walk {
    let Some(judgement) = latest else {
        let preview = Walk::untried(state.form().length(state.profile()).unwrap_or(Length::USUAL));
        return Walk { has_magpie: state.form().tab == StartTab::Magpie, ..preview };
    };
    let game = &judgement.game;
    let rest_of_path =
        |given: bool| if given { game.path().skip(game.progress()).collect() } else { Vec::new() };
    Walk {
        length: game.bridge().length(),
        footprints: game.footprints().collect(),
        stepped_on_untried,
        next_is_untried: judgement.next_is_untried,
        has_magpie: judgement.has_magpie,
        magpie_path: rest_of_path(judgement.awaits_magpie()),
        revealed: rest_of_path(judgement.latest_move == LatestMove::Quit),
        reach: judgement.score.reach(),
        praise: judgement.praise,
        players: judgement.turns.as_ref().map(|turns| [turns.walking, turns.next]),
    }
}
