//! Random play for property tests, and what no join may lose of it.

use jiff::ToSpan as _;
use proptest::prelude::*;

use super::{TODAY, follow_magpie, play, wrong_first_step_on};
use crate::profile::{Profile, Records};
use crate::rules::{Length, Move};

/// Something that a player does. A day is counted from `TODAY`, and there are few, so that two
/// copies often have the same one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deed {
    /// Starts or continues a day, and falls at its first step this many times.
    Day {
        day: i64,
        falls: usize,
        ending: Ending,
    },
    Classic {
        length: usize,
        falls: usize,
        ending: Ending,
    },
    Magpie {
        day: i64,
        length: usize,
        wins: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Cross,
    /// The player falls once more, and quits.
    Quit,
    /// The game stays in progress.
    Pause,
}

/// Classic games have one of these lengths.
pub(crate) fn deed(lengths: &'static [usize]) -> impl Strategy<Value = Deed> {
    let ending =
        || prop::sample::select(&[Ending::Cross, Ending::Cross, Ending::Quit, Ending::Pause]);
    let day = (0..5_i64, 0..4_usize, ending());
    let classic = (prop::sample::select(lengths), 0..3_usize, ending());
    let magpie = (0..3_i64, 3..9_usize, any::<bool>());
    prop_oneof![
        3 => day.prop_map(|(day, falls, ending)| Deed::Day { day, falls, ending }),
        2 => classic.prop_map(|(length, falls, ending)| Deed::Classic { length, falls, ending }),
        1 => magpie.prop_map(|(day, length, wins)| Deed::Magpie { day, length, wins }),
    ]
}

/// Three copies that share a past, and have each been played on since. Some of their classic games
/// are as long as a daily bridge.
pub(crate) fn drifted_copies() -> impl Strategy<Value = [Profile; 3]> {
    let deeds = || prop::collection::vec(deed(&[3, 12]), 0..7);
    (deeds(), [deeds(), deeds(), deeds()]).prop_map(|(past, futures)| {
        futures.map(|future| {
            let mut profile = Profile::default();
            for deed in past.iter().chain(&future) {
                deed.apply(&mut profile);
            }
            profile
        })
    })
}

impl Deed {
    pub(crate) fn apply(self, profile: &mut Profile) {
        match self {
            Self::Day { day, falls, ending } => {
                profile.leave(TODAY);
                profile.open_day(TODAY + day.days());
                play_on(profile, falls, ending);
            }
            Self::Classic { length, falls, ending } => {
                play(profile, &"U".repeat(length), "");
                play_on(profile, falls, ending);
            }
            Self::Magpie { day, length, wins } => {
                let moves = if wins { "U".repeat(length) } else { "DQ".to_owned() };
                follow_magpie(profile, TODAY + day.days(), length, &moves);
            }
        }
        // Only a game in progress is saved, so no copy has any other open.
        profile.round.take_if(|round| !round.is_in_progress());
    }
}

/// The rules refuse a retry with no fall before it, and every move in a day that is already over.
fn play_on(profile: &mut Profile, falls: usize, ending: Ending) {
    for _ in 0..falls {
        fall(profile);
    }
    match ending {
        Ending::Cross => {
            profile.play(Move::Retry, TODAY);
            for lane in profile.game().unwrap().bridge().lanes() {
                profile.play(Move::Step(lane), TODAY);
            }
        }
        Ending::Quit => {
            fall(profile);
            profile.play(Move::Quit, TODAY);
        }
        Ending::Pause => {}
    }
}

fn fall(profile: &mut Profile) {
    let wrong_step = wrong_first_step_on(profile.game().unwrap().bridge());
    profile.play(Move::Retry, TODAY);
    profile.play(Move::Step(wrong_step), TODAY);
}

/// Asserts that no day, star or best is worse in `joined` than in `copy`, and no count lower.
#[track_caller]
pub(crate) fn assert_nothing_is_lost(joined: &Records, copy: &Records) {
    for (date, day) in copy.days.iter() {
        let kept = joined.days.get(date).unwrap_or_else(|| panic!("{date} is lost"));
        assert!(kept.outcome >= day.outcome, "{date}");
        if kept.outcome == day.outcome && day.was_crossed() {
            assert!(kept.slips() <= day.slips(), "{date}");
        }
    }
    for length in Length::all() {
        let Some(totals) = copy.totals.get(&length) else { continue };
        let kept = joined.totals[&length];
        assert!(kept.played >= totals.played, "{length}");
        assert!(kept.crossed >= totals.crossed, "{length}");
        assert!(kept.perfect >= totals.perfect, "{length}");
        if let Some(fewest) = totals.fewest_attempts {
            assert!(kept.fewest_attempts.unwrap() <= fewest, "{length}");
        }
    }
    let by_date = copy.magpie.dates.iter().map(|(date, tally)| (joined.magpie.dates[date], *tally));
    for (kept, tally) in by_date.chain([(joined.magpie.overall, copy.magpie.overall)]) {
        assert!(kept.played >= tally.played && kept.longest >= tally.longest, "{kept:?}");
    }
}
