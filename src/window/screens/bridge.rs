//! The board behind every page.

use egui::Ui;

use super::Screen;
use crate::window::board::{Board, DeckAccess, bridge_id};
use crate::window::input::FocusTarget;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::showing::Showing;
use crate::window::state::speech;
use crate::window::state::view::Page;

pub(super) fn board<'a>(screen: &Screen<'a>) -> Board<'a> {
    Board::new(&screen.shown.walk, screen.shown.moment, screen.regions, screen.palette)
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let view = screen.shown.view;
    let words = screen.words;
    let step_would_count = view.takes_steps() && screen.state.showing() != Showing::Required;
    let access = match view.page {
        Page::Start(_) | Page::Side(_) => DeckAccess::Preview,
        Page::Crossing if step_would_count => DeckAccess::Playable,
        Page::Crossing | Page::Result => DeckAccess::ReadOnly,
    };
    let name = match &screen.shown.judgement {
        Some(judgement) => speech::bridge_name(words, judgement),
        None => String::new(),
    };
    let clicked_tile = board(screen).show(ui, words, &name, access);
    if let Some((column, lane)) = clicked_tile {
        screen.send(Action::Game(GameAction::ClickTile(column, lane)));
    }
    if view.takes_steps()
        && let Some(bridge) = ui.read_response(bridge_id())
    {
        screen.focus.offer(FocusTarget::Page, &bridge);
    }
}
