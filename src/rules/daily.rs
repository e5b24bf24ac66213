//! The bridge of the day, as `docs/sharing.md` describes it.
//!
//! Players compare it across machines and versions, so this function may never change.

use jiff::civil::Date;

use super::{Bridge, Length};

pub(crate) fn daily_bridge(date: Date) -> Bridge {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    // The first output of SplitMix64, seeded with that number.
    let mut mixed = number.cast_unsigned().wrapping_add(0x9E37_79B9_7F4A_7C15);
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^= mixed >> 31;
    Bridge::from_bits(Length::DAILY, (mixed & 0xFFF) as u32)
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
        let bridges: Vec<_> =
            date(2026, 1, 1).series(1.day()).take(4000).map(daily_bridge).collect();
        for column in 0..12 {
            let upper =
                bridges.iter().filter(|bridge| bridge.lanes().nth(column) == Some(Lane::Upper));
            assert!((1880..2120).contains(&upper.count()), "column {column}");
        }
    }
}
