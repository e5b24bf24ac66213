//! The modes. A [`Round`] is a game together with its [`Mode`], and [`Round::judge`] decides all
//! that is said of it. Screens, sound and records read that [`Judgement`].

mod judge;
mod judgement;
mod mode;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use judgement::{
    Achievement, DayOpening, Fall, Judgement, Label, LatestMove, LevelChange, Offer, Offers,
    PlayStyle, Praise, RecordStatus, Turns,
};
pub(crate) use mode::{Leaving, Mode, RecordSection, StartTab};
pub(crate) use round::Round;
