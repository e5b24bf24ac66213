//! Draws a frame on the CPU as egui's OpenGL painter would, so that tests need no graphics driver.

use egui::epaint::{ClippedShape, Primitive, Vertex};
use egui::{Color32, ColorImage, Context, FullOutput, Pos2, Rect, TexturesDelta, pos2};
use egui_kittest::TestRenderer;
use image::RgbaImage;

pub(super) struct CpuRenderer;

impl TestRenderer for CpuRenderer {
    /// The game's only texture is the font atlas, which [`render`] reads for itself.
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        delta.clear();
    }

    fn render(&mut self, ctx: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let mut picture = render(ctx, output.shapes.clone());
        let clear_color = ctx.global_style().visuals.panel_fill;
        picture.pixels_mut().iter_mut().for_each(|pixel| *pixel = clear_color.blend(*pixel));
        let [width, height] = picture.resolution().map(|side| u32::try_from(side).unwrap());
        RgbaImage::from_raw(width, height, picture.as_raw().to_vec()).ok_or("no picture".into())
    }
}

/// The window with only these shapes in it. What they leave bare is transparent.
pub(super) fn render(ctx: &Context, shapes: Vec<ClippedShape>) -> ColorImage {
    let scale = ctx.pixels_per_point();
    let window = ctx.content_rect() * scale;
    let size = [whole(window.width()), whole(window.height())];
    let mut picture = ColorImage::filled(size, Color32::TRANSPARENT);
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "the method alone does not compile"
    )]
    let atlas = ctx.fonts(|fonts| fonts.image());
    for part in ctx.tessellate(shapes, scale) {
        let Primitive::Mesh(mesh) = part.primitive else { continue };
        for triangle in mesh.triangles() {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
            fill(&mut picture, corners, (part.clip_rect * scale).intersect(window), &atlas);
        }
    }
    picture
}

/// The colour of the pixel that holds `point`.
pub(super) fn color_at(picture: &ColorImage, point: Pos2) -> Color32 {
    picture[(whole(point.x - 0.5), whole(point.y - 0.5))]
}

/// Blends a triangle into each pixel whose middle it covers.
fn fill(picture: &mut ColorImage, corners: [Vertex; 3], clip: Rect, atlas: &ColorImage) {
    let [first, second, third] = corners.map(|corner| corner.pos);
    let bounds = Rect::from_points(&[first, second, third]).intersect(clip);
    let area = |from: Pos2, to: Pos2, apex: Pos2| {
        let [from, to, apex] = [from, to, apex].map(|at| [f64::from(at.x), f64::from(at.y)]);
        (to[0] - from[0]) * (apex[1] - from[1]) - (to[1] - from[1]) * (apex[0] - from[0])
    };
    let all = area(first, second, third);
    for y in whole(bounds.top())..whole(bounds.bottom()) {
        for x in whole(bounds.left())..whole(bounds.right()) {
            // Just off the middle, so that an edge through it belongs to one triangle and not two.
            let at = pos2(x as f32 + 0.499, y as f32 + 0.497);
            let parts = [area(second, third, at), area(third, first, at), area(first, second, at)];
            if parts[0] * all > 0.0 && parts[1] * all > 0.0 && parts[2] * all > 0.0 {
                let color = shade(&corners, parts.map(|part| part / all), atlas);
                picture[(x, y)] = picture[(x, y)].blend(color);
            }
        }
    }
}

/// The corners' colours, mixed by `weights`, times the nearest pixel of the atlas.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "from 0 to 255")]
fn shade(corners: &[Vertex; 3], weights: [f64; 3], atlas: &ColorImage) -> Color32 {
    let weights = weights.map(|weight| weight as f32);
    let mix = |of: [f32; 3]| of[0] * weights[0] + of[1] * weights[1] + of[2] * weights[2];
    let [first, second, third] = corners;
    let texel = pos2(
        mix([first.uv.x, second.uv.x, third.uv.x]) * atlas.width() as f32,
        mix([first.uv.y, second.uv.y, third.uv.y]) * atlas.height() as f32,
    );
    let ink = color_at(atlas, texel);
    let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| {
        let mixed = mix([first, second, third].map(|corner| f32::from(corner.color[channel])));
        (mixed * f32::from(ink[channel]) / 255.0 + 0.5) as u8
    });
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates at 0")]
fn whole(pixels: f32) -> usize {
    (pixels + 0.5) as usize
}
