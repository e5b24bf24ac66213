//! Telling memory from luck.

use std::iter;

use super::Game;

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttemptOutcome {
    /// A fall in a column that the player did not know.
    Unlucky,
    /// A fall in a known column: one that was shown, or that an earlier attempt stepped into.
    Slip,
    Crossed,
}

/// What a game's attempts say about luck and memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    outcomes: Vec<AttemptOutcome>,
    /// The column in which each of those attempts ended.
    columns: Vec<usize>,
    remembered_steps: usize,
    /// The columns that were known before the first attempt.
    shown: usize,
    reach: usize,
    furthest: usize,
}

impl Score {
    pub(crate) fn of(game: &Game) -> Self {
        Self::after_seeing(game, 0)
    }

    /// For a player who was shown this many columns of the path before the first attempt.
    pub(crate) fn after_seeing(game: &Game, shown: usize) -> Self {
        let mut score = Self { shown, ..Self::default() };
        for last in game.last_footprints() {
            let (known, safe) = (score.known(), last.column + usize::from(last.held));
            if !last.held || game.is_last_column(last.column) {
                score.columns.push(last.column);
                score.outcomes.push(match (last.held, last.column < known) {
                    (true, _) => AttemptOutcome::Crossed,
                    (false, true) => AttemptOutcome::Slip,
                    (false, false) => AttemptOutcome::Unlucky,
                });
            }
            score.remembered_steps += known.min(safe);
            score.reach = score.reach.max(last.column + 1);
            score.furthest = score.furthest.max(safe);
        }
        score
    }

    /// For a group that took turns. Its falls are nobody's luck or memory, so it has no outcomes.
    pub(crate) fn of_a_group(self) -> Self {
        Self { reach: self.reach, furthest: self.furthest, ..Self::default() }
    }

    /// How many columns hold no surprise.
    pub(crate) fn known(&self) -> usize {
        self.reach.max(self.shown)
    }

    /// The most columns that any attempt has crossed safely.
    pub(crate) const fn furthest(&self) -> usize {
        self.furthest
    }

    /// The safe steps into known columns.
    pub(crate) const fn remembered_steps(&self) -> usize {
        self.remembered_steps
    }

    /// How many columns any attempt has entered.
    pub(crate) const fn reach(&self) -> usize {
        self.reach
    }

    /// The outcome of each attempt that has one, in order.
    pub(crate) fn outcomes(&self) -> &[AttemptOutcome] {
        &self.outcomes
    }

    pub(crate) fn count(&self, outcome: AttemptOutcome) -> usize {
        self.outcomes.iter().filter(|other| **other == outcome).count()
    }

    pub(crate) fn count_in(&self, column: usize, outcome: AttemptOutcome) -> usize {
        iter::zip(&self.columns, &self.outcomes).filter(|end| *end == (&column, &outcome)).count()
    }

    /// Whether the bridge was crossed by guessing alone, with no step to remember.
    pub(crate) fn is_lucky(&self) -> bool {
        self.outcomes.contains(&AttemptOutcome::Crossed) && self.remembered_steps == 0
    }

    /// Whether the bridge was crossed from memory, with no slip.
    pub(crate) fn is_perfect(&self) -> bool {
        self.outcomes.contains(&AttemptOutcome::Crossed)
            && self.count(AttemptOutcome::Slip) == 0
            && !self.is_lucky()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::AttemptOutcome::{Crossed, Slip, Unlucky};
    use super::*;
    use crate::rules::{Bridge, Lane, Length, Move, Phase};

    #[test]
    fn a_fall_is_a_slip_wherever_an_earlier_attempt_stepped() {
        for (moves, outcomes, perfect) in [
            ("U", &[][..], false),
            ("UDD", &[Crossed], false),
            ("DRUURUDURUDD", &[Unlucky, Unlucky, Unlucky, Crossed], true),
            ("DRDQ", &[Unlucky, Slip], false), // on a known X
            ("UURDRUDD", &[Unlucky, Slip, Crossed], false), // beside a known O
            ("UDURDRUURU", &[Unlucky, Slip, Slip], false), // a short attempt forgets nothing
            ("UUQ", &[Unlucky], false),
        ] {
            let score = Score::of(&Game::after("UDD", moves));
            assert_eq!((score.outcomes(), score.is_perfect()), (outcomes, perfect), "{moves}");
        }
    }

    /// Crosses by guessing the upper lane in a new column, and never forgetting.
    fn with_perfect_memory(bridge: Bridge) -> Game {
        let mut plan = vec![Lane::Upper; bridge.length().get()];
        let mut game = Game::new(bridge);
        while game.phase() != Phase::Crossed {
            let column = game.progress();
            game.play(Move::Step(plan[column])).unwrap();
            if game.play(Move::Retry).is_ok() {
                plan[column] = Lane::Lower;
            }
        }
        game
    }

    #[test]
    fn perfect_memory_takes_one_plus_a_binomial_number_of_attempts() {
        let mut pascal = vec![1, 2, 1];
        for columns in 3..=10 {
            pascal = [&[0], &pascal[..], &[0]]
                .concat()
                .windows(2)
                .map(|pair| pair[0] + pair[1])
                .collect();
            let mut bridges_by_falls = vec![0; columns + 1];
            for bits in 0..1 << columns {
                let game =
                    with_perfect_memory(Bridge::from_bits(Length::new(columns).unwrap(), bits));
                assert_eq!(Score::of(&game).is_perfect(), game.attempts() > 1);
                bridges_by_falls[game.attempts() - 1] += 1;
            }
            assert_eq!(bridges_by_falls, pascal);
        }
    }

    proptest! {
        #![proptest_config(crate::rules::seeded())]

        #[test]
        fn a_crossing_takes_one_attempt_more_than_its_falls(
            path in "[UD]{3,20}",
            falls in prop::collection::vec(0..20_usize, 0..30),
        ) {
            let falls: Vec<_> = falls.iter().map(|column| column % path.len()).collect();
            let wrong = |column: usize| if &path[column..=column] == "U" { 'D' } else { 'U' };
            let attempts: Vec<_> = falls.iter().map(|&column| format!("{}{}R", &path[..column], wrong(column))).collect();
            let game = Game::after(&path, &(attempts.concat() + &path));

            let score = Score::of(&game);
            prop_assert_eq!(game.attempts(), 1 + score.count(Unlucky) + score.count(Slip));
            let furthest_yet = |&index: &usize| falls[..index].iter().all(|earlier| *earlier < falls[index]);
            prop_assert_eq!(score.count(Unlucky), (0..falls.len()).filter(furthest_yet).count());
        }
    }
}
