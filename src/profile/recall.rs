//! Memory accuracy, and whether it is changing.

use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::rules::{Ending, Score};

/// Steps into columns that an earlier attempt had entered. This type is in the save format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recall {
    pub(crate) right: u32,
    pub(crate) wrong: u32,
}

impl Recall {
    pub(crate) fn of(score: &Score) -> Self {
        let count = |steps: usize| u32::try_from(steps).unwrap_or(u32::MAX);
        Self { right: count(score.remembered_steps()), wrong: count(score.count(Ending::Slip)) }
    }

    /// The share that were right, or `None` with no such step. Only no mistake at all is 100.
    pub(crate) fn percent(self) -> Option<u8> {
        let (right, steps) = (u64::from(self.right), u64::from(self.right) + u64::from(self.wrong));
        let rounded = (100 * right + steps / 2).checked_div(steps)?;
        u8::try_from(rounded.min(if self.wrong == 0 { 100 } else { 99 })).ok()
    }

    fn steps(self) -> f64 {
        f64::from(self.right) + f64::from(self.wrong)
    }

    fn share(self) -> f64 {
        f64::from(self.right) / self.steps()
    }
}

impl Add for Recall {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            right: self.right.saturating_add(other.right),
            wrong: self.wrong.saturating_add(other.wrong),
        }
    }
}

impl Sum for Recall {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::default(), Add::add)
    }
}

/// A change in accuracy that chance would rarely produce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trend {
    Better,
    Worse,
}

impl Trend {
    const FEWEST_GAMES: usize = 10;
    /// In standard errors.
    const SMALLEST_GAP: f64 = 2.0;

    /// Compares the later half of `games` with the earlier. The gap must stand whichever one game
    /// is left out, so that no single game decides.
    pub(crate) fn of(games: &[Recall]) -> Option<Self> {
        if games.len() < Self::FEWEST_GAMES {
            return None;
        }
        let middle = games.len() / 2;
        let gap_without = |left_out: usize| {
            let [earlier, later] = [0..middle, middle..games.len()]
                .map(|half| half.filter(|game| *game != left_out).map(|game| games[game]).sum());
            gap(earlier, later)
        };
        let gaps: Vec<f64> = (0..games.len()).map(gap_without).collect();
        if gaps.iter().all(|gap| *gap >= Self::SMALLEST_GAP) {
            Some(Self::Better)
        } else {
            gaps.iter().all(|gap| *gap <= -Self::SMALLEST_GAP).then_some(Self::Worse)
        }
    }
}

/// The two-proportion z statistic. With no mistakes at all it is not a number, and passes no test.
fn gap(earlier: Recall, later: Recall) -> f64 {
    let pooled = (earlier + later).share();
    let variance = pooled * (1.0 - pooled) * (earlier.steps().recip() + later.steps().recip());
    (later.share() - earlier.share()) / variance.sqrt()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt as _, SeedableRng as _};

    use super::*;
    use crate::rules::Game;

    fn trend(games: &[(u32, u32)]) -> Option<Trend> {
        Trend::of(&games.iter().map(|&(right, wrong)| Recall { right, wrong }).collect::<Vec<_>>())
    }

    #[test]
    fn accuracy_counts_only_steps_into_known_columns() {
        for (moves, right, wrong, percent) in [
            ("UURDRUDDU", 2, 1, Some(67)),
            ("UDDU", 0, 0, None),
            ("DQ", 0, 0, None),
            ("DRDQ", 0, 1, Some(0)),
            ("UDURUD", 2, 0, Some(100)),
        ] {
            let recall = Recall::of(&Score::of(&Game::after("UDDU", moves)));
            assert_eq!((recall, recall.percent()), (Recall { right, wrong }, percent), "{moves}");
        }
        assert_eq!(Recall { right: 999, wrong: 1 }.percent(), Some(99));
    }

    #[test]
    fn a_verdict_needs_enough_games_and_more_than_one_that_differs() {
        let (poor, good) = ([(12, 5); 5], [(20, 0); 5]);
        assert_eq!(trend(&[poor, good].concat()), Some(Trend::Better));
        assert_eq!(trend(&[good, poor].concat()), Some(Trend::Worse));
        assert_eq!(trend(&[poor, good].concat()[1..]), None);
        assert_eq!(trend(&[good, good].concat()), None);
        assert_eq!(trend(&[&good[..], &good[1..], &[(10, 40)]].concat()), None);
    }

    #[test]
    fn an_unchanging_player_rarely_gets_a_verdict() {
        let mut random = StdRng::seed_from_u64(20);
        let mut game = || {
            let steps = random.random_range(3..60);
            let wrong = (0..steps).map(|_| u32::from(random.random_bool(0.08))).sum();
            (steps - wrong, wrong)
        };
        let verdicts = (0..1000).filter_map(|_| trend(&[(); 20].map(|()| game()))).count();
        assert!(verdicts < 20, "{verdicts} in 1000");
    }
}
