//! The magpie's chart: the longest crossing at the first attempt, on each of the latest dates
//! played.

use egui::epaint::TextShape;
use egui::{Align2, Painter, Pos2, Rect, Shape, Sides, Ui, pos2, remap, vec2};
use jiff::civil::Date;

use crate::profile::MagpieRecords;
use crate::rules::Length;
use crate::window::screens::Screen;
use crate::window::state::{State, summary};
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, focusable_picture};

/// The room around the plot: for the lengths on its left, and for the dates under it.
const LEFT_MARGIN: f32 = 24.0;
const BOTTOM_MARGIN: f32 = 22.0;
/// The room above the highest point, which is enough for its number.
const HEADROOM: f32 = 24.0;
/// The room between either end of the plot and its nearest point.
const SIDE_ROOM: f32 = 8.0;
const LARGEST_MARK: f32 = 9.0;
const SMALLEST_MARK: f32 = 5.0;

/// A date that was played, and its longest crossing if it had one.
#[derive(Clone, Copy)]
struct Point {
    date: Date,
    best: Option<Length>,
}

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, magpie: &MagpieRecords) {
    let words = screen.words;
    let dates = magpie.chart_dates(screen.state.today()).into_iter();
    let points: Vec<Point> =
        dates.map(|(date, tally)| Point { date, best: tally.longest }).collect();
    let title = |ui: &mut Ui| {
        ui.label(Font::Small.text(words.chart).weak());
    };
    let key_of_cross = |ui: &mut Ui| {
        if points.iter().any(|point| point.best.is_none()) {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            ui.label(Font::Small.text(words.chart_miss).weak());
            ui.add(Mark::Cross.sized(LARGEST_MARK));
        }
    };
    Sides::new().height(Font::Small.line_height()).show(ui, title, key_of_cross);

    let rect = focusable_picture(ui, ui.available_size(), &describe(screen.state, &points)).rect;
    if let Some(chart) = Chart::new(ui.painter(), screen, rect, &points) {
        let label = chart.label_of_latest_length();
        chart.paint_grid(label.as_ref().map(TextShape::visual_bounding_rect));
        chart.paint_line();
        chart.paint_marks();
        chart.painter.extend(label.map(Shape::from));
        chart.paint_dates();
    }
}

fn days_between(earlier: Date, later: Date) -> f32 {
    (later - earlier).get_days() as f32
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
    let list: Vec<String> = points.iter().map(describe_point).collect();
    format!("{}. {}", words.chart, list.join(", "))
}

struct Chart<'a> {
    painter: &'a Painter,
    screen: &'a Screen<'a>,
    points: &'a [Point],
    /// The whole chart, and the part of it within the labels.
    rect: Rect,
    plot: Rect,
    first_date: Date,
    /// Each day from the first date to the last has this much of the plot, played or not.
    day_width: f32,
    /// The longest of the lengths that are plotted.
    longest: usize,
}

impl<'a> Chart<'a> {
    /// `None` if there are no points.
    fn new(
        painter: &'a Painter,
        screen: &'a Screen<'a>,
        rect: Rect,
        points: &'a [Point],
    ) -> Option<Self> {
        let plot = Rect::from_min_max(
            rect.min + vec2(LEFT_MARGIN, 0.0),
            rect.max - vec2(0.0, BOTTOM_MARGIN),
        );
        let first_date = points.first()?.date;
        let days = days_between(first_date, points.last()?.date) + 1.0;
        let day_width = (plot.width() - 2.0 * SIDE_ROOM) / days;
        let longest =
            points.iter().filter_map(|point| point.best).max().unwrap_or(Length::MIN).get();
        Some(Self { painter, screen, points, rect, plot, first_date, day_width, longest })
    }

    fn x(&self, date: Date) -> f32 {
        let middle_of_day = days_between(self.first_date, date) + 0.5;
        self.plot.left() + SIDE_ROOM + middle_of_day * self.day_width
    }

    fn y(&self, length: usize) -> f32 {
        let heights = self.plot.bottom()..=self.plot.top() + HEADROOM;
        remap(length as f32, 0.0..=self.longest as f32, heights)
    }

    /// A date with no crossing lies on the baseline, which is 0.
    fn position(&self, point: Point) -> Pos2 {
        pos2(self.x(point.date), self.y(point.best.map_or(0, Length::get)))
    }

    /// A few numbered lines, from the baseline up. They leave a gap for the label, if there is one.
    fn paint_grid(&self, label: Option<Rect>) {
        let step = match self.longest {
            ..=6 => 2,
            7..=9 => 3,
            10..=15 => 5,
            16..=19 => 8,
            20.. => 10,
        };
        let palette = self.screen.palette;
        for length in (0..=self.longest).step_by(step) {
            let y = self.y(length);
            let position = pos2(self.plot.left() - 6.0, y);
            self.painter.text(
                position,
                Align2::RIGHT_CENTER,
                length,
                Font::Small.id(),
                palette.muted,
            );
            self.paint_grid_line(y, label);
        }
    }

    fn paint_grid_line(&self, y: f32, label: Option<Rect>) {
        let stroke = (1.0, self.screen.palette.card_edge);
        let gap = label.map(|label| label.expand(GAP / 2.0).intersect(self.plot));
        let Some(gap) = gap.filter(|gap| gap.y_range().contains(y)) else {
            self.painter.hline(self.plot.x_range(), y, stroke);
            return;
        };
        self.painter.hline(self.plot.left()..=gap.left(), y, stroke);
        self.painter.hline(gap.right()..=self.plot.right(), y, stroke);
    }

    /// The line joins neighbours that both had a crossing, and so breaks at a date that had none.
    fn paint_line(&self) {
        for &[from, to] in self.points.array_windows() {
            if from.best.is_some() && to.best.is_some() {
                let ends = [self.position(from), self.position(to)];
                self.painter.line_segment(ends, (2.0, self.screen.palette.accent));
            }
        }
    }

    fn paint_marks(&self) {
        let size = self.day_width.clamp(SMALLEST_MARK, LARGEST_MARK);
        for &point in self.points {
            let mark = if point.best.is_some() { Mark::Disc } else { Mark::Cross };
            mark.paint(self.painter, self.position(point), size, self.screen.palette);
        }
    }

    /// The length of the latest crossing, which stands above its point.
    fn label_of_latest_length(&self) -> Option<TextShape> {
        let point = *self.points.iter().rfind(|point| point.best.is_some())?;
        let length = point.best?;
        let above = self.position(point) - vec2(0.0, LARGEST_MARK / 2.0 + 1.0);
        let font = Font::SmallStrong.id();
        let color = self.screen.palette.text;
        let text = self.painter.layout_no_wrap(length.to_string(), font, color);
        let area = Align2::CENTER_BOTTOM.anchor_size(above, text.size());
        Some(TextShape::new(area.min, text, color))
    }

    /// Names as many dates as have room, from the right, so that the latest always has a label.
    fn paint_dates(&self) {
        let color = self.screen.palette.muted;
        let mut free_until = self.rect.right();
        for point in self.points.iter().rev() {
            let text = summary::date(self.screen.state, point.date);
            let label = self.painter.layout_no_wrap(text, Font::Small.id(), color);
            let size = label.size();
            let left = (self.x(point.date) - size.x / 2.0).min(self.rect.right() - size.x);
            if left >= self.rect.left() && left + size.x <= free_until {
                self.painter.galley(pos2(left, self.rect.bottom() - size.y), label, color);
                free_until = left - 3.0 * GAP;
            }
        }
    }
}
