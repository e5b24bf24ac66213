//! Draws a frame on the CPU as egui's OpenGL painter would, so that tests need no graphics driver.

use std::collections::BTreeMap;
use std::ops::Range;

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
    let window = ctx.content_rect() * ctx.pixels_per_point();
    let size = [whole(window.width()), whole(window.height())];
    let mut picture = ColorImage::filled(size, Color32::TRANSPARENT);
    let pixels = picture.pixels_mut();
    for_each_triangle(ctx, shapes, |triangle| {
        for y in triangle.rows.clone() {
            for x in triangle.columns.clone() {
                triangle.blend_into(&mut pixels[y * size[0] + x], x, y);
            }
        }
    });
    picture
}

/// The colours that [`render`] would give these points. For a few points this is far quicker.
pub(super) fn colors_at(ctx: &Context, shapes: Vec<ClippedShape>, points: &[Pos2]) -> Vec<Color32> {
    let mut pixels_by_row: BTreeMap<usize, Vec<(usize, usize)>> = BTreeMap::new();
    for (index, point) in points.iter().enumerate() {
        let [x, y] = pixel_of(*point);
        pixels_by_row.entry(y).or_default().push((x, index));
    }
    let mut colors = vec![Color32::TRANSPARENT; points.len()];
    for_each_triangle(ctx, shapes, |triangle| {
        for (&y, pixels) in pixels_by_row.range(triangle.rows.clone()) {
            for &(x, index) in pixels.iter().filter(|(x, _)| triangle.columns.contains(x)) {
                triangle.blend_into(&mut colors[index], x, y);
            }
        }
    });
    colors
}

/// The colour of the pixel that holds `point`.
pub(super) fn color_at(picture: &ColorImage, point: Pos2) -> Color32 {
    let [x, y] = pixel_of(point);
    picture[(x, y)]
}

fn pixel_of(point: Pos2) -> [usize; 2] {
    [whole(point.x - 0.5), whole(point.y - 0.5)]
}

struct Triangle<'a> {
    corners: [Vertex; 3],
    /// The pixels that it may cover.
    columns: Range<usize>,
    rows: Range<usize>,
    atlas: &'a ColorImage,
}

/// Goes through the triangles that are in view, from the back to the front.
fn for_each_triangle(ctx: &Context, shapes: Vec<ClippedShape>, mut draw: impl FnMut(Triangle<'_>)) {
    let scale = ctx.pixels_per_point();
    let window = ctx.content_rect() * scale;
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "the method alone does not compile"
    )]
    let atlas = ctx.fonts(|fonts| fonts.image());
    for part in ctx.tessellate(shapes, scale) {
        let Primitive::Mesh(mesh) = part.primitive else { continue };
        let clip = (part.clip_rect * scale).intersect(window);
        for indices in mesh.triangles() {
            let corners = indices.map(|index| mesh.vertices[index as usize]);
            let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
            let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).intersect(clip);
            let columns = whole(bounds.left())..whole(bounds.right());
            let rows = whole(bounds.top())..whole(bounds.bottom());
            if !columns.is_empty() && !rows.is_empty() {
                draw(Triangle { corners, columns, rows, atlas: &atlas });
            }
        }
    }
}

impl Triangle<'_> {
    /// Blends the triangle into the pixel at `x` and `y`, if it covers that pixel's middle.
    fn blend_into(&self, pixel: &mut Color32, x: usize, y: usize) {
        let [first, second, third] = &self.corners;
        // Just off the middle, so that an edge through it belongs to one triangle and not two.
        let at = pos2(x as f32 + 0.499, y as f32 + 0.497);
        let parts = [
            area(second.pos, third.pos, at),
            area(third.pos, first.pos, at),
            area(first.pos, second.pos, at),
        ];
        let all = area(first.pos, second.pos, third.pos);
        if parts[0] * all > 0.0 && parts[1] * all > 0.0 && parts[2] * all > 0.0 {
            let weights = [parts[0] / all, parts[1] / all, parts[2] / all];
            *pixel = pixel.blend(shade(&self.corners, weights, self.atlas));
        }
    }
}

/// Twice the area of a triangle. Its sign tells on which side of the line the apex lies.
fn area(from: Pos2, to: Pos2, apex: Pos2) -> f64 {
    let from_x = f64::from(from.x);
    let from_y = f64::from(from.y);
    (f64::from(to.x) - from_x) * (f64::from(apex.y) - from_y)
        - (f64::from(to.y) - from_y) * (f64::from(apex.x) - from_x)
}

/// The corners' colours, mixed by `weights`, times the nearest pixel of the atlas.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "from 0 to 255")]
fn shade(corners: &[Vertex; 3], weights: [f64; 3], atlas: &ColorImage) -> Color32 {
    let weights = [weights[0] as f32, weights[1] as f32, weights[2] as f32];
    let mix = |of: [f32; 3]| of[0] * weights[0] + of[1] * weights[1] + of[2] * weights[2];
    let [first, second, third] = corners;
    let texel = pos2(
        mix([first.uv.x, second.uv.x, third.uv.x]) * atlas.width() as f32,
        mix([first.uv.y, second.uv.y, third.uv.y]) * atlas.height() as f32,
    );
    let ink = color_at(atlas, texel);
    let [first, second, third, ink] =
        [first.color.to_array(), second.color.to_array(), third.color.to_array(), ink.to_array()];
    let channel = |index: usize| {
        let mixed = mix([first[index].into(), second[index].into(), third[index].into()]);
        (mixed * f32::from(ink[index]) / 255.0 + 0.5) as u8
    };
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates at 0")]
fn whole(pixels: f32) -> usize {
    (pixels + 0.5) as usize
}
