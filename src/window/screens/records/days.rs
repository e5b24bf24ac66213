//! The last two weeks of daily bridges, as a mark for each day.

use std::f32::consts::TAU;

use egui::{Align2, Painter, Pos2, Shape, Stroke, Ui, Vec2, vec2};
use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::profile::{DayOutcome, Records};
use crate::text::Words;
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, Palette};
use crate::window::widgets::{ScreenContext, picture};

const DAYS: usize = 14;
const CELL_HEIGHT: f32 = 46.0;

pub(super) fn show(ui: &mut Ui, screen: &ScreenContext<'_>, records: &Records) {
    let (words, palette, today) = (screen.words, screen.palette, screen.state.today());
    let dates: Vec<Date> = today.series((-1).day()).take(DAYS).collect();
    ui.label(Font::Strong.text((words.last_days)(DAYS), palette.text));

    let size = vec2((ui.available_width() / DAYS as f32).floor(), CELL_HEIGHT);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for date in dates.into_iter().rev() {
            let outcome = records.outcome_on(date);
            let cell =
                picture(ui, size, &format!("{}: {}", (words.day)(date), name(words, outcome)))
                    .rect
                    .shrink(1.5);
            let edge = if date == today { Stroke::new(1.0, palette.outline) } else { Stroke::NONE };
            ui.painter().rect(cell, 6.0, palette.well, edge, egui::StrokeKind::Inside);
            paint_mark(ui.painter(), cell.lerp_inside(vec2(0.5, 0.32)), outcome, palette);
            ui.painter().text(
                cell.lerp_inside(vec2(0.5, 0.75)),
                Align2::CENTER_CENTER,
                date.day(),
                Font::Small.id(),
                palette.muted,
            );
        }
    });

    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for outcome in
            [Some(DayOutcome::Perfect), Some(DayOutcome::Crossed), Some(DayOutcome::GivenUp), None]
        {
            let (_, rect) = ui.allocate_space(Vec2::splat(16.0));
            paint_mark(ui.painter(), rect.center(), outcome, palette);
            ui.label(Font::Small.text(name(words, outcome), palette.muted));
            ui.add_space(GAP);
        }
    });
}

const fn name(words: &Words, outcome: Option<DayOutcome>) -> &'static str {
    match outcome {
        Some(DayOutcome::Perfect) => words.day_perfect,
        Some(DayOutcome::Crossed) => words.day_crossed,
        Some(DayOutcome::GivenUp) => words.day_given_up,
        None => words.day_not_played,
    }
}

/// A star, a disc, a cross or a dash.
fn paint_mark(painter: &Painter, center: Pos2, outcome: Option<DayOutcome>, palette: &Palette) {
    let line =
        |half: Vec2, stroke: Stroke| _ = painter.line(vec![center - half, center + half], stroke);
    match outcome {
        Some(DayOutcome::Perfect) => {
            for point in 0..5_u8 {
                let out = |turns: f32, reach: f32| {
                    center + reach * Vec2::angled(TAU * (f32::from(point) / 5.0 - 0.25 + turns))
                };
                let kite = vec![out(-0.1, 4.0), out(0.0, 8.5), out(0.1, 4.0), out(0.5, 2.0)];
                painter.add(Shape::convex_polygon(kite, palette.highlight, Stroke::NONE));
            }
        }
        Some(DayOutcome::Crossed) => _ = painter.circle_filled(center, 6.0, palette.accent),
        Some(DayOutcome::GivenUp) => {
            for slant in [-4.5, 4.5] {
                line(vec2(4.5, slant), Stroke::new(2.2, palette.warning));
            }
        }
        None => line(vec2(3.5, 0.0), Stroke::new(1.5, palette.outline)),
    }
}
