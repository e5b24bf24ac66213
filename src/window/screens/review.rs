//! The review on a result: a tag under each column with the falls that happened there.

use egui::{Align2, Rect, StrokeKind, Ui, lerp, pos2, vec2};

use super::Screen;
use crate::play::Judgement;
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture, region};

const LINE: f32 = 13.5;
const MARK: f32 = 9.0;
const WIDEST: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, round: &Judgement) {
    let (score, palette, girder) = (&round.score, screen.palette, screen.regions.girder);
    let columns = round.game.bridge().length().get() as f32;
    let width = (girder.width() / columns - 1.0).min(WIDEST);
    for column in 0..score.reach() {
        let falls = summary::falls_in(score, column);
        if falls.is_empty() {
            continue;
        }
        let x = lerp(girder.x_range(), (column as f32 + 0.5) / columns);
        let size = vec2(width, LINE * falls.len() as f32 + 3.0);
        let tag = Rect::from_min_size(pos2(x - width / 2.0, girder.bottom() + 1.0), size);
        let name = summary::review(screen.words, score, column);
        picture(&mut region(ui, &name, tag), size, &name);

        let painter = ui.painter();
        painter.rect(tag, 5.0, palette.card, (1.0, palette.card_edge), StrokeKind::Inside);
        for (line, (kind, count)) in falls.into_iter().enumerate() {
            let y = tag.top() + 1.5 + LINE * (line as f32 + 0.5);
            let split = if count < 10 { x } else { x - 3.0 };
            Mark::from(kind).paint(painter, pos2(split - MARK / 2.0, y), MARK, palette);
            painter.text(
                pos2(split + 1.0, y),
                Align2::LEFT_CENTER,
                count,
                Font::Small.id(),
                palette.text,
            );
        }
    }
}
