//! The languages, and which one the system asks for.

use super::{Words, english, korean};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Language {
    #[value(name = "ko")]
    #[serde(rename = "ko", alias = "ko-kr", alias = "korean", alias = "한국어")]
    Korean,
    #[value(name = "en")]
    #[serde(rename = "en", alias = "en-us", alias = "english")]
    English,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::Korean, Self::English];

    /// The first of the system's languages that the game has. If the system lists only other
    /// languages, this is English. If it lists none at all, or only the C locale, this is Korean.
    pub(crate) fn of_system() -> Self {
        Self::of_locales(&sys_locale::get_locales().collect::<Vec<_>>())
    }

    fn of_locales(locales: &[String]) -> Self {
        // A locale such as `ko-KR` starts with its language's tag.
        let tags: Vec<&str> = locales
            .iter()
            .filter_map(|locale| locale.split('-').next())
            .filter(|tag| !matches!(*tag, "C" | "POSIX" | ""))
            .collect();
        if tags.is_empty() {
            return Self::Korean;
        }
        tags.into_iter().find_map(Self::of_tag).unwrap_or(Self::English)
    }

    fn of_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.tag() == tag)
    }

    /// The language's code in BCP 47.
    pub(crate) const fn tag(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    /// The language that the header's button switches to.
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Korean => Self::English,
            Self::English => Self::Korean,
        }
    }

    pub(crate) const fn words(self) -> &'static Words {
        match self {
            Self::Korean => &korean::WORDS,
            Self::English => &english::WORDS,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_choice_that_the_game_has_wins_and_unset_is_korean() {
        let chosen = |list: &str| {
            Language::of_locales(&list.split_whitespace().map(String::from).collect::<Vec<_>>())
        };
        for list in
            ["ko", "ko-KR", "ko-Kore-KR", "C", "POSIX C", "C ko-KR", "", "ja ko", "ja ko-KR en"]
        {
            assert_eq!(chosen(list), Language::Korean, "{list}");
        }
        for list in ["en-US", "ja-JP", "kok-IN", "en-KR", "ja en ko", "ja C", "C en-US", "POSIX de"]
        {
            assert_eq!(chosen(list), Language::English, "{list}");
        }
    }
}
