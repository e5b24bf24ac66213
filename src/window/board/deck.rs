//! The deck: makes each tile a button, and chooses the face that it shows.

use egui::accesskit::Role;
use egui::{Context, CursorIcon, Id, Painter, Response, Sense, Ui, UiBuilder, WidgetInfo};

use super::glass::{self, Face};
use super::{Board, magpie};
use crate::rules::{Footprint, Lane, Length};
use crate::text::Words;
use crate::window::widgets::{is_pressed, landmark};

/// What the player can do with the deck.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DeckAccess {
    /// The deck is only a picture. Neither the pointer nor a screen reader finds tiles on it.
    Preview,
    /// A screen reader can read the tiles, but none is enabled.
    ReadOnly,
    /// The tiles of the next column are enabled, so the player can step onto them.
    Playable,
}

/// The id of the widget that holds all the tiles.
pub(crate) fn bridge_id() -> Id {
    Id::unique("bridge")
}

fn tile_id(column: usize, lane: Lane) -> Id {
    Id::unique(("tile", column, lane))
}

/// Gives the bridge the focus, unless one of its tiles has it.
pub(crate) fn focus_bridge(ctx: &Context) {
    let mut tile_ids =
        (0..Length::MAX.get()).flat_map(|column| Lane::BOTH.map(|lane| tile_id(column, lane)));
    let a_tile_has_focus = ctx.memory(|memory| tile_ids.any(|id| memory.has_focus(id)));
    if !a_tile_has_focus {
        ctx.memory_mut(|memory| memory.request_focus(bridge_id()));
    }
}

/// What is known of one tile in this frame.
#[derive(Clone, Copy)]
struct TileState {
    column: usize,
    lane: Lane,
    /// The step that the current attempt took onto this tile, if it took one.
    footprint: Option<Footprint>,
    /// Whether the tile is shown to be safe because the player has quit.
    revealed: bool,
    under_magpie: bool,
    /// Whether the player can step onto the tile now.
    enabled: bool,
}

/// Shows the tiles of a bridge that a screen reader calls `name`. Returns the column and the lane
/// of the tile that was clicked, if one was.
pub(super) fn show(
    ui: &mut Ui,
    board: &Board<'_>,
    words: &Words,
    name: &str,
    access: DeckAccess,
) -> Option<(usize, Lane)> {
    if access == DeckAccess::Preview {
        show_preview(ui, board);
        return None;
    }

    let enabled_column =
        if access == DeckAccess::Playable { board.walk.next_column() } else { None };
    if let Some(next_column) = enabled_column {
        carry_focus_forward(ui, board, next_column);
    }
    landmark(ui, bridge_id(), board.geometry.deck, name, glass::CORNER_RADIUS);
    let ui = ui.new_child(UiBuilder::new().accessibility_parent(bridge_id()));

    let mut clicked = None;
    for tile in tiles(board, enabled_column) {
        let response = interact(&ui, board, tile);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, tile.enabled, label(words, tile)));
        if is_pressed(&response) {
            clicked = Some((tile.column, tile.lane));
        }
        paint_tile(&ui, board, tile, &response);
    }
    clicked
}

/// Paints the tiles as a player sees them, with the pointer and the focus on none of them.
pub(super) fn paint_picture(painter: &Painter, board: &Board<'_>) {
    for tile in tiles(board, board.walk.next_column()) {
        let rect = board.geometry.tile_rect(tile.column, tile.lane);
        glass::paint(painter, rect, face(board, tile, None), board.palette);
    }
}

fn tiles(board: &Board<'_>, enabled_column: Option<usize>) -> impl Iterator<Item = TileState> {
    let magpie_tile = magpie::lit_tile(board);
    board.geometry.tiles().map(move |(column, lane)| {
        let is_here = |step: &Footprint| step.column == column && step.lane == lane;
        TileState {
            column,
            lane,
            footprint: board.walk.footprints.get(column).copied().filter(is_here),
            revealed: board.walk.revealed.iter().any(is_here),
            under_magpie: magpie_tile.as_ref().is_some_and(is_here),
            enabled: enabled_column == Some(column),
        }
    })
}

/// Shows a deck of blank tiles that are not buttons.
fn show_preview(ui: &Ui, board: &Board<'_>) {
    // The bridge keeps its accessibility node between games, because the Orca 48 screen reader may
    // take a new node for a dead one.
    let bridge = ui.interact(board.geometry.deck, bridge_id(), Sense::hover());
    bridge.widget_info(|| WidgetInfo::new(Role::Section));
    for (column, lane) in board.geometry.tiles() {
        let rect = board.geometry.tile_rect(column, lane);
        glass::paint(ui.painter(), rect, Face::Blank, board.palette);
    }
}

/// Moves the focus from a tile that is now behind the walker to the same lane of the next column,
/// for a player who steps with Tab and Enter.
fn carry_focus_forward(ui: &Ui, board: &Board<'_>, next_column: usize) {
    let passed_tiles = board.geometry.tiles().take_while(|&(column, _)| column < next_column);
    for (column, lane) in passed_tiles {
        if ui.memory(|memory| memory.has_focus(tile_id(column, lane))) {
            ui.memory_mut(|memory| memory.request_focus(tile_id(next_column, lane)));
        }
    }
}

/// Makes a tile respond to the pointer and the keyboard.
fn interact(ui: &Ui, board: &Board<'_>, tile: TileState) -> Response {
    let mut id = tile_id(tile.column, tile.lane);
    // A tile gets a new id once it is stepped on. Otherwise a screen reader would announce its
    // changed label as well as the status line.
    if tile.footprint.is_some() {
        id = id.with("stepped on");
    }
    // Every tile senses clicks, so that the game can explain why one is out of reach. Only an
    // enabled tile takes the focus.
    let mut sense = Sense::CLICK | Sense::DRAG;
    if tile.enabled {
        sense |= Sense::FOCUSABLE;
    }
    let rect = board.geometry.cell_rect(tile.column, tile.lane);
    let response = ui.interact(rect, id, sense);
    if tile.enabled && board.moment.has_settled() {
        response.on_hover_cursor(CursorIcon::PointingHand)
    } else {
        response
    }
}

/// What a screen reader calls a tile: its place, and then its mark if it has one.
fn label(words: &Words, tile: TileState) -> String {
    let place = (words.tile)(tile.column + 1, tile.lane);
    match tile.footprint {
        Some(footprint) => format!("{place}, {}", footprint.mark()),
        None if tile.revealed => format!("{place}, {}", words.safe),
        None => place,
    }
}

fn paint_tile(ui: &Ui, board: &Board<'_>, tile: TileState, response: &Response) {
    let rect = board.geometry.tile_rect(tile.column, tile.lane);
    glass::paint(ui.painter(), rect, face(board, tile, Some(response)), board.palette);
    if response.has_focus() && board.moment.has_settled() {
        glass::paint_focus(ui.painter(), rect, board.palette);
    }
}

/// A tile in a picture has no `response`.
fn face(board: &Board<'_>, tile: TileState, response: Option<&Response>) -> Face {
    match tile.footprint {
        Some(footprint) => face_after_step(board, footprint),
        None if tile.revealed => Face::Revealed,
        None if tile.under_magpie => Face::UnderMagpie,
        None if tile.enabled && board.is_ready_for_step() => Face::Next {
            lane: tile.lane,
            lit: response.is_some_and(|response| response.hovered() || response.has_focus()),
            pressed: response.is_some_and(Response::is_pointer_button_down_on),
            untried: board.walk.next_is_untried,
        },
        None => Face::Blank,
    }
}

/// The face of a tile that has been stepped on. The latest step's tile shows whether it held only
/// after the walker has landed and any trembling is over.
fn face_after_step(board: &Board<'_>, footprint: Footprint) -> Face {
    let Board { walk, moment, .. } = *board;
    let is_latest = footprint.column + 1 == walk.footprints.len();
    if is_latest && let Some(progress) = moment.suspense {
        Face::Trembling { progress }
    } else if is_latest && !moment.has_settled() {
        // The walker is still in the air.
        Face::Next {
            lane: footprint.lane,
            lit: true,
            pressed: false,
            untried: walk.stepped_on_untried,
        }
    } else if footprint.held {
        let has_left_deck = walk.is_across() && moment.arrival() > 0.0;
        let columns = walk.length.get();
        let along_deck = (footprint.column as f32 + 0.5) / columns as f32;
        let spark_has_passed = walk.is_across() && moment.light(columns) >= along_deck;
        Face::Held { occupied: is_latest && !has_left_deck, gold_edge: spark_has_passed }
    } else if moment.drop() > 0.0 {
        Face::Broken
    } else {
        Face::Cracking { spread: moment.crack() }
    }
}
