//! The draws that new bridges are made from. A draw is the 0 or 1 that picks a column's safe lane.

use std::str::FromStr;

use super::bridge::lane_of_draw;
use super::{Bridge, BridgeError, Lane, Length};

/// Random draws, or fixed ones read from text such as `101`.
#[derive(Clone, Debug, Default)]
pub(crate) enum Draws {
    #[default]
    Random,
    /// The safe lanes. Every bridge starts from the first of them, and repeats them as needed.
    Fixed(Vec<Lane>),
}

impl Draws {
    /// Makes a new bridge from these draws.
    pub(crate) fn bridge(&self, length: Length) -> Bridge {
        match self {
            Self::Random => Bridge::random(length),
            Self::Fixed(lanes) => Bridge::from_lanes(length, lanes.iter().copied().cycle()),
        }
    }
}

impl FromStr for Draws {
    type Err = BridgeError;

    fn from_str(digits: &str) -> Result<Self, BridgeError> {
        if digits.is_empty() {
            return Err(BridgeError::Draw);
        }
        let mut lanes = Vec::new();
        for digit in digits.bytes() {
            let draw = digit.wrapping_sub(b'0');
            lanes.push(lane_of_draw(draw)?);
        }
        Ok(Self::Fixed(lanes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fixed_draws_repeat_and_restart_for_each_bridge() {
        let draws: Draws = "100".parse().unwrap();
        assert_eq!(draws.bridge(Length::new(7).unwrap()).to_string(), "UDDUDDU");
        assert_eq!(draws.bridge(Length::MIN).to_string(), "UDD");
    }

    #[test]
    fn only_zeros_and_ones_are_draws() {
        for digits in ["", "2", "10 1", "UD", "１"] {
            assert_eq!(digits.parse::<Draws>().err(), Some(BridgeError::Draw), "{digits:?}");
        }
    }
}
