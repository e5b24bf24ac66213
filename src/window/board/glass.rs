//! Painting one glass tile, in each of the looks that it can have.

use std::f32::consts::PI;

use egui::emath::GuiRounding as _;
use egui::{Align2, Color32, Mesh, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::breakage;
use super::brush::Brush;
use super::geometry::FEET_ON_TILE;
use super::placement::fractions;
use crate::rules::Lane;
use crate::window::theme::{Palette, font};

pub(super) const CORNER_RADIUS: f32 = 4.0;
/// How far a trembling tile moves from its place, in points.
const TREMBLE_DISTANCE: f32 = 1.8;

/// What a tile looks like.
#[derive(Clone, Copy)]
pub(super) enum Face {
    /// Plain glass, with no mark.
    Blank,
    /// A tile in the next column, with an arrowhead that points up or down for its lane.
    Next {
        lane: Lane,
        /// Whether the tile is under the pointer, has the focus, or is being jumped onto.
        lit: bool,
        pressed: bool,
        /// Whether the column is untried, which adds a question mark.
        untried: bool,
    },
    /// A tile in an untried column that shakes under the walker, before it holds or breaks.
    Trembling {
        /// How much of the trembling is over, from 0 to 1.
        progress: f32,
    },
    /// A tile that held, marked O.
    Held {
        /// Whether the walker stands on the tile. The O then lies flat around the feet.
        occupied: bool,
        /// Whether the spark of a win has passed over the tile.
        gold_edge: bool,
    },
    /// The golden tile that the magpie is showing.
    UnderMagpie,
    /// A safe tile that the player had not reached on quitting, marked with shoe prints.
    Revealed,
    /// A tile that is about to give way.
    Cracking {
        /// How far the cracks have spread, from 0 to 1.
        spread: f32,
    },
    /// The hole that a broken tile leaves, marked X.
    Broken,
}

pub(super) fn paint(painter: &Painter, rect: Rect, face: Face, palette: &Palette) {
    let tile = Tile { painter, rect, palette };
    match face {
        Face::Blank => tile.paint_blank(),
        Face::Next { lane, lit, pressed, untried } => {
            tile.paint_next_pane(lit, pressed);
            tile.paint_next_mark(lane, untried);
        }
        Face::Trembling { progress } => tile.paint_trembling(progress),
        Face::Held { occupied, gold_edge } => {
            tile.paint_held_pane(gold_edge);
            tile.paint_o(occupied);
        }
        Face::UnderMagpie => tile.paint_under_magpie(),
        Face::Revealed => tile.paint_revealed(),
        Face::Cracking { spread } => tile.paint_cracking(spread),
        Face::Broken => {
            tile.paint_hole();
            tile.paint_x();
        }
    }
}

/// Rings the tile that has the keyboard focus. The tiles of the next column have a highlighted
/// edge already, so this ring is heavier and of another colour.
pub(super) fn paint_focus(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect_stroke(rect, CORNER_RADIUS, Stroke::new(5.0, palette.text), StrokeKind::Middle);
}

/// A tile that is being painted. Its *pane* is the glass, and its *mark* is the symbol on that.
struct Tile<'a> {
    painter: &'a Painter,
    rect: Rect,
    palette: &'a Palette,
}

impl Tile<'_> {
    fn mark_radius(&self) -> f32 {
        (self.rect.width() * 0.33).min(self.rect.height() * 0.26)
    }

    /// A brush whose origin is the tile's centre, and whose unit is the radius of a mark.
    fn mark_brush(&self) -> Brush<'_> {
        Brush::new(self.painter, self.rect.center(), self.mark_radius())
    }

    fn paint_blank(&self) {
        self.paint_blank_pane();
        self.paint_sheen(self.palette.sheen);
        self.paint_glints(self.palette.glint);
    }

    /// Paints a pane as a square fill with a rounded line around it. Most tiles are blank, and
    /// this takes a fifth of the triangles of egui's rounded rectangle.
    fn paint_blank_pane(&self) {
        let rect = self.rect.round_to_pixels(self.painter.pixels_per_point());
        let mut fill = Mesh::default();
        fill.add_colored_rect(rect.shrink(1.0), self.palette.glass);
        self.painter.add(fill);

        // Each corner of the edge is a quarter of a circle, made of two straight segments.
        let inner = rect.shrink(CORNER_RADIUS);
        let corner_centers =
            [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
        let mut edge = Vec::with_capacity(12);
        for (quarter, center) in corner_centers.into_iter().enumerate() {
            for along in fractions(2) {
                let angle = (quarter as f32 + along) * PI / 2.0;
                edge.push(center + (CORNER_RADIUS - 0.5) * Vec2::angled(angle));
            }
        }
        self.painter.add(Shape::closed_line(edge, Stroke::new(1.0, self.palette.glass_edge)));
    }

    fn paint_next_pane(&self, lit: bool, pressed: bool) {
        let rect = if pressed { self.rect.shrink(2.0) } else { self.rect };
        let fill = if lit || pressed { self.palette.glass_hover } else { self.palette.glass };
        paint_pane(self.painter, rect, fill, Stroke::new(3.0, self.palette.highlight));
    }

    /// Paints the lane's arrowhead. In an untried column it is smaller, and moves aside for a
    /// question mark.
    fn paint_next_mark(&self, lane: Lane, untried: bool) {
        let direction = if lane == Lane::Upper { -1.0 } else { 1.0 };
        if untried {
            self.paint_arrowhead(direction, 0.85 * direction, 0.7);
            self.paint_question_mark(-0.45 * direction);
        } else {
            self.paint_arrowhead(direction, 0.0, 1.0);
        }
    }

    /// Paints an arrowhead that points up if `direction` is -1, and down if it is 1. Its `y` and
    /// `size` are in the units of [`Self::mark_brush`].
    fn paint_arrowhead(&self, direction: f32, y: f32, size: f32) {
        let center = self.mark_brush().screen_pos((0.0, y));
        let brush = Brush::new(self.painter, center, size * self.mark_radius());
        let tip = (0.0, 0.3 * direction);
        for x in [-0.6, 0.6] {
            brush.line(&[(x, -0.3 * direction), tip], 0.28, self.palette.highlight);
        }
    }

    fn paint_question_mark(&self, y: f32) {
        let center = self.mark_brush().screen_pos((0.0, y));
        let font_size = (1.7 * self.mark_radius()).round().max(1.0);
        let color = self.palette.highlight;
        self.painter.text(center, Align2::CENTER_CENTER, "?", font::bold(font_size), color);
    }

    fn paint_trembling(&self, progress: f32) {
        let highlight = self.palette.highlight;
        // The tile shakes at a different rate along each axis, so that the motion looks irregular.
        let shake = vec2((progress * 9.0 * PI).sin(), (progress * 7.0 * PI).sin());
        let shaken = self.rect.translate(TREMBLE_DISTANCE * shake);
        paint_pane(self.painter, shaken, self.palette.glass_hover, Stroke::new(3.0, highlight));

        // Two rings spread from the walker's feet, half a cycle apart, and fade as they grow.
        let feet = shaken.lerp_inside(FEET_ON_TILE);
        let full_radii = vec2(0.44, 0.2) * self.rect.size();
        for head_start in [0.0, 0.5] {
            let spread = (progress + head_start).fract();
            let radii = full_radii * (0.3 + 0.7 * spread);
            let stroke = Stroke::new(1.5, highlight.gamma_multiply(1.0 - spread));
            self.painter.add(Shape::ellipse_stroke(feet, radii, stroke));
        }
    }

    fn paint_held_pane(&self, gold_edge: bool) {
        let palette = self.palette;
        let edge = if gold_edge {
            Stroke::new(3.0, palette.gold)
        } else {
            Stroke::new(1.5, palette.on_held.lerp_to_gamma(palette.accent, 0.2))
        };
        paint_pane(self.painter, self.rect, palette.held, edge);
        self.paint_sheen(palette.scenery.spark.gamma_multiply(0.17));
        // On a narrow tile the glints would run into the O.
        let has_room_for_glints = self.rect.width() > 4.0 * self.mark_radius();
        if has_room_for_glints {
            self.paint_glints(palette.scenery.spark.gamma_multiply(0.75));
        }
    }

    /// Paints the O of a tile that held: flat around the walker's feet, or else upright.
    fn paint_o(&self, occupied: bool) {
        let radius = self.mark_radius();
        let line_width = (radius * 0.3).max(2.5);
        if occupied {
            let feet = self.rect.lerp_inside(FEET_ON_TILE);
            let radius_x = (radius * 1.2).min(self.rect.width() / 2.0 - 4.0);
            let radius_y = self.rect.height() * 0.12;
            let stroke = Stroke::new(line_width * 0.7, self.palette.on_held);
            self.painter.add(Shape::ellipse_stroke(feet, vec2(radius_x, radius_y), stroke));
        } else {
            let stroke = Stroke::new(line_width, self.palette.on_held);
            self.painter.circle_stroke(self.rect.center(), radius - line_width / 2.0, stroke);
        }
    }

    fn paint_under_magpie(&self) {
        let edge = Stroke::new(2.0, self.palette.highlight);
        paint_pane(self.painter, self.rect, self.palette.gold, edge);
    }

    fn paint_revealed(&self) {
        let accent = self.palette.accent;
        paint_pane(self.painter, self.rect, self.palette.glass, Stroke::new(2.0, accent));
        // Two shoe prints point towards the goal.
        let brush = self.mark_brush();
        for (x, y) in [(-0.2, -0.45), (0.2, 0.45)] {
            brush.oval((x + 0.3, y), (0.5, 0.32), accent); // the sole
            brush.oval((x - 0.55, y), (0.24, 0.26), accent); // the heel
        }
    }

    fn paint_cracking(&self, spread: f32) {
        let edge = Stroke::new(2.0, self.palette.warning);
        paint_pane(self.painter, self.rect, self.palette.glass, edge);
        breakage::paint_cracks(self.painter, self.rect, spread, self.palette);
    }

    fn paint_hole(&self) {
        let palette = self.palette;
        let edge = Stroke::new(2.0, palette.warning.lerp_to_gamma(palette.text, 0.4));
        paint_pane(self.painter, self.rect, palette.scenery.shadow, edge);
        breakage::paint_jagged_rim(self.painter, self.rect, palette);
    }

    /// Paints the X of a broken tile over a wider, darker X, which outlines it.
    fn paint_x(&self) {
        let brush = self.mark_brush();
        let paint_diagonals = |width: f32, color: Color32| {
            brush.line(&[(-0.75, 0.75), (0.75, -0.75)], width, color);
            brush.line(&[(-0.75, -0.75), (0.75, 0.75)], width, color);
        };
        let line_width = 0.36;
        let outline_width = 3.5 / self.mark_radius(); // 3.5 points on a tile of any size
        paint_diagonals(line_width + outline_width, self.palette.cross_edge);
        paint_diagonals(line_width, self.palette.cross);
    }

    /// Paints a slanting band of reflected sky across the pane.
    fn paint_sheen(&self, color: Color32) {
        let inside = self.rect.shrink(1.5);
        // This brush measures in shares of the pane's width and height.
        let brush =
            Brush::new(self.painter, inside.min, 1.0).stretched(inside.width(), inside.height());
        let slant = (inside.height() / inside.width() * 0.7).min(0.5);
        let band = [(0.2 + slant, 0.0), (0.42 + slant, 0.0), (0.42, 1.0), (0.2, 1.0)];
        brush.hard_edged_quad(band, color);
    }

    /// Paints two diagonal streaks of light in the pane's top left corner.
    fn paint_glints(&self, color: Color32) {
        let shorter_side = self.rect.size().min_elem();
        let inset = (shorter_side * 0.1).max(4.0);
        let corner = self.rect.min + Vec2::splat(inset);
        for distance in [shorter_side * 0.15, shorter_side * 0.29] {
            let streak = vec![corner + vec2(0.0, distance), corner + vec2(distance, 0.0)];
            self.painter.line(streak, Stroke::new(1.6, color));
        }
    }
}

fn paint_pane(painter: &Painter, rect: Rect, fill: Color32, edge: Stroke) {
    painter.rect(rect, CORNER_RADIUS, fill, edge, StrokeKind::Inside);
}
