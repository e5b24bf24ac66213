//! A bridge: which tile holds in each column.
//!
//! A bridge is made from one *draw* per column, as in drawing lots. A draw of 0 makes the lower
//! tile safe, and a draw of 1 the upper.

use std::fmt::{self, Write as _};
use std::str::FromStr;

use super::{Lane, Length};

/// The safe lane of every column. It is spelled with `U` and `D`, from left to right.
///
/// ```
/// use bridge_crossing::rules::{Bridge, BridgeError, Length};
///
/// let mut draws = [1, 0, 0].into_iter();
/// let bridge = Bridge::from_draws(Length::MIN, || draws.next().unwrap_or(0))?;
/// assert_eq!(bridge.to_string(), "UDD");
/// assert_eq!("UXD".parse::<Bridge>(), Err(BridgeError::Letter));
/// # Ok::<(), BridgeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bridge {
    length: Length,
    /// Bit `n` is the draw of column `n`. Bits beyond the length are zero.
    draws: u32,
}

/// Why a bridge could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BridgeError {
    /// A draw was neither 0 nor 1.
    #[error("a draw must be 0 or 1")]
    Draw,
    /// The spelling had something other than `U` and `D`.
    #[error("a bridge is spelled with U and D only")]
    Letter,
    /// The spelling had too few or too many columns.
    #[error("a bridge has 3 to 20 columns")]
    Length,
}

impl Bridge {
    /// Builds a bridge from one draw per column: 0 makes the lower tile safe, 1 the upper.
    ///
    /// # Errors
    ///
    /// [`BridgeError::Draw`] if `draw` returns anything else.
    pub fn from_draws(length: Length, mut draw: impl FnMut() -> u8) -> Result<Self, BridgeError> {
        let mut lanes = Vec::new();
        for _ in 0..length.get() {
            lanes.push(lane_of_draw(draw())?);
        }
        Ok(Self::from_lanes(length, lanes))
    }

    /// Builds a bridge with a fair coin flip for each column.
    #[must_use]
    pub fn random(length: Length) -> Self {
        Self::from_bits(length, rand::random())
    }

    /// The number of columns.
    #[must_use]
    pub const fn length(self) -> Length {
        self.length
    }

    /// The safe lanes, from left to right.
    pub fn lanes(self) -> impl Iterator<Item = Lane> {
        (0..self.length.get()).map(move |column| self.safe_lane(column))
    }

    /// The safe lane of a column, counted from 0.
    pub(super) const fn safe_lane(self, column: usize) -> Lane {
        let draw = (self.draws >> column) & 1;
        if draw == 1 { Lane::Upper } else { Lane::Lower }
    }

    /// The draws as a number, in which bit `n` is the draw of column `n`.
    pub(super) const fn bits(self) -> u32 {
        self.draws
    }

    /// Builds a bridge that takes the draw of column `n` from bit `n`. Higher bits are ignored.
    pub(super) const fn from_bits(length: Length, bits: u32) -> Self {
        let column_mask = (1 << length.get()) - 1;
        Self { length, draws: bits & column_mask }
    }

    /// Builds a bridge whose safe lanes are the first `length` of `lanes`.
    pub(super) fn from_lanes(length: Length, lanes: impl IntoIterator<Item = Lane>) -> Self {
        let mut bits = 0;
        for (column, lane) in lanes.into_iter().take(length.get()).enumerate() {
            if lane == Lane::Upper {
                bits |= 1 << column;
            }
        }
        Self::from_bits(length, bits)
    }
}

/// The lane that a draw makes safe.
pub(super) const fn lane_of_draw(draw: u8) -> Result<Lane, BridgeError> {
    match draw {
        0 => Ok(Lane::Lower),
        1 => Ok(Lane::Upper),
        _ => Err(BridgeError::Draw),
    }
}

impl FromStr for Bridge {
    type Err = BridgeError;

    fn from_str(spelling: &str) -> Result<Self, BridgeError> {
        let lanes: Option<Vec<Lane>> = spelling.chars().map(Lane::from_letter).collect();
        let lanes = lanes.ok_or(BridgeError::Letter)?;
        let length = Length::new(lanes.len()).map_err(|_| BridgeError::Length)?;
        Ok(Self::from_lanes(length, lanes))
    }
}

impl fmt::Display for Bridge {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for lane in self.lanes() {
            formatter.write_char(lane.letter())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn each_column_takes_exactly_one_draw() {
        let mut draws = [1, 0, 0, 7].into_iter();
        let bridge = Bridge::from_draws(Length::MIN, || draws.next().unwrap()).unwrap();
        assert_eq!(bridge.to_string(), "UDD");
        assert_eq!(draws.next(), Some(7));
    }

    #[test]
    fn bad_draws_and_spellings_are_refused() {
        assert_eq!(Bridge::from_draws(Length::MIN, || 2), Err(BridgeError::Draw));
        assert_eq!("UdD".parse::<Bridge>(), Err(BridgeError::Letter));
        assert_eq!("UD".parse::<Bridge>(), Err(BridgeError::Length));
        assert_eq!("U".repeat(21).parse::<Bridge>(), Err(BridgeError::Length));
    }

    /// With fair random draws, this test fails by chance once in 2^195 runs.
    #[test]
    fn random_bridges_have_both_lanes_in_every_column() {
        let bridges: Vec<_> = (0..200).map(|_| Bridge::random(Length::MAX)).collect();
        for column in 0..20 {
            for lane in Lane::BOTH {
                assert!(bridges.iter().any(|bridge| bridge.lanes().nth(column) == Some(lane)));
            }
        }
    }

    proptest! {
        #![proptest_config(crate::rules::proptest_config())]

        #[test]
        fn a_spelling_is_kept_or_refused(text in "(?s).*|[UD]{0,24}") {
            let has_valid_length = (3..=20).contains(&text.len());
            let has_valid_letters = text.chars().all(|letter| "UD".contains(letter));
            let expected = (has_valid_length && has_valid_letters).then_some(text.clone());

            let bridge = text.parse::<Bridge>().ok();
            prop_assert_eq!(bridge.map(|bridge| bridge.to_string()), expected);
        }
    }
}
