//! One game, from the first step to the result.

use super::{Bridge, Lane, Move, Question};

/// A bridge and the moves made on it. Everything else is derived from those two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    bridge: Bridge,
    moves: Vec<Move>,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for a step.
    Crossing,
    /// Waiting for a retry or a quit.
    Fallen,
    /// Ended in success.
    Crossed,
    /// Ended in failure.
    Quit,
}

/// A tile that has been stepped on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Footprint {
    /// The column, counted from 0.
    pub column: usize,
    /// The lane that the player picked.
    pub lane: Lane,
    /// Whether the tile held.
    pub held: bool,
}

/// A move that the present phase does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A step after a fall.
    #[error("the player has fallen and must retry or quit")]
    Fallen,
    /// A retry or a quit without a fall.
    #[error("the player has not fallen")]
    NotFallen,
    /// Any move after the end.
    #[error("the game is over")]
    Over,
}

impl Game {
    /// Starts the first attempt.
    #[must_use]
    pub const fn new(bridge: Bridge) -> Self {
        Self { bridge, moves: Vec::new() }
    }

    /// Plays moves that are spelled as letters, such as `DRU`. It returns `None` if a letter is no
    /// move, or if the rules do not allow one of the moves.
    pub(crate) fn replay(bridge: Bridge, moves: &str) -> Option<Self> {
        let mut game = Self { bridge, moves: Vec::with_capacity(moves.len()) };
        for letter in moves.chars() {
            let next = Move::from_letter(letter)?;
            game.play(next).ok()?;
        }
        Some(game)
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If the present phase does not allow it. The game is then unchanged.
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        match (self.phase(), next) {
            (Phase::Crossed | Phase::Quit, _) => Err(IllegalMove::Over),
            (Phase::Fallen, Move::Step(_)) => Err(IllegalMove::Fallen),
            (Phase::Crossing, Move::Retry | Move::Quit) => Err(IllegalMove::NotFallen),
            _ => {
                self.moves.push(next);
                Ok(())
            }
        }
    }

    /// The bridge, which is the same for every attempt.
    #[must_use]
    pub const fn bridge(&self) -> Bridge {
        self.bridge
    }

    /// Where the game stands.
    #[must_use]
    pub fn phase(&self) -> Phase {
        let attempt = self.latest_attempt();
        match attempt.last() {
            None | Some(Move::Retry) => Phase::Crossing,
            Some(Move::Quit) => Phase::Quit,
            Some(Move::Step(lane)) => {
                let column = attempt.len() - 1;
                if *lane != self.bridge.safe_lane(column) {
                    Phase::Fallen
                } else if self.is_last_column(column) {
                    Phase::Crossed
                } else {
                    Phase::Crossing
                }
            }
        }
    }

    /// The number of attempts, the present one included.
    #[must_use]
    pub fn attempts(&self) -> usize {
        self.moves_by_attempt().count()
    }

    /// The tiles stepped on in the latest attempt, from left to right.
    pub fn footprints(&self) -> impl Iterator<Item = Footprint> {
        self.footprints_of(self.latest_attempt())
    }

    /// The latest attempt as two lines, the upper lane first, with no newline at the end:
    ///
    /// ```text
    /// [ O |   ]
    /// [   | X ]
    /// ```
    #[must_use]
    pub fn map(&self) -> String {
        let upper_row = self.map_row(Lane::Upper);
        let lower_row = self.map_row(Lane::Lower);
        format!("{upper_row}\n{lower_row}")
    }

    /// One lane's line of [`Self::map`].
    fn map_row(&self, lane: Lane) -> String {
        let mut cells = Vec::new();
        for footprint in self.footprints() {
            let mark = if footprint.lane == lane { footprint.mark() } else { ' ' };
            cells.push(mark.to_string());
        }
        format!("[ {} ]", cells.join(" | "))
    }

    /// The game as it was before its latest move, if that was a step.
    pub(crate) fn before_step(&self) -> Option<Self> {
        let (latest, earlier) = self.moves.split_last()?;
        match latest {
            Move::Step(_) => Some(Self { bridge: self.bridge, moves: earlier.to_vec() }),
            Move::Retry | Move::Quit => None,
        }
    }

    /// The safe path: the footprints that a crossing with no fall would leave.
    pub(crate) fn path(&self) -> impl Iterator<Item = Footprint> {
        self.bridge.lanes().enumerate().map(|(column, lane)| Footprint { column, lane, held: true })
    }

    /// The safe tiles in the columns that the current attempt has not crossed.
    pub(crate) fn rest_of_path(&self) -> impl Iterator<Item = Footprint> {
        self.path().skip(self.progress())
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves as the letters that [`Self::replay`] reads.
    pub(crate) fn spell_moves(&self) -> String {
        self.moves.iter().map(|made| made.letter()).collect()
    }

    /// The number of columns crossed in the latest attempt. It is also the next column's index.
    pub(crate) fn progress(&self) -> usize {
        self.footprints().filter(|footprint| footprint.held).count()
    }

    /// What the player is being asked, or `None` once the game is over.
    pub(crate) fn question(&self) -> Option<Question> {
        match self.phase() {
            Phase::Crossing => Some(Question::Lane),
            Phase::Fallen => Some(Question::Retry),
            Phase::Crossed | Phase::Quit => None,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.question().is_none()
    }

    /// The last footprint of each attempt. An attempt with no step yet is left out.
    pub(super) fn last_footprints(&self) -> impl Iterator<Item = Footprint> {
        self.moves_by_attempt().filter_map(|attempt| self.footprints_of(attempt).last())
    }

    pub(super) const fn is_last_column(&self, column: usize) -> bool {
        column + 1 == self.bridge.length().get()
    }

    /// The moves of each attempt, without the retries that separate them.
    fn moves_by_attempt(&self) -> impl DoubleEndedIterator<Item = &[Move]> {
        self.moves.split(|made| *made == Move::Retry)
    }

    /// The moves since the last retry.
    fn latest_attempt(&self) -> &[Move] {
        self.moves_by_attempt().next_back().unwrap_or_default()
    }

    /// The footprints that the moves of one attempt leave.
    fn footprints_of(&self, attempt: &[Move]) -> impl Iterator<Item = Footprint> {
        let picked_lanes = attempt.iter().filter_map(|made| match made {
            Move::Step(lane) => Some(*lane),
            Move::Retry | Move::Quit => None,
        });
        picked_lanes.zip(self.path()).map(|(lane, safe_tile)| Footprint {
            column: safe_tile.column,
            lane,
            held: lane == safe_tile.lane,
        })
    }
}

impl Footprint {
    /// `O` if the tile held, `X` if it broke.
    #[must_use]
    pub const fn mark(self) -> char {
        if self.held { 'O' } else { 'X' }
    }
}

#[cfg(test)]
impl Game {
    /// The game on a bridge such as `UDD` after moves such as `DRU`.
    pub(crate) fn after(bridge: &str, moves: &str) -> Self {
        Self::replay(bridge.parse().unwrap(), moves).unwrap()
    }
}
