//! Finding a bridge code in a copied result or a chat message.

use unicode_normalization::UnicodeNormalization as _;

use super::{Bridge, Code, CodeError};

/// The most characters that are searched for a code.
pub(crate) const MESSAGE_LIMIT: usize = 20_000;

/// What stands before the code in a copied result, in Korean and in English. Results are read back
/// by these, so they may never change.
pub(crate) const CODE_LABELS: [&str; 2] = ["다리 코드:", "Bridge code:"];

const HALF_CODE: usize = Code::CHARACTERS / 2;

/// Reads a code, alone or within any other text.
pub(crate) fn read_code(text: &str) -> Result<Bridge, CodeError> {
    let code = match find_code(text) {
        Err(CodeError::NotFound) => normalize(text),
        found => found?,
    };
    if code.chars().filter(|character| character.is_alphanumeric()).count() > 2 * Code::CHARACTERS {
        return Err(CodeError::NotFound);
    }
    code.parse().map(|Code(bridge)| bridge)
}

/// The last valid code in `text`. Failing that, whatever looks like a mistyped one, so that the
/// player can be told what is wrong with it.
pub(crate) fn find_code(text: &str) -> Result<String, CodeError> {
    if text.chars().count() > MESSAGE_LIMIT {
        return Err(CodeError::LongText);
    }
    let text = normalize(text);
    let after_label = after_last_label(&text);
    let labelled = after_label.unwrap_or(&text);
    last_valid_code(labelled)
        // A typo in the latest result must not quietly bring up an earlier one.
        .or_else(|| mistyped_at_start(after_label?))
        .or_else(|| last_valid_code(&text))
        .or_else(|| first_full_length(labelled))
        .or_else(|| first_hyphenated(labelled))
        .ok_or(CodeError::NotFound)
}

/// Plain capitals and hyphens, in place of full-width letters, styled ones and dashes.
fn normalize(text: &str) -> String {
    let plain = |character: char| match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        other => other.to_ascii_uppercase(),
    };
    text.nfkc().map(plain).collect()
}

fn after_last_label(text: &str) -> Option<&str> {
    let after = |label: &str| text.rsplit_once(&normalize(label));
    CODE_LABELS.into_iter().filter_map(after).map(|(_, rest)| rest).min_by_key(|rest| rest.len())
}

/// The runs of Latin letters and digits. Anything may stand between them, seen or unseen.
fn words(text: &str) -> Vec<&str> {
    let parts = text.split(|character: char| !character.is_ascii_alphanumeric());
    parts.filter(|word| !word.is_empty()).collect()
}

/// The checksum decides. Every valid code starts with 2 or 3, so no ordinary word can pass.
fn last_valid_code(text: &str) -> Option<String> {
    let words = words(text);
    let starts = (0..words.len()).rev().map(|first| &words[first..]);
    let mut candidates = starts.flat_map(|words| {
        [join_to_code_length(words), code_across_two_words(words)]
            .into_iter()
            .flatten()
            .chain(codes_at_ends_of(words[0]))
    });
    let code: Code = candidates.find_map(|candidate| candidate.parse().ok())?;
    Some(code.to_string())
}

/// The first of `words` run together, if they come to the length of a code.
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

/// The middle of `CODE3SMN-73DYPLEASE`. A single extra character is a typo, not a word.
fn code_across_two_words(words: &[&str]) -> Option<String> {
    let [left, right, ..] = words else { return None };
    let halves = [left.get(left.len().checked_sub(HALF_CODE)?..)?, right.get(..HALF_CODE)?];
    (left.len() + right.len() > Code::CHARACTERS + 1).then(|| halves.concat())
}

/// The end of `CODE3SMN73DY` and the start of `3SMN73DYPLEASE`.
fn codes_at_ends_of(word: &str) -> Vec<String> {
    match word.len().checked_sub(Code::CHARACTERS) {
        Some(extra @ 2..) => vec![word[extra..].to_owned(), word[..Code::CHARACTERS].to_owned()],
        _ => Vec::new(),
    }
}

/// What `text` starts with, if that was meant as a code.
fn mistyped_at_start(text: &str) -> Option<String> {
    let spaced = join_to_code_length(&words(text)).filter(|joined| joined.starts_with(['2', '3']));
    spaced.as_deref().map(hyphenate).or_else(|| as_code_like(text.split_whitespace().next()?))
}

/// The first eight characters, in one word or two halves, that mix digits and letters.
fn first_full_length(text: &str) -> Option<String> {
    let words = words(text);
    let starts = (0..words.len()).filter(|&first| words[first].len().is_multiple_of(HALF_CODE));
    let starts = starts.filter(|&first| words[first].contains(char::is_numeric));
    let mut candidates =
        starts.filter_map(|first| join_to_code_length(&words[first..words.len().min(first + 2)]));
    let found = candidates.find(|candidate| mixes_digits_and_letters(candidate))?;
    Some(hyphenate(&found))
}

fn hyphenate(code: &str) -> String {
    format!("{}-{}", &code[..HALF_CODE], &code[HALF_CODE..])
}

fn first_hyphenated(text: &str) -> Option<String> {
    text.split_whitespace().filter_map(as_code_like).find(|word| word.contains('-'))
}

/// A word such as `3SMN-73D`, without the quotes or stars around it.
fn as_code_like(word: &str) -> Option<String> {
    let word = word.trim_matches(|character: char| !character.is_alphanumeric());
    let about_right = word.chars().count().abs_diff("XXXX-XXXX".len()) <= 2;
    (about_right && mixes_digits_and_letters(word)).then(|| word.to_owned())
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
            let text =
                format!("{earlier}\n{}", later.replace("3SMN", "3Z7A").replace("73DY", "XXZ2"));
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
        #![proptest_config(crate::rules::seeded())]

        /// The text after the code has no 2 or 3 in any form, so no later code can start in it.
        #[test]
        fn a_code_is_found_between_any_words(
            before in "(?s).*", path in "[UD]{3,20}", after in "[ -/:-~가-힣\n]*",
        ) {
            let code = Code(path.parse().unwrap()).to_string();
            prop_assert_eq!(read_code(&format!("{before} {code} {after}")), Ok(path.parse().unwrap()));
        }

        /// A valid code starts with 2 or 3, and this text has neither.
        #[test]
        fn text_that_cannot_hold_a_code_is_refused(text in "(Bridge code:|[ -14-~가-힣])*") {
            prop_assert!(read_code(&text).is_err());
        }
    }
}
