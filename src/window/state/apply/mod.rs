//! The one function that changes the state. The larger groups of actions have a file each.

mod form;
mod game;
mod view;

use super::State;
use super::action::{Action, Effect, Report, SettingAction};
use super::showing::Showing;
use super::status::Status;
use super::view::{Confirmation, Popup};
use crate::profile::{Agenda, DailyFigures};
use crate::save::{SaveError, SaveReport, Saving};

impl State {
    pub(crate) fn apply(&mut self, action: Action) -> Option<Effect> {
        let effect = match action {
            Action::Form(action) => self.apply_to_form(action),
            Action::Game(action) => self.apply_to_game(action),
            Action::View(action) => self.apply_to_view(action),
            Action::Setting(action) => self.apply_to_settings(action),
            Action::Report(report) => {
                self.apply_report(report);
                None
            }
        };
        // A new record is not announced while saving fails, since closing the window will lose it.
        if self.save_error.is_some()
            && let Some(round) = &mut self.profile.round
        {
            round.is_new_record = false;
        }
        effect
    }

    fn apply_to_settings(&mut self, action: SettingAction) -> Option<Effect> {
        match action {
            SettingAction::SwitchLanguage => {
                self.profile.settings.language = Some(self.language().other());
                self.command_line_language = None;
            }
            SettingAction::SetTheme(theme) => self.profile.settings.theme = theme,
            SettingAction::ToggleReducedMotion => {
                self.profile.settings.reduced_motion = Some(!self.reduced_motion());
            }
            SettingAction::ToggleLetterKeys => {
                self.profile.settings.letter_keys = !self.settings().letter_keys;
            }
            SettingAction::ToggleSound => {
                self.profile.settings.sound = !self.settings().sound;
                // In the menu, the switch itself tells of the change.
                if self.popup != Some(Popup::Menu) {
                    self.set_status(Status::SoundToggled);
                }
                if !self.settings().sound {
                    return Some(Effect::StopSound);
                }
            }
            SettingAction::SetVolume(volume) => {
                self.profile.settings.volume = volume;
                self.profile.settings.sound = true;
                return Some(Effect::PlayTestNote);
            }
            SettingAction::Zoom(step) => {
                self.profile.settings.zoom = self.zoom_limits.step(self.settings().zoom, step);
                self.set_status(Status::Zoomed);
            }
        }
        None
    }

    fn apply_report(&mut self, report: Report) {
        match report {
            Report::ZoomLimits(limits) => self.zoom_limits = limits,
            Report::Resized(size) => self.profile.settings.window = size,
            Report::Preferences(preferences) => self.desktop = preferences,
            Report::Date(today) => {
                // A calendar that was resting on today moves on with it.
                if self.selected_day == self.today {
                    self.selected_day = today;
                }
                self.today = today;
                self.count_days();
            }
            Report::PathShown => {
                self.showing = Showing::Optional;
                if !self.status.outlasts_showing() {
                    self.set_status(Status::FollowMagpie);
                }
            }
            Report::Save(SaveReport::Opened(opening)) => {
                self.set_status(Status::SaveOpened(opening));
            }
            Report::Save(SaveReport::Saving(saving)) => self.note_saving(saving),
            Report::Save(SaveReport::ResetIncomplete(name)) => {
                self.set_status(Status::ResetIncomplete(name));
            }
        }
    }

    fn note_saving(&mut self, saving: Saving) {
        self.save_error = match saving {
            Saving::ToSave | Saving::ToSpare { .. } => None,
            Saving::Off(error) => Some(error),
        };
        if self.save_error == Some(SaveError::Locked) {
            self.popup = Some(Popup::Confirm(Confirmation::PlayUnsaved));
        }
        if self.save_error.is_none() {
            // The game is on the disk now, so a question about losing it is out of date.
            self.popup
                .take_if(|popup| matches!(popup, Popup::Confirm(Confirmation::CloseUnsaved(_))));
        }
        self.set_status(Status::Saving(saving));
    }

    /// Call this whenever the days or the date may have changed.
    fn count_days(&mut self) {
        self.daily_figures = DailyFigures::of(&self.profile.records, self.today);
        self.agenda = Agenda::of(&self.profile.records, self.today);
    }

    fn set_status(&mut self, status: Status) {
        self.status = status;
        self.status_count += 1;
    }
}
