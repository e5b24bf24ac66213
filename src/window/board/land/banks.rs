//! The two banks: a cliff, the meadow on top of it, its pines, and the flag at the goal.
//!
//! Each bank is drawn in scenery units from the foot of its brink, with the land to the left.

use egui::{Color32, Mesh, Painter, Stroke, pos2, vec2};

use crate::window::board::brush::{Brush, count_to_cover, fill, gradient_mesh, pseudo_random};
use crate::window::board::geometry::{End, Geometry};
use crate::window::theme::Scenery;

/// How far the cliff juts into the gorge, row by row from its top.
const CLIFF_EDGE: [f32; 7] = [4.0, -9.0, 10.0, 7.0, 36.0, 44.0, 72.0];
const FACET_WIDTH: f32 = 38.0;
const PINE_SPACING: f32 = 40.0;

struct Bank<'a> {
    painter: &'a Painter,
    brush: Brush<'a>,
    scenery: &'a Scenery,
    end: End,
    /// In scenery units, as are the next two.
    width: f32,
    /// From the meadow's front edge to its back.
    length: f32,
    depth: f32,
}

pub(crate) fn paint(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let (unit, front) = (geometry.unit, geometry.girder.center().y);
    for end in geometry.ends() {
        let bank = Bank {
            painter,
            brush: Brush::new(painter, pos2(end.cliff_x, front), unit).stretched(end.facing, 1.0),
            scenery,
            end,
            width: (geometry.bank_width() + 1.0) / unit,
            length: (front - geometry.deck.top()) / unit + 24.0,
            depth: (geometry.scene.bottom() - front) / unit,
        };
        bank.paint_cliff();
        bank.paint_meadow(geometry);
        bank.paint_pines(unit);
    }
    // The flag stands at the back of the meadow, clear of the walker.
    let inland = (0.55 * geometry.bank_width()).min(60.0 * unit);
    paint_flag(
        &Brush::new(painter, geometry.deck.right_top() + vec2(inland, -4.0 * unit), 0.9 * unit),
        scenery,
    );
}

impl Bank<'_> {
    /// Flat facets, darker with depth, and brighter towards the edge that catches the light.
    fn paint_cliff(&self) {
        let ([top, bottom], last_row) = (self.scenery.rock, CLIFF_EDGE.len() - 1);
        let corner = |row: usize, column: usize| {
            let [across, down] =
                pseudo_random(self.end.seed + 31 * column + row).map(|number| number - 0.5);
            let down = row as f32 + if row.is_multiple_of(last_row) { 0.0 } else { 0.6 * down };
            let x = CLIFF_EDGE[row]
                - (column as f32 + 0.45 * across * column.min(1) as f32) * FACET_WIDTH;
            self.brush.at((x, down / last_row as f32 * self.depth))
        };
        let mut facets = Mesh::default();
        let mut next = 0;
        for row in 0..last_row {
            let rock = top.lerp_to_gamma(bottom, row as f32 / last_row as f32);
            for column in 0..count_to_cover(self.width + CLIFF_EDGE[last_row] + 20.0, FACET_WIDTH) {
                let halves = [[(0, 0), (1, 0), (0, 1)], [(1, 0), (1, 1), (0, 1)]];
                for (half, shade) in
                    halves.into_iter().zip(pseudo_random::<2>(self.end.seed + 57 * column + row))
                {
                    let light = (0.12 + shade * 0.75) / (1.0 + column as f32 * 0.9).min(3.5)
                        * (1.0 - 0.12 * row as f32);
                    for (down, inland) in half {
                        facets.colored_vertex(
                            corner(row + down, column + inland),
                            rock.lerp_to_gamma(self.scenery.rock_lit, light),
                        );
                    }
                    facets.add_triangle(next, next + 1, next + 2);
                    next += 3;
                }
            }
            // A mesh has hard edges, so the outer one gets a smooth line.
            let edge = Stroke::new(1.6, rock.lerp_to_gamma(self.scenery.rock_lit, 0.4));
            self.painter.line(vec![corner(row, 0), corner(row + 1, 0)], edge);
        }
        fill(self.painter, facets);
    }

    fn paint_meadow(&self, geometry: &Geometry) {
        let (brush, [back, front]) = (&self.brush, self.scenery.grass);
        for tuft in 0..count_to_cover(self.width + 10.0, 15.0) {
            let [size] = pseudo_random(self.end.seed + tuft);
            brush.oval(
                (-4.0 - 15.0 * tuft as f32, 2.0),
                (11.0, 8.0 + 8.0 * size),
                self.scenery.turf,
            );
        }
        let inland = [0.0, 1.0, 4.0, 10.0, 24.0, 50.0, self.width.max(51.0)];
        let dips = [40.0, 24.0, 15.0, 9.0, 4.0, 1.0, -2.0];
        fill(
            self.painter,
            gradient_mesh(inland.into_iter().zip(dips).map(|(inland, dip)| {
                [
                    (dip - self.length - 1.2, Color32::TRANSPARENT),
                    (dip - self.length, back),
                    (1.0, front),
                    (2.2, Color32::TRANSPARENT),
                ]
                .map(|(y, color)| (brush.at((-inland, y)), color))
            })),
        );

        let middle = (geometry.deck.center().y - geometry.girder.center().y) / geometry.unit + 12.0;
        let trail = [
            (0.0, middle - 30.0),
            (0.0, middle + 28.0),
            (-44.0, middle + 18.0),
            (-44.0, middle - 11.0),
        ];
        brush.polygon(&trail, self.scenery.trail);
        brush.line(
            &[(-42.0, middle + 3.5), (-self.width - 20.0, middle + 8.0)],
            29.0,
            self.scenery.trail,
        );

        for flower in 0..count_to_cover(self.width, 7.0) {
            let [inland, along] = pseudo_random(self.end.seed + 300 + flower);
            let y = (30.0 - self.length) * along - 4.0;
            if (y - middle).abs() > 28.0 {
                brush.dot((-10.0 - inland * self.width, y), 1.6, self.scenery.flowers[flower % 2]);
            }
        }
    }

    /// The pines stand behind the trail and in front of it, so that the walker is never hidden.
    fn paint_pines(&self, unit: f32) {
        for (row, (first, y, size)) in
            [(38.0, 12.0 - self.length, 0.8), (66.0, 20.0 - self.length, 1.1), (62.0, -9.0, 0.78)]
                .into_iter()
                .enumerate()
        {
            for index in 0..count_to_cover(self.width - first + 24.0, PINE_SPACING) {
                let [shift, height] = pseudo_random(self.end.seed + 100 * row + index);
                let foot = self
                    .brush
                    .at((-first - (index as f32 + 0.4 * shift) * PINE_SPACING, y + 6.0 * shift));
                paint_pine(
                    &Brush::new(self.painter, foot, unit * size * (0.85 + 0.35 * height)),
                    self.scenery,
                );
            }
        }
    }
}

fn paint_pine(brush: &Brush<'_>, scenery: &Scenery) {
    let [lit, shaded] = scenery.pine;
    brush.oval((-2.0, 0.0), (13.0, 3.5), scenery.shadow);
    brush.hard_edged_quad([(-1.8, 0.5), (1.8, 0.5), (1.8, -9.0), (-1.8, -9.0)], scenery.rock[1]);
    for (base, half_width) in [(-7.0, 16.0), (-19.0, 12.5), (-30.0, 9.0)] {
        brush.polygon(&[(-half_width, base), (0.0, base - 22.0), (half_width, base)], shaded);
        brush.polygon(&[(1.0, base), (0.0, base - 22.0), (half_width, base)], lit);
    }
}

fn paint_flag(brush: &Brush<'_>, scenery: &Scenery) {
    let [lit, shaded] = scenery.flag;
    brush.oval((0.0, 0.0), (6.0, 2.0), scenery.shadow);
    brush.polygon(&[(0.0, -62.0), (25.0, -51.0), (0.0, -41.0)], lit);
    brush.polygon(&[(0.0, -50.0), (25.0, -51.0), (0.0, -41.0)], shaded);
    brush.line(&[(0.0, -1.0), (0.0, -63.0)], 2.4, scenery.cable);
    brush.dot((0.0, -65.0), 2.8, scenery.flowers[1]);
}
