//! Reading a small whole number that a person typed.

use std::ops::RangeInclusive;

/// Why typed text is not an acceptable number. Where two causes fit, the earlier one is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// Nothing, or only spaces.
    #[error("nothing was entered")]
    Empty,
    /// Such as `a`, `+5`, `1e1` or `1 0`.
    #[error("not a number")]
    NotANumber,
    /// Such as `3.5` or `3.0`.
    #[error("not a whole number")]
    NotWhole,
    /// Such as `03`.
    #[error("the number starts with a zero")]
    LeadingZero,
    /// Such as `５`.
    #[error("the number has full-width digits")]
    FullWidth,
    /// A well-formed number that is too small or too large.
    #[error("the number is out of range")]
    OutOfRange,
}

/// Reads a number within `range`, ignoring the spaces around it.
pub(super) fn parse(text: &str, range: RangeInclusive<u8>) -> Result<u8, NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }

    // A minus sign and one decimal point are set aside, so that `-3` and `3.5` count as numbers
    // and get a more exact error.
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let digits = unsigned.replacen('.', "", 1);
    if digits.is_empty() || !digits.chars().all(is_digit) {
        return Err(NumberError::NotANumber);
    }
    if unsigned.contains('.') {
        return Err(NumberError::NotWhole);
    }
    if digits.starts_with(['0', '０']) && digits.chars().count() > 1 {
        return Err(NumberError::LeadingZero);
    }
    if !digits.is_ascii() {
        return Err(NumberError::FullWidth);
    }

    // The text is a whole number by now, so parsing fails only if it is negative or too large.
    match text.parse::<u8>() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(NumberError::OutOfRange),
    }
}

/// Whether a character is a digit, either plain or full-width.
const fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::NumberError::*;
    use super::parse;

    #[test]
    fn each_refusal_names_its_cause() {
        let thirty_digits = "9".repeat(30);
        let rows: [(_, &[&str]); 6] = [
            (Empty, &["", "   ", "\t", "\u{3000}"]),
            (NotANumber, &["a", "A", "ㄱ", "ㅏ", "다섯", "!", "+5", "1e1", "0x5", "1 0"]),
            (NotWhole, &["3.5", "3.0", "3.", ".5", "-3.5"]),
            (LeadingZero, &["03", "020", "00", "-03"]),
            (FullWidth, &["５", "1０"]),
            (OutOfRange, &["0", "2", "21", "-3", "-0", "100", "259", &thirty_digits]),
        ];
        for (cause, examples) in rows {
            for example in examples {
                assert_eq!(parse(example, 3..=20), Err(cause), "{example:?}");
            }
        }
    }

    #[test]
    fn signs_and_points_alone_are_not_numbers() {
        for text in ["-", ".", "-.", "--3", "1.2.3", "3|", "3,5"] {
            assert_eq!(parse(text, 3..=20), Err(NotANumber), "{text:?}");
        }
    }

    #[test]
    fn the_earlier_cause_wins() {
        assert_eq!(parse("03.5", 3..=20), Err(NotWhole));
        assert_eq!(parse("３.５", 3..=20), Err(NotWhole));
        assert_eq!(parse("０５", 3..=20), Err(LeadingZero));
        assert_eq!(parse("099", 3..=20), Err(LeadingZero));
        assert_eq!(parse("９９", 3..=20), Err(FullWidth));
    }

    #[test]
    fn every_number_in_range_is_read_with_or_without_spaces() {
        for number in 3..=20 {
            assert_eq!(parse(&number.to_string(), 3..=20), Ok(number));
            assert_eq!(parse(&format!("  {number}\t"), 3..=20), Ok(number));
        }
    }

    proptest! {
        #![proptest_config(crate::rules::proptest_config())]

        #[test]
        fn only_the_plain_spelling_is_accepted(text in "(?s).*|[-+. 0-9０-９]{0,4}") {
            let spelled = (3..=20).find(|number: &u8| number.to_string() == text.trim());
            prop_assert_eq!(parse(&text, 3..=20).ok(), spelled);
        }
    }
}
