//! The celebration of a win.
//!
//! A spark runs along the path, and balloons rise by day or lanterns by night. A perfect crossing
//! gets more of those, and a rainbow by day or an aurora by night. A perfect crossing of 20 columns
//! gets a flock of magpies in place of the balloons. All but the spark stay in the final picture.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Stroke, Vec2, lerp, pos2, remap_clamp, vec2};

use super::brush::{Brush, ORIGIN, arc};
use super::geometry::Geometry;
use super::mesh::gradient_mesh;
use super::placement::{fractions, pseudo_random};
use super::{Board, magpie};
use crate::window::theme::Scenery;

/// The number of ever smaller dots that trail behind the spark.
const SPARK_TAIL_DOTS: usize = 14;
/// The length of the spark's tail, in scenery units.
const SPARK_TAIL_LENGTH: f32 = 70.0;

// By night, these three apply to the lanterns.
const BALLOON_COUNT: usize = 9;
const PERFECT_BALLOON_COUNT: usize = 24;
const BALLOON_SEED: usize = 200;
/// Each balloon needs this much of the deck's width, so a small picture of the board has fewer.
const BALLOON_ROOM: f32 = 18.0;
/// Each balloon stops this share of the sky lower than the last, wrapping round to the top. It is
/// the golden ratio, which keeps neighbours at different heights.
const BALLOON_HEIGHT_STEP: f32 = 0.618;

const FLOCK_SIZE: usize = 21;
const FLOCK_SEED: usize = 300;
const FLOCK_WINGBEATS: f32 = 7.0;

/// The number of straight pieces in the band of a rainbow or an aurora.
const BAND_SEGMENTS: usize = 96;
/// While the band unfolds, its leading end fades out over this share of its length.
const BAND_FADE_LENGTH: f32 = 0.3;
/// The directions from the rainbow's centre to its left end and its right end, in radians.
const RAINBOW_ANGLES: RangeInclusive<f32> = -2.62..=-0.52;

/// Paints a light with a tail, which runs from tile to tile along the walker's path.
pub(super) fn paint_spark(painter: &Painter, board: &Board<'_>) {
    let geometry = &board.geometry;
    let progress = board.moment.light(geometry.columns);
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    let path = walked_path(board);
    let head_x = lerp(geometry.deck.x_range(), progress);
    for along_tail in fractions(SPARK_TAIL_DOTS) {
        let x = head_x - along_tail * SPARK_TAIL_LENGTH * geometry.unit;
        let Some(center) = point_on_path(&path, x) else {
            continue;
        };
        let brush = Brush::new(painter, center, geometry.unit * (1.0 - 0.85 * along_tail));
        brush.glow(ORIGIN, 36.0, board.palette.gold.gamma_multiply(0.5));
        brush.dot(ORIGIN, 6.5, board.palette.scenery.spark);
    }
}

/// The path from the near bank, through the middle of each tile that held, to the far bank.
fn walked_path(board: &Board<'_>) -> Vec<Pos2> {
    let [start, goal] = board.geometry.bank_footholds();
    let mut path = vec![start];
    for step in &board.walk.footprints {
        path.push(board.geometry.tile_rect(step.column, step.lane).center());
    }
    path.push(goal);
    path
}

/// The point at `x` of a path that runs from left to right, or `None` beyond the path's ends.
fn point_on_path(path: &[Pos2], x: f32) -> Option<Pos2> {
    for &[from, to] in path.array_windows() {
        if (from.x..=to.x).contains(&x) {
            let along = remap_clamp(x, from.x..=to.x, 0.0..=1.0);
            return Some(from.lerp(to, along));
        }
    }
    None
}

/// Paints balloons by day, or lanterns by night. They rise from behind the deck, from left to
/// right, until the strings that tie them to it are taut.
pub(super) fn paint_balloons_or_lanterns(painter: &Painter, board: &Board<'_>) {
    let wanted = if board.walk.is_perfect() { PERFECT_BALLOON_COUNT } else { BALLOON_COUNT };
    let has_room = |count: &usize| *count as f32 * BALLOON_ROOM <= board.geometry.deck.width();
    let count = (1..=wanted).take_while(has_room).count();
    for index in 0..count {
        paint_balloon_or_lantern(painter, board, index, count);
    }
}

/// Paints one of a row of `count` balloons or lanterns, with its string.
fn paint_balloon_or_lantern(painter: &Painter, board: &Board<'_>, index: usize, count: usize) {
    let geometry = &board.geometry;
    let scenery = board.palette.scenery;
    let [shift, nearness, delay] = pseudo_random(BALLOON_SEED + index);
    let along_deck = (index as f32 + 0.15 + 0.7 * shift) / count as f32;

    // Each one sets off in its own time, and slows down as it nears its final height.
    let sets_off_at = 0.22 * along_deck + 0.12 * delay;
    let progress = remap_clamp(board.moment.rise(geometry.columns), sets_off_at..=1.0, 0.0..=1.0);
    let risen = easing::quadratic_out(progress);
    if risen == 0.0 {
        return;
    }

    let size = (geometry.tower_height() / 120.0).max(0.55);
    let knot_x = lerp(geometry.deck.x_range().shrink(14.0), along_deck);
    let knot = pos2(knot_x, geometry.deck.top());
    let start_y = knot.y + 16.0 * size;
    let final_y = final_balloon_y(geometry, index, size);
    // The swaying dies down towards the end of the rise.
    let sway = (risen * 5.0 + 6.0 * shift).sin() * (1.0 - risen.powi(4));
    let center = pos2(knot.x + 9.0 * size * sway, lerp(start_y..=final_y, risen));

    let is_above_deck = center.y < knot.y;
    if is_above_deck {
        painter.line(vec![center, knot], Stroke::new(1.0, scenery.cable.gamma_multiply(0.55)));
    }

    // Each one grows to its full size during the first fifth of its rise.
    let growth = (risen * 5.0).min(1.0);
    let scale = size * (0.7 + 0.5 * nearness) * growth;
    let brush = Brush::new(painter, center, scale).rotated(0.12 * sway, ORIGIN);
    let colors = scenery.balloons_or_lanterns;
    let color = colors[index % colors.len()];
    if scenery.is_night {
        paint_lantern(&brush, color, scenery);
    } else {
        paint_balloon(&brush, color, scenery);
    }
}

/// The height in the sky at which a balloon or a lantern comes to rest.
fn final_balloon_y(geometry: &Geometry, index: usize, size: f32) -> f32 {
    let highest = geometry.sky.top() + 16.0 * size;
    let lowest = geometry.sky.bottom() - 34.0 * size;
    let share = (index as f32 * BALLOON_HEIGHT_STEP + 0.3).fract();
    lerp(highest..=lowest, share)
}

fn paint_lantern(brush: &Brush<'_>, color: Color32, scenery: &Scenery) {
    brush.glow((0.0, 1.0), 32.0, color.gamma_multiply(0.6));
    // The paper shell is a dome that narrows towards its opening.
    let mut shell = arc((0.0, -5.0), (9.0, 6.5), 0.5..=1.0);
    shell.extend([(5.8, 11.0), (-5.8, 11.0)]);
    brush.polygon(&shell, color);
    brush.oval((0.0, 4.0), (4.6, 6.5), color.lerp_to_gamma(scenery.spark, 0.55)); // the flame
    brush.oval((0.0, 10.5), (5.4, 2.0), scenery.spark); // the opening
}

fn paint_balloon(brush: &Brush<'_>, color: Color32, scenery: &Scenery) {
    brush.polygon(&[(0.0, 9.0), (2.6, 14.5), (-2.6, 14.5)], color); // the neck
    brush.oval((0.0, -1.0), (10.5, 12.5), color); // the body
    let gleam = (-4.0, -6.0);
    brush.rotated(0.5, gleam).oval(gleam, (2.0, 3.6), scenery.spark.gamma_multiply(0.7));
}

/// Paints magpies that fly in from both sides and settle along the cable, like the bridge of
/// magpies in the Korean folk tale.
pub(super) fn paint_flock(painter: &Painter, board: &Board<'_>) {
    let geometry = &board.geometry;
    let flock_progress = board.moment.rise(geometry.columns);
    for bird in 1..=FLOCK_SIZE {
        let [delay, altitude, bulk] = pseudo_random(FLOCK_SEED + bird);
        // Each bird's flight takes half of the flock's time.
        let sets_off_at = 0.5 * delay;
        let flown = remap_clamp(flock_progress, sets_off_at..=sets_off_at + 0.5, 0.0..=1.0);

        // A bird starts just outside the window, on the side that is nearer to its perch.
        let along_cable = bird as f32 / (FLOCK_SIZE + 1) as f32;
        let facing = if along_cable < 0.5 { 1.0 } else { -1.0 };
        let start = geometry.sky.lerp_inside(vec2(0.5 - facing * 0.56, 0.1 + 0.5 * altitude));
        let perch = geometry.cable_point(along_cable);
        let feet = start.lerp(perch, easing::quadratic_out(flown));

        let size = (0.85 + 0.3 * bulk) * geometry.walker_height() / 170.0;
        let flap = (flown * FLOCK_WINGBEATS * PI).sin().abs();
        magpie::paint(painter, feet, facing * size, flap);
    }
}

/// A cut across the coloured band of a rainbow or an aurora.
struct BandSlice {
    lower_edge: Pos2,
    to_upper_edge: Vec2,
    opacity: f32,
}

/// Paints a rainbow by day, or an aurora by night. It unfolds across the sky from left to right.
pub(super) fn paint_rainbow_or_aurora(painter: &Painter, board: &Board<'_>) {
    let geometry = &board.geometry;
    let scenery = board.palette.scenery;
    let progress = easing::sin_in_out(board.moment.rise(geometry.columns));
    // The leading end travels past the end of the band, so that in the end none of it is faded.
    let leading_end = progress * (1.0 + BAND_FADE_LENGTH);

    // Each colour has its place between the band's lower edge at 0 and its upper edge at 1.
    let colors = scenery.rainbow_or_aurora;
    let stripes = [
        (1.08, Color32::TRANSPARENT),
        (0.92, colors[0]),
        (0.7, colors[1]),
        (0.48, colors[2]),
        (0.26, colors[3]),
        (0.08, colors[4]),
        (-0.08, Color32::TRANSPARENT),
    ];
    let slices = fractions(BAND_SEGMENTS).map(|along| {
        let slice = if scenery.is_night {
            aurora_slice(geometry, along)
        } else {
            rainbow_slice(geometry, along)
        };
        let unfolded = ((leading_end - along) / BAND_FADE_LENGTH).clamp(0.0, 1.0);
        let opacity = slice.opacity * unfolded;
        stripes.map(|(place, color)| {
            (slice.lower_edge + slice.to_upper_edge * place, color.gamma_multiply(opacity))
        })
    });
    painter.add(gradient_mesh(slices));
}

/// A slice of the aurora, a wavy curtain with brighter and dimmer rays. `along` runs from 0 at the
/// left end to 1 at the right end.
fn aurora_slice(geometry: &Geometry, along: f32) -> BandSlice {
    let tower_height = geometry.tower_height();
    let wave = 0.13 * (along * 9.0 + 0.6).sin() + 0.05 * (along * 23.0).sin();
    let ray_brightness = 0.78 + 0.22 * (along * 120.0).sin() * (along * 47.0).cos();
    let x = lerp(geometry.deck.x_range().expand(40.0), along);
    let y = geometry.sky.bottom() - tower_height * (0.46 + wave);
    BandSlice {
        lower_edge: pos2(x, y),
        to_upper_edge: vec2(12.0, -0.6 * tower_height),
        opacity: ray_brightness * fade_at_ends(along, 7.0),
    }
}

/// A slice of the rainbow, the top of an ellipse whose centre is below the horizon. `along` runs
/// from 0 at the left end to 1 at the right end.
fn rainbow_slice(geometry: &Geometry, along: f32) -> BandSlice {
    let tower_height = geometry.tower_height();
    let center = pos2(geometry.sky.center().x, geometry.sky.bottom() + 1.5 * tower_height);
    let radii = vec2(0.53 * geometry.deck.width(), 2.22 * tower_height);
    let outward = Vec2::angled(lerp(RAINBOW_ANGLES, along));
    BandSlice {
        lower_edge: center + outward * radii,
        to_upper_edge: outward * 0.26 * tower_height,
        opacity: fade_at_ends(along, 12.0),
    }
}

/// An opacity that is 0 where `along` is 0 or 1, and rises to 1 in between. A greater `steepness`
/// makes it rise sooner.
fn fade_at_ends(along: f32, steepness: f32) -> f32 {
    (along * (1.0 - along) * steepness).min(1.0)
}
