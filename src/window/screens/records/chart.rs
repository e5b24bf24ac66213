//! The accuracy of recent games, as bars over each game's length.

use egui::{Align2, Painter, Rangef, Rect, Stroke, Ui, lerp, pos2, vec2};

use crate::profile::{Recall, Records, Trend};
use crate::rules::Length;
use crate::window::screens::Screen;
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::widgets::picture;

const GAMES: usize = 20;
/// With fewer games than this, the bars do not grow to fill the width.
const FEWEST_SLOTS: usize = 10;
const HEIGHT: f32 = 150.0;
/// The room for the labels to the left of the bars, and under them.
const AXIS: f32 = 48.0;
const FOOT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let (words, palette) = (screen.words, screen.palette);
    let games = records.recent_recall(GAMES);
    ui.label(Font::Strong.text(words.chart));
    if games.is_empty() {
        ui.label(Font::Body.text(words.no_chart).weak());
        return;
    }

    let values = games.iter().filter_map(|(length, recall)| {
        Some(format!("{} {}", (words.columns)(*length), summary::percent(*recall)?))
    });
    // In a low window it shrinks, so that it can be seen whole beneath the headline figures.
    let size = vec2(ui.available_width(), HEIGHT.min(0.54 * ui.clip_rect().height()));
    let rect = picture(ui, size, &values.collect::<Vec<_>>().join(", ")).rect;
    paint(ui.painter(), rect, &games, screen);

    match Trend::of(&games.iter().map(|(_, recall)| *recall).collect::<Vec<_>>()) {
        Some(Trend::Better) => {
            _ = ui.label(Font::Body.text(words.trend_better).color(palette.accent));
        }
        Some(Trend::Worse) => _ = ui.label(Font::Body.text(words.trend_worse).weak()),
        None => {}
    }
}

fn paint(painter: &Painter, rect: Rect, games: &[(Length, Recall)], screen: &Screen<'_>) {
    let palette = screen.palette;
    let plot = Rect::from_min_max(rect.min + vec2(AXIS, 12.0), rect.max - vec2(0.0, FOOT));
    let slot = plot.width() / games.len().max(FEWEST_SLOTS) as f32;
    let y = |percent: u8| lerp(plot.bottom()..=plot.top(), f32::from(percent) / 100.0);
    let label = |x: f32, y: f32, align: Align2, text: &str| {
        painter.text(pos2(x, y), align, text, Font::Small.id(), palette.muted);
    };
    let under_the_bars = plot.bottom() + FOOT * 0.65;

    for percent in [0, 50, 100] {
        label(plot.left() - 6.0, y(percent), Align2::RIGHT_CENTER, &format!("{percent}%"));
        painter.hline(plot.x_range(), y(percent), Stroke::new(1.0, palette.outline));
    }
    label(plot.left() - 6.0, under_the_bars, Align2::RIGHT_CENTER, screen.words.table_headings[0]);
    for (place, (length, recall)) in games.iter().enumerate() {
        let across = Rangef::point(plot.left() + slot * (place as f32 + 0.5)).expand(slot * 0.3);
        // Even a game with nothing right has a stub, so that it is not taken for a gap.
        let top = y(recall.percent().unwrap_or_default()).min(plot.bottom() - 3.0);
        painter.rect_filled(
            Rect::from_x_y_ranges(across, top..=plot.bottom()),
            3.0,
            palette.accent,
        );
        label(across.center(), under_the_bars, Align2::CENTER_CENTER, &length.to_string());
    }
}
