//! Finding a bridge code in a copied result or a chat message.

use unicode_normalization::UnicodeNormalization as _;

use super::{Bridge, Code, CodeError};

/// The most characters that are searched for a code.
pub(crate) const MESSAGE_LIMIT: usize = 20_000;

/// The label that stands before the code in a copied result, in Korean and in English. Old results
/// are recognised by these labels, so they may never change.
pub(crate) const CODE_LABELS: [&str; 2] = ["다리 코드:", "Bridge code:"];

/// The number of characters on each side of a code's hyphen.
const HALF_CODE: usize = Code::CHARACTERS / 2;

/// Text with more letters and digits than this is taken for a message, and not for a mistyped code.
const LONGEST_MISTYPED_CODE: usize = 2 * Code::CHARACTERS;

/// The fewest extra characters that count as a word glued to a code. One alone is a typo.
const SHORTEST_GLUED_WORD: usize = 2;

/// A word can still look like a code if it is this many characters too long or too short.
const LENGTH_TOLERANCE: usize = 2;

/// Every valid code starts with one of these, because its highest bits hold the version.
const FIRST_CHARACTERS: [char; 2] = ['2', '3'];

/// Reads a code, alone or within any other text.
pub(super) fn read_code(text: &str) -> Result<Bridge, CodeError> {
    let candidate = match find_code(text) {
        Ok(found) => found,
        // Parsing the whole text as a code gives a more exact error, such as "wrong length".
        Err(CodeError::NotFound) => normalize(text),
        Err(error) => return Err(error),
    };
    let letters_and_digits = candidate.chars().filter(|character| character.is_alphanumeric());
    if letters_and_digits.count() > LONGEST_MISTYPED_CODE {
        return Err(CodeError::NotFound);
    }
    let Code(bridge) = candidate.parse()?;
    Ok(bridge)
}

/// Finds the last valid code in `text`. Failing that, it finds whatever looks like a mistyped code,
/// so that the player can be told what is wrong with it.
pub(crate) fn find_code(text: &str) -> Result<String, CodeError> {
    if text.chars().count() > MESSAGE_LIMIT {
        return Err(CodeError::LongText);
    }
    let text = normalize(text);
    let after_label = after_last_label(&text);

    if let Some(after_label) = after_label {
        if let Some(code) = last_valid_code(after_label) {
            return Ok(code);
        }
        // A typo in the latest result must not quietly bring up the code of an earlier result.
        if let Some(mistyped) = mistyped_at_start(after_label) {
            return Ok(mistyped);
        }
    }
    if let Some(code) = last_valid_code(&text) {
        return Ok(code);
    }

    let likeliest_part = after_label.unwrap_or(&text);
    if let Some(mistyped) = first_full_length(likeliest_part) {
        return Ok(mistyped);
    }
    first_hyphenated(likeliest_part).ok_or(CodeError::NotFound)
}

/// Turns lower-case, full-width and styled letters into plain capitals, and dashes into hyphens.
pub(super) fn normalize(text: &str) -> String {
    let to_plain = |character: char| match character {
        // These are Unicode's hyphens and dashes, and its minus sign.
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        other => other.to_ascii_uppercase(),
    };
    text.nfkc().map(to_plain).collect()
}

/// The rest of `text` after the last of the [`CODE_LABELS`] in it, whichever language that is in.
pub(super) fn after_last_label(text: &str) -> Option<&str> {
    let mut remainders = Vec::new();
    for label in CODE_LABELS {
        if let Some((_, remainder)) = text.rsplit_once(&normalize(label)) {
            remainders.push(remainder);
        }
    }
    remainders.into_iter().min_by_key(|remainder| remainder.len())
}

/// Splits `text` into runs of Latin letters and digits. Any other character separates two words,
/// even an invisible one.
fn words(text: &str) -> Vec<&str> {
    let parts = text.split(|character: char| !character.is_ascii_alphanumeric());
    parts.filter(|word| !word.is_empty()).collect()
}

/// The last code in `text` whose checksum is right. No ordinary word can pass for a code, since
/// every valid code starts with a digit.
fn last_valid_code(text: &str) -> Option<String> {
    let words = words(text);
    for first in (0..words.len()).rev() {
        let mut candidates = Vec::new();
        candidates.extend(join_to_code_length(&words[first..]));
        candidates.extend(code_across_two_words(&words[first..]));
        candidates.extend(codes_at_ends_of(words[first]));

        for candidate in candidates {
            if let Ok(code) = candidate.parse::<Code>() {
                return Some(code.to_string());
            }
        }
    }
    None
}

/// Joins the first few `words`, if they add up to exactly the length of a code, as `3S MN 73DY` do.
fn join_to_code_length(words: &[&str]) -> Option<String> {
    let mut joined = String::new();
    for word in words {
        joined += word;
        if joined.len() >= Code::CHARACTERS {
            break;
        }
    }
    (joined.len() == Code::CHARACTERS).then_some(joined)
}

/// Joins the end of the first word to the start of the second. This finds a code that has other
/// words glued to it, as in `CODE3SMN-73DYPLEASE`.
fn code_across_two_words(words: &[&str]) -> Option<String> {
    let [left, right, ..] = words else { return None };
    let has_both_halves = left.len() >= HALF_CODE && right.len() >= HALF_CODE;
    let has_glued_word = left.len() + right.len() >= Code::CHARACTERS + SHORTEST_GLUED_WORD;
    if !has_both_halves || !has_glued_word {
        return None;
    }
    let first_half = &left[left.len() - HALF_CODE..];
    let second_half = &right[..HALF_CODE];
    Some(format!("{first_half}{second_half}"))
}

/// The last and the first eight characters of a long word. These find a code that has no hyphen and
/// has another word glued to it, as in `CODE3SMN73DY` and `3SMN73DYPLEASE`.
fn codes_at_ends_of(word: &str) -> Vec<String> {
    if word.len() < Code::CHARACTERS + SHORTEST_GLUED_WORD {
        return Vec::new();
    }
    let end = &word[word.len() - Code::CHARACTERS..];
    let start = &word[..Code::CHARACTERS];
    vec![end.to_owned(), start.to_owned()]
}

/// The start of `text`, if it looks as though it was meant to be a code.
fn mistyped_at_start(text: &str) -> Option<String> {
    if let Some(joined) = join_to_code_length(&words(text))
        && joined.starts_with(FIRST_CHARACTERS)
    {
        return Some(hyphenate(&joined));
    }
    let first_word = text.split_whitespace().next()?;
    as_code_like(first_word)
}

/// The first thing in `text` that is exactly as long as a code and mixes digits with letters. It
/// may be one word of eight characters, or two of four. Its first word must have a digit.
fn first_full_length(text: &str) -> Option<String> {
    let words = words(text);
    for (index, word) in words.iter().enumerate() {
        let is_half_or_whole = word.len() == HALF_CODE || word.len() == Code::CHARACTERS;
        if !is_half_or_whole || !word.contains(char::is_numeric) {
            continue;
        }
        let this_and_next = &words[index..words.len().min(index + 2)];
        if let Some(joined) = join_to_code_length(this_and_next)
            && mixes_digits_and_letters(&joined)
        {
            return Some(hyphenate(&joined));
        }
    }
    None
}

/// Puts the hyphen in the middle of a code's eight characters.
fn hyphenate(code: &str) -> String {
    let (first_half, second_half) = code.split_at(HALF_CODE);
    format!("{first_half}-{second_half}")
}

/// The first word in `text` that looks like a code and has a hyphen.
fn first_hyphenated(text: &str) -> Option<String> {
    let mut code_like_words = text.split_whitespace().filter_map(as_code_like);
    code_like_words.find(|word| word.contains('-'))
}

/// Returns `word` without the quotes or stars around it, if it looks like a code, as `3SMN-73D`
/// does: it is about as long as one, and mixes digits with letters.
fn as_code_like(word: &str) -> Option<String> {
    let word = word.trim_matches(|character: char| !character.is_alphanumeric());
    let length_difference = word.chars().count().abs_diff("XXXX-XXXX".len());
    let looks_like_code = length_difference <= LENGTH_TOLERANCE && mixes_digits_and_letters(word);
    looks_like_code.then(|| word.to_owned())
}

fn mixes_digits_and_letters(word: &str) -> bool {
    word.contains(char::is_numeric) && word.contains(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Results for `UDD` as version 0.1 copied them. People keep them, so they must paste for ever.
    const KOREAN: &str = "다리 건너기 · 3칸 다리\n\
        게임 성공 여부: 성공 · 총 시도한 횟수: 2 · 기억 실수: 0\n다리 코드: 3SMN-73DY";
    const ENGLISH: &str = "Bridge Crossing · Bridge of 3 columns\n\
        Outcome: success · Total attempts: 2 · Memory slips: 0\nBridge code: 3SMN-73DY";

    #[test]
    fn a_code_is_found_however_chat_leaves_it() {
        for text in [
            KOREAN,
            ENGLISH,
            "3SMN-73DY",
            "3s mn 73 dy",
            "\"3SMN-73DY\"",
            "**3SMN**\\-**73DY**",
            "try 3SMN-73DY tonight",
            "bridge code: 3smn-73dy",
            "Bridge code: 3SMN 73DY go",
            "다리 코드:3SMN73DY로 해봐",
            "３ＳＭＮ－７３ＤＹ",
            "𝟑𝐒𝐌𝐍-𝟕𝟑𝐃𝐘",
            "3SMN\u{2011}73DY your turn",
            "3S\u{ad}MN-73DY\u{200b}",
            "code3SMN-73DYplease",
            "code3SMN73DY",
            "3SMN73DYplease",
            "3SMN-73DY is the bridge code: 10pm okay?",
            "3SMN-73DY is my bridge code: good luck on the 20th-21st",
            &format!("{0} 3SMN-73DY {0}", "ㅋㅋ see you at 2026-12-25 10am ".repeat(300)),
        ] {
            assert_eq!(read_code(text), Ok("UDD".parse().unwrap()), "{text}");
        }
    }

    #[test]
    fn the_last_of_several_codes_wins() {
        for (earlier, later) in [(KOREAN, ENGLISH), (ENGLISH, KOREAN), (KOREAN, "or 3SMN 73DY")] {
            let later_with_other_code = later.replace("3SMN", "3Z7A").replace("73DY", "XXZ2");
            let text = format!("{earlier}\n{later_with_other_code}");
            assert_eq!(read_code(&text), Ok("UUU".parse().unwrap()), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause_whatever_surrounds_the_code() {
        for (text, cause) in [
            ("", CodeError::Empty),
            ("try 3SMN-73DX tonight, it is good", CodeError::Mistyped),
            ("다리 코드: 2BCD EFGH 해봐", CodeError::Mistyped),
            ("\"3SMN-73D\"", CodeError::WrongLength),
            ("3SMN-73DYY", CodeError::WrongLength),
            ("**3SMN-73DU**", CodeError::IllegalCharacter),
        ] {
            assert_eq!(read_code(text), Err(cause), "{text}");
        }
        assert_eq!(read_code("see you on the bridge on 2026-12-25"), Err(CodeError::NotFound));
    }

    #[test]
    fn a_typo_in_the_last_result_does_not_bring_up_an_earlier_one() {
        for (typo, cause) in [
            ("3Z7A-XXZ3", CodeError::Mistyped),
            ("8Z7A-XXZ2", CodeError::Mistyped),
            ("3Z 7A XX Z3", CodeError::Mistyped),
            ("3Z7A-XXZ", CodeError::WrongLength),
            ("3Z7AXXZ", CodeError::WrongLength),
            ("3Z7A-XXZ22", CodeError::WrongLength),
            ("3Z7A-XX?2", CodeError::IllegalCharacter),
        ] {
            let text = format!("{KOREAN}\nBridge code: {typo} enjoy");
            assert_eq!(read_code(&text), Err(cause), "{text}");
        }
    }

    #[test]
    fn text_over_the_limit_is_refused_whole() {
        let padded = |length: usize| read_code(&format!("{:가>length$}", "3SMN-73DY"));
        assert_eq!(padded(MESSAGE_LIMIT), Ok("UDD".parse().unwrap()));
        assert_eq!(padded(MESSAGE_LIMIT + 1), Err(CodeError::LongText));
    }

    proptest! {
        #![proptest_config(crate::rules::proptest_config())]

        /// The text after the code has no 2 or 3 in any form, so no later code can start in it.
        #[test]
        fn a_code_is_found_between_any_words(
            before in "(?s).*", path in "[UD]{3,20}", after in "[ -/:-~가-힣\n]*",
        ) {
            let bridge: Bridge = path.parse().unwrap();
            let text = format!("{before} {} {after}", Code(bridge));
            prop_assert_eq!(read_code(&text), Ok(bridge));
        }

        /// A valid code starts with 2 or 3, and this text has neither.
        #[test]
        fn text_that_cannot_hold_a_code_is_refused(text in "(Bridge code:|[ -14-~가-힣])*") {
            prop_assert!(read_code(&text).is_err());
        }
    }
}
