//! Bridges, games and moves, with no knowledge of screens, files, clocks or wording.
//!
//! ```
//! use bridge_crossing::rules::{Game, Lane, Move, Phase};
//!
//! let mut game = Game::new("UDD".parse()?);
//! game.play(Move::Step(Lane::Lower))?;
//! assert_eq!(game.phase(), Phase::Fallen);
//!
//! game.play(Move::Retry)?;
//! for lane in [Lane::Upper, Lane::Lower, Lane::Lower] {
//!     game.play(Move::Step(lane))?;
//! }
//! assert_eq!((game.phase(), game.attempts()), (Phase::Crossed, 2));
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

pub use bridge::{Bridge, BridgeError};
pub(crate) use code::{Code, CodeError};
pub(crate) use daily::daily_bridge;
pub(crate) use draws::Draws;
pub use game::{Footprint, Game, IllegalMove, Phase};
pub use lane::Lane;
pub use length::Length;
pub(crate) use message::{CODE_LABELS, MESSAGE_LIMIT, find_code, read_code};
pub use moves::Move;
pub(crate) use moves::{LetterError, Question};
pub use number::NumberError;
pub(crate) use relay::{Players, Relay};
pub(crate) use score::{Ending, Score};

/// People remember in chunks, so the columns are drawn, shown and spoken in groups of this many.
pub(crate) const GROUP: usize = 4;

/// The settings of every property test: the same cases on every run, and no files written.
#[cfg(test)]
pub(crate) fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(20),
        failure_persistence: None,
        ..Default::default()
    }
}
