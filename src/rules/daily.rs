//! The bridge of the day, as `docs/sharing.md` describes it.
//!
//! Players compare it across machines and versions, so a date's bridge may never change.

use jiff::civil::Date;

use super::{Bridge, Length};

/// One bit for each of the daily bridge's 12 columns.
const COLUMN_MASK: u64 = 0xFFF;

pub(crate) fn daily_bridge(date: Date) -> Bridge {
    let seed = date_as_number(date).cast_unsigned();
    let draws = (split_mix_64(seed) & COLUMN_MASK) as u32;
    Bridge::from_bits(Length::DAILY, draws)
}

/// The date's digits as one number, such as 20261225.
fn date_as_number(date: Date) -> i64 {
    let year = i64::from(date.year());
    let month = i64::from(date.month());
    let day = i64::from(date.day());
    year * 10_000 + month * 100 + day
}

/// The first output of the `SplitMix64` random number generator, whose constants these are.
const fn split_mix_64(seed: u64) -> u64 {
    let mut mixed = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan as _;
    use jiff::civil::date;

    use super::*;
    use crate::rules::Lane;

    #[test]
    fn dates_keep_their_bridges() {
        for (day, path) in [
            (date(2026, 12, 25), "DUUDDDUDUUUD"),
            (date(2026, 12, 26), "DUDDDUDDUUUD"),
            (date(2027, 1, 1), "UUUUUDUDUUUD"),
            (date(2028, 2, 29), "DUUDDDDUDUDU"),
        ] {
            assert_eq!(daily_bridge(day).to_string(), path);
        }
    }

    #[test]
    fn each_column_is_upper_on_about_half_of_the_days() {
        let days = date(2026, 1, 1).series(1.day()).take(4000);
        let bridges: Vec<Bridge> = days.map(daily_bridge).collect();
        for column in 0..12 {
            let is_upper = |bridge: &&Bridge| bridge.lanes().nth(column) == Some(Lane::Upper);
            let upper_days = bridges.iter().filter(is_upper).count();
            assert!((1880..2120).contains(&upper_days), "column {column}");
        }
    }
}
