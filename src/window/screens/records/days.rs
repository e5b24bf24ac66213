//! The last two weeks of daily bridges, as a mark for each day.

use egui::{Align2, Stroke, Ui, vec2};
use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::profile::{DayOutcome, Records};
use crate::text::Words;
use crate::window::screens::Screen;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{Mark, picture};

const DAYS: usize = 14;
const CELL_HEIGHT: f32 = 46.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let (words, palette, today) = (screen.words, screen.palette, screen.state.today());
    let dates: Vec<Date> = today.series((-1).day()).take(DAYS).collect();
    ui.label(Font::Strong.text((words.last_days)(DAYS)));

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
            mark(outcome).paint(ui.painter(), cell.lerp_inside(vec2(0.5, 0.32)), 13.0, palette);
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
            ui.add(mark(outcome).sized(13.0));
            ui.label(Font::Small.text(name(words, outcome)).weak());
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

const fn mark(outcome: Option<DayOutcome>) -> Mark {
    match outcome {
        Some(DayOutcome::Perfect) => Mark::Star,
        Some(DayOutcome::Crossed) => Mark::Disc,
        Some(DayOutcome::GivenUp) => Mark::Cross,
        None => Mark::Dash,
    }
}
