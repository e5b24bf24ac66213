//! The languages, and which one the system asks for.

use super::{Words, english, korean};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Language {
    #[value(name = "ko")]
    #[serde(rename = "ko")]
    Korean,
    #[value(name = "en")]
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub(super) const ALL: [Self; 2] = [Self::Korean, Self::English];

    /// Korean if the system's language is Korean or unset, otherwise English.
    pub(crate) fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn of_locale(locale: &str) -> Self {
        match locale.split('-').next() {
            Some("ko" | "C" | "POSIX" | "") => Self::Korean,
            _ => Self::English,
        }
    }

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
    fn korean_and_unset_locales_get_korean() {
        for locale in ["ko", "ko-KR", "ko-Kore-KR", "C", "POSIX", ""] {
            assert_eq!(Language::of_locale(locale), Language::Korean, "{locale}");
        }
        for locale in ["en-US", "ja-JP", "kok-IN", "en-KR"] {
            assert_eq!(Language::of_locale(locale), Language::English, "{locale}");
        }
    }
}
