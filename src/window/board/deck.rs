//! The tiles as buttons, and the face that each one shows.

use egui::accesskit::Role;
use egui::{Context, CursorIcon, Id, Response, Sense, Ui, UiBuilder, WidgetInfo};

use super::glass::{self, Face};
use super::{Board, magpie};
use crate::rules::{Footprint, Lane, Length};
use crate::text::Words;
use crate::window::widgets::{is_pressed, landmark};

/// What the player can do with the deck.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// The deck is only a picture, with no tiles to find.
    Preview,
    /// The tiles can be read, but none is enabled.
    Reading,
    Steps,
}

pub(crate) fn bridge_id() -> Id {
    Id::unique("bridge")
}

/// Gives the bridge the focus, unless one of its tiles has it.
pub(crate) fn focus_bridge(ctx: &Context) {
    let mut tiles =
        (0..Length::MAX.get()).flat_map(|column| Lane::BOTH.map(|lane| tile_id(column, lane)));
    ctx.memory_mut(|memory| {
        if !tiles.any(|tile| memory.has_focus(tile)) {
            memory.request_focus(bridge_id());
        }
    });
}

fn tile_id(column: usize, lane: Lane) -> Id {
    Id::unique(("tile", column, lane))
}

pub(super) fn show(
    ui: &mut Ui,
    board: &Board<'_>,
    words: &Words,
    name: &str,
    access: Access,
) -> Option<(usize, Lane)> {
    let (geometry, palette) = (&board.geometry, board.palette);
    if access == Access::Preview {
        // The bridge keeps its node between games: Orca 48 may take a new one for a dead one.
        ui.interact(geometry.deck, bridge_id(), Sense::hover())
            .widget_info(|| WidgetInfo::new(Role::Section));
        for (column, lane) in geometry.tiles() {
            glass::paint(ui.painter(), geometry.tile_rect(column, lane), Face::Blank, palette);
        }
        return None;
    }

    let next = board.walk.next_column().filter(|_| access == Access::Steps);
    if let Some(next) = next {
        carry_focus_forward(ui, board, next);
    }
    landmark(ui, bridge_id(), geometry.deck, name, glass::RADIUS);
    let ui = ui.new_child(UiBuilder::new().accessibility_parent(bridge_id()));
    let under_magpie = magpie::lit_tile(board);
    let mut clicked = None;
    for (column, lane) in geometry.tiles() {
        let footprint = board.walk.footprints.get(column).copied().filter(|step| step.lane == lane);
        let is_here = |step: &Footprint| (step.column, step.lane) == (column, lane);
        let revealed = board.walk.revealed.iter().any(is_here);
        let enabled = next == Some(column);
        let response = sense(&ui, board, (column, lane), enabled);
        response.widget_info(|| {
            let mark = match footprint {
                Some(step) => format!(", {}", step.mark()),
                None if revealed => format!(", {}", words.safe),
                None => String::new(),
            };
            WidgetInfo::labeled(Role::Button, enabled, (words.tile)(column + 1, lane) + &mark)
        });
        if is_pressed(&response) {
            clicked = Some((column, lane));
        }

        let face = match footprint {
            Some(footprint) => stepped_on(board, footprint),
            None if revealed => Face::Revealed,
            None if under_magpie.as_ref().is_some_and(is_here) => Face::UnderMagpie,
            None if enabled && board.is_ready_for_step() => Face::Next {
                lane,
                lit: response.hovered() || response.has_focus(),
                pressed: response.is_pointer_button_down_on(),
                new: board.walk.next_is_untried,
            },
            None => Face::Blank,
        };
        glass::paint(ui.painter(), geometry.tile_rect(column, lane), face, palette);
        if response.has_focus() && board.moment.has_settled() {
            glass::paint_focus(ui.painter(), geometry.tile_rect(column, lane), palette);
        }
    }
    clicked
}

/// A tile answers once the walker has landed and any suspense is over.
fn stepped_on(board: &Board<'_>, footprint: Footprint) -> Face {
    let (walk, moment) = (board.walk, board.moment);
    let latest = footprint.column + 1 == walk.footprints.len();
    if latest && let Some(done) = moment.suspense {
        Face::Trembling { done }
    } else if latest && !moment.has_settled() {
        Face::Next { lane: footprint.lane, lit: true, pressed: false, new: walk.stepped_on_untried }
    } else if footprint.held {
        let place = (footprint.column as f32 + 0.5) / walk.length.get() as f32;
        Face::Held {
            occupied: latest && !(walk.is_across() && moment.arrival() > 0.0),
            gilded: walk.is_across() && moment.light(walk.length.get()) >= place,
        }
    } else if moment.drop() > 0.0 {
        Face::Broken
    } else {
        Face::Cracking { spread: moment.crack() }
    }
}

/// Every tile senses clicks, so that one too far ahead can be explained, but only those in the
/// next column take the focus.
fn sense(ui: &Ui, board: &Board<'_>, (column, lane): (usize, Lane), enabled: bool) -> Response {
    let rect = board.geometry.cell_rect(column, lane);
    let mut id = tile_id(column, lane);
    // A marked tile gets a new id. Otherwise a reader would say its new name as well as the status.
    if board.walk.footprints.get(column).is_some_and(|step| step.lane == lane) {
        id = id.with("stepped on");
    }
    let sense = if enabled { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
    let response = ui.interact(rect, id, sense);
    if enabled && board.moment.has_settled() {
        response.on_hover_cursor(CursorIcon::PointingHand)
    } else {
        response
    }
}

/// Whoever steps with Tab and Enter finds the focus on the same lane of the next column.
fn carry_focus_forward(ui: &Ui, board: &Board<'_>, next: usize) {
    for (column, lane) in board.geometry.tiles().take_while(|&(column, _)| column < next) {
        if ui.memory(|memory| memory.has_focus(tile_id(column, lane))) {
            ui.memory_mut(|memory| memory.request_focus(tile_id(next, lane)));
        }
    }
}
