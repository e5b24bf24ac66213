//! Finding the bridge code in a result that was copied in any language.

use super::{Language, Refusal};
use crate::rules::{Bridge, Code};

/// Reads a code, alone or within a copied result.
pub(crate) fn read_code(text: &str) -> Result<Bridge, Refusal> {
    code_within(text).parse().map(|Code(bridge)| bridge).map_err(Refusal::Code)
}

/// What follows the code's label, or all of `text` if it has none.
pub(crate) fn code_within(text: &str) -> &str {
    let after_label = |language: Language| text.rsplit_once(language.words().code_label);
    let Some((_, rest)) = Language::ALL.into_iter().find_map(after_label) else { return text };

    // A message may go on after the code.
    let rest = rest.trim();
    let word = rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next();
    word.filter(|word| word.len() >= "XXXXXXXX".len()).unwrap_or(rest)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::CodeError;

    /// People keep copied results, so these labels must be understood for ever.
    #[test]
    fn a_code_is_found_after_either_label() {
        for text in [
            "3SMN-73DY",
            "다리 건너기 · 3칸 다리\n게임 성공 여부: 성공 · 총 시도한 횟수: 2\n다리 코드: 3SMN-73DY\n",
            "[12:30] Outcome: success Bridge code: 3SMN-73DY. Your turn!",
            "다리 코드:3SMN-73DY로 해봐",
            "Bridge code: 3SMN 73DY",
        ] {
            assert_eq!(read_code(text), Ok("UDD".parse().unwrap()), "{text}");
        }
        assert_eq!(read_code("다리 코드: 2BCD-EFGH 해봐"), Err(Refusal::Code(CodeError::Mistyped)));
    }

    proptest! {
        #![proptest_config(crate::rules::seeded())]

        #[test]
        fn stray_text_around_a_label_is_refused(text in "(?s).*(다리 코드:|Bridge code:).*") {
            prop_assert!(read_code(&text).is_err());
        }
    }
}
