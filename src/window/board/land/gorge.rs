//! The distance: mountains, wooded ridges that fade into haze, and the river between them.

use egui::{Color32, Painter, Pos2, Stroke, lerp, pos2, remap_clamp, vec2};

use crate::window::board::brush::{
    Brush, arc, count_to_cover, fill, fractions, gradient_mesh, pseudo_random,
};
use crate::window::board::geometry::Geometry;
use crate::window::theme::Scenery;

/// The distance between the points of a ridge's crest.
const STRIDE: f32 = 24.0;
const MOUNTAIN_SPACING: f32 = 150.0;
/// The first ridge that is near enough for its trees to be seen.
const FIRST_WOODED: usize = 2;
/// How far down the gorge the river comes into view.
const RIVER_SOURCE: f32 = 0.1;

/// A ridge that slopes down from both sides to a notch.
struct Ridge {
    notch: Pos2,
    /// How much higher the ridge is at the ends of the bridge.
    rise: f32,
    /// The height of its bumps.
    roughness: f32,
}

pub(crate) fn paint(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    paint_mountains(painter, geometry, scenery);
    let ridges = ridges(geometry);
    let across = fractions(count_to_cover(geometry.scene.width(), STRIDE))
        .map(|along| lerp(geometry.scene.x_range(), along));
    let crests: Vec<Vec<Pos2>> = ridges
        .iter()
        .map(|ridge| across.clone().map(|x| ridge.crest(geometry, x)).collect())
        .collect();

    for (index, (ridge, [wood, haze])) in ridges.iter().zip(scenery.ridges).enumerate() {
        if index + 1 == ridges.len() {
            paint_river(painter, geometry, scenery);
        }
        let heights = ridge.notch.y - ridge.rise..=ridge.notch.y + 46.0 * geometry.unit;
        let color = |y: f32| wood.lerp_to_gamma(haze, remap_clamp(y, heights.clone(), 0.0..=1.0));
        if index >= FIRST_WOODED {
            paint_woods(painter, geometry, &crests[index], index, color);
        }
        paint_slope(painter, geometry, &crests[index], crests.get(index + 1), color);
    }
}

/// The ridges, from the furthest. The notches of the last four lie along the river.
fn ridges(geometry: &Geometry) -> [Ridge; 6] {
    let (deck, unit, depth) = (geometry.deck, geometry.unit, geometry.gorge_depth());
    let in_gorge = |down: f32, rise: f32, roughness: f32| Ridge {
        notch: river_middle(geometry, down),
        rise: rise * depth,
        roughness: roughness * unit,
    };
    [
        Ridge {
            notch: deck.lerp_inside(vec2(0.55, 0.04)),
            rise: 16.0 * unit,
            roughness: 5.0 * unit,
        },
        Ridge {
            notch: deck.lerp_inside(vec2(0.42, 0.66)),
            rise: 76.0 * unit,
            roughness: 8.0 * unit,
        },
        Ridge { rise: 0.1 * depth + 84.0 * unit, ..in_gorge(RIVER_SOURCE, 0.0, 7.0) },
        in_gorge(0.44, 0.56, 6.0),
        in_gorge(0.78, 0.6, 6.0),
        in_gorge(1.32, 0.82, 7.0),
    ]
}

impl Ridge {
    fn crest(&self, geometry: &Geometry, x: f32) -> Pos2 {
        let away = ((x - self.notch.x).abs() / (geometry.deck.width() / 2.0)).min(1.3);
        let along = x / geometry.unit + 7.0 * self.rise;
        let bumps = (along / 47.0).sin() + 0.5 * (along / 21.0).sin();
        let height = self.rise * away * (1.45 - 0.45 * away)
            + self.roughness * bumps * (away * 4.0).min(1.0);
        pos2(x, self.notch.y - height)
    }
}

/// Fills from a crest down to the next one.
fn paint_slope(
    painter: &Painter,
    geometry: &Geometry,
    crest: &[Pos2],
    nearer: Option<&Vec<Pos2>>,
    color: impl Fn(f32) -> Color32,
) {
    let ribs = crest.iter().enumerate().map(|(index, &top)| {
        let foot = nearer.map_or(geometry.scene.bottom(), |nearer| nearer[index].y + 1.0);
        // The banks hide all that is below the top of the deck.
        let behind_bank =
            !geometry.deck.x_range().expand(STRIDE + 10.0 * geometry.unit).contains(top.x);
        let foot = if behind_bank { foot.min(geometry.deck.top() + 20.0) } else { foot }.max(top.y);
        [
            (top - vec2(0.0, 1.0), Color32::TRANSPARENT),
            (top, color(top.y)),
            (pos2(top.x, foot), color(foot)),
        ]
    });
    fill(painter, gradient_mesh(ribs));
}

fn paint_woods(
    painter: &Painter,
    geometry: &Geometry,
    crest: &[Pos2],
    ridge: usize,
    color: impl Fn(f32) -> Color32,
) {
    // Trees behind the deck or the cliffs would hardly show.
    let seen = geometry
        .scene
        .with_min_y(geometry.girder.bottom())
        .intersect(geometry.deck.with_max_y(f32::MAX));
    for (index, pair) in crest.windows(2).enumerate().filter(|(_, pair)| seen.contains(pair[0])) {
        let [first, second, third, clearing] = pseudo_random(500 * ridge + index);
        for (along, height) in
            [(0.15, first), (0.45, second), (0.8, third)].into_iter().filter(|_| clearing > 0.22)
        {
            let foot = pair[0].lerp(pair[1], along);
            let size = geometry.unit * (0.1 * ridge as f32 + 0.1) * (0.7 + 0.7 * height);
            Brush::new(painter, foot, size)
                .polygon(&[(-8.0, 8.0), (0.0, -22.0), (8.0, 8.0)], color(foot.y));
        }
    }
}

/// `down` runs from 0 at the girder to 1 at the bottom of the scene.
fn river_middle(geometry: &Geometry, down: f32) -> Pos2 {
    let sway = (down.sqrt() * 15.0 - 2.2).sin() * (10.0 + 46.0 * down) * geometry.unit;
    pos2(geometry.deck.center().x + sway, geometry.girder.bottom() + down * geometry.gorge_depth())
}

/// Where a fall ends: in the near reach of the river, beneath the fall dialog.
pub(crate) fn splash_point(geometry: &Geometry) -> Pos2 {
    river_middle(geometry, 0.93)
}

/// Rings that spread on the water, and drops that fly up and fall back. `done` runs from 0 to 1.
pub(crate) fn paint_splash(painter: &Painter, geometry: &Geometry, scenery: &Scenery, done: f32) {
    let brush = Brush::new(painter, splash_point(geometry), geometry.unit.max(0.7));
    let foam = scenery.foam.gamma_multiply(1.0 - done * done);
    for reach in [26.0, 44.0].map(|reach| 8.0 + reach * done.sqrt()) {
        brush.line(&arc((0.0, 0.0), (reach, 0.24 * reach), 0.0, 1.0), 2.2, foam);
    }
    let leap = 4.0 * done * (1.0 - done);
    for (index, side) in fractions(10).map(|along| 2.0 * along - 1.0).enumerate() {
        let [height, size] = pseudo_random(index + 90);
        let up = leap * (26.0 + 30.0 * height) * (1.0 - 0.6 * side * side);
        brush.oval((side * (8.0 + 30.0 * done), -up), (1.6 + 2.0 * size, 3.0 + 3.0 * size), foam);
    }
    brush.polygon(&[(-11.0, 1.0), (0.0, -34.0 * leap * (1.0 - done)), (11.0, 1.0)], foam);
}

fn paint_river(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let [far, near] = scenery.river;
    let middle = |along: f32| river_middle(geometry, lerp(RIVER_SOURCE..=1.0, along));
    let half_width = |along: f32| (1.5 + 16.0 * along + 34.0 * along * along) * geometry.unit;
    fill(
        painter,
        gradient_mesh(fractions(40).map(|along| {
            let (water, shore) = (far.lerp_to_gamma(near, along), half_width(along));
            [
                (-shore - 3.0, Color32::TRANSPARENT),
                (-shore, water),
                (shore, water),
                (shore + 3.0, Color32::TRANSPARENT),
            ]
            .map(|(out, color)| (middle(along) + vec2(out, 0.0), color))
        })),
    );
    for (index, along) in fractions(16).enumerate().skip(5) {
        let [across, length] = pseudo_random(index);
        let center = middle(along) + vec2((across - 0.5) * half_width(along), 0.0);
        let half = vec2((0.12 + 0.2 * length) * half_width(along), 0.0);
        painter.line(
            vec![center - half, center + half],
            Stroke::new(1.2, scenery.foam.gamma_multiply(0.7)),
        );
    }
}

/// The mountains are lowest in the middle, where the text is.
fn paint_mountains(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let Geometry { scene, deck, unit, .. } = *geometry;
    let headroom = geometry.tower_height() / 120.0;
    let each_side = count_to_cover(scene.width() / 2.0, MOUNTAIN_SPACING * unit);
    for (index, side) in (0..each_side).flat_map(|index| [(2 * index, -1.0), (2 * index + 1, 1.0)])
    {
        let [shift, height, width] = pseudo_random(index + 40);
        let out = ((index / 2) as f32 + 0.25 + 0.6 * shift) * MOUNTAIN_SPACING * unit;
        let height =
            (0.4 + 0.14 * height + 0.42 * (out / deck.width() * 2.0).min(1.0).powi(2)) * headroom;
        let foot = pos2(deck.center().x + side * out, deck.top() + 16.0 * unit);
        let brush = Brush::new(painter, foot, height).stretched(1.45 + 0.5 * width, 1.0);

        let ([lit, shaded], [snow_lit, snow_shaded]) = (scenery.mountain, scenery.snow);
        brush.polygon(&[(-24.0, 0.0), (0.0, -110.0), (110.0, 0.0)], lit);
        brush.polygon(&[(-110.0, 0.0), (0.0, -110.0), (-22.0, 0.0)], shaded);
        brush.polygon(&[(0.0, -110.0), (27.0, -83.0), (14.0, -87.0), (-4.0, -90.0)], snow_lit);
        brush.polygon(&[(0.0, -110.0), (14.0, -87.0), (5.0, -76.0), (-5.0, -85.0)], snow_lit);
        brush.polygon(&[(0.0, -110.0), (-5.0, -85.0), (-17.0, -79.0), (-25.0, -85.0)], snow_shaded);
    }
}
