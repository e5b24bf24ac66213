//! The accuracy of recent games, as points on a line over each game's length.

use egui::{Align2, Painter, Pos2, Rect, Sides, Ui, lerp, pos2, remap, vec2};

use crate::profile::{Records, Trend};
use crate::rules::Length;
use crate::window::screens::Screen;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture};

const GAMES: usize = 20;
/// The room for the labels to the left of the line, and under it.
const AXIS: f32 = 48.0;
const FOOT: f32 = 25.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, records: &Records, height: f32) {
    let (words, games) = (screen.words, records.recent_recall(GAMES));
    let verdict = match Trend::of(&games.iter().map(|(_, recall)| *recall).collect::<Vec<_>>()) {
        Some(Trend::Better) => Font::Body.text(words.trend_better).color(screen.palette.accent),
        Some(Trend::Worse) => Font::Body.text(words.trend_worse).weak(),
        None => Font::Body.text(""),
    };
    Sides::new().show(ui, |ui| ui.label(Font::Strong.text(words.chart)), |ui| ui.label(verdict));
    if games.is_empty() {
        ui.label(Font::Body.text(words.no_chart).weak());
        return;
    }
    let games: Vec<(Length, u8)> =
        games.iter().filter_map(|(length, recall)| Some((*length, recall.percent()?))).collect();
    let values: Vec<String> = games
        .iter()
        .map(|(length, percent)| format!("{} {percent}%", (words.columns)(*length)))
        .collect();
    let rect = picture(ui, vec2(ui.available_width(), height), &values.join(", ")).rect;
    paint(ui.painter(), rect, &games, screen);
}

fn paint(painter: &Painter, rect: Rect, games: &[(Length, u8)], screen: &Screen<'_>) {
    let palette = screen.palette;
    let plot = Rect::from_min_max(rect.min + vec2(AXIS, 10.0), rect.max - vec2(0.0, FOOT));
    let label = |x: f32, y: f32, align: Align2, text: &str| {
        painter.text(pos2(x, y), align, text, Font::Small.id(), palette.muted);
    };
    let foot = plot.bottom() + FOOT * 0.65;
    label(plot.left() - 6.0, foot, Align2::RIGHT_CENTER, screen.words.table_headings[0]);

    // The axis spans the games shown, out to the nearest tens.
    let percents = || games.iter().map(|(_, percent)| *percent);
    let top = percents().max().unwrap_or(100).next_multiple_of(10).max(10);
    let bottom = (percents().min().unwrap_or(0) / 10 * 10).min(top - 10);
    let y = |percent: u8| {
        remap(f32::from(percent), f32::from(bottom)..=f32::from(top), plot.bottom()..=plot.top())
    };
    for percent in [bottom, bottom.midpoint(top), top] {
        label(plot.left() - 6.0, y(percent), Align2::RIGHT_CENTER, &format!("{percent}%"));
        painter.hline(plot.x_range(), y(percent), (1.0, palette.card_edge));
    }

    let x = |place: usize| lerp(plot.x_range(), (place as f32 + 0.5) / games.len() as f32);
    let points: Vec<Pos2> =
        percents().enumerate().map(|(place, percent)| pos2(x(place), y(percent))).collect();
    painter.line(points.clone(), (2.0, palette.accent));
    for (point, (length, percent)) in points.into_iter().zip(games) {
        let (mark, size) = if *percent == 100 { (Mark::Star, 14.0) } else { (Mark::Disc, 9.0) };
        mark.paint(painter, point, size, palette);
        label(point.x, foot, Align2::CENTER_CENTER, &length.to_string());
    }
}
