//! Paused games on two computers, whose player and sync tool take turns in a seeded random order.

use proptest::prelude::*;

use super::computers::{Pair, TOOLS, Tool};
use super::*;
use crate::rules::Bridge;

/// Something that happens on one of the computers. The player starts the game first, where that is needed.
#[derive(Clone, Copy, Debug)]
enum Event {
    /// The player leaves any game, and takes one step on a new bridge of this length.
    PauseClassic(usize),
    PauseMagpie,
    /// The player crosses the bridge of the paused game, if there is one.
    Finish,
    /// The player leaves any game, and crosses a new day.
    CrossDay,
    /// The same, but the day stays open after a fall.
    PauseDay,
    ToggleSound,
    Close,
    Kill,
    /// The two folders are made the same. This computer wins any conflict.
    Sync,
}

/// Each event comes with the number of its computer.
fn events() -> impl Strategy<Value = Vec<(usize, Event)>> {
    use Event::*;
    let event = prop_oneof![
        4 => prop::sample::select(&[6, 12]).prop_map(PauseClassic),
        3 => Just(Finish),
        4 => Just(Sync),
        6 => prop::sample::select(&[PauseMagpie, CrossDay, PauseDay, ToggleSound, Close, Kill]),
    ];
    prop::collection::vec((0..2_usize, event), 1..24)
}

/// Every game has a bridge of its own, by which the model knows it.
struct Model {
    pair: Pair,
    /// The number of games that have been begun.
    games: u32,
    /// The games other than days that have been finished or left, on either computer.
    ended: Vec<Bridge>,
}

impl Model {
    fn after(tool: Tool, events: &[(usize, Event)]) -> Self {
        let mut model = Self { pair: Pair::new(tool), games: 0, ended: Vec::new() };
        for &(number, event) in events {
            model.apply(number, event);
        }
        model
    }

    fn apply(&mut self, number: usize, event: Event) {
        match event {
            Event::PauseClassic(length) => self.pause_new_game(number, Mode::Classic, length),
            Event::PauseMagpie => self.pause_new_game(number, Mode::Magpie, 6),
            Event::Finish => self.play(number, finish_paused_game),
            Event::CrossDay => self.play_new_day(number, cross_day),
            Event::PauseDay => self.play_new_day(number, start_day),
            Event::ToggleSound => self.pair.computers[number].running_game().toggle_sound(),
            Event::Close => self.pair.computers[number].close(),
            Event::Kill => self.pair.computers[number].kill(),
            Event::Sync => self.pair.sync(number),
        }
        self.pair.let_time_pass();
    }

    fn pause_new_game(&mut self, number: usize, mode: Mode, length: usize) {
        self.games += 1;
        let binary = format!("{:0length$b}", self.games);
        let bridge = binary.replace('0', "D").replace('1', "U");
        self.play(number, |profile| play_from(mode, profile, &bridge, &bridge[..1]));
    }

    fn play_new_day(&mut self, number: usize, play: fn(&mut Profile, Date)) {
        self.games += 1;
        let day = TODAY - i64::from(self.games).days();
        self.play(number, |profile| play(profile, day));
    }

    /// Any `action` ends the game that was paused before it.
    fn play(&mut self, number: usize, action: impl FnOnce(&mut Profile)) {
        let run = self.pair.computers[number].running_game();
        self.ended.extend(paused_bridge(&run.profile));
        run.act(action);
    }

    fn close_both(&mut self) {
        for computer in &mut self.pair.computers {
            computer.close();
        }
    }

    /// What each computer would open with now.
    fn profiles(&self) -> [Profile; 2] {
        self.pair.computers.each_ref().map(|computer| reopened(computer.path()))
    }
}

/// The bridge of the game in progress, unless that is a day's.
fn paused_bridge(profile: &Profile) -> Option<Bridge> {
    let round = profile.round_in_progress().filter(|round| round.mode.date().is_none())?;
    Some(round.game.bridge())
}

fn finish_paused_game(profile: &mut Profile) {
    let Some(bridge) = paused_bridge(profile) else { return };
    for lane in bridge.lanes().skip(1) {
        assert!(profile.play(Move::Step(lane), TODAY));
    }
}

/// The same events, with both windows closed before each sync. A window that stays open does not learn
/// what the other computer has played, and `docs/saves.md` says what can follow from that.
fn with_windows_closed_for_sync(events: Vec<(usize, Event)>) -> Vec<(usize, Event)> {
    let mut all = Vec::new();
    for (number, event) in events {
        if matches!(event, Event::Sync) {
            all.extend([(0, Event::Close), (1, Event::Close)]);
        }
        all.push((number, event));
    }
    all
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..crate::rules::proptest_config() })]

    #[test]
    fn a_game_that_was_ended_on_either_computer_never_reopens(
        tool in prop::sample::select(TOOLS),
        events in events().prop_map(with_windows_closed_for_sync),
    ) {
        let mut model = Model::after(tool, &events);
        model.close_both();
        model.pair.sync(0);

        // The conflict copies may hold several paused games, which come up one after another.
        for number in 0..2 {
            while let Some(bridge) = paused_bridge(&model.profiles()[number]) {
                prop_assert!(!model.ended.contains(&bridge), "{} has reopened", bridge);
                model.apply(number, Event::Finish);
                model.close_both();
                model.pair.sync(number);
            }
        }
    }

    #[test]
    fn a_classic_game_that_is_paused_on_only_one_computer_is_then_there_on_both(
        tool in prop::sample::select(TOOLS),
        events in events(),
        other_play in prop::sample::select(&[Event::Finish, Event::CrossDay, Event::PauseDay]),
        winner in 0..2_usize,
    ) {
        let mut model = Model::after(tool, &events);
        model.apply(0, Event::PauseClassic(6));
        let paused = paused_bridge(&model.pair.computers[0].running_game().profile);
        prop_assert!(paused.is_some());
        model.apply(1, other_play);
        model.close_both();
        while paused_bridge(&model.profiles()[1]).is_some() {
            model.apply(1, Event::Finish);
            model.close_both();
        }

        model.pair.sync(winner);
        prop_assert_eq!(model.profiles().each_ref().map(paused_bridge), [paused, paused]);
    }

    #[test]
    fn no_more_games_are_counted_than_were_begun_even_with_windows_open_through_a_sync(
        tool in prop::sample::select(TOOLS),
        events in events(),
    ) {
        let mut model = Model::after(tool, &events);
        for number in [0, 1, 0, 1] {
            model.close_both();
            model.pair.sync(number);
            model.apply(number, Event::Finish);
        }
        for Profile { records, .. } in model.profiles() {
            let counted = records.played() + u64::from(records.magpie.overall.played);
            prop_assert!(counted <= u64::from(model.games));
        }
    }
}
