//! The board behind every page, and the little that it is told of the game.

use egui::Ui;

use super::Screen;
use crate::rules::{Length, Phase};
use crate::window::board::{Access, Board, Walk, bridge_id};
use crate::window::input::Stop;
use crate::window::state::action::Action;
use crate::window::state::form::{Mode, Setup};
use crate::window::state::view::Page;
use crate::window::state::{State, speech};

/// The game so far, or else a preview of the bridge that the start screen describes.
pub(crate) fn walk(state: &State) -> Walk {
    let Some(round) = state.profile().round() else {
        let preview = Walk::untried(state.setup().map_or(Length::USUAL, Setup::length));
        return Walk { has_magpie: state.form().mode == Mode::Magpie, ..preview };
    };
    let (game, score) = (&round.game, round.score());
    let attempt = game.attempts();
    let path =
        |given: bool| if given { game.path().skip(game.progress()).collect() } else { Vec::new() };
    Walk {
        length: game.bridge().length(),
        footprints: game.footprints().collect(),
        gambled: round.has_gambled(),
        faces_new_glass: round.faces_new_glass(),
        has_magpie: round.has_magpie(),
        guide: path(round.awaits_magpie()),
        revealed: path(game.phase() == Phase::Quit),
        reach: score.reach(),
        perfect: round.is_perfect(),
        players: round.relay().map(|relay| [relay.player(attempt), relay.player(attempt + 1)]),
    }
}

pub(super) fn board<'a>(screen: &Screen<'_>, walk: &'a Walk) -> Board<'a> {
    Board::new(walk, screen.moment, screen.regions, screen.palette)
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, walk: &Walk) {
    let (view, words) = (screen.state.view(), screen.words);
    let access = match view.page {
        Page::Start(_) | Page::Side(_) => Access::Preview,
        Page::Crossing if view.takes_steps() => Access::Steps,
        Page::Crossing | Page::Result => Access::Reading,
    };
    let name = screen.state.profile().round().map(|round| speech::bridge_name(words, round));
    let clicked = board(screen, walk).show(ui, words, &name.unwrap_or_default(), access);
    if let Some((column, lane)) = clicked {
        screen.send(Action::Tile(column, lane));
    }
    if access == Access::Steps
        && let Some(bridge) = ui.read_response(bridge_id())
    {
        screen.focus.offer(Stop::Page, &bridge);
    }
}
