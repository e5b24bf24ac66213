//! Games and records in words, for the screens and the screen reader alike.

use jiff::civil::Date;

use super::State;
use crate::play::{DayOpening, Judgement, Label, Offer, PlayStyle, Praise, RecordStatus, Turns};
use crate::profile::{Accuracy, MOST_SLIPS_COUNTED, MagpieRecords, Records};
use crate::rules::{AttemptOutcome, Game, Length};
use crate::text::Words;

/// Stands between the parts of one line.
pub(crate) const SEPARATOR: &str = " · ";

/// A number in the records, with its caption.
pub(crate) struct Figure {
    pub(crate) caption: &'static str,
    pub(crate) value: String,
}

impl Figure {
    fn new(caption: &'static str, value: &(impl ToString + ?Sized)) -> Self {
        Self { caption, value: value.to_string() }
    }

    /// A length, which may not have been reached yet.
    fn of_length(words: &Words, caption: &'static str, length: Option<Length>) -> Self {
        Self { caption, value: length.map_or(words.none_yet.to_owned(), words.columns) }
    }

    fn of_days(words: &Words, caption: &'static str, days: usize) -> Self {
        Self { caption, value: (words.days)(days) }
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

/// The label of the button that opens today's bridge.
pub(crate) fn todays_button(state: &State) -> &'static str {
    let words = state.words();
    match state.todays_game() {
        DayOpening::Start => words.start,
        DayOpening::Continue => words.carry_on,
        DayOpening::SeeResult => words.see_result,
        DayOpening::Practise => (words.offer)(Offer::Practise),
    }
}

pub(crate) fn current_streak(state: &State) -> Figure {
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
    if state.calendar_is_empty() && state.todays_game() == DayOpening::Continue {
        words.finish_today.to_owned()
    } else if state.calendar_is_empty() {
        words.empty_calendar.to_owned()
    } else if progress.is_full() {
        words.full_month.to_owned()
    } else {
        (words.month_progress)(progress.crossed, progress.days)
    }
}

/// Such as `5-day streak`, for the result of a day that is part of the current streak.
pub(crate) fn streak(state: &State) -> Option<String> {
    state.streak_of_current_game().map(state.words().streak)
}

/// A relay's order of play, such as `Order: 2, 3, 1`.
pub(crate) fn order(words: &Words, turns: &Turns) -> String {
    let numbers: Vec<String> = turns.relay.order().iter().map(ToString::to_string).collect();
    (words.order)(&numbers.join(", "))
}

/// The one thing that a result puts before all else.
#[derive(Clone, Copy)]
pub(crate) enum Highlight {
    Praise(Praise),
    Slips(usize),
    Winner(u8),
    NoWinner,
}

impl Highlight {
    pub(crate) fn of(judgement: &Judgement) -> Self {
        match &judgement.style {
            PlayStyle::Relay(turns) => turns.winner.map_or(Self::NoWinner, Self::Winner),
            PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => match judgement.praise {
                // Praise means that there were no slips.
                Some(praise) => Self::Praise(praise),
                None => Self::Slips(judgement.score.count(AttemptOutcome::Slip)),
            },
        }
    }

    pub(crate) fn headline(self, words: &Words) -> String {
        match self {
            Self::Praise(praise) => (words.praise)(praise).to_owned(),
            Self::Slips(slips) => (words.slips)(slips),
            Self::Winner(player) => (words.winner)(player),
            Self::NoWinner => words.no_winner.to_owned(),
        }
    }
}

/// What else a result has to say. No mode has more than three such notes.
pub(crate) fn result_notes(state: &State, judgement: &Judgement) -> Vec<String> {
    let words = state.words();
    let mut notes: Vec<String> = judgement.labels.iter().map(|&kind| label(state, kind)).collect();
    notes.extend(streak(state));
    notes.extend(magpie_reason(words, judgement).map(str::to_owned));
    notes.push(code_or_best(state, judgement));
    notes
}

/// Who won a relay, or that nobody did. `None` in any other mode.
pub(crate) fn winner(words: &Words, judgement: &Judgement) -> Option<String> {
    let highlight = Highlight::of(judgement);
    match highlight {
        Highlight::Winner(_) | Highlight::NoWinner => Some(highlight.headline(words)),
        Highlight::Praise(_) | Highlight::Slips(_) => None,
    }
}

/// Such as `Player 2's turn`. `None` outside a relay.
pub(crate) fn whose_turn(words: &Words, judgement: &Judgement) -> Option<String> {
    match &judgement.style {
        PlayStyle::Relay(turns) => Some((words.turn)(turns.current_player)),
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Magpie => None,
    }
}

/// The line with a result's code. The magpie's results have no code, and give its record instead.
pub(crate) fn code_or_best(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    match judgement.code {
        Some(bridge) => words.code_line(bridge),
        None => magpie_best(words, &state.profile.records.magpie).into_text(),
    }
}

/// Why the magpie's result offers the bridge that it does. `None` in any other mode.
pub(crate) fn magpie_reason(words: &Words, judgement: &Judgement) -> Option<&'static str> {
    match judgement.style {
        PlayStyle::Magpie => {}
        PlayStyle::Solo | PlayStyle::Daily | PlayStyle::Relay(_) => return None,
    }
    match judgement.offers.main {
        Offer::Longer(_) => Some(words.magpie_longer),
        Offer::Shorter(_) => Some(words.magpie_shorter),
        Offer::Again(Length::MAX) => Some(words.magpie_at_longest),
        Offer::Again(_) => Some(words.magpie_at_shortest),
        Offer::NewGame | Offer::Practise | Offer::CopyResult | Offer::Calendar(_) => None,
    }
}

/// Such as `Column 2: Memory slip 2`.
pub(crate) fn slips_in(words: &Words, column: usize, slips: usize) -> String {
    let slip = (words.attempt_outcome)(AttemptOutcome::Slip);
    format!("{}: {slip} {slips}", (words.column)(column + 1))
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

fn magpie_best(words: &Words, magpie: &MagpieRecords) -> Figure {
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

/// At most `most` entries for a row of attempts. If there are more attempts than that, the first
/// and the latest are kept, and one `None` stands for those between.
pub(crate) fn abridged(outcomes: &[AttemptOutcome], most: usize) -> Vec<Option<AttemptOutcome>> {
    let mut entries: Vec<Option<AttemptOutcome>> = outcomes.iter().copied().map(Some).collect();
    if entries.len() > most {
        let kept_at_start = (most - 1) / 2;
        let kept_at_end = most - 1 - kept_at_start;
        entries.splice(kept_at_start..entries.len() - kept_at_end, [None]);
    }
    entries
}
