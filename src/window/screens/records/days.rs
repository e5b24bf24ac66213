//! The last two weeks of daily bridges, as a button for each day.

use egui::{Align2, Sides, Ui, vec2};
use jiff::civil::Date;

use crate::profile::{DayOutcome, Records};
use crate::text::Words;
use crate::window::screens::Screen;
use crate::window::state::action::Action;
use crate::window::theme::GAP;
use crate::window::theme::font::Font;
use crate::window::widgets::{Button, Mark};

const DAY_GAP: f32 = 5.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, records: &Records) {
    let words = screen.words;
    let dates: Vec<Date> = screen.state.recent_days().collect();
    let title = Font::Strong.text((words.last_days)(dates.len()));
    Sides::new().show(ui, |ui| ui.label(title), |ui| show_legend(ui, words));

    // The ring around a focused day needs room at both ends.
    let width = (ui.available_width() - 8.0 + DAY_GAP) / dates.len() as f32 - DAY_GAP;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = DAY_GAP;
        ui.spacing_mut().interact_size.y = 42.0;
        ui.add_space(4.0);
        for date in dates.into_iter().rev() {
            let (mark, outcome) = describe(words, records.outcome_on(date));
            let name = format!("{}: {outcome}", (words.day)(date));
            let day = ui.add(Button::small("").symbol_for(&name).min_width(width));
            let (painter, at) = (ui.painter(), |down: f32| day.rect.lerp_inside(vec2(0.5, down)));
            mark.paint(painter, at(0.32), 13.0, screen.palette);
            painter.text(
                at(0.73),
                Align2::CENTER_CENTER,
                date.day(),
                Font::Small.id(),
                screen.palette.text,
            );
            if day.gained_focus() {
                day.scroll_to_me(None);
            }
            if crate::window::widgets::is_pressed(&day) {
                screen.send(Action::Form(crate::window::state::action::FormAction::OpenDay(date)));
            }
        }
    });
    ui.add_space(GAP / 2.0);
}

/// The legend is laid out from the right.
fn show_legend(ui: &mut Ui, words: &Words) {
    ui.spacing_mut().item_spacing.x = 5.0;
    for outcome in
        [None, Some(DayOutcome::GivenUp), Some(DayOutcome::Crossed), Some(DayOutcome::Perfect)]
    {
        let (mark, name) = describe(words, outcome);
        ui.label(Font::Small.text(name).weak());
        ui.add(mark.sized(12.0));
        ui.add_space(GAP / 2.0);
    }
}

const fn describe(words: &Words, outcome: Option<DayOutcome>) -> (Mark, &'static str) {
    match outcome {
        Some(DayOutcome::Perfect) => (Mark::Star, words.day_perfect),
        Some(DayOutcome::Crossed) => (Mark::Disc, words.day_crossed),
        Some(DayOutcome::GivenUp) => (Mark::Cross, words.day_given_up),
        None => (Mark::Dash, words.day_not_played),
    }
}
