//! Bridge codes, whose format is laid out in `docs/sharing.md`. The version and the scrambled bridge
//! together are called the payload here.
//!
//! A code means the same bridge for ever, so nothing about version 1 may change.

use std::fmt;
use std::str::FromStr;

use crc::{CRC_15_CAN, Crc};

use super::{Bridge, Length};

/// The digits of Crockford's base 32, in order of value.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: usize = 5;
const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;

const VERSION: u32 = 1;

const BRIDGE_BITS: u32 = 21;
const BRIDGE_MASK: u32 = (1 << BRIDGE_BITS) - 1;
const CHECKSUM_BITS: u32 = 15;

/// This checksum catches any error within 15 neighbouring bits. Two characters are only 10 bits,
/// so it catches every wrong character and every swap of neighbours.
static CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);

/// The factor with which [`scramble`] hides a bridge.
const SCRAMBLER: u32 = 0x17_4B35;
/// The factor with which [`scramble`] recovers a bridge: the inverse of [`SCRAMBLER`], modulo 2^21.
const UNSCRAMBLER: u32 = 0x0E_EF1D;

/// A bridge in the form that players pass on: `XXXX-XXXX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code(pub(crate) Bridge);

impl Code {
    /// The number of characters in a code, not counting the hyphen.
    pub(crate) const CHARACTERS: usize = 8;
}

/// Why text is not a code. Where two causes fit, the earlier one is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeError {
    /// The text is too long to search.
    LongText,
    /// The text holds nothing like a code.
    NotFound,
    Empty,
    /// A character is not in the alphabet.
    IllegalCharacter,
    WrongLength,
    /// The checksum does not match.
    Mistyped,
    /// The code is from a newer version of the game.
    Newer,
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scrambled = scramble(pack(self.0), SCRAMBLER);
        let payload = (VERSION << BRIDGE_BITS) | scrambled;
        write_code(formatter, payload)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let bits = read_bits(text)?;
        let payload = u32::try_from(bits >> CHECKSUM_BITS).map_err(|_| CodeError::Mistyped)?;
        if with_checksum(payload) != bits {
            return Err(CodeError::Mistyped);
        }

        let version = payload >> BRIDGE_BITS;
        if version > VERSION {
            return Err(CodeError::Newer);
        }
        if version < VERSION {
            return Err(CodeError::Mistyped);
        }

        let packed = scramble(payload & BRIDGE_MASK, UNSCRAMBLER);
        let bridge = unpack(packed).ok_or(CodeError::Mistyped)?;
        Ok(Self(bridge))
    }
}

/// Writes a payload and its checksum as `XXXX-XXXX`.
fn write_code(output: &mut impl fmt::Write, payload: u32) -> fmt::Result {
    let bits = with_checksum(payload);
    // Places are counted from the right, as in any number.
    for place in (0..Code::CHARACTERS).rev() {
        output.write_char(digit_at(bits, place))?;
        if place == Code::CHARACTERS / 2 {
            output.write_char('-')?;
        }
    }
    Ok(())
}

/// Reads the eight characters of a code as one number, and skips any separators.
fn read_bits(text: &str) -> Result<u64, CodeError> {
    let mut digits = Vec::new();
    for character in text.chars() {
        if !is_separator(character) {
            let digit = digit_value(character).ok_or(CodeError::IllegalCharacter)?;
            digits.push(digit);
        }
    }
    if digits.is_empty() {
        return Err(CodeError::Empty);
    }
    if digits.len() != Code::CHARACTERS {
        return Err(CodeError::WrongLength);
    }

    let mut bits = 0;
    for digit in digits {
        bits = (bits << DIGIT_BITS) | digit;
    }
    Ok(bits)
}

/// All 40 bits of a code: the payload, followed by its checksum.
fn with_checksum(payload: u32) -> u64 {
    let checksum = CHECKSUM.checksum(&payload.to_be_bytes());
    (u64::from(payload) << CHECKSUM_BITS) | u64::from(checksum)
}

/// Mixes a 21-bit value, so that every bit of the result depends on every bit of the value.
///
/// The steps read the same backwards, and [`xor_shift`] is its own inverse. So scrambling with
/// [`UNSCRAMBLER`] undoes scrambling with [`SCRAMBLER`].
fn scramble(value: u32, factor: u32) -> u32 {
    let mut mixed = xor_shift(value);
    for _ in 0..2 {
        mixed = mixed.wrapping_mul(factor) & BRIDGE_MASK;
        mixed = xor_shift(mixed);
    }
    mixed
}

/// Mixes the upper half of a 21-bit value into its lower half.
const fn xor_shift(value: u32) -> u32 {
    value ^ (value >> 11)
}

/// A bridge as one number: a bit for each column, and above those a 1 that marks the length.
const fn pack(bridge: Bridge) -> u32 {
    let length_marker = 1 << bridge.length().get();
    length_marker | bridge.bits()
}

/// The reverse of [`pack`]. It is `None` if the highest 1 marks no valid length.
fn unpack(packed: u32) -> Option<Bridge> {
    let marker_position = packed.checked_ilog2()?;
    let length = Length::new(marker_position as usize).ok()?;
    Some(Bridge::from_bits(length, packed))
}

/// Whether a character is a space, a hyphen, or one of the dashes that editors turn a hyphen into.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '\u{2010}'..='\u{2015}')
}

/// The base-32 digit of `bits` at `place`, where place 0 is the rightmost.
fn digit_at(bits: u64, place: usize) -> char {
    let value = (bits >> (DIGIT_BITS * place)) & DIGIT_MASK;
    char::from(ALPHABET.as_bytes()[value as usize])
}

/// The value of a base-32 digit in either case. Letters that look like 0 or 1 are read as those.
fn digit_value(character: char) -> Option<u64> {
    let digit = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.find(digit).map(|index| index as u64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn code(path: &str) -> Code {
        Code(path.parse().unwrap())
    }

    /// The text of a code with this payload and a correct checksum.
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
            assert_eq!(code(path).to_string(), text);
            assert_eq!(text.parse(), Ok(code(path)));
        }
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let no_length_marker = code_text(VERSION << BRIDGE_BITS);
        let two_columns = code_text((VERSION << BRIDGE_BITS) | scramble(0b111, SCRAMBLER));
        let version_two = code_text(2 << BRIDGE_BITS);
        for (text, cause) in [
            (" - ", CodeError::Empty),
            ("2BCD-EFGU", CodeError::IllegalCharacter),
            ("ㅁ", CodeError::IllegalCharacter),
            ("2BCD-EFG", CodeError::WrongLength),
            ("2BCD-EFGHJ", CodeError::WrongLength),
            ("2BCD-EFGH", CodeError::Mistyped),
            ("0000-0000", CodeError::Mistyped),
            (&no_length_marker, CodeError::Mistyped),
            (&two_columns, CodeError::Mistyped),
            (&version_two, CodeError::Newer),
        ] {
            assert_eq!(text.parse::<Code>(), Err(cause), "{text}");
        }
    }

    #[test]
    fn one_changed_column_changes_about_half_of_the_scrambled_bits() {
        for column in 0..20 {
            let mut changed_bits = 0;
            for sample in 0..1000 {
                // The samples are spread evenly over the bridges of 20 columns.
                let bridge = pack(Bridge::from_bits(Length::MAX, sample * 1021));
                let neighbour = bridge ^ (1 << column);
                let difference = scramble(bridge, SCRAMBLER) ^ scramble(neighbour, SCRAMBLER);
                changed_bits += difference.count_ones();
            }
            assert!((9_000..12_000).contains(&changed_bits), "column {column}: {changed_bits}");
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
        #![proptest_config(crate::rules::proptest_config())]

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
                let mut typos = Vec::new();
                for wrong in ALPHABET.chars() {
                    let mut replaced = right.clone();
                    replaced[place] = wrong;
                    typos.push(replaced);
                }
                let mut swapped = right.clone();
                swapped.swap(place, place.saturating_sub(1));
                typos.push(swapped);

                typos.retain(|typo| *typo != right);
                for typo in typos {
                    let text = String::from_iter(typo);
                    prop_assert_eq!(text.parse::<Code>(), Err(CodeError::Mistyped));
                }
            }
        }

        /// The first five characters of a code hold the payload, and the last three the checksum.
        /// For any payload, only one checksum is accepted.
        #[test]
        fn only_a_bridges_own_code_is_accepted(
            payload_digits in "[23][0-9A-HJKMNP-TV-Z]{4}",
            checksum in 0..1_u64 << CHECKSUM_BITS,
        ) {
            let mut payload = 0;
            for character in payload_digits.chars() {
                payload = (payload << DIGIT_BITS) | digit_value(character).unwrap();
            }
            let right = code_text(u32::try_from(payload).unwrap());

            let mut guess = right[.."XXXX-X".len()].to_owned();
            for place in [2, 1, 0] {
                guess.push(digit_at(checksum, place));
            }
            prop_assert!(guess == right || guess.parse::<Code>() == Err(CodeError::Mistyped));
            if let Ok(code) = right.parse::<Code>() {
                prop_assert_eq!(code.to_string(), right);
            }
        }
    }
}
