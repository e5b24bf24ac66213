//! Accuracy: how often the player stepped right in a column that they already knew.

use serde::{Deserialize, Serialize};

use crate::rules::{AttemptOutcome, Score};

/// The numbers of right and wrong steps into known columns. This type is in the save format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Accuracy {
    pub(crate) right: u32,
    pub(crate) wrong: u32,
}

impl Accuracy {
    pub(crate) fn of(score: &Score) -> Self {
        let count = |steps: usize| u32::try_from(steps).unwrap_or(u32::MAX);
        Self {
            right: count(score.remembered_steps()),
            wrong: count(score.count(AttemptOutcome::Slip)),
        }
    }

    /// The share of right steps, or `None` if there were no steps. One mistake keeps it below 100,
    /// however the rest would round.
    pub(crate) fn percent(self) -> Option<u8> {
        let right = u64::from(self.right);
        let steps = right + u64::from(self.wrong);
        let rounded = (100 * right + steps / 2).checked_div(steps)?;
        let highest = if self.wrong == 0 { 100 } else { 99 };
        u8::try_from(rounded.min(highest)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

    #[test]
    fn accuracy_counts_only_steps_into_known_columns() {
        for (moves, right, wrong, percent) in [
            ("UURDRUDDU", 2, 1, Some(67)),
            ("UDDU", 0, 0, None),
            ("DQ", 0, 0, None),
            ("DRDQ", 0, 1, Some(0)),
            ("UDURUD", 2, 0, Some(100)),
        ] {
            let accuracy = Accuracy::of(&Score::of(&Game::after("UDDU", moves)));
            assert_eq!(
                (accuracy, accuracy.percent()),
                (Accuracy { right, wrong }, percent),
                "{moves}"
            );
        }
        assert_eq!(Accuracy { right: 999, wrong: 1 }.percent(), Some(99));
    }
}
