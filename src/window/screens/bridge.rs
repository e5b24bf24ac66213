//! The board behind every page.

use egui::Ui;

use super::Screen;
use crate::window::board::{Access, Board, bridge_id};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::speech;
use crate::window::state::view::Page;

pub(super) fn board<'a>(screen: &Screen<'a>) -> Board<'a> {
    Board::new(&screen.shown.walk, screen.shown.moment, screen.regions, screen.palette)
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (view, words) = (screen.shown.view, screen.words);
    let access = match view.page {
        Page::Start(_) | Page::Side(_) => Access::Preview,
        Page::Crossing if view.takes_steps() => Access::Steps,
        Page::Crossing | Page::Result => Access::Reading,
    };
    let name =
        screen.shown.judgement.as_ref().map(|judgement| speech::bridge_name(words, judgement));
    if let Some((column, lane)) = board(screen).show(ui, words, &name.unwrap_or_default(), access) {
        screen.send(Action::Game(GameAction::Tile(column, lane)));
    }
    if access == Access::Steps
        && let Some(bridge) = ui.read_response(bridge_id())
    {
        screen.focus.give(FocusTarget::Page, &bridge);
    }
}
