//! The gorge: wooded ridges that fade into haze, the river between them, and the splash of a fall.

use egui::{Color32, Painter, Pos2, Rect, Stroke, lerp, pos2, remap_clamp, vec2};

use crate::window::board::brush::{Brush, ORIGIN, arc};
use crate::window::board::geometry::Geometry;
use crate::window::board::mesh::{gradient_mesh, paint_large_mesh};
use crate::window::board::placement::{count_to_cover, fractions, pseudo_random};
use crate::window::theme::Scenery;

/// The greatest horizontal distance between two points of a ridge's crest.
const CREST_POINT_SPACING: f32 = 24.0;
/// The index of the first ridge that is near enough for its trees to be seen.
const FIRST_WOODED_RIDGE: usize = 2;
/// The share of a wooded crest that is left without trees.
const CLEARING_SHARE: f32 = 0.22;
/// Where the trees stand between two points of a crest, as shares of the way from one to the next.
const TREE_PLACES: [f32; 3] = [0.15, 0.45, 0.8];
const TREE_SEEDS_PER_RIDGE: usize = 500;

/// Where the river comes into view, as a share of the gorge's depth.
const RIVER_SOURCE: f32 = 0.1;
/// The number of straight pieces in the river.
const RIVER_SEGMENTS: usize = 40;
/// The ripples lie this many equal steps apart along the river.
const RIPPLE_STEPS: usize = 16;
/// The number of ripples that are left out at the river's far end, where it is too narrow.
const SKIPPED_RIPPLES: usize = 5;

/// Where a fall ends, as a share of the gorge's depth.
const SPLASH_DEPTH: f32 = 0.93;
const SPLASH_DROP_COUNT: usize = 11;
const SPLASH_SEED: usize = 90;

/// A ridge that slopes down from both sides of the window, like a wide V.
struct Ridge {
    /// The bottom of the V.
    notch: Pos2,
    /// How much higher than its notch the ridge is at the ends of the bridge.
    rise: f32,
    /// The height of the bumps along the crest.
    roughness: f32,
}

impl Ridge {
    /// The ridge's upper edge, as points from the left of the scene to the right.
    fn crest(&self, geometry: &Geometry) -> Vec<Pos2> {
        let segments = count_to_cover(geometry.scene.width(), CREST_POINT_SPACING);
        let point_at = |along: f32| {
            let x = lerp(geometry.scene.x_range(), along);
            pos2(x, self.notch.y - self.height_at(geometry, x))
        };
        fractions(segments).map(point_at).collect()
    }

    /// How far the crest is above the notch at `x`.
    fn height_at(&self, geometry: &Geometry, x: f32) -> f32 {
        // The distance from the notch is measured in half lengths of the bridge.
        let half_bridge = geometry.deck.width() / 2.0;
        let distance = ((x - self.notch.x).abs() / half_bridge).min(1.3);
        let smooth_height = self.rise * distance * (1.45 - 0.45 * distance);

        // Two waves make the bumps. Shifting them by the rise makes each ridge's bumps differ.
        let phase = x / geometry.unit + 7.0 * self.rise;
        let waves = (phase / 47.0).sin() + 0.5 * (phase / 21.0).sin();
        let fade_near_notch = (distance * 4.0).min(1.0);
        smooth_height + self.roughness * waves * fade_near_notch
    }
}

/// Paints the ridges from the furthest to the nearest. The river lies behind only the nearest.
pub(crate) fn paint(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let ridges = ridges(geometry);
    let crests: Vec<Vec<Pos2>> = ridges.iter().map(|ridge| ridge.crest(geometry)).collect();

    for (index, ridge) in ridges.iter().enumerate() {
        let crest = &crests[index];
        let nearer_crest = crests.get(index + 1).map(Vec::as_slice);
        let is_nearest = nearer_crest.is_none();
        if is_nearest {
            paint_river(painter, geometry, scenery);
            paint_ripples(painter, geometry, scenery);
        }

        // A ridge has its own colour at the top, and fades into haze a little below its notch.
        let [top_color, haze_color] = scenery.ridges[index];
        let top_y = ridge.notch.y - ridge.rise;
        let haze_y = ridge.notch.y + 46.0 * geometry.unit;
        let color_at = |y: f32| {
            let haziness = remap_clamp(y, top_y..=haze_y, 0.0..=1.0);
            top_color.lerp_to_gamma(haze_color, haziness)
        };
        if index >= FIRST_WOODED_RIDGE {
            paint_trees(painter, geometry, crest, index, color_at);
        }
        paint_slope(painter, geometry, crest, nearer_crest, color_at);
    }
}

/// The ridges, from the furthest to the nearest. The first two have their notches behind the deck,
/// and the others have theirs on the river.
fn ridges(geometry: &Geometry) -> [Ridge; 6] {
    let Geometry { deck, unit, .. } = *geometry;
    let depth = geometry.gorge_depth();
    let behind_deck = |across: f32, down: f32| deck.lerp_inside(vec2(across, down));
    let on_river = |down: f32| river_middle(geometry, down);
    let source = on_river(RIVER_SOURCE);
    [
        Ridge { notch: behind_deck(0.55, 0.04), rise: 16.0 * unit, roughness: 5.0 * unit },
        Ridge { notch: behind_deck(0.42, 0.66), rise: 76.0 * unit, roughness: 8.0 * unit },
        Ridge { notch: source, rise: 0.1 * depth + 84.0 * unit, roughness: 7.0 * unit },
        Ridge { notch: on_river(0.44), rise: 0.56 * depth, roughness: 6.0 * unit },
        Ridge { notch: on_river(0.78), rise: 0.6 * depth, roughness: 6.0 * unit },
        Ridge { notch: on_river(1.32), rise: 0.82 * depth, roughness: 7.0 * unit },
    ]
}

/// Fills a ridge from its crest down to the crest of the next nearer ridge, or else to the bottom
/// of the scene. `color_at` gives the ridge's colour at a y on the screen.
fn paint_slope(
    painter: &Painter,
    geometry: &Geometry,
    crest: &[Pos2],
    nearer_crest: Option<&[Pos2]>,
    color_at: impl Fn(f32) -> Color32,
) {
    let between_banks = geometry.deck.x_range().expand(CREST_POINT_SPACING + 10.0 * geometry.unit);
    let slices = crest.iter().enumerate().map(|(index, &top)| {
        let mut bottom_y = match nearer_crest {
            Some(nearer_crest) => nearer_crest[index].y + 1.0,
            None => geometry.scene.bottom(),
        };
        // A bank hides whatever is behind it and lower than the top of the deck.
        if !between_banks.contains(top.x) {
            bottom_y = bottom_y.min(geometry.deck.top() + 20.0);
        }
        // Where the nearer ridge is the higher one, nothing of this ridge shows.
        bottom_y = bottom_y.max(top.y);
        [
            (top - vec2(0.0, 1.0), Color32::TRANSPARENT),
            (top, color_at(top.y)),
            (pos2(top.x, bottom_y), color_at(bottom_y)),
        ]
    });
    paint_large_mesh(painter, gradient_mesh(slices));
}

/// Paints small triangles for the trees along a crest. A nearer ridge has larger trees.
fn paint_trees(
    painter: &Painter,
    geometry: &Geometry,
    crest: &[Pos2],
    ridge_index: usize,
    color_at: impl Fn(f32) -> Color32,
) {
    // Trees behind the deck or the cliffs would hardly show, so they grow only under the bridge.
    let below_girder = geometry.girder.bottom()..=geometry.scene.bottom();
    let under_bridge = Rect::from_x_y_ranges(geometry.deck.x_range(), below_girder);
    let usual_size = geometry.unit * (0.1 * ridge_index as f32 + 0.1);

    for (segment, &[left, right]) in crest.array_windows().enumerate() {
        let seed = TREE_SEEDS_PER_RIDGE * ridge_index + segment;
        let [tree_heights @ .., density] = pseudo_random::<4>(seed);
        let is_clearing = density <= CLEARING_SHARE;
        if is_clearing || !under_bridge.contains(left) {
            continue;
        }
        for (along, height) in TREE_PLACES.into_iter().zip(tree_heights) {
            let foot = left.lerp(right, along);
            let brush = Brush::new(painter, foot, usual_size * (0.7 + 0.7 * height));
            brush.polygon(&[(-8.0, 8.0), (0.0, -22.0), (8.0, 8.0)], color_at(foot.y));
        }
    }
}

/// A point in the middle of the winding river, whose bends widen as it comes nearer. `down` runs
/// from 0 at the girder to 1 at the bottom of the scene.
fn river_middle(geometry: &Geometry, down: f32) -> Pos2 {
    let winding = (down.sqrt() * 15.0 - 2.2).sin();
    let bend_width = 10.0 + 46.0 * down;
    let x = geometry.deck.center().x + winding * bend_width * geometry.unit;
    let y = geometry.girder.bottom() + down * geometry.gorge_depth();
    pos2(x, y)
}

/// A cut across the river, from one shore to the other.
struct RiverSlice {
    middle: Pos2,
    half_width: f32,
}

/// A slice of the river. `along` runs from 0 at its source to 1 at the bottom of the scene.
fn river_slice(geometry: &Geometry, along: f32) -> RiverSlice {
    RiverSlice {
        middle: river_middle(geometry, lerp(RIVER_SOURCE..=1.0, along)),
        half_width: (1.5 + 16.0 * along + 34.0 * along * along) * geometry.unit,
    }
}

fn paint_river(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let [far_color, near_color] = scenery.river;
    let slices = fractions(RIVER_SEGMENTS).map(|along| {
        let RiverSlice { middle, half_width } = river_slice(geometry, along);
        let water = far_color.lerp_to_gamma(near_color, along);
        let to_shore = vec2(half_width, 0.0);
        let past_shore = vec2(half_width + 3.0, 0.0);
        [
            (middle - past_shore, Color32::TRANSPARENT),
            (middle - to_shore, water),
            (middle + to_shore, water),
            (middle + past_shore, Color32::TRANSPARENT),
        ]
    });
    paint_large_mesh(painter, gradient_mesh(slices));
}

/// Paints short level lines of foam on the river.
fn paint_ripples(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let stroke = Stroke::new(1.2, scenery.foam.gamma_multiply(0.7));
    for (index, along) in fractions(RIPPLE_STEPS).enumerate().skip(SKIPPED_RIPPLES) {
        let RiverSlice { middle, half_width } = river_slice(geometry, along);
        let [across, length] = pseudo_random(index);
        let center = middle + vec2((across - 0.5) * half_width, 0.0);
        let to_end = vec2((0.12 + 0.2 * length) * half_width, 0.0);
        painter.line(vec![center - to_end, center + to_end], stroke);
    }
}

/// Where a falling walker hits the river, which is low enough to be seen under the fall dialog.
pub(crate) fn splash_point(geometry: &Geometry) -> Pos2 {
    river_middle(geometry, SPLASH_DEPTH)
}

/// Paints the splash at the end of a fall. `progress` runs from 0 to 1.
pub(crate) fn paint_splash(
    painter: &Painter,
    geometry: &Geometry,
    scenery: &Scenery,
    progress: f32,
) {
    let brush = Brush::new(painter, splash_point(geometry), geometry.unit.max(0.7));
    let foam = scenery.foam.gamma_multiply(1.0 - progress * progress);

    // Two rings spread on the water.
    for full_spread in [26.0, 44.0] {
        let radius = 8.0 + full_spread * progress.sqrt();
        let ring = arc(ORIGIN, (radius, 0.24 * radius), 0.0..=1.0);
        brush.line(&ring, 2.2, foam);
    }

    // A fan of drops flies up and falls back. `leap` goes from 0 up to 1, and down to 0 again.
    let leap = 4.0 * progress * (1.0 - progress);
    for (index, along) in fractions(SPLASH_DROP_COUNT - 1).enumerate() {
        let [height, size] = pseudo_random(SPLASH_SEED + index);
        let sideways = 2.0 * along - 1.0; // from -1 for the leftmost drop to 1 for the rightmost
        let x = sideways * (8.0 + 30.0 * progress);
        let up = leap * (26.0 + 30.0 * height) * (1.0 - 0.6 * sideways * sideways);
        brush.oval((x, -up), (1.6 + 2.0 * size, 3.0 + 3.0 * size), foam);
    }

    // A spout of water rises in the middle.
    let spout_tip = (0.0, -34.0 * leap * (1.0 - progress));
    brush.polygon(&[(-11.0, 1.0), spout_tip, (11.0, 1.0)], foam);
}
