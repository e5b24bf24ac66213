//! What the player would lose by agreeing to a question, beyond what the question itself says.

use jiff::civil::Date;

use super::State;
use super::save_status::why_unsaved;
use super::view::Confirmation;
use crate::rules::Length;

/// The warning under a question, if it needs one.
pub(crate) fn warning(state: &State, confirmation: Confirmation) -> Option<String> {
    let words = state.words();
    match confirmation {
        Confirmation::Abandon | Confirmation::OpenCode(_) | Confirmation::OpenDay(_) => {
            state.profile.level_after_leaving().map(words.leaving_lowers_level)
        }
        Confirmation::GiveUp(date) => of_giving_up(state, date),
        Confirmation::ResetRecords => of_reset(state),
        Confirmation::PlayUnsaved => None,
        Confirmation::CloseUnsaved(cause) => Some(why_unsaved(words, cause)),
    }
}

/// The streak that the player would miss, unless that is only this one day.
fn of_giving_up(state: &State, date: Date) -> Option<String> {
    let streak = state.agenda.streak_at_stake(&state.profile.records, date);
    (streak >= 2).then(|| (state.words().giving_up_misses_streak)(streak))
}

fn of_reset(state: &State) -> Option<String> {
    let words = state.words();
    let crossed_days = state.daily_figures.crossed_days;
    let level = state.profile.records.magpie.level();

    let mut losses = Vec::new();
    if crossed_days > 0 {
        losses.push((words.your_crossed_days)(crossed_days));
    }
    if level != Length::FIRST_MAGPIE {
        losses.push((words.magpie_level)(level));
    }
    (!losses.is_empty()).then(|| (words.reset_loses)(&losses))
}
