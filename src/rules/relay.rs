//! The relay mode, in which a group takes turns on one bridge. The turn passes at each fall.

use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::Rng;
use rand::seq::SliceRandom as _;

use super::Length;
use super::number::{self, NumberError};

/// The number of players in a relay: 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct PlayerCount(u8);

impl PlayerCount {
    /// The number of players that is offered at first.
    pub(crate) const DEFAULT: Self = Self(4);
    pub(crate) const RANGE: RangeInclusive<u8> = 2..=8;

    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    /// A length at which most players get a turn. A crossing takes about one attempt for every two
    /// columns, so this is two columns for each player.
    pub(crate) fn suggested_length(self) -> Length {
        let columns = 2 * usize::from(self.0);
        Length::new(columns).unwrap_or(Length::MAX)
    }
}

impl TryFrom<u8> for PlayerCount {
    type Error = NumberError;

    fn try_from(count: u8) -> Result<Self, NumberError> {
        if Self::RANGE.contains(&count) { Ok(Self(count)) } else { Err(NumberError::OutOfRange) }
    }
}

impl FromStr for PlayerCount {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        number::parse(text, Self::RANGE).map(Self)
    }
}

/// The players' numbers, from 1, in the order of their turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Relay(Vec<u8>);

impl Relay {
    /// Puts the players in a random order. Some places in the order win more often than others, so
    /// every order is equally likely.
    pub(crate) fn shuffled(players: PlayerCount, random: &mut impl Rng) -> Self {
        let mut order: Vec<u8> = (1..=players.0).collect();
        order.shuffle(random);
        Self(order)
    }

    /// Checks an order of turns. It must have 2 to 8 players, numbered from 1, and each only once.
    pub(crate) fn from_order(order: Vec<u8>) -> Option<Self> {
        let count = u8::try_from(order.len()).ok()?;
        if !PlayerCount::RANGE.contains(&count) {
            return None;
        }
        let has_every_player = (1..=count).all(|player| order.contains(&player));
        has_every_player.then_some(Self(order))
    }

    pub(crate) fn order(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn players(&self) -> PlayerCount {
        // Players are numbered from 1, so the highest number is also their count.
        let highest_number = self.0.iter().copied().max().unwrap_or(0);
        PlayerCount(highest_number)
    }

    /// The number of the player who makes this attempt. Attempts are counted from 1.
    pub(crate) fn player(&self, attempt: usize) -> u8 {
        let place = (attempt - 1) % self.0.len();
        self.0[place]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::SeedableRng as _;
    use rand::rngs::StdRng;

    use super::*;

    #[test]
    fn two_to_eight_can_play_and_are_offered_twice_as_many_columns() {
        let mut offered_lengths = Vec::new();
        for count in 0..20 {
            if let Ok(players) = count.to_string().parse::<PlayerCount>() {
                offered_lengths.push(players.suggested_length().get());
            }
        }
        assert_eq!(offered_lengths, [4, 6, 8, 10, 12, 14, 16]);
    }

    #[test]
    fn the_turn_goes_round() {
        let relay = Relay::from_order(vec![3, 1, 2]).unwrap();
        let turns: Vec<u8> = (1..=5).map(|attempt| relay.player(attempt)).collect();
        assert_eq!(turns, [3, 1, 2, 3, 1]);
        assert_eq!(relay.players(), PlayerCount(3));
    }

    #[test]
    fn an_order_has_each_player_once() {
        for order in [vec![], vec![1], vec![1, 1], vec![0, 1], vec![1, 3], (1..=9).collect()] {
            assert_eq!(Relay::from_order(order), None);
        }
    }

    #[test]
    fn every_order_is_about_as_frequent() {
        let mut random = StdRng::seed_from_u64(20);
        let mut counts = HashMap::new();
        for _ in 0..24_000 {
            let relay = Relay::shuffled(PlayerCount(4), &mut random);
            *counts.entry(relay.0).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (850..1150).contains(count)), "{counts:?}");
    }
}
