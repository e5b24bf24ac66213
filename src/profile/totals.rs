//! The counts of the classic games of one length. This type is in the save format.

use serde::{Deserialize, Serialize};

use super::Accuracy;
use crate::play::Judgement;
use crate::rules::Phase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Totals {
    pub(crate) played: u32,
    pub(crate) crossed: u32,
    /// Crossings from memory, with no slip.
    pub(crate) perfect: u32,
    /// The fewest attempts that a crossing took. It measures luck, so it is kept but not shown.
    pub(crate) fewest_attempts: Option<usize>,
    /// Games from a version-1 save add nothing to the accuracy.
    #[serde(default, rename = "recall")]
    pub(crate) accuracy: Accuracy,
}

impl Totals {
    /// The totals of one finished or abandoned game.
    pub(super) fn of_game(judgement: &Judgement) -> Self {
        let was_crossed = judgement.game.phase() == Phase::Crossed;
        Self {
            played: 1,
            crossed: was_crossed.into(),
            perfect: judgement.is_perfect().into(),
            fewest_attempts: was_crossed.then(|| judgement.game.attempts()),
            accuracy: Accuracy::of(&judgement.score),
        }
    }

    /// The totals of these games and of `other` together.
    pub(super) fn plus(self, other: Self) -> Self {
        self.combine(other, u32::saturating_add)
    }

    /// The higher of each count.
    pub(super) fn highest(self, other: Self) -> Self {
        self.combine(other, u32::max)
    }

    /// The totals without the games of `part`. The fewest attempts stay, since a best is never lost.
    pub(super) fn minus(self, part: Self) -> Self {
        let mut rest = self.combine(part, u32::saturating_sub);
        // An edited save may have days that its totals never counted. The rest must still add up.
        rest.crossed = rest.crossed.max(rest.perfect);
        rest.played = rest.played.max(rest.crossed);
        rest
    }

    /// Applies `operation` to each pair of counts, and keeps the fewest attempts of the two.
    fn combine(self, other: Self, operation: fn(u32, u32) -> u32) -> Self {
        let attempts = [self.fewest_attempts, other.fewest_attempts];
        Self {
            played: operation(self.played, other.played),
            crossed: operation(self.crossed, other.crossed),
            perfect: operation(self.perfect, other.perfect),
            fewest_attempts: attempts.into_iter().flatten().min(),
            accuracy: Accuracy {
                right: operation(self.accuracy.right, other.accuracy.right),
                wrong: operation(self.accuracy.wrong, other.accuracy.wrong),
            },
        }
    }
}
