//! Painting the walker, a hiker in a hooded coat.
//!
//! The figure's origin is on the ground between its feet, and the top of its hood is near y = -100.

use egui::epaint::TextShape;
use egui::{Align2, Color32, Painter, Pos2, lerp, vec2};

use super::brush::{Brush, ORIGIN, Point, arc};
use crate::window::theme::{Outfit, Scenery, font};

// These are in the figure's own coordinates.
const FIGURE_HEIGHT: f32 = 100.0;
const OUTLINE_WIDTH: f32 = 3.0;
/// The point about which the whole figure tilts.
const CHEST: Point = (0.0, -45.0);
const HEAD_CENTER: Point = (0.0, -72.0);
const FACE_CENTER: Point = (3.5, -69.5);
const BIB_CENTER: Point = (1.0, -32.0);

/// The expression on the walker's face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Calm,
    Leaping,
    Alarmed,
    Dazed,
    Cheering,
}

/// Where the walker is and how the walker looks, in one frame.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// The spot on the ground that the walker stands on, or jumps over.
    pub(super) feet: Pos2,
    /// The walker's height on the screen, in points.
    pub(super) height: f32,
    /// How high the walker has jumped, as a share of `height`.
    pub(super) lift: f32,
    /// The share by which the figure is shorter and wider. It is negative for a stretch.
    pub(super) squash: f32,
    /// How far the figure leans clockwise, in radians.
    pub(super) tilt: f32,
    /// How far the arms are raised, from 0 at the sides to 1 in the air.
    pub(super) arms: f32,
    pub(super) mood: Mood,
    /// Whether there is ground under the walker to cast a shadow on.
    pub(super) grounded: bool,
    pub(super) crowned: bool,
    /// In a relay, the player's number, which is worn on a bib and picks the coat's colour.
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

    /// The size on the screen of one unit of the figure's coordinates.
    fn scale(&self) -> f32 {
        self.height / FIGURE_HEIGHT
    }
}

pub(super) fn paint(painter: &Painter, pose: Pose, scenery: &Scenery) {
    if pose.grounded {
        paint_shadow(painter, pose, scenery);
    }
    let lifted_feet = pose.feet - vec2(0.0, pose.lift * pose.height);
    let brush = Brush::new(painter, lifted_feet, pose.scale())
        .stretched(1.0 + pose.squash, 1.0 - pose.squash)
        .rotated(pose.tilt, CHEST);
    let coat = Outfit::coat(pose.player);

    paint_legs(&brush, pose.arms);
    paint_backpack(&brush);
    paint_arms(&brush, pose.arms, coat);
    paint_coat(&brush, coat);
    paint_head(&brush, coat);
    paint_eyes(&brush, pose.mood);
    paint_mouth(&brush, pose.mood);
    if pose.mood == Mood::Dazed {
        paint_bandage(&brush);
    }
    if pose.crowned {
        paint_crown(&brush.rotated(0.18, HEAD_CENTER));
    }
    if let Some(player) = pose.player {
        paint_bib(painter, &brush, pose, player);
    }
}

/// Paints the shadow on the ground, which shrinks as the walker jumps higher.
fn paint_shadow(painter: &Painter, pose: Pose, scenery: &Scenery) {
    let brush = Brush::new(painter, pose.feet, pose.scale() * (1.0 - pose.lift));
    brush.oval(ORIGIN, (21.0, 5.5), scenery.shadow);
}

/// Paints the legs and boots. The feet move apart as the arms are raised.
fn paint_legs(brush: &Brush<'_>, arms_raised: f32) {
    for side in [-1.0, 1.0] {
        let hip = (side * 7.0, -20.0);
        let foot_x = side * lerp(7.5..=11.0, arms_raised);
        brush.line(&[hip, (foot_x, -6.0)], 9.0, Outfit::INK);
        let boot = [(foot_x - 1.0, -4.0), (foot_x + 4.0, -4.0)];
        brush.outlined(2.0, Outfit::INK).line(&boot, 5.5, Outfit::GEAR);
    }
}

fn paint_backpack(brush: &Brush<'_>) {
    let outlined = brush.outlined(OUTLINE_WIDTH, Outfit::INK);
    outlined.line(&[(-19.0, -43.0), (-20.0, -31.0)], 14.0, Outfit::GEAR);
}

fn paint_arms(brush: &Brush<'_>, arms_raised: f32, coat: Color32) {
    let outlined = brush.outlined(OUTLINE_WIDTH, Outfit::INK);
    // The angle is in radians from straight down. A raised arm is longer, to clear the hood.
    let angle = lerp(0.4..=2.3, arms_raised);
    let length = lerp(19.0..=27.0, arms_raised);
    for side in [-1.0, 1.0] {
        let shoulder = (side * 12.0, -45.0);
        let hand = (side * (13.0 + length * angle.sin()), -45.0 + length * angle.cos());
        outlined.line(&[shoulder, hand], 7.5, coat);
        brush.dot(hand, 3.8, Outfit::SKIN);
    }
}

fn paint_coat(brush: &Brush<'_>, coat: Color32) {
    let corners = [
        (-13.0, -52.0),
        (13.0, -52.0),
        (18.0, -22.0),
        (15.0, -17.0),
        (-15.0, -17.0),
        (-18.0, -22.0),
    ];
    brush.outlined(OUTLINE_WIDTH, Outfit::INK).polygon(&corners, coat);
    for button_y in [-38.0, -28.0] {
        brush.dot((3.0, button_y), 1.7, Outfit::INK);
    }
}

fn paint_head(brush: &Brush<'_>, coat: Color32) {
    let outlined = brush.outlined(OUTLINE_WIDTH, Outfit::INK);
    outlined.dot((-15.0, -94.0), 5.5, Outfit::GEAR); // the pompom
    outlined.oval(HEAD_CENTER, (26.0, 24.5), coat); // the hood
    brush.outlined(2.2, Outfit::INK).oval(FACE_CENTER, (18.5, 16.5), Outfit::SKIN);
    let fringe = arc(FACE_CENTER, (18.0, 16.0), 0.6..=0.875);
    brush.polygon(&fringe, Outfit::HAIR);
    for cheek_x in [-8.5, 15.5] {
        brush.oval((cheek_x, -63.5), (3.6, 2.6), Outfit::CHEEK);
    }
}

fn paint_eyes(brush: &Brush<'_>, mood: Mood) {
    paint_eye(brush, mood, -3.0, 1.0);
    paint_eye(brush, mood, 10.5, -1.0);
}

/// Paints the eye at `x`. `towards_nose` is 1 if the nose is to its right, and -1 if to its left.
fn paint_eye(brush: &Brush<'_>, mood: Mood, x: f32, towards_nose: f32) {
    match mood {
        // An open eye with a gleam in it.
        Mood::Calm | Mood::Leaping => {
            brush.oval((x, -70.0), (2.5, 3.2), Outfit::INK);
            brush.dot((x + 0.7, -71.2), 0.9, Outfit::WHITE);
        }
        // A wide eye with a small pupil.
        Mood::Alarmed => {
            brush.outlined(1.5, Outfit::INK).dot((x, -71.0), 4.2, Outfit::WHITE);
            brush.dot((x, -70.5), 1.7, Outfit::INK);
        }
        // An eye that is screwed shut, like > or <.
        Mood::Dazed => {
            let inner_corner = (x + 2.6 * towards_nose, -70.0);
            for y in [-73.0, -67.0] {
                brush.line(&[(x - 2.6 * towards_nose, y), inner_corner], 2.0, Outfit::INK);
            }
        }
        // An eye that is closed in a happy arch.
        Mood::Cheering => {
            let arch = arc((x, -69.0), (3.2, 3.6), 0.5..=1.0);
            brush.line(&arch, 2.0, Outfit::INK);
        }
    }
}

fn paint_mouth(brush: &Brush<'_>, mood: Mood) {
    match mood {
        Mood::Calm => {
            let smile = arc((3.8, -64.0), (3.6, 3.4), 0.08..=0.42);
            brush.line(&smile, 1.7, Outfit::INK);
        }
        Mood::Leaping => brush.oval((3.8, -61.5), (2.2, 2.4), Outfit::INK), // a little open
        Mood::Alarmed => brush.oval((3.8, -60.0), (3.4, 4.6), Outfit::INK), // wide open
        Mood::Dazed => {
            let frown = arc((3.8, -58.0), (3.6, 3.0), 0.58..=0.92);
            brush.line(&frown, 1.7, Outfit::INK);
        }
        Mood::Cheering => {
            let grin = arc((3.8, -64.0), (5.2, 7.0), 0.0..=0.5);
            brush.polygon(&grin, Outfit::INK);
            brush.oval((3.8, -59.4), (2.6, 1.7), Outfit::CHEEK); // the tongue
        }
    }
}

/// Paints two crossed strips of bandage on the hood.
fn paint_bandage(brush: &Brush<'_>) {
    brush.line(&[(8.0, -87.0), (18.0, -95.0)], 4.5, Outfit::WHITE);
    brush.line(&[(8.0, -95.0), (18.0, -87.0)], 4.5, Outfit::WHITE);
}

fn paint_crown(brush: &Brush<'_>) {
    let left_spike = [(-12.5, -95.0), (-14.0, -110.0), (0.5, -95.0)];
    let right_spike = [(-0.5, -95.0), (14.0, -110.0), (12.5, -95.0)];
    let middle_spike = [(-6.5, -95.0), (0.0, -113.0), (6.5, -95.0)];
    let spikes = [left_spike, right_spike, middle_spike];

    let outlined = brush.outlined(5.0, Outfit::INK);
    for spike in &spikes {
        outlined.polygon(spike, Outfit::CROWN);
    }
    // Filling the spikes again covers the outlines between them, so that they form one shape.
    for spike in &spikes {
        brush.polygon(spike, Outfit::CROWN);
    }
}

/// Paints a relay player's number on a round bib.
fn paint_bib(painter: &Painter, brush: &Brush<'_>, pose: Pose, player: u8) {
    brush.outlined(2.0, Outfit::INK).dot(BIB_CENTER, 13.5, Outfit::WHITE);
    let font_size = (23.0 * pose.scale()).round().max(1.0);
    let number = painter.layout_no_wrap(player.to_string(), font::bold(font_size), Outfit::INK);
    let top_left = brush.screen_pos(BIB_CENTER) - number.size() / 2.0;
    let text = TextShape::new(top_left, number, Outfit::INK);
    painter.add(text.with_angle_and_anchor(pose.tilt, Align2::CENTER_CENTER));
}
