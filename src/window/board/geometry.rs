//! Where the tiles, the towers and the walker's footholds are.

use egui::{Pos2, Rect, lerp, pos2, vec2};

use crate::rules::{Lane, Length};
use crate::window::theme::regions::Regions;

/// The height of the deck that the scenery's figures are drawn for.
const USUAL_DECK: f32 = 156.0;
const TALLEST_TOWER: f32 = 150.0;

/// One end of the bridge. The far one is the near one's mirror image.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// Where the land stops and the deck begins.
    pub(super) cliff_x: f32,
    /// 1 if the gorge lies to the right, and -1 if to the left.
    pub(super) facing: f32,
    /// Makes the rocks and trees at this end differ from those at the other.
    pub(super) seed: usize,
}

pub(crate) struct Geometry {
    pub(super) scene: Rect,
    pub(super) sky: Rect,
    /// Where text may stand in the sky.
    pub(super) caption: Rect,
    pub(super) deck: Rect,
    pub(super) girder: Rect,
    pub(super) columns: usize,
    /// The scale of the scenery: 1 in a window of the usual size.
    pub(super) unit: f32,
}

impl Geometry {
    pub(super) fn new(
        Regions { scene, sky, caption, deck, girder, .. }: Regions,
        length: Length,
    ) -> Self {
        Self {
            scene,
            sky,
            caption,
            deck,
            girder,
            columns: length.get(),
            // A tall deck has taller tiles, but no larger scenery.
            unit: (deck.height().min(0.24 * deck.width()) / USUAL_DECK).clamp(0.5, 1.25),
        }
    }

    pub(super) fn ends(&self) -> [End; 2] {
        [
            End { cliff_x: self.deck.left(), facing: 1.0, seed: 1000 },
            End { cliff_x: self.deck.right(), facing: -1.0, seed: 2000 },
        ]
    }

    /// From the brink to the side of the window.
    pub(super) fn bank_width(&self) -> f32 {
        self.deck.left() - self.scene.left()
    }

    /// From the girder to the bottom of the scene.
    pub(super) fn gorge_depth(&self) -> f32 {
        self.scene.bottom() - self.girder.bottom()
    }

    pub(super) fn tower_height(&self) -> f32 {
        (self.sky.height() - 8.0).min(TALLEST_TOWER)
    }

    /// A point of the cable, from 0 at the near tower to 1 at the far one.
    pub(super) fn cable(&self, along: f32) -> Pos2 {
        let (deck, unit) = (self.deck, self.unit);
        let heights = deck.top() - self.tower_height() + 8.0 * unit..=deck.top() - 9.0 * unit;
        let sag = 1.0 - (2.0 * along - 1.0).abs().powf(2.3);
        pos2(lerp(deck.x_range().expand(9.0 * unit), along), lerp(heights, sag))
    }

    /// Column by column, the upper tile first.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, Lane)> {
        (0..self.columns).flat_map(|column| Lane::BOTH.map(|lane| (column, lane)))
    }

    /// A tile with its share of the gaps, so that no click on the deck misses.
    pub(super) fn cell_rect(&self, column: usize, lane: Lane) -> Rect {
        let size = self.deck.size() / vec2(self.columns as f32, 2.0);
        let row = if lane == Lane::Upper { 0.0 } else { 1.0 };
        Rect::from_min_size(self.deck.min + size * vec2(column as f32, row), size)
    }

    /// A tile as it is painted.
    pub(super) fn tile_rect(&self, column: usize, lane: Lane) -> Rect {
        let cell = self.cell_rect(column, lane);
        cell.shrink2(vec2((cell.width() * 0.04).clamp(1.5, 3.0), 1.5 + 2.5 * self.unit))
    }

    pub(super) fn walker_height(&self) -> f32 {
        (70.0 * self.unit).min(0.8 * self.bank_width()).max(40.0)
    }

    /// Where the walker's feet are on a tile.
    pub(super) fn foothold(&self, column: usize, lane: Lane) -> Pos2 {
        self.tile_rect(column, lane).lerp_inside(vec2(0.5, 0.74))
    }

    /// Where the walker's feet are on the near bank, and on the far one.
    pub(super) fn bank_footholds(&self) -> [Pos2; 2] {
        let setback = (self.bank_width() * 0.43).min(self.walker_height() * 0.7);
        self.ends().map(|end| {
            pos2(end.cliff_x - end.facing * setback, self.deck.center().y + 22.0 * self.unit)
        })
    }
}
