//! A bridge as a friend shares it: its code, and the date that the same message gives it.

use jiff::civil::Date;

use super::message::{after_last_label, normalize, read_code};
use super::{Bridge, CodeError, daily_bridge};

/// How every release writes the date in a copied result, in either language.
const DATE_PATTERN: &str = "YYYY-MM-DD";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SharedBridge {
    pub(crate) bridge: Bridge,
    /// A date in the message whose daily bridge this is. Any other date is ignored.
    pub(crate) date: Option<Date>,
}

impl SharedBridge {
    /// Reads a code, alone or within any other text.
    pub(crate) fn read(text: &str) -> Result<Self, CodeError> {
        let bridge = read_code(text)?;
        let text = normalize(text);
        let after_label = after_last_label(&text).unwrap_or_default();
        let up_to_label = &text[..text.len() - after_label.len()];

        // A chat adds dates of its own, and several dates can have one bridge. A result's own date
        // is the last one before its code.
        let mut dates = dates_in(up_to_label).rev().chain(dates_in(after_label));
        Ok(Self { bridge, date: dates.find(|date| daily_bridge(*date) == bridge) })
    }
}

fn dates_in(text: &str) -> impl DoubleEndedIterator<Item = Date> {
    let pieces = text.as_bytes().windows(DATE_PATTERN.len());
    pieces.filter_map(|piece| str::from_utf8(piece).ok()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::rules::Code;

    /// These two days have the same bridge.
    const DAY: Date = date(2026, 12, 9);
    const TWIN: Date = date(2026, 12, 24);

    /// The date that is found in `text`, in which `CODE` stands for the code of [`DAY`].
    fn date_in(text: &str) -> Option<Date> {
        let code = Code(daily_bridge(DAY)).to_string();
        SharedBridge::read(&text.replace("CODE", &code)).unwrap().date
    }

    #[test]
    fn the_date_is_found_in_the_heading_of_every_release_in_both_languages() {
        for heading in [
            "다리 건너기 · 12칸 다리 · 오늘의 다리 2026-12-09",
            "다리 건너기 · 12칸 다리 · 2026-12-09의 다리 · 연습",
            "Bridge Crossing · Bridge of 12 columns · Daily bridge 2026-12-09",
            "Bridge Crossing · 12-column bridge · The bridge of 2026-12-09",
            "Bridge Crossing · 12-column bridge · Today's bridge, 2026-12-09",
            // As a chat program may restyle it.
            "**２０２６\u{2011}１２\u{2011}０９**",
        ] {
            assert_eq!(date_in(&format!("{heading}\nBridge code: CODE")), Some(DAY), "{heading}");
        }
        assert_eq!(date_in("try CODE from 2026-12-09"), Some(DAY));
        assert_eq!(date_in("Bridge code: CODE (2026-12-09)"), Some(DAY));
    }

    #[test]
    fn a_date_with_another_bridge_is_ignored() {
        assert_eq!(date_in("Daily bridge, 2026-12-10\nBridge code: CODE"), None);
        assert_eq!(date_in("Daily bridge, 2026-13-45\nBridge code: CODE"), None);
    }

    #[test]
    fn a_chats_own_dates_do_not_outrank_the_results_even_with_the_same_bridge() {
        assert_eq!(daily_bridge(DAY), daily_bridge(TWIN));
        let chat = format!("[{TWIN} 09:00] Daily bridge, {DAY}\nBridge code: CODE\n[{TWIN}] nice");
        assert_eq!(date_in(&chat), Some(DAY));
    }
}
