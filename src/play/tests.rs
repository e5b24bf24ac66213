//! Every mode of round, through every ending.

use jiff::civil::{Date, date};

use super::LatestMove::{Began, Crossed, Fell, Quit, Retried, Stepped};
use super::*;
use crate::rules::{Game, Length, Relay};

const DAY: Date = date(2026, 12, 25);

fn relay() -> Mode {
    Mode::Relay(Relay::from_order(vec![3, 1, 2]).unwrap())
}

fn judge(mode: &Mode, bridge: &str, moves: &str) -> Judgement {
    Round::new(Game::after(bridge, moves), mode.clone()).judge()
}

/// On the bridge `UDDU`.
#[test]
fn every_mode_has_its_own_word_for_every_ending() {
    let across = Crossed(Achievement::Crossing);
    let (lucky, perfect) = (Some(Praise::Lucky), Some(Praise::Perfect));
    let unseen_practice = Mode::Practice { date: None, knows_path: false };
    let turn = |fell, next| Fall::Turn { fell, next };
    #[rustfmt::skip]
    let table = [
        // The mode; its first fall and a second one there; its praise after 0, 1 and 2 of those.
        (Mode::Classic,        [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Mode::Code,           [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Mode::Daily(DAY),       [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Mode::Code.practised(), [Fall::Forgot, Fall::Forgot],   [perfect, None, None]),
        (unseen_practice,      [Fall::Unlucky, Fall::Slip],    [lucky, perfect, None]),
        (Mode::Magpie,         [Fall::Strayed, Fall::Strayed], [perfect, None, None]),
        (relay(),              [turn(3, 1), turn(1, 2)],       [None, None, None]),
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
            assert_eq!(
                (judgement.latest_move, judgement.praise),
                (latest_move, praise),
                "{mode:?} {moves}"
            );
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
        assert_eq!(
            Round { game, mode, set_a_record: true }.judge().latest_move,
            Crossed(achievement)
        );
    }
}

#[test]
fn every_mode_goes_its_own_way_afterwards() {
    use Leaving::{AsksFirst, Dropped, KeptForLater};
    use Offer::{Again, CopyResult, Longer, NewGame, Practise, Shorter};
    let [three, four, five] = [3, 4, 5].map(|columns| Length::new(columns).unwrap());
    let magpie = RecordSection::Magpie;
    #[rustfmt::skip]
    let table = [
        // The mode; where it is counted; leaving it; its tab; the main button after a win and a quit.
        (Mode::Classic,             RecordSection::Classic,  AsksFirst,       StartTab::Classic, [Longer(five), NewGame]),
        (Mode::Code,                RecordSection::Classic,  AsksFirst,       StartTab::Classic, [Longer(five), NewGame]),
        (Mode::Daily(DAY),            RecordSection::Daily(DAY), KeptForLater(DAY), StartTab::Daily,     [CopyResult, CopyResult]),
        (Mode::Code.practised(),      RecordSection::Nowhere,  Dropped,       StartTab::Classic, [NewGame, Practise]),
        (Mode::Daily(DAY).practised(), RecordSection::Nowhere,  Dropped,       StartTab::Daily,     [NewGame, Practise]),
        (Mode::Magpie,              magpie,           AsksFirst,       StartTab::Magpie,  [Longer(five), Shorter(three)]),
        (relay(),                   RecordSection::Nowhere,  AsksFirst,       StartTab::Relay,   [Again(four), Again(four)]),
    ];
    for (mode, section, leaving, tab, main_buttons) in table {
        let [won, quit] = ["UDDU", "DQ"].map(|moves| judge(&mode, "UDDU", moves));
        assert_eq!((won.record_section, won.leaving, won.tab), (section, leaving, tab), "{mode:?}");
        assert_eq!([won.offers[0], quit.offers[0]], main_buttons, "{mode:?}");
    }

    let twenty = &"U".repeat(20);
    assert_eq!(judge(&Mode::Classic, twenty, twenty).offers[0], NewGame);
    assert_eq!(judge(&Mode::Magpie, twenty, twenty).offers[0], Again(Length::MAX));
    assert_eq!(judge(&Mode::Magpie, "UDD", "DRUDD").offers[0], Again(three));
}
