//! The four moves, and reading one from a typed letter.

use super::Lane;

/// Something a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Step onto this lane's tile in the next column.
    Step(Lane),
    /// After a fall, start the same bridge again.
    Retry,
    /// After a fall, end the game in failure.
    Quit,
}

impl Move {
    /// The letter that spells this move, in the console and in a saved game.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Step(lane) => lane.letter(),
            Self::Retry => 'R',
            Self::Quit => 'Q',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Question::Lane.choice_for(letter).or_else(|| Question::Retry.choice_for(letter))
    }
}

/// A question that is answered with one capital letter.
///
/// ```
/// use bridge_crossing::rules::{LetterError, Move, Question};
///
/// assert_eq!(Question::Retry.parse("R"), Ok(Move::Retry));
/// assert_eq!(Question::Lane.parse("u"), Err(LetterError::LowerCase));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// Which tile to step on: `U` or `D`.
    Lane,
    /// What to do after a fall: `R` or `Q`.
    Retry,
}

/// Why typed text answers no [`Question`]. Where two causes fit, the earlier one is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LetterError {
    /// Nothing, or only spaces.
    #[error("nothing was entered")]
    Empty,
    /// One of the choices, but not as a capital.
    #[error("the letter is in lower case")]
    LowerCase,
    /// Such as `ㅕ`, which the U key types with Korean input on.
    #[error("the answer is in Hangul")]
    Hangul,
    /// Such as `UU`, or `U` with a space.
    #[error("more than one character")]
    Several,
    /// Such as `A`, or `R` in place of a lane.
    #[error("the character is not one of the choices")]
    Other,
}

impl Question {
    const fn choices(self) -> [Move; 2] {
        match self {
            Self::Lane => [Move::Step(Lane::Upper), Move::Step(Lane::Lower)],
            Self::Retry => [Move::Retry, Move::Quit],
        }
    }

    /// The move that `letter` spells, if that move answers this question.
    fn choice_for(self, letter: char) -> Option<Move> {
        self.choices().into_iter().find(|choice| choice.letter() == letter)
    }

    /// Reads an answer, which is exactly one capital letter with no spaces around it.
    ///
    /// # Errors
    ///
    /// A [`LetterError`] that names the cause, for any other text.
    pub fn parse(self, text: &str) -> Result<Move, LetterError> {
        if text.trim().is_empty() {
            return Err(LetterError::Empty);
        }
        if text.contains(is_hangul) {
            return Err(LetterError::Hangul);
        }
        let Ok(letter) = text.parse::<char>() else { return Err(LetterError::Several) };

        let capital = letter.to_ascii_uppercase();
        if letter.is_lowercase() && self.choice_for(capital).is_some() {
            return Err(LetterError::LowerCase);
        }
        self.choice_for(letter).ok_or(LetterError::Other)
    }
}

/// Whether a character is Korean: a whole syllable, or a single letter (a jamo) in any form.
fn is_hangul(character: char) -> bool {
    matches!(
        character,
        '\u{1100}'..='\u{11FF}' // conjoining jamo
            | '\u{3130}'..='\u{318F}' // compatibility jamo
            | '\u{A960}'..='\u{A97F}' // extended jamo
            | '\u{AC00}'..='\u{D7FF}' // syllables, and more extended jamo
            | '\u{FFA0}'..='\u{FFDC}' // half-width jamo
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn capital_letters_are_moves() {
        assert_eq!(Question::Lane.parse("U"), Ok(Move::Step(Lane::Upper)));
        assert_eq!(Question::Lane.parse("D"), Ok(Move::Step(Lane::Lower)));
        assert_eq!(Question::Retry.parse("R"), Ok(Move::Retry));
        assert_eq!(Question::Retry.parse("Q"), Ok(Move::Quit));
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for (question, lower_case, others) in [
            (Question::Lane, ["u", "d"], ["R", "Q", "r"]),
            (Question::Retry, ["r", "q"], ["U", "D", "u"]),
        ] {
            let rows: [(LetterError, &[&str]); 6] = [
                (LetterError::Empty, &["", " ", "   "]),
                (LetterError::LowerCase, &lower_case),
                (LetterError::Hangul, &["ㅕ", "ㅇ", "위", "아래", "Uㅇ", "\u{110B}\u{1171}"]),
                (LetterError::Several, &["UU", "U ", " R", "10", "-1", "uu"]),
                (LetterError::Other, &["A", "a", "1", "!", "|", "Ｕ"]),
                (LetterError::Other, &others),
            ];
            for (cause, examples) in rows {
                for example in examples {
                    assert_eq!(question.parse(example), Err(cause), "{question:?} {example:?}");
                }
            }
        }
    }

    proptest! {
        #![proptest_config(crate::rules::proptest_config())]

        #[test]
        fn no_other_text_is_accepted(text in "(?s).*|[UDRQudrq ]{0,2}") {
            prop_assert_eq!(Question::Lane.parse(&text).is_ok(), text == "U" || text == "D");
            prop_assert_eq!(Question::Retry.parse(&text).is_ok(), text == "R" || text == "Q");
        }
    }
}
