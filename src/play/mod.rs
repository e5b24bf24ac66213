//! The ways to play: a [`Round`] is a game of one [`Mode`], and [`Round::judge`] decides all that
//! is said of it. Screens, sound and records read that [`Judgement`], and never ask for the mode.

mod judge;
mod judgement;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use judgement::{
    Achievement, Fall, Judgement, Label, LatestMove, Leaving, Offer, Praise, RecordSection,
    RecordStatus, Turns,
};
pub(crate) use round::{Mode, Round, StartTab};
