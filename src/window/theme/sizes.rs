//! The sizes of bars, cards and controls, in points.

use egui::{Context, Margin};

use super::font::Font;

/// The gap between neighbouring widgets in a row.
pub(crate) const GAP: f32 = 10.0;
/// The least width of the button that starts a game or answers a dialog.
pub(crate) const MAIN_BUTTON_WIDTH: f32 = 140.0;
/// The corner radius of buttons and text fields.
pub(crate) const CONTROL_RADIUS: f32 = 10.0;
/// The corner radius of cards.
pub(crate) const CARD_RADIUS: f32 = 16.0;
/// The height of the least prominent buttons, which is still 24 points at the smallest zoom.
pub(crate) const QUIET_BUTTON_HEIGHT: f32 = 30.0;

/// A window that is lower than this has no more scenery to give up, and gets the compact sizes.
const COMPACT_BELOW_HEIGHT: f32 = 500.0;

/// The sizes that are smaller in a low window.
pub(crate) struct Sizes {
    /// Whether these are the sizes of a low window.
    pub(crate) is_compact: bool,
    /// The height of the bar at the top of the window.
    pub(crate) header_height: f32,
    /// The height of the status bar at the bottom of the window.
    pub(crate) status_height: f32,
    /// The height of the beam under the tiles, which carries the column numbers.
    pub(crate) girder_height: f32,
    /// The height that is kept for the card beneath the bridge.
    pub(crate) card_height: f32,
    /// How much lower the result card starts, to leave room for the review of the player's slips.
    pub(crate) slip_tags_height: f32,
    /// The gap above and below the card beneath the bridge.
    pub(crate) card_gap: f32,
    pub(crate) card_padding: Margin,
    /// The gap between the parts of a card.
    pub(crate) spacing: f32,
    /// The gap between the lines of the fall dialog.
    pub(crate) line_spacing: f32,
    /// The gap above the result's buttons.
    pub(crate) result_gap: f32,
    /// The height of a button or a text field.
    pub(crate) control_height: f32,
    /// The radius of the disc that shows a player's number in a relay's order of play.
    pub(crate) player_radius: f32,
    /// The height of the help's pictures.
    pub(crate) picture_height: f32,
    /// The font of a card's heading.
    pub(crate) heading_font: Font,
}

impl Sizes {
    /// The sizes that suit the window's present height.
    pub(crate) fn of(ctx: &Context) -> &'static Self {
        if ctx.content_rect().height() < COMPACT_BELOW_HEIGHT { &COMPACT } else { &ROOMY }
    }
}

static ROOMY: Sizes = Sizes {
    is_compact: false,
    header_height: 44.0,
    status_height: 38.0,
    girder_height: 26.0,
    card_height: 178.0,
    slip_tags_height: 14.0,
    card_gap: 16.0,
    card_padding: Margin::symmetric(22, 14),
    spacing: 10.0,
    line_spacing: 4.0,
    result_gap: 16.0,
    control_height: 40.0,
    player_radius: 19.0,
    picture_height: 264.0,
    heading_font: Font::Heading,
};

static COMPACT: Sizes = Sizes {
    is_compact: true,
    header_height: 34.0,
    status_height: 34.0,
    girder_height: 20.0,
    card_height: 138.0,
    slip_tags_height: 18.0,
    card_gap: 5.0,
    card_padding: Margin::symmetric(16, 7),
    spacing: 3.0,
    line_spacing: 0.0,
    result_gap: 9.0,
    control_height: 30.0,
    player_radius: 14.0,
    picture_height: 138.0,
    heading_font: Font::Title,
};
