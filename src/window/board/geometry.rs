//! Where the tiles, the cable and the walker's feet are on the screen.

use egui::{Pos2, Rect, Vec2, lerp, pos2, vec2};

use crate::rules::{Lane, Length};
use crate::window::theme::regions::Regions;

/// Where the walker's feet are on a tile, as shares of the tile's width and height.
pub(super) const FEET_ON_TILE: Vec2 = vec2(0.5, 0.74);

/// The height of the deck at which one scenery unit is one point.
const USUAL_DECK_HEIGHT: f32 = 156.0;
/// Once the deck's height passes this share of its width, the tiles grow but the scenery does not.
const MAX_SCALED_DECK_RATIO: f32 = 0.24;
const MIN_UNIT: f32 = 0.5;
const MAX_UNIT: f32 = 1.25;

const MAX_TOWER_HEIGHT: f32 = 150.0;
const GAP_ABOVE_TOWER: f32 = 8.0;
/// The cable's curve would be a parabola at 2. A little more makes it flatter in the middle.
const CABLE_CURVE_POWER: f32 = 2.3;

/// The walker's height in scenery units, if the bank is wide enough for that.
const USUAL_WALKER_HEIGHT: f32 = 70.0;
const MIN_WALKER_HEIGHT: f32 = 40.0;

/// One end of the bridge. The far end is painted as a mirror image of the near end.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// Where the land stops and the deck begins.
    pub(super) cliff_x: f32,
    /// The direction of the gorge from this end: 1 for right, and -1 for left.
    pub(super) facing: f32,
    /// The random seed that makes this end's rocks and trees differ from the other end's.
    pub(super) seed: usize,
}

/// The board's layout for one frame. The rectangles are those of the same names in [`Regions`].
pub(crate) struct Geometry {
    pub(super) scene: Rect,
    pub(super) sky: Rect,
    pub(super) caption: Rect,
    pub(super) deck: Rect,
    pub(super) girder: Rect,
    pub(super) columns: usize,
    /// The size in points of one *scenery unit*, in which trees, towers and the like are measured.
    /// It is 1 in a window of the usual size.
    pub(super) unit: f32,
}

impl Geometry {
    pub(super) fn new(regions: Regions, length: Length) -> Self {
        let Regions { scene, sky, caption, deck, girder, .. } = regions;
        let scaled_height = deck.height().min(MAX_SCALED_DECK_RATIO * deck.width());
        let unit = (scaled_height / USUAL_DECK_HEIGHT).clamp(MIN_UNIT, MAX_UNIT);
        Self { scene, sky, caption, deck, girder, columns: length.get(), unit }
    }

    /// The near end of the bridge, and then the far end.
    pub(super) fn ends(&self) -> [End; 2] {
        [
            End { cliff_x: self.deck.left(), facing: 1.0, seed: 1000 },
            End { cliff_x: self.deck.right(), facing: -1.0, seed: 2000 },
        ]
    }

    /// The distance from either end of the deck to the side of the window.
    pub(super) fn bank_width(&self) -> f32 {
        self.deck.left() - self.scene.left()
    }

    /// The distance from the girder to the bottom of the scene.
    pub(super) fn gorge_depth(&self) -> f32 {
        self.scene.bottom() - self.girder.bottom()
    }

    pub(super) fn tower_height(&self) -> f32 {
        (self.sky.height() - GAP_ABOVE_TOWER).min(MAX_TOWER_HEIGHT)
    }

    /// A point on the cable. `along` runs from 0 at the near tower to 1 at the far tower.
    pub(super) fn cable_point(&self, along: f32) -> Pos2 {
        let between_towers = self.deck.x_range().expand(9.0 * self.unit);
        let y_at_towers = self.deck.top() - self.tower_height() + 8.0 * self.unit;
        let y_at_middle = self.deck.top() - 9.0 * self.unit;
        let distance_from_middle = (2.0 * along - 1.0).abs();
        let sag = 1.0 - distance_from_middle.powf(CABLE_CURVE_POWER);
        pos2(lerp(between_towers, along), lerp(y_at_towers..=y_at_middle, sag))
    }

    /// The column and lane of every tile, from left to right, with the upper tile first.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, Lane)> {
        (0..self.columns).flat_map(|column| Lane::BOTH.map(|lane| (column, lane)))
    }

    /// A tile together with its share of the gaps around it, so that no click on the deck misses.
    pub(super) fn cell_rect(&self, column: usize, lane: Lane) -> Rect {
        let size = self.deck.size() / vec2(self.columns as f32, 2.0);
        let row = if lane == Lane::Upper { 0.0 } else { 1.0 };
        let top_left = self.deck.min + size * vec2(column as f32, row);
        Rect::from_min_size(top_left, size)
    }

    /// A tile as it is painted, without the gaps around it.
    pub(super) fn tile_rect(&self, column: usize, lane: Lane) -> Rect {
        let cell = self.cell_rect(column, lane);
        let margin_x = (cell.width() * 0.04).clamp(1.5, 3.0);
        let margin_y = 1.5 + 2.5 * self.unit;
        cell.shrink2(vec2(margin_x, margin_y))
    }

    pub(super) fn walker_height(&self) -> f32 {
        let height_that_fits_bank = 0.8 * self.bank_width();
        (USUAL_WALKER_HEIGHT * self.unit).min(height_that_fits_bank).max(MIN_WALKER_HEIGHT)
    }

    /// Where the walker's feet are on a tile.
    pub(super) fn foothold(&self, column: usize, lane: Lane) -> Pos2 {
        self.tile_rect(column, lane).lerp_inside(FEET_ON_TILE)
    }

    /// Where the walker's feet are on the near bank, and on the far bank.
    pub(super) fn bank_footholds(&self) -> [Pos2; 2] {
        let distance_from_cliff = (self.bank_width() * 0.43).min(self.walker_height() * 0.7);
        let y = self.deck.center().y + 22.0 * self.unit;
        self.ends().map(|end| pos2(end.cliff_x - end.facing * distance_from_cliff, y))
    }
}
