//! A group taking turns on one bridge.

use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::Rng;
use rand::seq::SliceRandom as _;

use super::Length;
use super::number::{self, NumberError};

/// How many play: 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Players(u8);

impl Players {
    pub(crate) const USUAL: Self = Self(4);
    pub(crate) const RANGE: RangeInclusive<u8> = 2..=8;

    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    /// A bridge takes about one attempt per two columns, so on this one most players get a turn.
    pub(crate) fn suggested_length(self) -> Length {
        Length::new(2 * usize::from(self.0)).unwrap_or(Length::MAX)
    }
}

impl FromStr for Players {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        number::parse(text, Self::RANGE).map(Self)
    }
}

/// The players' numbers, from 1, in the order of their turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Relay(Vec<u8>);

impl Relay {
    /// Every order is equally likely, because the places in it are not equally good.
    pub(crate) fn shuffled(players: Players, random: &mut impl Rng) -> Self {
        let mut order: Vec<u8> = (1..=players.0).collect();
        order.shuffle(random);
        Self(order)
    }

    /// `None` unless `order` has each of 2 to 8 players once.
    pub(crate) fn from_order(order: Vec<u8>) -> Option<Self> {
        let players =
            u8::try_from(order.len()).ok().filter(|count| Players::RANGE.contains(count))?;
        (1..=players).all(|player| order.contains(&player)).then_some(Self(order))
    }

    pub(crate) fn order(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn players(&self) -> Players {
        Players(self.0.iter().copied().fold(0, u8::max))
    }

    /// Who makes this attempt, counted from 1.
    pub(crate) fn player(&self, attempt: usize) -> u8 {
        self.0[(attempt - 1) % self.0.len()]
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
        let offers = (0..20)
            .filter_map(|count| count.to_string().parse().ok())
            .map(Players::suggested_length);
        assert_eq!(offers.map(Length::get).collect::<Vec<_>>(), [4, 6, 8, 10, 12, 14, 16]);
    }

    #[test]
    fn the_turn_goes_round() {
        let relay = Relay::from_order(vec![3, 1, 2]).unwrap();
        assert_eq!(
            (1..=5).map(|attempt| relay.player(attempt)).collect::<Vec<_>>(),
            [3, 1, 2, 3, 1]
        );
        assert_eq!(relay.players(), Players(3));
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
            *counts.entry(Relay::shuffled(Players(4), &mut random).0).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (850..1150).contains(count)), "{counts:?}");
    }
}
