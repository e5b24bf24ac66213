//! The ways to play: a [`Round`] is a game of one [`Kind`], and [`Round::judge`] decides all that
//! is said of it. Screens, sound and records read that [`Judgement`], and never ask for the kind.

mod judge;
mod judgement;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use judgement::{
    Event, Fall, Feat, Judgement, Label, Leaving, Ledger, Offer, Praise, Standing, Turns,
};
pub(crate) use round::{Kind, Round, Way};
