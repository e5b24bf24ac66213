//! How each mode is judged, however its game goes.

use std::collections::HashSet;

use jiff::civil::{Date, date};

use super::LatestMove::{Began, Crossed, Fell, Quit, Retried, Stepped};
use super::Offer::{Again, Calendar, CopyResult, Longer, NewGame, Practise, Shorter};
use super::*;
use crate::rules::{Game, Length, Relay};

const DAY: Date = date(2026, 12, 25);
const PRACTICE: Mode = Mode::Practice { date: None, knows_path: true };
const BLIND_PRACTICE: Mode = Mode::Practice { date: None, knows_path: false };
const DAILY_PRACTICE: Mode = Mode::Practice { date: Some(DAY), knows_path: true };

fn relay() -> Mode {
    Mode::Relay(Relay::from_order(vec![3, 1, 2]).unwrap())
}

fn judge(mode: &Mode, bridge: &str, moves: &str) -> Judgement {
    Round::new(Game::after(bridge, moves), mode.clone()).judge()
}

/// The buttons of a result, the main one first.
fn buttons(mode: &Mode, bridge: &str, moves: &str) -> Vec<Offer> {
    let Offers { main, others } = judge(mode, bridge, moves).offers;
    [vec![main], others].concat()
}

/// On the bridge `UDDU`.
#[test]
fn every_mode_names_each_fall_and_praises_each_crossing() {
    let across = Crossed(Achievement::Crossing);
    let lucky = Some(Praise::Lucky);
    let perfect = Some(Praise::Perfect);
    let turn = |fell, next| Fall::EndOfTurn { fell, next };
    #[rustfmt::skip]
    let table = [
        // The mode; its first fall and a second one there; its praise after 0, 1 and 2 of those.
        (Mode::Classic,    [Fall::Unlucky, Fall::Slip], [lucky, perfect, None]),
        (Mode::Code,       [Fall::Unlucky, Fall::Slip], [lucky, perfect, None]),
        (Mode::Daily(DAY), [Fall::Unlucky, Fall::Slip], [lucky, perfect, None]),
        (BLIND_PRACTICE,   [Fall::Unlucky, Fall::Slip], [lucky, perfect, None]),
        (PRACTICE,         [Fall::PracticeSlip; 2],     [perfect, None, None]),
        (Mode::Magpie,     [Fall::MagpieSlip; 2],       [perfect, None, None]),
        (relay(),          [turn(3, 1), turn(1, 2)],    [None, None, None]),
    ];
    for (mode, falls, praises) in table {
        for (moves, latest_move, praise) in [
            ("", Began, None),
            ("U", Stepped, None),
            ("D", Fell(falls[0]), None),
            ("DR", Retried, None),
            ("DRD", Fell(falls[1]), None),
            ("DQ", Quit, None),
            ("UDDU", across, praises[0]),
            ("DRUDDU", across, praises[1]),
            ("DRDRUDDU", across, praises[2]),
        ] {
            let judgement = judge(&mode, "UDDU", moves);
            assert_eq!(judgement.latest_move, latest_move, "{mode:?} {moves}");
            assert_eq!(judgement.praise, praise, "{mode:?} {moves}");
        }
    }
}

#[test]
fn a_record_is_called_by_its_own_name_and_a_perfect_twenty_outranks_it() {
    for (mode, bridge, falls, achievement) in [
        (Mode::Classic, "UUU", "DR", Achievement::Record),
        (Mode::Daily(DAY), "UUU", "DR", Achievement::Record),
        (Mode::Magpie, "UUU", "", Achievement::MagpieRecord),
        (Mode::Classic, &"U".repeat(20), "DR", Achievement::PerfectTwenty),
    ] {
        let game = Game::after(bridge, &[falls, bridge].concat());
        let judgement = Round { is_new_record: true, ..Round::new(game, mode) }.judge();
        assert_eq!(judgement.latest_move, Crossed(achievement));
    }
}

#[test]
fn only_a_perfect_crossing_that_goes_into_some_records_has_a_star() {
    for (mode, moves, has_star) in [
        (Mode::Classic, "DRUDD", true),
        (Mode::Classic, "UDD", false),
        (Mode::Code, "DRUDD", true),
        (Mode::Daily(DAY), "DRUDD", true),
        (Mode::Magpie, "UDD", true),
        (PRACTICE, "UDD", false),
        (BLIND_PRACTICE, "DRUDD", false),
    ] {
        assert_eq!(judge(&mode, "UDD", moves).has_star, has_star, "{mode:?} {moves}");
    }
}

#[test]
fn every_mode_has_its_section_of_the_records_its_way_of_leaving_and_its_tab() {
    use Leaving::{Abandoned, Dropped, KeptForLater};
    #[rustfmt::skip]
    let table = [
        (Mode::Classic,    RecordSection::Classic,    Abandoned,         StartTab::Classic),
        (Mode::Code,       RecordSection::Classic,    Abandoned,         StartTab::Classic),
        (Mode::Daily(DAY), RecordSection::Daily(DAY), KeptForLater(DAY), StartTab::Daily),
        (PRACTICE,         RecordSection::Nowhere,    Dropped,           StartTab::Classic),
        (BLIND_PRACTICE,   RecordSection::Nowhere,    Dropped,           StartTab::Classic),
        (DAILY_PRACTICE,   RecordSection::Nowhere,    Dropped,           StartTab::Daily),
        (Mode::Magpie,     RecordSection::Magpie,     Abandoned,         StartTab::Magpie),
        (relay(),          RecordSection::Nowhere,    Abandoned,         StartTab::Relay),
    ];
    for (mode, section, leaving, tab) in table {
        assert_eq!((mode.record_section(), mode.leaving(), mode.tab()), (section, leaving, tab));
    }
}

#[test]
fn every_mode_has_its_buttons_after_a_crossing_and_after_a_quit() {
    let longer = Longer(Length::new(5).unwrap());
    let again = Again(Length::new(4).unwrap());
    let shorter = Shorter(Length::MIN);
    let calendar = Calendar(DAY);
    #[rustfmt::skip]
    let table: [(Mode, &[Offer], &[Offer]); 7] = [
        (Mode::Classic,    &[longer, CopyResult, Practise, NewGame],   &[NewGame, CopyResult, Practise]),
        (Mode::Code,       &[longer, CopyResult, Practise, NewGame],   &[NewGame, CopyResult, Practise]),
        (Mode::Daily(DAY), &[CopyResult, calendar, Practise, NewGame], &[CopyResult, calendar, Practise, NewGame]),
        (PRACTICE,         &[NewGame, CopyResult, Practise],           &[Practise, CopyResult, NewGame]),
        (DAILY_PRACTICE,   &[NewGame, CopyResult, calendar, Practise], &[Practise, CopyResult, calendar, NewGame]),
        (Mode::Magpie,     &[longer, CopyResult, NewGame],             &[shorter, CopyResult, NewGame]),
        (relay(),          &[again, CopyResult, longer, NewGame],      &[again, CopyResult, NewGame]),
    ];
    for (mode, after_crossing, after_quit) in table {
        assert_eq!(buttons(&mode, "UDDU", "UDDU"), after_crossing, "{mode:?}");
        assert_eq!(buttons(&mode, "UDDU", "DQ"), after_quit, "{mode:?}");
    }
}

#[test]
fn no_result_offers_a_bridge_over_twenty_columns_or_under_three() {
    let twenty = &"U".repeat(20);
    let again = Again(Length::MAX);
    assert_eq!(buttons(&Mode::Classic, twenty, twenty), [NewGame, CopyResult, Practise]);
    assert_eq!(buttons(&relay(), twenty, twenty), [again, CopyResult, NewGame]);
    assert_eq!(buttons(&Mode::Magpie, twenty, twenty), [again, CopyResult, NewGame]);
    assert_eq!(buttons(&Mode::Magpie, "UDD", "DRUDD")[0], Again(Length::MIN));
}

#[test]
fn every_mode_says_what_it_leaves_behind_and_what_comes_after_it() {
    #[rustfmt::skip]
    let table = [
        // The mode; whether it sets the classic length; whether a code can lead to it; its next game
        // on a new bridge, and on the same one.
        (Mode::Classic,    true,  true,  Mode::Classic, PRACTICE),
        (Mode::Code,       false, true,  Mode::Classic, PRACTICE),
        (Mode::Daily(DAY), false, true,  Mode::Classic, DAILY_PRACTICE),
        (BLIND_PRACTICE,   false, true,  Mode::Classic, PRACTICE),
        (DAILY_PRACTICE,   false, true,  Mode::Classic, DAILY_PRACTICE),
        (Mode::Magpie,     false, false, Mode::Magpie,  PRACTICE),
    ];
    for (mode, sets_length, from_code, on_new_bridge, on_same_bridge) in table {
        assert_eq!(mode.sets_last_length(), sets_length, "{mode:?}");
        assert_eq!(mode.can_start_from_code(), from_code, "{mode:?}");
        assert_eq!(mode.for_new_bridge(), on_new_bridge, "{mode:?}");
        assert_eq!(mode.for_practice(), on_same_bridge, "{mode:?}");
    }
    assert!(!relay().sets_last_length());
    assert!(!relay().can_start_from_code());
}

/// Three players have six orders. The chance that 200 shuffles miss one is below 10^-15.
#[test]
fn a_relays_next_game_has_the_same_players_in_a_newly_shuffled_order() {
    let next_order = |_| match relay().for_new_bridge() {
        Mode::Relay(next) => next.order().to_vec(),
        other => panic!("{other:?}"),
    };
    let orders: HashSet<Vec<u8>> = (0..200).map(next_order).collect();
    assert_eq!(orders.len(), 6);
    assert!(orders.iter().all(|order| order.len() == 3));
}
