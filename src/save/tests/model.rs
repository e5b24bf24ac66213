//! The whole rule at once: a player with two computers, and a sync tool between them, take turns in
//! a seeded random order.

use proptest::prelude::*;

use super::computers::{Computer, Pair, TOOLS, Version};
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

struct Model {
    pair: Pair,
    /// For each computer, what [`Event::CopySave`] has taken.
    older_copies: [Option<Version>; 2],
    /// The records after each game that has ended since the last reset, on either computer.
    must_be_kept: Vec<Records>,
}

impl Model {
    fn apply(&mut self, number: usize, event: Event) {
        let computer = &mut self.pair.computers[number];
        match event {
            Event::Play(deed) => {
                let run = computer.running_game();
                let records_before = run.profile.records.clone();
                run.act(|profile| deed.apply(profile));
                if run.profile.records != records_before {
                    self.must_be_kept.push(run.profile.records.clone());
                }
            }
            Event::PlayAfterBothAreEmptied(deed) => {
                computer.kill();
                computer.running_game();
                computer.empty(SAVE);
                computer.empty(BACKUP);
                // The deed may only open a result, and a run with no change writes nothing.
                computer.running_game().toggle_sound();
                self.apply(number, Event::Play(deed));
            }
            Event::Reset => {
                reset(computer);
                self.must_be_kept.clear();
            }
            Event::Start => _ = computer.running_game(),
            Event::Close => computer.close(),
            Event::Kill => computer.kill(),
            Event::Sync => self.pair.sync(number),
            Event::RemoveSave => computer.put(SAVE, None),
            Event::EmptySave => computer.empty(SAVE),
            Event::CopySave => self.older_copies[number] = computer.saves().remove(SAVE),
            Event::PutInOlderCopy => computer.put(SAVE, self.older_copies[number].as_ref()),
        }
        self.pair.let_time_pass();
    }
}

/// Resets the records, and asserts that this lasts and deletes no conflict copy.
fn reset(computer: &mut Computer) {
    let mut conflict_copies = computer.saves();
    conflict_copies.retain(|name, _| name.contains("conflict"));

    computer.running_game().reset();

    assert_eq!(reopened(computer.path()).records, Records::default());
    let kept = contents(computer.path());
    assert!(conflict_copies.values().all(|copy| kept.contains(&copy.bytes)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..crate::rules::proptest_config() })]

    #[test]
    fn both_computers_end_with_all_that_either_has_finished_since_the_last_reset(
        tool in prop::sample::select(TOOLS),
        events in events(),
    ) {
        let mut model =
            Model { pair: Pair::new(tool), older_copies: [None, None], must_be_kept: Vec::new() };
        for (computer, event) in events {
            model.apply(computer, event);
        }
        model.apply(0, Event::Kill);
        model.apply(1, Event::Kill);
        model.apply(0, Event::Sync);

        for computer in &mut model.pair.computers {
            let records = computer.running_game().profile.records.clone();
            for earlier in &model.must_be_kept {
                assert_nothing_is_lost(&records, earlier);
            }
            let counted = records.totals.get(&Length::DAILY).map_or(0, |totals| totals.played);
            prop_assert_eq!(counted as usize, records.days.len());

            // That start has settled everything, so the next has nothing to say.
            // Only an emptied file that has become a conflict copy is named again.
            let opening = load(Some(computer.path()), TODAY).opening;
            prop_assert_eq!(Opening { unopened: Vec::new(), ..opening }, Opening::default());
        }
    }
}
