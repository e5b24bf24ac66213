//! The tags that a result hangs under the bridge: one for each column in which there were slips.

use egui::{Align2, Painter, Rect, StrokeKind, Ui, lerp, pos2, vec2};

use crate::play::Judgement;
use crate::window::screens::Screen;
use crate::window::state::result;
use crate::window::theme::Palette;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture, region};

const TAG_HEIGHT: f32 = 17.0;
const WIDEST_TAG: f32 = 36.0;
const MARK_SIZE: f32 = 9.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let girder = screen.regions.girder;
    let columns = judgement.game.bridge().length().get() as f32;
    let column_width = girder.width() / columns;
    let size = vec2((column_width - 1.0).min(WIDEST_TAG), TAG_HEIGHT);
    for (column, slips) in judgement.slips_by_column() {
        let middle = lerp(girder.x_range(), (column as f32 + 0.5) / columns);
        let tag = Rect::from_min_size(pos2(middle - size.x / 2.0, girder.bottom() + 1.0), size);
        let name = result::slips_in(screen.words, column, slips);
        picture(&mut region(ui, &name, tag), size, &name);
        paint_tag(ui.painter(), tag, slips, screen.palette);
    }
}

fn paint_tag(painter: &Painter, tag: Rect, slips: usize, palette: &Palette) {
    painter.rect(tag, 5.0, palette.card, (1.0, palette.warning), StrokeKind::Inside);
    // The mark stands to the left of this point, and the count to its right.
    let room_for_second_digit = if slips < 10 { 0.0 } else { 3.0 };
    let split = tag.center() - vec2(room_for_second_digit, 0.0);
    Mark::Triangle.paint(painter, split - vec2(MARK_SIZE / 2.0, 0.0), MARK_SIZE, palette);
    painter.text(
        split + vec2(1.0, 0.0),
        Align2::LEFT_CENTER,
        slips,
        Font::Small.id(),
        palette.text,
    );
}
