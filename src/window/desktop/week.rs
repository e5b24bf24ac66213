//! The day on which a week starts, as the system's settings for dates say.

use jiff::civil::Weekday;

/// If the settings say nothing, this is Sunday.
pub(crate) fn first_weekday() -> Weekday {
    system_setting().unwrap_or(Weekday::Sunday)
}

#[cfg(windows)]
fn system_setting() -> Option<Weekday> {
    use winsafe::{HKEY, RegistryValue, co};

    let value = HKEY::CURRENT_USER.RegGetValue(
        Some(r"Control Panel\International"),
        Some("iFirstDayOfWeek"),
        co::RRF::RT_REG_SZ,
    );
    let Ok(RegistryValue::Sz(number)) = value else { return None };
    Weekday::from_monday_zero_offset(number.parse().ok()?).ok()
}

#[cfg(target_os = "macos")]
fn system_setting() -> Option<Weekday> {
    let number = objc2_foundation::NSCalendar::currentCalendar().firstWeekday();
    Weekday::from_sunday_one_offset(number.try_into().ok()?).ok()
}

#[cfg(not(any(windows, target_os = "macos")))]
fn system_setting() -> Option<Weekday> {
    custom_of_locale(|name| std::env::var(name).ok())
}

/// The custom in the region of the locale for dates. `variable` reads an environment variable.
#[cfg(not(any(windows, target_os = "macos")))]
fn custom_of_locale(variable: impl Fn(&str) -> Option<String>) -> Option<Weekday> {
    use icu_calendar::week::WeekInformation;
    use icu_locale_core::Locale;

    let mut values = ["LC_ALL", "LC_TIME", "LANG"].into_iter().filter_map(variable);
    let name = values.find(|value| !value.is_empty())?;
    // A name such as `de_DE.UTF-8@euro` is `de-DE` to ICU.
    let tag = name.split(['.', '@']).next()?.replace('_', "-");
    let locale = tag.parse::<Locale>().ok().filter(|locale| locale.id.region.is_some())?;
    let week = WeekInformation::try_new(locale.into()).ok()?;
    // Both crates number the days from Monday as 1.
    Weekday::from_monday_one_offset(week.first_weekday as i8).ok()
}

#[cfg(test)]
#[cfg(not(any(windows, target_os = "macos")))]
mod tests {
    use jiff::civil::Weekday::{Monday, Saturday, Sunday};

    use super::*;

    #[test]
    fn the_week_starts_as_in_the_region_of_the_first_locale_for_dates_that_is_set() {
        for (environment, weekday) in [
            ("LANG=en_GB.UTF-8", Some(Monday)),
            ("LANG=ko_KR", Some(Sunday)),
            ("LANG=ar_EG.UTF-8", Some(Saturday)),
            ("LANG=de_DE@euro", Some(Monday)),
            ("LANG=en_US.UTF-8 LC_TIME=de_DE.UTF-8", Some(Monday)),
            ("LANG=de_DE.UTF-8 LANGUAGE=de:en_US LC_MESSAGES=en_US", Some(Monday)),
            ("LANG=de_DE.UTF-8 LC_TIME=de_DE.UTF-8 LC_ALL=en_US.UTF-8", Some(Sunday)),
            ("LANG=de_DE.UTF-8 LC_TIME= LC_ALL=", Some(Monday)),
            ("LANG=de_DE.UTF-8 LC_TIME=C.UTF-8", None),
            ("LANG=de", None),
            ("", None),
        ] {
            let variable = |name: &str| {
                let mut settings = environment.split(' ');
                settings
                    .find_map(|setting| setting.strip_prefix(&format!("{name}=")))
                    .map(String::from)
            };
            assert_eq!(custom_of_locale(variable), weekday, "{environment}");
        }
    }
}
