//! The board behind every page, and the little that it is told of the game.

use egui::Ui;

use crate::rules::{Length, Score};
use crate::window::board::{Access, Board, Moment, Walk};
use crate::window::state::action::Action;
use crate::window::state::form::Setup;
use crate::window::state::view::Page;
use crate::window::state::{State, speech};
use crate::window::widgets::ScreenContext;

/// The game so far, or else a preview of the bridge that the start screen describes.
pub(super) fn walk(state: &State) -> Walk {
    let Some(round) = state.profile().round() else {
        return Walk::untried(state.setup().map_or(Length::USUAL, Setup::length));
    };
    let (game, score) = (&round.game, Score::of(&round.game));
    let attempt = game.attempts();
    Walk {
        length: game.bridge().length(),
        footprints: game.footprints().collect(),
        reach: score.reach(),
        perfect: round.is_perfect(),
        players: round.relay().map(|relay| [relay.player(attempt), relay.player(attempt + 1)]),
    }
}

pub(super) fn paint_backdrop(ui: &Ui, screen: &ScreenContext<'_>, walk: &Walk, moment: Moment) {
    Board::new(walk, moment, screen.regions, screen.palette).paint_backdrop(ui.painter());
}

pub(super) fn show(ui: &mut Ui, screen: &mut ScreenContext<'_>, walk: &Walk, moment: Moment) {
    let view = screen.state.view();
    let access = match view.page {
        Page::Start(_) | Page::Side(_) => Access::Preview,
        Page::Crossing if view.takes_steps() => Access::Steps,
        Page::Crossing | Page::Result => Access::Reading,
    };
    let board = Board::new(walk, moment, screen.regions, screen.palette);
    if let Some((column, lane)) =
        board.show(ui, screen.words, &speech::bridge_name(screen.state), access)
    {
        screen.send(Action::Tile(column, lane));
    }
}
