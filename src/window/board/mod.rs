//! The gorge, the bridge and the walker.
//!
//! Nothing here is given a game or a bridge, only a [`Walk`]. So nothing here can give away
//! more of the path than the footprints in that: the walker's, the magpie's while it shows them,
//! and the remaining ones after a quit.
//!
//! *New glass* is a column that the player knows nothing of, and a step onto it is a *gamble*.

mod brush;
mod celebration;
mod deck;
mod geometry;
mod glass;
mod land;
mod magpie;
mod motion;
mod poses;
mod structure;
mod walker;

use egui::{Painter, Rect, Ui};

use super::theme::Palette;
use super::theme::regions::Regions;
use crate::play::Praise;
use crate::rules::{Footprint, Lane, Length};
use crate::text::Words;
pub(super) use deck::{Access, bridge_id, focus_bridge};
use geometry::Geometry;
pub(super) use magpie::landing as magpie_landing;
pub(super) use motion::{BREAK, LANDING, Moment, SPLASHDOWN, SUSPENSE_END, tune_time};

/// All that the board is told.
pub(super) struct Walk {
    pub(super) length: Length,
    /// The steps of the present attempt.
    pub(super) footprints: Vec<Footprint>,
    /// Whether the latest of those was onto new glass, and whether the next will be.
    pub(super) stepped_on_untried: bool,
    pub(super) next_is_untried: bool,
    pub(super) has_magpie: bool,
    /// The magpie's steps, until it has shown them.
    pub(super) magpie_path: Vec<Footprint>,
    /// The steps that were left to take, once the game has been given up.
    pub(super) revealed: Vec<Footprint>,
    /// How many columns any attempt has entered.
    pub(super) reach: usize,
    pub(super) praise: Option<Praise>,
    /// In a relay, the numbers of who walks and of who is next.
    pub(super) players: Option<[u8; 2]>,
}

impl Walk {
    /// A bridge on which nobody has set foot.
    pub(super) const fn untried(length: Length) -> Self {
        Self {
            length,
            footprints: Vec::new(),
            stepped_on_untried: false,
            next_is_untried: false,
            has_magpie: false,
            magpie_path: Vec::new(),
            revealed: Vec::new(),
            reach: 0,
            praise: None,
            players: None,
        }
    }

    fn fall(&self) -> Option<Footprint> {
        self.footprints.last().copied().filter(|last| !last.held)
    }

    fn is_across(&self) -> bool {
        self.fall().is_none() && self.footprints.len() == self.length.get()
    }

    fn is_perfect(&self) -> bool {
        self.praise.is_some_and(Praise::is_perfect)
    }

    fn has_flock(&self) -> bool {
        self.praise == Some(Praise::PerfectTwenty)
    }

    fn next_column(&self) -> Option<usize> {
        (self.fall().is_none() && !self.is_across()).then_some(self.footprints.len())
    }
}

/// One frame of the board. Its parts are painted by the files beside this one.
pub(super) struct Board<'a> {
    walk: &'a Walk,
    moment: Moment,
    geometry: Geometry,
    palette: &'static Palette,
}

impl<'a> Board<'a> {
    pub(super) fn new(
        walk: &'a Walk,
        moment: Moment,
        regions: Regions,
        palette: &'static Palette,
    ) -> Self {
        Self { walk, moment, geometry: Geometry::new(regions, walk.length), palette }
    }

    /// Whether the next column is pointed out, which waits for the walker and for the magpie.
    fn is_ready_for_step(&self) -> bool {
        self.moment.has_settled() && self.walk.magpie_path.is_empty()
    }

    /// Paints all that lies behind the deck.
    pub(super) fn paint_backdrop(&self, painter: &Painter) {
        let (geometry, scenery) = (&self.geometry, self.palette.scenery);
        let painter = &painter.with_clip_rect(geometry.scene);
        land::sky::paint_gradient(painter, geometry, scenery);
        if self.walk.is_perfect() {
            celebration::paint_rainbow_or_aurora(painter, self);
        }
        land::sky::paint_lights_and_clouds(painter, geometry, scenery);
        land::gorge::paint(painter, geometry, scenery);
        if self.walk.is_across() && !self.walk.has_flock() {
            celebration::paint_balloons_or_lanterns(painter, self);
        }
        land::banks::paint(painter, geometry, scenery);
        let splash = self.moment.splash();
        if self.walk.fall().is_some() && splash > 0.0 && splash < 1.0 {
            land::gorge::paint_splash(painter, geometry, scenery, splash);
        }
        structure::paint_towers_and_cable(painter, geometry, scenery);
        if self.walk.has_flock() {
            celebration::paint_flock(painter, self);
        }
    }

    /// Shows the deck, which a screen reader calls `name`, and the walker.
    /// Returns the tile that was clicked, if one was.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        words: &Words,
        name: &str,
        access: Access,
    ) -> Option<(usize, Lane)> {
        let painter = ui.painter().clone();
        self.paint_falling(&painter);
        structure::paint_frame(&painter, self, access == Access::Steps);
        let clicked = deck::show(ui, self, words, name, access);
        if self.walk.is_across() {
            celebration::paint_spark(&painter, self);
        }
        if let Some(pose) = poses::standing(self) {
            walker::paint(&painter, pose, self.palette.scenery);
        }

        if self.walk.has_magpie && !self.walk.has_flock() {
            magpie::paint_guide(&painter, self);
        }

        // What falls is behind the deck and all text, but in front of the rim of its own hole.
        if let Some(fall) = self.walk.fall() {
            let hole = self.geometry.tile_rect(fall.column, fall.lane);
            self.paint_falling(&painter.with_clip_rect(Rect::everything_above(hole.bottom())));
        }
        clicked
    }

    fn paint_falling(&self, painter: &Painter) {
        if let Some(fall) = self.walk.fall().filter(|_| self.moment.is_dropping()) {
            glass::paint_shards(painter, self, fall);
            walker::paint(painter, poses::falling(self, fall), self.palette.scenery);
        }
    }
}
