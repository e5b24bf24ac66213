//! One part of the board on its own, for the help to explain.

use egui::{Painter, Rect, vec2};

use super::glass::{self, Face};
use super::{Board, DeckAccess, Moment, Walk, structure};
use crate::rules::{Lane, Length};
use crate::window::theme::Palette;
use crate::window::theme::regions::Regions;

/// How many columns a piece of the girder shows.
const COLUMNS_SHOWN: f32 = 4.0;
const GIRDER_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy)]
pub(crate) enum Sample {
    UntriedTile,
    Footprints,
    GoldLine,
    ColumnGroups,
}

impl Sample {
    pub(crate) fn paint(self, painter: &Painter, rect: Rect, palette: &'static Palette) {
        let untried = Face::Next { lane: Lane::Upper, lit: false, pressed: false, untried: true };
        let untouched = Walk::empty(Length::DEFAULT);
        match self {
            Self::UntriedTile => glass::paint(painter, rect, untried, palette),
            Self::Footprints => glass::paint(painter, rect, Face::Revealed, palette),
            Self::GoldLine => {
                let walk = Walk { entered_columns: 3, ..untouched };
                paint_piece_of_girder(painter, rect, &walk, 0.0, palette);
            }
            // The piece has the last two columns of one group, and the first two of the next.
            Self::ColumnGroups => paint_piece_of_girder(painter, rect, &untouched, 2.0, palette),
        }
    }
}

/// Paints a whole girder, of which only the piece in `rect` is seen. `columns_skipped` lie to the
/// left of that.
fn paint_piece_of_girder(
    painter: &Painter,
    rect: Rect,
    walk: &Walk,
    columns_skipped: f32,
    palette: &'static Palette,
) {
    let column_width = rect.width() / COLUMNS_SHOWN;
    let top_left = rect.left_center() - vec2(columns_skipped * column_width, GIRDER_HEIGHT / 2.0);
    let size = vec2(column_width * walk.length.get() as f32, GIRDER_HEIGHT);
    let girder = Rect::from_min_size(top_left, size);
    let regions = Regions { deck: girder, girder, ..Regions::of_picture(rect) };
    let board = Board::new(walk, Moment::AT_REST, regions, palette);
    structure::paint_numbered_girder(&painter.with_clip_rect(rect), &board, DeckAccess::Preview);
}
