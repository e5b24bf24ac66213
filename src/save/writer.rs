//! What is written, and when it needs to be. The [`thread`](super::thread) that runs this decides only
//! how soon.

use super::Saving;
use super::folder::Folder;
use crate::profile::Profile;

/// Keeps the folder up to date with the profiles that it is given.
pub(super) struct Writer {
    folder: Folder,
    /// The profile as it was after the latest change.
    profile: Profile,
    backlog: Backlog,
    activity: Activity,
}

/// What the profile has that the disk lacks, from the least to the most serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Backlog {
    Nothing,
    /// Such as settings, moves, or what was joined from other copies at start-up.
    Changes,
    /// A game that has been played to its result. The window asks before it closes and loses that.
    FinishedGame,
}

/// What the player has done in this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Activity {
    /// The player has changed nothing. Such a run must not write when it closes, or it would undo what
    /// another computer has done to the folder meanwhile.
    Looking,
    Playing,
}

impl Writer {
    /// If anything was joined or mended at start-up, `loaded` already needs to be written.
    pub(super) fn new(folder: Folder, loaded: Profile) -> Self {
        let backlog =
            if folder.is_up_to_date(&loaded) { Backlog::Nothing } else { Backlog::Changes };
        Self { folder, profile: loaded, backlog, activity: Activity::Looking }
    }

    pub(super) const fn backlog(&self) -> Backlog {
        self.backlog
    }

    /// Takes the profile as it is after an action. It is dropped if the action has changed nothing.
    pub(super) fn note_profile(&mut self, profile: Profile) {
        if !profile.has_changed_since(&self.profile) {
            return;
        }
        let is_new_result = profile.has_new_result_since(&self.profile);
        let change = if is_new_result { Backlog::FinishedGame } else { Backlog::Changes };
        self.profile = profile;
        self.backlog = self.backlog.max(change);
        self.activity = Activity::Playing;
    }

    /// Takes a profile whose records have just been reset. Any finished game has gone with them.
    pub(super) fn note_reset(&mut self, profile: Profile) {
        self.folder.note_reset();
        self.profile = profile;
        self.backlog = Backlog::Changes;
        self.activity = Activity::Playing;
    }

    /// A run that has played writes once more when it closes, since another program may have changed any
    /// file after the last write.
    pub(super) fn note_closing(&mut self) {
        match self.activity {
            Activity::Looking => self.backlog = Backlog::Nothing,
            Activity::Playing => {
                self.folder.renew_backup_at_next_write();
                self.backlog = self.backlog.max(Backlog::Changes);
            }
        }
    }

    /// Puts the profile on the disk, and says where it went.
    pub(super) fn write(&mut self) -> Saving {
        let saving = self.folder.write(&self.profile);
        self.backlog = match saving {
            Saving::ToSave | Saving::ToSpare { .. } => Backlog::Nothing,
            // The save has failed, but the backup has every finished game, so closing would lose none.
            Saving::Off(_) if self.folder.has_backed_up(&self.profile) => Backlog::Changes,
            Saving::Off(_) => self.backlog.max(Backlog::Changes),
        };
        saving
    }

    /// The name of a copy that a reset has so far neither replaced nor moved.
    pub(super) fn copy_left_by_reset(&self) -> Option<String> {
        self.folder.copy_left_by_reset()
    }
}
