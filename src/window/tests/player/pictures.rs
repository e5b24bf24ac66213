//! What is painted, as opposed to what things are called.

use egui::epaint::ClippedShape;
use egui::{Color32, ColorImage, Pos2, Rect, Shape, Theme, vec2};

use super::Player;
use crate::window::tests::renderer;
use crate::window::theme::Palette;
use crate::window::theme::regions::Regions;

impl Player {
    pub(crate) fn theme(&self) -> Theme {
        self.harness.ctx.theme()
    }

    pub(crate) fn palette(&self) -> &'static Palette {
        Palette::of(self.theme())
    }

    pub(crate) fn regions(&self) -> Regions {
        Regions::of(&self.harness.ctx)
    }

    pub(crate) fn picture(&self) -> ColorImage {
        self.picture_of(|_, _| true)
    }

    /// The window with only some of its [`Self::shapes`].
    pub(crate) fn picture_of(&self, keep: impl Fn(&Shape, Rect) -> bool) -> ColorImage {
        renderer::render(&self.harness.ctx, self.kept_shapes(keep))
    }

    /// The colours at these points of [`Self::picture_of`].
    pub(crate) fn colors_at(
        &self,
        points: &[Pos2],
        keep: impl Fn(&Shape, Rect) -> bool,
    ) -> Vec<Color32> {
        renderer::colors_at(&self.harness.ctx, self.kept_shapes(keep), points)
    }

    pub(crate) fn color_at(&self, point: Pos2) -> Color32 {
        self.colors_at(&[point], |_, _| true)[0]
    }

    fn kept_shapes(&self, keep: impl Fn(&Shape, Rect) -> bool) -> Vec<ClippedShape> {
        let mut shapes = self.clipped_shapes();
        shapes.retain(|part| keep(&part.shape, bounds(part)));
        shapes
    }

    /// What is painted, in order, each with the part of the window that it can touch.
    pub(crate) fn shapes(&self) -> Vec<(Shape, Rect)> {
        self.clipped_shapes().iter().map(|part| (part.shape.clone(), bounds(part))).collect()
    }

    pub(crate) fn count_shapes(&self, is_wanted: impl Fn(&Shape) -> bool) -> usize {
        self.shapes().iter().filter(|(shape, _)| is_wanted(shape)).count()
    }

    /// The deck cut into equal cells, the upper row first. It owes nothing to the board's geometry.
    pub(crate) fn cells(&self, columns: usize) -> [Vec<Rect>; 2] {
        let deck = self.regions().deck;
        let size = deck.size() / vec2(columns as f32, 2.0);
        [0.0, 1.0].map(|row| {
            (0..columns)
                .map(|column| Rect::from_min_size(deck.min + size * vec2(column as f32, row), size))
                .collect()
        })
    }

    /// Where the hood of whoever wears this coat is painted in front of the deck.
    pub(crate) fn hood(&self, coat: Color32) -> Option<Pos2> {
        self.hoods(coat).pop()
    }

    /// Every place where that hood is painted, from the back to the front.
    pub(crate) fn hoods(&self, coat: Color32) -> Vec<Pos2> {
        let is_hood = |shape: &Shape| match shape {
            Shape::Path(path) => path.fill == coat && path.points.len() > 7,
            _ => false,
        };
        let mut shapes = self.shapes();
        shapes.retain(|(shape, bounds)| is_hood(shape) && bounds.is_positive());
        shapes.iter().map(|(_, bounds)| bounds.center()).collect()
    }

    /// The frame's shapes, with each group taken apart.
    fn clipped_shapes(&self) -> Vec<ClippedShape> {
        let mut parts = Vec::new();
        for part in &self.harness.output().shapes {
            let shapes = match &part.shape {
                Shape::Vec(group) => group.clone(),
                shape => vec![shape.clone()],
            };
            parts.extend(shapes.into_iter().map(|shape| ClippedShape { shape, ..part.clone() }));
        }
        parts
    }
}

fn bounds(part: &ClippedShape) -> Rect {
    part.shape.visual_bounding_rect().intersect(part.clip_rect)
}
