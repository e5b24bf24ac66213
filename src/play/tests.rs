//! Every kind of round, through every ending.

use jiff::civil::{Date, date};

use super::Event::{Began, Crossed, Fell, Quit, Retried, Stepped};
use super::*;
use crate::rules::{Game, Length, Relay};

const DAY: Date = date(2026, 12, 25);

fn relay() -> Kind {
    Kind::Relay(Relay::from_order(vec![3, 1, 2]).unwrap())
}

fn judge(kind: &Kind, bridge: &str, moves: &str) -> Judgement {
    Round::new(Game::after(bridge, moves), kind.clone()).judge()
}

/// On the bridge `UDDU`.
#[test]
fn every_kind_has_its_own_word_for_every_ending() {
    let across = Crossed(Feat::Crossing);
    let (lucky, perfect) = (Some(Praise::Lucky), Some(Praise::Perfect));
    let unseen_practice = Kind::Practice { date: None, knows_path: false };
    let turn = |fell, next| Fall::Turn { fell, next };
    #[rustfmt::skip]
    let table = [
        // The kind; its first fall and a second one there; its praise after 0, 1 and 2 of those.
        (Kind::Classic,        [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Kind::Code,           [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Kind::Day(DAY),       [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Kind::Code.practised(), [Fall::Forgot, Fall::Forgot],   [perfect, None, None]),
        (unseen_practice,      [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Kind::Magpie,         [Fall::Strayed, Fall::Strayed], [perfect, None, None]),
        (relay(),              [turn(3, 1), turn(1, 2)],       [None, None, None]),
    ];
    for (kind, falls, praises) in table {
        for (moves, event, praise) in [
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
            let judged = judge(&kind, "UDDU", moves);
            assert_eq!((judged.event, judged.praise), (event, praise), "{kind:?} {moves}");
        }
    }
}

#[test]
fn a_record_is_called_by_its_own_name_and_a_perfect_twenty_outranks_it() {
    for (kind, bridge, falls, feat) in [
        (Kind::Classic, "UUU", "DR", Feat::Record),
        (Kind::Day(DAY), "UUU", "DR", Feat::Record),
        (Kind::Magpie, "UUU", "", Feat::MagpieRecord),
        (Kind::Classic, &"U".repeat(20), "DR", Feat::PerfectTwenty),
    ] {
        let game = Game::after(bridge, &[falls, bridge].concat());
        assert_eq!(Round { game, kind, set_a_record: true }.judge().event, Crossed(feat));
    }
}

#[test]
fn every_kind_goes_its_own_way_afterwards() {
    use Leaving::{Asks, Free, Waits};
    use Offer::{Again, CopyResult, Longer, NewGame, Practise, Shorter};
    let [three, four, five] = [3, 4, 5].map(|columns| Length::new(columns).unwrap());
    let magpie = Ledger::Magpie;
    #[rustfmt::skip]
    let table = [
        // The kind; where it is counted; leaving it; its tab; the main button after a win and a quit.
        (Kind::Classic,             Ledger::Classic,  Asks,       Way::Classic, [Longer(five), NewGame]),
        (Kind::Code,                Ledger::Classic,  Asks,       Way::Classic, [Longer(five), NewGame]),
        (Kind::Day(DAY),            Ledger::Day(DAY), Waits(DAY), Way::Day,     [CopyResult, CopyResult]),
        (Kind::Code.practised(),      Ledger::Nowhere,  Free,       Way::Classic, [NewGame, Practise]),
        (Kind::Day(DAY).practised(), Ledger::Nowhere,  Free,       Way::Day,     [NewGame, Practise]),
        (Kind::Magpie,              magpie,           Asks,       Way::Magpie,  [Longer(five), Shorter(three)]),
        (relay(),                   Ledger::Nowhere,  Asks,       Way::Relay,   [Again(four), Again(four)]),
    ];
    for (kind, ledger, leaving, way, main_buttons) in table {
        let [won, quit] = ["UDDU", "DQ"].map(|moves| judge(&kind, "UDDU", moves));
        assert_eq!((won.ledger, won.leaving, won.way), (ledger, leaving, way), "{kind:?}");
        assert_eq!([won.offers[0], quit.offers[0]], main_buttons, "{kind:?}");
    }

    let twenty = &"U".repeat(20);
    assert_eq!(judge(&Kind::Classic, twenty, twenty).offers[0], NewGame);
    assert_eq!(judge(&Kind::Magpie, twenty, twenty).offers[0], Again(Length::MAX));
    assert_eq!(judge(&Kind::Magpie, "UDD", "DRUDD").offers[0], Again(three));
}
