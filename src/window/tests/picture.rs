//! The colours that a frame's shapes come to, worked out without a graphics driver.

use egui::epaint::{ClippedShape, TessellationOptions, Tessellator, Vertex};
use egui::{Color32, Mesh, Pos2, Rect, Shape};

use super::player::Player;

pub(super) struct Picture {
    /// In the order of painting.
    pub(super) layers: Vec<Layer>,
}

pub(super) struct Layer {
    pub(super) shape: Shape,
    /// What is left of it after clipping.
    pub(super) bounds: Rect,
    /// Empty for text.
    mesh: Mesh,
}

impl Picture {
    pub(super) fn of(player: &Player) -> Self {
        let mut picture = Self { layers: Vec::new() };
        let mut tessellator =
            Tessellator::new(1.0, TessellationOptions::default(), [1, 1], Vec::new());
        for ClippedShape { clip_rect, shape, .. } in player.harness.output().shapes.clone() {
            picture.add(&mut tessellator, clip_rect, shape);
        }
        picture
    }

    fn add(&mut self, tessellator: &mut Tessellator, clip: Rect, shape: Shape) {
        let mut mesh = Mesh::default();
        match shape {
            Shape::Vec(shapes) => {
                return shapes.into_iter().for_each(|part| self.add(tessellator, clip, part));
            }
            Shape::Text(_) => {}
            _ => tessellator.tessellate_shape(shape.clone(), &mut mesh),
        }
        self.layers.push(Layer {
            bounds: shape.visual_bounding_rect().intersect(clip),
            shape,
            mesh,
        });
    }

    pub(super) fn color(&self, point: Pos2) -> Color32 {
        self.color_beneath(self.layers.len(), point)
    }

    /// The colour at `point` just before the layer with this index is painted.
    pub(super) fn color_beneath(&self, layer: usize, point: Pos2) -> Color32 {
        let layers = self.layers[..layer].iter().filter(|layer| layer.bounds.contains(point));
        let colors = layers.filter_map(|layer| {
            let corners =
                |triangle: [u32; 3]| triangle.map(|corner| layer.mesh.vertices[corner as usize]);
            layer.mesh.triangles().find_map(|triangle| color_within(corners(triangle), point))
        });
        colors.fold(Color32::TRANSPARENT, Color32::blend)
    }
}

fn color_within([first, second, third]: [Vertex; 3], point: Pos2) -> Option<Color32> {
    let area = |from: Pos2, to: Pos2, apex: Pos2| (to - from).rot90().dot(apex - from);
    let whole = area(first.pos, second.pos, third.pos);
    let [one, two, three] = [(second, third), (third, first), (first, second)]
        .map(|(from, to)| area(from.pos, to.pos, point) / whole);
    (whole.abs() > 1e-4 && one.min(two).min(three) >= -1e-4).then(|| {
        let edge = first.color.lerp_to_gamma(second.color, two / (one + two).max(1e-6));
        edge.lerp_to_gamma(third.color, three)
    })
}
