//! Slips in recent games, as bars and as a sentence.

use egui::accesskit::Role;
use egui::{Align2, Painter, Rangef, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::profile::{Records, Trend};
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, Palette};
use crate::window::widgets::ScreenContext;

const GAMES: usize = 30;
/// With fewer games than this, the bars do not grow to fill the width.
const FEWEST_SLOTS: usize = 10;
/// The room left under the chart for its sentence.
const CAPTION: f32 = 64.0;

pub(super) fn show(ui: &mut Ui, screen: &ScreenContext<'_>, records: &Records) {
    let (words, palette) = (screen.words, screen.palette);
    let slips = records.recent_slips(GAMES);
    let trend = Trend::of(&slips);
    ui.label(Font::Strong.text((words.chart)(slips.len()), palette.text));

    let (rect, response) =
        ui.allocate_exact_size(ui.available_size() - vec2(0.0, CAPTION), Sense::hover());
    response.widget_info(|| {
        let values: Vec<String> = slips.iter().map(ToString::to_string).collect();
        WidgetInfo::labeled(Role::Image, true, (words.chart_values)(&values.join(", ")))
    });
    paint(ui.painter(), rect, &slips, trend, palette);

    let sentence = trend.map_or(words.no_trend.to_owned(), |it| {
        format!(
            "{}\n{}",
            (words.trend)(it.direction()),
            (words.averages)(it.games, it.earlier, it.later)
        )
    });
    ui.label(Font::Small.text(sentence, palette.muted));
}

fn paint(painter: &Painter, rect: Rect, slips: &[usize], trend: Option<Trend>, palette: &Palette) {
    painter.rect_filled(rect, CONTROL_RADIUS, palette.well);
    let most = slips.iter().copied().max().unwrap_or(0).max(3);
    let plot = rect.shrink2(vec2(10.0, 14.0)).with_min_x(rect.left() + 32.0);
    let slot = plot.width() / slips.len().max(FEWEST_SLOTS) as f32;
    let x = |game: usize| plot.left() + slot * game as f32;
    let y = |slips: f32| plot.bottom() - plot.height() * slips / most as f32;

    for level in [0, most] {
        let at = pos2(plot.left() - 8.0, y(level as f32));
        painter.text(at, Align2::RIGHT_CENTER, level, Font::Small.id(), palette.muted);
        painter.hline(plot.x_range(), at.y, Stroke::new(1.0, palette.hover));
    }
    for (game, &count) in slips.iter().enumerate() {
        let across = Rangef::new(x(game), x(game + 1)).shrink(slot * 0.18);
        if count == 0 {
            painter.circle_filled(pos2(across.center(), y(0.0)), 3.0, palette.accent);
        } else {
            painter.rect_filled(
                Rect::from_x_y_ranges(across, y(count as f32)..=y(0.0)),
                2.0,
                palette.warning,
            );
        }
    }
    if let Some(Trend { games, earlier, later }) = trend {
        let middle = slips.len() - games;
        for (first, mean) in [(middle - games, earlier), (middle, later)] {
            let ends = [pos2(x(first), y(mean)), pos2(x(first + games), y(mean))];
            painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, palette.text), 5.0, 3.0));
        }
    }
}
