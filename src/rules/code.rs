//! Bridge codes, as `docs/sharing.md` describes them.
//!
//! A code means the same bridge for ever, so nothing about version 1 may change.

use std::fmt;
use std::str::FromStr;

use crc::{CRC_15_CAN, Crc};

use super::{Bridge, Length};

/// Crockford's base 32.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u32 = 1;

const BRIDGE_BITS: u32 = 21;
const BRIDGE_MASK: u32 = (1 << BRIDGE_BITS) - 1;
const CHECKSUM_BITS: u32 = 15;

/// It catches any error within 15 neighbouring bits, and two characters are only 10.
static CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);

const SCRAMBLER: u32 = 0x17_4B35;
/// The inverse of [`SCRAMBLER`], modulo 2^21.
const UNSCRAMBLER: u32 = 0x0E_EF1D;

/// A bridge in the form that players pass on: `XXXX-XXXX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code(pub(crate) Bridge);

impl Code {
    /// Without the hyphen.
    pub(crate) const CHARACTERS: usize = 8;
}

/// Why text is not a code. Where two causes fit, the earlier one is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("the text is too long to search")]
    LongText,
    #[error("the text holds nothing like a code")]
    NotFound,
    #[error("nothing was entered")]
    Empty,
    #[error("a character is not in the alphabet")]
    IllegalCharacter,
    #[error("a code has eight characters")]
    WrongLength,
    #[error("the checksum does not match")]
    Mistyped,
    #[error("the code is from a newer version")]
    Newer,
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A 1 above the last column's draw tells the length.
        let bridge = 1 << self.0.length().get() | self.0.bits();
        write_code(formatter, VERSION << BRIDGE_BITS | scramble(bridge, SCRAMBLER))
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let digits = text.chars().filter(|character| !is_separator(*character)).map(digit_value);
        let digits = digits.collect::<Option<Vec<u64>>>().ok_or(CodeError::IllegalCharacter)?;
        match digits.len() {
            0 => return Err(CodeError::Empty),
            Self::CHARACTERS => {}
            _ => return Err(CodeError::WrongLength),
        }

        let bits = digits.iter().fold(0, |bits, digit| bits << 5 | digit);
        let payload = u32::try_from(bits >> CHECKSUM_BITS)
            .ok()
            .filter(|payload| with_checksum(*payload) == bits);
        let payload = payload.ok_or(CodeError::Mistyped)?;
        match payload >> BRIDGE_BITS {
            VERSION => {
                unpack(scramble(payload & BRIDGE_MASK, UNSCRAMBLER)).ok_or(CodeError::Mistyped)
            }
            0 => Err(CodeError::Mistyped),
            _ => Err(CodeError::Newer),
        }
    }
}

fn write_code(to: &mut impl fmt::Write, payload: u32) -> fmt::Result {
    let bits = with_checksum(payload);
    for place in (0..Code::CHARACTERS).rev() {
        to.write_char(ALPHABET.as_bytes()[(bits >> (5 * place) & 31) as usize].into())?;
        if place == Code::CHARACTERS / 2 {
            to.write_char('-')?;
        }
    }
    Ok(())
}

fn with_checksum(payload: u32) -> u64 {
    u64::from(payload) << CHECKSUM_BITS | u64::from(CHECKSUM.checksum(&payload.to_be_bytes()))
}

/// Makes every bit depend on every column. `fold` is its own inverse, so mixing again with
/// [`UNSCRAMBLER`] undoes a mix with [`SCRAMBLER`].
fn scramble(value: u32, factor: u32) -> u32 {
    let fold = |value: u32| value ^ value >> 11;
    (0..2).fold(fold(value), |value, _| fold(value.wrapping_mul(factor) & BRIDGE_MASK))
}

fn unpack(bridge: u32) -> Option<Code> {
    let length = Length::new(bridge.checked_ilog2()? as usize).ok()?;
    Some(Code(Bridge::from_bits(length, bridge)))
}

/// Spaces, and the hyphen with the dashes that editors turn it into.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '\u{2010}'..='\u{2015}')
}

fn digit_value(character: char) -> Option<u64> {
    let character = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.find(character).map(|index| index as u64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn code(path: &str) -> Code {
        Code(path.parse().unwrap())
    }

    fn code_text(payload: u32) -> String {
        let mut text = String::new();
        write_code(&mut text, payload).unwrap();
        text
    }

    #[test]
    fn released_codes_keep_their_meaning() {
        for (path, text) in [
            ("UDD", "3SMN-73DY"),
            ("DDD", "3MMN-NE2V"),
            ("UUU", "3Z7A-XXZ2"),
            ("UDDUUDUD", "34CE-RMW4"),
            ("UUUUUUUUUUUUUUUUUUUU", "26CC-FK8W"),
            ("DDDDDDDDDDDDDDDDDDDD", "2JAJ-MZQF"),
            ("UDUUDDUDUUUDDDUDUDDU", "27WA-8TSR"),
        ] {
            assert_eq!((code(path).to_string().as_str(), text.parse()), (text, Ok(code(path))));
        }
    }

    #[test]
    fn each_refusal_names_its_cause() {
        for (text, cause) in [
            (" - ", CodeError::Empty),
            ("2BCD-EFGU", CodeError::IllegalCharacter),
            ("ㅁ", CodeError::IllegalCharacter),
            ("2BCD-EFG", CodeError::WrongLength),
            ("2BCD-EFGHJ", CodeError::WrongLength),
            ("2BCD-EFGH", CodeError::Mistyped),
            ("0000-0000", CodeError::Mistyped),
            (&code_text(1 << 21), CodeError::Mistyped),
            (&code_text(1 << 21 | scramble(0b111, SCRAMBLER)), CodeError::Mistyped),
            (&code_text(2 << 21), CodeError::Newer),
        ] {
            assert_eq!(text.parse::<Code>(), Err(cause), "{text}");
        }
    }

    #[test]
    fn one_changed_column_changes_about_half_of_the_scrambled_bits() {
        for column in 0..20 {
            let changed =
                |bridge| scramble(bridge, SCRAMBLER) ^ scramble(bridge ^ 1 << column, SCRAMBLER);
            let total: u32 =
                (0..1000).map(|sample| changed(1 << 20 | (sample * 1021)).count_ones()).sum();
            assert!((9_000..12_000).contains(&total), "column {column}: {total}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn every_bridge_round_trips() {
        let mut count = 0;
        for length in Length::all() {
            for bits in 0..1 << length.get() {
                let code = Code(Bridge::from_bits(length, bits));
                assert_eq!(code.to_string().parse(), Ok(code));
                count += 1;
            }
        }
        assert_eq!(count, 2_097_144);
    }

    proptest! {
        #![proptest_config(crate::rules::seeded())]

        #[test]
        fn case_spaces_and_look_alikes_make_no_difference(path in "[UD]{3,20}") {
            let text = code(&path).to_string();
            for variant in [
                text.to_lowercase(),
                text.replace('-', ""),
                format!(" {} ", text.replace('-', " – ")),
                text.replace('0', "O").replace('1', "I"),
                text.replace('0', "o").replace('1', "l"),
            ] {
                prop_assert_eq!(variant.parse(), Ok(code(&path)));
            }
        }

        #[test]
        fn any_wrong_character_or_swap_of_neighbours_is_caught(path in "[UD]{3,20}") {
            let right: Vec<char> = code(&path).to_string().replace('-', "").chars().collect();
            for place in 0..8 {
                let mut typos = vec![right.clone(); 33];
                typos.iter_mut().zip(ALPHABET.chars()).for_each(|(typo, wrong)| typo[place] = wrong);
                typos[32].swap(place, place.saturating_sub(1));
                for typo in typos.iter().filter(|typo| **typo != right) {
                    prop_assert_eq!(String::from_iter(typo).parse::<Code>(), Err(CodeError::Mistyped));
                }
            }
        }

        /// Of all the last three characters, which hold the checksum, exactly one set is right.
        #[test]
        fn only_a_bridges_own_code_is_accepted(start in "[23][0-9A-HJKMNP-TV-Z]{4}", end in 0..1_u64 << 15) {
            let payload = start.chars().fold(0, |bits, character| bits << 5 | digit_value(character).unwrap());
            let right = code_text(u32::try_from(payload).unwrap());
            let end = [10, 5, 0].map(|shift| ALPHABET.chars().nth((end >> shift & 31) as usize).unwrap());
            let guess = format!("{}{}", &right[..6], String::from_iter(end));
            prop_assert!(guess == right || guess.parse::<Code>() == Err(CodeError::Mistyped));
            if let Ok(code) = right.parse::<Code>() {
                prop_assert_eq!(code.to_string(), right);
            }
        }
    }
}
