//! The length of a bridge, in columns.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::number::{self, NumberError};

/// The number of columns in a bridge: 3 to 20.
///
/// ```
/// use bridge_crossing::rules::{Length, NumberError};
///
/// assert_eq!(" 12 ".parse::<Length>().map(Length::get), Ok(12));
/// assert_eq!("3.5".parse::<Length>(), Err(NumberError::NotWhole));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(u8);

impl Length {
    /// The shortest bridge.
    pub const MIN: Self = Self(3);
    /// The longest bridge.
    pub const MAX: Self = Self(20);
    /// The length that a new player is offered.
    pub(crate) const DEFAULT: Self = Self(8);
    /// The length of the first bridge in the magpie mode, where a bird shows the path beforehand.
    pub(crate) const FIRST_MAGPIE: Self = Self(4);
    /// The length of the daily bridge.
    pub(crate) const DAILY: Self = Self(12);

    const RANGE: RangeInclusive<u8> = Self::MIN.0..=Self::MAX.0;

    /// Checks a number of columns.
    ///
    /// # Errors
    ///
    /// [`NumberError::OutOfRange`] below [`Self::MIN`] or above [`Self::MAX`].
    pub fn new(columns: usize) -> Result<Self, NumberError> {
        match u8::try_from(columns) {
            Ok(columns) if Self::RANGE.contains(&columns) => Ok(Self(columns)),
            _ => Err(NumberError::OutOfRange),
        }
    }

    /// The number of columns.
    #[must_use]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The length with one column more, if a bridge can be that long.
    pub(crate) fn longer(self) -> Option<Self> {
        Self::new(self.get() + 1).ok()
    }

    /// The length with one column fewer, if a bridge can be that short.
    pub(crate) fn shorter(self) -> Option<Self> {
        Self::new(self.get() - 1).ok()
    }

    /// Every length, from the shortest.
    pub(crate) fn all() -> impl ExactSizeIterator<Item = Self> {
        Self::RANGE.map(Self)
    }
}

impl FromStr for Length {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        number::parse(text, Self::RANGE).map(Self)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_are_three_to_twenty() {
        for columns in 0..300 {
            let expected = (3..=20).contains(&columns).then_some(columns);
            assert_eq!(Length::new(columns).ok().map(Length::get), expected);
        }
    }
}
