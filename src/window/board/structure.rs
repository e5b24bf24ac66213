//! What holds the glass up: the towers, the cable, the rails and the numbered girder.

use egui::{Align2, Painter, Pos2, Rangef, Rect, Stroke, lerp, pos2, vec2};

use super::Board;
use super::brush::{Brush, count_to_cover, fractions};
use super::geometry::Geometry;
use crate::rules::{GROUP, Lane};
use crate::window::theme::Scenery;
use crate::window::theme::font::Font;

const HANGERS: usize = 20;

pub(super) fn paint_towers_and_cable(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let (deck, unit) = (geometry.deck, geometry.unit);
    let cable = |along: f32| geometry.cable(along);
    let stroke = Stroke::new(1.0 + 1.6 * unit, scenery.cable);

    let hangers = || fractions(HANGERS).skip(1).take(HANGERS - 1).map(cable);
    for point in hangers() {
        painter.vline(
            point.x,
            point.y..=deck.top(),
            Stroke::new(1.0, scenery.cable.gamma_multiply(0.6)),
        );
    }
    painter.line(fractions(2 * HANGERS).map(cable).collect(), stroke);
    if scenery.is_night {
        hangers().for_each(|point| paint_lamp(&Brush::new(painter, point, 0.6 * unit), scenery));
    }

    for (end, saddle) in geometry.ends().into_iter().zip([cable(0.0), cable(1.0)]) {
        let anchor = vec2(-end.facing * 120.0 * unit, deck.top() - saddle.y);
        let stay =
            fractions(6).map(|along| saddle + anchor * vec2(along, along * (1.35 - 0.35 * along)));
        painter.line(stay.collect(), stroke);
        paint_tower(painter, pos2(saddle.x, deck.top()), geometry, scenery);
    }
}

/// Two legs that lean together, with beams between them, on a stone footing.
fn paint_tower(painter: &Painter, foot: Pos2, geometry: &Geometry, scenery: &Scenery) {
    let brush = Brush::new(painter, foot, geometry.unit);
    let (height, [lit, shaded]) = (geometry.tower_height() / geometry.unit, scenery.tower);
    for up in [0.26, 0.52, 0.76] {
        let y = -height * up;
        brush.polygon(&[(-7.0, y), (7.0, y), (7.0, y - 6.0), (-7.0, y - 6.0)], shaded);
    }
    for side in [-1.0, 1.0] {
        let leg = |inner: f32, outer: f32| {
            [
                (8.5, inner, 0.0),
                (8.5, outer, 0.0),
                (6.0, outer, 4.0 - height),
                (6.0, inner, 4.0 - height),
            ]
            .map(|(middle, out, y)| (side * middle + out, y))
        };
        brush.polygon(&leg(-3.4, 3.4), lit);
        brush.polygon(&leg(-3.4, -1.2), shaded);
    }
    brush.polygon(
        &[
            (-10.0, 12.0 - height),
            (-10.0, 4.0 - height),
            (10.0, 4.0 - height),
            (10.0, 12.0 - height),
        ],
        lit,
    );
    brush.line(&[(-10.5, 3.0 - height), (10.5, 3.0 - height)], 4.0, shaded);
    brush.polygon(&[(-16.0, 6.0), (-14.0, -5.0), (14.0, -5.0), (16.0, 6.0)], scenery.rock_lit);
}

fn paint_lamp(brush: &Brush<'_>, scenery: &Scenery) {
    brush.glow((0.0, 0.0), 17.0, scenery.lamp.gamma_multiply(0.55));
    brush.dot((0.0, 0.0), 3.4, scenery.lamp);
}

/// The rails that the tiles lie in, and the girder beneath them.
pub(super) fn paint_frame(painter: &Painter, board: &Board<'_>, marks_next_column: bool) {
    let (geometry, palette) = (&board.geometry, board.palette);
    let (deck, unit) = (geometry.deck, geometry.unit);
    let span = deck.x_range().expand(5.0 * unit);
    let bar = |across: Rangef, down: Rangef| {
        painter.rect_filled(Rect::from_x_y_ranges(across, down), 0.0, palette.girder);
    };
    for y in [deck.top(), deck.center().y] {
        bar(span, Rangef::point(y).expand(0.5 + 1.6 * unit));
    }
    for x in [span.min + 2.0 * unit, span.max - 2.0 * unit] {
        bar(Rangef::point(x).expand(2.0 * unit), deck.y_range().expand(1.5 * unit));
    }
    paint_truss(painter, board);
    let girder = geometry.girder;
    bar(span.expand(5.0 * unit), girder.y_range());
    painter.hline(span, girder.top() + 0.5, Stroke::new(1.0, palette.scenery.rail));

    // Every other group of columns is lighter.
    for first in (GROUP..geometry.columns).step_by(2 * GROUP) {
        let last = (first + GROUP).min(geometry.columns) - 1;
        let group = geometry.cell_rect(first, Lane::Lower) | geometry.cell_rect(last, Lane::Lower);
        let band = Rect::from_x_y_ranges(group.x_range(), girder.y_range().shrink(1.0));
        painter.rect_filled(band, 0.0, palette.girder_group);
    }

    // How far any attempt has got, which says nothing of the lanes.
    let reached = deck.width() * board.walk.reach as f32 / geometry.columns as f32;
    if board.walk.reach > 0 {
        let marker =
            Rect::from_min_size(pos2(deck.left(), girder.bottom() - 4.5), vec2(reached, 3.0));
        painter.rect_filled(marker, 1.5, palette.gold);
    }

    let next = board.walk.next_column().filter(|_| marks_next_column && board.is_ready_for_step());
    for column in 0..geometry.columns {
        let (font, color) = if next == Some(column) {
            (Font::Strong, palette.gold)
        } else {
            (Font::Small, palette.on_girder)
        };
        let middle =
            pos2(geometry.cell_rect(column, Lane::Lower).center().x, girder.center().y - 1.5);
        painter.text(middle, Align2::CENTER_CENTER, column + 1, font.id(), color);
    }
}

fn paint_truss(painter: &Painter, board: &Board<'_>) {
    let (girder, unit) = (board.geometry.girder, board.geometry.unit);
    let (stroke, height) = (Stroke::new(1.6 * unit, board.palette.girder), 8.0 * unit);
    let struts = fractions(2 * count_to_cover(girder.width(), 20.0 * unit)).enumerate();
    let zigzag = struts.map(|(index, along)| {
        pos2(lerp(girder.x_range(), along), girder.bottom() + height * (index % 2) as f32 - 1.0)
    });
    painter.line(zigzag.collect(), stroke);
    painter.hline(girder.x_range().shrink(9.0 * unit), girder.bottom() + height, stroke);
}
