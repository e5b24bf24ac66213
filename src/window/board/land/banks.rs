//! The two banks: a cliff, the meadow on top of it, its pines, and the flag at the goal.
//!
//! A bank is drawn in scenery units. Its origin is the top of the cliff's edge, beside the girder,
//! and the land lies towards negative x. The brush mirrors that for the far bank.

use egui::{Color32, Mesh, Painter, Pos2, Stroke, pos2, vec2};

use crate::window::board::brush::{Brush, ORIGIN};
use crate::window::board::geometry::{End, Geometry};
use crate::window::board::mesh::{gradient_mesh, paint_large_mesh};
use crate::window::board::placement::{count_to_cover, pseudo_random};
use crate::window::theme::Scenery;

/// The cliff's face is a grid of this many rows. Each cell is split into two triangular facets.
const CLIFF_ROWS: usize = 6;
/// How far the cliff juts into the gorge at each line of that grid, from the top.
const CLIFF_EDGE: [f32; CLIFF_ROWS + 1] = [4.0, -9.0, 10.0, 7.0, 36.0, 44.0, 72.0];
const FACET_WIDTH: f32 = 38.0;

const TUFT_SPACING: f32 = 15.0;
const FLOWER_SPACING: f32 = 7.0;
const PINE_SPACING: f32 = 40.0;
/// No flower grows this near to the middle of the trail.
const TRAIL_CLEARANCE: f32 = 28.0;

// These are added to a bank's own seed, so that its parts get different random numbers.
const CORNER_SEEDS_PER_COLUMN: usize = 31;
const LIGHT_SEEDS_PER_COLUMN: usize = 57;
const PINE_SEEDS_PER_ROW: usize = 100;
const FLOWER_SEED: usize = 300;

pub(crate) fn paint(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    for end in geometry.ends() {
        let bank = Bank::new(painter, geometry, scenery, end);
        bank.paint_cliff();
        bank.paint_tufts();
        bank.paint_grass();
        bank.paint_trail();
        bank.paint_flowers();
        bank.paint_pines();
    }
    // The flag stands at the back of the far meadow, clear of the walker.
    let inland = (0.55 * geometry.bank_width()).min(60.0 * geometry.unit);
    let flag_foot = geometry.deck.right_top() + vec2(inland, -4.0 * geometry.unit);
    paint_flag(&Brush::new(painter, flag_foot, 0.9 * geometry.unit), scenery);
}

/// A bank that is being painted. Its lengths are in scenery units.
struct Bank<'a> {
    painter: &'a Painter,
    brush: Brush<'a>,
    scenery: &'a Scenery,
    seed: usize,
    /// The size of a scenery unit, in points.
    unit: f32,
    /// The distance from the cliff's edge to the side of the window.
    width: f32,
    /// The distance from the meadow's front edge up the screen to its back edge.
    meadow_height: f32,
    /// The distance from the meadow's front edge down to the bottom of the scene.
    cliff_height: f32,
    /// Where the middle of the trail meets the bridge.
    trail_y: f32,
}

struct PineRow {
    /// The distance from the cliff's edge to the first pine.
    inland: f32,
    y: f32,
    size: f32,
}

impl<'a> Bank<'a> {
    fn new(painter: &'a Painter, geometry: &Geometry, scenery: &'a Scenery, end: End) -> Self {
        let Geometry { scene, deck, girder, unit, .. } = *geometry;
        let origin = pos2(end.cliff_x, girder.center().y);
        Self {
            painter,
            brush: Brush::new(painter, origin, unit).stretched(end.facing, 1.0),
            scenery,
            seed: end.seed,
            unit,
            width: (geometry.bank_width() + 1.0) / unit,
            meadow_height: (origin.y - deck.top()) / unit + 24.0,
            cliff_height: (scene.bottom() - origin.y) / unit,
            trail_y: (deck.center().y - origin.y) / unit + 12.0,
        }
    }

    /// Paints the cliff's face as flat facets. Its columns are counted inland from its edge.
    fn paint_cliff(&self) {
        let [top_color, bottom_color] = self.scenery.rock;
        let widest = self.width + CLIFF_EDGE[CLIFF_ROWS] + 20.0;
        let columns = count_to_cover(widest, FACET_WIDTH);
        let mut facets = Mesh::default();
        for row in 0..CLIFF_ROWS {
            let rock = top_color.lerp_to_gamma(bottom_color, row as f32 / CLIFF_ROWS as f32);
            for column in 0..columns {
                self.add_cliff_cell(&mut facets, row, column, rock);
            }
            // egui does not smooth the edges of a mesh, so a smooth line runs along the outer one.
            let edge = vec![self.cliff_corner(row, 0), self.cliff_corner(row + 1, 0)];
            let edge_color = rock.lerp_to_gamma(self.scenery.rock_lit, 0.4);
            self.painter.line(edge, Stroke::new(1.6, edge_color));
        }
        paint_large_mesh(self.painter, facets);
    }

    /// Adds the two facets of one cell of the cliff's grid. Each catches a random amount of light,
    /// and less of it further inland and further down.
    fn add_cliff_cell(&self, facets: &mut Mesh, row: usize, column: usize, rock: Color32) {
        let top_outer = self.cliff_corner(row, column);
        let top_inner = self.cliff_corner(row, column + 1);
        let bottom_outer = self.cliff_corner(row + 1, column);
        let bottom_inner = self.cliff_corner(row + 1, column + 1);

        let inland_dimming = (1.0 + column as f32 * 0.9).min(3.5);
        let light_in_row = 1.0 - 0.12 * row as f32;
        let facet_color = |exposure: f32| {
            let light = (0.12 + exposure * 0.75) / inland_dimming * light_in_row;
            rock.lerp_to_gamma(self.scenery.rock_lit, light)
        };
        let [upper_exposure, lower_exposure] =
            pseudo_random(self.seed + LIGHT_SEEDS_PER_COLUMN * column + row);
        add_facet(facets, [top_outer, bottom_outer, top_inner], facet_color(upper_exposure));
        add_facet(facets, [bottom_outer, bottom_inner, top_inner], facet_color(lower_exposure));
    }

    /// Where a corner of the cliff's grid is on the screen. Corners are shifted at random to look
    /// like rock, but the grid keeps its flat top and bottom, and juts out as [`CLIFF_EDGE`] says.
    fn cliff_corner(&self, row: usize, column: usize) -> Pos2 {
        let [across, down] = pseudo_random(self.seed + CORNER_SEEDS_PER_COLUMN * column + row);
        let is_on_edge = column == 0;
        let is_top_or_bottom = row == 0 || row == CLIFF_ROWS;
        let column_shift = if is_on_edge { 0.0 } else { 0.45 * (across - 0.5) };
        let row_shift = if is_top_or_bottom { 0.0 } else { 0.6 * (down - 0.5) };
        let x = CLIFF_EDGE[row] - (column as f32 + column_shift) * FACET_WIDTH;
        let y = (row as f32 + row_shift) / CLIFF_ROWS as f32 * self.cliff_height;
        self.brush.screen_pos((x, y))
    }

    /// Paints the tufts of turf that hang from the meadow's front edge over the cliff.
    fn paint_tufts(&self) {
        for index in 0..count_to_cover(self.width + 10.0, TUFT_SPACING) {
            let [length] = pseudo_random(self.seed + index);
            let x = -4.0 - TUFT_SPACING * index as f32;
            self.brush.oval((x, 2.0), (11.0, 8.0 + 8.0 * length), self.scenery.turf);
        }
    }

    fn paint_grass(&self) {
        let [back_color, front_color] = self.scenery.grass;
        // The meadow's back edge curves down towards the gorge. Each pair is a distance inland,
        // and how far the edge dips there.
        let back_edge = [
            (0.0, 40.0),
            (1.0, 24.0),
            (4.0, 15.0),
            (10.0, 9.0),
            (24.0, 4.0),
            (50.0, 1.0),
            (self.width.max(51.0), -2.0),
        ];
        let slices = back_edge.map(|(inland, dip)| {
            let point_at = |y: f32| self.brush.screen_pos((-inland, y));
            let back_y = dip - self.meadow_height;
            [
                (point_at(back_y - 1.2), Color32::TRANSPARENT),
                (point_at(back_y), back_color),
                (point_at(1.0), front_color),
                (point_at(2.2), Color32::TRANSPARENT),
            ]
        });
        paint_large_mesh(self.painter, gradient_mesh(slices));
    }

    fn paint_trail(&self) {
        let y = self.trail_y;
        let widening_at_bridge =
            [(0.0, y - 30.0), (0.0, y + 28.0), (-44.0, y + 18.0), (-44.0, y - 11.0)];
        self.brush.polygon(&widening_at_bridge, self.scenery.trail);
        let out_of_window = [(-42.0, y + 3.5), (-self.width - 20.0, y + 8.0)];
        self.brush.line(&out_of_window, 29.0, self.scenery.trail);
    }

    fn paint_flowers(&self) {
        let colors = self.scenery.flowers;
        for index in 0..count_to_cover(self.width, FLOWER_SPACING) {
            let [inland, towards_back] = pseudo_random(self.seed + FLOWER_SEED + index);
            let x = -10.0 - inland * self.width;
            let y = (30.0 - self.meadow_height) * towards_back - 4.0;
            if (y - self.trail_y).abs() > TRAIL_CLEARANCE {
                self.brush.dot((x, y), 1.6, colors[index % colors.len()]);
            }
        }
    }

    /// Paints two rows of pines behind the trail and one in front, all clear of the walker.
    fn paint_pines(&self) {
        let rows = [
            PineRow { inland: 38.0, y: 12.0 - self.meadow_height, size: 0.8 },
            PineRow { inland: 66.0, y: 20.0 - self.meadow_height, size: 1.1 },
            PineRow { inland: 62.0, y: -9.0, size: 0.78 },
        ];
        for (row_index, row) in rows.into_iter().enumerate() {
            let row_seed = self.seed + PINE_SEEDS_PER_ROW * row_index;
            for index in 0..count_to_cover(self.width - row.inland + 24.0, PINE_SPACING) {
                let [shift, height] = pseudo_random(row_seed + index);
                let x = -row.inland - (index as f32 + 0.4 * shift) * PINE_SPACING;
                let foot = self.brush.screen_pos((x, row.y + 6.0 * shift));
                let scale = self.unit * row.size * (0.85 + 0.35 * height);
                // A pine gets its own brush, unmirrored, so that all are lit from the same side.
                paint_pine(&Brush::new(self.painter, foot, scale), self.scenery);
            }
        }
    }
}

/// Adds a triangle of one flat colour to a mesh.
fn add_facet(mesh: &mut Mesh, corners: [Pos2; 3], color: Color32) {
    let first_vertex = u32::try_from(mesh.vertices.len()).unwrap_or_default();
    for corner in corners {
        mesh.colored_vertex(corner, color);
    }
    mesh.add_triangle(first_vertex, first_vertex + 1, first_vertex + 2);
}

fn paint_pine(brush: &Brush<'_>, scenery: &Scenery) {
    brush.oval((-2.0, 0.0), (13.0, 3.5), scenery.shadow);
    let [_, dark_rock] = scenery.rock;
    let trunk = [(-1.8, 0.5), (1.8, 0.5), (1.8, -9.0), (-1.8, -9.0)];
    brush.hard_edged_quad(trunk, dark_rock);
    // Three tiers of branches, from the lowest, each lit on its right side.
    let [lit, shaded] = scenery.pine;
    for (base_y, half_width) in [(-7.0, 16.0), (-19.0, 12.5), (-30.0, 9.0)] {
        let tip = (0.0, base_y - 22.0);
        brush.polygon(&[(-half_width, base_y), tip, (half_width, base_y)], shaded);
        brush.polygon(&[(1.0, base_y), tip, (half_width, base_y)], lit);
    }
}

fn paint_flag(brush: &Brush<'_>, scenery: &Scenery) {
    let [lit, shaded] = scenery.flag;
    let [_, yellow] = scenery.flowers;
    brush.oval(ORIGIN, (6.0, 2.0), scenery.shadow);
    brush.polygon(&[(0.0, -62.0), (25.0, -51.0), (0.0, -41.0)], lit); // the cloth
    brush.polygon(&[(0.0, -50.0), (25.0, -51.0), (0.0, -41.0)], shaded); // its lower half
    brush.line(&[(0.0, -1.0), (0.0, -63.0)], 2.4, scenery.cable); // the pole
    brush.dot((0.0, -65.0), 2.8, yellow); // the knob on top
}
