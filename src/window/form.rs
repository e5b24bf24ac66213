//! What has been typed on the start screen, and the game that it asks for.

use super::action::Field;
use crate::rules::{Bridge, Length, Players};
use crate::text::{self, Refusal};

/// Which fields the start screen has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Mode {
    #[default]
    Classic,
    Code,
    Relay,
}

#[derive(Default)]
pub(super) struct Form {
    pub(super) mode: Mode,
    /// `None` until the player edits it.
    length: Option<String>,
    code: String,
    players: String,
}

/// A game to start.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Solo(Length),
    Code(Bridge),
    Relay(Players, Length),
}

impl Form {
    /// A field's text. Until the length is edited, it is a relay's suggestion or else `last_length`.
    pub(super) fn text(&self, field: Field, last_length: Option<Length>) -> String {
        match field {
            Field::Code => self.code.clone(),
            Field::Players => self.players.clone(),
            Field::Length => self.length.clone().unwrap_or_else(|| {
                self.suggestion().or(last_length).map(|it| it.to_string()).unwrap_or_default()
            }),
        }
    }

    pub(super) fn edit(&mut self, field: Field, text: String) {
        match field {
            Field::Length => self.length = Some(text),
            Field::Code => text::code_within(&text).clone_into(&mut self.code),
            Field::Players => self.players = text,
        }
    }

    /// Back to the classic screen. The players stay, since a group is likely to play again.
    pub(super) fn reset(&mut self) {
        *self = Self { players: std::mem::take(&mut self.players), ..Self::default() };
    }

    /// The length that suits the relay being set up.
    pub(super) fn suggestion(&self) -> Option<Length> {
        self.players
            .parse()
            .ok()
            .filter(|_| self.mode == Mode::Relay)
            .map(Players::suggested_length)
    }

    /// The game that the fields describe, or the first field at fault.
    pub(super) fn read(&self, last_length: Option<Length>) -> Result<Order, (Field, Refusal)> {
        let length = self.text(Field::Length, last_length).parse();
        let length = length.map_err(|cause| (Field::Length, Refusal::Length(cause)));
        match self.mode {
            Mode::Classic => length.map(Order::Solo),
            Mode::Code => {
                text::read_code(&self.code).map(Order::Code).map_err(|it| (Field::Code, it))
            }
            Mode::Relay => {
                let players = self.players.parse();
                let players = players.map_err(|cause| (Field::Players, Refusal::Players(cause)))?;
                Ok(Order::Relay(players, length?))
            }
        }
    }
}

impl Order {
    pub(super) const fn length(self) -> Length {
        match self {
            Self::Solo(length) | Self::Relay(_, length) => length,
            Self::Code(bridge) => bridge.length(),
        }
    }
}
