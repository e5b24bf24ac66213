//! The two lanes.

/// One of the two rows of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// The upper row, `U`.
    Upper,
    /// The lower row, `D`.
    Lower,
}

impl Lane {
    /// Both lanes, from the top.
    pub const BOTH: [Self; 2] = [Self::Upper, Self::Lower];

    /// The letter that spells this lane: `U` or `D`.
    #[must_use]
    pub const fn letter(self) -> char {
        match self {
            Self::Upper => 'U',
            Self::Lower => 'D',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|lane| lane.letter() == letter)
    }
}
