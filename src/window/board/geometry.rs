//! Where the tiles and the banks are.

use egui::{Pos2, Rect, pos2, vec2};

use crate::rules::Lane;

/// The widest that a tile gets, in heights.
const WIDEST_TILE: f32 = 1.3;
/// The tallest that a tile gets, in widths.
const TALLEST_TILE: f32 = 2.1;
/// How far the banks reach above and below the deck.
const OVERHANG: f32 = 4.0;
/// The least share of the width that each bank takes.
const NARROWEST_BANK: f32 = 0.075;

pub(super) struct Geometry {
    /// The deck and both banks.
    pub(super) span: Rect,
    /// All of the tiles.
    pub(super) deck: Rect,
    pub(super) columns: usize,
}

impl Geometry {
    pub(super) fn new(room: Rect, columns: usize) -> Self {
        let height = room.height() - 2.0 * OVERHANG;
        let widest = columns as f32 * WIDEST_TILE * height / 2.0;
        let width = widest.min(room.width() * (1.0 - 2.0 * NARROWEST_BANK));
        let tallest = 2.0 * TALLEST_TILE * width / columns as f32;
        let deck = Rect::from_center_size(room.center(), vec2(width, height.min(tallest)));
        let span = Rect::from_x_y_ranges(room.x_range(), deck.y_range().expand(OVERHANG));
        Self { span, deck, columns }
    }

    /// Column by column, the upper tile first.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, Lane)> {
        (0..self.columns).flat_map(|column| Lane::BOTH.map(|lane| (column, lane)))
    }

    /// A tile with its share of the gaps, so that no click on the deck misses.
    pub(super) fn cell(&self, column: usize, lane: Lane) -> Rect {
        let size = self.deck.size() / vec2(self.columns as f32, 2.0);
        let row = if lane == Lane::Upper { 0.0 } else { 1.0 };
        Rect::from_min_size(self.deck.min + size * vec2(column as f32, row), size)
    }

    /// A tile as it is painted.
    pub(super) fn glass(&self, column: usize, lane: Lane) -> Rect {
        let cell = self.cell(column, lane);
        cell.shrink2(vec2((cell.width() * 0.05).clamp(1.5, 3.5), 4.5))
    }

    /// The middle of a column's number.
    pub(super) fn number(&self, column: usize) -> Pos2 {
        self.cell(column, Lane::Lower).center_bottom() + vec2(0.0, 16.0)
    }

    pub(super) fn walker_height(&self) -> f32 {
        self.deck.height() * 0.235
    }

    /// Where the walker's feet are on a tile: high enough to leave its O in view.
    pub(super) fn foothold(&self, column: usize, lane: Lane) -> Pos2 {
        self.cell(column, lane).lerp_inside(vec2(0.5, 0.52))
    }

    /// Where the walker's feet are on the near bank.
    pub(super) fn start(&self) -> Pos2 {
        self.on_bank(self.deck.left() - self.setback())
    }

    /// Where the walker's feet are on the far bank.
    pub(super) fn goal(&self) -> Pos2 {
        self.on_bank(self.deck.right() + self.setback())
    }

    fn setback(&self) -> f32 {
        ((self.deck.left() - self.span.left()) * 0.42).min(self.walker_height())
    }

    fn on_bank(&self, x: f32) -> Pos2 {
        pos2(x, self.deck.center().y + self.walker_height() / 2.0)
    }
}
