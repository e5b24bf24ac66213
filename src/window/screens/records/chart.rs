//! The magpie's chart: the longest crossing at the first attempt, on each of the latest dates
//! played.

use egui::{Align2, Painter, Pos2, Rect, Sides, Ui, lerp, pos2, remap, vec2};
use jiff::civil::Date;

use crate::profile::MagpieRecords;
use crate::rules::Length;

use crate::window::screens::Screen;
use crate::window::state::{State, summary};
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture};

const MOST_DATES: usize = 30;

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
    let latest_dates = magpie.dates_until(screen.state.today()).rev().take(MOST_DATES);
    let mut points: Vec<Point> =
        latest_dates.map(|(date, tally)| Point { date: *date, best: tally.longest }).collect();
    points.reverse();

    let title = |ui: &mut Ui| {
        ui.label(Font::Small.text(words.chart).weak());
    };
    let key_of_cross = |ui: &mut Ui| {
        if points.iter().any(|point| point.best.is_none()) {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            ui.label(Font::Small.text(words.chart_miss).weak());
            ui.add(Mark::Cross.sized(MARK_SIZE));
        }
    };
    Sides::new().height(Font::Small.line_height()).show(ui, title, key_of_cross);

    let rect = picture(ui, ui.available_size(), &describe(screen.state, &points)).rect;
    let chart = Chart::new(ui.painter(), screen, rect, &points);
    chart.paint_grid();
    chart.paint_line();
    chart.paint_marks();
    chart.paint_dates();
}

/// The chart in words, for a screen reader.
fn describe(state: &State, points: &[Point]) -> String {
    let words = state.words();
    let describe_point = |point: &Point| {
        let best = match point.best {
            Some(length) => (words.columns)(length),
            None => words.chart_miss.to_owned(),
        };
        format!("{}: {best}", summary::date(state, point.date))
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
                let position = pos2(self.plot.left() - 6.0, y);
                let color = self.screen.palette.muted;
                self.painter.text(position, Align2::RIGHT_CENTER, length, Font::Small.id(), color);
            }
            self.painter.hline(self.plot.x_range(), y, (1.0, self.screen.palette.card_edge));
        }
    }

    /// The line joins neighbours that both had a crossing, and so breaks at a date that had none.
    fn paint_line(&self) {
        for index in 1..self.points.len() {
            if let Some(from) = self.position(index - 1)
                && let Some(to) = self.position(index)
            {
                self.painter.line_segment([from, to], (2.0, self.screen.palette.accent));
            }
        }
    }

    fn paint_marks(&self) {
        let palette = self.screen.palette;
        for index in 0..self.points.len() {
            let on_floor = pos2(self.x(index), self.plot.bottom());
            match self.position(index) {
                Some(position) => Mark::Disc.paint(self.painter, position, MARK_SIZE, palette),
                None => Mark::Cross.paint(self.painter, on_floor, MARK_SIZE, palette),
            }
        }
    }

    /// Names as many dates as have room, from the right, so that the latest always has a label.
    fn paint_dates(&self) {
        let color = self.screen.palette.muted;
        let mut free_until = self.rect.right();
        for (index, point) in self.points.iter().enumerate().rev() {
            let text = summary::date(self.screen.state, point.date);
            let label = self.painter.layout_no_wrap(text, Font::Small.id(), color);
            let size = label.size();
            let left = (self.x(index) - size.x / 2.0).min(self.rect.right() - size.x);
            if left >= self.rect.left() && left + size.x <= free_until {
                self.painter.galley(pos2(left, self.rect.bottom() - size.y), label, color);
                free_until = left - 3.0 * GAP;
            }
        }
    }
}
