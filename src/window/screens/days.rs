//! A day's button and its weekday, as the daily tab and the calendar both show them.

use egui::{Align, Direction, Id, Label, Layout, Response, Ui, Vec2, vec2};
use jiff::civil::{Date, Weekday};

use super::{Screen, statuses};
use crate::play::RecordStatus;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::widgets::{Band, DayButton, Mark, is_pressed};

pub(super) const WEEKDAY_HEIGHT: f32 = 17.0;

pub(crate) fn day_id(date: Date) -> Id {
    Id::unique(("day", date))
}

#[derive(Clone, Copy)]
pub(super) struct DayStyle {
    pub(super) size: Vec2,
    pub(super) look: DayLook,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DayLook {
    Usual,
    /// The day is in a month with no gap, whose band is gold.
    InFullMonth,
    /// The day only fills a week of the month on show, and so is fainter.
    InOtherMonth,
}

/// A day's button, which opens that day. Leave no spacing between days, or a streak's band has
/// gaps.
pub(super) fn show_day(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    date: Date,
    style: DayStyle,
    is_tab_stop: bool,
) -> Response {
    let state = screen.state;
    let palette = screen.palette;
    let status = state.profile().status_on(date);
    let is_crossed = |date: Option<Date>| date.is_some_and(|date| state.counts_as_crossed(date));
    let (fill, edge) = match style.look {
        DayLook::Usual | DayLook::InOtherMonth => (palette.streak, palette.streak_edge),
        DayLook::InFullMonth => (palette.reward, palette.gold),
    };
    let band = Band {
        fill,
        edge,
        joins_left: is_crossed(date.yesterday().ok()),
        joins_right: is_crossed(date.tomorrow().ok()),
    };
    let is_highlighted = state.is_day_to_make_up(date);
    let mark = match status {
        RecordStatus::Unplayed => is_highlighted.then_some(Mark::Plus),
        _ => Some(statuses::mark(status)),
    };
    let name = summary::day_name(state, date);
    let response = ui.add(DayButton {
        id: day_id(date),
        size: style.size,
        number: date.day(),
        name: &name,
        mark,
        band: state.counts_as_crossed(date).then_some(band),
        is_today: date == state.today(),
        is_highlighted,
        is_faint: style.look == DayLook::InOtherMonth,
        enabled: state.can_open_day(date),
        is_tab_stop,
    });
    if is_pressed(&response) {
        screen.send(Action::Game(GameAction::OpenDay(date)));
    }
    // `on_hover_text` would also give the text to a screen reader, which has it in the name already.
    response.on_hover_ui(|ui| {
        ui.add(Label::new(Font::Body.text(summary::day(state, date))).extend());
    })
}

/// A weekday's short name, centred above a day of this width.
pub(super) fn show_weekday(ui: &mut Ui, screen: &Screen<'_>, weekday: Weekday, width: f32) {
    let name = (screen.words.weekday)(weekday).short;
    let layout = Layout::centered_and_justified(Direction::TopDown).with_cross_align(Align::Center);
    ui.allocate_ui_with_layout(vec2(width, WEEKDAY_HEIGHT), layout, |ui| {
        ui.add(Label::new(Font::Small.text(name).weak()));
    });
}
