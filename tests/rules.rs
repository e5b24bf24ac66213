//! The rules, checked against a model that is written another way: it keeps counters and a flag
//! where the real game derives everything from its moves.
#![cfg(test)]

use bridge_crossing::rules::{Game, IllegalMove, Lane, Move, Phase};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone)]
struct Model {
    path: Vec<char>,
    marks: Vec<(char, char)>,
    attempts: usize,
    phase: Phase,
}

impl Model {
    fn play(&mut self, letter: char) -> Result<(), IllegalMove> {
        let is_step = "UD".contains(letter);
        match self.phase {
            Phase::Crossed | Phase::Quit => return Err(IllegalMove::Over),
            Phase::Fallen if is_step => return Err(IllegalMove::Fallen),
            Phase::Crossing if !is_step => return Err(IllegalMove::NotFallen),
            Phase::Fallen if letter == 'Q' => self.phase = Phase::Quit,
            Phase::Fallen => {
                self.marks.clear();
                self.attempts += 1;
                self.phase = Phase::Crossing;
            }
            Phase::Crossing if self.path[self.marks.len()] == letter => {
                self.marks.push((letter, 'O'));
                if self.marks.len() == self.path.len() {
                    self.phase = Phase::Crossed;
                }
            }
            Phase::Crossing => {
                self.marks.push((letter, 'X'));
                self.phase = Phase::Fallen;
            }
        }
        Ok(())
    }
}

/// The real game and the model, compared after every move.
#[derive(Clone)]
struct Pair(Game, Model);

impl Pair {
    fn new(path: &str) -> Self {
        let model = Model {
            path: path.chars().collect(),
            marks: vec![],
            attempts: 1,
            phase: Phase::Crossing,
        };
        Self(Game::new(path.parse().unwrap()), model)
    }

    fn play(&mut self, letter: char) -> bool {
        let Self(game, model) = self;
        let before = game.clone();
        let result = game.play(match letter {
            'U' => Move::Step(Lane::Upper),
            'D' => Move::Step(Lane::Lower),
            'R' => Move::Retry,
            _ => Move::Quit,
        });
        assert_eq!(result, model.play(letter));
        assert!(result.is_ok() || *game == before, "an illegal move changed the game");
        assert_eq!(game.bridge(), before.bridge());
        assert_eq!((game.phase(), game.attempts()), (model.phase, model.attempts));
        assert!(
            game.footprints().map(|step| (step.lane.letter(), step.mark())).eq(model.marks.clone())
        );
        assert!(game.footprints().map(|step| step.column).eq(0..model.marks.len()));
        result.is_ok()
    }

    /// Tries every move, legal or not, in every position of the first two attempts, and counts
    /// the crossings among them.
    fn explore(&self) -> usize {
        let mut crossings = usize::from(self.1.phase == Phase::Crossed);
        for letter in "UDRQ".chars() {
            let mut next = self.clone();
            if next.play(letter) && next.1.attempts <= 2 {
                crossings += next.explore();
            }
        }
        crossings
    }
}

#[test]
fn every_bridge_up_to_ten_columns_agrees_with_the_model() {
    for length in 3..=10 {
        for bits in 0..1 << length {
            let path = format!("{bits:0length$b}").replace('0', "D").replace('1', "U");
            // At once, or after a fall in any one of the columns.
            assert_eq!(Pair::new(&path).explore(), 1 + length, "{path}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A dot is the safe step, so that games get far along long bridges.
    #[test]
    fn random_games_agree_with_the_model(path in "[UD]{3,20}", script in "(\\.{0,12}[UDR]R?){0,30}Q") {
        let mut pair = Pair::new(&path);
        for letter in script.chars() {
            let safe = path.chars().nth(pair.1.marks.len()).unwrap_or('U');
            pair.play(if letter == '.' { safe } else { letter });
        }
    }
}
