//! Scoring a game, by telling the player's memory from their luck.
//!
//! A column is *known* once an attempt has stepped into it, since either outcome reveals its safe
//! tile. It is also known if the path was shown beforehand. A step into a known column tests
//! memory, and a step into an untried column is luck.

use super::{Footprint, Game};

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
    /// How each finished attempt ended, in order.
    outcomes: Vec<AttemptOutcome>,
    /// The column in which each finished attempt ended, in the same order as `outcomes`.
    last_columns: Vec<usize>,
    remembered_steps: usize,
    /// The number of columns whose safe tile was shown before the first attempt.
    shown_columns: usize,
    entered_columns: usize,
    most_columns_crossed: usize,
}

impl Score {
    /// Scores a game whose player was shown none of the path.
    pub(crate) fn of(game: &Game) -> Self {
        Self::with_shown_columns(game, 0)
    }

    /// Scores a game whose player was shown this many columns of the path before the first attempt.
    pub(crate) fn with_shown_columns(game: &Game, shown_columns: usize) -> Self {
        let mut score = Self { shown_columns, ..Self::default() };
        for last_step in game.last_footprints() {
            score.add_attempt(game, last_step);
        }
        score
    }

    /// Counts the next attempt, which got as far as `last_step` and may still be under way.
    fn add_attempt(&mut self, game: &Game, last_step: Footprint) {
        let known_columns = self.known_columns();
        let entered_columns = last_step.column + 1;
        let crossed_columns = if last_step.held { entered_columns } else { last_step.column };

        let outcome = if last_step.held {
            game.is_last_column(last_step.column).then_some(AttemptOutcome::Crossed)
        } else if last_step.column < known_columns {
            Some(AttemptOutcome::Slip)
        } else {
            Some(AttemptOutcome::Unlucky)
        };
        if let Some(outcome) = outcome {
            self.outcomes.push(outcome);
            self.last_columns.push(last_step.column);
        }

        self.remembered_steps += crossed_columns.min(known_columns);
        self.entered_columns = self.entered_columns.max(entered_columns);
        self.most_columns_crossed = self.most_columns_crossed.max(crossed_columns);
    }

    /// Turns this into the score of a group that took turns. It keeps only how far the group got,
    /// because the falls say nothing about any one player's luck or memory.
    pub(crate) fn for_group(self) -> Self {
        Self {
            entered_columns: self.entered_columns,
            most_columns_crossed: self.most_columns_crossed,
            ..Self::default()
        }
    }

    /// The number of known columns. They are always the first ones of the bridge.
    pub(crate) fn known_columns(&self) -> usize {
        self.entered_columns.max(self.shown_columns)
    }

    /// The most columns that any attempt has crossed safely.
    pub(crate) const fn most_columns_crossed(&self) -> usize {
        self.most_columns_crossed
    }

    /// The number of safe steps into known columns, over all attempts.
    pub(crate) const fn remembered_steps(&self) -> usize {
        self.remembered_steps
    }

    /// The most columns that any attempt has stepped into, including the one in which it fell.
    pub(crate) const fn entered_columns(&self) -> usize {
        self.entered_columns
    }

    /// How each finished attempt ended, in order.
    pub(crate) fn outcomes(&self) -> &[AttemptOutcome] {
        &self.outcomes
    }

    /// The number of attempts that ended in this way.
    pub(crate) fn count(&self, outcome: AttemptOutcome) -> usize {
        self.outcomes.iter().filter(|other| **other == outcome).count()
    }

    /// The number of attempts that ended in this way in this column.
    pub(crate) fn count_in(&self, column: usize, outcome: AttemptOutcome) -> usize {
        let mut count = 0;
        for (attempt, &other) in self.outcomes.iter().enumerate() {
            if other == outcome && self.last_columns[attempt] == column {
                count += 1;
            }
        }
        count
    }

    /// Whether the bridge was crossed by guessing alone, with no step to remember.
    pub(crate) fn is_lucky(&self) -> bool {
        self.has_crossed() && self.remembered_steps == 0
    }

    /// Whether the bridge was crossed from memory, with no slip.
    pub(crate) fn is_perfect(&self) -> bool {
        self.has_crossed() && self.count(AttemptOutcome::Slip) == 0 && !self.is_lucky()
    }

    fn has_crossed(&self) -> bool {
        self.outcomes.contains(&AttemptOutcome::Crossed)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::AttemptOutcome::{Crossed, Slip, Unlucky};
    use super::*;
    use crate::rules::{Bridge, Lane, Length, Move, Phase};

    /// The safe path is `UDD`. The moves are U (upper), D (lower), R (retry) and Q (quit).
    #[test]
    fn a_fall_is_a_slip_wherever_an_earlier_attempt_stepped() {
        for (moves, outcomes, perfect) in [
            ("U", &[][..], false),
            ("UDD", &[Crossed], false),
            ("DRUURUDURUDD", &[Unlucky, Unlucky, Unlucky, Crossed], true),
            // The second fall is on the tile that has already broken.
            ("DRDQ", &[Unlucky, Slip], false),
            // The second fall is beside a tile that has held.
            ("UURDRUDD", &[Unlucky, Slip, Crossed], false),
            // A column stays known after an attempt that did not reach it.
            ("UDURDRUURU", &[Unlucky, Slip, Slip], false),
            ("UUQ", &[Unlucky], false),
        ] {
            let score = Score::of(&Game::after("UDD", moves));
            assert_eq!(score.outcomes(), outcomes, "{moves}");
            assert_eq!(score.is_perfect(), perfect, "{moves}");
        }
    }

    /// Plays a whole game, guessing the upper lane in each untried column and never forgetting.
    fn with_perfect_memory(bridge: Bridge) -> Game {
        let mut plan = vec![Lane::Upper; bridge.length().get()];
        let mut game = Game::new(bridge);
        while game.phase() != Phase::Crossed {
            let column = game.progress();
            game.play(Move::Step(plan[column])).unwrap();
            if game.phase() == Phase::Fallen {
                plan[column] = Lane::Lower;
                game.play(Move::Retry).unwrap();
            }
        }
        game
    }

    /// The row of Pascal's triangle that comes after `row`.
    fn next_pascal_row(row: &[usize]) -> Vec<usize> {
        let mut next = vec![1];
        for pair in row.windows(2) {
            next.push(pair[0] + pair[1]);
        }
        next.push(1);
        next
    }

    #[test]
    fn perfect_memory_takes_one_plus_a_binomial_number_of_attempts() {
        let mut pascal_row = vec![1, 2, 1];
        for columns in 3..=10 {
            pascal_row = next_pascal_row(&pascal_row);
            let length = Length::new(columns).unwrap();
            let mut bridges_by_falls = vec![0; columns + 1];
            for bits in 0..1 << columns {
                let game = with_perfect_memory(Bridge::from_bits(length, bits));
                let falls = game.attempts() - 1;
                assert_eq!(Score::of(&game).is_perfect(), falls > 0);
                bridges_by_falls[falls] += 1;
            }
            assert_eq!(bridges_by_falls, pascal_row);
        }
    }

    /// The game on `path` that falls in each of these columns in turn, and then crosses.
    fn crossing_after_falls(path: &str, fall_columns: &[usize]) -> Game {
        let mut moves = String::new();
        for &column in fall_columns {
            let wrong_step = if path[column..].starts_with('U') { 'D' } else { 'U' };
            moves.push_str(&path[..column]);
            moves.push(wrong_step);
            moves.push('R');
        }
        moves.push_str(path);
        Game::after(path, &moves)
    }

    proptest! {
        #![proptest_config(crate::rules::proptest_config())]

        #[test]
        fn a_crossing_takes_one_attempt_more_than_its_falls(
            path in "[UD]{3,20}",
            falls in prop::collection::vec(0..20_usize, 0..30),
        ) {
            let fall_columns: Vec<usize> = falls.iter().map(|column| column % path.len()).collect();
            let game = crossing_after_falls(&path, &fall_columns);
            let score = Score::of(&game);
            prop_assert_eq!(game.attempts(), 1 + score.count(Unlucky) + score.count(Slip));

            let mut falls_in_untried_columns = 0;
            for (index, column) in fall_columns.iter().enumerate() {
                let earlier_falls = &fall_columns[..index];
                if earlier_falls.iter().all(|earlier| earlier < column) {
                    falls_in_untried_columns += 1;
                }
            }
            prop_assert_eq!(score.count(Unlucky), falls_in_untried_columns);
        }
    }
}
