//! What the player may see at one instant. The screens paint it, and know nothing of the suspense.

use crate::play::{Judgement, LatestMove, PlayStyle, Round, StartTab};
use crate::rules::Length;
use crate::window::board::{Moment, Walk};
use crate::window::state::State;
use crate::window::state::view::{Page, Popup, View};

/// While a tile trembles, `judgement`, `view` and `status` describe the game before that step, so
/// that they do not give away whether the tile holds.
pub(crate) struct Shown {
    pub(crate) judgement: Option<Judgement>,
    pub(crate) view: View,
    /// The sentence in the status line.
    pub(crate) status: String,
    /// The game whose fall dialog or result is open. That card takes keys and is announced at once,
    /// however long it takes to fade in, so this does not wait for the suspense.
    pub(crate) open_card: Option<Judgement>,
    /// For how many seconds the result has been in view.
    pub(crate) result_age: f64,
    pub(crate) walk: Walk,
    pub(crate) moment: Moment,
}

impl Shown {
    /// `latest` is the judgement of the game as it really stands.
    pub(super) fn at(
        moment: Moment,
        walk: Walk,
        state: &State,
        latest: Option<Judgement>,
        result_age: f64,
    ) -> Self {
        let round = state.profile().round.as_ref();
        let before_step =
            if moment.shows_outcome() { None } else { round.and_then(Round::before_step) };
        let visible = match before_step {
            Some(earlier) => Some(earlier.judge()),
            None => latest.clone(),
        };

        let real_view = state.view();
        let has_open_card = match real_view.popup {
            Some(Popup::Fall) => true,
            // A question stands in the card's place.
            Some(Popup::Confirm(_)) => false,
            Some(Popup::Menu) | None => real_view.page == Page::Result,
        };
        Self {
            view: state.view_of(visible.as_ref().map(|judgement| &judgement.game)),
            status: state.status().sentence(state, visible.as_ref()),
            judgement: visible,
            open_card: if has_open_card { latest } else { None },
            result_age,
            walk,
            moment,
        }
    }
}

/// What the board is told: the game so far, or else the bridge that the start screen describes.
pub(super) fn walk(state: &State, latest: Option<&Judgement>, stepped_on_untried: bool) -> Walk {
    match latest {
        Some(judgement) => {
            Walk { stepped_on_untried, magpie_path: state.path_to_show(), ..walk_of(judgement) }
        }
        None => preview(state),
    }
}

/// What the board is told of a game, with no suspense and no showing.
pub(in crate::window) fn walk_of(judgement: &Judgement) -> Walk {
    let game = &judgement.game;
    let has_quit = judgement.latest_move == LatestMove::Quit;
    let (has_magpie, current_and_next_player) = match &judgement.style {
        PlayStyle::Solo | PlayStyle::Daily => (false, None),
        PlayStyle::Magpie => (true, None),
        PlayStyle::Relay(turns) => (false, Some([turns.current_player, turns.next_player])),
    };
    Walk {
        length: game.bridge().length(),
        footprints: game.footprints().collect(),
        stepped_on_untried: false,
        next_is_untried: judgement.next_is_untried,
        has_magpie,
        magpie_path: Vec::new(),
        revealed: if has_quit { game.rest_of_path().collect() } else { Vec::new() },
        entered_columns: judgement.score.entered_columns(),
        praise: judgement.starred_praise(),
        current_and_next_player,
    }
}

fn preview(state: &State) -> Walk {
    let form = state.form();
    let length = form.length(state.profile()).unwrap_or(Length::DEFAULT);
    Walk { has_magpie: form.tab == StartTab::Magpie, ..Walk::empty(length) }
}
