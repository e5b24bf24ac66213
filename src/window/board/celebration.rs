//! A win: a spark along the path, and lanterns or balloons. A perfect memory gets more of those,
//! and an aurora or a rainbow. A perfect 20 gets a flock of magpies.
//! All of it comes to rest, and stays as the final picture.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, lerp, pos2, remap_clamp, vec2};

use super::brush::{Brush, arc, fractions, gradient_mesh, pseudo_random};
use super::{Board, magpie};
use crate::window::theme::Scenery;

const BALLOON_COUNT: usize = 9;
const PERFECT_BALLOON_COUNT: usize = 24;

/// A light that runs from tile to tile, with a tail.
pub(super) fn paint_spark(painter: &Painter, board: &Board<'_>) {
    let (geometry, light) = (&board.geometry, board.moment.light(board.geometry.columns));
    if light <= 0.0 || light >= 1.0 {
        return;
    }
    let [start, goal] = geometry.bank_footholds();
    let tiles = board
        .walk
        .footprints
        .iter()
        .map(|step| geometry.tile_rect(step.column, step.lane).center());
    let path: Vec<Pos2> = [start].into_iter().chain(tiles).chain([goal]).collect();
    for tail in fractions(14) {
        let x = lerp(geometry.deck.x_range(), light) - tail * 70.0 * geometry.unit;
        let Some(leg) = path.windows(2).find(|leg| (leg[0].x..=leg[1].x).contains(&x)) else {
            continue;
        };
        let point = leg[0].lerp(leg[1], remap_clamp(x, leg[0].x..=leg[1].x, 0.0..=1.0));
        let brush = Brush::new(painter, point, geometry.unit * (1.0 - 0.85 * tail));
        brush.glow((0.0, 0.0), 36.0, board.palette.gold.gamma_multiply(0.5));
        brush.dot((0.0, 0.0), 6.5, board.palette.scenery.spark);
    }
}

/// The lanterns or balloons rise from behind the deck, from left to right, until the strings
/// that tie them to it are taut.
pub(super) fn paint_balloons_or_lanterns(painter: &Painter, board: &Board<'_>) {
    let (geometry, scenery) = (&board.geometry, board.palette.scenery);
    let count = if board.walk.is_perfect() { PERFECT_BALLOON_COUNT } else { BALLOON_COUNT };
    let size = (geometry.tower_height() / 120.0).max(0.55);
    let heights = geometry.sky.top() + 16.0 * size..=geometry.sky.bottom() - 34.0 * size;
    for index in 0..count {
        let [shift, nearness, delay] = pseudo_random(index + 200);
        let across = (index as f32 + 0.15 + 0.7 * shift) / count as f32;
        let began = 0.22 * across + 0.12 * delay;
        let risen = easing::quadratic_out(remap_clamp(
            board.moment.rise(geometry.columns),
            began..=1.0,
            0.0..=1.0,
        ));
        if risen == 0.0 {
            continue;
        }
        // Steps of the golden ratio keep neighbours at different heights.
        let top = lerp(heights.clone(), (index as f32 * 0.618 + 0.3).fract());
        let sway = (risen * 5.0 + 6.0 * shift).sin() * (1.0 - risen.powi(4));
        let knot = pos2(lerp(geometry.deck.x_range().shrink(14.0), across), geometry.deck.top());
        let place = pos2(knot.x + 9.0 * size * sway, lerp(knot.y + 16.0 * size..=top, risen));
        if place.y < knot.y {
            painter.line(vec![place, knot], (1.0, scenery.cable.gamma_multiply(0.55)));
        }
        let scale = size * (0.7 + 0.5 * nearness) * (risen * 5.0).min(1.0);
        let brush = Brush::new(painter, place, scale).rotated(0.12 * sway, (0.0, 0.0));
        let paint = if scenery.is_night { paint_lantern } else { paint_balloon };
        paint(
            &brush,
            scenery.balloons_or_lanterns[index % scenery.balloons_or_lanterns.len()],
            scenery,
        );
    }
}

/// Magpies fly in from both sides and settle along the cable, like their bridge in the old tale.
pub(super) fn paint_flock(painter: &Painter, board: &Board<'_>) {
    let geometry = &board.geometry;
    for (index, along) in fractions(22).enumerate().skip(1).take(21) {
        let [delay, height, size] = pseudo_random(index + 300);
        let flown = remap_clamp(
            board.moment.rise(geometry.columns),
            0.5 * delay..=0.5 + 0.5 * delay,
            0.0..=1.0,
        );
        let facing = if along < 0.5 { 1.0 } else { -1.0 };
        let start = geometry.sky.lerp_inside(vec2(0.5 - facing * 0.56, 0.1 + 0.5 * height));
        let feet = start.lerp(geometry.cable(along), easing::quadratic_out(flown));
        let size = facing * (0.85 + 0.3 * size) * geometry.walker_height() / 170.0;
        magpie::paint(painter, feet, size, (flown * 7.0 * PI).sin().abs());
    }
}

fn paint_lantern(brush: &Brush<'_>, paper: Color32, scenery: &Scenery) {
    brush.glow((0.0, 1.0), 32.0, paper.gamma_multiply(0.6));
    let mut outline = arc((0.0, -5.0), (9.0, 6.5), 0.5, 1.0);
    outline.extend([(5.8, 11.0), (-5.8, 11.0)]);
    brush.polygon(&outline, paper);
    brush.oval((0.0, 4.0), (4.6, 6.5), paper.lerp_to_gamma(scenery.spark, 0.55));
    brush.oval((0.0, 10.5), (5.4, 2.0), scenery.spark);
}

fn paint_balloon(brush: &Brush<'_>, rubber: Color32, scenery: &Scenery) {
    brush.polygon(&[(0.0, 9.0), (2.6, 14.5), (-2.6, 14.5)], rubber);
    brush.oval((0.0, -1.0), (10.5, 12.5), rubber);
    brush.rotated(0.5, (-4.0, -6.0)).oval(
        (-4.0, -6.0),
        (2.0, 3.6),
        scenery.spark.gamma_multiply(0.7),
    );
}

/// The aurora or rainbow unfolds across the sky, behind the mountains.
pub(super) fn paint_rainbow_or_aurora(painter: &Painter, board: &Board<'_>) {
    let (geometry, scenery) = (&board.geometry, board.palette.scenery);
    let (sky, height) = (geometry.sky, geometry.tower_height());
    let unfolded = easing::sin_in_out(board.moment.rise(geometry.columns)) * 1.3;
    let ribs = fractions(96).map(|along| {
        let (lowest, breadth, strength) = if scenery.is_night {
            let wave = 0.13 * (along * 9.0 + 0.6).sin() + 0.05 * (along * 23.0).sin();
            let rays = 0.78 + 0.22 * (along * 120.0).sin() * (along * 47.0).cos();
            let x = lerp(geometry.deck.x_range().expand(40.0), along);
            (
                pos2(x, sky.bottom() - height * (0.46 + wave)),
                vec2(12.0, -0.6 * height),
                rays * (along * (1.0 - along) * 7.0).min(1.0),
            )
        } else {
            let outward = egui::Vec2::angled(lerp(-2.62..=-0.52, along));
            let center = pos2(sky.center().x, sky.bottom() + 1.5 * height);
            (
                center + outward * vec2(0.53 * geometry.deck.width(), 2.22 * height),
                outward * 0.26 * height,
                (along * (1.0 - along) * 12.0).min(1.0),
            )
        };
        let strength = strength * ((unfolded - along) / 0.3).clamp(0.0, 1.0);
        let [first, second, third, fourth, fifth] = scenery.rainbow_or_aurora;
        let clear = Color32::TRANSPARENT;
        [
            (1.08, clear),
            (0.92, first),
            (0.7, second),
            (0.48, third),
            (0.26, fourth),
            (0.08, fifth),
            (-0.08, clear),
        ]
        .map(|(up, color)| (lowest + breadth * up, color.gamma_multiply(strength)))
    });
    painter.add(gradient_mesh(ribs));
}
