//! The magpie, which shows the safe path by hopping along it: its timing, its route and its figure.
//!
//! It starts on the near end of the cable, lands on one tile in each column ahead of the walker, and
//! ends on the far end of the cable. Those places are its *stops*, which are numbered from 0.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Vec2, lerp, remap_clamp, vec2};

use super::Board;
use super::brush::{Brush, Point};
use crate::rules::{COLUMNS_PER_GROUP, Footprint};
use crate::window::theme::Plumage;

/// The seconds before the magpie lands on the first tile.
const FIRST_LANDING: f32 = 1.0;
/// The seconds from one landing to the next.
const BEAT: f32 = 0.5;
/// The extra seconds that the magpie waits after each group of columns.
const GROUP_PAUSE: f32 = 0.35;
/// The seconds in the air between two tiles.
const HOP: f32 = 0.2;
/// The seconds in the air between the cable and a tile.
const FLIGHT: f32 = 0.6;

const WINGBEATS_PER_HOP: f32 = 1.0;
const WINGBEATS_PER_FLIGHT: f32 = 5.0;

/// Where the magpie stands on a tile, as shares of the tile's width and height.
const FEET_ON_TILE: Vec2 = vec2(0.5, 0.88);
/// The magpie's first stop, as a share of the way along the cable.
const NEAR_PERCH: f32 = 0.08;
/// The magpie's last stop, as a share of the way along the cable.
const FAR_PERCH: f32 = 0.92;
/// The magpie is painted smaller on the cable than on a tile, because the cable is further away.
const SCALE_ON_CABLE: f32 = 0.55;

/// When the magpie lands on the tile at this place in its path, in seconds after it starts to show it.
/// The first tile has place 0, whichever column it is in.
pub(crate) fn landing(place: usize) -> f32 {
    let groups_passed = place / COLUMNS_PER_GROUP;
    FIRST_LANDING + BEAT * place as f32 + GROUP_PAUSE * groups_passed as f32
}

/// Whether the magpie has yet to land on the last tile of `path`, `now` seconds into its showing.
pub(crate) fn has_tiles_to_show(path: &[Footprint], now: f32) -> bool {
    !path.is_empty() && now < landing(path.len() - 1)
}

/// When the magpie leaves the last tile of a path of this many columns, in seconds.
fn last_takeoff(columns: usize) -> f32 {
    landing(columns - 1) + BEAT
}

/// When the magpie is back on the cable after showing a path of this many columns, in seconds.
pub(super) fn end(columns: usize) -> f32 {
    last_takeoff(columns) + FLIGHT
}

/// The tile that the magpie is showing. A tile lights up halfway through the hop onto it, and the
/// last tile goes dark when the magpie takes off for the cable.
pub(super) fn lit_tile(board: &Board<'_>) -> Option<Footprint> {
    let path = &board.walk.magpie_path;
    let now = board.moment.seconds;
    let latest_place = (0..path.len()).rfind(|place| now >= landing(*place) - HOP / 2.0)?;
    (now < last_takeoff(path.len())).then_some(path[latest_place])
}

/// How far along its route the magpie is.
struct Progress {
    /// The stop that the magpie last reached.
    stop: usize,
    /// How much of the way to the next stop it has flown, from 0 to 1.
    flown: f32,
}

/// The magpie's progress `now` seconds after it starts to show a path of this many columns. With
/// no path left to show, it rests at its last stop.
fn progress(columns: usize, now: f32) -> Progress {
    let finished = Progress { stop: columns + 1, flown: 0.0 };
    if columns == 0 {
        return finished;
    }
    for stop in 0..=columns {
        let next_arrival = if stop < columns { landing(stop) } else { end(columns) };
        if now < next_arrival {
            let time_in_air = if leaves_by_flight(stop, columns) { FLIGHT } else { HOP };
            let takeoff = next_arrival - time_in_air;
            let flown = remap_clamp(now, takeoff..=next_arrival, 0.0..=1.0);
            return Progress { stop, flown };
        }
    }
    finished
}

/// Whether the way on from `stop` is a flight from or to the cable, and not a hop between tiles.
const fn leaves_by_flight(stop: usize, columns: usize) -> bool {
    stop == 0 || stop == columns
}

/// Where the magpie stands at a stop, and its size there.
struct Perch {
    feet: Pos2,
    size: f32,
}

fn perch(board: &Board<'_>, stop: usize, size_on_tile: f32) -> Perch {
    let on_cable = |along: f32| Perch {
        feet: board.geometry.cable_point(along),
        size: SCALE_ON_CABLE * size_on_tile,
    };
    if stop == 0 {
        return on_cable(NEAR_PERCH);
    }
    let Some(footprint) = board.walk.magpie_path.get(stop - 1) else {
        return on_cable(FAR_PERCH);
    };
    let tile = board.geometry.tile_rect(footprint.column, footprint.lane);
    Perch { feet: tile.lerp_inside(FEET_ON_TILE), size: size_on_tile }
}

/// Paints the magpie that guides the player: on its route, or else watching from its last stop.
pub(super) fn paint_guide(painter: &Painter, board: &Board<'_>) {
    let columns = board.walk.magpie_path.len();
    let Progress { stop, flown } = progress(columns, board.moment.seconds);
    let size_on_tile = board.geometry.walker_height() / 88.0;
    let from = perch(board, stop, size_on_tile);
    let to = perch(board, stop + 1, size_on_tile);

    let lift = 22.0 * size_on_tile * (flown * PI).sin();
    let feet = from.feet.lerp(to.feet, flown) - vec2(0.0, lift);
    let size = lerp(from.size..=to.size, flown);
    // At its last stop the magpie turns round to watch the walker.
    let facing = if stop > columns { -1.0 } else { 1.0 };
    let wingbeats =
        if leaves_by_flight(stop, columns) { WINGBEATS_PER_FLIGHT } else { WINGBEATS_PER_HOP };
    let flap = (flown * wingbeats * PI).sin().abs();
    paint(painter, feet, facing * size, flap);
}

/// Paints a magpie, which is about 60 points high at a `size` of 1. It faces right, or left if
/// `size` is negative. `flap` runs from 0 for a folded wing to 1 for a raised one.
pub(super) fn paint(painter: &Painter, feet: Pos2, size: f32, flap: f32) {
    let facing = size.signum();
    let upright = Brush::new(painter, feet, size.abs()).stretched(facing, 1.0);
    // The parts of a mirrored bird rotate the other way.
    let rotated = |angle: f32, pivot: Point| upright.rotated(angle * facing, pivot);
    let figure = Figure {
        upright,
        body: rotated(-0.35, (0.0, -27.0)),
        wing: rotated(1.5 * flap - 0.3, (8.0, -35.0)),
        tail: rotated(-0.45 * flap, (-12.0, -26.0)),
        flap,
    };

    // A pale rim makes the black bird show against the night. Painting the silhouette a second
    // time covers the rim where the parts overlap.
    figure.paint_silhouette(3.0, Plumage::WHITE.gamma_multiply(0.85));
    figure.paint_legs();
    figure.paint_silhouette(0.0, Color32::TRANSPARENT);
    figure.paint_markings();
    figure.paint_wing();
    figure.paint_eye();
}

/// A magpie that is being painted, with a brush for each part that has an angle of its own.
struct Figure<'a> {
    /// The brush for the head and the legs, which do not rotate.
    upright: Brush<'a>,
    body: Brush<'a>,
    wing: Brush<'a>,
    tail: Brush<'a>,
    flap: f32,
}

impl Figure<'_> {
    fn paint_silhouette(&self, rim_width: f32, rim_color: Color32) {
        let tail = self.tail.outlined(rim_width, rim_color);
        let body = self.body.outlined(rim_width, rim_color);
        let head = self.upright.outlined(rim_width, rim_color);
        let tail_corners =
            [(-12.0, -19.0), (-10.0, -29.0), (-47.0, -48.0), (-54.0, -46.0), (-53.0, -40.0)];
        tail.polygon(&tail_corners, Plumage::TAIL);
        head.polygon(&[(25.0, -51.0), (39.0, -45.5), (25.0, -41.0)], Plumage::BEAK);
        body.oval((1.0, -27.0), (21.0, 15.0), Plumage::BLACK);
        head.dot((16.0, -46.0), 12.5, Plumage::BLACK);
    }

    /// Paints the legs, which swing back as the wing rises.
    fn paint_legs(&self) {
        let brush = self.upright.outlined(0.8, Plumage::WHITE);
        let swing = 7.0 * self.flap;
        for x in [-3.0, 5.0] {
            let hip = (x, -14.0);
            let heel = (x - 1.0 - swing, -1.0);
            let toe = (x + 4.0 - swing, -1.0);
            brush.line(&[hip, heel, toe], 2.2, Plumage::BLACK);
        }
    }

    /// Paints the streak on the tail, and the white belly.
    fn paint_markings(&self) {
        self.tail.line(&[(-24.0, -30.5), (-48.0, -43.5)], 1.8, Plumage::SHEEN);
        self.body.oval((-1.0, -21.5), (14.0, 8.0), Plumage::WHITE);
    }

    fn paint_wing(&self) {
        let radii = (17.0 + 4.0 * self.flap, 7.0);
        self.wing.outlined(1.5, Plumage::BLACK).oval((-9.0, -34.0), radii, Plumage::WING);
        self.wing.line(&[(-20.0, -33.0), (-8.0, -31.5)], 1.6, Plumage::SHEEN); // a streak
        self.wing.oval((-1.0, -36.5), (8.5, 3.8), Plumage::WHITE); // the shoulder patch
    }

    fn paint_eye(&self) {
        self.upright.dot((19.5, -48.0), 4.0, Plumage::WHITE);
        self.upright.dot((20.5, -48.0), 2.3, Plumage::BLACK); // the pupil
    }
}
