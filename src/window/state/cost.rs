//! What the player would lose by agreeing to a question, beyond what the question itself says.

use jiff::civil::Date;

use super::State;
use super::save_status::why_unsaved;
use super::view::Confirmation;
use crate::profile::days_joined_by;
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

fn of_giving_up(state: &State, date: Date) -> Option<String> {
    let words = state.words();
    // Giving up today, or any one of the days to make up, ends the streak that the tab has promised.
    if let Some(run) = state.agenda.to_make_up
        && (run.contains(date) || date == state.today)
    {
        return Some((words.giving_up_breaks_promise)(run.days_on_both_sides, run.streak));
    }
    let days = days_joined_by(&state.profile.records.days, date..=date, state.today);
    (days > 0).then(|| (words.giving_up_breaks_streak)(days))
}

fn of_reset(state: &State) -> Option<String> {
    let words = state.words();
    let current_streak = state.daily_figures.current_streak.map(|streak| streak.days);
    let streak_to_mend = state.agenda.to_make_up.map(|run| run.days_on_both_sides);
    let level = state.profile.records.magpie.level();

    let mut losses = Vec::new();
    losses.extend(current_streak.or(streak_to_mend).map(words.your_streak));
    if level != Length::FIRST_MAGPIE {
        losses.push((words.magpie_level)(level));
    }
    (!losses.is_empty()).then(|| (words.reset_loses)(&losses))
}
