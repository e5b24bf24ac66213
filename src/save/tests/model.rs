//! The whole rule at once: a player and a sync tool take turns in a seeded random order.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Event {
    /// The player finishes the next date, starting the game first if it is not running.
    FinishDay,
    /// The same, just after the sync tool has emptied both the save and the backup.
    FinishDayAfterBothAreEmptied,
    FinishClassicGame,
    Start,
    Close,
    Kill,
    MoveSaveAway,
    MoveSaveBack,
    EmptySave,
    /// The sync tool takes the copy that it will later put back.
    CopySave,
    PutInOlderCopy,
    /// The other computer's player finishes a date of their own, and their save arrives.
    PutInOtherComputersCopy,
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    use Event::*;
    #[rustfmt::skip]
    let all = vec![
        FinishDay, FinishDay, FinishDay, FinishDayAfterBothAreEmptied, FinishClassicGame,
        Start, Close, Kill, Kill,
        MoveSaveAway, MoveSaveBack, EmptySave, CopySave, PutInOlderCopy, PutInOtherComputersCopy,
    ];
    prop::collection::vec(prop::sample::select(all), 1..24)
}

/// A running game. It writes as the writer's thread does, but at once.
struct Run {
    folder: Folder,
    profile: Profile,
}

impl Run {
    fn start(path: &Path) -> Self {
        let Loaded { profile, folder, .. } = load(Some(path), TODAY);
        let mut run = Self { folder: folder.unwrap(), profile };
        run.write();
        run
    }

    fn write(&mut self) {
        let saving = self.folder.write(&self.profile);
        assert!(!matches!(saving, Saving::Off(_)), "{saving:?}");
    }
}

struct World {
    folder: TempDir,
    run: Option<Run>,
    moved_away: Option<Vec<u8>>,
    older_copy: Option<Vec<u8>>,
    other_computer: Profile,
    /// No date is played twice, here or on the other computer.
    next_date: Date,
    /// Every date that was finished here, or that was in the save when the game started.
    expected_days: BTreeSet<Date>,
}

impl World {
    fn new() -> Self {
        Self {
            folder: tempdir().unwrap(),
            run: None,
            moved_away: None,
            older_copy: None,
            other_computer: Profile::default(),
            next_date: TODAY,
            expected_days: BTreeSet::new(),
        }
    }

    fn take_date(&mut self) -> Date {
        self.next_date += 1.day();
        self.next_date
    }

    fn running_game(&mut self) -> &mut Run {
        let path = self.folder.path();
        self.run.get_or_insert_with(|| {
            if let Ok(save) = decode(&fs::read(path.join(SAVE)).unwrap_or_default()) {
                self.expected_days.extend(save.records.days.keys());
            }
            Run::start(path)
        })
    }

    fn apply(&mut self, event: Event) {
        let save = self.folder.path().join(SAVE);
        let put_in = |bytes: Option<Vec<u8>>| {
            if let Some(bytes) = bytes {
                fs::write(&save, bytes).unwrap();
            }
        };
        match event {
            Event::FinishDay => {
                let date = self.take_date();
                self.expected_days.insert(date);
                let run = self.running_game();
                cross_day(&mut run.profile, date);
                run.write();
            }
            Event::FinishDayAfterBothAreEmptied => {
                self.running_game();
                for name in [SAVE, BACKUP] {
                    fs::write(self.folder.path().join(name), "").unwrap();
                }
                self.apply(Event::FinishDay);
            }
            Event::FinishClassicGame => {
                let run = self.running_game();
                play(&mut run.profile, "UDD", "DRUDD");
                run.write();
            }
            Event::Start => _ = self.running_game(),
            Event::Close => {
                if let Some(mut run) = self.run.take() {
                    run.folder.renew_backup_at_next_write();
                    run.write();
                }
            }
            Event::Kill => self.run = None,
            Event::MoveSaveAway => {
                self.moved_away = fs::read(&save).ok();
                _ = fs::remove_file(&save);
            }
            Event::MoveSaveBack => put_in(self.moved_away.take()),
            Event::EmptySave => put_in(Some(Vec::new())),
            Event::CopySave => self.older_copy = fs::read(&save).ok(),
            Event::PutInOlderCopy => put_in(self.older_copy.clone()),
            Event::PutInOtherComputersCopy => {
                let date = self.take_date();
                cross_day(&mut self.other_computer, date);
                play(&mut self.other_computer, "UUUU", "UUUU");
                put_in(Some(encode(&self.other_computer).into()));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..crate::rules::proptest_config() })]

    #[test]
    fn every_day_that_the_game_wrote_or_saw_is_there_once_after_a_last_start(events in events()) {
        let mut world = World::new();
        for event in events {
            world.apply(event);
        }
        world.apply(Event::Kill);
        let records = world.running_game().profile.records.clone();

        let days: BTreeSet<Date> = records.days.keys().copied().collect();
        prop_assert_eq!(&days, &world.expected_days);
        let counted = records.totals.get(&Length::DAILY).map_or(0, |totals| totals.played);
        prop_assert_eq!(counted as usize, days.len());

        // That start has settled everything, so the next has nothing to say.
        world.apply(Event::Kill);
        prop_assert_eq!(load(Some(world.folder.path()), TODAY).opening, Opening::default());
    }
}
