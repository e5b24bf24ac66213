//! One row of a bar chart: a label, a bar, and the count at the bar's end.

use egui::{Align2, Rect, Response, StrokeKind, Ui, Widget, lerp, vec2};

use super::picture;
use crate::window::theme::Palette;
use crate::window::theme::font::Font;

const ROW_HEIGHT: f32 = 15.0;
const BAR_HEIGHT: f32 = 11.0;
/// The room on the left for the label, and on the right for the count of the longest bar.
const LABEL_WIDTH: f32 = 24.0;
const COUNT_WIDTH: f32 = 38.0;
/// Even a count of 0 has this much of a bar, so that the row does not look broken.
const SHORTEST_BAR: f32 = 3.0;
const COUNT_GAP: f32 = 6.0;

pub(crate) struct Bar<'a> {
    pub(crate) label: &'a str,
    /// What a screen reader says for the whole row.
    pub(crate) name: &'a str,
    pub(crate) count: usize,
    /// The count whose bar fills the row.
    pub(crate) highest_count: usize,
    pub(crate) is_gold: bool,
}

impl Widget for Bar<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = picture(ui, vec2(ui.available_width(), ROW_HEIGHT), self.name);
        let row = response.rect;
        let share = self.count as f32 / self.highest_count.max(1) as f32;
        let width = lerp(SHORTEST_BAR..=row.width() - LABEL_WIDTH - COUNT_WIDTH, share);
        let top_left = row.left_center() + vec2(LABEL_WIDTH, -BAR_HEIGHT / 2.0);
        let bar = Rect::from_min_size(top_left, vec2(width, BAR_HEIGHT));

        let palette = Palette::of(ui.theme());
        let (fill, edge) = if self.is_gold {
            (palette.gold, palette.gold_edge)
        } else {
            (palette.accent, palette.accent)
        };
        let painter = ui.painter();
        let font = Font::Small.id();
        painter.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            self.label,
            font.clone(),
            palette.muted,
        );
        painter.rect(bar, 3.0, fill, (1.0, edge), StrokeKind::Inside);
        let after_bar = bar.right_center() + vec2(COUNT_GAP, 0.0);
        painter.text(after_bar, Align2::LEFT_CENTER, self.count, font, palette.text);
        response
    }
}
