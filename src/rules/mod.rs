//! Bridges, games and moves, with no knowledge of screens, files, clocks or wording.
//!
//! A bridge is a row of columns. Each column has two tiles, one in each lane, and only one of them
//! holds. After a fall the player may make another attempt on the same bridge.
//!
//! This example plays a whole game from typed lines, as the console does:
//!
//! ```
//! use bridge_crossing::rules::{Bridge, Game, Phase, Question};
//!
//! let mut lines = "3\nD\nr\nR\nU\nD\nD".lines();
//! let length = lines.next().unwrap_or_default().parse()?;
//! let mut draws = [1, 0, 0].into_iter();
//! let mut game = Game::new(Bridge::from_draws(length, || draws.next().unwrap_or(0))?);
//!
//! for line in lines {
//!     let question = if game.phase() == Phase::Fallen { Question::Retry } else { Question::Lane };
//!     match question.parse(line) {
//!         Ok(answer) => game.play(answer)?,
//!         Err(cause) => println!("[ERROR] {cause}"), // The `r` is refused.
//!     }
//! }
//! assert_eq!(game.phase(), Phase::Crossed);
//! assert_eq!(game.attempts(), 2);
//! assert_eq!(game.map(), "[ O |   |   ]\n[   | O | O ]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bridge;
mod code;
mod daily;
mod draws;
mod game;
mod lane;
mod length;
mod message;
mod moves;
mod number;
mod relay;
mod score;
mod shared;

pub use bridge::{Bridge, BridgeError};
pub(crate) use code::{Code, CodeError};
pub(crate) use daily::daily_bridge;
pub(crate) use draws::Draws;
pub use game::{Footprint, Game, IllegalMove, Phase};
pub use lane::Lane;
pub use length::Length;
pub(crate) use message::{CODE_LABELS, MESSAGE_LIMIT, find_code};
pub use moves::{LetterError, Move, Question};
pub use number::NumberError;
pub(crate) use relay::{PlayerCount, Relay};
pub(crate) use score::{AttemptOutcome, Score};
pub(crate) use shared::SharedBridge;

/// People remember in chunks, so the columns are drawn, shown and spoken in groups of this many.
pub(crate) const COLUMNS_PER_GROUP: usize = 4;

/// The settings of every property test: the same cases on every run, and no files written.
#[cfg(test)]
pub(crate) fn proptest_config() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(20),
        failure_persistence: None,
        ..Default::default()
    }
}
