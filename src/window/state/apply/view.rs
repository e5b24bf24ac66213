//! Opening and closing pages, the menu and confirmations.

use crate::play::StartTab;
use crate::rules::Move;
use crate::save::Saving;
use crate::window::state::State;
use crate::window::state::action::{Effect, ViewAction};
use crate::window::state::status::Status;
use crate::window::state::view::{Confirmation, HelpTab, Page, Popup, SidePage, Tab as _};

impl State {
    pub(super) fn apply_to_view(&mut self, action: ViewAction) -> Option<Effect> {
        let is_in_help = self.side_page == Some(SidePage::Help);
        match action {
            ViewAction::TogglePage(page) if self.side_page == Some(page) => {
                self.show_side_page(None);
            }
            ViewAction::TogglePage(page) => {
                self.selected_day = self.today;
                self.show_side_page(Some(page));
            }
            ViewAction::NextTab if is_in_help => self.show_help_tab(self.help_tab.next()),
            ViewAction::NextTab => self.show_tab(self.form.tab.next()),
            ViewAction::PreviousTab if is_in_help => self.show_help_tab(self.help_tab.previous()),
            ViewAction::PreviousTab => self.show_tab(self.form.tab.previous()),
            ViewAction::ShowHelpTab(tab) => self.show_help_tab(tab),
            ViewAction::SelectDay(step) => {
                self.selected_day = self.day_after_step(step)?;
                return Some(Effect::FocusDay(self.selected_day));
            }
            ViewAction::TurnMonth(step) => {
                self.selected_day = self.day_after_step(step)?;
                self.set_status(Status::MonthTurned);
            }
            ViewAction::ToggleMenu if self.popup.is_none() => self.popup = Some(Popup::Menu),
            ViewAction::ToggleMenu | ViewAction::CloseMenu => self.close_menu(),
            ViewAction::Ask(confirmation) => self.popup = Some(Popup::Confirm(confirmation)),
            ViewAction::Confirm => return self.confirm(),
            // This cannot close the fall dialog, which is not kept in `self.popup`.
            ViewAction::Close if self.view().popup.is_some() => self.popup = None,
            ViewAction::Close if self.side_page.is_some() => self.show_side_page(None),
            ViewAction::Close => self.show_tab(StartTab::Classic),
            ViewAction::ExplainUnsaved => {
                self.set_status(Status::Saving(Saving::Off(self.save_error?)));
            }
        }
        None
    }

    pub(super) fn close_menu(&mut self) {
        self.popup.take_if(|popup| *popup == Popup::Menu);
    }

    /// Opens a side page, or with `None` returns to whatever lies beneath one.
    pub(super) fn show_side_page(&mut self, side_page: Option<SidePage>) {
        self.side_page = side_page;
        self.popup = None;
        self.set_status(match self.view().page {
            Page::Side(page) => Status::Opened(page),
            Page::Start(_) => Status::Ready,
            Page::Crossing => Status::Game,
            Page::Result => Status::BackAtResult,
        });
    }

    fn show_help_tab(&mut self, tab: HelpTab) {
        self.help_tab = tab;
        self.show_side_page(Some(SidePage::Help));
    }

    fn confirm(&mut self) -> Option<Effect> {
        let Some(Popup::Confirm(confirmation)) = self.popup.take() else { return None };
        match confirmation {
            Confirmation::Abandon => Some(self.leave_game()),
            Confirmation::OpenCode(shared) => Some(self.open_code(shared)),
            Confirmation::GiveUp(_) => self.play(Move::Quit),
            Confirmation::OpenDay(date) => Some(self.open_day(date)),
            Confirmation::PlayUnsaved => None,
            Confirmation::CloseUnsaved(_) => Some(Effect::CloseWindow),
            Confirmation::ResetRecords => {
                self.profile.reset_records();
                self.count_days();
                self.set_status(Status::RecordsReset);
                Some(Effect::RecordsReset)
            }
        }
    }
}
