//! The magpie: its way across the bridge, and painting it.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, lerp, remap_clamp, vec2};

use super::Board;
use super::brush::Brush;
use crate::rules::{Footprint, GROUP};
use crate::window::theme::Plumage;

// In seconds.
const FIRST_LANDING: f32 = 1.0;
const BEAT: f32 = 0.5;
/// The pause after each group of columns.
const GROUP_PAUSE: f32 = 0.35;
/// The part of a beat that is spent in the air.
const HOP: f32 = 0.2;
/// The way from the near end of the cable to the first tile, and from the last tile to the far end.
const FLIGHT: f32 = 0.6;

/// When the magpie lands in a column, in seconds from the start of its showing.
pub(crate) fn landing(column: usize) -> f32 {
    FIRST_LANDING + BEAT * column as f32 + GROUP_PAUSE * (column / GROUP) as f32
}

/// When the showing of this many columns is over.
pub(super) fn end(columns: usize) -> f32 {
    landing(columns - 1) + BEAT + FLIGHT
}

/// The tile that is lit. The light passes to each tile as the magpie comes down on it.
pub(super) fn lit_tile(board: &Board<'_>) -> Option<Footprint> {
    let (path, now) = (&board.walk.magpie_path, board.moment.seconds);
    let tile = path.iter().rfind(|tile| now >= landing(tile.column) - HOP / 2.0)?;
    (now < end(path.len()) - FLIGHT).then_some(*tile)
}

/// The stop that the magpie last reached, and how much of the way to the next it has flown. The
/// near end of the cable is stop 0, the tiles follow, and the far end is the last.
fn progress(board: &Board<'_>) -> (usize, f32) {
    let (columns, now) = (board.walk.magpie_path.len(), board.moment.seconds);
    if columns == 0 {
        return (1, 0.0);
    }
    let arrivals = (0..columns).map(landing).chain([end(columns)]);
    let Some((stop, arrival)) = arrivals.enumerate().find(|(_, arrival)| now < *arrival) else {
        return (columns + 1, 0.0);
    };
    let in_the_air = if stop == 0 || stop == columns { FLIGHT } else { HOP };
    (stop, remap_clamp(now, arrival - in_the_air..=arrival, 0.0..=1.0))
}

/// The magpie of a game: on its way, or else watching from the far end.
pub(super) fn paint_guide(painter: &Painter, board: &Board<'_>) {
    let (geometry, path) = (&board.geometry, &board.walk.magpie_path);
    let (stop, flown) = progress(board);
    let size = geometry.walker_height() / 88.0;
    // On the cable it is smaller, since that is further off.
    let place = |stop: usize| match stop.checked_sub(1).and_then(|index| path.get(index)) {
        Some(tile) => {
            (geometry.tile_rect(tile.column, tile.lane).lerp_inside(vec2(0.5, 0.88)), size)
        }
        None => (geometry.cable(if stop == 0 { 0.08 } else { 0.92 }), 0.55 * size),
    };
    let ((from, from_size), (to, to_size)) = (place(stop), place(stop + 1));
    let height = (flown * PI).sin();
    let feet = from.lerp(to, flown) - vec2(0.0, 22.0 * size * height);
    let wingbeats = if stop == 0 || stop == path.len() { 5.0 } else { 1.0 };
    let facing = if stop > path.len() { -1.0 } else { 1.0 };
    paint(
        painter,
        feet,
        facing * lerp(from_size..=to_size, flown),
        (flown * wingbeats * PI).sin().abs(),
    );
}

/// A magpie about 60 high at a `size` of 1, facing left if that is negative. `flap` runs from 0 for
/// a folded wing to 1 for a raised one.
pub(super) fn paint(painter: &Painter, feet: Pos2, size: f32, flap: f32) {
    let bird = Brush::new(painter, feet, size.abs()).stretched(size.signum(), 1.0);
    let turn = |angle: f32, pivot: (f32, f32)| bird.rotated(angle * size.signum(), pivot);
    let (body, wing) = (turn(-0.35, (0.0, -27.0)), turn(1.5 * flap - 0.3, (8.0, -35.0)));
    let tail = turn(-0.45 * flap, (-12.0, -26.0));
    let silhouette = |rim: f32, color: Color32| {
        let [tail, body, bird] = [tail, body, bird].map(|brush| brush.outlined(rim, color));
        tail.polygon(
            &[(-12.0, -19.0), (-10.0, -29.0), (-47.0, -48.0), (-54.0, -46.0), (-53.0, -40.0)],
            Plumage::TAIL,
        );
        bird.polygon(&[(25.0, -51.0), (39.0, -45.5), (25.0, -41.0)], Plumage::BEAK);
        body.oval((1.0, -27.0), (21.0, 15.0), Plumage::BLACK);
        bird.dot((16.0, -46.0), 12.5, Plumage::BLACK);
    };
    // A pale rim first, so that a black bird shows against the night.
    silhouette(3.0, Plumage::WHITE.gamma_multiply(0.85));
    for x in [-3.0, 5.0] {
        let foot = [(x, -14.0), (x - 1.0 - 7.0 * flap, -1.0), (x + 4.0 - 7.0 * flap, -1.0)];
        bird.outlined(0.8, Plumage::WHITE).line(&foot, 2.2, Plumage::BLACK);
    }
    silhouette(0.0, Color32::TRANSPARENT);

    tail.line(&[(-24.0, -30.5), (-48.0, -43.5)], 1.8, Plumage::SHEEN);
    body.oval((-1.0, -21.5), (14.0, 8.0), Plumage::WHITE);
    wing.outlined(1.5, Plumage::BLACK).oval((-9.0, -34.0), (17.0 + 4.0 * flap, 7.0), Plumage::WING);
    wing.line(&[(-20.0, -33.0), (-8.0, -31.5)], 1.6, Plumage::SHEEN);
    wing.oval((-1.0, -36.5), (8.5, 3.8), Plumage::WHITE);
    bird.dot((19.5, -48.0), 4.0, Plumage::WHITE);
    bird.dot((20.5, -48.0), 2.3, Plumage::BLACK);
}
