//! What has been typed on the start screen, and the game that it asks for.

use crate::play::Way;
use crate::profile::Profile;
use crate::rules::{Bridge, Length, Players, read_code};
use crate::text::Refusal;

/// A text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Length,
    Code,
    Players,
}

impl Field {
    /// The most characters that a field holds. Longer text is refused whole and never cut short,
    /// since what was left might be a valid answer.
    pub(crate) const LIMIT: usize = 256;
}

/// One less or one more in a field that holds a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Nudge {
    Less,
    More,
}

#[derive(Default)]
pub(crate) struct Form {
    pub(crate) tab: Way,
    code: String,
    // These are `None` until the player edits them.
    length: Option<String>,
    players: Option<String>,
}

/// A field at fault, and why.
pub(crate) type Refused = (Field, Refusal);

impl Form {
    /// A field's text.
    pub(crate) fn text(&self, field: Field, profile: &Profile) -> String {
        match field {
            Field::Code => self.code.clone(),
            Field::Players => self.players.clone().unwrap_or(Players::USUAL.get().to_string()),
            Field::Length => {
                self.length.clone().unwrap_or_else(|| self.suggestion(profile).to_string())
            }
        }
    }

    pub(crate) fn edit(&mut self, field: Field, text: String) {
        match field {
            Field::Length => self.length = Some(text),
            Field::Code => self.code = text,
            Field::Players => self.players = Some(text),
        }
    }

    /// A number field's text after a nudge. It stays in range, and text that is no number gives
    /// way to the usual one.
    pub(crate) fn nudged(&self, field: Field, nudge: Nudge, profile: &Profile) -> Option<String> {
        let (least, usual, most) = match field {
            Field::Length => (Length::MIN.get(), Length::USUAL.get(), Length::MAX.get()),
            Field::Players => {
                [*Players::RANGE.start(), Players::USUAL.get(), *Players::RANGE.end()]
                    .map(usize::from)
                    .into()
            }
            Field::Code => return None,
        };
        let number = match (self.text(field, profile).trim().parse::<usize>(), nudge) {
            (Ok(number), Nudge::Less) => number.saturating_sub(1),
            (Ok(number), Nudge::More) => number.saturating_add(1),
            (Err(_), _) => usual,
        };
        Some(number.clamp(least, most).to_string())
    }

    /// An edited length stays, except that the magpie has a ladder of its own.
    pub(crate) fn switch_to(&mut self, tab: Way) {
        if (self.tab == Way::Magpie) != (tab == Way::Magpie) {
            self.length = None;
        }
        self.tab = tab;
    }

    /// The length that is offered until the player edits it.
    fn suggestion(&self, profile: &Profile) -> Length {
        match (self.tab, self.players()) {
            (Way::Magpie, _) => profile.records.magpie.rung.unwrap_or(Length::FIRST_MAGPIE),
            (Way::Relay, Ok(players)) => players.suggested_length(),
            _ => profile.last_length.unwrap_or(Length::USUAL),
        }
    }

    pub(crate) fn players(&self) -> Result<Players, Refused> {
        let players = self.players.as_deref().map_or(Ok(Players::USUAL), str::parse);
        players.map_err(|cause| (Field::Players, Refusal::Players(cause)))
    }

    pub(crate) fn code(&self) -> Result<Bridge, Refused> {
        read_code(&self.code).map_err(|cause| (Field::Code, Refusal::Code(cause)))
    }

    /// The length of the bridge that the form describes, or the first field at fault.
    pub(crate) fn length(&self, profile: &Profile) -> Result<Length, Refused> {
        let typed = self.text(Field::Length, profile).parse();
        let typed = typed.map_err(|cause| (Field::Length, Refusal::Length(cause)));
        match self.tab {
            Way::Classic | Way::Magpie => typed,
            Way::Day => Ok(Length::DAILY),
            Way::Relay => self.players().and(typed),
            Way::Code => self.code().map(Bridge::length),
        }
    }
}
