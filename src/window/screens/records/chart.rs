//! The magpie's chart: the longest crossing at the first attempt, on each of the latest dates played.

use egui::{Align2, Painter, Pos2, Rect, Ui, lerp, pos2, remap, vec2};
use jiff::civil::Date;

use crate::play::RecordStatus;
use crate::profile::MagpieRecords;
use crate::rules::Length;
use crate::window::screens::Screen;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture};

const DATES: usize = 30;
/// The room for the labels to the left of the line, and under it.
const AXIS: f32 = 24.0;
const FOOT: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, magpie_records: &MagpieRecords) {
    let words = screen.words;
    let latest = magpie_records.dates.iter().skip(magpie_records.dates.len().saturating_sub(DATES));
    let bests: Vec<(Date, Option<Length>)> =
        latest.map(|(date, tally)| (*date, tally.longest)).collect();
    let spoken = bests.iter().map(|(date, best)| {
        format!(
            "{}: {}",
            (words.day)(*date),
            best.map_or((words.record_status)(RecordStatus::Played).to_owned(), words.columns)
        )
    });
    ui.label(Font::Small.text(words.chart).weak());
    let rect = picture(ui, ui.available_size(), &spoken.collect::<Vec<_>>().join(", ")).rect;
    paint(ui.painter(), rect, &bests, screen);
}

fn paint(painter: &Painter, rect: Rect, bests: &[(Date, Option<Length>)], screen: &Screen<'_>) {
    let palette = screen.palette;
    let plot = Rect::from_min_max(rect.min + vec2(AXIS, 8.0), rect.max - vec2(0.0, FOOT));
    let label = |at: Pos2, align: Align2, text: String| {
        painter.text(at, align, text, Font::Small.id(), palette.muted);
    };

    // The lowest line has no length: it is for dates with no crossing. An even span keeps the middle whole.
    let lengths = || bests.iter().filter_map(|(_, best)| best.map(Length::get));
    let shortest = lengths().min().unwrap_or(Length::MIN.get());
    let top = lengths().max().unwrap_or(shortest);
    let bottom = top - (top - shortest + 1).next_multiple_of(2);
    let y = |length: usize| {
        remap(length as f32, bottom as f32..=top as f32, plot.bottom()..=plot.top())
    };
    for length in [bottom, bottom.midpoint(top), top] {
        if length >= shortest {
            label(pos2(plot.left() - 6.0, y(length)), Align2::RIGHT_CENTER, length.to_string());
        }
        painter.hline(plot.x_range(), y(length), (1.0, palette.card_edge));
    }

    let x = |place: usize| lerp(plot.x_range(), (place as f32 + 0.5) / bests.len() as f32);
    let point = |place: usize| Some(pos2(x(place), y(bests[place].1?.get())));
    painter.line((0..bests.len()).filter_map(point).collect(), (2.0, palette.accent));
    for (place, (date, _)) in bests.iter().enumerate() {
        match point(place) {
            Some(point) => Mark::Disc.paint(painter, point, 9.0, palette),
            None => Mark::Cross.paint(painter, pos2(x(place), plot.bottom()), 9.0, palette),
        }
        // Counted from the latest, at most five dates are named.
        if (bests.len() - 1 - place).is_multiple_of(bests.len().div_ceil(5)) {
            let at = pos2(x(place).min(rect.right() - 1.3 * AXIS), rect.bottom());
            label(at, Align2::CENTER_BOTTOM, (screen.words.day)(*date));
        }
    }
}
