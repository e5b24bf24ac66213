//! The state of the window. This file only reads it, and [`apply`] changes it.

pub(super) mod action;
mod apply;
pub(super) mod attempts;
pub(super) mod calendar;
pub(super) mod cost;
pub(super) mod form;
pub(super) mod next_day;
pub(super) mod result;
pub(super) mod save_status;
mod share;
pub(super) mod showing;
pub(super) mod speech;
pub(super) mod status;
pub(super) mod summary;
pub(super) mod tabs;
pub(super) mod view;
pub(super) mod zoom;

use std::path::{Path, PathBuf};

use jiff::civil::{Date, Weekday};

use crate::cli::Flags;
use crate::play::{Judgement, Leaving, Round};
use crate::profile::{Agenda, DailyFigures, Profile, Settings, Theme};
use crate::rules::{Draws, Game, Phase};
use crate::save::SaveError;
use crate::text::{Language, Words};
use action::DesktopPreferences;
use form::{Field, Form};
use showing::Showing;
use status::Status;
use view::{HelpTab, Page, Popup, SidePage, View};
use zoom::ZoomLimits;

pub(crate) struct State {
    profile: Profile,
    /// `None` if the player has no data folder.
    save_folder: Option<PathBuf>,
    /// Why nothing is being saved, for as long as that is so.
    save_error: Option<SaveError>,
    /// The date that is on screen. Reading the clock here could change what a button does between
    /// the frame in which it was drawn and the press.
    today: Date,
    /// These follow from the days and from today. They are kept, since counting them takes a walk
    /// through all the days, and are counted again when a game ends, on a reset and on a new date.
    daily_figures: DailyFigures,
    /// The days to make up and the next day. They are decided again whenever those figures are counted.
    agenda: Agenda,
    showing: Showing,
    /// The calendar's selected day.
    selected_day: Date,
    first_weekday: Weekday,
    system_language: Language,
    desktop: DesktopPreferences,
    zoom_limits: ZoomLimits,
    draws: Draws,
    /// The language that `--lang` asked for, until the player switches.
    command_line_language: Option<Language>,
    form: Form,
    side_page: Option<SidePage>,
    help_tab: HelpTab,
    /// The menu or a confirmation. The fall dialog follows from the game instead.
    popup: Option<Popup>,
    status: Status,
    /// How many statuses there have been, so that a screen reader also hears one that repeats.
    status_count: u64,
}

impl State {
    pub(crate) fn new(
        flags: &Flags,
        profile: Profile,
        save_folder: Option<PathBuf>,
        system_language: Language,
        first_weekday: Weekday,
        today: Date,
    ) -> Self {
        let mut state = Self {
            save_folder,
            save_error: None,
            today,
            daily_figures: DailyFigures::of(&profile.records, today),
            agenda: Agenda::of(&profile.records, today),
            showing: Showing::Off,
            selected_day: today,
            first_weekday,
            system_language,
            desktop: DesktopPreferences::default(),
            zoom_limits: ZoomLimits { natural: 100, most: 100 },
            draws: flags.draws.clone(),
            command_line_language: flags.language,
            side_page: None,
            help_tab: HelpTab::HowToPlay,
            popup: None,
            status: if profile.game().is_some() { Status::Resumed } else { Status::Ready },
            status_count: 0,
            form: Form::on(profile.opening_tab(today)),
            profile,
        };
        state.showing = state.showing_on_opening();
        if let Some(shared) = flags.code {
            state.open_code_from_flag(shared);
        }
        state
    }

    pub(crate) const fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(crate) fn save_folder(&self) -> Option<&Path> {
        self.save_folder.as_deref()
    }

    pub(crate) const fn save_error(&self) -> Option<SaveError> {
        self.save_error
    }

    pub(crate) fn judgement(&self) -> Option<Judgement> {
        self.profile.round.as_ref().map(Round::judge)
    }

    pub(crate) const fn settings(&self) -> Settings {
        self.profile.settings
    }

    pub(crate) fn language(&self) -> Language {
        self.command_line_language.or(self.settings().language).unwrap_or(self.system_language)
    }

    pub(crate) fn words(&self) -> &'static Words {
        self.language().words()
    }

    /// Whether the theme is dark, or `None` if that is left to egui and the window system.
    pub(crate) const fn dark(&self) -> Option<bool> {
        match self.settings().theme {
            Theme::System => self.desktop.dark,
            Theme::Light => Some(false),
            Theme::Dark => Some(true),
        }
    }

    pub(crate) const fn desktop(&self) -> DesktopPreferences {
        self.desktop
    }

    pub(crate) const fn zoom_limits(&self) -> ZoomLimits {
        self.zoom_limits
    }

    pub(crate) fn zoom_percent(&self) -> u32 {
        self.zoom_limits.percent(self.settings().zoom)
    }

    pub(crate) fn reduced_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.desktop.reduced_motion)
    }

    pub(crate) const fn today(&self) -> Date {
        self.today
    }

    /// Whether the current game can be left and resumed later, as a day's can.
    pub(crate) fn can_keep_for_later(&self) -> bool {
        matches!(self.profile.leaving(), Leaving::KeptForLater(_))
    }

    pub(crate) const fn form(&self) -> &Form {
        &self.form
    }

    pub(crate) const fn help_tab(&self) -> HelpTab {
        self.help_tab
    }

    pub(crate) fn text(&self, field: Field) -> String {
        self.form.text(field, &self.profile)
    }

    /// Whether the status line shows an error about this field, and the field still has that error.
    pub(crate) fn is_refused(&self, field: Field) -> bool {
        let Err(error) = self.form.length(&self.profile) else { return false };
        error.field == field && self.status == Status::Refused(error.refusal)
    }

    pub(crate) const fn status(&self) -> &Status {
        &self.status
    }

    pub(crate) const fn status_count(&self) -> u64 {
        self.status_count
    }

    pub(crate) fn status_sentence(&self) -> String {
        self.status.sentence(self, self.judgement().as_ref())
    }

    pub(crate) fn view(&self) -> View {
        self.view_of(self.profile.game())
    }

    /// The view that there would be if `game` were the current game.
    pub(crate) fn view_of(&self, game: Option<&Game>) -> View {
        let phase = game.map(Game::phase);
        let page = match (self.side_page, phase) {
            (Some(page), _) => Page::Side(page),
            (None, None) => Page::Start(self.form.tab),
            (None, Some(Phase::Crossing | Phase::Fallen)) => Page::Crossing,
            (None, Some(Phase::Crossed | Phase::Quit)) => Page::Result,
        };
        let has_fallen = page == Page::Crossing && phase == Some(Phase::Fallen);
        let fall_dialog = has_fallen.then_some(Popup::Fall);
        View { page, popup: self.popup.or(fall_dialog) }
    }
}
