//! The board: the gorge, the bridge and the walker.
//!
//! The board is never given a game or a bridge, only a [`Walk`]. So it cannot give away more of the
//! safe path than the footprints in that walk: the walker's, the magpie's while it shows them, and
//! the remaining ones after a quit.
//!
//! The parts of the picture have these names:
//!
//! - The *deck* is the two lanes of glass tiles.
//! - The *girder* is the beam under the deck, which carries the column numbers.
//! - The *near* bank is on the left, where the walker starts. The *far* bank is the goal.

mod breakage;
mod brush;
mod celebration;
mod deck;
mod geometry;
mod glass;
mod land;
mod magpie;
mod mesh;
mod motion;
mod placement;
mod portrait;
mod poses;
mod sample;
mod structure;
mod walker;

use egui::{Painter, Rect, Ui};

use super::theme::Palette;
use super::theme::regions::Regions;
use crate::play::Praise;
use crate::rules::{Footprint, Lane, Length};
use crate::text::Words;
pub(super) use deck::{DeckAccess, bridge_id, focus_bridge};
use geometry::Geometry;
pub(super) use magpie::{
    has_tiles_to_show as magpie_has_tiles_to_show, landing as magpie_landing_time,
};
pub(super) use motion::{BREAK_TIME, LANDING_TIME, Moment, SPLASH_TIME, SUSPENSE_END, note_time};
pub(super) use portrait::{Look, Portrait};
pub(super) use sample::Sample;

/// Everything that the board is told about the game.
pub(super) struct Walk {
    pub(super) length: Length,
    /// The steps of the current attempt.
    pub(super) footprints: Vec<Footprint>,
    /// Whether the latest step was into an untried column.
    pub(super) stepped_on_untried: bool,
    /// Whether the next step will be into an untried column.
    pub(super) next_is_untried: bool,
    /// Whether this mode has a magpie, which shows the safe path before the player walks it.
    pub(super) has_magpie: bool,
    /// The tiles that the magpie lands on. The list is empty once the magpie has shown them all.
    pub(super) magpie_path: Vec<Footprint>,
    /// The safe tiles that were still ahead when the player quit. Until then the list is empty.
    pub(super) revealed: Vec<Footprint>,
    /// How many columns the furthest attempt has entered.
    pub(super) entered_columns: usize,
    /// The praise of a crossing that has earned a star, which decides how it is celebrated.
    pub(super) praise: Option<Praise>,
    /// In a relay, the number of the current player and then that of the next player.
    pub(super) current_and_next_player: Option<[u8; 2]>,
}

impl Walk {
    /// A walk on a bridge on which nobody has set foot.
    pub(super) const fn empty(length: Length) -> Self {
        Self {
            length,
            footprints: Vec::new(),
            stepped_on_untried: false,
            next_is_untried: false,
            has_magpie: false,
            magpie_path: Vec::new(),
            revealed: Vec::new(),
            entered_columns: 0,
            praise: None,
            current_and_next_player: None,
        }
    }

    /// The step that broke a tile, if the current attempt has ended in a fall.
    fn fall(&self) -> Option<Footprint> {
        self.footprints.last().copied().filter(|last| !last.held)
    }

    fn is_across(&self) -> bool {
        self.fall().is_none() && self.footprints.len() == self.length.get()
    }

    /// Whether the player has crossed from memory, with no slip.
    fn is_perfect(&self) -> bool {
        self.praise.is_some_and(Praise::is_perfect)
    }

    /// Whether a flock of magpies celebrates the crossing.
    fn has_flock(&self) -> bool {
        self.praise == Some(Praise::PerfectTwenty)
    }

    /// The column that the next step enters. There is none after a fall or a crossing.
    fn next_column(&self) -> Option<usize> {
        let is_walking = self.fall().is_none() && !self.is_across();
        is_walking.then_some(self.footprints.len())
    }
}

/// One frame of the board. The other files in this folder paint its parts.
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
        let geometry = Geometry::new(regions, walk.length);
        Self { walk, moment, geometry, palette }
    }

    /// Whether the magpie has yet to land on the last tile of a showing.
    pub(super) fn magpie_has_tiles_to_show(&self) -> bool {
        magpie::has_tiles_to_show(&self.walk.magpie_path, self.moment.seconds)
    }

    /// Whether the next column is highlighted. That waits for the walker to settle, and for the magpie
    /// to reach the last tile.
    fn is_ready_for_step(&self) -> bool {
        // The magpie's light hides its tile's arrow, which would leave an arrow on the wrong tile alone.
        let magpie_is_in_next_column =
            magpie::lit_tile(self).is_some_and(|tile| Some(tile.column) == self.walk.next_column());
        self.moment.has_settled() && !self.magpie_has_tiles_to_show() && !magpie_is_in_next_column
    }

    /// Paints everything that lies behind the deck, from the furthest layer to the nearest.
    pub(super) fn paint_backdrop(&self, painter: &Painter) {
        let geometry = &self.geometry;
        let scenery = self.palette.scenery;
        let painter = &painter.with_clip_rect(geometry.scene);

        land::sky::paint_gradient(painter, geometry, scenery);
        if self.walk.is_perfect() {
            celebration::paint_rainbow_or_aurora(painter, self);
        }
        land::sky::paint_lights_and_clouds(painter, geometry, scenery);
        land::mountains::paint(painter, geometry, scenery);
        land::gorge::paint(painter, geometry, scenery);
        if self.walk.is_across() && !self.walk.has_flock() {
            celebration::paint_balloons_or_lanterns(painter, self);
        }
        land::banks::paint(painter, geometry, scenery);
        let splash_progress = self.moment.splash();
        if self.walk.fall().is_some() && splash_progress > 0.0 && splash_progress < 1.0 {
            land::gorge::paint_splash(painter, geometry, scenery, splash_progress);
        }
        structure::paint_towers_and_cable(painter, geometry, scenery);
        if self.walk.has_flock() {
            celebration::paint_flock(painter, self);
        }
    }

    /// Shows the deck, the walker and the magpie. A screen reader calls the deck `name`.
    /// Returns the column and the lane of the tile that was clicked, if one was.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        words: &Words,
        name: &str,
        access: DeckAccess,
    ) -> Option<(usize, Lane)> {
        self.paint_behind_tiles(ui.painter(), access);
        let clicked = deck::show(ui, self, words, name, access);
        self.paint_in_front_of_tiles(ui.painter());
        clicked
    }

    /// Paints the whole board as the player would see it, but as a picture that takes no input.
    pub(super) fn paint_picture(&self, painter: &Painter) {
        self.paint_backdrop(painter);
        self.paint_behind_tiles(painter, DeckAccess::Playable);
        deck::paint_picture(painter, self);
        self.paint_in_front_of_tiles(painter);
    }

    fn paint_behind_tiles(&self, painter: &Painter, access: DeckAccess) {
        // A falling walker is painted first, so as to pass behind the deck and all text.
        self.paint_falling(painter);
        structure::paint_frame(painter, self, access);
    }

    fn paint_in_front_of_tiles(&self, painter: &Painter) {
        if self.walk.is_across() {
            celebration::paint_spark(painter, self);
        }
        if let Some(pose) = poses::standing(self) {
            walker::paint(painter, pose, self.palette.scenery);
        }
        if self.walk.has_magpie && !self.walk.has_flock() {
            magpie::paint_guide(painter, self);
        }

        // The part of a falling walker that has not yet sunk through the hole is painted again,
        // in front of the deck.
        if let Some(fall) = self.walk.fall() {
            let hole = self.geometry.tile_rect(fall.column, fall.lane);
            let not_yet_sunk = Rect::everything_above(hole.bottom());
            self.paint_falling(&painter.with_clip_rect(not_yet_sunk));
        }
    }

    /// Paints the shards and the walker, if they are on their way down to the river.
    fn paint_falling(&self, painter: &Painter) {
        if let Some(fall) = self.walk.fall()
            && self.moment.is_dropping()
        {
            breakage::paint_shards(painter, self, fall);
            let pose = poses::falling(self, fall);
            walker::paint(painter, pose, self.palette.scenery);
        }
    }
}
