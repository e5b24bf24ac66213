//! Building gradients as triangle meshes, and painting large meshes quickly.

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, TextureHandle, TextureOptions};

/// A point of a gradient, and the colour at that point.
pub(super) type ColorStop = (Pos2, Color32);

/// Builds a surface from a series of slices through it, each a line of `N` coloured points. Every
/// slice is joined to the one before, and the colours blend between the points.
///
/// egui does not smooth the edges of a mesh. To get a smooth edge, end each slice with a
/// transparent point.
pub(super) fn gradient_mesh<const N: usize>(
    slices: impl IntoIterator<Item = [ColorStop; N]>,
) -> Mesh {
    let mut mesh = Mesh::default();
    let stops = slices.into_iter().flatten();
    mesh.vertices.extend(stops.map(|(point, color)| Vertex::untextured(point, color)));

    let slice_length = u32::try_from(N).unwrap_or_default();
    let vertex_count = u32::try_from(mesh.vertices.len()).unwrap_or_default();
    for vertex in slice_length..vertex_count {
        let starts_slice = vertex.is_multiple_of(slice_length);
        if starts_slice {
            continue;
        }
        // Two triangles join this vertex and the one before it to the same two of the last slice.
        let in_last_slice = vertex - slice_length;
        mesh.add_triangle(in_last_slice - 1, in_last_slice, vertex);
        mesh.add_triangle(in_last_slice - 1, vertex, vertex - 1);
    }
    mesh
}

/// Paints a mesh of plain colours that covers many pixels.
///
/// egui would give the mesh its font atlas as a texture, and read that with smoothing for each
/// pixel. Without a graphics card, one white pixel with no smoothing is much quicker to read.
pub(super) fn paint_large_mesh(painter: &Painter, mesh: Mesh) {
    let texture = white_pixel(painter.ctx());
    painter.add(Mesh { texture_id: texture.id(), ..mesh });
}

/// A texture of one white pixel. It is loaded on first use, and then kept in egui's memory.
fn white_pixel(ctx: &Context) -> TextureHandle {
    let id = Id::unique("white pixel");
    if let Some(texture) = ctx.data(|data| data.get_temp(id)) {
        return texture;
    }
    let image = ColorImage::filled([1, 1], Color32::WHITE);
    let texture = ctx.load_texture("white", image, TextureOptions::NEAREST_REPEAT);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture
}
