//! Every sentence that a player reads.
//!
//! A language is one value of [`Words`], so a missing sentence does not compile.

mod english;
mod korean;
mod language;
mod words;

pub(crate) use language::Language;
pub(crate) use words::{Lesson, Term, Words};

use words::WeekdayName;

use crate::rules::{Bridge, Code, CodeError, Length, LetterError, NumberError, Phase, Question};

/// The most bytes in a line of console input, without its ending.
pub(crate) const LINE_LIMIT: usize = 1024;

/// Why an answer was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Length(NumberError),
    Letter(Question, LetterError),
    Players(NumberError),
    Code(CodeError),
    /// A long message with no code in it was pasted on a tab other than the code's.
    NoLengthOrCode,
    /// A field was given more characters than this limit.
    LongText(usize),
    NotUtf8,
    /// A line of console input was over [`LINE_LIMIT`].
    LongLine,
}

/// Marks a sentence as an error.
pub(crate) fn error(sentence: &str) -> String {
    format!("[ERROR] {sentence}")
}

impl Words {
    /// The `[ERROR]` line for a refused answer.
    pub(crate) fn refusal(&self, refusal: Refusal) -> String {
        error(&match refusal {
            Refusal::Length(cause) => (self.bad_length)(cause),
            Refusal::Letter(question, cause) => (self.bad_letter)(cause, self.choices(question)),
            Refusal::Players(cause @ NumberError::OutOfRange) => {
                format!("{} {}", (self.bad_players)(cause), self.teams)
            }
            Refusal::Players(cause) => (self.bad_players)(cause),
            Refusal::Code(cause) => (self.bad_code)(cause),
            Refusal::NoLengthOrCode => self.no_length_or_code.to_owned(),
            Refusal::LongText(limit) => (self.long_text)(limit),
            Refusal::NotUtf8 => self.not_utf8.to_owned(),
            Refusal::LongLine => (self.long_line)(LINE_LIMIT),
        })
    }

    pub(crate) const fn prompt(&self, question: Question) -> &'static str {
        match question {
            Question::Lane => self.lane_prompt,
            Question::Retry => self.retry_prompt,
        }
    }

    /// The outcome line of a game that ended in `phase`.
    pub(crate) fn outcome(&self, phase: Phase) -> &'static str {
        if phase == Phase::Crossed { self.success } else { self.failure }
    }

    /// Such as `Furthest: 9/12`, for a game that was quit.
    pub(crate) fn furthest_line(&self, columns_crossed: usize, length: Length) -> String {
        format!("{}: {columns_crossed}/{length}", self.furthest)
    }

    pub(crate) fn code_line(&self, bridge: Bridge) -> String {
        format!("{} {}", self.code_label, Code(bridge))
    }

    const fn choices(&self, question: Question) -> &'static str {
        match question {
            Question::Lane => self.lane_choices,
            Question::Retry => self.retry_choices,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::play::Offer;
    use crate::rules::Lane;

    fn refusals() -> Vec<Refusal> {
        use CodeError as C;
        use LetterError as L;
        use NumberError as N;
        let numbers =
            [N::Empty, N::NotANumber, N::NotWhole, N::LeadingZero, N::FullWidth, N::OutOfRange];
        let letters = [L::Empty, L::LowerCase, L::Hangul, L::Several, L::Other];
        let mut all = vec![
            Refusal::NoLengthOrCode,
            Refusal::LongText(9),
            Refusal::NotUtf8,
            Refusal::LongLine,
        ];
        all.extend(numbers.map(Refusal::Length));
        all.extend(numbers.map(Refusal::Players));
        all.extend(
            [
                C::LongText,
                C::NotFound,
                C::Empty,
                C::IllegalCharacter,
                C::WrongLength,
                C::Mistyped,
                C::Newer,
            ]
            .map(Refusal::Code),
        );
        all.extend(letters.map(|cause| Refusal::Letter(Question::Lane, cause)));
        all.extend(letters.map(|cause| Refusal::Letter(Question::Retry, cause)));
        all
    }

    #[test]
    fn every_refusal_has_its_own_error_line_in_each_language() {
        let mut seen = HashSet::new();
        for language in Language::ALL {
            for refusal in refusals() {
                let line = language.words().refusal(refusal);
                assert!(line.starts_with("[ERROR] ") && !line.contains('\n'), "{line}");
                assert!(seen.insert(line), "{refusal:?} shares its message");
            }
        }
    }

    #[test]
    fn no_pair_of_opposites_is_the_wrong_way_round() {
        let lengths = [Offer::Longer(Length::MAX), Offer::Shorter(Length::MIN)];
        for (language, parts) in [
            (
                Language::Korean,
                [
                    "위 아래",
                    "위 아래",
                    "길게 짧게",
                    "줄이 늘리",
                    "줄이 늘리",
                    "켰 껐",
                    "확대 축소",
                    "성공 실패",
                ],
            ),
            (
                Language::English,
                [
                    "up down",
                    "upper lower",
                    "longer shorter",
                    "Shorter Longer",
                    "Fewer More",
                    "on. off.",
                    "in out",
                    "success failure",
                ],
            ),
        ] {
            let words = language.words();
            let tiles = Lane::BOTH.map(|lane| (words.tile)(1, lane));
            let pairs = [
                Lane::BOTH.map(words.lane),
                [&tiles[0], &tiles[1]],
                lengths.map(words.offer),
                words.change_length,
                words.change_players,
                [words.sound_on, words.sound_off],
                [words.zoom_in, words.zoom_out],
                [Phase::Crossed, Phase::Quit].map(|phase| words.outcome(phase)),
            ];
            for (pair, parts) in pairs.into_iter().zip(parts) {
                assert!(
                    pair.iter().zip(parts.split(' ')).all(|(text, part)| text.contains(part)),
                    "{pair:?}"
                );
            }
        }
    }

    #[test]
    fn hangul_points_to_the_key_that_turns_it_off() {
        let refusal = Refusal::Letter(Question::Lane, LetterError::Hangul);
        assert!(Language::Korean.words().refusal(refusal).contains("한/영"));
        assert!(Language::English.words().refusal(refusal).contains("한/영"));
    }
}
