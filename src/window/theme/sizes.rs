//! The sizes of bars, cards and controls, in points.

use egui::{Context, Margin};

use super::font::Font;

/// Between neighbours in a row.
pub(crate) const GAP: f32 = 10.0;
/// The least width of the button that starts a game or answers a dialog.
pub(crate) const MAIN_BUTTON_WIDTH: f32 = 140.0;
pub(crate) const CONTROL_RADIUS: f32 = 10.0;
pub(crate) const CARD_RADIUS: f32 = 16.0;
/// The height of the least prominent buttons, which is still 24 points at the smallest zoom.
pub(crate) const QUIET_HEIGHT: f32 = 30.0;

/// The sizes that shrink in a low window, once the scenery has nothing left to give.
pub(crate) struct Sizes {
    pub(crate) header: f32,
    pub(crate) status: f32,
    pub(crate) girder: f32,
    /// The height that is kept for the card beneath the bridge.
    pub(crate) card: f32,
    /// The part of that height that a result gives to its review.
    pub(crate) review: f32,
    /// Above and below that card.
    pub(crate) card_gap: f32,
    pub(crate) card_padding: Margin,
    /// Between the parts of a card.
    pub(crate) spacing: f32,
    pub(crate) control: f32,
    /// The radius of a number in a relay's order of play.
    pub(crate) player: f32,
    pub(crate) heading: Font,
}

impl Sizes {
    pub(crate) fn of(ctx: &Context) -> &'static Self {
        if ctx.content_rect().height() < 500.0 { &COMPACT } else { &ROOMY }
    }
}

static ROOMY: Sizes = Sizes {
    header: 44.0,
    status: 38.0,
    girder: 26.0,
    card: 178.0,
    review: 14.0,
    card_gap: 16.0,
    card_padding: Margin::symmetric(22, 14),
    spacing: 10.0,
    control: 40.0,
    player: 19.0,
    heading: Font::Heading,
};

static COMPACT: Sizes = Sizes {
    header: 34.0,
    status: 34.0,
    girder: 20.0,
    card: 138.0,
    review: 18.0,
    card_gap: 5.0,
    card_padding: Margin::symmetric(16, 7),
    spacing: 3.0,
    control: 30.0,
    player: 14.0,
    heading: Font::Title,
};
