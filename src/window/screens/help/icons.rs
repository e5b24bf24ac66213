//! The small picture beside each of the help's terms, which looks like the mark that it explains.

use egui::{Align2, Color32, Painter, Rect, Sense, Shape, StrokeKind, Ui, Vec2, vec2};

use crate::text::Term;
use crate::window::theme::{Palette, font};
use crate::window::widgets::Mark;

const SIZE: Vec2 = vec2(22.0, 15.0);
const MARK_SIZE: f32 = 12.0;

pub(super) fn show(ui: &mut Ui, term: Term, palette: &Palette) {
    let (rect, _) = ui.allocate_exact_size(SIZE, Sense::hover());
    let painter = ui.painter();
    let mark = |mark: Mark| mark.paint(painter, rect.center(), MARK_SIZE, palette);
    let tile = |fill: Color32, edge: Color32| {
        painter.rect(rect, 3.0, fill, (1.0, edge), StrokeKind::Inside);
    };
    let letter = |letter: char, color: Color32| {
        painter.text(rect.center(), Align2::CENTER_CENTER, letter, font::bold(12.0), color);
    };

    match term {
        Term::SafeTile => {
            tile(palette.held, palette.on_held);
            letter('O', palette.on_held);
        }
        Term::BrokenTile => {
            tile(palette.girder, palette.warning);
            letter('X', palette.cross);
        }
        Term::Untried => {
            tile(palette.glass, palette.highlight);
            letter('?', palette.highlight);
        }
        Term::GoldLine => {
            tile(palette.girder, palette.girder);
            painter.rect_filled(
                Rect::from_center_size(rect.center(), vec2(18.0, 3.0)),
                1.5,
                palette.gold,
            );
        }
        Term::Footprints => {
            tile(palette.glass, palette.accent);
            paint_footprints(painter, rect, palette.accent);
        }
        Term::SlipTag => {
            tile(palette.card, palette.warning);
            Mark::Triangle.paint(painter, rect.center(), 8.0, palette);
        }
        Term::Streak => tile(palette.streak, palette.streak_edge),
        Term::BadLuck => mark(Mark::Diamond),
        Term::Slip => mark(Mark::Triangle),
        Term::MoreAttempts => mark(Mark::Dots),
        Term::Crossed => mark(Mark::Disc),
        Term::Perfect => mark(Mark::Star),
        Term::NotCrossed => mark(Mark::Cross),
        Term::InProgress => mark(Mark::HalfDisc),
        Term::NotPlayed => mark(Mark::Dash),
        Term::Lucky | Term::Accuracy | Term::Practice => {}
    }
}

/// Two shoe prints, each a sole and a heel.
fn paint_footprints(painter: &Painter, tile: Rect, color: Color32) {
    for print in [vec2(-1.0, -2.7), vec2(1.0, 2.7)] {
        let center = tile.center() + print;
        painter.add(Shape::ellipse_filled(center + vec2(2.0, 0.0), vec2(3.0, 1.9), color));
        painter.circle_filled(center - vec2(3.4, 0.0), 1.5, color);
    }
}
