//! Where the walker is, and in what pose, at each moment of an animation.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Pos2, lerp, vec2};

use super::Board;
use super::land::gorge;
use super::walker::{Mood, Pose};
use crate::rules::Footprint;

/// The walker on the deck or on a bank. `None` while there is nobody on either.
pub(super) fn standing(board: &Board<'_>) -> Option<Pose> {
    let Board { walk, moment, geometry, .. } = board;
    let (previous_foothold, foothold) = last_two_footholds(board);
    let still = Pose::standing(foothold, geometry.walker_height(), current_player(board));

    if let Some(suspense) = moment.suspense {
        let wobble = (suspense * 5.0 * PI).sin();
        Some(Pose { mood: Mood::Alarmed, arms: 0.55, tilt: 0.08 * wobble, squash: 0.06, ..still })
    } else if !moment.has_settled() {
        Some(hopping(previous_foothold, still, moment.hop()))
    } else if walk.fall().is_some() && moment.drop() == 0.0 {
        Some(Pose { mood: Mood::Alarmed, arms: 0.55 + 0.3 * moment.crack(), ..still })
    } else if walk.fall().is_some() {
        back_on_near_bank(board)
    } else if walk.is_across() && moment.arrival() > 0.0 {
        Some(on_far_bank(board, still))
    } else {
        Some(Pose { squash: 0.16 * (moment.squash() * PI).sin(), ..still })
    }
}

/// The walker tumbles into the river, and gets smaller with the distance.
pub(super) fn falling(board: &Board<'_>, fall: Footprint) -> Pose {
    let geometry = &board.geometry;
    let drop = board.moment.drop();
    let start = geometry.foothold(fall.column, fall.lane);
    let distance_fallen = (gorge::splash_point(geometry) - start) * vec2(drop.powi(3), drop);
    let height = geometry.walker_height() * (1.0 - 0.6 * drop);
    Pose {
        mood: Mood::Alarmed,
        arms: 0.85 + 0.15 * (drop * 8.0 * PI).sin(),
        tilt: -2.4 * drop * drop,
        grounded: false,
        ..Pose::standing(start + distance_fallen, height, current_player(board))
    }
}

/// Where the latest step began, and where it ended. Before any step, both are on the near bank.
fn last_two_footholds(board: &Board<'_>) -> (Pos2, Pos2) {
    let [near_bank, _] = board.geometry.bank_footholds();
    let foothold = |step: &Footprint| board.geometry.foothold(step.column, step.lane);
    match board.walk.footprints.as_slice() {
        [] => (near_bank, near_bank),
        [first] => (near_bank, foothold(first)),
        [.., previous, latest] => (foothold(previous), foothold(latest)),
    }
}

/// The number on the walker's coat, in a relay.
fn current_player(board: &Board<'_>) -> Option<u8> {
    board.walk.current_and_next_player.map(|[current, _]| current)
}

/// After a fall the same walker comes back to the start, shaken. In a relay the next player does.
fn back_on_near_bank(board: &Board<'_>) -> Option<Pose> {
    let grown = board.moment.return_to_bank();
    if grown == 0.0 {
        return None;
    }
    let [near_bank, _] = board.geometry.bank_footholds();
    let height = board.geometry.walker_height() * easing::back_out(grown);
    let next_player = board.walk.current_and_next_player.map(|[_, next]| next);
    let mood = if next_player.is_some() { Mood::Calm } else { Mood::Dazed };
    Some(Pose { mood, ..Pose::standing(near_bank, height, next_player) })
}

/// The walker hops from the last tile to the far bank, and jumps for joy there.
fn on_far_bank(board: &Board<'_>, on_last_tile: Pose) -> Pose {
    let [_, far_bank] = board.geometry.bank_footholds();
    let arrived = Pose { feet: far_bank, ..on_last_tile };
    if board.moment.arrival() < 1.0 {
        return hopping(on_last_tile.feet, arrived, board.moment.arrival());
    }
    let jump = (board.moment.cheer() * 3.0 * PI).sin().abs();
    Pose {
        lift: 0.2 * jump,
        arms: 1.0 - 0.2 * jump,
        mood: Mood::Cheering,
        crowned: board.walk.is_perfect(),
        ..arrived
    }
}

/// The walker in the air, on the way from `start` to the pose in which it lands.
fn hopping(start: Pos2, landed: Pose, progress: f32) -> Pose {
    // The hop starts a little way in, so that the very first frame answers the key.
    let progress = lerp(0.12..=1.0, progress);
    let height = (progress * PI).sin();
    Pose {
        feet: start.lerp(landed.feet, progress),
        lift: 0.3 * height,
        squash: -0.08 * height,
        tilt: 0.14 * height,
        arms: 0.45 * height,
        mood: Mood::Leaping,
        ..landed
    }
}
