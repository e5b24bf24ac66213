//! The day on which a week starts in the player's region.

use icu_calendar::week::WeekInformation;
use icu_locale_core::Locale;
use jiff::civil::Weekday;

pub(crate) fn first_weekday() -> Weekday {
    first_weekday_of(sys_locale::get_locales())
}

/// The first locale that names a region decides. With none, the week starts on Sunday.
fn first_weekday_of(locales: impl Iterator<Item = String>) -> Weekday {
    let mut locales = locales.filter_map(|name| name.parse::<Locale>().ok());
    let with_region = locales.find(|locale| locale.id.region.is_some());
    let week = with_region.and_then(|locale| WeekInformation::try_new(locale.into()).ok());
    // Both crates number the days from Monday as 1.
    let weekday =
        week.and_then(|week| Weekday::from_monday_one_offset(week.first_weekday as i8).ok());
    weekday.unwrap_or(Weekday::Sunday)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_week_starts_as_in_the_first_region_that_is_named_or_else_on_sunday() {
        for (locales, weekday) in [
            ("en-GB", Weekday::Monday),
            ("ko-KR", Weekday::Sunday),
            ("ar-EG", Weekday::Saturday),
            ("C en de-DE en-US", Weekday::Monday),
            ("de", Weekday::Sunday),
            ("C", Weekday::Sunday),
            ("", Weekday::Sunday),
        ] {
            let names = locales.split_whitespace().map(String::from);
            assert_eq!(first_weekday_of(names), weekday, "{locales}");
        }
    }
}
