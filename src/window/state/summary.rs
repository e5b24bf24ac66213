//! Games and records in words, for the screens and the screen reader alike.

use jiff::civil::Date;

use super::State;
use crate::play::{DayOpening, Judgement, Label, PlayStyle, RecordStatus, Turns};
use crate::profile::{Accuracy, MOST_SLIPS_COUNTED, MagpieRecords, Records};
use crate::rules::{Game, Length, Question};
use crate::text::Words;

/// Stands between the parts of one line.
pub(crate) const SEPARATOR: &str = " · ";

/// A number in the records, with its caption.
pub(crate) struct Figure {
    pub(crate) caption: String,
    pub(crate) value: String,
}

impl Figure {
    fn new(caption: &str, value: &(impl ToString + ?Sized)) -> Self {
        Self { caption: caption.to_owned(), value: value.to_string() }
    }

    /// A length, which may not have been reached yet.
    fn of_length(words: &Words, caption: &str, length: Option<Length>) -> Self {
        Self::new(caption, &length.map_or(words.none_yet.to_owned(), words.columns))
    }

    pub(super) fn of_days(words: &Words, caption: &str, days: usize) -> Self {
        Self::new(caption, &(words.days)(days))
    }

    /// Such as `Games: 12`.
    pub(crate) fn into_text(self) -> String {
        format!("{}: {}", self.caption, self.value)
    }
}

/// Joins the parts that are not empty, with a full stop after each but the last if it lacks one.
pub(crate) fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for part in parts.into_iter().filter(|part| !part.is_empty()) {
        if !text.is_empty() {
            text += if text.ends_with(['.', '!']) { " " } else { ". " };
        }
        text += &part;
    }
    text
}

/// Such as `Column 3, upper tile: O`. It is empty before an attempt's first step.
pub(crate) fn last_step(words: &Words, game: &Game) -> String {
    let Some(step) = game.footprints().last() else { return String::new() };
    format!("{}: {}", (words.tile)(step.column + 1, step.lane), step.mark())
}

/// The console's prompt, or one that names no letters while those keys are turned off.
pub(crate) fn prompt(state: &State, question: Question) -> &'static str {
    let words = state.words();
    if state.settings().letter_keys {
        words.prompt(question)
    } else {
        (words.prompt_without_letters)(question)
    }
}

/// A date, with its year if that is not the present one.
pub(crate) fn date(state: &State, date: Date) -> String {
    let words = state.words();
    if date.year() == state.today().year() {
        (words.day)(date)
    } else {
        (words.day_with_year)(date)
    }
}

pub(crate) fn label(state: &State, label: Label) -> String {
    let words = state.words();
    match label {
        Label::Day(date) => daily_bridge_name(state, date, &self::date(state, date)),
        Label::Practice => words.practice.to_owned(),
        Label::Magpie => words.magpie.to_owned(),
    }
}

/// The name of a day's bridge, with `date_text` in it. Only today's is called "today's bridge".
pub(super) fn daily_bridge_name(state: &State, date: Date, date_text: &str) -> String {
    let words = state.words();
    if date == state.today() {
        (words.todays_bridge)(date_text)
    } else {
        (words.days_bridge)(date_text)
    }
}

/// Such as `Dec 25: In progress`.
pub(crate) fn day(state: &State, date: Date) -> String {
    let status = (state.words().record_status)(state.profile.status_on(date));
    format!("{}: {status}", self::date(state, date))
}

/// What a screen reader calls a day's button, such as `Dec 25: In progress, Friday, today`. "Today"
/// is in the name, because AccessKit does not pass `AriaCurrent` on to Linux's readers.
pub(crate) fn day_name(state: &State, date: Date) -> String {
    let words = state.words();
    let mut name = format!("{}, {}", day(state, date), (words.weekday)(date.weekday()).long);
    if date == state.today() {
        name = format!("{name}, {}", words.is_today);
    }
    name
}

/// That the current game goes on. Any day but today is named, or it would be taken for today.
pub(super) fn resumption(state: &State) -> String {
    let words = state.words();
    match state.date_of_current_game() {
        Some(day) if day != state.today() => (words.resumed_day)(&date(state, day)),
        _ => words.resumed.to_owned(),
    }
}

pub(super) fn current_streak(state: &State) -> Figure {
    let words = state.words();
    Figure::of_days(words, words.current_streak, state.daily_figures.current_streak_days())
}

/// The four figures beside the calendar.
pub(crate) fn daily_figures(state: &State) -> [Figure; 4] {
    let words = state.words();
    let figures = state.daily_figures;
    [
        current_streak(state),
        Figure::of_days(words, words.longest_streak, figures.longest_streak),
        Figure::of_days(words, words.crossed_days, figures.crossed_days),
        Figure::of_days(words, words.perfect_days, figures.perfect_days),
    ]
}

/// What a screen reader calls one of the calendar's bars, such as `1 memory slip: 12 days`.
pub(crate) fn slips_bar(state: &State, slips: usize) -> String {
    let words = state.words();
    let name = if slips == MOST_SLIPS_COUNTED { words.slips_or_more } else { words.slip_count };
    format!("{}: {}", name(slips), (words.days)(state.daily_figures.days_by_slips[slips]))
}

/// What the calendar says of the month on show. An empty one invites a first game instead.
pub(crate) fn month_message(state: &State) -> String {
    let words = state.words();
    let progress = state.month_progress();
    if state.calendar_is_empty() && state.opening_of(state.today()) == DayOpening::Continue {
        words.finish_today.to_owned()
    } else if state.calendar_is_empty() {
        words.empty_calendar.to_owned()
    } else if progress.is_full {
        words.full_month.to_owned()
    } else {
        (words.month_progress)(progress.crossed, progress.days)
    }
}

/// A relay's order of play, such as `Order: 2, 3, 1`.
pub(crate) fn order(words: &Words, turns: &Turns) -> String {
    let numbers: Vec<String> = turns.relay.order().iter().map(ToString::to_string).collect();
    (words.order)(&numbers.join(", "))
}

/// Such as `Player 2's turn`. `None` outside a relay.
pub(crate) fn whose_turn(words: &Words, judgement: &Judgement) -> Option<String> {
    match &judgement.style {
        PlayStyle::Relay(turns) => Some((words.turn)(turns.current_player)),
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => None,
    }
}

/// `None` if no step was taken in a known column.
fn accuracy(words: &Words, accuracy: Accuracy) -> Option<Figure> {
    let percent = accuracy.percent()?;
    Some(Figure::new(words.accuracy, &format!("{percent}%")))
}

pub(crate) fn classic_figures(words: &Words, records: &Records) -> [Figure; 4] {
    [
        Figure::new(words.games_played, &records.played()),
        Figure::new(words.games_crossed, &records.crossed()),
        Figure::new(words.games_perfect, &records.perfect()),
        Figure::of_length(words, words.longest_perfect, records.longest_perfect()),
    ]
}

/// The magpie's longest crossing and number of games, each with its caption.
pub(crate) fn magpie_figures(words: &Words, magpie: &MagpieRecords) -> [Figure; 2] {
    [magpie_best(words, magpie), Figure::new(words.games_played, &magpie.overall.played)]
}

pub(super) fn magpie_best(words: &Words, magpie: &MagpieRecords) -> Figure {
    Figure::of_length(words, words.magpie_record, magpie.overall.longest)
}

/// The status of one length, and then each of its figures on a line of its own.
pub(crate) fn length_details(words: &Words, records: &Records, length: Length) -> String {
    let status = (words.record_status)(records.status_of(length));
    let mut lines = vec![format!("{}: {status}", (words.columns)(length))];
    if let Some(totals) = records.totals.get(&length) {
        lines.push(Figure::new(words.games_played, &totals.played).into_text());
        lines.push(Figure::new(words.games_crossed, &totals.crossed).into_text());
        lines.push(Figure::new(words.games_perfect, &totals.perfect).into_text());
        lines.extend(accuracy(words, totals.accuracy).map(Figure::into_text));
    }
    lines.join("\n")
}

/// How many of the lengths have been crossed perfectly.
pub(crate) fn stars(words: &Words, records: &Records) -> String {
    let has_star = |length: &Length| records.status_of(*length) == RecordStatus::Perfect;
    (words.stars)(Length::all().filter(has_star).count(), Length::all().len())
}
