//! The magpie's chart: the longest crossing at the first attempt, on each of the latest dates played.

use egui::{Align2, Painter, Pos2, Rect, Ui, lerp, pos2, remap, vec2};
use jiff::civil::Date;

use crate::play::RecordStatus;
use crate::profile::MagpieRecords;
use crate::rules::Length;
use crate::text::Words;
use crate::window::screens::Screen;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture};

const MOST_DATES: usize = 30;
const MOST_DATE_LABELS: usize = 5;
/// The room around the plot: for the lengths on its left, and for the dates under it.
const LEFT_MARGIN: f32 = 24.0;
const TOP_MARGIN: f32 = 8.0;
const BOTTOM_MARGIN: f32 = 22.0;
const MARK_SIZE: f32 = 9.0;

/// A date that was played, and its longest crossing if it had one.
#[derive(Clone, Copy)]
struct Point {
    date: Date,
    best: Option<Length>,
}

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, magpie: &MagpieRecords) {
    let words = screen.words;
    let latest_dates = magpie.dates.iter().rev().take(MOST_DATES).rev();
    let points: Vec<Point> =
        latest_dates.map(|(date, tally)| Point { date: *date, best: tally.longest }).collect();

    ui.label(Font::Small.text(words.chart).weak());
    let rect = picture(ui, ui.available_size(), &describe(words, &points)).rect;
    let chart = Chart::new(ui.painter(), screen, rect, &points);
    chart.paint_grid();
    chart.paint_line();
    chart.paint_marks_and_dates();
}

/// The chart in words, for a screen reader.
fn describe(words: &Words, points: &[Point]) -> String {
    let describe_point = |point: &Point| {
        let best = match point.best {
            Some(length) => (words.columns)(length),
            None => (words.record_status)(RecordStatus::Played).to_owned(),
        };
        format!("{}: {best}", (words.day)(point.date))
    };
    points.iter().map(describe_point).collect::<Vec<_>>().join(", ")
}

struct Chart<'a> {
    painter: &'a Painter,
    screen: &'a Screen<'a>,
    points: &'a [Point],
    /// The whole chart, and the part of it within the labels.
    rect: Rect,
    plot: Rect,
    /// The shortest and the longest of the lengths that are plotted.
    shortest: usize,
    longest: usize,
    /// The value of the lowest grid line. It is below every length, and holds the dates that had
    /// no crossing.
    floor: usize,
}

impl<'a> Chart<'a> {
    fn new(painter: &'a Painter, screen: &'a Screen<'a>, rect: Rect, points: &'a [Point]) -> Self {
        let lengths = points.iter().filter_map(|point| point.best).map(Length::get);
        let shortest = lengths.clone().min().unwrap_or(Length::MIN.get());
        let longest = lengths.max().unwrap_or(shortest);
        // An even span puts the middle grid line on a whole number.
        let floor = longest - (longest - shortest + 1).next_multiple_of(2);
        let plot = Rect::from_min_max(
            rect.min + vec2(LEFT_MARGIN, TOP_MARGIN),
            rect.max - vec2(0.0, BOTTOM_MARGIN),
        );
        Self { painter, screen, points, rect, plot, shortest, longest, floor }
    }

    fn x(&self, index: usize) -> f32 {
        lerp(self.plot.x_range(), (index as f32 + 0.5) / self.points.len() as f32)
    }

    fn y(&self, length: usize) -> f32 {
        let lengths = self.floor as f32..=self.longest as f32;
        remap(length as f32, lengths, self.plot.bottom()..=self.plot.top())
    }

    /// Where a date's crossing is plotted, if it had one.
    fn position(&self, index: usize) -> Option<Pos2> {
        let best = self.points[index].best?;
        Some(pos2(self.x(index), self.y(best.get())))
    }

    fn paint_grid(&self) {
        for length in [self.floor, self.floor.midpoint(self.longest), self.longest] {
            let y = self.y(length);
            if length >= self.shortest {
                self.paint_label(
                    pos2(self.plot.left() - 6.0, y),
                    Align2::RIGHT_CENTER,
                    &length.to_string(),
                );
            }
            self.painter.hline(self.plot.x_range(), y, (1.0, self.screen.palette.card_edge));
        }
    }

    fn paint_line(&self) {
        let positions = (0..self.points.len()).filter_map(|index| self.position(index));
        self.painter.line(positions.collect(), (2.0, self.screen.palette.accent));
    }

    fn paint_marks_and_dates(&self) {
        let palette = self.screen.palette;
        let dates_per_label = self.points.len().div_ceil(MOST_DATE_LABELS);
        for (index, point) in self.points.iter().enumerate() {
            let on_floor = pos2(self.x(index), self.plot.bottom());
            match self.position(index) {
                Some(position) => Mark::Disc.paint(self.painter, position, MARK_SIZE, palette),
                None => Mark::Cross.paint(self.painter, on_floor, MARK_SIZE, palette),
            }
            // The labels are counted from the right, so that the latest date always has one.
            let dates_after = self.points.len() - 1 - index;
            if dates_after.is_multiple_of(dates_per_label) {
                let x = on_floor.x.min(self.rect.right() - 1.3 * LEFT_MARGIN);
                let text = (self.screen.words.day)(point.date);
                self.paint_label(pos2(x, self.rect.bottom()), Align2::CENTER_BOTTOM, &text);
            }
        }
    }

    fn paint_label(&self, position: Pos2, anchor: Align2, text: &str) {
        self.painter.text(position, anchor, text, Font::Small.id(), self.screen.palette.muted);
    }
}
