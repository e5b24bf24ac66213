//! What has been typed on the start screen, and the game that it asks for.

use std::collections::HashMap;

use crate::play::StartTab;
use crate::profile::Profile;
use crate::rules::{Length, PlayerCount, SharedBridge};
use crate::text::Refusal;

/// A text field. Each belongs to one tab, so that no two tabs share their text or their undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    ClassicLength,
    MagpieLength,
    RelayLength,
    Players,
    Code,
}

impl Field {
    /// The most characters that a field holds. Longer text is refused whole and never cut short,
    /// since what was left might be a valid answer.
    pub(crate) const LIMIT: usize = 256;

    /// The fields on a tab, from left to right.
    pub(crate) const fn all_on(tab: StartTab) -> &'static [Self] {
        match tab {
            StartTab::Classic => &[Self::ClassicLength],
            StartTab::Daily => &[],
            StartTab::Magpie => &[Self::MagpieLength],
            StartTab::Relay => &[Self::Players, Self::RelayLength],
            StartTab::Code => &[Self::Code],
        }
    }

    /// The field in which a tab asks for a length, if it does.
    pub(crate) fn length_on(tab: StartTab) -> Option<Self> {
        Self::all_on(tab).iter().copied().find(|field| match field {
            Self::ClassicLength | Self::MagpieLength | Self::RelayLength => true,
            Self::Players | Self::Code => false,
        })
    }
}

/// One less or one more in a field that holds a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Nudge {
    Less,
    More,
}

/// The start screen's tabs and fields.
pub(crate) struct Form {
    pub(crate) tab: StartTab,
    /// The text of each field that the player has changed. The others show a suggestion.
    edits: HashMap<Field, String>,
    /// What the last pasted message said. The code's field shows only its code, and not its date.
    pasted: Option<SharedBridge>,
}

/// Why the form cannot start a game.
#[derive(Clone, Copy)]
pub(crate) struct FormError {
    pub(crate) field: Field,
    pub(crate) refusal: Refusal,
}

impl Form {
    /// A form with this tab open, in which nothing has been typed.
    pub(crate) fn on(tab: StartTab) -> Self {
        Self { tab, edits: HashMap::new(), pasted: None }
    }

    /// The text that a field shows.
    pub(crate) fn text(&self, field: Field, profile: &Profile) -> String {
        match self.edits.get(&field) {
            Some(edited) => edited.clone(),
            None => self.suggestion(field, profile),
        }
    }

    /// What a field shows until the player changes it.
    fn suggestion(&self, field: Field, profile: &Profile) -> String {
        match field {
            Field::ClassicLength => profile.last_length.unwrap_or(Length::DEFAULT).to_string(),
            Field::MagpieLength => profile.records.magpie.level().to_string(),
            Field::RelayLength => {
                let players = self.players(profile).unwrap_or(profile.settings.players);
                players.suggested_length().to_string()
            }
            Field::Players => profile.settings.players.get().to_string(),
            Field::Code => String::new(),
        }
    }

    pub(crate) fn edit(&mut self, field: Field, text: String) {
        self.edits.insert(field, text);
    }

    /// Puts the `code` that was found in a pasted `message` into its field.
    pub(crate) fn paste(&mut self, code: String, message: &str) {
        self.edit(Field::Code, code);
        self.pasted = SharedBridge::read(message).ok();
    }

    /// A number field's text after a nudge. The number stays in range, and text that is no number
    /// is replaced by the field's suggestion.
    pub(crate) fn nudged(&self, field: Field, nudge: Nudge, profile: &Profile) -> Option<String> {
        let (least, most) = match field {
            Field::ClassicLength | Field::MagpieLength | Field::RelayLength => {
                (Length::MIN.get(), Length::MAX.get())
            }
            Field::Players => {
                (usize::from(*PlayerCount::RANGE.start()), usize::from(*PlayerCount::RANGE.end()))
            }
            Field::Code => return None,
        };
        let typed = self.text(field, profile).trim().parse::<usize>();
        let number = match (typed, nudge) {
            (Ok(number), Nudge::Less) => number.saturating_sub(1),
            (Ok(number), Nudge::More) => number.saturating_add(1),
            (Err(_), _) => return Some(self.suggestion(field, profile)),
        };
        Some(number.clamp(least, most).to_string())
    }

    pub(crate) fn players(&self, profile: &Profile) -> Result<PlayerCount, FormError> {
        let field = Field::Players;
        let players = self.text(field, profile).parse();
        players.map_err(|cause| FormError { field, refusal: Refusal::Players(cause) })
    }

    pub(crate) fn code(&self, profile: &Profile) -> Result<SharedBridge, FormError> {
        let field = Field::Code;
        let typed = SharedBridge::read(&self.text(field, profile))
            .map_err(|cause| FormError { field, refusal: Refusal::Code(cause) })?;
        let pasted = self.pasted.filter(|pasted| pasted.bridge == typed.bridge);
        Ok(SharedBridge { date: typed.date.or(pasted.and_then(|pasted| pasted.date)), ..typed })
    }

    /// The length of the bridge that the open tab describes, or the error in its first bad field.
    pub(crate) fn length(&self, profile: &Profile) -> Result<Length, FormError> {
        match self.tab {
            StartTab::Classic => self.length_in(Field::ClassicLength, profile),
            StartTab::Daily => Ok(Length::DAILY),
            StartTab::Magpie => self.length_in(Field::MagpieLength, profile),
            StartTab::Relay => {
                self.players(profile)?;
                self.length_in(Field::RelayLength, profile)
            }
            StartTab::Code => self.code(profile).map(|shared| shared.bridge.length()),
        }
    }

    fn length_in(&self, field: Field, profile: &Profile) -> Result<Length, FormError> {
        let length = self.text(field, profile).parse();
        length.map_err(|cause| FormError { field, refusal: Refusal::Length(cause) })
    }
}
