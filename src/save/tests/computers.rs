//! Two computers with real data folders, and a model of the sync tool between them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;

use super::*;
use crate::save::writer::{Backlog, Writer};

/// A running game. It has the game's own writer, and lets that write at once.
pub(super) struct Run {
    pub(super) profile: Profile,
    writer: Writer,
}

impl Run {
    fn start(path: &Path) -> Self {
        let Loaded { profile, folder, .. } = load(Some(path), TODAY);
        let mut run = Self { writer: Writer::new(folder.unwrap(), profile.clone()), profile };
        run.write_backlog();
        run
    }

    /// Does what the window does with an action.
    pub(super) fn act(&mut self, action: impl FnOnce(&mut Profile)) {
        action(&mut self.profile);
        self.writer.note_profile(self.profile.clone());
        self.write_backlog();
    }

    /// Changes a setting, and nothing else.
    pub(super) fn toggle_sound(&mut self) {
        self.act(|profile| profile.settings.sound = !profile.settings.sound);
    }

    pub(super) fn reset(&mut self) {
        self.profile.reset_records();
        self.writer.note_reset(self.profile.clone());
        self.write_backlog();
    }

    fn close(mut self) {
        self.writer.note_closing();
        self.write_backlog();
    }

    fn write_backlog(&mut self) {
        if self.writer.backlog() != Backlog::Nothing {
            let saving = self.writer.write();
            assert!(!matches!(saving, Saving::Off(_)), "{saving:?}");
        }
    }
}

/// One version of a file. A sync tool keeps the time of the last change when it copies or renames one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Version {
    pub(super) bytes: Vec<u8>,
    modified: SystemTime,
}

/// The files in a folder, by their names.
type Files = BTreeMap<String, Version>;

pub(super) struct Computer {
    folder: TempDir,
    pub(super) run: Option<Run>,
}

impl Computer {
    fn new() -> Self {
        Self { folder: tempdir().unwrap(), run: None }
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Starts the game, unless it is running.
    pub(super) fn running_game(&mut self) -> &mut Run {
        self.run.get_or_insert_with(|| Run::start(self.folder.path()))
    }

    pub(super) fn close(&mut self) {
        if let Some(run) = self.run.take() {
            run.close();
        }
    }

    pub(super) fn kill(&mut self) {
        self.run = None;
    }

    pub(super) fn saves(&self) -> Files {
        let mut files = Files::new();
        for name in names_in(self.path()) {
            if name.starts_with("save") && name != "save.lock" {
                let path = self.path().join(&name);
                let modified = file::time_modified(&path).unwrap();
                files.insert(name, Version { bytes: fs::read(path).unwrap(), modified });
            }
        }
        files
    }

    /// With `None`, this removes the file.
    pub(super) fn put(&self, name: &str, version: Option<&Version>) {
        let path = self.path().join(name);
        match version {
            Some(version) => {
                fs::write(&path, &version.bytes).unwrap();
                set_time_modified(&path, version.modified);
            }
            None => _ = fs::remove_file(path),
        }
    }

    pub(super) fn empty(&self, name: &str) {
        fs::write(self.path().join(name), "").unwrap();
    }
}

/// The sync tools differ in what they do with a file that both computers have changed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tool {
    /// The winner keeps the name, and the loser is renamed.
    Syncthing,
    /// Both are renamed, so that no file has the name.
    Rclone,
}

pub(super) const TOOLS: &[Tool] = &[Tool::Syncthing, Tool::Rclone];

pub(super) struct Pair {
    pub(super) computers: [Computer; 2],
    tool: Tool,
    /// What both folders held after the last sync.
    synced: Files,
    conflict_copies: usize,
    clock: SystemTime,
}

impl Pair {
    pub(super) fn new(tool: Tool) -> Self {
        Self {
            computers: [Computer::new(), Computer::new()],
            tool,
            synced: Files::new(),
            conflict_copies: 0,
            clock: SystemTime::UNIX_EPOCH,
        }
    }

    /// Dates the files that have just been written by a clock of its own. A test is so quick that the
    /// real times would often be equal, and would differ from run to run.
    pub(super) fn let_time_pass(&mut self) {
        let last_time = self.clock;
        for computer in &self.computers {
            for (name, version) in computer.saves() {
                if version.modified > last_time {
                    self.clock += Duration::from_mins(1);
                    set_time_modified(&computer.path().join(name), self.clock);
                }
            }
        }
    }

    /// Makes the two folders the same. A change goes to the other folder, and beats a removal. `winner`
    /// is the number of the computer that wins a conflict.
    pub(super) fn sync(&mut self, winner: usize) {
        self.let_time_pass();
        let winners_files = self.computers[winner].saves();
        let losers_files = self.computers[1 - winner].saves();
        let names: BTreeSet<&String> = winners_files.keys().chain(losers_files.keys()).collect();
        for name in names {
            let before = self.synced.get(name);
            match (winners_files.get(name), losers_files.get(name)) {
                (winning, losing) if winning == before => self.put_in_both(name, losing),
                (winning, losing) if losing == before => self.put_in_both(name, winning),
                (Some(winning), Some(losing)) if winning.bytes != losing.bytes => {
                    self.keep_both(name, winning, losing);
                }
                (winning, losing) => self.put_in_both(name, winning.or(losing)),
            }
        }
        self.synced = self.computers[winner].saves();
    }

    fn keep_both(&mut self, name: &str, winning: &Version, losing: &Version) {
        match self.tool {
            Tool::Syncthing => {
                self.keep_conflict_copy(name, losing);
                self.put_in_both(name, Some(winning));
            }
            Tool::Rclone => {
                self.keep_conflict_copy(name, winning);
                self.keep_conflict_copy(name, losing);
                self.put_in_both(name, None);
            }
        }
    }

    fn keep_conflict_copy(&mut self, name: &str, version: &Version) {
        self.conflict_copies += 1;
        let number = self.conflict_copies;
        let new_name = match self.tool {
            Tool::Syncthing => name.replace(".json", &format!(".sync-conflict-{number}.json")),
            Tool::Rclone => format!("{name}.conflict{number}"),
        };
        self.put_in_both(&new_name, Some(version));
    }

    fn put_in_both(&self, name: &str, version: Option<&Version>) {
        for computer in &self.computers {
            computer.put(name, version);
        }
    }
}
