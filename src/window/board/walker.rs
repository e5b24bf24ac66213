//! Painting the walker: a hiker in a hooded coat, drawn 100 high from between the feet.

use egui::epaint::TextShape;
use egui::{Align2, Color32, Painter, Pos2, lerp, vec2};

use super::brush::{Brush, arc};
use crate::window::theme::{Outfit, Scenery, font};

const OUTLINE: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Calm,
    Leaping,
    Alarmed,
    Dazed,
    Cheering,
}

#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// The spot on the ground.
    pub(super) feet: Pos2,
    pub(super) height: f32,
    /// Above that spot, in heights.
    pub(super) lift: f32,
    /// The share by which the figure is shorter and wider. It is negative for a stretch.
    pub(super) squash: f32,
    /// Clockwise, in radians.
    pub(super) tilt: f32,
    /// From 0 for arms at the sides, to 1 for arms in the air.
    pub(super) arms: f32,
    pub(super) mood: Mood,
    /// Whether there is ground for a shadow.
    pub(super) grounded: bool,
    pub(super) crowned: bool,
    /// A relay's player, who has a coat and a number.
    pub(super) player: Option<u8>,
}

impl Pose {
    pub(super) const fn standing(feet: Pos2, height: f32, player: Option<u8>) -> Self {
        Self {
            feet,
            height,
            lift: 0.0,
            squash: 0.0,
            tilt: 0.0,
            arms: 0.0,
            mood: Mood::Calm,
            grounded: true,
            crowned: false,
            player,
        }
    }
}

pub(super) fn paint(painter: &Painter, pose: Pose, scenery: &Scenery) {
    let scale = pose.height / 100.0;
    if pose.grounded {
        Brush::new(painter, pose.feet, scale * (1.0 - pose.lift)).oval(
            (0.0, 0.0),
            (21.0, 5.5),
            scenery.shadow,
        );
    }
    let brush = Brush::new(painter, pose.feet - vec2(0.0, pose.lift * pose.height), scale)
        .stretched(1.0 + pose.squash, 1.0 - pose.squash)
        .rotated(pose.tilt, (0.0, -45.0));
    let coat = Outfit::coat(pose.player);
    paint_body(&brush, pose.arms, coat);
    paint_head(&brush, coat);
    paint_face(&brush, pose.mood);
    if pose.crowned {
        paint_crown(&brush.rotated(0.18, (0.0, -72.0)));
    }
    if let Some(player) = pose.player {
        brush.outlined(2.0, Outfit::INK).dot((1.0, -32.0), 13.5, Outfit::WHITE);
        let number = painter.layout_no_wrap(
            player.to_string(),
            font::bold((23.0 * scale).round().max(1.0)),
            Outfit::INK,
        );
        let corner = brush.at((1.0, -32.0)) - number.size() / 2.0;
        painter.add(
            TextShape::new(corner, number, Outfit::INK)
                .with_angle_and_anchor(pose.tilt, Align2::CENTER_CENTER),
        );
    }
}

fn paint_body(brush: &Brush<'_>, arms: f32, coat: Color32) {
    let inked = brush.outlined(OUTLINE, Outfit::INK);
    for side in [-1.0, 1.0] {
        let foot = side * lerp(7.5..=11.0, arms);
        brush.line(&[(side * 7.0, -20.0), (foot, -6.0)], 9.0, Outfit::INK);
        brush.outlined(2.0, Outfit::INK).line(
            &[(foot - 1.0, -4.0), (foot + 4.0, -4.0)],
            5.5,
            Outfit::GEAR,
        );
    }
    inked.line(&[(-19.0, -43.0), (-20.0, -31.0)], 14.0, Outfit::GEAR);
    for side in [-1.0, 1.0] {
        let angle = lerp(0.4..=2.3, arms);
        let hand = (
            side * (13.0 + lerp(19.0..=27.0, arms) * angle.sin()),
            -45.0 + lerp(19.0..=27.0, arms) * angle.cos(),
        );
        inked.line(&[(side * 12.0, -45.0), hand], 7.5, coat);
        brush.dot(hand, 3.8, Outfit::SKIN);
    }
    inked.polygon(
        &[
            (-13.0, -52.0),
            (13.0, -52.0),
            (18.0, -22.0),
            (15.0, -17.0),
            (-15.0, -17.0),
            (-18.0, -22.0),
        ],
        coat,
    );
    for y in [-38.0, -28.0] {
        brush.dot((3.0, y), 1.7, Outfit::INK);
    }
}

fn paint_head(brush: &Brush<'_>, coat: Color32) {
    let inked = brush.outlined(OUTLINE, Outfit::INK);
    inked.dot((-15.0, -94.0), 5.5, Outfit::GEAR);
    inked.oval((0.0, -72.0), (26.0, 24.5), coat);
    brush.outlined(2.2, Outfit::INK).oval((3.5, -69.5), (18.5, 16.5), Outfit::SKIN);
    brush.polygon(&arc((3.5, -69.5), (18.0, 16.0), 0.6, 0.875), Outfit::HAIR);
    for x in [-8.5, 15.5] {
        brush.oval((x, -63.5), (3.6, 2.6), Outfit::CHEEK);
    }
}

fn paint_face(brush: &Brush<'_>, mood: Mood) {
    let ink = Outfit::INK;
    for (x, inward) in [(-3.0, 1.0), (10.5, -1.0)] {
        match mood {
            Mood::Calm | Mood::Leaping => {
                brush.oval((x, -70.0), (2.5, 3.2), ink);
                brush.dot((x + 0.7, -71.2), 0.9, Outfit::WHITE);
            }
            Mood::Alarmed => {
                brush.outlined(1.5, ink).dot((x, -71.0), 4.2, Outfit::WHITE);
                brush.dot((x, -70.5), 1.7, ink);
            }
            Mood::Dazed => {
                for y in [-73.0, -67.0] {
                    brush.line(&[(x - 2.6 * inward, y), (x + 2.6 * inward, -70.0)], 2.0, ink);
                }
            }
            Mood::Cheering => brush.line(&arc((x, -69.0), (3.2, 3.6), 0.5, 1.0), 2.0, ink),
        }
    }
    match mood {
        Mood::Calm => brush.line(&arc((3.8, -64.0), (3.6, 3.4), 0.08, 0.42), 1.7, ink),
        Mood::Leaping => brush.oval((3.8, -61.5), (2.2, 2.4), ink),
        Mood::Alarmed => brush.oval((3.8, -60.0), (3.4, 4.6), ink),
        Mood::Dazed => {
            brush.line(&arc((3.8, -58.0), (3.6, 3.0), 0.58, 0.92), 1.7, ink);
            // A sticking plaster on the hood.
            for slant in [-4.0, 4.0] {
                brush.line(&[(8.0, -91.0 - slant), (18.0, -91.0 + slant)], 4.5, Outfit::WHITE);
            }
        }
        Mood::Cheering => {
            brush.polygon(&arc((3.8, -64.0), (5.2, 7.0), 0.0, 0.5), ink);
            brush.oval((3.8, -59.4), (2.6, 1.7), Outfit::CHEEK);
        }
    }
}

fn paint_crown(brush: &Brush<'_>) {
    let points = [-10.0, 10.0, 0.0].map(|x: f32| {
        [(x * 0.6 - 6.5, -95.0), (x * 1.4, -113.0 + x.abs() * 0.3), (x * 0.6 + 6.5, -95.0)]
    });
    // The outlines first, so that the three points join into one shape.
    for brush in [brush.outlined(2.0 * OUTLINE - 1.0, Outfit::INK), *brush] {
        for point in &points {
            brush.polygon(point, Outfit::CROWN);
        }
    }
}
