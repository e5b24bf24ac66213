//! Which tile holds in each column.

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
        let lanes =
            (0..length.get()).map(|_| lane_of_draw(draw())).collect::<Result<Vec<_>, _>>()?;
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
        (0..self.length.get()).map(move |column| {
            if self.draws >> column & 1 == 1 { Lane::Upper } else { Lane::Lower }
        })
    }

    pub(super) const fn bits(self) -> u32 {
        self.draws
    }

    /// Takes the draw of column `n` from bit `n`.
    pub(super) const fn from_bits(length: Length, bits: u32) -> Self {
        Self { length, draws: bits & ((1 << length.get()) - 1) }
    }

    /// Takes the first `length` of `lanes`.
    pub(super) fn from_lanes(length: Length, lanes: impl IntoIterator<Item = Lane>) -> Self {
        let columns = (0..length.get()).zip(lanes);
        let bits = columns.map(|(column, lane)| u32::from(lane == Lane::Upper) << column).sum();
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
        self.lanes().try_for_each(|lane| formatter.write_char(lane.letter()))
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

    /// A fair source fails this once in 2^195 runs.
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
        #![proptest_config(crate::rules::seeded())]

        #[test]
        fn a_spelling_is_kept_or_refused(text in "(?s).*|[UD]{0,24}") {
            let valid = (3..=20).contains(&text.len()) && text.chars().all(|c| "UD".contains(c));
            let spelled = text.parse::<Bridge>().ok().map(|bridge| bridge.to_string());
            prop_assert_eq!(spelled, valid.then_some(text));
        }
    }
}
