//! What holds the glass up: the towers, the cable, the rails and the numbered girder.

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Stroke, lerp, pos2, vec2};

use super::brush::{Brush, ORIGIN};
use super::geometry::{End, Geometry};
use super::placement::{count_to_cover, fractions};
use super::{Board, DeckAccess};
use crate::rules::{COLUMNS_PER_GROUP, Lane};
use crate::window::theme::Scenery;
use crate::window::theme::font::Font;

/// The number of hangers, which are the upright wires between the cable and the deck.
const HANGER_COUNT: usize = 19;
/// The number of straight pieces in the cable between the towers.
const CABLE_SEGMENTS: usize = 40;
/// The number of straight pieces in the cable from a tower down to its bank.
const ANCHOR_CABLE_SEGMENTS: usize = 6;
/// The width of one V of the zigzag under the girder, in scenery units.
const TRUSS_SPACING: f32 = 20.0;

pub(super) fn paint_towers_and_cable(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let hanger_stroke = Stroke::new(1.0, scenery.cable.gamma_multiply(0.6));
    for top in hanger_tops(geometry) {
        painter.vline(top.x, top.y..=geometry.deck.top(), hanger_stroke);
    }

    let cable_stroke = Stroke::new(1.0 + 1.6 * geometry.unit, scenery.cable);
    let cable = fractions(CABLE_SEGMENTS).map(|along| geometry.cable_point(along));
    painter.line(cable.collect(), cable_stroke);

    if scenery.is_night {
        for top in hanger_tops(geometry) {
            paint_lamp(&Brush::new(painter, top, 0.6 * geometry.unit), scenery);
        }
    }

    let tower_tops = [geometry.cable_point(0.0), geometry.cable_point(1.0)];
    for (end, tower_top) in geometry.ends().into_iter().zip(tower_tops) {
        painter.line(anchor_cable(geometry, end, tower_top), cable_stroke);
        let tower_foot = pos2(tower_top.x, geometry.deck.top());
        paint_tower(painter, tower_foot, geometry, scenery);
    }
}

/// The points at which the hangers meet the cable, evenly spaced between the towers.
fn hanger_tops(geometry: &Geometry) -> impl Iterator<Item = Pos2> {
    let gaps = (HANGER_COUNT + 1) as f32;
    (1..=HANGER_COUNT).map(move |hanger| geometry.cable_point(hanger as f32 / gaps))
}

/// The points of the slightly sagging cable that ties a tower's top down to its bank.
fn anchor_cable(geometry: &Geometry, end: End, tower_top: Pos2) -> Vec<Pos2> {
    let to_anchor = vec2(-end.facing * 120.0 * geometry.unit, geometry.deck.top() - tower_top.y);
    let point_at = |along: f32| {
        let down = along * (1.35 - 0.35 * along);
        tower_top + to_anchor * vec2(along, down)
    };
    fractions(ANCHOR_CABLE_SEGMENTS).map(point_at).collect()
}

fn paint_tower(painter: &Painter, foot: Pos2, geometry: &Geometry, scenery: &Scenery) {
    let brush = Brush::new(painter, foot, geometry.unit);
    let height = geometry.tower_height() / geometry.unit;
    let [lit, shaded] = scenery.tower;

    // Three beams between the legs.
    for share_of_height in [0.26, 0.52, 0.76] {
        let y = -height * share_of_height;
        brush.polygon(&[(-7.0, y), (7.0, y), (7.0, y - 6.0), (-7.0, y - 6.0)], shaded);
    }

    // Two legs that lean together, each with a shaded strip down its left side.
    let top = 4.0 - height;
    for side in [-1.0, 1.0] {
        let foot_x = side * 8.5;
        let top_x = side * 6.0;
        let strip = |left: f32, right: f32| {
            [(foot_x + left, 0.0), (foot_x + right, 0.0), (top_x + right, top), (top_x + left, top)]
        };
        brush.polygon(&strip(-3.4, 3.4), lit);
        brush.polygon(&strip(-3.4, -1.2), shaded);
    }

    // The block that joins the legs at the top, and the cap on it.
    let block_bottom = 12.0 - height;
    brush.polygon(&[(-10.0, block_bottom), (-10.0, top), (10.0, top), (10.0, block_bottom)], lit);
    let cap_y = 3.0 - height;
    brush.line(&[(-10.5, cap_y), (10.5, cap_y)], 4.0, shaded);

    // The stone footing.
    brush.polygon(&[(-16.0, 6.0), (-14.0, -5.0), (14.0, -5.0), (16.0, 6.0)], scenery.rock_lit);
}

fn paint_lamp(brush: &Brush<'_>, scenery: &Scenery) {
    brush.glow(ORIGIN, 17.0, scenery.lamp.gamma_multiply(0.55));
    brush.dot(ORIGIN, 3.4, scenery.lamp);
}

/// Paints the rails that the tiles lie in, and the numbered girder beneath them.
pub(super) fn paint_frame(painter: &Painter, board: &Board<'_>, access: DeckAccess) {
    paint_rails(painter, board);
    paint_truss(painter, board);
    paint_numbered_girder(painter, board, access);
}

pub(super) fn paint_numbered_girder(painter: &Painter, board: &Board<'_>, access: DeckAccess) {
    paint_girder(painter, board);
    paint_column_groups(painter, board);
    paint_reach_marker(painter, board);
    paint_column_numbers(painter, board, access);
}

/// The left and right ends of the rails, which stick out a little beyond the tiles.
fn rail_span(geometry: &Geometry) -> Rangef {
    geometry.deck.x_range().expand(5.0 * geometry.unit)
}

fn paint_bar(painter: &Painter, x_range: Rangef, y_range: Rangef, color: Color32) {
    painter.rect_filled(Rect::from_x_y_ranges(x_range, y_range), 0.0, color);
}

fn paint_rails(painter: &Painter, board: &Board<'_>) {
    let Geometry { deck, unit, .. } = board.geometry;
    let span = rail_span(&board.geometry);
    // One rail runs above each lane.
    for y in [deck.top(), deck.center().y] {
        let y_range = Rangef::point(y).expand(0.5 + 1.6 * unit);
        paint_bar(painter, span, y_range, board.palette.girder);
    }
    // One rail closes each end of the deck.
    for x in [span.min + 2.0 * unit, span.max - 2.0 * unit] {
        let x_range = Rangef::point(x).expand(2.0 * unit);
        let y_range = deck.y_range().expand(1.5 * unit);
        paint_bar(painter, x_range, y_range, board.palette.girder);
    }
}

/// Paints the zigzag of struts under the girder, and the bar along the bottom of it.
fn paint_truss(painter: &Painter, board: &Board<'_>) {
    let Geometry { girder, unit, .. } = board.geometry;
    let stroke = Stroke::new(1.6 * unit, board.palette.girder);
    let top = girder.bottom();
    let bottom = top + 8.0 * unit;
    let strut_count = 2 * count_to_cover(girder.width(), TRUSS_SPACING * unit);
    let zigzag = fractions(strut_count).enumerate().map(|(index, along)| {
        let y = if index.is_multiple_of(2) { top } else { bottom };
        pos2(lerp(girder.x_range(), along), y - 1.0)
    });
    painter.line(zigzag.collect(), stroke);
    painter.hline(girder.x_range().shrink(9.0 * unit), bottom, stroke);
}

fn paint_girder(painter: &Painter, board: &Board<'_>) {
    let Geometry { girder, unit, .. } = board.geometry;
    let span = rail_span(&board.geometry);
    paint_bar(painter, span.expand(5.0 * unit), girder.y_range(), board.palette.girder);
    // A lighter line runs along the top edge.
    painter.hline(span, girder.top() + 0.5, Stroke::new(1.0, board.palette.scenery.rail));
}

/// Lightens the girder under every second group of columns, which helps the player to count.
fn paint_column_groups(painter: &Painter, board: &Board<'_>) {
    let geometry = &board.geometry;
    let y_range = geometry.girder.y_range().shrink(1.0);
    for first_column in (COLUMNS_PER_GROUP..geometry.columns).step_by(2 * COLUMNS_PER_GROUP) {
        let last_column = (first_column + COLUMNS_PER_GROUP).min(geometry.columns) - 1;
        let left = geometry.cell_rect(first_column, Lane::Lower).left();
        let right = geometry.cell_rect(last_column, Lane::Lower).right();
        paint_bar(painter, Rangef::new(left, right), y_range, board.palette.girder_group);
    }
}

/// Paints a gold line along the girder, as far as the furthest attempt has got. It gives away
/// nothing about the lanes.
fn paint_reach_marker(painter: &Painter, board: &Board<'_>) {
    if board.walk.entered_columns == 0 {
        return;
    }
    let Geometry { deck, girder, columns, .. } = board.geometry;
    let width = deck.width() * board.walk.entered_columns as f32 / columns as f32;
    let top_left = pos2(deck.left(), girder.bottom() - 4.5);
    let marker = Rect::from_min_size(top_left, vec2(width, 3.0));
    painter.rect_filled(marker, 1.5, board.palette.gold);
}

/// Numbers the columns on the girder. The column that the player can step into is bold and gold.
fn paint_column_numbers(painter: &Painter, board: &Board<'_>, access: DeckAccess) {
    let geometry = &board.geometry;
    let awaits_step = access == DeckAccess::Playable && board.is_ready_for_step();
    let y = geometry.girder.center().y - 1.5;
    for column in 0..geometry.columns {
        let is_next = awaits_step && board.walk.next_column() == Some(column);
        let font = if is_next { Font::Strong } else { Font::Small };
        let color = if is_next { board.palette.gold } else { board.palette.on_girder };
        let x = geometry.cell_rect(column, Lane::Lower).center().x;
        painter.text(pos2(x, y), Align2::CENTER_CENTER, column + 1, font.id(), color);
    }
}
