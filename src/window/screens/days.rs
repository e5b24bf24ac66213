//! A day's button and its weekday, as the daily tab and the calendar both show them.

use egui::{Align, Direction, Id, Label, Layout, Response, Ui, Vec2, vec2};
use jiff::civil::{Date, Weekday};

use super::{Screen, statuses};
use crate::play::RecordStatus;
use crate::window::state::action::{Action, GameAction};
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::widgets::{Band, DayButton, is_pressed};

pub(super) const DAYS_PER_WEEK: usize = 7;
pub(super) const WEEKDAY_HEIGHT: f32 = 17.0;

pub(crate) fn day_id(date: Date) -> Id {
    Id::unique(("day", date))
}

/// What the days in one row or one month have in common.
#[derive(Clone, Copy)]
pub(super) struct DayStyle {
    pub(super) size: Vec2,
    /// Whether they make up a month with no gap, whose band is edged with gold.
    pub(super) is_full_month: bool,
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
    let band = Band {
        fill: if style.is_full_month { palette.full_month } else { palette.streak },
        edge: if style.is_full_month { palette.gold } else { palette.streak_edge },
        joins_left: is_crossed(date.yesterday().ok()),
        joins_right: is_crossed(date.tomorrow().ok()),
    };
    let name = summary::day(state, date);
    let response = ui.add(DayButton {
        id: day_id(date),
        size: style.size,
        number: date.day(),
        name: &name,
        mark: (status != RecordStatus::Unplayed).then(|| statuses::mark(status)),
        band: state.counts_as_crossed(date).then_some(band),
        is_today: date == state.today(),
        enabled: state.can_open_day(date),
        is_tab_stop,
    });
    if is_pressed(&response) {
        screen.send(Action::Game(GameAction::OpenDay(date)));
    }
    response
}

/// A weekday's short name, centred above a day of this width.
pub(super) fn show_weekday(ui: &mut Ui, screen: &Screen<'_>, weekday: Weekday, width: f32) {
    let name = screen.words.weekdays[column_of(weekday)];
    let layout = Layout::centered_and_justified(Direction::TopDown).with_cross_align(Align::Center);
    ui.allocate_ui_with_layout(vec2(width, WEEKDAY_HEIGHT), layout, |ui| {
        ui.add(Label::new(Font::Small.text(name).weak()));
    });
}

/// A weekday's place in a week that starts on Sunday, counted from 0.
pub(super) fn column_of(weekday: Weekday) -> usize {
    weekday.to_sunday_zero_offset().unsigned_abs().into()
}
