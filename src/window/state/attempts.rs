//! Shortening a row of attempts that is too long for its place.

use crate::rules::AttemptOutcome;

/// At most `most` entries for a row of attempts. In a longer row the earliest bad luck is left out
/// first, and then the earliest slips. A `None` marks each place where attempts are left out.
pub(crate) fn abridged(outcomes: &[AttemptOutcome], most: usize) -> Vec<Option<AttemptOutcome>> {
    let mut row: Vec<Option<AttemptOutcome>> = outcomes.iter().copied().map(Some).collect();
    while row.len() > most {
        let earliest_bad_luck =
            row.iter().position(|entry| *entry == Some(AttemptOutcome::Unlucky));
        let earliest_attempt = row.iter().position(Option::is_some);
        let Some(place) = earliest_bad_luck.or(earliest_attempt) else { break };
        row[place] = None;
        row.dedup_by(|one, other| one.is_none() && other.is_none());
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_row_drops_bad_luck_first_and_marks_each_place_where_it_left_some_out() {
        let entry = |shape: char| match shape {
            '◆' => Some(AttemptOutcome::Unlucky),
            '▲' => Some(AttemptOutcome::Slip),
            '●' => Some(AttemptOutcome::Crossed),
            _ => None,
        };
        for (attempts, most, expected) in [
            ("◆▲◆▲●", 5, "◆▲◆▲●"),
            ("◆◆◆◆◆●", 5, "…◆◆◆●"),
            ("◆◆▲◆◆▲◆◆▲◆◆●", 9, "…▲…▲…▲◆◆●"),
            ("◆◆▲◆◆▲◆◆▲◆◆●", 8, "…▲…▲…▲…●"),
            ("◆◆▲◆◆▲◆◆▲◆◆●", 7, "…▲…▲…●"),
            ("◆▲▲▲▲▲●", 5, "…▲▲▲●"),
            ("◆◆▲▲◆◆◆", 5, "…▲▲…◆"),
        ] {
            let outcomes: Vec<AttemptOutcome> = attempts.chars().filter_map(entry).collect();
            let expected: Vec<_> = expected.chars().map(entry).collect();
            assert_eq!(abridged(&outcomes, most), expected, "{attempts} in {most}");
        }
    }
}
