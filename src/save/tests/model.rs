//! The whole rule at once: a player with two computers, and a sync tool between them, take turns in
//! a seeded random order.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::profile::tests::deeds::{Deed, assert_nothing_is_lost, deed};

/// Something that happens on one of the computers.
#[derive(Clone, Copy, Debug)]
enum Event {
    /// The player starts the game first, if it is not running.
    Play(Deed),
    /// The same in a new run, just after another program has emptied both the save and the backup.
    PlayAfterBothAreEmptied(Deed),
    Reset,
    Start,
    Close,
    Kill,
    /// The two folders are made the same. This computer wins any conflict.
    Sync,
    RemoveSave,
    EmptySave,
    /// Another program takes the copy that it will later put back.
    CopySave,
    PutInOlderCopy,
}

/// Each event comes with the number of its computer.
fn events() -> impl Strategy<Value = Vec<(usize, Event)>> {
    use Event::*;
    // No classic game has the daily length, so that its totals are those of the days alone.
    let deed = || deed(&[3, 4]);
    let others = &[Start, Close, Kill, Kill, RemoveSave, EmptySave, CopySave, PutInOlderCopy];
    let event = prop_oneof![
        10 => deed().prop_map(Play),
        1 => deed().prop_map(PlayAfterBothAreEmptied),
        1 => Just(Reset),
        4 => Just(Sync),
        8 => prop::sample::select(others),
    ];
    prop::collection::vec((0..2_usize, event), 1..28)
}

/// A running game. It writes as the writer's thread does, but at once.
struct Run {
    folder: Folder,
    profile: Profile,
    has_changed: bool,
}

impl Run {
    fn start(path: &Path) -> Self {
        let Loaded { profile, folder, .. } = load(Some(path), TODAY);
        let mut run = Self { folder: folder.unwrap(), profile, has_changed: false };
        if !run.folder.is_up_to_date(&run.profile) {
            run.write();
        }
        run
    }

    fn write(&mut self) {
        let saving = self.folder.write(&self.profile);
        assert!(!matches!(saving, Saving::Off(_)), "{saving:?}");
    }
}

/// The contents of the files in a folder, by their names.
type Files = BTreeMap<String, Vec<u8>>;

struct Computer {
    folder: TempDir,
    run: Option<Run>,
    older_copy: Option<Vec<u8>>,
}

impl Computer {
    fn new() -> Self {
        Self { folder: tempdir().unwrap(), run: None, older_copy: None }
    }

    fn running_game(&mut self) -> &mut Run {
        self.run.get_or_insert_with(|| Run::start(self.folder.path()))
    }

    fn saves(&self) -> Files {
        let mut names = names_in(self.folder.path());
        names.retain(|name| name.starts_with("save") && name != "save.lock");
        let read = |name: String| (name.clone(), fs::read(self.folder.path().join(name)).unwrap());
        names.into_iter().map(read).collect()
    }

    /// With `None`, this removes the file.
    fn put(&self, name: &str, bytes: Option<&[u8]>) {
        let path = self.folder.path().join(name);
        match bytes {
            Some(bytes) => fs::write(path, bytes).unwrap(),
            None => _ = fs::remove_file(path),
        }
    }

    /// Resets the records, and asserts that this lasts and deletes no conflict copy.
    fn reset(&mut self) {
        let mut conflict_copies = self.saves();
        conflict_copies.retain(|name, _| name.contains("conflict"));

        let run = self.running_game();
        run.profile.reset_records();
        run.has_changed = true;
        run.folder.note_reset();
        run.write();

        assert_eq!(reopened(self.folder.path()).records, Records::default());
        let kept = contents(self.folder.path());
        assert!(conflict_copies.values().all(|copy| kept.contains(copy)));
    }
}

struct World {
    computers: [Computer; 2],
    /// What both folders held after the last sync.
    synced: Files,
    conflicts: usize,
    /// The records after each game that has ended since the last reset, on either computer.
    must_be_kept: Vec<Records>,
}

impl World {
    fn new() -> Self {
        let computers = [Computer::new(), Computer::new()];
        Self { computers, synced: Files::new(), conflicts: 0, must_be_kept: Vec::new() }
    }

    fn apply(&mut self, number: usize, event: Event) {
        let computer = &mut self.computers[number];
        match event {
            Event::Play(deed) => {
                let run = computer.running_game();
                let before = run.profile.clone();
                deed.apply(&mut run.profile);
                if run.profile.has_changed_since(&before) {
                    run.has_changed = true;
                    run.write();
                }
                if run.profile.records != before.records {
                    self.must_be_kept.push(run.profile.records.clone());
                }
            }
            Event::PlayAfterBothAreEmptied(deed) => {
                computer.run = None;
                computer.running_game();
                computer.put(SAVE, Some(b""));
                computer.put(BACKUP, Some(b""));
                // The deed may only open a result, and a run with no change writes nothing.
                let run = computer.running_game();
                run.profile.settings.sound = !run.profile.settings.sound;
                run.has_changed = true;
                run.write();
                self.apply(number, Event::Play(deed));
            }
            Event::Reset => {
                computer.reset();
                self.must_be_kept.clear();
            }
            Event::Start => _ = computer.running_game(),
            Event::Close => {
                if let Some(mut run) = computer.run.take().filter(|run| run.has_changed) {
                    run.folder.renew_backup_at_next_write();
                    run.write();
                }
            }
            Event::Kill => computer.run = None,
            Event::Sync => self.sync(number),
            Event::RemoveSave => computer.put(SAVE, None),
            Event::EmptySave => computer.put(SAVE, Some(b"")),
            Event::CopySave => computer.older_copy = computer.saves().remove(SAVE),
            Event::PutInOlderCopy => computer.put(SAVE, computer.older_copy.as_deref()),
        }
    }

    /// As Syncthing does it: a change goes to the other folder, a change beats a removal, and the
    /// loser of two changes is kept under a new name.
    fn sync(&mut self, winner: usize) {
        let winners_files = self.computers[winner].saves();
        let losers_files = self.computers[1 - winner].saves();
        let names: BTreeSet<&String> = winners_files.keys().chain(losers_files.keys()).collect();
        for name in names {
            let before = self.synced.get(name);
            let winning = winners_files.get(name);
            let losing = losers_files.get(name);
            let kept = if winning == before {
                losing
            } else if losing == before || losing == winning {
                winning
            } else {
                if winning.is_some() {
                    self.conflicts += 1;
                    let conflict = format!(".sync-conflict-{}.json", self.conflicts);
                    self.put_in_both(&name.replace(".json", &conflict), losing);
                }
                winning.or(losing)
            };
            self.put_in_both(name, kept);
        }
        self.synced = self.computers[winner].saves();
    }

    fn put_in_both(&self, name: &str, bytes: Option<&Vec<u8>>) {
        for computer in &self.computers {
            computer.put(name, bytes.map(Vec::as_slice));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..crate::rules::proptest_config() })]

    #[test]
    fn both_computers_end_with_all_that_either_has_finished_since_the_last_reset(events in events()) {
        let mut world = World::new();
        for (computer, event) in events {
            world.apply(computer, event);
        }
        world.apply(0, Event::Kill);
        world.apply(1, Event::Kill);
        world.apply(0, Event::Sync);

        for computer in &mut world.computers {
            let records = computer.running_game().profile.records.clone();
            for earlier in &world.must_be_kept {
                assert_nothing_is_lost(&records, earlier);
            }
            let counted = records.totals.get(&Length::DAILY).map_or(0, |totals| totals.played);
            prop_assert_eq!(counted as usize, records.days.len());

            // That start has settled everything, so the next has nothing to say.
            // Only an emptied file that has become a conflict copy is named again.
            let opening = load(Some(computer.folder.path()), TODAY).opening;
            prop_assert_eq!(Opening { unopened: Vec::new(), ..opening }, Opening::default());
        }
    }
}
