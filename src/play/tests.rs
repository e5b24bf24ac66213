//! Every kind of round, through every ending.

use jiff::civil::{Date, date};

use super::Event::{Began, Crossed, Fell, Quit, Retried, Stepped};
use super::*;
use crate::rules::{Game, Relay};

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
    let turn = |fell, next| Fall::Turn { fell, next };
    #[rustfmt::skip]
    let table = [
        // The kind; its first fall and a second one there; its praise after 0, 1 and 2 of those.
        (Kind::Classic,        [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Kind::Code,           [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Kind::Day(DAY),       [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Kind::Practice(None), [Fall::Forgot, Fall::Forgot],   [perfect, None, None]),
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
