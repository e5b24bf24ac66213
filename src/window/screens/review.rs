//! The review on a result: a tag under each column in which there were slips.

use egui::{Align2, Rect, StrokeKind, Ui, lerp, pos2, vec2};

use super::Screen;
use crate::play::Judgement;
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture, region};

const HEIGHT: f32 = 17.0;
const MARK: f32 = 9.0;
const WIDEST: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, judgement: &Judgement) {
    let (palette, girder) = (screen.palette, screen.regions.girder);
    let columns = judgement.game.bridge().length().get() as f32;
    let size = vec2((girder.width() / columns - 1.0).min(WIDEST), HEIGHT);
    for (column, slips) in judgement.slips() {
        let x = lerp(girder.x_range(), (column as f32 + 0.5) / columns);
        let tag = Rect::from_min_size(pos2(x - size.x / 2.0, girder.bottom() + 1.0), size);
        let name = summary::slips_in(screen.words, column, slips);
        picture(&mut region(ui, &name, tag), size, &name);

        // The mark stands to the left of this point, and the count to its right.
        let split = tag.center() - vec2(if slips < 10 { 0.0 } else { 3.0 }, 0.0);
        let painter = ui.painter();
        painter.rect(tag, 5.0, palette.card, (1.0, palette.warning), StrokeKind::Inside);
        Mark::Triangle.paint(painter, split - vec2(MARK / 2.0, 0.0), MARK, palette);
        let font = Font::Small.id();
        painter.text(split + vec2(1.0, 0.0), Align2::LEFT_CENTER, slips, font, palette.text);
    }
}
